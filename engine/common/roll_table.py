"""Tables that are rolled on: rows that share out the faces of one die."""

import re
from collections.abc import Sequence
from typing import Generic, TypeVar

from engine.common.dice import DayDice, die
from engine.common.errors import quoted
from engine.common.files.file_schema import Name, Row

_FACES = re.compile(r"(?P<first>\d{1,3})(?:[-–](?P<last>\d{1,3}))?")


class Faces:
    """The rolls that give a row: `7`, `03-05`, or `96-00` where 00 is 100."""

    def __init__(self, text: str) -> None:
        match = _FACES.fullmatch("".join(text.split()))
        if not match:
            raise ValueError(f"{quoted(text)} is not a roll; write it like 7 or 03-05")
        first = _face(match["first"])
        last = _face(match["last"] or match["first"])
        if not 1 <= first <= last:
            raise ValueError(f"{quoted(text)} must run upward from 1 or more")
        self.text = match[0]
        self.numbers = range(first, last + 1)

    def __str__(self) -> str:
        return self.text


def _face(digits: str) -> int:
    if digits == "00":
        return 100
    return int(digits)


class Entry(Row):
    """A row of a roll table."""

    roll: Faces

    def __str__(self) -> str:
        return f"row {self.roll}"


class NamedEntry(Entry):
    """A row of a roll table whose result is a name."""

    name: Name

    def __str__(self) -> str:
        return f"row {self.roll} ({self.name})"


AnyEntry = TypeVar("AnyEntry", bound=Entry)


class RollTable(Generic[AnyEntry]):
    """Rows that cover every face of one die, once each."""

    def __init__(self, title: str, rows: Sequence[AnyEntry], *, sides: int) -> None:
        found: dict[int, AnyEntry] = {}
        for row in rows:
            for face in row.roll.numbers:
                if face > sides:
                    raise ValueError(
                        f"In {title}, {row}: a d{sides} cannot roll {face}"
                    )
                if face in found:
                    raise ValueError(
                        f"In {title}, {found[face]} and {row} overlap at {face}"
                    )
                found[face] = row

        faces = range(1, sides + 1)
        for face in faces:
            if face not in found:
                after = f", after {found[face - 1]}" if face > 1 else ""
                raise ValueError(
                    f"In {title} there is a gap{after}: "
                    f"no row has a roll of {face} on the d{sides}"
                )
        self.rows = rows
        self._die = die(sides)
        self._by_face = tuple(found[face] for face in faces)

    def roll(self, dice: DayDice, purpose: str) -> AnyEntry:
        """The row that the day's dice give for this purpose."""
        row = self._by_face[dice.roll(purpose, self._die) - 1]
        dice.note(row)
        return row
