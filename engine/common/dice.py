"""Dice notation, and keyed rolls.

The same seed, day and purpose always give the same result, so looking at the
weather never changes it.
"""

import re
from array import array
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from hashlib import shake_128
from itertools import accumulate
from typing import NamedTuple, Self

from engine.common.errors import quoted

_NOTATION = re.compile(
    r"""
    (?: (?P<count>\d{0,9}) d (?P<sides>\d{1,9}) (?P<plus>[+-]\d{1,4})?
      | (?P<constant>\d{1,4})
    )
    (?: [x×*] (?P<times>\d{1,3}) )?
    """,
    re.VERBOSE,
)
_MOST_DICE = 30
_MOST_SIDES = 1000  # of all the dice in one expression
_SMALL_DICE = 100  # ways to fall

_KEY_BITS = 256
_KEY_MASK = 2**_KEY_BITS - 1
_ROLL_BITS = 48  # a roll is a uniform number of this size, from the top of a key
_SPARE_BITS = _KEY_BITS - _ROLL_BITS


class Dice:
    """An expression such as `2d8+2`, `d100x10` or `300`, with its exact odds."""

    __slots__ = ("_count", "_sides", "text", "totals")

    def __init__(self, text: str) -> None:
        squeezed = "".join(text.lower().replace("−", "-").split())
        match = _NOTATION.fullmatch(squeezed)
        if not match:
            raise ValueError(
                f"{quoted(text)} is not dice; write them like 2d8+2 or d100x10"
            )
        if match["constant"]:
            count = 0
            sides = 1
        else:
            count = int(match["count"] or 1)
            sides = int(match["sides"])
        if count > _MOST_DICE or not 0 < max(count, 1) * sides <= _MOST_SIDES:
            raise ValueError(
                f"{quoted(text)} is out of range: up to {_MOST_DICE} dice, "
                f"with {_MOST_SIDES} sides in all"
            )
        plus = int(match["plus"] or match["constant"] or 0)
        times = int(match["times"] or 1)

        self.text = squeezed
        self.totals = _totals(count + plus, count * sides + plus, times)
        self._count = count
        self._sides = sides

    @property
    def cuts(self) -> Sequence[int]:
        """Its odds, which are slow to work out, and so wait for its first roll."""
        return _cuts(self._count, self._sides)

    @property
    def least(self) -> int:
        return self.totals[0]

    @property
    def most(self) -> int:
        return self.totals[-1]

    @property
    def mean(self) -> float:
        return (self.least + self.most) / 2

    def stays_within(self, least: int, most: int) -> bool:
        """Whether every total is between these two."""
        return least <= self.least and self.most <= most

    def __str__(self) -> str:
        return self.text


def _totals(least: int, most: int, times: int) -> Sequence[int]:
    """Each sum from the least to the most, multiplied."""
    if not times:
        return bytes(most - least + 1)  # zeros, at a byte each
    return range(least * times, most * times + 1, times)


@cache  # all the dice that can be written come to 16 MiB
def _cuts(count: int, sides: int) -> Sequence[int]:
    """Where one total gives way to the next, along the range of a uniform number.

    This lets any number of dice be rolled with one number and one search.
    """
    ways = [1]  # to throw each total, from the lowest
    for _ in range(count):
        ways = _with_one_more_die(ways, sides)
    throws = sides**count
    cuts = [(so_far << _ROLL_BITS) // throws for so_far in accumulate(ways[:-1])]
    # An array is a fifth of the size, but slower to search.
    return cuts if throws <= _SMALL_DICE else array("q", cuts)


def _with_one_more_die(ways: list[int], sides: int) -> list[int]:
    """The ways to throw each total, which are the sum of `sides` earlier ones."""
    padded = [0] * sides + ways + [0] * (sides - 1)
    running = list(accumulate(padded))
    return [
        running[index + sides] - running[index] for index in range(len(running) - sides)
    ]


@lru_cache(maxsize=4096)
def dice_in(text: str) -> Dice:
    """The dice in some notation that is read again and again."""
    return Dice(text)


@lru_cache(maxsize=256)
def die(sides: int) -> Dice:
    """One die with this many sides."""
    return Dice(f"d{sides}")


D100 = die(100)


def _digest(text: str) -> int:
    return int.from_bytes(shake_128(text.encode()).digest(_KEY_BITS // 8))


@lru_cache(maxsize=1024)
def _multiplier(purpose: str) -> int:
    """The odd number by which a purpose scrambles a key."""
    return _digest(purpose) | 1


class DayDice:
    """All the rolls of one day.

    A roll's purpose picks its number out of the day's one key, by multiply-shift
    hashing. So no roll depends on which others were made, and two regions that roll
    different dice for one purpose both roll high or both low. A purpose is a fixed key,
    and the words for it are in `tables/rolls.toml`.
    """

    __slots__ = ("key",)

    def __init__(self, key: int) -> None:
        self.key = key

    @classmethod
    def of(cls, seed: str, day: int) -> Self:
        """The dice that a campaign's seed gives on one of its days."""
        return cls(_digest(f"{seed} {day}"))

    def roll(self, purpose: str, dice: Dice) -> int:
        """The total that these dice show for this purpose."""
        uniform = (self.key * _multiplier(purpose) & _KEY_MASK) >> _SPARE_BITS
        return dice.totals[bisect(dice.cuts, uniform)]

    def share(self, purpose: str) -> float:
        """A number from 0 up to 1, for odds that no dice have."""
        uniform: int = (self.key * _multiplier(purpose) & _KEY_MASK) >> _SPARE_BITS
        return uniform / (1 << _ROLL_BITS)

    def branch(self, name: str) -> "DayDice":
        """Fresh rolls, for purposes that come up more than once in a day."""
        return DayDice(self.key * _multiplier(name) & _KEY_MASK)

    def note(self, meaning: object) -> None:
        """Say what the latest roll meant. Only `RecordingDice` keep it."""


class Roll(NamedTuple):
    """A roll that has been written down."""

    keys: tuple[str, ...]  # those of its branches, and then its own
    dice: Dice
    total: int
    meanings: list[object]


class RecordingDice(DayDice):
    """The same rolls as `DayDice`, written down for `/weather why`."""

    __slots__ = ("branches", "rolls")

    def __init__(self, key: int) -> None:
        super().__init__(key)
        self.rolls: list[Roll] = []
        self.branches: tuple[str, ...] = ()

    def roll(self, purpose: str, dice: Dice) -> int:
        total = super().roll(purpose, dice)
        self.rolls.append(Roll((*self.branches, purpose), dice, total, meanings=[]))
        return total

    def branch(self, name: str) -> "RecordingDice":
        branch = RecordingDice(super().branch(name).key)
        branch.rolls = self.rolls
        branch.branches = (*self.branches, name)
        return branch

    def note(self, meaning: object) -> None:
        self.rolls[-1].meanings.append(meaning)
