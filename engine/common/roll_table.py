"""Tables that are rolled on."""

import re
from collections.abc import Sequence
from typing import Generic, TypeVar

from engine.common.dice import DayDice, die
from engine.common.errors import quoted
from engine.common.rows import Name, Row


class Faces:
    """The rolls that give a row: `7`, `03-05`, or `96-00` where 00 is 100."""

    def __init__(self, text: str) -> None:
        match = re.fullmatch(r"(\d{1,3})(?:[-–](\d{1,3}))?", "".join(text.split()))
        if not match:
            raise ValueError(f"{quoted(text)} is not a roll; write it like 7 or 03-05")
        first, last = (
            100 if face == "00" else int(face)
            for face in (match[1], match[2] or match[1])
        )
        if not 1 <= first <= last:
            raise ValueError(f"{quoted(text)} must run upward from 1 or more")
        self.text, self.numbers = match[0], range(first, last + 1)

    def __str__(self) -> str:
        return self.text


class Entry(Row):
    roll: Faces

    def __str__(self) -> str:
        return f"row {self.roll}"


class NamedEntry(Entry):
    name: Name

    def __str__(self) -> str:
        return f"row {self.roll} ({self.name})"


AnyEntry = TypeVar("AnyEntry", bound=Entry)


class RollTable(Generic[AnyEntry]):
    """Rows that cover every face of one die, once each."""

    def __init__(self, title: str, rows: Sequence[AnyEntry], sides: int) -> None:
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
        if gap := next(
            (face for face in range(1, sides + 1) if face not in found), None
        ):
            after = f", after {found[gap - 1]}" if gap > 1 else ""
            raise ValueError(
                f"In {title} there is a gap{after}: no row has a roll of {gap} on the d{sides}"
            )
        self.die = die(sides)
        self.by_face = tuple(found[face] for face in range(1, sides + 1))

    def roll(self, luck: DayDice, purpose: str) -> AnyEntry:
        row = self.by_face[luck.roll(purpose, self.die) - 1]
        luck.read(row)
        return row
