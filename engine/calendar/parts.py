"""The rows of a calendar's file: its months, holidays, seasons and moons."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from engine.calendar.leaps import (
    Leap,
    YearRule,
)
from engine.common import limits
from engine.common.files.file_schema import (
    Few,
    Name,
    Row,
)
from engine.weather.season import SeasonName

LAST_YEAR = 999_999
LONGEST_RESET = 1_000  # years

Year = Annotated[int, Meta(ge=-LAST_YEAR, le=LAST_YEAR)]
Days = Annotated[int, Meta(ge=0, le=limits.YEAR_DAYS)]


class Holiday(Row):
    """Days inside a month that take a number there, and have a name for a weekday."""

    name: Name
    after: Days  # so many of the month's own days
    days: Days = 1
    leaps: Few[Leap] = ()

    def days_in(self, year: int) -> int:
        return self.days + sum(leap.days_in(year) for leap in self.leaps)


class Month(Row, dict=True):
    """A month, or a festival that stands between months.

    Its methods take a year from a count that has a year 0: see `Calendar.counted`.
    """

    name: Name
    days: Days  # without its holidays
    festival: bool = False
    outside_week: bool = False
    leaps: Few[Leap] = ()
    holidays: Few[Holiday] = ()

    def __post_init__(self) -> None:
        own_days = self.days + sum(max(leap.days, 0) for leap in self.leaps)
        for holiday in self.holidays:
            if holiday.after > own_days:
                raise ValueError(
                    f"{holiday.name} cannot be after day {holiday.after}, "
                    f"as the month has {own_days}"
                )

    @cached_property
    def usual_days(self) -> int:
        """Its length, holidays and all, in a year to which no leap rule applies."""
        return self.days + sum(holiday.days for holiday in self.holidays)

    @cached_property
    def all_leaps(self) -> list[Leap]:
        """Its own leap rules, and its holidays'."""
        return leaps_of([self, *self.holidays])

    @property
    def fewest_days(self) -> int:
        return self.usual_days + sum(min(leap.days, 0) for leap in self.all_leaps)

    @property
    def most_days(self) -> int:
        return self.usual_days + sum(max(leap.days, 0) for leap in self.all_leaps)

    @property
    def is_a_lone_day(self) -> bool:
        """Whether it is a festival of one day, which has a name and no number."""
        return self.festival and self.most_days == 1

    def days_in(self, year: int) -> int:
        if not self.all_leaps:
            return self.usual_days
        return self.usual_days + sum(leap.days_in(year) for leap in self.all_leaps)

    def holidays_in(self, year: int) -> dict[int, str]:
        """The name of each day that is a holiday in a year, by its number."""
        names: dict[int, str] = {}
        own_days = self.days + sum(leap.days_in(year) for leap in self.leaps)
        for holiday in sorted(self.holidays, key=lambda holiday: holiday.after):
            first = min(holiday.after, own_days) + len(names) + 1
            for day in range(first, first + holiday.days_in(year)):
                names[day] = holiday.name
        return names

    def weekdays_before(self, year: int, day: int) -> int:
        """How many of its days before this one have a weekday."""
        if self.outside_week:
            return 0
        earlier_holidays = [each for each in self.holidays_in(year) if each < day]
        return day - 1 - len(earlier_holidays)


class Anniversary(Row):
    """A day that comes round every year."""

    month: Name
    day: Annotated[int, Meta(ge=1, le=limits.YEAR_DAYS)] = 1


class SeasonStart(Anniversary, kw_only=True):
    """The day on which a season begins."""

    season: SeasonName


class MoonReset(YearRule):
    """The years from which a moon starts afresh, as Simple Calendar's can."""

    late: bool = False  # if so, such a year itself still counts from the moon's own

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.cycle > LONGEST_RESET or not any(map(self.includes, range(self.cycle))):
            raise ValueError(f"A reset must come round within {LONGEST_RESET:,} years")


class Moon(Row):
    """A moon, and one moment at which it is new or full."""

    name: Name
    cycle: Annotated[float, Meta(ge=1, le=1e6)]  # days
    phase: Literal["new", "full"]
    year: Year
    month: Name
    day: Annotated[float, Meta(ge=-1e7, le=1e7)]  # 4.5 is noon on the 4th
    reset: MoonReset | None = None
    weekdays_only: bool = False  # a month's end takes back its days with no weekday


def leaps_of(parts: Sequence[Month | Holiday]) -> list[Leap]:
    return [leap for part in parts for leap in part.leaps]
