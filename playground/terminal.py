"""Running a command as the GM, and printing the bot's answer."""

from pathlib import Path

import discord

from playground.markup import plain_text
from playground.simulation import Playground
from playground.typed_line import TypedCommand, check_complete, file_option, parse_line

DOWNLOADS = Path("playground-files")

_Shown = dict[int, list[discord.Embed]]  # each message as it was last seen, by id


async def run_line(playground: Playground, line: str) -> None:
    """Run a typed line, and say yes if it asks to be confirmed."""
    command = parse_line_with_path(playground, line)
    check_complete(playground, command)
    print(f"\n> {line}")
    shown = {message.id: message.embeds for message in _messages(playground)}
    result = await playground.gm.slash(
        playground.channel, command.name, **command.options
    )
    await _print_changes(playground, shown)

    question = result.response
    if question and "Confirm" in _labels(question.message):
        print("\n> Confirm")
        await playground.gm.click(question, label="Confirm")
        await _print_changes(playground, shown)


def parse_line_with_path(playground: Playground, line: str) -> TypedCommand:
    """The command in a line, with the contents of any file that it names."""
    command = parse_line(playground, line)
    option = file_option(playground, command)
    if option and option.name in command.options:
        path = Path(command.options[option.name])
        command.options[option.name] = (path.name, path.read_bytes())
    return command


async def _print_changes(playground: Playground, shown: _Shown) -> None:
    for message in _messages(playground):
        if shown.get(message.id) != message.embeds:
            shown[message.id] = message.embeds
            await _print(playground, message)


def _messages(playground: Playground) -> list[discord.Message]:
    """All that the GM can see, in every channel, oldest first."""
    messages = []
    for channel in playground.channels.values():
        messages += channel.history(viewer=playground.gm)
    return sorted(messages, key=lambda message: message.id)


def _controls(message: discord.Message) -> list[discord.Component]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [control for row in rows for control in row.children]


def _labels(message: discord.Message) -> list[str]:
    return [
        control.label
        for control in _controls(message)
        if isinstance(control, discord.Button) and control.label
    ]


def _choices(message: discord.Message) -> list[str]:
    return [
        option.label
        for control in _controls(message)
        if isinstance(control, discord.SelectMenu)
        for option in control.options
        if option.default
    ]


async def _print(playground: Playground, message: discord.Message) -> None:
    if message.flags.ephemeral:
        print("\n(only you can see this)", end="")
    elif message.channel.id != playground.channel.id:
        print(f"\n(in #{message.channel})", end="")
    if message.content:
        print(f"\n{plain_text(playground, message.content)}", end="")
    for embed in message.embeds:
        title = plain_text(playground, embed.title)
        text = plain_text(playground, embed.description)
        print("\n" + "\n".join(filter(None, (title, text, embed.footer.text))))
    for attachment in message.attachments:
        DOWNLOADS.mkdir(exist_ok=True)
        path = DOWNLOADS / attachment.filename
        path.write_bytes(await attachment.read())
        print(f"(saved {path})")
    for choice in _choices(message):
        print(f"<{choice}>")
    if labels := _labels(message):
        print(" ".join(f"[{label}]" for label in labels))
