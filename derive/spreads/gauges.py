"""CLIGEN's stations as climates, for the lands in which the WMO's normals are thin."""

import math
from collections.abc import Iterator

import numpy as np

from derive.rows import Row
from derive.spreads.records import Array, Sources, Station, from_january, position_of
from engine.systems.earth.months import MONTH_DAYS
from engine.weather.climate import Climate

_LEAST_DAY_RANGE = 5  # °C; a cell of the temperature grid with less is mostly sea
_TRACE_MM = 0.1
_SHAPE = 0.75  # of the Weibull curve that tells how many amounts are under 1 mm


def gauge_stations(sources: Sources) -> Iterator[Station]:
    """Those that are not at a station of the normals."""
    for row in sources.cligen.rows:
        position = position_of(row)
        if not sources.station_at(position) and (climate := _climate(row)):
            yield Station(row["ghcn_id"], position, climate, row)


def _climate(row: Row) -> Climate | None:
    figures = [
        from_january(row, name) for name in ("tmax", "tmin", "wetmean", "pww", "pwd")
    ]
    if not all(figures):
        return None
    high, low, mean, after_wet, after_dry = np.array(figures)
    if np.mean(high - low) < _LEAST_DAY_RANGE:
        return None
    rainy_days = after_dry / (1 - after_wet + after_dry + 1e-6) * MONTH_DAYS
    try:
        return Climate(
            name=row["name"][:30],
            latitude=position_of(row).latitude,
            high_c=tuple(high.tolist()),
            low_c=tuple(low.tolist()),
            precipitation_mm=tuple((rainy_days * mean).tolist()),
            wet_days=tuple((rainy_days * _share_of_1_mm(mean)).tolist()),
        )
    except ValueError:  # such as a low above its high
        return None


def _share_of_1_mm(mean: Array) -> Array:
    scale = np.maximum(mean - _TRACE_MM, 0.1) / math.gamma(1 + 1 / _SHAPE)
    return np.asarray(np.exp(-(((1 - _TRACE_MM) / scale) ** _SHAPE)))
