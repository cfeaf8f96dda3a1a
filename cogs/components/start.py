"""The menus, buttons and form of `/campaign start`.

A draft is read back from the message that shows it, so it outlasts a restart.
"""

from dataclasses import replace

import discord

from cogs.client import Interaction
from cogs.components.forms import Field, chosen_in, form_of, typed_in
from cogs.render import buttons
from cogs.render.gm.setup.start import start_message, started
from cogs.replying.reply import Reply
from engine.common import limits
from engine.common.errors import Refusal
from engine.usecases.ask.gm_queries import check_gm
from engine.usecases.request import StaleButton
from engine.usecases.setup import start
from engine.usecases.setup.start import Draft

_LOST = "I can no longer read those choices. Use /campaign start again."


async def open_start(reply: Reply) -> None:
    reply.private(start_message(await start.preview(reply.app, reply.caller, Draft())))


async def choose(
    reply: Reply, interaction: Interaction, action: buttons.ChooseForStart
) -> None:
    await check_gm(reply.app, reply.caller)
    draft, value = _draft(interaction), chosen_in(interaction)
    if action.menu == "weather":
        draft = start.with_weather(draft, value)
    else:
        draft = replace(draft, **{action.menu: value})
    reply.private(start_message(await start.preview(reply.app, reply.caller, draft)))


async def open_form(reply: Reply, interaction: Interaction) -> None:
    await check_gm(reply.app, reply.caller)
    draft = _draft(interaction)
    submit = buttons.SubmitStartForm(nonce=str(interaction.id))
    fields = {
        "name": Field("The place's name", "Greyfang Pass", draft.name),
        "date": Field(
            "Today's date, in the chosen calendar", "A day, month and year", draft.date
        ),
        "like": Field(
            "Any other place to be like", "Iceland, Chult, tundra…", draft.like
        ),
    }
    reply.form(
        form_of("Your world", reply.id_for(submit), fields, longest=limits.NAME_LENGTH)
    )


async def submit_form(reply: Reply, interaction: Interaction) -> None:
    await check_gm(reply.app, reply.caller)
    typed = typed_in(interaction)
    draft = replace(
        _draft(interaction),
        name=typed.get("name", ""),
        date=typed.get("date", ""),
        like=typed.get("like", ""),
    )
    reply.private(start_message(await start.preview(reply.app, reply.caller, draft)))


async def keep(
    reply: Reply, interaction: Interaction, action: buttons.KeepStart
) -> None:
    """Keep the draft. If the campaign has changed meanwhile, show it again first."""
    await check_gm(reply.app, reply.caller)
    draft = _draft(interaction)
    try:
        result = await start.keep(
            reply.app, reply.caller, draft, revision=action.revision
        )
    except StaleButton as stale:
        shown = await start.preview(reply.app, reply.caller, draft)
        reply.private(start_message(shown, f"{stale} This is up to date."))
    else:
        reply.private(started(result))


def _draft(interaction: Interaction) -> Draft:
    chosen = {}
    typed = {}
    for menu in _menus(interaction.message):
        action = buttons.action_with_id(menu.custom_id)
        for option in menu.options:
            if option.default and isinstance(action, buttons.ChooseForStart):
                chosen[action.menu] = option.value
                typed[action.menu] = action.typed
    try:
        return Draft(
            calendar=chosen["calendar"],
            rules=chosen["rules"],
            weather=chosen["weather"],
            units=chosen["units"],
            name=typed["weather"],
            date=typed["calendar"],
            like=typed["rules"],
        )
    except KeyError:
        raise Refusal(_LOST) from None


def _menus(message: discord.Message | None) -> list[discord.SelectMenu]:
    rows = message.components if message else []
    return [
        control
        for row in rows
        if isinstance(row, discord.ActionRow)
        for control in row.children
        if isinstance(control, discord.SelectMenu)
    ]
