"""The shape of Calendaria's JSON, in which months and days count from 0."""

from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, field

from engine.calendar.importers.draft import (
    Draft,
    Real,
    Whole,
)
from engine.calendar.importers.tools.calendaria_festivals import (
    Festival,
)
from engine.calendar.model import Date

T = TypeVar("T")
# Rows are keyed by an id, in their order. Older files have a plain list.
Keyed = (
    Annotated[dict[str, T], Meta(max_length=400)]
    | Annotated[tuple[T, ...], Meta(max_length=400)]
)


class Month(Struct, rename="camel"):
    """A month, or a festival if its type is `intercalary`."""

    days: Whole
    name: str = ""
    ordinal: Whole | None = None  # its number, from 1
    leap_days: Whole | None = None  # its length in a leap year
    type: str = "month"
    starting_weekday: Whole | None = None
    weekdays: Any = None  # if it has its own

    @property
    def is_festival(self) -> bool:
        return self.type == "intercalary"


class Months(Struct):
    values: Keyed[Month] = ()


class Weekday(Struct):
    name: str = ""


class Days(Struct, rename="camel"):
    """The week and the clock."""

    values: Keyed[Weekday] = ()
    days_per_year: Whole = 365  # which counts only if there are no months
    hours_per_day: Whole = 24
    minutes_per_hour: Whole = 60


class SimpleLeapYear(Struct, rename="camel"):
    leap_interval: Whole = 0
    leap_start: Whole = 0


class Years(Struct, rename="camel"):
    year_zero: Whole = 0  # the year that opens on `first_weekday`
    first_weekday: Whole = 0
    leap_year: SimpleLeapYear = field(default_factory=SimpleLeapYear)
    names: Any = None


class LeapYearConfig(Struct):
    """A leap rule, which takes the place of the simple one."""

    rule: str = "none"
    interval: Whole = 0
    start: Whole = 0
    pattern: Annotated[str, Meta(max_length=1000)] = ""


class When(Struct, rename="camel"):
    """A date. Older files have `day`, from 1, for `day_of_month`."""

    year: Whole = 0
    month: Whole = 0
    day_of_month: Whole | None = None
    day: Whole = 1
    hour: Whole = 0
    minute: Whole = 0

    def as_date(self, draft: Draft) -> Date:
        if self.day_of_month is None:
            return draft.date(self.year, self.month, self.day)
        return draft.date(self.year, self.month, self.day_of_month + 1)


class Season(Struct, rename="camel"):
    """A season, which starts on a day of a month or of the year, or has a length."""

    name: str = ""
    seasonal_type: str = ""
    month_start: Whole | None = None
    month_end: Whole | None = None
    day_start: Whole = 0
    duration: Whole | None = None


class Seasons(Struct):
    values: Keyed[Season] = ()
    type: str = "dated"
    offset: Whole = 0


class MoonPhase(Struct):
    """A phase, between two fractions of the cycle."""

    name: str = ""
    icon: str = ""
    start: Real = 0
    end: Real = 0


class ReferenceDate(When):
    """The date from which a moon is counted."""

    year: Whole = 1


class Moon(Struct, rename="camel"):
    """A moon, which enters one of its phases on its reference date."""

    name: str = ""
    cycle_length: Real = 0
    cycle_day_adjust: Real = 0
    reference_date: ReferenceDate = field(default_factory=ReferenceDate)
    reference_phase: Whole = 0
    phases: Keyed[MoonPhase] = ()
    phase_mode: str = "fixed"
    anchor_phases: Any = None
    hidden: bool = False


class Era(Struct, rename="camel"):
    abbreviation: str = ""
    start_year: Whole = 1


class Daylight(Struct, rename="camel"):
    enabled: bool = False
    winter_solstice: Whole | None = None  # a day of the year


class Source(Struct, rename="camel"):
    """One calendar."""

    days: Days
    name: str = ""
    years: Years = field(default_factory=Years)
    months: Months = field(default_factory=Months)
    leap_year_config: LeapYearConfig = field(default_factory=LeapYearConfig)
    festivals: Keyed[Festival] = ()
    seasons: Seasons = field(default_factory=Seasons)
    moons: Keyed[Moon] = ()
    eras: Keyed[Era] = ()
    daylight: Daylight = field(default_factory=Daylight)
    current_date: When | None = None
    cycles: Any = None
    notes: Any = None
