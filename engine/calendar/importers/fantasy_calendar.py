"""Exports from Fantasy-Calendar. The classes follow its JSON, under its own names."""

from itertools import accumulate
from typing import Any

from msgspec import Struct, field

from engine.calendar.importers.draft import (
    MOST_SEASONS,
    ODD_DAY_LENGTH,
    Draft,
    Real,
    Whole,
    tidy,
)
from engine.calendar.model import Calendar, Date
from engine.common.data_files import Document, convert


class Timespan(Struct):
    """A month, or a festival if its type is `intercalary`."""

    length: Whole
    name: str | None = None
    type: str = "month"
    interval: Whole = 1  # it comes every so many years
    offset: Whole = 0
    week: list[str] | None = None


class LeapDay(Struct):
    """A day that is added to a timespan in some years, or in all."""

    timespan: Whole
    interval: str | Whole
    name: str | None = None
    offset: Whole = 0
    intercalary: bool = False
    day: Whole = 0  # an intercalary day follows this one
    adds_week_day: bool = False


class YearData(Struct):
    """The months and the week."""

    timespans: list[Timespan]
    global_week: list[str] = field(default_factory=list)
    leap_days: list[LeapDay] = field(default_factory=list)
    first_day: Whole = 1
    overflow: bool = True  # whether weeks run on from month to month


class Moon(Struct):
    """A moon, which is new `shift` days after the first year begins."""

    name: str | None = None
    cycle: Real | None = None
    shift: Real | None = None
    custom_phase: bool = False
    hidden: bool = False


class Season(Struct):
    """A season, given either by its length or by its date."""

    name: str = ""
    transition_length: Real = 0
    duration: Real = 0
    timespan: Whole = 0
    day: Whole = 1


class SeasonSettings(Struct):
    season_offset: Real = 0
    periodic_seasons: bool = True  # by length, rather than by date


class Seasons(Struct):
    data: list[Season] = field(default_factory=list)
    global_settings: SeasonSettings = field(default_factory=SeasonSettings)


class Clock(Struct):
    enabled: bool = False
    hours: Whole | None = 24


class Settings(Struct):
    year_zero_exists: bool = False


class Static(Struct):
    """The calendar itself."""

    year_data: YearData
    moons: list[Moon] = field(default_factory=list)
    seasons: Seasons = field(default_factory=Seasons)
    eras: list[Any] = field(default_factory=list)
    clock: Clock = field(default_factory=Clock)
    settings: Settings = field(default_factory=Settings)


class Now(Struct):
    """The date that the calendar was left on."""

    year: Whole = 1
    timespan: Whole = 0
    day: Whole = 1


class Export(Struct):
    """The whole file."""

    static_data: Static
    name: str | None = None
    dynamic_data: Now = field(default_factory=Now)
    events: list[Any] = field(default_factory=list)


def read(document: Document) -> Draft:
    """A Fantasy-Calendar export as a draft of our own."""
    export = convert(document, Export)
    static = export.static_data
    now = export.dynamic_data
    year = static.year_data
    draft = Draft(
        {
            "name": tidy(export.name, "Imported"),
            "year": now.year,
            "week_restarts": not year.overflow,
        }
    )

    # A timespan can become several of our months, so note where each one starts.
    first_months = []
    for number, timespan in enumerate(year.timespans):
        first_months.append(len(draft.months))
        leap_days = [leap for leap in year.leap_days if leap.timespan == number]
        _add_timespan(draft, timespan, leap_days)

    def date_of(timespan: int, day: int) -> Date:
        timespan = min(max(timespan, 0), len(first_months) - 1)
        return Date(now.year, first_months[timespan], day)

    first_year = 0 if static.settings.year_zero_exists else 1
    draft.set_weekdays(year.global_week)
    draft.set_first_weekday(year=first_year, weekday=year.first_day - 1)
    draft.today = date_of(now.timespan, now.day)

    calendar = draft.so_far()
    epoch = calendar.new_year(first_year)
    for moon in static.moons:
        _add_moon(draft, calendar, moon, epoch)
    if static.seasons.global_settings.periodic_seasons:
        _add_periodic_seasons(draft, calendar, static.seasons, epoch)
    else:
        for season in static.seasons.data[:MOST_SEASONS]:
            start = date_of(season.timespan, season.day)
            draft.add_season(calendar, season.name, starts_on=calendar.number(start))

    if export.events:
        draft.left_out.append("events")
    if static.eras:
        draft.left_out.append("eras")
    if static.clock.enabled and static.clock.hours != 24:
        draft.left_out.append(ODD_DAY_LENGTH)
    return draft


def _add_timespan(draft: Draft, timespan: Timespan, leap_days: list[LeapDay]) -> None:
    """Add a month, with its intercalary days as festivals before and after it."""
    festivals = [leap for leap in leap_days if leap.intercalary]
    for leap in festivals:
        if leap.day <= 0:
            _add_festival(draft, leap)

    days = timespan.length
    leaps = [_leap_rule(leap) for leap in leap_days if not leap.intercalary]
    if timespan.interval > 1:  # a leap month, all of whose days are leap days
        leaps.append(_leap_rule(timespan) | {"days": days})
        days = 0
    is_festival = timespan.type == "intercalary"
    name = draft.add_month(
        timespan.name,
        days,
        festival=is_festival,
        outside_week=is_festival,
        leaps=leaps,
    )
    if timespan.week or any(leap.adds_week_day for leap in leap_days):
        draft.left_out.append(f"the special week of {name}")

    for leap in festivals:
        if leap.day > 0:
            name = _add_festival(draft, leap)
            if leap.day < timespan.length:
                draft.left_out.append(
                    f"the mid-month place of {name}, which now follows its month"
                )


def _add_festival(draft: Draft, leap: LeapDay) -> str:
    """Add an intercalary day, and return its name."""
    if str(leap.interval).strip() == "1":  # it comes every year
        return draft.add_month(leap.name, 1, festival=True, outside_week=True)
    return draft.add_month(
        leap.name, 0, festival=True, outside_week=True, leaps=[_leap_rule(leap)]
    )


def _leap_rule(leap: LeapDay | Timespan) -> Document:
    return {"every": str(leap.interval), "offset": leap.offset}


def _add_moon(draft: Draft, calendar: Calendar, moon: Moon, epoch: int) -> None:
    if moon.hidden:
        draft.left_out.append(f"the hidden moon {tidy(moon.name, '')}")
    elif moon.custom_phase:
        draft.left_out.append(f"the custom-phase moon {tidy(moon.name, '')}")
    else:
        new_on = epoch + (moon.shift or 0) + 0.5
        draft.add_moon(calendar, moon.name, cycle=moon.cycle or 0, new_on=new_on)


def _add_periodic_seasons(
    draft: Draft, calendar: Calendar, seasons: Seasons, epoch: int
) -> None:
    """Add seasons that have lengths and no dates, as they fall in the present year."""
    lengths = [
        season.transition_length + season.duration
        for season in seasons.data[:MOST_SEASONS]
    ]
    if not lengths:
        return
    *starts, total = [0, *accumulate(lengths)]
    if total <= 0 or abs(total - calendar.year_length(calendar.year)) > 2:
        draft.left_out.append("the seasons, which do not repeat once a year")
        return

    first_start = epoch + seasons.global_settings.season_offset
    new_year = calendar.new_year(calendar.year)
    for season, start in zip(seasons.data, starts, strict=False):
        day_of_year = int((first_start + start - new_year) % total)
        draft.add_season(calendar, season.name, starts_on=new_year + day_of_year)
