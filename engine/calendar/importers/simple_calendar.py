"""Exports and presets from Simple Calendar, the Foundry module. Its months and days count from 0."""

from typing import Any

from msgspec import Struct, field

from engine.calendar.importers.draft import Draft, Real, Whole, tidy
from engine.calendar.model import Date
from engine.common.data_files import convert
from engine.common.errors import Refusal


class Month(Struct, rename="camel"):
    number_of_days: Whole
    name: str | None = None
    number_of_leap_year_days: Whole | None = None
    intercalary: bool = False
    intercalary_include: bool = False
    starting_weekday: Whole | None = None


class When(Struct, rename="camel"):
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
    rule: str = "none"
    custom_mod: Whole = 0
    starting_year: Whole | None = None


class Year(Struct, rename="camel"):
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
    calendar: Source | None = None
    calendars: list[Source] = field(default_factory=list)
    notes: list[Any] | dict[str, Any] = field(default_factory=list)


def read(document: dict[str, Any]) -> Draft:
    export = convert(document, Export)
    if not (source := export.calendar or next(iter(export.calendars), None)):
        raise Refusal(
            "That Simple Calendar export has no calendar in it. Tick one when you export."
        )
    now, leap = source.current_date, source.leap_year
    year = now.year if now else source.year.numeric_representation
    draft = Draft(
        {
            "name": tidy(source.name, "Imported"),
            "year": year,
            "era": tidy(source.year.postfix, "") or None,
        }
    )
    every = {
        "gregorian": "400,!100,4",
        "custom": str(leap.custom_mod) if leap.custom_mod > 0 else None,
    }.get(leap.rule)
    offset = (leap.starting_year or 0) if leap.rule == "custom" else 0
    for month in source.months:
        extra = (
            0
            if month.number_of_leap_year_days is None
            else month.number_of_leap_year_days - month.number_of_days
        )
        draft.add_month(
            month.name,
            month.number_of_days,
            festival=month.intercalary,
            outside_week=month.intercalary and not month.intercalary_include,
            leaps=[{"every": every, "days": extra, "offset": offset}]
            if every and extra
            else [],
        )
    if source.year.show_weekday_headings:
        draft.set_weekdays([weekday.name for weekday in source.weekdays])
        draft.set_first_weekday(source.year.year_zero, source.year.first_weekday)
    elif source.weekdays:
        draft.fields["week"] = len(source.weekdays)
    calendar = draft.so_far()

    def date(year: int, month: int, day: int) -> Date:
        return Date(year, min(max(month, 0), len(source.months) - 1), day + 1)

    draft.today = date(now.year, now.month, now.day) if now else None
    for moon in source.moons:
        new = moon.first_new_moon
        reset = {"leap-year": leap.custom_mod or 4, "x-years": new.year_x}.get(
            new.year_reset, 0
        )
        if reset > 0:
            draft.left_out.append(
                f"the periodic reset of {tidy(moon.name, 'the moon')}"
            )
        new_on = calendar.number(
            date(year - year % reset if reset > 0 else new.year, new.month, new.day)
        )
        draft.add_moon(
            calendar, moon.name, moon.cycle_length, new_on + 0.5 - moon.cycle_day_adjust
        )
    for season in source.seasons[:20]:
        draft.add_season(
            calendar,
            calendar.number(date(year, season.starting_month, season.starting_day)),
            season.name,
            season.icon,
        )
    extras = {
        "notes": any(
            export.notes.values() if isinstance(export.notes, dict) else export.notes
        ),
        "every calendar but the first": len(export.calendars) > 1,
        "the names of the years": source.year.year_names,
        "months that start on a set weekday": any(
            month.starting_weekday is not None for month in source.months
        ),
        "the length of the day, which is 24 hours here": source.time.hours_in_day != 24,
    }
    draft.left_out += [name for name, present in extras.items() if present]
    return draft
