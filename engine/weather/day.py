"""A day of natural weather, as every system rolls it and as it is stored.

These are written as arrays, so a new field goes last and needs a default.
"""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct, json

from engine.common.clock import DAY
from engine.common.rows import Text
from engine.weather.place import Terrain
from engine.weather.sun import MinuteOfDay, Sun

Number = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Amount = Annotated[float, Meta(ge=0, le=10**12)]
State = Annotated[
    tuple[Number, ...], Meta(max_length=32)
]  # what a system remembers overnight


class Period(Struct, frozen=True, array_like=True, gc=False):
    """Weather that holds until the next period starts."""

    start: MinuteOfDay
    condition: Text
    wind: Number | None = None
    fall: Amount = 0  # inches an hour
    rainbow: bool = False  # at its start
    detail: Number = (
        0  # the condition's own roll: hailstone size, or how long a flood stands
    )
    companion: Text | None = (
        None  # the ordinary weather that comes with a special phenomenon
    )


class Hazard(Struct, frozen=True, array_like=True, gc=False):
    """An event that only the GM knows of. It may start as late as the end of the next day."""

    start: Number
    end: Number
    name: Text
    sight: Text  # what players are told if it is revealed
    secrets: tuple[Text, ...]


class Day(Struct, array_like=True, gc=False):
    overnight: State  # rolling again from this gives this day, and those after it
    sun: Sun
    periods: Annotated[list[Period], Meta(min_length=1, max_length=1440)]
    air: Annotated[
        list[Number], Meta(max_length=24)
    ]  # °F by the hour; empty if the system has no temperature
    high: Number | None = None
    low: Number | None = None
    wind: Number | None = None  # between spells
    wind_from: Text | None = None
    tables_id: str = ""
    hazards: tuple[Hazard, ...] = ()
    terrain: Terrain = "plains"
    # A change in mid-day rolls the day again. It holds from `since`, and `earlier` keeps what was played before.
    since: MinuteOfDay = 0
    earlier: Annotated[tuple["Day", ...], Meta(max_length=1440)] = ()

    def parts(self) -> list[tuple["Day", int]]:
        """Each roll of this day, with the minute up to which it holds."""
        rolls = (*self.earlier, self)
        return [(part, later.since) for part, later in pairwise(rolls)] + [(self, DAY)]


encode_day = json.Encoder().encode
decode_day = json.Decoder(Day).decode
