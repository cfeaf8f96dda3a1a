"""Weather as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Literal

from engine.calendar.dates import Dates
from engine.common.clock import DAY, HOUR, time_of_day
from engine.common.units import SPEED, TEMPERATURE, Measure, Units
from engine.weather.span import WeatherSpan
from engine.weather.summary import (
    by_day,
    by_hour,
    conditions,
    temperature_range,
    top_wind,
)

Step = Literal["day", "hour"]
_HEADINGS = {
    "day": "year month day high_{t} low_{t} wind_{w} conditions sunrise sunset",
    "hour": "year month day hour condition temperature_{t} wind_{w} wind_from wind_chill_{t}",
}


def almanac(
    spans: Sequence[WeatherSpan], step: Step, dates: Dates, units: Units
) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    suffixes = (
        {"t": "c", "w": "kmh"} if units is Units.METRIC else {"t": "f", "w": "mph"}
    )
    writer.writerow(_HEADINGS[step].format(**suffixes).split())
    for number, day in by_day(spans):
        year, month, day_of_month = dates.date(number)
        date = (year, _text(dates.calendar.months[month].name), day_of_month)
        writer.writerows(
            (*date, *row) for row in (_hours if step == "hour" else _day)(day, units)
        )
    return sheet.getvalue().encode(
        "utf-8-sig"
    )  # without the mark, Excel misreads accents


def _day(day: list[WeatherSpan], units: Units) -> Iterator[tuple[object, ...]]:
    low, high = temperature_range(day) or (None, None)
    sun = day[-1].sun
    yield (
        _number(units, TEMPERATURE, high),
        _number(units, TEMPERATURE, low),
        _number(units, SPEED, top_wind(day)),
        _text(";".join(condition.name for condition in conditions(day))),
        *((None, None) if sun.polar else (time_of_day(sun.rise), time_of_day(sun.set))),
    )


def _hours(day: list[WeatherSpan], units: Units) -> Iterator[tuple[object, ...]]:
    for minute, span in by_hour(day):
        yield (
            minute % DAY // HOUR,
            _text(";".join(condition.name for condition in span.conditions)),
            _number(units, TEMPERATURE, span.temperature(minute)),
            _number(units, SPEED, span.wind),
            _text(span.wind_from or ""),
            _number(units, TEMPERATURE, span.wind_chill(minute)),
        )


def _number(units: Units, measure: Measure, value: float | None) -> int | None:
    return None if value is None else round(units.number(measure, value))


def _text(name: str) -> str:
    """A spreadsheet would run a name such as =1+1."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
