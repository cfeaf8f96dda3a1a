"""A calendar: its months, weeks and moons, and the arithmetic between dates and day numbers."""

import math
import re
from bisect import bisect
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from engine.common import limits
from engine.common.errors import quoted
from engine.common.rows import Few, Name, Row, Rows, by_name, known
from engine.weather.season import SeasonName

LAST_YEAR = 999_999
_LONGEST_CYCLE, _MOST_LEAPS = 10_000, 12
_FACES = (("🌑", "new"), ("🌒", "waxing crescent"), ("🌓", "first quarter"), ("🌔", "waxing gibbous"),
          ("🌕", "full"), ("🌖", "waning gibbous"), ("🌗", "last quarter"), ("🌘", "waning crescent"))  # fmt: skip

Year = Annotated[int, Meta(ge=-LAST_YEAR, le=LAST_YEAR)]
Days = Annotated[int, Meta(ge=0, le=limits.YEAR_DAYS)]


class Leap(Row, dict=True):
    """`every` is like `400,!100,4`: the largest interval that divides the year decides, and `!` says no."""

    every: Annotated[str, Meta(max_length=60)]
    days: Annotated[int, Meta(ge=-limits.YEAR_DAYS, le=limits.YEAR_DAYS)] = 1
    offset: Year = 0  # taken from the year first, except for an interval marked `+`

    def __post_init__(self) -> None:
        if not all(
            re.fullmatch(r"[!+]{0,2}[1-9]\d{0,4}", part.strip())
            for part in self.every.split(",")
        ):
            raise ValueError(
                f"{quoted(self.every)} is not a leap rule; write it like 4 or 400,!100,4"
            )

    @cached_property
    def intervals(self) -> list[tuple[int, int, bool]]:
        parts = self.every.split(",")
        found = (
            (int(part.strip(" !+")), 0 if "+" in part else self.offset, "!" not in part)
            for part in parts
        )
        return sorted(found, reverse=True)

    def days_in(self, year: int) -> int:
        for interval, offset, leaps in self.intervals:
            if (year - offset) % interval == 0:
                return self.days if leaps else 0
        return 0


class Month(Row):
    name: Name
    days: Days
    festival: bool = False
    outside_week: bool = False
    leaps: Few[Leap] = ()

    @property
    def fewest(self) -> int:
        return self.days + sum(min(leap.days, 0) for leap in self.leaps)

    @property
    def most(self) -> int:
        return self.days + sum(max(leap.days, 0) for leap in self.leaps)


class Anniversary(Row):
    month: Name
    day: Annotated[int, Meta(ge=1, le=limits.YEAR_DAYS)] = 1


class SeasonStart(Anniversary, kw_only=True):
    season: SeasonName


class Moon(Row):
    """It has this phase at this moment, where day 4.5 is noon on the 4th."""

    name: Name
    cycle: Annotated[float, Meta(ge=1, le=1e6)]
    phase: Literal["new", "full"]
    year: Year
    month: Name
    day: Annotated[float, Meta(ge=-1e7, le=1e7)]


class Date(NamedTuple):
    year: int
    month: int  # its place among the months and festivals, from 0
    day: int


