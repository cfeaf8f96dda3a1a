"""Reading a typed line, such as `/weather set condition:Heavy Fog lasts:2h`."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from discord import AppCommandOptionType
from discord.app_commands import Parameter

from engine.common.errors import quoted
from engine.common.text import listed
from playground.simulation import Command, Playground

# Some words in one pair of quotation marks, or in two.
_QUOTATION = r"""(?: ["“]{2} [^"“”\s] [^"“”]* ["”]{2} | ["“] [^"“”]* ["”] )"""
# A word may have an option's name before it. A quotation counts as one word.
_WORD = re.compile(
    rf"(?: (?P<name>[a-z]+) : (?!//) )? (?P<text> {_QUOTATION}? \S* )",
    re.IGNORECASE | re.VERBOSE,
)
# Any slip, such as `/campaign setup metric`, would pass for the campaign's new name.
_TAKES_NO_UNNAMED_VALUE = {"campaign setup"}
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
    line = _without_code_marks(line.strip())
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


def _without_code_marks(line: str) -> str:
    """A line without backticks that were copied with it. A value keeps its own pair."""
    if line.startswith("`") or line.count("`") == 1:
        return line.strip("`")
    return line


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
    named: Parameter | None = None  # the latest option that was given by its name

    options: list[TypedOption] = []
    for word in _WORD.finditer(line, start):
        if not word[0]:
            continue
        if word["name"] and not _is_prose(word, parameters, named):
            name = word["name"].lower()
            if name not in parameters:
                raise Mistyped(_no_such_option(command, name))
            if any(option.parameter.name == name for option in options):
                raise Mistyped(f"The option {name} is given twice.")
            named = parameters[name]
            options.append(TypedOption(named, word["text"], word.start("text")))
            unnamed = []
        elif name := _name_without_colon(word, parameters, in_named_value=bool(named)):
            raise Mistyped(
                f"Did you mean {name}: with a colon? If that word is part of a value, "
                "put the value in quotation marks."
            )
        elif unnamed:
            options.append(TypedOption(unnamed.pop(0), word[0], word.start()))
        elif options:
            last = options.pop()
            options.append(last._replace(text=f"{last.text} {word[0]}".strip()))
        elif parameters:
            names = listed((f"{name}:" for name in parameters), "or")
            raise Mistyped(f"Say which option {quoted(word[0])} is for: {names}")
        else:
            raise Mistyped(f"/{command.qualified_name} takes no options.")
    return [option._replace(text=_unquoted(option.text)) for option in options]


def as_typed(value: str) -> str:
    """What to type after an option's name, so that it is read as this value."""
    could_name_an_option = re.search(r"(?i)(?<!\S)[a-z]+[:=]", value)
    if could_name_an_option or _unquoted(value) != value:
        return f'"{value}"'
    return value


def _unquoted(text: str) -> str:
    """A value without a pair of quotation marks that holds the whole of it."""
    if re.fullmatch(_QUOTATION, text, re.VERBOSE):
        return text[1:-1]
    return text


def _taken_unnamed(command: Command) -> list[Parameter]:
    """The options whose names can be left out: those required, or else the first."""
    if command.qualified_name in _TAKES_NO_UNNAMED_VALUE:
        return []
    required = [each for each in command.parameters if each.required]
    return required or command.parameters[:1]


def _is_prose(
    word: re.Match[str], parameters: Mapping[str, Parameter], named: Parameter | None
) -> bool:
    """Whether a word's colon is punctuation, as in `text:A sign reads: keep out`."""
    if not named or _fixed_words(named):
        return False
    if word["text"]:  # punctuation has a space after it
        return False
    return not _like(word["name"].lower(), parameters)


def _name_without_colon(
    word: re.Match[str], parameters: Mapping[str, Parameter], *, in_named_value: bool
) -> str | None:
    """The option that a word seems to mean, as in `hidden=True` or `terrain hills`."""
    name, equals, _ = word[0].lower().partition("=")
    if name not in parameters:
        return None
    if equals:
        return name
    if in_named_value:
        return None
    if not word[0].islower():  # a proper name, such as Hidden Valley
        return None
    words_after = word.string[word.end() :].lower().split()
    if words_after and _could_start_value(parameters[name], words_after[0]):
        return name
    return None


def _could_start_value(parameter: Parameter, word: str) -> bool:
    if fixed := _fixed_words(parameter):
        return word in fixed
    return not re.match(r"[a-z]+:", word)


def _fixed_words(parameter: Parameter) -> set[str]:
    """The first word of each of an option's choices. Free text has none."""
    if parameter.type is AppCommandOptionType.boolean:
        return {"true", "false", *_YES_OR_NO}
    return {choice.name.lower().split()[0] for choice in parameter.choices}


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
