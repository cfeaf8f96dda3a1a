"""Weather stations, their figures, and which of them best stands for a site."""

import math
from functools import cache
from sys import intern
from typing import NamedTuple

import msgspec

from engine.weather.climate import Climate
from engine.world.positions import Position
from engine.world.table import Table, read_table
from engine.world.zones import unlikeness

_MONTHLY = ("high_c", "low_c", "precipitation_mm", "wet_days")

_KM_A_DEGREE = 111
_AT_THE_STATION_KM = 5

# What makes a station count as farther off than it is.
_LEAST_KM = 10  # so that two close by are told apart by their zones
_FARTHER_IF_UNLIKE = 0.7  # times the distance, for each step between zones
_FARTHER_IF_INLAND = 0.5  # and if only one of the two is on the coast
_KM_A_METRE_OF_HEIGHT = 0.3
_KM_A_DEGREE_ACROSS_THE_EQUATOR = 50


class Site(NamedTuple):
    """Somewhere that needs a station."""

    position: Position
    zone: str
    is_on_the_coast: bool
    metres: float | None = None  # unknown for coordinates


class Station(NamedTuple):
    """A row of `tables/world/stations.tsv`, without its figures."""

    number: int
    name: str
    position: Position
    metres: int
    zones: tuple[str, ...]  # by its own figures, and by the map
    is_summit: bool
    is_on_the_coast: bool

    def unlikeness_to(self, zone: str) -> float:
        return min((unlikeness(zone, each) for each in self.zones), default=0)


def station_for(site: Site) -> Station:
    """The nearest, unless one a little farther off has more nearly the site's zone."""

    def degrees_north_or_south(station: Station) -> float:
        return abs(station.position.latitude - site.position.latitude)

    best, least = stations()[0], math.inf
    for station in sorted(stations(), key=degrees_north_or_south):
        if degrees_north_or_south(station) * _KM_A_DEGREE > least:
            break
        if (km := _km_as_it_counts(site, station)) < least:
            best, least = station, km
    return best


def _km_as_it_counts(site: Site, station: Station) -> float:
    km = site.position.km_to(station.position)
    if site.metres is not None:
        km += abs(site.metres - station.metres) * _KM_A_METRE_OF_HEIGHT
    elif station.is_summit and km > _AT_THE_STATION_KM:
        return math.inf
    if site.position.latitude * station.position.latitude < 0:
        km += abs(station.position.latitude) * _KM_A_DEGREE_ACROSS_THE_EQUATOR
    farther = _FARTHER_IF_UNLIKE * station.unlikeness_to(site.zone)
    if station.is_on_the_coast != site.is_on_the_coast:
        farther += _FARTHER_IF_INLAND
    return (km + _LEAST_KM) * (1 + farther)


def climate_of(station: Station, *, southern: bool) -> Climate:
    """A station's figures, for a place in one hemisphere or the other.

    A climate that is moved across the equator has its months changed by half a year.
    A town just across from its station has the same months, so it is put on that side.
    """
    row = dict(zip(_table().heading, _table()[station.number], strict=True))
    from_the_equator = abs(station.position.latitude)
    figures = {
        **_variability(row["station"]),
        **{key: row[key].split() for key in _MONTHLY},
        "name": station.name,
        "latitude": -max(from_the_equator, 0.01) if southern else from_the_equator,
        "elevation_m": station.metres,
    }
    return msgspec.convert(figures, Climate, strict=False)


@cache
def stations() -> list[Station]:
    table = _table()
    found = []
    for number in range(len(table)):
        _, name, _, latitude, longitude, metres, zones, notes, *_ = table[number]
        found.append(
            Station(
                number=number,
                name=name,
                position=Position(float(latitude), float(longitude)),
                metres=int(metres),
                zones=tuple(map(intern, zones.split())),
                is_summit="summit" in notes,
                is_on_the_coast="coast" in notes,
            )
        )
    return found


def _variability(station_id: str) -> dict[str, str | list[str]]:
    """Whichever further keys of `Climate` have been fitted to a station."""
    table, rows = _variability_table()
    if not station_id or station_id not in rows:
        return {}
    cells = zip(table.heading[1:], table[rows[station_id]][1:], strict=True)
    return {key: cell.split() if " " in cell else cell for key, cell in cells if cell}


@cache
def _variability_table() -> tuple[Table, dict[str, int]]:
    """The table, and each station's row in it."""
    table = read_table("variability.csv", ",")
    return table, {table[row][0]: row for row in range(len(table))}


@cache
def _table() -> Table:
    return read_table("stations.tsv")
