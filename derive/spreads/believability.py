"""Measures rolled weather at the places that no estimate was fitted to.

    python -m derive.spreads.believability FOLDER [--fitted]

`--fitted` measures at places that they were fitted to instead, which is what to look at
while changing the model.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np
from msgspec import structs

from derive.rows import Row, rows_of
from derive.spreads import observed
from derive.spreads.daily import (
    EARTH_TOML,
    VARIABILITY_CSV,
    earth_file,
    is_near,
    own_normals,
    recorded,
    rolled,
    rolled_hours,
    statistics,
)
from derive.spreads.hourly import fog_chances, high_anomalies
from derive.spreads.records import Sources, Station, column, position_of
from engine.systems.earth.tables import ROLES
from engine.weather.climate import Climate

# A statistic's name, the place, and its rolled and real values.
Comparison = tuple[str, str, float, float]

_SEEDS = ("first", "second", "third")
_YEARS = observed.RECORD_YEARS
_SQUARE_DEGREES = 5
_MOST_SQUARES = 70
_EXTREME_MONTHS = 3


def main(folder: Path, *, held_out: bool) -> None:
    sources = Sources(folder)
    if held_out:
        _report("Daily stations, from six keys", _daily(sources, lambda _, six: six))
        _report("Daily stations, as named places", _daily(sources, _named(sources)))
        _report("Daily stations, as their own rows", _daily(sources, _listed))
    _report("Stations of the normals", _normals(sources, held_out))
    _report("Hourly stations", _hourly(sources, held_out))


def _daily(
    sources: Sources, climate_of: Callable[[Row, Climate], Climate]
) -> Iterator[Comparison]:
    for place in sources.daily:
        days = recorded(sources.record(place))
        real = statistics(days)
        climate = climate_of(place, days.climate(position_of(place).latitude))
        for seed in _SEEDS:
            for name, ours in statistics(rolled(climate, _YEARS, seed)).items():
                yield name, place["place"], ours, real[name]


def _named(sources: Sources) -> Callable[[Row, Climate], Climate]:
    """Adds the variability of the station that is at a place, if there is one."""
    rows = {row.pop("station"): row for row in rows_of(VARIABILITY_CSV)}

    def climate_of(place: Row, six_keys: Climate) -> Climate:
        station = sources.station_at(position_of(place))
        row = rows.get(station.id, {}) if station else {}
        given = {key: float(cell) for key, cell in row.items() if cell}
        return structs.replace(six_keys, **given)

    return climate_of


def _listed(place: Row, _: Climate) -> Climate:
    """The row of `earth.toml` that names a daily station, and was fitted to it."""
    text = EARTH_TOML.read_text(encoding="utf-8")
    [name] = re.findall(rf'GHCN-Daily {place["source_id"]}.*\nname = "(.*)"', text)
    return next(each for each in earth_file().climates if each.name == name)


def _normals(sources: Sources, held_out: bool) -> Iterator[Comparison]:
    """From six keys, against CLIGEN's spread and the means of the monthly records."""
    for station in _one_a_square(sources, held_out):
        days = rolled(station.climate, _YEARS, station.climate.name)
        name = station.climate.name
        normals = own_normals(station.climate)
        if (spread := observed.grid_spread(sources, station, "tmax")) is not None:
            real = float(np.sqrt(np.mean(spread**2)))
            yield "spread", name, statistics(days)["spread"], real
        if (reach := observed.reach(station, "rechi")) is not None:
            months = np.argsort(normals.high)[-_EXTREME_MONTHS:]
            ours = np.array([each.max() for each in days.by_month(days.high)])
            real = (normals.high + reach)[months].mean()
            yield "hottest", name, ours[months].mean(), real
        if (reach := observed.reach(station, "reclo")) is not None:
            months = np.argsort(normals.low)[:_EXTREME_MONTHS]
            ours = np.array([each.min() for each in days.by_month(days.low)])
            real = (normals.low - reach)[months].mean()
            yield "coldest", name, ours[months].mean(), real
        if (wettest := observed.record(station, "recprcp")) is not None:
            ours = np.array([each.max() for each in days.by_month(days.mm)])
            yield "wettest", name, ours.mean(), wettest.mean()


def _one_a_square(sources: Sources, held_out: bool) -> list[Station]:
    """Stations with records, spread over the map."""
    squares: dict[tuple[float, ...], Station] = {}
    for each in sources.stations:
        has_records = observed.width_of_records(each) is not None
        if has_records and sources.is_held_out(each.position) == held_out:
            square = tuple(degrees // _SQUARE_DEGREES for degrees in each.position[:2])
            squares.setdefault(square, each)
    stations = list(squares.values())
    return stations[:: max(len(stations) // _MOST_SQUARES, 1)]


def _hourly(sources: Sources, held_out: bool) -> Iterator[Comparison]:
    """From six keys, against one typical year, which is worked out in the same way."""
    years = 10
    for place in sources.hourly:
        station = sources.station_at(position_of(place))
        if not station or sources.is_held_out(position_of(place)) != held_out:
            continue
        hours = sources.record(place)
        weather = rolled_hours(own_normals(station.climate), years, place["place"])
        each_year = weather.air[: years * 365].reshape(years, -1)
        ours = np.mean([high_anomalies(each).std() for each in each_year])
        real = high_anomalies(column(hours, "temp_c")).std()
        yield "spread", place["place"], float(ours), real
        is_fog = np.isin(weather.role, [ROLES.index("fog"), ROLES.index("dense fog")])
        real = fog_chances(hours).mean() * 365
        yield "fog days", place["place"], is_fog.any(axis=1).sum() / years, real


def _is_near(name: str, ours: float, real: float) -> bool:
    if name == "fog days":
        return abs(ours - real) <= max(0.35 * real, 8)
    return is_near(name, ours, real)


def _report(title: str, comparisons: Iterable[Comparison]) -> None:
    errors = defaultdict(list)
    misses: dict[str, list[str]] = defaultdict(list)
    for name, place, ours, real in comparisons:
        errors[name].append(ours - real)
        if not _is_near(name, ours, real):
            misses[name].append(f"{place} {ours:.3g} for {real:.3g}")
    total = sum(map(len, errors.values()))
    held = total - sum(map(len, misses.values()))
    print(f"\n{title}: {held} of {total}, {held / total:.1%}")
    for name, each in errors.items():
        print(
            f"  {name}: {len(each) - len(misses[name])} of {len(each)}, median error "
            f"{np.median(each):+.2f}. {'; '.join(misses[name])}"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), held_out="--fitted" not in sys.argv)
