"""A day of natural weather, as every system rolls it and as it is stored.

These are written as JSON arrays, so a new field goes last and needs a default.
"""

from typing import Annotated

from msgspec import Meta, Struct, json

from engine.common.clock import DAY
from engine.common.files.file_schema import Text
from engine.weather.sun import MinuteOfDay, Sun
from engine.weather.terrain import Terrain

Number = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Amount = Annotated[float, Meta(ge=0, le=10**12)]
# What a system remembers from one day to the next. Only that system can unpack it.
PackedOvernight = Annotated[tuple[Number, ...], Meta(max_length=32)]


class Period(Struct, frozen=True, array_like=True, gc=False):
    """Weather that holds until the next period starts."""

    start: MinuteOfDay
    condition: Text
    wind: Number | None = None
    fall: Amount = 0  # inches an hour
    rainbow: bool = False  # at its start
    detail: Number = 0  # the roll of its condition's `detail`
    companion: Text | None = None  # ordinary weather that comes with a phenomenon
    wind_from: Text | None = None  # if it is not the day's


class Hazard(Struct, frozen=True, array_like=True, gc=False):
    """An event that only the GM knows of. It may start as late as the next day."""

    start: Number
    end: Number
    name: Text
    sight: Text  # what players are told if it is revealed
    secrets: tuple[Text, ...]


class Occurrence(Struct, frozen=True, array_like=True, gc=False):
    """One time that an invention comes. It may begin or end on another day."""

    start: Number
    end: Number
    invention: Annotated[int, Meta(ge=0, le=10**12)]  # its index in the campaign
    wind: Number | None = None  # if its condition has dice for that


class Day(Struct, array_like=True, gc=False):
    """One day in one region, before anything is laid on top.

    A change in mid-day rolls the day again. The new roll holds from `since`, and
    keeps the rolls that were played before it in `earlier`.
    """

    overnight: PackedOvernight  # rolling from this gives this day, and those after it
    sun: Sun
    periods: Annotated[list[Period], Meta(min_length=1, max_length=DAY)]
    air: Annotated[list[Number], Meta(max_length=24)]  # °F by the hour, or empty
    high: Number | None = None
    low: Number | None = None
    wind: Number | None = None  # between spells
    wind_from: Text | None = None
    tables_id: str = ""
    hazards: tuple[Hazard, ...] = ()
    terrain: Terrain = "plains"
    since: MinuteOfDay = 0
    earlier: Annotated[tuple["Day", ...], Meta(max_length=DAY)] = ()
    dew: Annotated[tuple[Number, ...], Meta(max_length=24)] = ()  # points, like `air`
    rain_share: Annotated[float, Meta(gt=0, le=1)] = 1  # see `WeatherSpan`
    invented: tuple[Occurrence, ...] = ()  # a later one lies on top

    def rolls(self) -> list[tuple["Day", int]]:
        """Each roll of this day in order, with the minute up to which it holds."""
        if not self.earlier:
            return [(self, DAY)]
        rolls = [*self.earlier, self]
        ends = [later.since for later in rolls[1:]]
        return list(zip(rolls, [*ends, DAY], strict=True))


encode_day = json.Encoder().encode
decode_day = json.Decoder(Day).decode
