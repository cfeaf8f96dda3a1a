"""Reading a typed line, such as `/weather set condition:Heavy Fog lasts:2h`."""

import re
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from discord import AppCommandOptionType
from discord.app_commands import Parameter

from engine.common.errors import quoted
from engine.common.text import listed
from playground.simulation import Command, Playground

Upload = tuple[str, bytes]  # a file's name and its bytes, as simcord takes them

# A word may have an option's name before it, and may be in quotation marks.
_WORD = re.compile(
    r"""(?: (?P<name>[a-z]+): )? (?: ["“] (?P<quoted>[^"“”]*) ["”] | (?P<bare>\S*) )""",
    re.IGNORECASE | re.VERBOSE,
)
_YES_OR_NO = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class Mistyped(ValueError):
    """A line that is not a command. The message says what to try."""


class TypedCommand(NamedTuple):
    """A command's whole name, and its options as simcord takes them."""

    name: str
    options: dict[str, Any]


class TypedOption(NamedTuple):
    """An option's text, and where that starts in its line."""

    parameter: Parameter
    text: str
    start: int


def read_path(text: str) -> Upload:
    """The file that is named, for a line that is typed in this machine's terminal."""
    return Path(text).name, Path(text).read_bytes()


def parse_line(
    playground: Playground, line: str, find_file: Callable[[str], Upload] = read_path
) -> TypedCommand:
    """The command in a line. `find_file` is given the text of a file option."""
    line = line.strip().strip("`")
    found = find_command(playground, line)
    if not found:
        raise Mistyped(_no_such_command(playground, line))
    command, end = found

    options: dict[str, Any] = {}
    for parameter, text, _ in typed_options(command, line, end):
        if parameter.type is AppCommandOptionType.attachment:
            options[parameter.name] = find_file(text)
        else:
            options[parameter.name] = value_of(playground, parameter, text)
    return TypedCommand(command.qualified_name, options)


def check_complete(playground: Playground, typed: TypedCommand) -> None:
    """Turn down a command that lacks a required option."""
    for parameter in playground.commands[typed.name].parameters:
        if parameter.required and parameter.name not in typed.options:
            raise Mistyped(_needs_a_value(parameter))


def find_command(playground: Playground, line: str) -> tuple[Command, int] | None:
    """The command that a line starts with, and where its name ends."""
    for name, command in playground.commands.items():
        words = r"\s+".join(name.split())
        if match := re.match(rf"\s*/?\s*{words}(?!\S)", line, re.IGNORECASE):
            return command, match.end()
    return None


def typed_options(command: Command, line: str, start: int) -> list[TypedOption]:
    """The options in a line. Words before any name fill the required ones in order."""
    parameters = {parameter.name: parameter for parameter in command.parameters}
    required = [parameter for parameter in command.parameters if parameter.required]
    unnamed = required or command.parameters[:1]

    options: list[TypedOption] = []
    for word in _WORD.finditer(line, start):
        text = word["bare"] or word["quoted"] or ""
        if word["name"]:
            name = word["name"].lower()
            if name not in parameters:
                raise Mistyped(_no_such_option(command, name))
            if any(option.parameter.name == name for option in options):
                raise Mistyped(f"The option {name} is given twice.")
            options.append(TypedOption(parameters[name], text, word.end("name") + 1))
            unnamed = []
        elif not text:
            continue
        elif unnamed:
            options.append(TypedOption(unnamed.pop(0), text, word.start()))
        elif options:
            last = options.pop()
            options.append(last._replace(text=f"{last.text} {text}".strip()))
        else:
            raise Mistyped(f"/{command.qualified_name} takes no options.")
    return options


def value_of(playground: Playground, parameter: Parameter, text: str) -> Any:
    """An option's text as the value that simcord takes."""
    if not text:
        raise Mistyped(_needs_a_value(parameter))
    if values := fixed_values(playground, parameter):
        return _one_of(values, parameter, text)
    if parameter.type is AppCommandOptionType.integer:
        try:
            return int(text.replace(",", ""))
        except ValueError:
            raise Mistyped(
                f"The option {parameter.name} takes a whole number."
            ) from None
    return text


def fixed_values(playground: Playground, parameter: Parameter) -> dict[str, object]:
    """All that an option can be, by what is typed for it. Free text has none."""
    channels = {f"#{name}": each for name, each in playground.channels.items()}
    people = {f"@{name}": each for name, each in playground.people.items()}
    roles = {
        f"@{name.lstrip('@')}": each for name, each in playground.guild.roles.items()
    }
    match parameter.type:
        case AppCommandOptionType.boolean:
            return {"True": True, "False": False}
        case AppCommandOptionType.channel:
            return {**channels}
        case AppCommandOptionType.user:
            return {**people}
        case AppCommandOptionType.role:
            return {**roles}
        case AppCommandOptionType.mentionable:
            return {**people, **roles}
        case _:
            return {choice.name: choice.value for choice in parameter.choices}


def _one_of(values: Mapping[str, object], parameter: Parameter, text: str) -> object:
    wanted = text.lower().lstrip("#@")
    if parameter.type is AppCommandOptionType.boolean:
        wanted = _YES_OR_NO.get(wanted, wanted)
    for name, value in values.items():
        if name.lower().lstrip("#@") == wanted:
            return value
    raise Mistyped(
        f"The option {parameter.name} cannot be {quoted(text)}. "
        f"Try {listed(values, 'or')}."
    )


def _needs_a_value(parameter: Parameter) -> str:
    return f"The option {parameter.name} needs a value. {parameter.description}."


def _no_such_command(playground: Playground, line: str) -> str:
    names = [f"/{name}" for name in playground.commands]
    typed = "/" + " ".join(line.lower().lstrip("/ ").split()[:2])
    in_group = [name for name in names if name.startswith(f"{typed} ")]
    near = in_group or _like(typed, names) or _like(typed.split()[0], names)
    return f"There is no such command. Try {listed(near or ['/weather help'], 'or')}."


def _no_such_option(command: Command, typed: str) -> str:
    names = [parameter.name for parameter in command.parameters]
    if not names:
        return f"/{command.qualified_name} takes no options."
    return (
        f"/{command.qualified_name} has no option {quoted(typed)}. "
        f"Try {listed(_like(typed, names) or names, 'or')}; "
        "or, if the colon is part of a name, put that name in quotation marks."
    )


def _like(typed: str, names: Iterable[str]) -> list[str]:
    return get_close_matches(typed, list(names), n=2, cutoff=0.7)
