"""Exports and presets from Simple Calendar, the Foundry module.

The classes follow its JSON, in which months and days count from 0.
"""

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
from engine.common.errors import Refusal


class Month(Struct, rename="camel"):
    """A month, or a festival if it is intercalary."""

    number_of_days: Whole
    name: str | None = None
    number_of_leap_year_days: Whole | None = None
    intercalary: bool = False
    intercalary_include: bool = False  # whether a festival's days have weekdays
    starting_weekday: Whole | None = None


class When(Struct, rename="camel"):
    """A date. That of a new moon may start afresh every so many years."""

    year: Whole = 0
    month: Whole = 0
    day: Whole = 0
    year_reset: str = "none"
    year_x: Whole = 0


class Moon(Struct, rename="camel"):
    cycle_length: Real
    name: str | None = None
    first_new_moon: When = field(default_factory=When)
    cycle_day_adjust: Real = 0


class Season(Struct, rename="camel"):
    name: str = ""
    icon: str = ""
    starting_month: Whole = 0
    starting_day: Whole = 0


class LeapYear(Struct, rename="camel"):
    """The one leap rule that all months share."""

    rule: str = "none"
    custom_mod: Whole = 0
    starting_year: Whole | None = None


class Year(Struct, rename="camel"):
    """How years are numbered, and where the weeks start."""

    numeric_representation: Whole = 1
    postfix: str = ""
    first_weekday: Whole = 0
    year_zero: Whole = 0
    show_weekday_headings: bool = True
    year_names: list[Any] = field(default_factory=list)


class Time(Struct, rename="camel"):
    hours_in_day: Whole = 24


class Weekday(Struct):
    name: str = ""


class Source(Struct, rename="camel"):
    """One calendar."""

    months: list[Month]
    name: str | None = None
    current_date: When | None = None
    leap_year: LeapYear = field(default_factory=LeapYear)
    year: Year = field(default_factory=Year)
    weekdays: list[Weekday] = field(default_factory=list)
    moons: list[Moon] = field(default_factory=list)
    seasons: list[Season] = field(default_factory=list)
    time: Time = field(default_factory=Time)


class Export(Struct):
    """The whole file: a preset has `calendar`, and an export has `calendars`."""

    calendar: Source | None = None
    calendars: list[Source] = field(default_factory=list)
    notes: list[Any] | dict[str, Any] = field(default_factory=list)


def read(document: Document) -> Draft:
    """A Simple Calendar file's first calendar, as a draft of our own."""
    export = convert(document, Export)
    source = export.calendar or next(iter(export.calendars), None)
    if not source:
        raise Refusal(
            "That Simple Calendar export has no calendar in it. "
            "Tick one when you export."
        )
    now = source.current_date
    year = now.year if now else source.year.numeric_representation
    draft = Draft(
        {
            "name": tidy(source.name, "Imported"),
            "year": year,
            "era": tidy(source.year.postfix, "") or None,
        }
    )

    for month in source.months:
        draft.add_month(
            month.name,
            month.number_of_days,
            festival=month.intercalary,
            outside_week=month.intercalary and not month.intercalary_include,
            leaps=_leap_rules(month, source.leap_year),
        )
    _add_week(draft, source)

    calendar = draft.so_far()
    if now:
        draft.today = _date(calendar, now.year, now.month, now.day)
    for moon in source.moons:
        _add_moon(draft, calendar, moon, source.leap_year)
    for season in source.seasons[:MOST_SEASONS]:
        start = _date(calendar, year, season.starting_month, season.starting_day)
        draft.add_season(
            calendar, season.name, starts_on=calendar.number(start), hint=season.icon
        )
    draft.left_out += _unsupported(export, source)
    return draft


def _date(calendar: Calendar, year: int, month: int, day: int) -> Date:
    """One of its dates as ours. It writes a month of −1 where none was chosen."""
    month = min(max(month, 0), len(calendar.months) - 1)
    return Date(year, month, day + 1)


def _leap_rules(month: Month, leap_year: LeapYear) -> list[Document]:
    if month.number_of_leap_year_days is None:
        return []
    extra_days = month.number_of_leap_year_days - month.number_of_days
    if not extra_days:
        return []
    if leap_year.rule == "gregorian":
        return [{"every": "400,!100,4", "days": extra_days}]
    if leap_year.rule == "custom" and leap_year.custom_mod > 0:
        every = str(leap_year.custom_mod)
        offset = leap_year.starting_year or 0
        return [{"every": every, "days": extra_days, "offset": offset}]
    return []


def _add_week(draft: Draft, source: Source) -> None:
    if source.year.show_weekday_headings:
        draft.set_weekdays([weekday.name for weekday in source.weekdays])
        draft.set_first_weekday(
            year=source.year.year_zero, weekday=source.year.first_weekday
        )
    elif source.weekdays:
        draft.fields["week"] = len(source.weekdays)


def _add_moon(
    draft: Draft, calendar: Calendar, moon: Moon, leap_year: LeapYear
) -> None:
    """Add a moon. One that is reset every few years runs on from its latest reset."""
    new = moon.first_new_moon
    reset_years = 0
    if new.year_reset == "leap-year":
        reset_years = leap_year.custom_mod or 4
    elif new.year_reset == "x-years":
        reset_years = new.year_x

    year = new.year
    if reset_years > 0:
        year = calendar.year - calendar.year % reset_years
        draft.left_out.append(f"the periodic reset of {tidy(moon.name, 'the moon')}")
    day = calendar.number(_date(calendar, year, new.month, new.day))
    new_on = day + 0.5 - moon.cycle_day_adjust
    draft.add_moon(calendar, moon.name, cycle=moon.cycle_length, new_on=new_on)


def _unsupported(export: Export, source: Source) -> list[str]:
    """What the file has that our calendars do not."""
    found = []
    notes = export.notes.values() if isinstance(export.notes, dict) else export.notes
    if any(notes):
        found.append("notes")
    if len(export.calendars) > 1:
        found.append("every calendar but the first")
    if source.year.year_names:
        found.append("the names of the years")
    if any(month.starting_weekday is not None for month in source.months):
        found.append("months that start on a set weekday")
    if source.time.hours_in_day != 24:
        found.append(ODD_DAY_LENGTH)
    return found
