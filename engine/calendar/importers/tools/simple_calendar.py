"""Exports and presets from Simple Calendar, the Foundry module.

The classes follow its JSON, in which months and days count from 0.
"""

from typing import Any

from msgspec import Struct, field

from engine.calendar.importers import leap_rules
from engine.calendar.importers.draft import DatedSeason, Draft, Real, Several, Whole
from engine.calendar.importers.names import tidy
from engine.calendar.importers.phases import Phase, days_to_new_moon
from engine.calendar.leaps import Leap
from engine.calendar.model import Calendar
from engine.calendar.parts import LONGEST_RESET, MoonReset
from engine.common.errors import Refusal
from engine.common.files.data_files import Document, convert

# The parts that version 1 had under other names.
_VERSION_1_KEYS = {
    "monthSettings": "months",
    "weekdaySettings": "weekdays",
    "yearSettings": "year",
    "leapYearSettings": "leapYear",
    "moonSettings": "moons",
    "seasonSettings": "seasons",
    "timeSettings": "time",
}


class Month(Struct, rename="camel"):
    """A month, or a festival if it is intercalary."""

    number_of_days: Whole
    name: str = ""
    numeric_representation: Whole | None = None  # a festival's is negative
    numeric_representation_offset: Whole = 0  # added to the numbers of its days
    number_of_leap_year_days: Whole | None = None
    intercalary: bool = False
    intercalary_include: bool = False  # whether a festival's days have weekdays
    starting_weekday: Whole | None = None  # from 1

    @property
    def outside_week(self) -> bool:
        return self.intercalary and not self.intercalary_include

    @property
    def leap_days(self) -> int:
        """The days that it gains in a leap year."""
        if self.number_of_leap_year_days is None:
            return 0
        return self.number_of_leap_year_days - self.number_of_days


class When(Struct, rename="camel"):
    """A date. That of a new moon may start afresh every so many years."""

    year: Whole = 0
    month: Whole = 0
    day: Whole = 0
    seconds: Real = 0
    year_reset: str = "none"
    year_x: Whole = 0


class Moon(Struct, rename="camel"):
    cycle_length: Real = 0
    name: str = ""
    first_new_moon: When = field(default_factory=When)
    cycle_day_adjust: Real = 0
    phases: Several[Phase] = ()


class Season(Struct, rename="camel"):
    name: str = ""
    icon: str = ""
    starting_month: Whole = 0
    starting_day: Whole = 0
    sunrise_time: Real = 0  # seconds, on its first day
    sunset_time: Real = 0


class LeapYear(Struct, rename="camel"):
    """The one leap rule that all months share."""

    rule: str = "none"
    custom_mod: Whole = 0
    starting_year: Whole = 0


class Year(Struct, rename="camel"):
    """How years are numbered, and where the weeks start."""

    numeric_representation: Whole = 1
    prefix: str = ""
    postfix: str = ""
    first_weekday: Whole = 0
    year_zero: Whole = 0
    show_weekday_headings: bool = True
    year_names: tuple[Any, ...] = ()


class Time(Struct, rename="camel"):
    hours_in_day: Whole = 24
    minutes_in_hour: Whole = 60
    seconds_in_minute: Whole = 60


class Weekday(Struct):
    name: str = ""


class Source(Struct, rename="camel"):
    """One calendar."""

    months: Several[Month]
    name: str = ""
    current_date: When | None = None
    leap_year: LeapYear = field(default_factory=LeapYear)
    year: Year = field(default_factory=Year)
    weekdays: Several[Weekday] = ()
    moons: Several[Moon] = ()
    seasons: Several[Season] = ()
    time: Time = field(default_factory=Time)


class Export(Struct):
    """The whole file: a preset has `calendar`, and an export has `calendars`."""

    calendar: Source | None = None
    calendars: Several[Source] = ()
    notes: tuple[Any, ...] | dict[str, Any] = ()


def read(document: Document) -> Draft:
    """A Simple Calendar file's first calendar, as a draft of our own."""
    export = convert(document, Export)
    source = export.calendar or next(iter(export.calendars), None)
    if not source:
        raise Refusal(
            "That Simple Calendar export has no calendar in it. "
            "Tick one when you export."
        )
    draft = _draft_of(source)
    notes = export.notes.values() if isinstance(export.notes, dict) else export.notes
    if any(notes):
        draft.left_out.append("notes")
    if len(export.calendars) > 1:
        draft.left_out.append("every calendar but the first")
    return draft


def read_version_1(document: Document) -> Draft:
    """An export of version 1, in which days count from 1 and months go by number."""
    renamed = {_VERSION_1_KEYS.get(key, key): part for key, part in document.items()}
    source = convert(renamed, Source)
    positions = {
        month.numeric_representation: position
        for position, month in enumerate(source.months)
    }

    dates = [moon.first_new_moon for moon in source.moons]
    if source.current_date:
        dates.append(source.current_date)
    for date in dates:
        date.month = positions.get(date.month, date.month - 1)
        date.day -= 1
    for season in source.seasons:
        month = season.starting_month
        season.starting_month = positions.get(month, month - 1)
        season.starting_day -= 1

    draft = _draft_of(source)
    if document.get("notes"):
        draft.left_out.append("notes")
    return draft


