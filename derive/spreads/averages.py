"""Cloud, wind, dampness, thunder and fog, where the normals record them credibly."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from derive.rows import Row
from derive.spreads.records import Array, Neighbours, Sources, Station, months_of

_KMH_A_METRE_A_SECOND = 3.6
# It reports thunder on nearly every day, so it must be counting something else.
_WITHOUT_TRUE_THUNDER = ("Philippines",)


class Source(NamedTuple):
    """Where a key comes from, and how near a neighbour must be to lend it."""

    read: Callable[[Row], float | None]
    credible: tuple[float, float]
    km: float
    metres: float


def _mean(row: Row, name: str, scale: float = 1) -> float | None:
    months = months_of(row, name)
    return None if months is None else float(months.mean() * scale)


def _thunder_days(row: Row) -> float | None:
    return (
        None if row["country"] in _WITHOUT_TRUE_THUNDER else _mean(row, "thunder", 12)
    )


def _dew_below_low(row: Row) -> float | None:
    vapour = months_of(row, "vp")
    low = months_of(row, "tmin")
    if vapour is None or low is None or vapour.min() <= 0:
        return None
    return float(np.mean(low - _dew_point(vapour)))


def _dew_point(hectopascals: Array) -> Array:
    """By Magnus's formula."""
    ratio = np.log(hectopascals / 6.112)
    return np.asarray(243.12 * ratio / (17.62 - ratio))


# Wind and fog go by the lie of the land, so only a next-door station can lend them.
_SOURCES = {
    "cloud": Source(lambda row: _mean(row, "cloud"), (8, 92), 80, 300),
    "wind_kmh": Source(
        lambda row: _mean(row, "wind", _KMH_A_METRE_A_SECOND), (4, 60), 10, 50
    ),
    "dew_below_low_c": Source(_dew_below_low, (-5, 22), 30, 150),
    "thunder_days": Source(_thunder_days, (0, 220), 100, 500),
    "fog_days": Source(lambda row: _mean(row, "fog", 12), (0, 330), 20, 75),
}


class Averages:
    """Each key's figure at the nearest station that has one, which may be its own."""

    def __init__(self, sources: Sources) -> None:
        self._recording = {
            key: Neighbours(
                [row for row in sources.normals if _is_credible(row, source)]
            )
            for key, source in _SOURCES.items()
        }

    def of(self, station: Station) -> dict[str, float | None]:
        found = {}
        for key, source in _SOURCES.items():
            near = self._recording[key].near(station.position, source.km, source.metres)
            found[key] = source.read(near[0]) if near else None
        return found


def _is_credible(row: Row, source: Source) -> bool:
    figure = source.read(row)
    least, most = source.credible
    return figure is not None and least <= figure <= most
