"""What is taken from a typical year of hours."""

import math
from collections.abc import Sequence

import numpy as np

from derive.rows import Row
from derive.spreads.records import Array, column
from engine.systems.earth.months import MONTH_DAYS

_FOG_METRES = 1000
_FOG_CODES = range(40, 50)  # so that blowing snow and dust are left out


def fog_chances(hours: Sequence[Row]) -> Array:
    """The share of each month's days that had fog, from January."""
    is_fog = np.isin(column(hours, "ww"), _FOG_CODES)
    is_fog &= column(hours, "visibility_m") < _FOG_METRES
    months = column(hours, "month")[::24].astype(int) - 1
    days = np.bincount(months, is_fog.reshape(-1, 24).any(axis=1))
    return np.asarray(days / MONTH_DAYS)


def high_anomalies(air: Array) -> Array:
    """Each high of one year of hours, less a smooth curve through the seasons."""
    highs = air.reshape(-1, 24).max(axis=1)
    angle = np.arange(len(highs)) / len(highs) * math.tau
    waves = [wave(turns * angle) for turns in (1, 2) for wave in (np.sin, np.cos)]
    curve = np.column_stack([np.ones(len(highs)), *waves])
    return np.asarray(highs - curve @ np.linalg.lstsq(curve, highs)[0])