def _draft_of(source: Source) -> Draft:
    now = source.current_date
    year = now.year if now else source.year.numeric_representation
    era = tidy(source.year.postfix) or tidy(source.year.prefix) or None
    draft = Draft({"name": tidy(source.name, "Imported"), "year": year, "era": era})

    leap_years = _leap_years(source.leap_year)
    for month in source.months:
        _add_month(draft, month, leap_years)
    _add_week(draft, source, leap_years)

    calendar = draft.so_far()
    minute = 0
    if now:
        draft.today = draft.date(now.year, now.month, now.day + 1)
        minute = int(now.seconds / max(source.time.seconds_in_minute, 1))
    draft.set_clock(source.time.hours_in_day, source.time.minutes_in_hour, now=minute)
    for moon in source.moons:
        _add_moon(draft, calendar, moon, leap_years)
    _add_seasons(draft, calendar, source.seasons)
    if source.year.year_names:
        draft.left_out.append("the names of the years")
    return draft


def _leap_years(leap_year: LeapYear) -> Leap:
    if leap_year.rule == "gregorian":
        return leap_rules.every(leap_rules.GREGORIAN, leap_year.starting_year)
    if leap_year.rule == "custom" and leap_year.custom_mod > 0:
        return leap_rules.every(leap_year.custom_mod, leap_year.starting_year)
    return leap_rules.NEVER


def _add_month(draft: Draft, month: Month, leap_years: Leap) -> None:
    name = draft.add_month(
        month.name,
        month.number_of_days,
        festival=month.intercalary,
        outside_week=month.outside_week,
        leaps=[leap_rules.adding(month.leap_days, leap_years)],
    )
    if month.numeric_representation_offset:
        first = month.numeric_representation_offset + 1
        draft.left_out.append(f"the numbering of {name} from {first}")


def _add_week(draft: Draft, source: Source, leap_years: Leap) -> None:
    if not source.year.show_weekday_headings:
        draft.fields["week"] = len(source.weekdays) or 7
        return
    in_the_week = [month for month in source.months if not month.outside_week]
    leap_days = sum(month.leap_days for month in in_the_week)
    miscounted = _extra_leap_years(source.year.year_zero, leap_years) * leap_days
    draft.set_weekdays([weekday.name for weekday in source.weekdays])
    draft.set_first_weekday(
        year=source.year.year_zero, weekday=source.year.first_weekday + miscounted
    )
    starts = [month.starting_weekday for month in in_the_week]
    draft.set_starting_weekdays([start - 1 if start else None for start in starts])


def _extra_leap_years(year_zero: int, leap_years: Leap) -> int:
    """How many more leap years the tool counts since its year zero than there were.

    It counts from the rule's starting year, and takes year 0 to be one in any case.
    """
    if leap_years is leap_rules.NEVER:
        return 0
    extra = 0
    if year_zero == 0:
        extra += 1
    if year_zero <= leap_years.offset and leap_years.includes(year_zero):
        extra -= 1
    return extra


def _add_seasons(draft: Draft, calendar: Calendar, seasons: Several[Season]) -> None:
    dated = []
    start_by_daylight = {}
    for season in seasons:
        date = draft.date(calendar.year, season.starting_month, season.starting_day + 1)
        start = calendar.number(date)
        dated.append(DatedSeason(season.name, season.icon, start))
        start_by_daylight[season.sunset_time - season.sunrise_time] = start
    if len(start_by_daylight) > 1:
        shortest = start_by_daylight[min(start_by_daylight)]
        draft.fields["shortest_day"] = calendar.anniversary(shortest)
    draft.add_seasons(calendar, dated)


def _add_moon(draft: Draft, calendar: Calendar, moon: Moon, leap_years: Leap) -> None:
    new = moon.first_new_moon
    days = days_to_new_moon(moon.phases, moon.cycle_length) - moon.cycle_day_adjust
    draft.add_moon_from(
        calendar,
        moon.name,
        moon.cycle_length,
        draft.date(new.year, new.month, new.day + 1),
        new_after=days,
        reset=_reset(draft, moon, leap_years),
    )


def _reset(draft: Draft, moon: Moon, leap_years: Leap) -> MoonReset | None:
    """The years from which a moon starts afresh, if it does."""
    new = moon.first_new_moon
    if new.year_reset == "x-years" and new.year_x > 1:
        if new.year_x <= LONGEST_RESET:
            return MoonReset(every=new.year_x, late=True)
    elif new.year_reset == "leap-year" and leap_years is not leap_rules.NEVER:
        # With a starting year, the tool resets in years that are not its leap years.
        if leap_years.cycle <= LONGEST_RESET and not leap_years.offset:
            return MoonReset(every=leap_years.every)
    else:
        return None
    draft.left_out.append(f"the periodic reset of {tidy(moon.name, 'the moon')}")
    return None
