"""Works out what each station's own records and its neighbours' add to its six keys.

    python -m derive.spreads.variability FOLDER

It writes `tables/world/variability.csv`, and how days vary in those rows of
`tables/earth.toml` that name a WMO station. Run it after `derive.spreads.estimates`.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import msgspec
from msgspec import structs

from derive.spreads import figures
from derive.spreads.averages import Averages
from derive.spreads.cyclones import cyclone_days
from derive.spreads.daily import EARTH_TOML, VARIABILITY_CSV, own_normals
from derive.spreads.records import Array, Sources, Station
from engine.weather.climate import Climate

Keys = dict[str, float | None]

_CREDIT = """\
# What is known of each station beyond its six keys. An empty cell is estimated.
# Worked out by derive/spreads/variability.py from the WMO's Standard Normals
# 1991-2020 (WMO Member Nations, NOAA NCEI accession 0253808) and from CLIGEN (Fullhart
# et al., USDA-ARS, Earth System Science Data 13, 435-446, 2021).
# Cyclones are a model's judgement.
"""
_DECIMALS = {
    "spread_c": 1,
    "night_spread": 2,
    "hot_skew": 2,
    "cold_skew": 2,
    "rain_persistence": 2,
    "rain_shape": 2,
    "cloud": 0,
    "wind_kmh": 0,
    "dew_below_low_c": 1,
    "thunder_days": 0,
    "fog_days": 0,
    "cyclones": 1,
}
# Records have their luck and CLIGEN its grid, so the estimate keeps some say.
_TRUST = 0.8
# With its comment, a row that is a WMO station as it stands, and not the open sea.
_STATIONS_ROW = re.compile(
    r"^\[\[climates\]\]  # WMO (\d+),(?!.*open water).*\n(?:.+\n)+", re.MULTILINE
)


def main(folder: Path) -> None:
    sources = Sources(folder)
    known = figures.Figures(sources)
    averages = Averages(sources)
    stations = list(_first_with_each_id(sources))
    varying = {each.id: _how_days_vary(known, each) for each in stations}

    lines = [",".join(["station", *_DECIMALS])]
    for each in stations:
        keys = varying[each.id] | averages.of(each) | {"cyclones": cyclone_days(each)}
        cells = _cells(keys)
        _check_bounds(each.climate, cells)
        if cells:
            lines.append(
                ",".join([each.id, *(cells.get(key, "") for key in _DECIMALS)])
            )
    VARIABILITY_CSV.parent.mkdir(exist_ok=True)
    VARIABILITY_CSV.write_text(_CREDIT + "\n".join(lines) + "\n", encoding="utf-8")

    text = EARTH_TOML.read_text(encoding="utf-8")
    text = _STATIONS_ROW.sub(lambda row: _rewritten(row[0], varying.get(row[1])), text)
    EARTH_TOML.write_text(text, encoding="utf-8")


def _first_with_each_id(sources: Sources) -> Iterator[Station]:
    firsts = {row["wmo_id"]: row for row in reversed(sources.normals)}
    return (
        each for each in sources.stations if each.id and firsts[each.id] is each.row
    )


def _how_days_vary(known: figures.Figures, station: Station) -> Keys:
    estimated = own_normals(station.climate)
    spread = _blended(_yearly(known.spread(station)), fmean(estimated.spread))
    night = _blended(
        _yearly(known.night_spread(station)), fmean(estimated.night_spread)
    )
    # The tails are measured in the spreads that the station will be rolled with.
    rolled = own_normals(
        structs.replace(station.climate, spread_c=spread, night_spread=night)
    )
    return {
        "spread_c": spread,
        "night_spread": night,
        "hot_skew": _blended(figures.hot_skew(station, rolled), estimated.hot_skew),
        "cold_skew": _blended(figures.cold_skew(station, rolled), estimated.cold_skew),
        "rain_persistence": _blended(
            known.rain_persistence(station), estimated.rain_persistence
        ),
        "rain_shape": _blended(known.rain_shape(station), estimated.rain_shape),
    }


def _yearly(months: Array | None) -> float | None:
    return None if months is None else float(months.mean())


def _blended(seen: float | None, estimated: float) -> float | None:
    return None if seen is None else estimated + _TRUST * (seen - estimated)


def _cells(keys: Keys) -> dict[str, str]:
    """Adding 0 turns -0 into 0."""
    return {
        key: f"{round(value, _DECIMALS[key]) + 0:g}"
        for key, value in keys.items()
        if value is not None
    }


def _check_bounds(climate: Climate, cells: dict[str, str]) -> None:
    given = {key: float(cell) for key, cell in cells.items()}
    six_keys = {
        key: value for key, value in structs.asdict(climate).items() if key != "name"
    }
    msgspec.convert({"name": "Station"} | six_keys | given, Climate)


def _rewritten(row: str, keys: Keys | None) -> str:
    """A row of the TOML file, with these keys at its end in place of its own."""
    if keys is None:
        return row
    if keys["spread_c"] is None:
        # A row's own is better than none: summits vary more than their six keys tell.
        keys = {key: value for key, value in keys.items() if key != "spread_c"}
    kept = [line for line in row.splitlines() if line.partition(" ")[0] not in keys]
    added = [f"{key} = {cell}" for key, cell in _cells(keys).items()]
    return "\n".join([*kept, *added]) + "\n"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
