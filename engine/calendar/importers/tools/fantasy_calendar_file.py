"""The shape of Fantasy-Calendar's JSON, under its own names."""

from typing import Any

from msgspec import Struct, field

from engine.calendar.importers.draft import Real, Several, Whole
from engine.calendar.importers.timespans import Timespan


# What the numbers in `preset_order` stand for, by how many seasons there are.
class LeapDay(Struct):
    """A day that is added to a timespan in some years, or in all."""

    timespan: Whole
    interval: str | Whole
    name: str = ""
    offset: Whole = 0
    cyclic_interval: bool = False  # if so, `interval` is positions in `offset` years
    intercalary: bool = False
    day: Whole = 0  # an intercalary day follows this one
    not_numbered: bool = False
    adds_week_day: bool = False


class YearData(Struct):
    """The months and the week."""

    timespans: Several[Timespan]
    global_week: Several[str] = ()
    leap_days: Several[LeapDay] = ()
    first_day: Whole = 1
    overflow: bool = True  # whether weeks run on from month to month


class Moon(Struct):
    """A moon, which is new `shift` days after the first year begins."""

    name: str = ""
    cycle: Real = 0
    shift: Real = 0
    custom_phase: bool = False
    hidden: bool = False


class Time(Struct):
    hour: Whole = 0
    minute: Whole = 0


class Sun(Struct):
    sunrise: Time = field(default_factory=Time)
    sunset: Time = field(default_factory=Time)


class Season(Struct):
    """A season, given either by its length or by its date."""

    name: str = ""
    duration: Real = 0  # at its height
    transition_length: Real = 0  # turning into the next
    timespan: Whole = 0
    day: Whole = 1
    time: Sun = field(default_factory=Sun)


class SeasonSettings(Struct):
    season_offset: Real = 0
    weather_offset: Real = 0  # behind the sun
    periodic_seasons: bool = True  # by length, rather than by date
    preset_order: Several[Whole | None] = ()


class Seasons(Struct):
    data: Several[Season] = ()
    global_settings: SeasonSettings = field(default_factory=SeasonSettings)


class When(Struct):
    """A date. Its `day` counts every day of the timespan, numbered or not."""

    year: Whole = 1
    timespan: Whole = 0
    day: Whole = 1
    hour: Whole = 0
    minute: Whole = 0


class EraSettings(Struct):
    starting_era: bool = False
    ends_year: bool = False  # on its date


class Era(Struct):
    date: When = field(default_factory=When)
    settings: EraSettings = field(default_factory=EraSettings)


class Clock(Struct):
    enabled: bool = False
    hours: Whole = 24
    minutes: Whole = 60


class Cycles(Struct):
    data: tuple[Any, ...] = ()


class Settings(Struct):
    year_zero_exists: bool = False
    hide_events: bool = False  # from viewers


class Static(Struct):
    """The calendar itself."""

    year_data: YearData
    moons: Several[Moon] = ()
    seasons: Seasons = field(default_factory=Seasons)
    eras: Several[Era] = ()
    cycles: Cycles = field(default_factory=Cycles)
    clock: Clock = field(default_factory=Clock)
    settings: Settings = field(default_factory=Settings)


class Export(Struct):
    """The whole file."""

    static_data: Static
    name: str = ""
    dynamic_data: When = field(default_factory=When)
    events: tuple[Any, ...] = ()
    categories: Any = ()
