"""The rows of `tables/world/judgements.toml`: names that no gazetteer can place."""

import tomllib
from functools import cache
from typing import NamedTuple

from engine.common.files.data_files import convert, standard_file
from engine.common.files.file_schema import Name, Row
from engine.weather.terrain import Terrain
from engine.world.spelling import name_key


class Judgement(Row):
    """Names for one place or kind of climate, and what that is like."""

    names: tuple[Name, ...]
    like: str  # one of the system's climates, a town, or coordinates
    terrain: Terrain | None = None
    elevation_m: float | None = None
    latitude: float | None = None


class Judgements(Row):
    """The whole file."""

    zones: dict[str, Name]  # the system's climate for each Köppen code
    other_names: dict[str, tuple[Name, ...]]  # of areas, by their codes
    heights_m: dict[str, float]  # of towns, as "Quito, EC"
    kinds: tuple[Judgement, ...]
    regions: tuple[Judgement, ...]
    lands: tuple[Judgement, ...]


class JudgedName(NamedTuple):
    """One of the names of a judgement."""

    name: str
    judgement: Judgement


@cache
def judgements() -> Judgements:
    return convert(tomllib.loads(standard_file("world/judgements")), Judgements)


@cache
def judged_names() -> dict[str, JudgedName]:
    """Every name, by its key."""
    file = judgements()
    zones = [Judgement((code,), climate) for code, climate in file.zones.items()]
    return {
        name_key(name): JudgedName(name, judgement)
        for judgement in (*file.kinds, *zones, *file.regions, *file.lands)
        for name in judgement.names
    }
