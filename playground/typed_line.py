"""Reading a typed line, such as `/weather set condition:Heavy Fog lasts:2h`."""

import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from discord import AppCommandOptionType
from discord.app_commands import Parameter

from playground.simulation import Playground

_OPTION = re.compile(r"(?P<name>[a-z]+):(?P<value>.*)", re.DOTALL)
_BOOLEANS = {
    "true": True,
    "yes": True,
    "on": True,
    "false": False,
    "no": False,
    "off": False,
}


class TypedCommand(NamedTuple):
    """A command's whole name, and its options as simcord takes them."""

    name: str
    options: dict[str, Any]


def parse_line(playground: Playground, line: str) -> TypedCommand:
    """The command in a line, or a `ValueError` that says what is wrong with it."""
    words = _words(line.strip().removeprefix("/"))
    commands = playground.commands
    for name, command in commands.items():
        length = len(name.split())
        if words[:length] == name.split():
            parameters = {parameter.name: parameter for parameter in command.parameters}
            typed = _typed_options(name, parameters, words[length:])
            options = {
                option: _value(playground, parameters[option].type, text)
                for option, text in typed.items()
            }
            return TypedCommand(name, options)
    all_commands = ", ".join(f"/{name}" for name in commands)
    raise ValueError(f"There is no such command. Try one of: {all_commands}")


def _words(text: str) -> list[str]:
    """Words, where only double quotes are special."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split = True
    lexer.quotes = '"'
    lexer.escape = ""
    lexer.commenters = ""
    return list(lexer)


def _typed_options(
    command: str, parameters: dict[str, Parameter], words: list[str]
) -> dict[str, str]:
    """Each option's text. Words before any name fill the required options in order."""
    required = [name for name, parameter in parameters.items() if parameter.required]
    unnamed = required or list(parameters)[:1]
    typed: dict[str, str] = {}
    current = ""
    for word in words:
        if option := _OPTION.fullmatch(word):
            current = option["name"]
            word = option["value"]
            unnamed = []
        elif unnamed:
            current = unnamed.pop(0)
        if current not in parameters:
            raise ValueError(
                f"/{command} takes {', '.join(parameters) or 'no options'}."
            )
        typed[current] = f"{typed.get(current, '')} {word}".strip()
    return typed


def _value(playground: Playground, kind: AppCommandOptionType, text: str) -> Any:
    match kind:
        case AppCommandOptionType.boolean:
            return _one_of(_BOOLEANS, text)
        case AppCommandOptionType.channel:
            return _one_of(playground.guild.channels, text)
        case AppCommandOptionType.role:
            roles = playground.guild.roles
            return _one_of({name.lower(): role for name, role in roles.items()}, text)
        case AppCommandOptionType.attachment:
            return Path(text).name, Path(text).read_bytes()
        case AppCommandOptionType.integer:
            return int(text)
        case _:
            return text


def _one_of(values: Mapping[str, object], text: str) -> object:
    name = text.lower().lstrip("#@")
    if name not in values:
        raise ValueError(f"{text} is not one of {', '.join(values)}.")
    return values[name]
