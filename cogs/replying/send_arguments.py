"""Our messages, as the keyword arguments of discord.py's ways to send and edit."""

import io
from typing import Any

import discord
from discord import ui

from cogs.render.buttons import Menu
from cogs.render.markup import clipped, escaped, role_mention
from cogs.render.message import Message
from engine.common.text import join_present

_LONGEST_LABEL = 80
_LONGEST_OPTION = 100


def for_sending(
    message: Message, separate_campaign: int | None = None
) -> dict[str, Any]:
    arguments = _text(message)
    if message.has_controls:
        arguments["view"] = _view(message, separate_campaign)
    if message.files:
        arguments["files"] = _files(message)
    return arguments


def for_editing(message: Message, separate_campaign: int | None) -> dict[str, Any]:
    """Arguments that clear the old message's buttons, but leave it any backup."""
    arguments = {"content": None} | _text(message)
    arguments["view"] = _view(message, separate_campaign)
    if message.files:
        arguments["attachments"] = _files(message)
    return arguments


def _text(message: Message) -> dict[str, Any]:
    arguments: dict[str, Any] = {
        "embeds": [discord.Embed.from_dict(embed) for embed in message.embeds]
    }
    mention = role_mention(message.ping) if message.ping else None
    if content := join_present(" ", mention, escaped(message.text)):
        arguments["content"] = content
    if message.ping:
        arguments["allowed_mentions"] = discord.AllowedMentions(
            everyone=False, users=False, roles=[discord.Object(message.ping)]
        )
    return arguments


def _view(message: Message, separate_campaign: int | None) -> ui.View:
    menus = message.menus
    view = ui.View(timeout=None)
    for row, menu in enumerate(menus):
        view.add_item(_select(menu, row, separate_campaign))
    for row, buttons in enumerate(filter(None, message.buttons), start=len(menus)):
        for button in buttons:
            view.add_item(
                ui.Button(
                    label=button.label[:_LONGEST_LABEL],
                    style=discord.ButtonStyle[button.style],
                    custom_id=button.custom_id(separate_campaign),
                    row=row,
                )
            )
    # Or discord.py would keep it in memory. `ButtonPress` answers every button.
    view.stop()
    return view


def _select(menu: Menu, row: int, separate_campaign: int | None) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=clipped(option.label, _LONGEST_OPTION),
            value=option.value,
            description=option.description or None,
            default=option.value == menu.chosen,
        )
        for option in menu.options
    ]
    return ui.Select(
        custom_id=menu.control.custom_id(separate_campaign),
        placeholder=menu.control.label,
        options=options,
        row=row,
    )


def _files(message: Message) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.data), file.name, description=file.alt)
        for file in message.files
    ]