class Calendar(Row, dict=True, eq=False):
    """Day number 0 is the first day of year 0."""

    name: Name
    year: Year  # where a campaign starts
    months: Rows[Month]
    era: Name | None = None
    weekdays: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    week: Annotated[int, Meta(ge=1, le=100)] = (
        7  # its length, if the days have no names
    )
    first_weekday: Annotated[int, Meta(ge=1, le=100)] = 1  # of `year`
    week_restarts: bool = False  # with each month
    seasons: Few[SeasonStart] = ()
    midwinter: Anniversary | None = None
    moons: Few[Moon] = ()

    def __post_init__(self) -> None:
        months = by_name("months", self.months)
        if sum(month.fewest for month in self.months) < 1 or any(
            month.fewest < 0 for month in self.months
        ):
            raise ValueError(
                "A year needs at least one day, and no month can have fewer than none"
            )
        if sum(month.most for month in self.months) > limits.YEAR_DAYS:
            raise ValueError(f"A year can have at most {limits.YEAR_DAYS:,} days")
        if (
            sum(len(month.leaps) for month in self.months) > _MOST_LEAPS
            or self.cycle > _LONGEST_CYCLE
        ):
            raise ValueError(
                f"There can be {_MOST_LEAPS} leap rules, which must repeat within {_LONGEST_CYCLE:,} years"
            )
        for moon in self.moons:
            known(moon.month, months, f"moons, row {moon.name}")
        for title, starts in (
            ("seasons", self.seasons),
            ("midwinter", [self.midwinter] if self.midwinter else []),
        ):
            for start in starts:
                if start.day > known(start.month, months, title).most:
                    raise ValueError(
                        f"In {title}: {start.month} has no day {start.day}"
                    )

    @cached_property
    def cycle(self) -> int:
        """The years after which the leap rules repeat."""
        return math.lcm(
            *(
                rule[0]
                for month in self.months
                for leap in month.leaps
                for rule in leap.intervals
            )
        )

    @cached_property
    def month_numbers(self) -> dict[str, int]:
        return {month.name: number for number, month in enumerate(self.months)}

    @property
    def week_length(self) -> int:
        return len(self.weekdays) or self.week

    def lengths(self, year: int) -> tuple[int, ...]:
        return tuple(
            m.days + sum(leap.days_in(year) for leap in m.leaps) if m.leaps else m.days
            for m in self.months
        )

    def _running_total(self, months: list[Month]) -> list[int]:
        plain, leaps = (
            sum(month.days for month in months),
            [leap for month in months for leap in month.leaps],
        )
        return [
            0,
            *accumulate(
                plain + sum(leap.days_in(year) for leap in leaps)
                for year in range(self.cycle)
            ),
        ]

    @cached_property
    def _days_before(self) -> list[int]:
        return self._running_total(list(self.months))

    @cached_property
    def _weekdays_before(self) -> list[int]:
        return self._running_total(
            [month for month in self.months if not month.outside_week]
        )

    def _before(self, totals: list[int], year: int) -> int:
        return year // self.cycle * totals[-1] + totals[year % self.cycle]

    def weekdays_before(self, year: int) -> int:
        return self._before(self._weekdays_before, year)

    def number(self, date: Date) -> int:
        return (
            self._before(self._days_before, date.year)
            + sum(self.lengths(date.year)[: date.month])
            + date.day
            - 1
        )

    def year_and_day(self, number: int) -> tuple[int, int]:
        cycles, day = divmod(number, self._days_before[-1])
        year = bisect(self._days_before, day) - 1
        return cycles * self.cycle + year, day - self._days_before[year]

    def date(self, number: int) -> Date:
        year, day = self.year_and_day(number)
        starts = [0, *accumulate(self.lengths(year))]
        month = bisect(starts, day) - 1
        return Date(year, month, day - starts[month] + 1)

    def weekday(self, date: Date) -> str | None:
        if not self.weekdays or self.months[date.month].outside_week:
            return None
        passed = date.day - 1
        if not self.week_restarts:
            earlier = zip(
                self.months[: date.month], self.lengths(date.year), strict=False
            )
            passed += (
                sum(days for month, days in earlier if not month.outside_week)
                + self.first_weekday
                - 1
            )
            passed += self.weekdays_before(date.year) - self.weekdays_before(self.year)
        return self.weekdays[passed % len(self.weekdays)]

    def written(self, date: Date, *, year: bool = True) -> str:
        month = self.months[date.month]
        day = (
            month.name
            if month.festival and month.most == 1
            else f"{date.day} {month.name}"
        )
        return " ".join(filter(None, (day, str(date.year), self.era))) if year else day

    def moon_faces(self, number: int) -> list[tuple[str, str, str]]:
        """Each moon's name, icon and phase at noon. The four main phases hold for about three nights."""
        faces = []
        for moon in self.moons:
            anchor = (
                self.number(Date(moon.year, self.month_numbers[moon.month], 1))
                + moon.day
                - 1
            )
            quarters = (
                ((number + 0.5 - anchor) / moon.cycle + (moon.phase == "full") / 2)
                % 1
                * 4
            )
            days_off = abs(quarters - round(quarters)) * moon.cycle / 4
            main = days_off <= min(1.25, moon.cycle / 16)
            faces.append(
                (
                    moon.name,
                    *_FACES[
                        round(quarters) * 2 % 8 if main else int(quarters) % 4 * 2 + 1
                    ],
                )
            )
        return faces
