"""What a typical year is like.

It is rolled with dice of its own, so it says nothing of the campaign's future.
"""

import threading
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import chain
from weakref import ref

from cachetools import LRUCache, cached

from engine.calendar.dates import Dates
from engine.calendar.model import Calendar, Date
from engine.campaign.inventions.invention import LoadedInvention
from engine.campaign.weather.natural_days import sample_weather
from engine.common.clock import divide_up
from engine.systems.place import Place
from engine.systems.table_files import Tables
from engine.weather import summary
from engine.weather.conditions import TemperatureRange
from engine.weather.span import WeatherSpan

_SAMPLE_DAYS = 7_300
_FEWEST_COLUMNS = 4
_MOST_COLUMNS = 24


@dataclass(frozen=True)
class TypicalMonth:
    """One column of a climate chart."""

    name: str
    temperatures: TemperatureRange | None  # the mean low and mean high
    wet_days: float


@dataclass(frozen=True)
class Climate:
    """The averages of some years of one place's weather."""

    years: int
    months: list[TypicalMonth]
    storms: dict[str, float]  # a year, commonest first
    severe_days: float  # a year


def _key(
    tables: Tables,
    place: Place,
    calendar: Calendar,
    sample_days: int = _SAMPLE_DAYS,
    inventions: Sequence[LoadedInvention] = (),
) -> Hashable:
    """A key that keeps neither the tables nor the calendar in memory."""
    return (
        tables.id,
        place,
        ref(calendar),
        sample_days,
        tuple(each.stored for each in inventions),
    )


@cached(LRUCache(128), key=_key, condition=threading.Condition())
def climate(
    tables: Tables,
    place: Place,
    calendar: Calendar,
    sample_days: int = _SAMPLE_DAYS,
    inventions: Sequence[LoadedInvention] = (),
) -> Climate:
    """A place's climate, from enough whole years to cover `sample_days`."""
    dates = Dates(calendar, epoch=calendar.new_year(calendar.year))
    years = divide_up(sample_days, calendar.year_length(calendar.year))
    # Leap years can be far longer than the first, so the days are capped too.
    end = Date(calendar.years_after(calendar.year, years), 0, 1)
    length = min(dates.day(end), 2 * sample_days)

    days = sample_weather(
        tables, place, dates, seed="climate", days=range(length), inventions=inventions
    )
    spans = list(chain.from_iterable(days))

    total = summary.tally(spans)
    commonest = sorted(total.storms, key=lambda name: -len(total.storms[name]))
    return Climate(
        years=years,
        months=_typical_months(dates, spans, years),
        storms={name: len(total.storms[name]) / years for name in commonest},
        severe_days=total.severe_days / years,
    )


def _typical_months(
    dates: Dates, spans: list[WeatherSpan], years: int
) -> list[TypicalMonth]:
    starts = _column_starts(dates)
    column_by_day = _column_of_each_day(starts, dates.calendar)
    ranges: dict[str, list[TemperatureRange]] = {name: [] for name in starts.values()}
    wet_days = Counter[str]()
    for number, day in summary.by_day(spans):
        day_of_year = dates.calendar.day_of_year(dates.epoch + number).day
        column = column_by_day[min(day_of_year, len(column_by_day) - 1)]
        if summary.wet_days(day):
            wet_days[column] += 1
        if temperatures := summary.temperature_range(day):
            ranges[column].append(temperatures)

    return [
        TypicalMonth(name, _mean(ranges[name]), wet_days=wet_days[name] / years)
        for name in ranges
    ]


def _column_starts(dates: Dates) -> dict[int, str]:
    """Each column's name, by the day of the year on which it starts.

    They are the calendar's months; or, if it has very few or very many, twelfths.
    """
    calendar = dates.calendar
    if _FEWEST_COLUMNS <= len(calendar.yearly_months) <= _MOST_COLUMNS:
        return {
            dates.day(Date(calendar.year, month, 1)): calendar.months[month].name
            for month in calendar.yearly_months
        }
    year = calendar.year_length(calendar.year)
    twelfths = [part * year // 12 for part in range(12)]
    return {day: dates.short(day) for day in twelfths}


def _column_of_each_day(starts: dict[int, str], calendar: Calendar) -> list[str]:
    """The column for each day of a year. A festival goes with the month before it."""
    column = starts[max(starts)]  # for any days before the first month
    columns = []
    for day in range(calendar.year_length(calendar.year)):
        column = starts.get(day, column)
        columns.append(column)
    return columns


def _mean(ranges: list[TemperatureRange]) -> TemperatureRange | None:
    if not ranges:
        return None
    return TemperatureRange(
        low=sum(each.low for each in ranges) / len(ranges),
        high=sum(each.high for each in ranges) / len(ranges),
    )
