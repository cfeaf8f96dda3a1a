"""What a typical year is like, from dice of its own, so that it says nothing of the campaign's future."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from statistics import fmean

from msgspec import structs

from engine.calendar import files
from engine.calendar.dates import Dates
from engine.calendar.model import Calendar, Date
from engine.campaign.working_copy import mornings
from engine.common.units import SPEED, Units
from engine.systems.place import Place
from engine.systems.table_files import Tables
from engine.weather.span import WeatherSpan, spans_of_day
from engine.weather.summary import by_day, tally, temperature_range

_SAMPLE_DAYS, _QUICK_SAMPLE_DAYS = 7_300, 1_460
_WILD_DAYS = 10  # more days of severe weather a year than `tamed` gives
_MOST_COLUMNS = 24


@dataclass(frozen=True)
class Month:
    name: str
    low: float | None
    high: float | None
    wet_days: float


@dataclass(frozen=True)
class Climate:
    years: int
    months: list[Month]
    storms: dict[str, float]  # a year, commonest first
    severe_days: float
    least_wind: float | None
    severe_wind: bool  # even the least is a high wind


@lru_cache(maxsize=128)
def climate(
    tables: Tables,
    place: Place,
    calendar: Calendar,
    sample_days: int = _SAMPLE_DAYS,
) -> Climate:
    dates = Dates(calendar, calendar.number(Date(calendar.year, 0, 1)))
    years = -(-sample_days // sum(calendar.lengths(calendar.year)))
    length = dates.day(Date(calendar.year + years, 0, 1))
    days = islice(
        tables.system.roll(
            place,
            mornings(dates, place, "climate", 0),
            tables.system.first_overnight(0),
        ),
        min(length, 2 * sample_days),
    )
    spans = [
        each
        for number, day in enumerate(days)
        for each in spans_of_day(day, number, tables.conditions)
    ]
    total = tally(spans)
    least_wind = min(
        (each.wind for each in spans if each.wind is not None), default=None
    )
    return Climate(
        years,
        _months(dates, spans, years),
        {name: bouts / years for name, bouts in total.storms.most_common()},
        total.severe_days / years,
        least_wind,
        bool(least_wind and tables.conditions.wind_band(least_wind)),
    )


def _months(dates: Dates, spans: list[WeatherSpan], years: int) -> list[Month]:
    """A festival counts with the month before it. A year of very few months, or very many, is cut into twelfths."""
    calendar = dates.calendar
    ordinary = [
        number
        for number, month in enumerate(calendar.months)
        if month.fewest_days and not month.festival
    ]
    year = sum(calendar.lengths(calendar.year))
    if 4 <= len(ordinary) <= _MOST_COLUMNS:
        starts = {
            dates.day(Date(calendar.year, number, 1)): calendar.months[number].name
            for number in ordinary
        }
    else:
        starts = {
            part * year // 12: dates.short(part * year // 12) for part in range(12)
        }
    names = [
        starts[max((start for start in starts if start <= day), default=max(starts))]
        for day in range(year)
    ]
    extents: dict[str, list[tuple[float, float]]] = {
        name: [] for name in starts.values()
    }
    wet = Counter[str]()
    for number, day in by_day(spans):
        name = names[min(calendar.day_of_year(dates.epoch + number)[1], year - 1)]
        wet[name] += any(span.wet for span in day)
        if found := temperature_range(day):
            extents[name].append(found)
    months = []
    for name, pairs in extents.items():
        low, high = (
            (fmean(side) for side in zip(*pairs, strict=True))
            if pairs
            else (None, None)
        )
        months.append(Month(name, low, high, wet[name] / years))
    return months


def wildness(tables: Tables, place: Place, units: Units) -> str | None:
    """One line on what the book does here that `tamed` would not, if that is much."""
    if tables.system.settings(place).in_use().get("tamed", True):
        return None
    calendar = files.preset(files.DEFAULT_PRESET)
    book, tamed = (
        climate(
            tables, structs.replace(place, tamed=flag), calendar, _QUICK_SAMPLE_DAYS
        )
        for flag in (False, True)
    )
    if book.severe_wind and book.least_wind != tamed.least_wind:
        return f"By the book, the wind here never drops below {units.show(SPEED, book.least_wind or 0)}."
    if book.severe_days - tamed.severe_days < _WILD_DAYS:
        return None
    lost = [
        name
        for name, bouts in book.storms.items()
        if bouts >= 1 and tamed.storms.get(name, 0) < bouts / 2
    ]
    such_as = f", such as the {lost[0]}" if lost else ""
    return f"By the book, this place often has storms that rage for days{such_as}."
