"""A party: where it has been, what it carries, and where it is going."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple, TypedDict

from msgspec import Meta, field

from engine.campaign.stored import Count, DiscordId, Stored
from engine.common.files.file_schema import Name
from engine.effects.travel.distance import Distance
from engine.effects.travel.hours import Interval, MarchingHours
from engine.effects.travel.table import Gear, LandMeans, Means, Outfit

# How real time treats a party. A released one rejoins the others at the next tick.
Hold = Literal["none", "held", "released"]


class Arrival(NamedTuple):
    """A party's coming to a region."""

    minute: Count
    region: Count


class Stay(NamedTuple):
    """Time that a party spent in one region."""

    region: int
    start: int
    end: int


class Journey(Stored):
    """A journey that has begun, and is not over."""

    distance: Distance
    left: Annotated[float, Meta(gt=0, le=10**9)]  # in the same unit
    region: Count | None = None  # that it is bound for
    town: Name | None = None  # or any other place
    heading: Annotated[float, Meta(ge=0, le=360)] | None = None  # only a ship has one
    camped_until: Count = 0

    @property
    def to_go(self) -> Distance:
        return Distance(self.left, self.distance.unit)


class Party(Stored):
    """A group of players with a clock of its own."""

    name: Name
    clock: Count
    # From minute 0; but a removed party keeps only what no other has played.
    route: Annotated[tuple[Arrival, ...], Meta(min_length=1)]
    channel: DiscordId | None = None
    removed: bool = False
    hold: Hold = "none"
    met: tuple[Count, ...] = ()  # the originals of the inventions that it has met

    gear: tuple[Gear, ...] = ()
    gear_asked_about: tuple[Gear, ...] = ()  # so that the GM is offered each once
    hours: MarchingHours = field(default_factory=MarchingHours)
    by: LandMeans = "foot"
    paces: dict[Means, Distance] = field(default_factory=dict)  # that the GM has given
    journey: Journey | None = None
    town: Name | None = None  # where its last journey ended
    marches: tuple[Interval, ...] = ()  # of its latest marching day
    outdoors_since: Count = 0  # a DC that rises counts from here

    @property
    def outfit(self) -> Outfit:
        is_sailing = self.journey and self.journey.heading is not None
        return Outfit(self.gear, "ship" if is_sailing else self.by)

    @property
    def region(self) -> int:
        """Where it is now."""
        return self.route[-1].region

    @property
    def arrived(self) -> int:
        """When it came there."""
        return self.route[-1].minute

    def stays(self, start: int, end: int) -> Iterator[Stay]:
        """Where it was between two minutes."""
        departures = [arrival.minute for arrival in self.route[1:]]
        for arrival, departure in zip(self.route, [*departures, end], strict=True):
            arrived = max(arrival.minute, start)
            left = min(departure, end)
            if arrived < left:
                yield Stay(arrival.region, arrived, left)


class PartyChanges(TypedDict, total=False):
    """New values for fields of a `Party`, so that mypy checks each change."""

    name: str
    clock: int
    route: tuple[Arrival, ...]
    channel: int | None
    removed: bool
    hold: Hold
    met: tuple[int, ...]
    gear: tuple[Gear, ...]
    gear_asked_about: tuple[Gear, ...]
    hours: MarchingHours
    by: LandMeans
    paces: dict[Means, Distance]
    journey: Journey | None
    town: str | None
    marches: tuple[Interval, ...]
    outdoors_since: int
