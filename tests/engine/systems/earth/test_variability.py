"""The table of what is known of each station beyond its six keys."""

import csv
from pathlib import Path

import msgspec

from engine.weather.climate import Climate

TABLE = Path(__file__).parents[4] / "tables" / "world" / "variability.csv"
SIX_KEYS = {
    "name": "Anywhere",
    "latitude": 45,
    "high_c": [15] * 12,
    "low_c": [5] * 12,
    "precipitation_mm": [50] * 12,
    "wet_days": [10] * 12,
}


def test_each_station_has_one_row_of_figures_that_a_climate_accepts():
    lines = TABLE.read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(line for line in lines if not line.startswith("#")))
    stations = [row.pop("station") for row in rows]
    assert all(stations)
    assert len(set(stations)) == len(stations)
    for row in rows:
        given = {key: float(cell) for key, cell in row.items() if cell}
        climate = msgspec.convert(SIX_KEYS | given, Climate)
        assert all(getattr(climate, key) == value for key, value in given.items())
