"""Running a command as the GM, and printing the bot's answer."""

import re
import time
from pathlib import Path

import discord

from playground.simulation import Playground
from playground.typed_line import parse_line

DOWNLOADS = Path("playground-files")

_Shown = dict[int, list[discord.Embed]]  # each message as it was last seen, by id


async def run_line(playground: Playground, line: str) -> None:
    """Run a typed line, and say yes if it asks to be confirmed."""
    name, options = parse_line(playground, line)
    print(f"\n> {line}")
    shown = {message.id: message.embeds for message in _messages(playground)}
    result = await playground.gm.slash(playground.channel, name, **options)
    await _print_changes(playground, shown)

    question = result.response
    rows = question.components if question else []
    labels = [button.get("label") for row in rows for button in row["components"]]
    if question and "Confirm" in labels:
        print("\n> Confirm")
        await playground.gm.click(question, label="Confirm")
        await _print_changes(playground, shown)


async def _print_changes(playground: Playground, shown: _Shown) -> None:
    for message in _messages(playground):
        if shown.get(message.id) != message.embeds:
            shown[message.id] = message.embeds
            await _print(playground, message)


def _messages(playground: Playground) -> list[discord.Message]:
    """All that the GM can see, in every channel, oldest first."""
    messages = []
    for channel in playground.guild.channels.values():
        messages += channel.history(viewer=playground.gm)
    return sorted(messages, key=lambda message: message.id)


async def _print(playground: Playground, message: discord.Message) -> None:
    if message.flags.ephemeral:
        print("\n(only you can see this)", end="")
    for embed in message.embeds:
        parts = (embed.title, embed.description, embed.footer.text)
        print("\n" + _plain(playground, "\n".join(filter(None, parts))))
    for attachment in message.attachments:
        DOWNLOADS.mkdir(exist_ok=True)
        path = DOWNLOADS / attachment.filename
        path.write_bytes(await attachment.read())
        print(f"(saved {path})")


def _plain(playground: Playground, markup: str) -> str:
    """Markup as plain text, with names for mentions."""
    names = {playground.gm.mention: "@GM"}
    for role in playground.guild.roles.values():
        names[role.mention] = f"@{role.name}"
    for channel in playground.guild.channels.values():
        names[channel.mention] = f"#{channel.name}"

    text = re.sub(r"<[@#&]+\d+>", lambda found: names.get(found[0], found[0]), markup)
    text = re.sub(r"<t:(\d+):R>", lambda found: f"at {time.ctime(int(found[1]))}", text)
    return re.sub(r"\\(.)|\*|\u200b", lambda found: found[1] or "", text)
