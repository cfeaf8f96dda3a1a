"""Köppen's zones of climate: where each is, and how far two of them differ."""

from functools import cache

from engine.weather.terrain import Terrain
from engine.world.positions import Position
from engine.world.table import Table, read_table

SEA = "Sea"
ICE = "EF"
CELLS_A_DEGREE = 2

# Our judgement. A difference of 1 is a step such as that from steppe to desert.
_COLDNESS = {
    "A": 0,
    "Bh": 0.4,
    "Ca": 1,
    "Bk": 1.8,
    "Cb": 1.9,
    "Da": 2.1,
    "Db": 2.7,
    "Cc": 3.2,
    "Dc": 3.6,
    "Dd": 4.2,
    "E": 4.5,
}
_WETNESS = {"W": 0, "S": 1, "s": 2, "w": 2, "m": 2.5, "f": 2.7, "T": 2, "F": 1}

_TROPICS_UP_TO = 20  # degrees of latitude
_HILLS_FROM_M = 500
_MOUNTAINS_FROM_M = 2000
_BARE_MOUNTAINS_FROM_M = 1000


def zone_at(position: Position) -> str:
    """The commonest zone of the land within about 30 km, or `SEA` if there is none."""
    row = int((90 - position.latitude) * CELLS_A_DEGREE)
    column = int((180 + position.longitude) % 360 * CELLS_A_DEGREE)
    _, runs = _map()[min(max(row, 0), len(_map()) - 1)]
    for run in runs.split():
        zone, _, length = run.partition("*")
        column -= int(length)
        if column < 0:
            break
    return zone


def is_near_the_sea(position: Position) -> bool:
    latitude, longitude = position
    step = 1 / CELLS_A_DEGREE
    return any(
        zone_at(Position(latitude + north, longitude + east)) == SEA
        for north, east in ((0, 0), (step, 0), (-step, 0), (0, step), (0, -step))
    )


@cache
def unlikeness(one: str, other: str) -> float:
    """From 0, for the same zone, to about 6. The sea is like any."""
    if SEA in (one, other):
        return 0
    in_warmth = abs(_coldness(one) - _coldness(other))
    in_wetness = abs(_WETNESS[one[1]] - _WETNESS[other[1]])
    has_opposite_dry_season = {one[1], other[1]} == {"s", "w"}
    return in_warmth + in_wetness + has_opposite_dry_season


def is_tropical_highland(zone: str, latitude: float) -> bool:
    """Köppen's codes do not tell its even coolness from a temperate coast's."""
    return abs(latitude) < _TROPICS_UP_TO and zone[0] == "C" and zone[2] != "a"


def usual_terrain(zone: str, metres: float, *, on_the_coast: bool) -> Terrain:
    """The likeliest terrain in a zone, at a height."""
    if metres >= _MOUNTAINS_FROM_M and not zone.startswith("BW"):
        return "mountains"
    if zone.startswith("E"):
        return "mountains" if metres >= _BARE_MOUNTAINS_FROM_M else "wastes"
    if on_the_coast:
        return "coast"
    if zone.startswith("B"):
        return "desert" if zone.startswith("BW") else "steppe"
    if zone in ("Af", "Am"):
        return "jungle"
    if zone.endswith(("c", "d")):
        return "forest"
    return "hills" if metres >= _HILLS_FROM_M else "plains"


def _coldness(zone: str) -> float:
    group, summers = zone[0], zone[2:]
    return _COLDNESS[group + summers]


@cache
def _map() -> Table:
    return read_table("zones.tsv")
