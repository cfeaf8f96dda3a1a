"""Exports from Fantasy-Calendar."""

import re
from typing import NamedTuple

from engine.calendar.importers import leap_rules
from engine.calendar.importers.draft import Draft
from engine.calendar.importers.events import add_events
from engine.calendar.importers.names import tidy
from engine.calendar.importers.peaks import Peak, add_peaks, periodic_starts
from engine.calendar.importers.timespans import AddedDay, Timespan, add_timespan
from engine.calendar.importers.tools.fantasy_calendar_events import (
    Event,
    EventJudge,
    open_categories,
)
from engine.calendar.importers.tools.fantasy_calendar_file import (
    Clock,
    Era,
    Export,
    LeapDay,
    Moon,
    Seasons,
    Static,
    Sun,
    When,
    YearData,
)
from engine.calendar.leaps import Leap
from engine.calendar.model import Calendar, Date
from engine.common.files.data_files import Document, convert

# What the numbers in `preset_order` stand for, by how many seasons there are.
_PRESET_SEASONS = {
    2: {0: "winter", 1: "summer"},
    4: {0: "winter", 1: "spring", 2: "summer", 3: "autumn"},
}


class _Unnumbered(NamedTuple):
    """A day that has no number in its month, and is a festival here."""

    timespan: int
    after: int
    position: int  # among our months


def read(document: Document) -> Draft:
    """A Fantasy-Calendar export as a draft of our own."""
    export = convert(document, Export)
    static = export.static_data
    now = export.dynamic_data
    year_zero = static.settings.year_zero_exists or now.year == 0
    first_year = 0 if year_zero else 1
    draft = Draft(
        {
            "name": tidy(export.name, "Imported"),
            "year": now.year,
            "year_zero": year_zero,
            "week_restarts": not static.year_data.overflow,
        }
    )

    unnumbered = []
    for number in range(len(static.year_data.timespans)):
        unnumbered += _add_timespan(draft, static.year_data, number, first_year)
    draft.set_weekdays(static.year_data.global_week)
    calendar = draft.so_far()
    dates = _DateReader(draft, calendar, unnumbered)
    draft.today = dates.read(now)

    # Weeks, moons and seasons are counted from the first year, over the days that came.
    lost = _lost_to_eras(dates, static.eras)
    weekday = static.year_data.first_day - 1 - lost.weekdays
    draft.set_first_weekday(year=first_year, weekday=weekday)
    epoch = calendar.new_year(first_year) + lost.days
    for moon in static.moons:
        _add_moon(draft, calendar, moon, epoch)
    _add_seasons(dates, static, epoch)

    if static.clock.enabled:
        minute = now.hour * static.clock.minutes + now.minute
        draft.set_clock(static.clock.hours, static.clock.minutes, now=minute)
    _add_events(dates, export)
    if static.eras:
        draft.left_out.append("eras")
    if static.cycles.data:
        draft.left_out.append("cycles")
    return draft


def _add_timespan(
    draft: Draft, year: YearData, number: int, first_year: int
) -> list[_Unnumbered]:
    """Add a timespan with its leap days, and return those that have no number."""
    timespan = year.timespans[number]
    numbered = []
    apart = []
    for leap in year.leap_days:
        if leap.timespan != number:
            continue
        years = _leap_years(leap, timespan, first_year)
        outside_week = leap.intercalary or timespan.is_festival
        day = AddedDay(leap.name, years, outside_week, after=leap.day)
        if leap.intercalary and leap.not_numbered and not timespan.is_festival:
            apart.append(day)
        else:
            numbered.append(day)
        if leap.adds_week_day:
            draft.left_out.append(f"the weekday that {tidy(leap.name, 'a leap')} adds")

    def add_apart(day: AddedDay) -> _Unnumbered:
        position = draft.add_festival(day.name, 0, [day.years])
        if 0 < day.after < timespan.length:
            name = draft.months[position]["name"]
            draft.left_out.append(
                f"the mid-month place of {name}, which now follows its month"
            )
        return _Unnumbered(number, max(day.after, 0), position)

    apart.sort(key=lambda day: day.after)
    before = [add_apart(day) for day in apart if day.after <= 0]
    add_timespan(draft, timespan, numbered)
    return before + [add_apart(day) for day in apart if day.after > 0]


def _leap_years(leap: LeapDay, timespan: Timespan, first_year: int) -> Leap:
    """The years in which a leap day comes."""
    if leap.cyclic_interval:
        positions = re.findall(r"\d{1,9}", str(leap.interval))
        rule = leap_rules.in_cycle(leap.offset, map(int, positions))
    else:
        rule = leap_rules.every(leap.interval, leap.offset)
    if timespan.interval <= 1:
        return rule

    # In a leap month the rule counts the month's appearances, as if they were years.
    first_appearance = first_year + (timespan.offset - first_year) % timespan.interval

    def comes_in(year: int) -> bool:
        earlier, years_since = divmod(year - first_appearance, timespan.interval)
        return years_since == 0 and rule.includes(first_year + earlier)

    return leap_rules.years_where(comes_in, cycle=rule.cycle * timespan.interval)


