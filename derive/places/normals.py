"""Reading stations' monthly averages: the WMO's, and CLIGEN's where those are thin."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from derive.rows import Row, rows_of
from engine.world.positions import Position

MONTH_DAYS = np.array([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31])

_THIN_COUNTRIES = ("Canada", "Brazil")
# CLIGEN's temperatures are from a grid, whose days are cooler and nights warmer.
_GRID_HIGH_C = -0.6
_GRID_LOW_C = 1.1
_LEAST_DAY_RANGE_C = 7.5  # a cell of the grid with less is mostly sea

Months = NDArray[np.float64]


@dataclass
class Record:
    """One station's normals. A missing figure is NaN."""

    id: str
    name: str
    country: str
    position: Position
    metres: float
    zone: str
    high: Months
    low: Months
    rain: Months
    wet: Months
    is_estimated: bool = False


def read_normals(folder: Path) -> list[Record]:
    """Every station. An id that repeats is kept only by the first to have it."""
    records = []
    ids: set[str] = set()
    for row in rows_of(folder / "normals.csv.gz"):
        records.append(
            Record(
                id="" if row["wmo_id"] in ids else row["wmo_id"],
                name=row["name"],
                country=row["country"],
                position=Position(float(row["lat"]), float(row["lon"])),
                metres=float(row["elev_m"] or "nan"),
                zone=row["koppen"],
                high=_months(row, "tmax"),
                low=_months(row, "tmin"),
                rain=_months(row, "prcp"),
                wet=_months(row, "wet"),
            )
        )
        ids.add(row["wmo_id"])
    return records


def read_gauges(folder: Path) -> list[Record]:
    """CLIGEN's. It counts any rain as a wet day, so those are left to be estimated."""
    records = []
    for row in rows_of(folder / "cligen.csv.gz"):
        country, _, name = row["name"].partition(" ")
        if country not in _THIN_COUNTRIES:
            continue
        after_wet, after_dry = _months(row, "pww"), _months(row, "pwd")
        rainy_days = (
            after_dry / np.maximum(1 - after_wet + after_dry, 0.01) * MONTH_DAYS
        )
        records.append(
            Record(
                id=row["ghcn_id"],
                name=name,
                country=country,
                position=Position(float(row["lat"]), float(row["lon"])),
                metres=float(row["elev_m"] or "nan"),
                zone="",
                high=_months(row, "tmax") - _GRID_HIGH_C,
                low=_months(row, "tmin") - _GRID_LOW_C,
                rain=rainy_days * _months(row, "wetmean"),
                wet=np.full(12, math.nan),
            )
        )
    return [r for r in records if (r.high - r.low).mean() >= _LEAST_DAY_RANGE_C]


def _months(row: Row, figure: str) -> Months:
    return np.array([float(row[f"{figure}_{n}"] or "nan") for n in range(1, 13)])
