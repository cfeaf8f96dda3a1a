"""Rules that pick out some years, such as leap years."""

import math
import re
from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import Meta

from engine.common import limits
from engine.common.errors import quoted
from engine.common.files.file_schema import Row

LONGEST_CYCLE = 10_000  # years
MOST_LEAPS = 12
TOO_MANY_LEAPS = (
    f"There can be {MOST_LEAPS} leap rules, "
    f"which must repeat within {LONGEST_CYCLE:,} years"
)

_INTERVAL = re.compile(r"[!+]{0,2}[1-9]\d{0,4}")

_YearOfCycle = Annotated[int, Meta(ge=1, le=LONGEST_CYCLE)]


class Interval(NamedTuple):
    """One clause of a rule: every so many years, it does or does not apply."""

    years: int
    offset: int
    applies: bool


class YearRule(Row, dict=True):
    """Some years out of a cycle of them.

    `every` is like `400,!100,4`: the largest interval that divides the year decides,
    and `!` says no. Or it is the length of a cycle, and `years` are positions in that.
    """

    every: Annotated[str, Meta(max_length=60)] | int
    # This is taken from the year first, except for an interval marked `+`.
    offset: Annotated[int, Meta(gt=-(10**6), lt=10**6)] = 0
    years: Annotated[tuple[_YearOfCycle, ...], Meta(max_length=LONGEST_CYCLE)] = ()

    def __post_init__(self) -> None:
        every = str(self.every)
        for clause in every.split(","):
            if not _INTERVAL.fullmatch(clause.strip()):
                raise ValueError(
                    f"{quoted(every)} is not a leap rule; "
                    'write it like 4 or "400,!100,4"'
                )
        if self.years and not (every.isdecimal() and max(self.years) <= int(every)):
            raise ValueError(
                "'years' must be years of a cycle, as in every = 8, years = [2, 5, 8]"
            )

    @cached_property
    def intervals(self) -> list[Interval]:
        """The rule's clauses, longest first."""
        found = [
            Interval(
                years=int(clause.strip().lstrip("!+")),
                offset=0 if "+" in clause else self.offset,
                applies="!" not in clause,
            )
            for clause in str(self.every).split(",")
        ]
        return sorted(found, reverse=True)

    @cached_property
    def cycle(self) -> int:
        """The years after which the rule repeats."""
        return math.lcm(*(interval.years for interval in self.intervals))

    def includes(self, year: int) -> bool:
        """Whether the rule picks a year, in a count that has a year 0."""
        if self.years:
            return bool(self._by_remainder[(year - self.offset) % self.cycle])
        for interval in self.intervals:
            if (year - interval.offset) % interval.years == 0:
                return interval.applies
        return False

    @cached_property
    def _by_remainder(self) -> bytearray:
        """1 for each year of the cycle that is picked. A set is 50 times the size."""
        picked = bytearray(self.cycle)
        for position in self.years:
            picked[position % self.cycle] = 1
        return picked


class Leap(YearRule):
    """Days that a month gains or loses in some years."""

    days: Annotated[int, Meta(ge=-limits.YEAR_DAYS, le=limits.YEAR_DAYS)] = 1

    def days_in(self, year: int) -> int:
        """The days that this rule adds in a year."""
        return self.days if self.includes(year) else 0
