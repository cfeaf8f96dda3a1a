"""Dice notation, and keyed rolls: the same seed, day and purpose always give the same result."""

import re
from bisect import bisect
from functools import lru_cache
from hashlib import shake_128
from itertools import accumulate
from typing import Self

from engine.common.errors import quoted

_NOTATION = re.compile(
    r"(?:(\d{0,9})d(\d{1,9})([+-]\d{1,4})?|(\d{1,4}))(?:[x×*](\d{1,3}))?"
)
_MOST_DICE, _MOST_PIPS = 30, 1000
_KEY_BITS, _ROLL_BITS = 256, 48
_KEY_MASK, _SPARE_BITS = 2**_KEY_BITS - 1, _KEY_BITS - _ROLL_BITS


class Dice:
    """An expression such as `2d8+2`, `d100x10` or `300`, with the exact odds of each total."""

    __slots__ = ("cuts", "text", "totals")

    def __init__(self, text: str) -> None:
        match = _NOTATION.fullmatch("".join(text.lower().replace("−", "-").split()))
        if not match:
            raise ValueError(
                f"{quoted(text)} is not dice; write them like 2d8+2 or d100x10"
            )
        count, sides = (int(match[1] or 1), int(match[2])) if match[2] else (0, 1)
        if count > _MOST_DICE or not 0 < max(count, 1) * sides <= _MOST_PIPS:
            raise ValueError(
                f"{quoted(text)} is out of range: up to {_MOST_DICE} dice, with {_MOST_PIPS} sides in all"
            )
        plus, times = int(match[3] or match[4] or 0), int(match[5] or 1)
        self.text = match[0]
        self.totals = tuple(
            (total + plus) * times for total in range(count, count * sides + 1)
        )
        self.cuts = _cuts(count, sides)

    @property
    def least(self) -> int:
        return self.totals[0]

    @property
    def most(self) -> int:
        return self.totals[-1]

    @property
    def mean(self) -> float:
        return (self.least + self.most) / 2

    def __str__(self) -> str:
        return self.text


@lru_cache(maxsize=256)
def _cuts(count: int, sides: int) -> tuple[int, ...]:
    """Where one total gives way to the next, along the range of a uniform random number."""
    ways = [1]
    for _ in range(count):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [
            running[index + sides] - running[index]
            for index in range(len(running) - sides)
        ]
    return tuple(
        (ways_so_far << _ROLL_BITS) // sides**count
        for ways_so_far in accumulate(ways[:-1])
    )


@lru_cache(maxsize=256)
def die(sides: int) -> Dice:
    return Dice(f"d{sides}")


D100 = die(100)


def _digest(text: str) -> int:
    return int.from_bytes(shake_128(text.encode()).digest(_KEY_BITS // 8))


@lru_cache(maxsize=1024)
def _multiplier(purpose: str) -> int:
    return _digest(purpose) | 1


class DayDice:
    """All the rolls of one day.

    A roll's purpose picks its number out of the day's one digest, by multiply-shift hashing. So no roll depends on
    which others were made, and two regions that roll different dice for one purpose both roll high or both low.
    Rewording a purpose changes the future of every campaign.
    """

    __slots__ = ("key",)

    def __init__(self, key: int) -> None:
        self.key = key

    @classmethod
    def of(cls, seed: str, day: int) -> Self:
        return cls(_digest(f"{seed} {day}"))

    def roll(self, purpose: str, dice: Dice) -> int:
        return dice.totals[
            bisect(
                dice.cuts, (self.key * _multiplier(purpose) & _KEY_MASK) >> _SPARE_BITS
            )
        ]

    def branch(self, name: str) -> "DayDice":
        """Fresh rolls for purposes that come up again in one day."""
        return DayDice(self.key * _multiplier(name) & _KEY_MASK)

    def read(self, meaning: object) -> None:
        """Hear what the latest roll meant. Only a `RecordingDice` listens."""


class RecordingDice(DayDice):
    """The same rolls, written down."""

    __slots__ = ("lines", "prefix")

    def __init__(
        self, key: int, lines: list[str] | None = None, prefix: str = ""
    ) -> None:
        super().__init__(key)
        self.lines, self.prefix = [] if lines is None else lines, prefix

    def roll(self, purpose: str, dice: Dice) -> int:
        total = super().roll(purpose, dice)
        self.lines.append(f"{self.prefix}{purpose}: {dice} = {total}")
        return total

    def branch(self, name: str) -> "RecordingDice":
        return RecordingDice(super().branch(name).key, self.lines, f"{name}, ")

    def read(self, meaning: object) -> None:
        self.lines[-1] += f" → {meaning}"
