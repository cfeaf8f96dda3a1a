"""The ways to travel, and the shape of `tables/travel.toml`."""

from functools import cache
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from engine.common.files.data_files import convert, parse_toml, standard_file
from engine.common.files.file_schema import Few, Row
from engine.effects.model import Share
from engine.effects.rules.triggers import When

LandMeans = Literal["foot", "mount", "cart", "sled"]
Means = Literal[LandMeans, "ship"]
Gear = Literal["cold", "heat", "snowshoes"]
GEAR: tuple[Gear, ...] = get_args(Gear)
Unit = Literal["mile", "league", "nautical", "hex"]

Paces = dict[Means, Annotated[float, Meta(ge=0.1, le=10_000)]]  # miles


class Outfit(NamedTuple):
    """What a party has that changes what weather does to it."""

    gear: tuple[Gear, ...] = ()
    by: Means = "foot"


NO_OUTFIT = Outfit()


class Sled(Row):
    """Where a sled makes its pace, and how it does elsewhere."""

    runs_on: Few[When]
    elsewhere: Share


class TravelTable(Row):
    """The whole file."""

    paces: Paces
    miles_in: dict[Unit, float]
    sled: Sled


@cache
def travel_table() -> TravelTable:
    return convert(parse_toml(standard_file("travel")), TravelTable)
