"""Days of tropical cyclones on the low coasts of each basin, in a model's judgement."""

from statistics import fmean
from typing import NamedTuple

from derive.spreads.records import Station
from engine.systems.earth.months import day_ranges

# The normals do not say where the coast is, but it is low, and its nights are mild.
_HIGHEST_METRES = 100
_WIDEST_DAY_RANGE = 11.5  # °C


class Basin(NamedTuple):
    """Its bounds are degrees north and east."""

    name: str
    latitudes: tuple[float, float]
    longitudes: tuple[float, float]
    days: float  # a year


_BASINS = (
    Basin("Philippines, Taiwan and the Ryukyus", (10, 28), (119, 150), 1.5),
    Basin("South China Sea", (13, 23.6), (105.5, 119), 1),
    Basin("Southern Japan", (28, 36), (129, 141), 0.6),
    Basin("East China Sea", (28, 35.5), (120.5, 129), 0.3),
    Basin("Bay of Bengal", (10, 23), (79.5, 95), 0.4),
    Basin("South-west Indian Ocean", (-25.5, -11), (40, 64), 0.8),
    Basin("Northern Australia", (-23.5, -11), (113, 155), 0.5),
    Basin("South-west Pacific", (-23, -12), (155, 180), 0.7),
    Basin("Samoa and Tonga", (-23, -12), (-180, -168), 0.6),
    Basin("Pacific Mexico", (15, 25), (-112, -99), 0.4),
    Basin("Caribbean and Gulf of Mexico", (14, 31), (-98, -59), 0.5),
    Basin("Carolinas and Bermuda", (31, 36), (-81.3, -64), 0.4),
)


def cyclone_days(station: Station) -> float | None:
    latitude, longitude, metres = station.position
    if (
        metres > _HIGHEST_METRES
        or fmean(day_ranges(station.climate)) > _WIDEST_DAY_RANGE
    ):
        return None
    for _, (south, north), (west, east), days in _BASINS:
        if south <= latitude < north and west <= longitude < east:
            return days
    return None
