"""What could come next in a line that is being typed: commands, options and values."""

import re
from contextlib import suppress
from typing import NamedTuple

import simcord
from discord import AppCommandOptionType

from playground.simulation import Command, Playground
from playground.typed_line import (
    Mistyped,
    TypedOption,
    as_typed,
    find_command,
    fixed_values,
    typed_options,
    value_of,
)


class Suggestion(NamedTuple):
    """One way to go on."""

    label: str
    detail: str
    line: str  # as it is once this has been chosen
    wants_file: bool = False


class Typist(NamedTuple):
    """Who is typing, and where."""

    person: simcord.MemberActor
    channel: simcord.ChannelHandle


async def suggest(
    playground: Playground, typist: Typist, line: str
) -> list[Suggestion]:
    found = find_command(playground, line)
    if not found:
        return _commands(playground, line)
    command, end = found
    if end == len(line):
        line += " "
    try:
        options = typed_options(command, line, end)
    except Mistyped:  # which the start of an option's name is
        only_word = len(line[end:].split()) == 1
        return _option_names(command, [], line) if only_word else []

    if not options:
        return _option_names(command, options, line)
    last = options[-1]
    if not last.text:
        return await _values(playground, typist, command, options, line)
    values = await _values(playground, typist, command, options, line)
    if line.endswith(" "):  # the value is whole, unless it can have more words
        values = [each for each in values if _goes_on_from(line, each.line)]
    return values + _option_names(command, options, line)


def _goes_on_from(line: str, longer: str) -> bool:
    return len(longer) > len(line) and longer.lower().startswith(line.lower())


def _commands(playground: Playground, line: str) -> list[Suggestion]:
    """The commands that have words which start with those that are typed."""
    typed = line.lower().replace("/", " ").split()
    return [
        Suggestion(f"/{name}", command.description, f"/{name} ")
        for name, command in playground.commands.items()
        if all(re.search(rf"\b{re.escape(word)}", name) for word in typed)
    ]


def _option_names(
    command: Command, options: list[TypedOption], line: str
) -> list[Suggestion]:
    """The options not yet given that start with the line's last word, if it has one."""
    before, _, last_word = line.rpartition(" ")
    # A word by itself was read as a value, but may be the start of a name.
    given = {option.parameter.name for option in options if option.start <= len(before)}
    return [
        Suggestion(
            label=f"{parameter.name}:",
            detail=parameter.description,
            line=f"{before} {parameter.name}:",
            wants_file=parameter.type is AppCommandOptionType.attachment,
        )
        for parameter in command.parameters
        if parameter.name not in given and parameter.name.startswith(last_word.lower())
    ]


async def _values(
    playground: Playground,
    typist: Typist,
    command: Command,
    options: list[TypedOption],
    line: str,
) -> list[Suggestion]:
    """Values for the line's last option."""
    *others, (parameter, text, start) = options
    before = line[:start]
    if parameter.type is AppCommandOptionType.attachment:
        return (
            [] if text else [Suggestion("Choose a file…", "", before, wants_file=True)]
        )
    if not parameter.autocomplete:
        return [
            Suggestion(name, "", f"{before}{name} ")
            for name in fixed_values(playground, parameter)
            if text.lower() in name.lower()
        ]

    filled = {}
    for other in others:
        if other.parameter.type is not AppCommandOptionType.attachment:
            with suppress(Mistyped):
                filled[other.parameter.name] = value_of(
                    playground, other.parameter, other.text
                )
    choices = await typist.person.autocomplete(
        typist.channel, command.qualified_name, parameter.name, text, **filled
    )
    return [
        Suggestion(choice["name"], "", f"{before}{as_typed(choice['value'])} ")
        for choice in choices
    ]
