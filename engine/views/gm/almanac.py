"""Weather as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Literal

from engine.calendar.dates import Dates
from engine.common.clock import DAY, HOUR, time_of_day
from engine.common.units import DEPTH, SPEED, TEMPERATURE, Measure, Units
from engine.effects.ground.log import GroundLog
from engine.weather import summary
from engine.weather.span import WeatherSpan

_Cells = list[str | int | None]
_MILLIMETRES = 10  # in a centimetre
_HEADINGS: dict[str, str] = {
    "day": (
        "high_{degrees} low_{degrees} wind_{speed} conditions sunrise sunset "
        "precipitation_{water} snow_depth_{depth} moons"
    ),
    "hour": (
        "hour condition temperature_{degrees} wind_{speed} wind_from "
        "wind_chill_{degrees} humidity"
    ),
}
_SUFFIXES = {
    Units.IMPERIAL: {"degrees": "f", "speed": "mph", "water": "in", "depth": "in"},
    Units.METRIC: {"degrees": "c", "speed": "kmh", "water": "mm", "depth": "cm"},
}


def almanac_csv(
    spans: Sequence[WeatherSpan],
    ground: GroundLog,
    step: Literal["day", "hour"],
    dates: Dates,
    units: Units,
) -> bytes:
    """A spreadsheet of whole days."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    headings = _HEADINGS[step].format_map(_SUFFIXES[units]).split()
    writer.writerow(["year", "month", "day", *headings])

    for number, day in summary.by_day(spans):
        date = dates.date(number)
        month = dates.calendar.months[date.month].name
        date_cells: _Cells = [date.year, _text(month), date.day]
        if step == "day":
            cells = _day_cells(day, units) + _ground_cells(day, ground, units)
            writer.writerow([*date_cells, *cells, _moons(dates, number)])
        else:
            writer.writerows(date_cells + cells for cells in _hour_cells(day, units))
    # Without its byte order mark, Excel misreads accents.
    return sheet.getvalue().encode("utf-8-sig")


def _day_cells(day: list[WeatherSpan], units: Units) -> _Cells:
    low = high = None
    if temperatures := summary.temperature_range(day):
        low = temperatures.low
        high = temperatures.high
    sun = day[-1].sun
    sunrise = sunset = None
    if not sun.polar:
        sunrise = time_of_day(sun.rise)
        sunset = time_of_day(sun.set)
    return [
        _number(units, TEMPERATURE, high),
        _number(units, TEMPERATURE, low),
        _number(units, SPEED, summary.top_wind(day)),
        _names(summary.names(day)),
        sunrise,
        sunset,
    ]


def _ground_cells(day: list[WeatherSpan], ground: GroundLog, units: Units) -> _Cells:
    """What fell, as water, and the snow at the day's end, if these are measured."""
    if not any(span.air for span in day):
        return [None, None]
    water = units.number(DEPTH, sum(span.water_fallen for span in day))
    if units is Units.METRIC:
        water = round(water * _MILLIMETRES, 1)
    snow = units.number(DEPTH, ground.at(day[-1].end).snow)
    return [f"{round(water, 2):.10g}", f"{round(snow, 1):.10g}"]


def _hour_cells(day: list[WeatherSpan], units: Units) -> Iterator[_Cells]:
    for minute, span in summary.by_hour(day):
        humidity = span.humidity(minute)
        yield [
            minute % DAY // HOUR,
            _names(span.names),
            _number(units, TEMPERATURE, span.temperature(minute)),
            _number(units, SPEED, span.wind),
            _text(span.wind_from or ""),
            _number(units, TEMPERATURE, span.wind_chill(minute)),
            None if humidity is None else round(humidity),
        ]


def _moons(dates: Dates, day: int) -> str:
    phases = [f"{moon}: {phase.name}" for moon, phase in dates.moon_phases(day)]
    return _text(";".join(phases))


def _number(units: Units, measure: Measure, value: float | None) -> int | None:
    if value is None:
        return None
    return round(units.number(measure, value))


def _names(names: Sequence[str]) -> str:
    return _text(";".join(names))


def _text(name: str) -> str:
    """A name that a spreadsheet will not run, as it would `=1+1`."""
    if name.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{name}"
    return name
