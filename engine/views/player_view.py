"""The player view: the only source of anything public. What it does not hold cannot leak."""

from dataclasses import dataclass

from msgspec import structs

from engine.calendar.dates import Dates
from engine.campaign.state import Party, Region
from engine.campaign.timeline import timeline
from engine.campaign.working_copy import World
from engine.common.clock import DAY
from engine.common.units import Units
from engine.weather.place import Terrain
from engine.weather.span import Sighting, Stretch, at, within


@dataclass(frozen=True)
class PlayerView:
    place: str | None
    dates: Dates
    units: Units
    now: int
    stretches: list[Stretch]  # they stop where the players' knowledge does

    @property
    def current(self) -> Stretch:
        return at(self.stretches, self.now)

    @property
    def terrain(self) -> Terrain:
        return self.current.terrain

    @property
    def midnight(self) -> int:
        return self.now - self.now % DAY

    @property
    def sees_whole_day(self) -> bool:
        return self.stretches[-1].end > self.now + 1

    @property
    def today(self) -> list[Stretch]:
        return within(self.stretches, self.midnight, self.midnight + DAY)

    def since(self, minute: int) -> list[Stretch]:
        return within(self.stretches, minute, self.now)


@dataclass(frozen=True)
class News:
    """What an advance tells one party."""

    party: str | None  # named only where there are several
    since: int
    view: PlayerView


@dataclass(frozen=True)
class Bulletin:
    """What a real-time tick tells everyone."""

    dates: Dates
    since: int
    now: int
    days: int
    views: list[PlayerView]


@dataclass(frozen=True)
class Revealed:
    """All that players are told of a hazard."""

    dates: Dates
    units: Units
    start: int
    sighting: Sighting


def region_view(world: World, index: int, now: int, since: int) -> PlayerView:
    """One region, from `since` to as far as a party whose clock says `now` may see."""
    campaign, region = world.campaign, world.campaign.regions[index]
    stretches = timeline(
        world, index, min(since, now - now % DAY), campaign.horizon(now), known_at=now
    )
    if campaign.reveal == "now":
        stretches = _without_todays_extent(stretches, now)
    return PlayerView(
        _place(region, at(stretches, now)), world.dates, campaign.units, now, stretches
    )


def route_view(world: World, party: Party, start: int, end: int) -> PlayerView:
    """What the party has lived through, wherever it was."""
    stays = party.stays(start, min(end, party.clock + 1))
    lived = [
        (stay[0], stretch)
        for stay in stays
        for stretch in timeline(world, *stay, known_at=party.clock)
    ]
    places = dict.fromkeys(
        _place(world.campaign.regions[index], stretch) for index, stretch in lived
    )
    stretches = _without_todays_extent([stretch for _, stretch in lived], party.clock)
    return PlayerView(
        " → ".join(filter(None, places)) or None,
        world.dates,
        world.campaign.units,
        party.clock,
        stretches,
    )


def _place(region: Region, stretch: Stretch) -> str | None:
    return None if region.hidden else region.name or stretch.terrain.title()


def _without_todays_extent(stretches: list[Stretch], now: int) -> list[Stretch]:
    midnight = now - now % DAY
    return [
        structs.replace(each, extent=None) if each.start >= midnight else each
        for each in stretches
    ]
