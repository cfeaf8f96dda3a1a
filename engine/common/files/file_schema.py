"""The typed rows that files are read into, and the bounded types of their fields."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Protocol, TypeVar, dataclass_transform

import msgspec
from msgspec import Meta

from engine.common import limits
from engine.common.errors import quoted
from engine.common.files.value_faults import advice
from engine.common.text import folded

_ONE_LINE = r"\A(?=\s*\S)[^\x00-\x1f]*\Z"

Name = Annotated[
    str, Meta(min_length=1, max_length=limits.NAME_LENGTH, pattern=_ONE_LINE)
]
Text = Annotated[str, Meta(max_length=300)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Modifier = Annotated[int, Meta(ge=-100, le=100)]
Degrees = Annotated[int, Meta(ge=-200, le=200)]
Speed = Annotated[int, Meta(ge=0, le=1000)]

T = TypeVar("T")
Rows = Annotated[tuple[T, ...], Meta(min_length=1, max_length=100)]
Few = Annotated[tuple[T, ...], Meta(max_length=20)]


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Row(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Part of a file. A misspelt key is an error, so it is never silently ignored."""


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_HasName)


def by_name(title: str, rows: Iterable[Named]) -> dict[str, Named]:
    """A table's rows by their names, no two of which may be typed alike."""
    found: dict[str, Named] = {}
    for row in rows:
        key = folded(row.name)
        if key in found:
            raise ValueError(f"In {title}, two rows are named {quoted(row.name)}")
        found[key] = row
    return {row.name: row for row in found.values()}


def positions(names: Iterable[str]) -> dict[str, int]:
    """Each name's position in its table, from 0."""
    return {name: position for position, name in enumerate(names)}


def same_row(position: int, old: Sequence[_HasName], new: Sequence[_HasName]) -> int:
    """Where a row is in a new edition of its table: by name, or else by position."""
    by_name = positions(row.name for row in new)
    return by_name.get(old[position].name, min(position, len(new) - 1))


def known(name: str, among: Mapping[str, T], where: str) -> T:
    """What one part of a file refers to by name, which must exist."""
    if name not in among:
        raise ValueError(
            f"In {where}: unknown name {quoted(name)}. {advice(name, among)}"
        )
    return among[name]
