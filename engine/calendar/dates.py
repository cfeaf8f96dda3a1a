"""A calendar laid over a campaign's days."""

from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from engine.calendar.model import Calendar, Date
from engine.calendar.moons import (
    Phase,
    WantedMoon,
    is_at_its_peak,
    main_phases,
    moon_phase,
)
from engine.calendar.seasons import midwinter, seasons_from
from engine.common import limits
from engine.common.clock import DAY, ClockFace
from engine.common.text import join_present
from engine.weather.season import Season


class Dates(NamedTuple):
    """The names of a campaign's days, which are counted from 0."""

    calendar: Calendar
    epoch: int  # the calendar's number for the campaign's day 0
    clock: ClockFace = ClockFace.HOURS_24

    def date(self, day: int) -> Date:
        return self.calendar.date(self.epoch + day)

    def day(self, date: Date) -> int:
        return self.calendar.number(date) - self.epoch

    def month_name(self, day: int) -> str:
        return self.calendar.months[self.date(day).month].name

    def seasons(self, day: int, *, southern: bool) -> Iterator[Season]:
        """The season of this day, and of each one after it."""
        return seasons_from(self.calendar, self.epoch + day, southern)

    def moon_phases(self, day: int) -> list[tuple[str, Phase]]:
        """Each moon's name, with its phase."""
        return [
            (moon.name, moon_phase(self.calendar, moon, self.epoch + day))
            for moon in self.calendar.moons
        ]

    def moon_peaks(self, day: int) -> list[WantedMoon]:
        """Each moon that is full or new on this very day."""
        return [
            each
            for each in main_phases(self.calendar)
            if each.phase in ("full", "new")
            and is_at_its_peak(self.calendar, each, self.epoch + day)
        ]

    def festivals(self, day: int) -> list[str]:
        return self.calendar.festivals_on(self.date(day))

    def begins_a_festival(self, day: int) -> bool:
        """Whether a day is the first of a festival, of any sort."""
        return not set(self.festive_names(day)) <= set(self.festive_names(day - 1))

    def festive_names(self, day: int) -> list[str]:
        """A day's festivals, with the holiday or the festival month that it is."""
        date = self.date(day)
        month = self.calendar.months[date.month]
        names = [month.name if month.festival else None, self.calendar.holiday(date)]
        return list(dict.fromkeys([*filter(None, names), *self.festivals(day)]))

    def short(self, day: int) -> str:
        """A day written as `15 May`."""
        return self.calendar.written(self.date(day), year=False)

    def long(self, day: int) -> str:
        """A day written as `15 May 2023`."""
        return self.calendar.written(self.date(day))

    def with_weekday(self, day: int) -> str:
        """A day written as `Monday 15 May 2023`."""
        date = self.date(day)
        weekday = self.calendar.weekday(date) or self.calendar.holiday(date)
        return join_present(" ", weekday, self.calendar.written(date))

    def moment(self, minute: int, *, year: bool = True) -> str:
        """A minute written as `15 May 2023, 08:00`."""
        date = self.calendar.written(self.date(minute // DAY), year=year)
        return f"{date}, {self.clock.time(minute)}"

    def add_months(self, day: int, months: int = 0, years: int = 0) -> int:
        """The same day of a later month, or that month's last if it is shorter.

        Festivals and leap months are passed over.
        """
        year, month, day_of_month = self.date(day)
        if months:
            counted = self.calendar.yearly_months or range(len(self.calendar.months))
            if month not in counted:
                # It counts as the last day of the month before it.
                day_of_month = limits.YEAR_DAYS
            position = bisect(counted, month) - 1 + months
            years += position // len(counted)
            month = counted[position % len(counted)]
        year = self.calendar.years_after(year, years)
        last_day = self.calendar.lengths(year)[month]
        return self.day(Date(year, month, max(min(day_of_month, last_day), 1)))

    def same_day_in(self, new: Calendar, day: int) -> Date:
        """A day's date in a new calendar; or, failing that, the same time of year.

        If its month is now too short, it is that month's last day.
        If the new calendar starts in another year than this one, so does the date.
        """
        old = self.calendar
        date = self.date(day)
        year = date.year if new.year == old.year else new.year
        month = _same_month(old, new, date.month)
        if month is not None and (last_day := new.lengths(year)[month]):
            return Date(year, month, min(date.day, last_day))

        since_midwinter = day - self.day(midwinter(old, date.year))
        part_of_year = since_midwinter / old.year_length(date.year)
        length = new.year_length(year)
        number = new.number(midwinter(new, year)) + round(part_of_year * length)
        new_year = new.new_year(year)
        return new.date(new_year + (number - new_year) % length)


def _same_month(old: Calendar, new: Calendar, month: int) -> int | None:
    """A month's position in a new calendar: by its name, or else by its neighbours'."""
    name = old.months[month].name
    if new.has_month(name):
        return new.position_of(name)

    # A month that has been renamed is still beside one of the same months.
    for step in (-1, 1):
        neighbour = old.months[(month + step) % len(old.months)].name
        if new.has_month(neighbour):
            position = (new.position_of(neighbour) - step) % len(new.months)
            renamed = new.months[position]
            same_sort = renamed.festival == old.months[month].festival
            if same_sort and not old.has_month(renamed.name):
                return position
    return None
