"""A calendar's months, weeks and moons, and the arithmetic of its dates."""

import math
import re
from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from engine.common import limits
from engine.common.errors import quoted
from engine.common.file_schema import Few, Name, Row, Rows, by_name, known, positions
from engine.common.text import join_present
from engine.weather.season import SeasonName

LAST_YEAR = 999_999
_LONGEST_CYCLE = 10_000  # years
_MOST_LEAPS = 12
_INTERVAL = re.compile(r"[!+]{0,2}[1-9]\d{0,4}")

Year = Annotated[int, Meta(ge=-LAST_YEAR, le=LAST_YEAR)]


class LeapInterval(NamedTuple):
    """One clause of a leap rule: every so many years, there is or is not a leap."""

    years: int
    offset: int
    leaps: bool


class Leap(Row, dict=True):
    """Days that a month gains or loses in some years.

    `every` is like `400,!100,4`: the largest interval that divides the year decides,
    and `!` says no.
    """

    every: Annotated[str, Meta(max_length=60)]
    days: Annotated[int, Meta(ge=-limits.YEAR_DAYS, le=limits.YEAR_DAYS)] = 1
    offset: Year = 0  # taken from the year first, except for an interval marked `+`

    def __post_init__(self) -> None:
        for clause in self.every.split(","):
            if not _INTERVAL.fullmatch(clause.strip()):
                raise ValueError(
                    f"{quoted(self.every)} is not a leap rule; "
                    "write it like 4 or 400,!100,4"
                )

    @cached_property
    def intervals(self) -> list[LeapInterval]:
        """The rule's clauses, longest first."""
        found = [
            LeapInterval(
                years=int(clause.strip(" !+")),
                offset=0 if "+" in clause else self.offset,
                leaps="!" not in clause,
            )
            for clause in self.every.split(",")
        ]
        return sorted(found, reverse=True)

    def days_in(self, year: int) -> int:
        """The days that this rule adds in a year."""
        for interval in self.intervals:
            if (year - interval.offset) % interval.years == 0:
                return self.days if interval.leaps else 0
        return 0


class Month(Row):
    """A month, or a festival that stands between months."""

    name: Name
    days: Annotated[int, Meta(ge=0, le=limits.YEAR_DAYS)]
    festival: bool = False
    outside_week: bool = False
    leaps: Few[Leap] = ()

    @property
    def fewest_days(self) -> int:
        return self.days + sum(min(leap.days, 0) for leap in self.leaps)

    @property
    def most_days(self) -> int:
        return self.days + sum(max(leap.days, 0) for leap in self.leaps)

    def days_in(self, year: int) -> int:
        if not self.leaps:
            return self.days
        return self.days + sum(leap.days_in(year) for leap in self.leaps)


class Anniversary(Row):
    """A day that comes round every year."""

    month: Name
    day: Annotated[int, Meta(ge=1, le=limits.YEAR_DAYS)] = 1


class SeasonStart(Anniversary, kw_only=True):
    """The day on which a season begins."""

    season: SeasonName


class Moon(Row):
    """A moon, and one moment at which it is new or full."""

    name: Name
    cycle: Annotated[float, Meta(ge=1, le=1e6)]  # days
    phase: Literal["new", "full"]
    year: Year
    month: Name
    day: Annotated[float, Meta(ge=-1e7, le=1e7)]  # 4.5 is noon on the 4th


class Date(NamedTuple):
    """A day, as a calendar names it."""

    year: int
    month: int  # its place among the months and festivals, from 0
    day: int  # from 1


class DayOfYear(NamedTuple):
    """A year, and how many of its days have gone by."""

    year: int
    day: int


