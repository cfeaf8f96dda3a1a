"""Reading table and calendar files into typed rows, with errors that name the table, the row and the reason."""

import json
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Protocol, TypeVar, dataclass_transform

import msgspec
from msgspec import Meta

from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.common.text import folded

TABLES = Path(__file__).resolve().parents[2] / "tables"

Name = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=limits.NAME_LENGTH,
        pattern=r"\A(?=\s*\S)[^\x00-\x1f]*\Z",
    ),
]
Text = Annotated[str, Meta(max_length=300)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Modifier = Annotated[int, Meta(ge=-100, le=100)]
Degrees = Annotated[int, Meta(ge=-200, le=200)]
Speed = Annotated[int, Meta(ge=0, le=1000)]

T = TypeVar("T")
Rows = Annotated[tuple[T, ...], Meta(min_length=1, max_length=100)]
Few = Annotated[tuple[T, ...], Meta(max_length=20)]

_MOST_DOTS = 64  # tomllib takes quadratic time over a dotted key
_PLAIN_WORDS = {
    " | null": "", "`str`": "text", "`int`": "a whole number", "`float`": "a number", "`bool`": "true or false",
    "`array`": "a list", "`object`": "a table", "Invalid enum value": "Unknown name",
    "Object contains unknown field": "Unknown key", "Object missing required field": "Missing key", "`": "'",
}  # fmt: skip


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Row(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Part of a file. A misspelt key is an error, so that it cannot be silently ignored."""


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


def standard_file(name: str) -> str:
    return (TABLES / f"{name}.toml").read_text(encoding="utf-8")


def decode_text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refusal(
            "That file is not Unicode text. Save it as UTF-8 and upload it again."
        ) from None


def parse_toml(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise Refusal(
                f"Line {number} has more than {_MOST_DOTS} dots. Break it into shorter lines."
            )
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(
            f"That file is not valid TOML, or is cut short: {str(error)[:200]}."
        ) from None


def convert(document: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(document, kind, strict=False, dec_hook=_parse)
    except msgspec.ValidationError as error:
        reason, _, path = str(error).partition(" - at `$")
        for jargon, plain in _PLAIN_WORDS.items():
            reason = reason.replace(jargon, plain)
        reason = (
            "a name must be one line of text"
            if "matching regex" in reason
            else reason[:300]
        )
        raise Refusal(
            f"In {_locate(document, path)}: {reason}." if path else f"{reason}."
        ) from None


def _parse(kind: Callable[[str], T], value: object) -> T:
    """Dice, rolls and the like are written as text, and their classes read it."""
    if type(value) not in (str, int):
        raise ValueError("expected text in quotation marks")
    return kind(str(value))


def _locate(node: Any, path: str) -> str:
    """Turn `.weather[3].wind` into `weather, row 4 (Light Snowstorm), wind`."""
    steps = []
    for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", path):
        node = (
            node[int(index)]
            if index and isinstance(node, list)
            else node.get(key)
            if isinstance(node, dict)
            else {}
        )
        name = (
            f" ({str(node['name'])[:40]})"
            if index and isinstance(node, dict) and "name" in node
            else ""
        )
        steps.append(key or f"row {int(index) + 1}{name}")
    return ", ".join(steps)


def by_name(title: str, rows: Iterable[Named]) -> dict[str, Named]:
    found: dict[str, Named] = {}
    for row in rows:
        if found.setdefault(folded(row.name), row) is not row:
            raise ValueError(f"In {title}, two rows are named {quoted(row.name)}")
    return {row.name: row for row in found.values()}


def known(name: str, among: Mapping[str, T], where: str) -> T:
    if name not in among:
        raise ValueError(f"In {where}: unknown name {quoted(name)}")
    return among[name]
