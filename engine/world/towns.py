"""Towns, and finding them by any of their names."""

from array import array
from bisect import bisect_left
from functools import cache, lru_cache
from heapq import nsmallest
from typing import NamedTuple

from engine.world.areas import Area, area_with_code
from engine.world.positions import Position
from engine.world.spelling import name_key
from engine.world.table import Table, read_table

# Another name may be obscure, so it beats a town's usual name only if far larger.
OTHER_NAME_WEIGHT = 1 / 8

_TELLING_LETTERS = 4
_LOOKED_AT = 3  # times as many towns as are wanted
_LAST_LETTER = "\U0010ffff"


class Town(NamedTuple):
    """A row of `tables/world/towns.tsv`."""

    name: str
    area: Area  # its state, or else its country
    position: Position
    people: int
    zone: str
    metres: int  # from a rough map
    is_on_the_coast: bool


class NamedTown(NamedTuple):
    """A town, under one of its names."""

    name: str
    town: Town


def town_numbered(number: int) -> Town:
    """The towns are numbered from the largest down."""
    name, area, latitude, longitude, thousands, zone, metres, coast = _towns()[number]
    return Town(
        name=name,
        area=area_with_code(area),
        position=Position(float(latitude), float(longitude)),
        people=int(thousands) * 1000,
        zone=zone,
        metres=int(metres),
        is_on_the_coast=bool(coast),
    )


def towns_called(key: str) -> list[NamedTown]:
    """Those that have a name, with the likeliest first."""
    rows = range(_first_row_from(key), _first_row_from(key + "\0"))
    return [_named_in(row) for row in rows]


def towns_beginning(key: str, most: int) -> list[Town]:
    """The likeliest of those with any name that begins so."""
    rows = range(_first_row_from(key), _first_row_from(key + _LAST_LETTER))
    numbers = set(_town_numbers()[rows.start : rows.stop])
    largest = map(town_numbered, nsmallest(_LOOKED_AT * most, numbers))

    def likelihood(town: Town) -> float:
        if name_key(town.name).startswith(key):
            return town.people + 1
        # A large town has so many other names that one begins with any few letters.
        is_telling = len(key) >= _TELLING_LETTERS or not key.isascii()
        return town.people * OTHER_NAME_WEIGHT if is_telling else 0

    return sorted(filter(likelihood, largest), key=likelihood, reverse=True)[:most]


def _named_in(row: int) -> NamedTown:
    name, number = _names()[row]
    return NamedTown(name, town_numbered(int(number)))


def _first_row_from(key: str) -> int:
    return bisect_left(range(len(_names())), key, key=_key_of_row)


@lru_cache(maxsize=1024)  # every search begins with the same few rows
def _key_of_row(row: int) -> str:
    return name_key(_names()[row][0])


@cache
def _towns() -> Table:
    return read_table("towns.tsv")


@cache
def _names() -> Table:
    return read_table("town_names.tsv")


@cache
def _town_numbers() -> "array[int]":
    names = _names()
    return array("I", (int(names[row][1]) for row in range(len(names))))
