"""How a station's days vary, from its record extremes and its CLIGEN neighbours.

Each function gives None where the sources do not tell.
"""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from derive.rows import Row
from derive.spreads.records import Array, Sources, Station, months_of
from engine.systems.earth.curves import smoothed
from engine.systems.earth.months import MONTH_DAYS, a_day, day_ranges, monthly_means

# These give the mean of each year's extreme, which is far short of a record.
_WITHOUT_TRUE_RECORDS = (
    "Belarus",
    "Central African Republic",
    "Germany",
    "Kazakhstan",
    "Montenegro",
    "Netherlands",
)
RECORD_YEARS = 30

_NEIGHBOURS = 3
_NEAR_KM = 100
_NEAR_METRES = 350
_SHAPES = (0.45, 1.5)
_UNCLUSTERED = 0.85  # heavy days come in runs, so there are fewer chances of a record


def record(station: Station, name: str) -> Array | None:
    """`rechi`, `reclo` or `recprcp`: each month's most extreme day."""
    if station.row.get("country") in _WITHOUT_TRUE_RECORDS:
        return None
    return station.months(name)


def reach(station: Station, name: str) -> Array | None:
    """How far each month's `rechi` or `reclo` is beyond its mean high or low."""
    extreme = record(station, name)
    usual = station.months("tmax" if name == "rechi" else "tmin")
    if extreme is None or usual is None:
        return None
    beyond = extreme - usual if name == "rechi" else usual - extreme
    # A month that is far out of line with the rest is a slip of the pen.
    is_credible = beyond.min() > 0.8 and beyond.max() < 2.5 * np.median(beyond)
    return beyond if is_credible else None


def width_of_records(station: Station) -> Array | None:
    """A measure of each month's spread, in which the two tails' skews cancel."""
    above = reach(station, "rechi")
    below = reach(station, "reclo")
    if above is None or below is None:
        return None
    return smoothed(np.sqrt(above * below))


def grid_spread(sources: Sources, station: Station, name: str) -> Array | None:
    """The standard deviation of each month's `tmax` or `tmin`, by CLIGEN."""
    near = sources.cligen.near(station.position, _NEAR_KM, _NEAR_METRES)
    alike = [row for row in near if _is_alike(row, station)][:_NEIGHBOURS]
    if not alike:
        return None
    spread = np.median([_months(row, f"sd{name}") for row in alike], axis=0)
    # Part of that is only the season's change from the month's start to its end.
    means = _months(alike[0], name)
    change = (np.roll(means, -1) - np.roll(means, 1)) / 2
    return np.asarray(np.sqrt(np.maximum(spread**2 - change**2 / 12, spread**2 / 2)))


def _is_alike(row: Row, station: Station) -> bool:
    """CLIGEN's temperatures are of a grid's cell, which may be mostly sea."""
    high = _months(row, "tmax")
    low = _months(row, "tmin")
    day = np.mean(high - low) / np.mean(day_ranges(station.climate))
    year = np.ptp(high + low) / 2 - np.ptp(monthly_means(station.climate))
    return bool(0.75 < day < 1.3 and abs(year) < 2.5)


def rain_shape_by_records(station: Station) -> float | None:
    """The Weibull shape at which each month's wettest day would be as recorded."""
    wettest = record(station, "recprcp")
    wet = np.array(a_day(station.climate, station.climate.wet_days))
    is_rainy = wet > 0.03
    if wettest is None or is_rainy.sum() < 3:
        return None
    rain = np.array(a_day(station.climate, station.climate.millimetres))[is_rainy]
    wet = wet[is_rainy]
    wet_days = wet * np.mean(MONTH_DAYS) * RECORD_YEARS * _UNCLUSTERED
    # The largest of so many exponential amounts, at even steps of luck.
    luck = -np.log(np.linspace(0.01, 0.99, 50))[:, None]
    largest = np.maximum(np.log(wet_days / luck), 0)

    def expected(shape: float) -> float:
        scale = np.maximum(rain / wet - 1, 0.1) / math.gamma(1 + 1 / shape)
        return float(np.sum(1 + scale * np.mean(largest ** (1 / shape), axis=0)))

    return _credible_shape(solve(expected, wettest[is_rainy].sum(), *_SHAPES))


