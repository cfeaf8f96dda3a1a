"""The days that a festival's or a holiday's name stands for."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.calendar.dates import Dates
from engine.calendar.model import Calendar, Date
from engine.common.errors import Refusal

_YEARS_TO_SEARCH = 100  # for one that is on a leap day


class WantedFestival(NamedTuple):
    """A festival that was typed, with its year if that was too."""

    names: tuple[str, ...]  # each way in which the calendar spells it
    year: int | None = None

    def in_year(self, dates: Dates, year: int) -> list[range]:
        """The campaign's days for each time that it begins in a year, in order."""
        calendar = dates.calendar
        numbers = [
            calendar.festival_days(festival, year)
            for festival in calendar.festivals
            if festival.name in self.names
        ]
        numbers += _holidays(calendar, self.names, year)
        return [
            range(days.start - dates.epoch, days.stop - dates.epoch)
            for days in sorted(numbers, key=lambda days: days.start)
            if days
        ]

    def nearest(self, dates: Dates, today: int, step: int) -> Iterator[range]:
        """Its days each time, from any that has today, onward (1) or backward (-1)."""
        if self.year is not None:
            found = self.in_year(dates, self.year)
            if not found:
                raise Refusal(f"{self.names[0]} does not come in {self.year}.")
            yield from found[::step]
            return
        this_year = dates.date(today).year
        # Last year's may run on into this one.
        for years in range(-1, _YEARS_TO_SEARCH):
            year = dates.calendar.years_after(this_year, years * step)
            for days in self.in_year(dates, year)[::step]:
                if today in days or (days.start - today) * step > 0:
                    yield days


def in_order_of_coming(dates: Dates, names: list[str], today: int) -> list[str]:
    """Festivals' names: those of the year ahead as they come, and then any others."""
    calendar = dates.calendar
    this_year = dates.date(today).year
    coming = []
    for festival in calendar.festivals:
        if festival.name not in names:
            continue
        for year in (this_year, calendar.years_after(this_year, 1)):
            days = calendar.festival_days(festival, year)
            if days and days.stop > dates.epoch + today:
                coming.append((days.start, festival.name))
    return list(dict.fromkeys([*(name for _, name in sorted(coming)), *names]))


def _holidays(calendar: Calendar, names: tuple[str, ...], year: int) -> Iterator[range]:
    """The day numbers of each holiday of some name."""
    for position, month in enumerate(calendar.months):
        holidays = month.holidays_in(calendar.counted(year))
        for name, days in groupby(holidays, key=holidays.__getitem__):
            if name in names:
                first, *others = days
                start = calendar.number(Date(year, position, first))
                yield range(start, start + 1 + len(others))
