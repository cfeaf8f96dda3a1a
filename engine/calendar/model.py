"""A calendar, and the arithmetic of its dates and weeks."""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Annotated, NamedTuple

from msgspec import Meta

from engine.calendar.festivals import MOST_FESTIVALS, Celebration, Festival
from engine.calendar.leaps import (
    LONGEST_CYCLE,
    MOST_LEAPS,
    TOO_MANY_LEAPS,
    Leap,
)
from engine.calendar.parts import (
    Anniversary,
    Holiday,
    Month,
    Moon,
    SeasonStart,
    Year,
    leaps_of,
)
from engine.common import limits
from engine.common.files.file_schema import (
    Few,
    Name,
    Row,
    Rows,
    by_name,
    known,
    positions,
)
from engine.common.text import folded, join_present

_MOST_HOLIDAYS = 100
_YEARS_REMEMBERED = 16  # for their festivals' days


class Date(NamedTuple):
    """A day, as a calendar names it."""

    year: int
    month: int  # its position among the months and festivals, from 0
    day: int  # from 1


class DayOfYear(NamedTuple):
    """A year, and how many of its days have gone by."""

    year: int
    day: int


class Calendar(Row, dict=True, eq=False, weakref=True):
    """A way of naming days. Day number 0 is the first day of year 0."""

    name: Name
    year: Year  # where a campaign starts
    months: Rows[Month]
    era: Name | None = None
    year_zero: bool = True  # if not, the year before 1 is -1
    weekdays: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    week: Annotated[int, Meta(ge=1, le=100)] = 7  # its length, if days have no names
    first_weekday: Annotated[int, Meta(ge=1, le=100)] = 1  # of `year`
    week_restarts: bool = False  # with each month
    seasons: Few[SeasonStart] = ()
    midwinter: Anniversary | None = None
    shortest_day: Anniversary | None = None
    moons: Few[Moon] = ()
    festivals: Annotated[tuple[Festival, ...], Meta(max_length=MOST_FESTIVALS)] = ()

    def __post_init__(self) -> None:
        by_name("months", self.months)
        self._check_lengths()
        if self.year == 0 and not self.year_zero:
            raise ValueError("A calendar with year_zero = false cannot start in year 0")
        for moon in self.moons:
            self._month_named(moon.month, f"moons, row {moon.name}")
        for start in self.seasons:
            self._check_anniversary("seasons", start)
        for festival in self.festivals:
            self.check_festival(festival)
        self._check_anniversary("midwinter", self.midwinter)
        self._check_anniversary("shortest_day", self.shortest_day)

    def _check_lengths(self) -> None:
        holidays = [holiday for month in self.months for holiday in month.holidays]
        if len(holidays) > _MOST_HOLIDAYS:
            raise ValueError(f"A year can have at most {_MOST_HOLIDAYS} holidays")
        fewest = [*map(_fewest_days, self.months), *map(_fewest_days, holidays)]
        if sum(fewest) < 1 or min(fewest) < 0:
            raise ValueError(
                "A year needs at least one day, and no month can have fewer than none"
            )
        if sum(month.most_days for month in self.months) > limits.YEAR_DAYS:
            raise ValueError(f"A year can have at most {limits.YEAR_DAYS:,} days")
        if len(self._leaps) > MOST_LEAPS or self.cycle > LONGEST_CYCLE:
            raise ValueError(TOO_MANY_LEAPS)

    def _check_anniversary(self, title: str, when: Anniversary | None) -> None:
        if when and when.day > self._month_named(when.month, title).most_days:
            raise ValueError(f"In {title}: {when.month} has no day {when.day}")

    def check_festival(self, festival: Festival) -> None:
        """Raise a `ValueError` if a festival could never come, or never end."""
        title = f"festivals, row {festival.name}"
        month = self._month_named(festival.month, title)
        if festival.day:
            self._check_anniversary(title, Anniversary(festival.month, festival.day))
        if festival.days > sum(each.fewest_days for each in self.months):
            raise ValueError(f"In {title}: a festival cannot last longer than a year")
        if not festival.weekday:
            return
        if not self.weekdays or month.outside_week:
            raise ValueError(f"In {title}: {month.name} has no named weekdays")
        if folded(festival.weekday) not in map(folded, self.weekdays):
            known(festival.weekday, positions(self.weekdays), title)
        if abs(festival.nth) > math.ceil(month.most_days / self.week_length):
            raise ValueError(
                f"In {title}: {month.name} never has {abs(festival.nth)} "
                f"of {festival.weekday}"
            )

    def _month_named(self, name: str, where: str) -> Month:
        if self.has_month(name):
            return self.months[self.position_of(name)]
        return known(name, by_name("months", self.months), where)

    def has_month(self, name: str) -> bool:
        return folded(name) in self._positions

    def position_of(self, name: str) -> int:
        """A month's position in the year, by its name in any letter case."""
        return self._positions[folded(name)]

    @cached_property
    def cycle(self) -> int:
        """The years after which the leap rules repeat."""
        return math.lcm(*(leap.cycle for leap in self._leaps))

    @cached_property
    def month_numbers(self) -> dict[str, int]:
        """Each month's position in the year, by its name."""
        return positions(month.name for month in self.months)

    @cached_property
    def yearly_months(self) -> list[int]:
        """The positions of the months that are not festivals, and come every year."""
        return [
            number
            for number, month in enumerate(self.months)
            if month.fewest_days and not month.festival
        ]

    @property
    def named_days(self) -> list[str]:
        """The names of its festivals on ordinary days, and of its holidays."""
        holidays = [each for month in self.months for each in month.holidays]
        return [each.name for each in self.festivals] + [each.name for each in holidays]

    @property
    def week_length(self) -> int:
        return len(self.weekdays) or self.week

    @property
    def mean_year(self) -> float:
        """The days in a year, on average."""
        return self._day_totals[-1] / self.cycle

    def counted(self, year: int) -> int:
        """A year's number in a count that has a year 0, which leap rules go by."""
        if year < 0 and not self.year_zero:
            return year + 1
        return year

    def years_after(self, year: int, years: int) -> int:
        """The year that comes so many after another, or before it if negative."""
        later = self.counted(year) + years
        if later <= 0 and not self.year_zero:
            return later - 1
        return later

    def lengths(self, year: int) -> tuple[int, ...]:
        """The days in each month of a year."""
        counted = self.counted(year)
        return tuple([month.days_in(counted) for month in self.months])

    def year_length(self, year: int) -> int:
        return sum(self.lengths(year))

    def new_year(self, year: int) -> int:
        """The day number of a year's first day."""
        return _total_before(self.counted(year), self._day_totals)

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
            year=self.years_after(0, cycles * self.cycle + year_of_cycle),
            day=day_of_cycle - totals[year_of_cycle],
        )

    def date(self, number: int) -> Date:
        """A day number's date."""
        year, day = self.day_of_year(number)
        month_starts = [0, *accumulate(self.lengths(year))]
        month = bisect(month_starts, day) - 1
        return Date(year, month, day - month_starts[month] + 1)

    def anniversary(self, number: int) -> Anniversary:
        """A day number's month and day."""
        date = self.date(number)
        return Anniversary(self.months[date.month].name, date.day)

    def weekdays_before(self, date: Date) -> int:
        """How many days have had a weekday, from day number 0 up to a date."""
        year = self.counted(date.year)
        passed = _total_before(year, self._weekday_totals)
        for month in self.months[: date.month]:
            passed += month.weekdays_before(year, month.days_in(year) + 1)
        return passed + self.months[date.month].weekdays_before(year, date.day)

    def weekday(self, date: Date) -> str | None:
        """A date's day of the week, if it has a named one."""
        month = self.months[date.month]
        if not self.weekdays or month.outside_week or self.holiday(date):
            return None
        return self.weekdays[self.place_in_week(date)]

    def place_in_week(self, date: Date) -> int:
        """A date's weekday, from 0. Weeks with no names start with each month."""
        month = self.months[date.month]
        if self.week_restarts or not self.weekdays:
            passed = month.weekdays_before(self.counted(date.year), date.day)
        else:
            first_day = Date(self.year, month=0, day=1)
            passed = self.weekdays_before(date) - self.weekdays_before(first_day)
            passed += self.first_weekday - 1
        return passed % self.week_length

    def holiday(self, date: Date) -> str | None:
        """A date's own name, if it is one of its month's holidays."""
        holidays = self.months[date.month].holidays_in(self.counted(date.year))
        return holidays.get(date.day)

    def festivals_on(self, date: Date) -> list[str]:
        """The names of the festivals that fall on a date."""
        if not self.festivals:
            return []
        number = self.number(date)
        names = [name for name, days in self._celebrations(date.year) if number in days]
        return list(dict.fromkeys(names))

    def festival_days(self, festival: Festival, year: int) -> range:
        """The day numbers of a festival that begins in a year, if it comes in that."""
        position = self.position_of(festival.month)
        month = self.months[position]
        days: Sequence[int] = range(1, month.days_in(self.counted(year)) + 1)
        if festival.weekday and days:
            holidays = month.holidays_in(self.counted(year))
            wanted = [*map(folded, self.weekdays)].index(folded(festival.weekday))
            wait = wanted - self.place_in_week(Date(year, position, day=1))
            days = [day for day in days if day not in holidays]
            days = days[wait % self.week_length :: self.week_length]
        day = festival.pick(days)
        if day is None:
            return range(0)
        first = self.number(Date(year, position, day))
        return range(first, first + festival.days)

    def _celebrations(self, year: int) -> list[Celebration]:
        """A year's festivals, after the last year's, which may run on into it."""
        remembered = self._celebrations_by_year
        found = remembered.get(year)
        if found is None:
            found = [
                Celebration(festival.name, days)
                for its_year in (self.years_after(year, -1), year)
                for festival in self.festivals
                if (days := self.festival_days(festival, its_year))
                and days.stop > self.new_year(year)
            ]
            if len(remembered) >= _YEARS_REMEMBERED:
                remembered.clear()
            remembered[year] = found
        return found

    def written(self, date: Date, *, year: bool = True) -> str:
        """A date in words, such as `3 Mirtul 1492 DR`."""
        month = self.months[date.month]
        day = month.name if month.is_a_lone_day else f"{date.day} {month.name}"
        if not year:
            return day
        return join_present(" ", day, str(date.year), self.era)

    @cached_property
    def _positions(self) -> dict[str, int]:
        return positions(folded(month.name) for month in self.months)

    @cached_property
    def _celebrations_by_year(self) -> dict[int, list[Celebration]]:
        return {}

    @cached_property
    def _leaps(self) -> list[Leap]:
        return [leap for month in self.months for leap in month.all_leaps]

    @cached_property
    def _day_totals(self) -> list[int]:
        usual_year = sum(month.usual_days for month in self.months)
        return self._running_totals(usual_year, self._leaps)

    @cached_property
    def _weekday_totals(self) -> list[int]:
        in_the_week = [month for month in self.months if not month.outside_week]
        usual_year = sum(month.days for month in in_the_week)
        return self._running_totals(usual_year, leaps_of(in_the_week))

    def _running_totals(self, usual_year: int, leaps: list[Leap]) -> list[int]:
        """The days before each year of a cycle, and after its last."""
        years = (
            usual_year + sum(leap.days_in(year) for leap in leaps)
            for year in range(self.cycle)
        )
        return [0, *accumulate(years)]


def _total_before(year: int, running_totals: list[int]) -> int:
    """Running totals for one cycle, carried on to any year before or after it."""
    cycles, year_of_cycle = divmod(year, len(running_totals) - 1)
    return cycles * running_totals[-1] + running_totals[year_of_cycle]


def _fewest_days(part: Month | Holiday) -> int:
    """The fewest days of its own that a month or a holiday can have."""
    return part.days + sum(min(leap.days, 0) for leap in part.leaps)
