"""Reading the stations' records, and the rule for which of them are fitted to.

The folder of source data holds `normals.csv.gz`, `cligen.csv.gz`, `places.csv`,
`daily/` and `hourly/`. Monthly figures are turned to start at midwinter, as the earth
system's are.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from derive.distances import Positions
from derive.rows import Row, rows_of
from engine.weather.climate import Climate

Array = NDArray[Any]

_SQUARE_DEGREES = 5
_HELD_OUT_ONE_IN = 4
_CLEAR_OF_DAILY_KM = 100


class Position(NamedTuple):
    """Degrees north and east, and metres up."""

    latitude: float
    longitude: float
    metres: float


@dataclass(frozen=True)
class Station:
    """A row of the WMO's normals that has all six keys."""

    id: str
    position: Position
    climate: Climate
    row: Row

    def months(self, name: str) -> Array | None:
        return months_of(self.row, name)


class Neighbours:
    """Some rows that have positions, for finding those that are near a place."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        places = [position_of(row) for row in rows]
        self._positions = Positions(place[:2] for place in places)
        self._heights = np.array([place.metres for place in places])

    def near(self, place: Position, km: float, metres: float = np.inf) -> list[Row]:
        """Those within a distance and a difference in height, nearest first."""
        away = self._positions.km_from(place[:2])
        is_level = np.abs(self._heights - place.metres) <= metres
        found = np.flatnonzero((away <= km) & is_level)
        return [self.rows[each] for each in found[np.argsort(away[found])]]


class Sources:
    """The folder of source data."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.normals = rows_of(folder / "normals.csv.gz")
        self.stations = [each for row in self.normals if (each := _station(row))]
        self.cligen = Neighbours(rows_of(folder / "cligen.csv.gz"))
        places = rows_of(folder / "places.csv")
        self.daily = [row for row in places if row["source"] == "GHCND"]
        self.reanalysis = [row for row in places if row["source"] == "POWER"]
        self.hourly = [row for row in places if row["source"] == "TMY3"]
        self._daily = Neighbours(self.daily)
        self._stations = Neighbours([each.row for each in self.stations])

    def record(self, place: Row) -> list[Row]:
        return rows_of(self.folder / place["kind"] / f"{place['place']}.csv.gz")

    def station_at(self, place: Position) -> Station | None:
        """The station of the normals that is at a place, or all but."""
        rows = self._stations.near(place, km=40, metres=200)
        return _station(rows[0]) if rows else None

    def is_held_out(self, place: Position) -> bool:
        """Whether no estimate may be fitted to a place, so that it can test them.

        Neighbours are much alike, so whole squares of the map are held out. So is all
        that is near a daily station.
        """
        square = [int(degrees // _SQUARE_DEGREES) for degrees in place[:2]]
        if zlib.crc32(str(square).encode()) % _HELD_OUT_ONE_IN == 0:
            return True
        return bool(self._daily.near(place, km=_CLEAR_OF_DAILY_KM))


def position_of(row: Row) -> Position:
    return Position(*(float(row[key] or 0) for key in ("lat", "lon", "elev_m")))


def months_of(row: Row, name: str) -> Array | None:
    """A figure for each month from midwinter, if the row has all twelve."""
    months = from_january(row, name)
    if months is None:
        return None
    return from_midwinter(np.array(months), position_of(row).latitude)


def from_midwinter(months: Array, latitude: float) -> Array:
    return np.roll(months, 6) if latitude < 0 else months


def column(rows: Sequence[Row], name: str) -> Array:
    return np.array([float(row[name] or "nan") for row in rows])


def from_january(row: Row, name: str) -> tuple[float, ...] | None:
    cells = [row.get(f"{name}_{month}", "") for month in range(1, 13)]
    return tuple(map(float, cells)) if all(cells) else None


def _station(row: Row) -> Station | None:
    high, low, rain, wet = (
        from_january(row, name) for name in ("tmax", "tmin", "prcp", "wet")
    )
    if not (high and low and rain and wet):
        return None
    position = position_of(row)
    try:
        climate = Climate(
            name=row["name"],
            latitude=position.latitude,
            high_c=high,
            low_c=low,
            precipitation_mm=rain,
            wet_days=wet,
        )
    except ValueError:  # such as a low above its high
        return None
    return Station(row["wmo_id"], position, climate, row)