class _DateReader(NamedTuple):
    """Turns the file's dates into ours, once the months are known."""

    draft: Draft
    calendar: Calendar
    unnumbered: list[_Unnumbered]

    def read(self, when: When) -> Date:
        lengths = self.calendar.lengths(when.year)
        date = self.draft.date(when.year, when.timespan, when.day)
        for day in self.unnumbered:
            if day.timespan != when.timespan or not lengths[day.position]:
                continue
            position = day.after + self._holidays_before(date, day.after) + 1
            if date.day == position:
                return Date(when.year, day.position, 1)
            if date.day > position:
                date = date._replace(day=date.day - 1)
        return date

    def _holidays_before(self, date: Date, own_day: int) -> int:
        """The numbered intercalary days before an ordinary one, in a date's month."""
        year = self.calendar.counted(date.year)
        holidays = self.calendar.months[date.month].holidays
        return sum(each.days_in(year) for each in holidays if each.after < own_day)

    def number(self, when: When) -> int:
        return self.calendar.number(self.read(when))


class _Lost(NamedTuple):
    """Days that never came, and how many of them would have had a weekday."""

    days: int
    weekdays: int


def _lost_to_eras(dates: _DateReader, eras: tuple[Era, ...]) -> _Lost:
    """What past eras cut off the years that they ended."""
    calendar = dates.calendar
    days = 0
    weekdays = 0
    for era in eras:
        ends_a_year = era.settings.ends_year and not era.settings.starting_era
        if ends_a_year and era.date.year < calendar.year:
            first_lost = calendar.date(dates.number(era.date) + 1)
            new_year = Date(calendar.years_after(era.date.year, 1), month=0, day=1)
            days += calendar.number(new_year) - calendar.number(first_lost)
            weekdays += calendar.weekdays_before(new_year)
            weekdays -= calendar.weekdays_before(first_lost)
    return _Lost(days, weekdays)


def _add_moon(draft: Draft, calendar: Calendar, moon: Moon, epoch: int) -> None:
    if moon.hidden:
        draft.left_out.append(f"the hidden moon {tidy(moon.name)}")
    elif moon.custom_phase:
        draft.left_out.append(f"the custom-phase moon {tidy(moon.name)}")
    else:
        new_on = epoch + moon.shift + 0.5
        draft.add_moon(calendar, moon.name, cycle=moon.cycle, new_on=new_on)


def _add_events(dates: _DateReader, export: Export) -> None:
    calendar = dates.calendar
    judge = EventJudge(
        open_categories(export.categories),
        hides_all=export.static_data.settings.hide_events,
        year_length=calendar.year_length(calendar.year),
        months=len(export.static_data.year_data.timespans),
        date_of=lambda month, day: dates.read(When(calendar.year, month, day)),
    )
    add_events(dates.draft, export.events, Event, judge)


def _add_seasons(dates: _DateReader, static: Static, epoch: int) -> None:
    seasons = static.seasons.data
    settings = static.seasons.global_settings
    calendar = dates.calendar
    if settings.periodic_seasons:
        lengths = [season.duration + season.transition_length for season in seasons]
        first_start = epoch + settings.season_offset
        starts = periodic_starts(
            dates.draft, calendar, lengths, first_start=first_start
        )
    else:
        starts = [
            dates.number(When(calendar.year, season.timespan, season.day))
            for season in seasons
        ]

    peaks = [
        Peak(
            season.name,
            kind,
            starts_on=start,
            days=season.duration if settings.periodic_seasons else 0,
            daylight=_daylight(season.time, static.clock),
        )
        for season, kind, start in zip(
            seasons, _kinds(static.seasons), starts, strict=False
        )
    ]
    add_peaks(dates.draft, calendar, peaks, cold_lag=settings.weather_offset)


def _kinds(seasons: Seasons) -> list[str]:
    """The usual season whose weather each one is set to have, if any."""
    count = len(seasons.data)
    order = seasons.global_settings.preset_order
    if count not in _PRESET_SEASONS or len(order) != count:
        return [""] * count
    return [_PRESET_SEASONS[count].get(number or 0, "") for number in order]


def _daylight(sun: Sun, clock: Clock) -> int:
    """The minutes from sunrise to sunset, which may be after midnight."""
    hours = sun.sunset.hour - sun.sunrise.hour
    if hours < 0:
        hours += clock.hours
    return hours * clock.minutes + sun.sunset.minute - sun.sunrise.minute