class Calendar(Row, dict=True, eq=False):
    """A way of naming days. Day number 0 is the first day of year 0."""

    name: Name
    year: Year  # where a campaign starts
    months: Rows[Month]
    era: Name | None = None
    weekdays: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    week: Annotated[int, Meta(ge=1, le=100)] = 7  # its length, if days have no names
    first_weekday: Annotated[int, Meta(ge=1, le=100)] = 1  # of `year`
    week_restarts: bool = False  # with each month
    seasons: Few[SeasonStart] = ()
    midwinter: Anniversary | None = None
    moons: Few[Moon] = ()

    def __post_init__(self) -> None:
        months = by_name("months", self.months)
        self._check_lengths()
        for moon in self.moons:
            known(moon.month, months, f"moons, row {moon.name}")
        for start in self.seasons:
            _check_anniversary("seasons", start, months)
        if self.midwinter:
            _check_anniversary("midwinter", self.midwinter, months)

    def _check_lengths(self) -> None:
        fewest = [month.fewest_days for month in self.months]
        if sum(fewest) < 1 or min(fewest) < 0:
            raise ValueError(
                "A year needs at least one day, and no month can have fewer than none"
            )
        if sum(month.most_days for month in self.months) > limits.YEAR_DAYS:
            raise ValueError(f"A year can have at most {limits.YEAR_DAYS:,} days")
        if len(_leaps_of(self.months)) > _MOST_LEAPS or self.cycle > _LONGEST_CYCLE:
            raise ValueError(
                f"There can be {_MOST_LEAPS} leap rules, "
                f"which must repeat within {_LONGEST_CYCLE:,} years"
            )

    @cached_property
    def cycle(self) -> int:
        """The years after which the leap rules repeat."""
        leaps = _leaps_of(self.months)
        return math.lcm(*(each.years for leap in leaps for each in leap.intervals))

    @cached_property
    def month_numbers(self) -> dict[str, int]:
        """Each month's place in the year, by its name."""
        return positions(month.name for month in self.months)

    @cached_property
    def yearly_months(self) -> list[int]:
        """The places of the months that are not festivals, and come every year."""
        return [
            number
            for number, month in enumerate(self.months)
            if month.fewest_days and not month.festival
        ]

    @property
    def week_length(self) -> int:
        return len(self.weekdays) or self.week

    def lengths(self, year: int) -> tuple[int, ...]:
        """The days in each month of a year."""
        return tuple([month.days_in(year) for month in self.months])

    def year_length(self, year: int) -> int:
        return sum(self.lengths(year))

    def new_year(self, year: int) -> int:
        """The day number of a year's first day."""
        return _total_before(year, self._day_totals)

    def number(self, date: Date) -> int:
        """A date's day number."""
        earlier_months = self.lengths(date.year)[: date.month]
        return self.new_year(date.year) + sum(earlier_months) + date.day - 1

    def day_of_year(self, number: int) -> DayOfYear:
        """The year that a day number is in, and how far into it."""
        totals = self._day_totals
        cycles, day_of_cycle = divmod(number, totals[-1])
        year_of_cycle = bisect(totals, day_of_cycle) - 1
        return DayOfYear(
            year=cycles * self.cycle + year_of_cycle,
            day=day_of_cycle - totals[year_of_cycle],
        )

    def date(self, number: int) -> Date:
        """A day number's date."""
        year, day = self.day_of_year(number)
        month_starts = [0, *accumulate(self.lengths(year))]
        month = bisect(month_starts, day) - 1
        return Date(year, month, day - month_starts[month] + 1)

    def weekdays_before(self, year: int) -> int:
        """How many days have had a weekday, from year 0 up to this year."""
        return _total_before(year, self._weekday_totals)

    def weekday(self, date: Date) -> str | None:
        """A date's day of the week, if it has a named one."""
        if not self.weekdays or self.months[date.month].outside_week:
            return None
        passed = date.day - 1
        if not self.week_restarts:
            passed += self.first_weekday - 1
            passed += self.weekdays_before(date.year) - self.weekdays_before(self.year)
            for month in self.months[: date.month]:
                if not month.outside_week:
                    passed += month.days_in(date.year)
        return self.weekdays[passed % len(self.weekdays)]

    def written(self, date: Date, *, year: bool = True) -> str:
        """A date in words, such as `3 Mirtul 1492 DR`."""
        month = self.months[date.month]
        if month.festival and month.most_days == 1:
            day = month.name
        else:
            day = f"{date.day} {month.name}"
        if not year:
            return day
        return join_present(" ", day, str(date.year), self.era)

    @cached_property
    def _day_totals(self) -> list[int]:
        return self._running_totals(self.months)

    @cached_property
    def _weekday_totals(self) -> list[int]:
        in_the_week = [month for month in self.months if not month.outside_week]
        return self._running_totals(in_the_week)

    def _running_totals(self, months: Sequence[Month]) -> list[int]:
        """The days of these months before each year of a cycle, and after its last."""
        plain_year = sum(month.days for month in months)
        leaps = _leaps_of(months)
        years = (
            plain_year + sum(leap.days_in(year) for leap in leaps)
            for year in range(self.cycle)
        )
        return [0, *accumulate(years)]


def _total_before(year: int, running_totals: list[int]) -> int:
    """Running totals for one cycle, carried on to any year before or after it."""
    cycles, year_of_cycle = divmod(year, len(running_totals) - 1)
    return cycles * running_totals[-1] + running_totals[year_of_cycle]


def _leaps_of(months: Sequence[Month]) -> list[Leap]:
    return [leap for month in months for leap in month.leaps]


def _check_anniversary(title: str, when: Anniversary, months: dict[str, Month]) -> None:
    if when.day > known(when.month, months, title).most_days:
        raise ValueError(f"In {title}: {when.month} has no day {when.day}")
