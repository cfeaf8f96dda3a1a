"""Reading a typed line, such as `/weather set condition:Heavy Fog lasts:2h`."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from discord import AppCommandOptionType
from discord.app_commands import Parameter

from engine.common.errors import quoted
from engine.common.text import listed
from playground.simulation import Command, Playground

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


def parse_line(playground: Playground, line: str) -> TypedCommand:
    """The command in a line. A file option is left as it was typed, even if empty."""
    line = line.strip().strip("`")
    found = find_command(playground, line)
    if not found:
        raise Mistyped(_no_such_command(playground, line))
    command, end = found

    options: dict[str, Any] = {}
    for parameter, text, _ in typed_options(command, line, end):
        if parameter.type is AppCommandOptionType.attachment:
            options[parameter.name] = text
        else:
            options[parameter.name] = value_of(playground, parameter, text)
    return TypedCommand(command.qualified_name, options)


def file_option(playground: Playground, typed: TypedCommand) -> Parameter | None:
    """The option by which a command takes a file, if it has one."""
    for parameter in playground.commands[typed.name].parameters:
        if parameter.type is AppCommandOptionType.attachment:
            return parameter
    return None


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
    """The options in a line. Words before any name fill some of them in order."""
    parameters = {parameter.name: parameter for parameter in command.parameters}
    unnamed = _taken_unnamed(command)
    last_is_named = False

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
            last_is_named = True
        elif not text:
            continue
        elif name := _name_without_colon(
            word, parameters, in_named_value=last_is_named
        ):
            raise Mistyped(
                f"Did you mean {name}: with a colon? If that word is part of a value, "
                "put the value in quotation marks."
            )
        elif unnamed:
            options.append(TypedOption(unnamed.pop(0), text, word.start()))
        elif options:
            last = options.pop()
            options.append(last._replace(text=f"{last.text} {text}".strip()))
        elif parameters:
            names = listed((f"{name}:" for name in parameters), "or")
            raise Mistyped(f"Say which option {quoted(text)} is for: {names}")
        else:
            raise Mistyped(f"/{command.qualified_name} takes no options.")
    return options


def _taken_unnamed(command: Command) -> list[Parameter]:
    """The required options; or else the first, unless any slip would pass for it."""
    if required := [each for each in command.parameters if each.required]:
        return required
    first = command.parameters[:1]
    return [each for each in first if each.autocomplete or each.name != "name"]


def _name_without_colon(
    word: re.Match[str], names: Collection[str], *, in_named_value: bool
) -> str | None:
    """The option that a word seems to mean, as in `hidden=True` or `terrain hills`."""
    name, equals, _ = (word["bare"] or "").lower().partition("=")
    has_words_after = bool(word.string[word.end() :].strip())
    if name in names and (equals or (has_words_after and not in_named_value)):
        return name
    return None


def value_of(playground: Playground, parameter: Parameter, text: str) -> Any:
    """An option's text as the value that simcord takes."""
    if not text:
        raise Mistyped(_needs_a_value(parameter))
    if values := fixed_values(playground, parameter):
        return _one_of(values, parameter, text)
    if parameter.type is AppCommandOptionType.integer:
        return _whole_number(parameter, text)
    if parameter.max_value and len(text) > parameter.max_value:
        raise Mistyped(
            f"The option {parameter.name} takes up to {parameter.max_value} characters."
        )
    return text


def _whole_number(parameter: Parameter, text: str) -> int:
    least = parameter.min_value or 0
    most = parameter.max_value or 2**53
    digits = text.replace(",", "")
    if re.fullmatch(r"-?[0-9]{1,16}", digits) and least <= int(digits) <= most:
        return int(digits)
    raise Mistyped(
        f"The option {parameter.name} takes a whole number from {least:,} to {most:,}."
    )


def fixed_values(playground: Playground, parameter: Parameter) -> dict[str, object]:
    """All that an option can be, by what is typed for it. Free text has none."""
    channels = {f"#{name}": each for name, each in playground.channels.items()}
    people = {f"@{name}": each for name, each in playground.people.items()}
    roles = {f"@{name.lstrip('@')}": each for name, each in playground.roles.items()}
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