def rain_shape_by_spread(sources: Sources, station: Station) -> float | None:
    """The Weibull shape at which wet days' amounts would vary as CLIGEN's do."""
    wet = np.array(a_day(station.climate, station.climate.wet_days)) + 1e-3
    shapes = [_shape_of(row, wet) for row in _rain_gauges(sources, station)]
    return _credible_shape(float(np.median(shapes))) if shapes else None


def _shape_of(gauge: Row, wet: Array) -> float:
    """It counts any trace as wet, but traces add next to nothing to squared amounts."""
    rainy = _rainy_share(gauge)
    mean = _months(gauge, "wetmean")
    squares = np.sum(rainy * (mean**2 + _months(gauge, "wetsd") ** 2))
    wet = np.minimum(wet, rainy + 1e-3)
    over = np.maximum(rainy * mean / wet - 1, 0.1)

    def expected(shape: float) -> float:
        ratio = math.gamma(1 + 2 / shape) / math.gamma(1 + 1 / shape) ** 2
        return float(np.sum(wet * (1 + 2 * over + ratio * over**2)))

    return solve(expected, squares, *_SHAPES)


def _credible_shape(shape: float) -> float | None:
    least, most = _SHAPES
    return shape if least + 0.01 < shape < most - 0.01 else None


def wetness_likeness(sources: Sources, station: Station) -> float | None:
    """How closely one day's wetness follows the last, as a normal correlation."""
    found = [
        likeness(_rainy_share(row), _months(row, "pww"))
        for row in _rain_gauges(sources, station)
    ]
    return float(np.median(found)) if found else None


def likeness(wet: Array, wet_after_wet: Array) -> float:
    """The correlation of two normal values that are over a level so often."""
    wet = np.clip(wet, 0.002, 0.95)
    values, chances = _normal_curve()
    level = np.interp(1 - wet, chances, values)

    def both_wet(correlation: float) -> float:
        # By Plackett's identity, from a correlation of 0.
        steps = (np.arange(20)[:, None] + 0.5) / 20 * correlation
        slopes = np.exp(-(level**2) / (1 + steps)) / np.sqrt(1 - steps**2) / math.tau
        return float(np.sum(wet**2 + slopes.mean(axis=0) * correlation))

    return solve(both_wet, np.sum(wet * wet_after_wet), 0, 0.95)


@cache
def _normal_curve() -> tuple[Array, Array]:
    values = np.linspace(-4, 4, 401)
    return values, np.array([math.erfc(-each / math.sqrt(2)) / 2 for each in values])


def _rain_gauges(sources: Sources, station: Station) -> list[Row]:
    """The nearest CLIGEN stations that have about as much rain."""
    own = np.mean(station.climate.millimetres) / np.mean(MONTH_DAYS)
    gauges = [
        row
        for row in sources.cligen.near(station.position, _NEAR_KM, _NEAR_METRES)
        if 0.65 * own < np.mean(_rainy_share(row) * _months(row, "wetmean")) < 1.5 * own
    ]
    return gauges[:_NEIGHBOURS]


def _rainy_share(gauge: Row) -> Array:
    after_dry = _months(gauge, "pwd")
    return np.asarray(after_dry / (1 - _months(gauge, "pww") + after_dry + 1e-6))


def _months(row: Row, name: str) -> Array:
    """A missing figure is 0, which keeps the row from being like any station."""
    found = months_of(row, name)
    return np.zeros(12) if found is None else found


def solve(
    function: Callable[[float], float], wanted: float, least: float, most: float
) -> float:
    """Where a function that only rises or only falls comes nearest to a value."""
    is_rising = function(most) > function(least)
    for _ in range(12):
        middle = (least + most) / 2
        if (function(middle) < wanted) == is_rising:
            least = middle
        else:
            most = middle
    return (least + most) / 2
