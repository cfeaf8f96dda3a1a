"""Calendars from Seasons & Stars, the Foundry module.

The classes follow its JSON, in which months and days count from 1.
"""

from typing import Any

from msgspec import Struct, field

from engine.calendar.importers import leap_rules
from engine.calendar.importers.draft import DatedSeason, Draft, Real, Several, Whole
from engine.calendar.importers.events import add_events
from engine.calendar.importers.names import tidy
from engine.calendar.importers.phases import Phase, days_to_new_moon
from engine.calendar.importers.tools.seasons_and_stars_events import Event, EventJudge
from engine.calendar.leaps import Leap
from engine.common.errors import Refusal
from engine.common.files.data_files import Document, convert
from engine.common.text import folded


class Translation(Struct):
    label: str = ""


class Year(Struct, rename="camel"):
    epoch: Whole = 0  # the year that opens on `start_day`
    start_day: Whole = 0
    current_year: Whole = 1
    prefix: str = ""
    suffix: str = ""


class LeapYear(Struct, rename="camel"):
    """The one leap rule. What a file does not give is as in the Gregorian calendar."""

    rule: str = "gregorian"
    interval: Whole = 0
    offset: Whole = 0
    month: str = "February"
    extra_days: Whole = 1


class Month(Struct):
    days: Whole
    name: str = ""

    def is_named(self, name: str) -> bool:
        return bool(name) and folded(tidy(name)) == folded(tidy(self.name))


class Intercalary(Struct, rename="camel"):
    """A festival, which stands before or after the month of some name."""

    name: str = ""
    before: str = ""
    after: str = ""
    days: Whole = 1
    leap_year_only: bool = False
    counts_for_weekdays: bool = True


class Weekday(Struct):
    name: str = ""


class When(Struct):
    year: Whole = 0
    month: Whole = 1
    day: Whole = 1


class Moon(Struct, rename="camel"):
    name: str = ""
    cycle_length: Real = 0
    first_new_moon: When = field(default_factory=When)
    phases: Several[Phase] = ()


class Season(Struct, rename="camel"):
    name: str = ""
    icon: str = ""
    start_month: Whole = 1
    start_day: Whole = 1


class Time(Struct, rename="camel"):
    hours_in_day: Whole = 24
    minutes_in_hour: Whole = 60


class Source(Struct, rename="camel"):
    """The whole file."""

    months: Several[Month]
    translations: dict[str, Translation] = field(default_factory=dict)
    year: Year = field(default_factory=Year)
    leap_year: LeapYear = field(default_factory=LeapYear)
    weekdays: Several[Weekday] = ()
    intercalary: Several[Intercalary] = ()
    moons: Several[Moon] = ()
    seasons: Several[Season] = ()
    time: Time = field(default_factory=Time)
    events: tuple[Any, ...] = ()
    variants: Any = None


def read(document: Document) -> Draft:
    """A Seasons & Stars calendar as a draft of our own."""
    if "baseCalendar" in document:
        raise Refusal(
            "That Seasons & Stars file only has variants of another calendar. "
            "Upload that calendar's own file."
        )
    source = convert(document, Source)
    year = source.year
    draft = Draft(
        {
            "name": tidy(_label(source.translations), "Imported"),
            "year": year.current_year,
            "era": tidy(year.suffix) or tidy(year.prefix) or None,
        }
    )
    _add_months(draft, source)
    draft.set_weekdays([weekday.name for weekday in source.weekdays])
    draft.set_first_weekday(year=year.epoch, weekday=year.start_day)
    draft.set_clock(source.time.hours_in_day, source.time.minutes_in_hour)

    calendar = draft.so_far()
    for moon in source.moons:
        first = moon.first_new_moon
        phases_begin = calendar.number(
            draft.date(first.year, first.month - 1, first.day)
        )
        new_on = phases_begin + days_to_new_moon(moon.phases, moon.cycle_length)
        draft.add_moon(calendar, moon.name, cycle=moon.cycle_length, new_on=new_on)
    seasons = []
    for season in source.seasons:
        start = draft.date(calendar.year, season.start_month - 1, season.start_day)
        seasons.append(DatedSeason(season.name, season.icon, calendar.number(start)))
    draft.add_seasons(calendar, seasons)

    add_events(draft, source.events, Event, EventJudge(draft, calendar))
    if source.variants:
        draft.left_out.append("variants")
    return draft


def _label(translations: dict[str, Translation]) -> str:
    """The calendar's name in English, or else in its first language."""
    if "en" in translations:
        return translations["en"].label
    return next(iter(translations.values()), Translation()).label


def _leap_years(leap_year: LeapYear) -> Leap:
    if leap_year.rule == "gregorian":
        return leap_rules.every(leap_rules.GREGORIAN)
    if leap_year.rule == "custom" and leap_year.interval > 0:
        return leap_rules.every(leap_year.interval, leap_year.offset)
    return leap_rules.NEVER


def _add_months(draft: Draft, source: Source) -> None:
    leap_years = _leap_years(source.leap_year)
    for month in source.months:
        for festival in source.intercalary:
            if month.is_named(festival.before):
                _add_festival(draft, festival, leap_years)

        leaps = []
        if month.is_named(source.leap_year.month):
            # A month that loses days keeps at least one.
            extra_days = max(source.leap_year.extra_days, 1 - month.days)
            leaps.append(leap_rules.adding(extra_days, leap_years))
        draft.add_month(month.name, month.days, leaps=leaps)

        for festival in source.intercalary:
            if month.is_named(festival.after):
                _add_festival(draft, festival, leap_years)

    for festival in source.intercalary:
        neighbour = festival.before or festival.after
        if not any(month.is_named(neighbour) for month in source.months):
            name = tidy(festival.name, "a festival")
            draft.left_out.append(f"{name}, which is next to none of the months")


def _add_festival(draft: Draft, festival: Intercalary, leap_years: Leap) -> None:
    years = leap_years if festival.leap_year_only else leap_rules.ALWAYS
    length = leap_rules.adding(festival.days or 1, years)
    outside_week = not festival.counts_for_weekdays
    draft.add_festival(festival.name, 0, [length], outside_week=outside_week)
