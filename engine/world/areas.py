"""Countries, states and provinces."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from engine.world.judgements import judgements
from engine.world.spelling import name_key
from engine.world.table import read_table

# How far north and east of its middle each part of an area lies.
DIRECTIONS = {
    "northern": (1, 0),
    "southern": (-1, 0),
    "eastern": (0, 1),
    "western": (0, -1),
    "northeastern": (1, 1),
    "northwestern": (1, -1),
    "southeastern": (-1, 1),
    "southwestern": (-1, -1),
    "central": (0, 0),
}
PARTS = (*DIRECTIONS, "coastal")


class Area(NamedTuple):
    """A country or a state. Its towns are given by their numbers."""

    code: str  # such as US or US-ME
    name: str
    heart: int  # the town where most of its people live
    hearts_of_parts: tuple[int | None, ...]

    @property
    def country(self) -> "Area":
        return area_with_code(self.code.partition("-")[0])

    def heart_of(self, part: str) -> int | None:
        """None for the coast of an area that has none."""
        return self.hearts_of_parts[PARTS.index(part)]


def area_with_code(code: str) -> Area:
    return _by_code()[code]


def areas_called(key: str) -> list[Area]:
    """Those of a name, from the most populous down."""
    return areas_by_name().get(key, [])


def areas_after_a_name(key: str) -> list[Area]:
    """What words such as `maine`, `me` or `maine usa` may mean, after a town's name."""
    if found := _called_or_shortened(key):
        return found
    words = key.split()
    return [
        state
        for cut in range(1, len(words))
        for state in _called_or_shortened(" ".join(words[:cut]))
        if state.country in _called_or_shortened(" ".join(words[cut:]))
    ]


def _called_or_shortened(key: str) -> list[Area]:
    return areas_called(key) + _by_short_form().get(key, [])


@cache
def areas_by_name() -> dict[str, list[Area]]:
    """The areas that each name stands for, by its key."""
    found = defaultdict(list)
    for area in _by_code().values():
        for name in (area.name, *judgements().other_names.get(area.code, ())):
            found[name_key(name)].append(area)
    return dict(found)


@cache
def _by_short_form() -> dict[str, list[Area]]:
    found = defaultdict(list)
    for area in _by_code().values():
        found[area.code.rpartition("-")[2].casefold()].append(area)
    return dict(found)


@cache
def _by_code() -> dict[str, Area]:
    table = read_table("areas.tsv")
    areas = {}
    for number in range(len(table)):
        code, name, heart, *of_parts = table[number]
        hearts = tuple(int(each) if each else None for each in of_parts)
        areas[code] = Area(code, name, int(heart), hearts)
    return areas
