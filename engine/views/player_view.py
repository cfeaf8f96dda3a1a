"""The player view: the only source of anything public. What it does not hold cannot leak."""

from dataclasses import dataclass

from msgspec import structs

from engine.calendar.dates import Dates
from engine.campaign.state import Party, Region
from engine.campaign.timeline import timeline
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY
from engine.common.units import Units
from engine.weather.place import Terrain
from engine.weather.span import RevealedHazard, WeatherSpan, at, within


@dataclass(frozen=True)
class PlayerView:
    place: str | None
    dates: Dates
    units: Units
    now: int
    spans: list[WeatherSpan]  # they stop where the players' knowledge does

    @property
    def current(self) -> WeatherSpan:
        return at(self.spans, self.now)

    @property
    def terrain(self) -> Terrain:
        return self.current.terrain

    @property
    def midnight(self) -> int:
        return self.now - self.now % DAY

    @property
    def sees_whole_day(self) -> bool:
        return self.spans[-1].end > self.now + 1

    @property
    def today(self) -> list[WeatherSpan]:
        return within(self.spans, self.midnight, self.midnight + DAY)

    def since(self, minute: int) -> list[WeatherSpan]:
        return within(self.spans, minute, self.now)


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
    sighting: RevealedHazard


def region_view(campaign: Campaign, index: int, now: int, since: int) -> PlayerView:
    """One region, from `since` to as far as a party whose clock says `now` may see."""
    state, region = campaign.state, campaign.state.regions[index]
    spans = timeline(
        campaign, index, min(since, now - now % DAY), state.horizon(now), known_at=now
    )
    if state.reveal == "now":
        spans = _without_todays_extent(spans, now)
    return PlayerView(
        _place(region, at(spans, now)), campaign.dates, state.units, now, spans
    )


def route_view(campaign: Campaign, party: Party, start: int, end: int) -> PlayerView:
    """What the party has lived through, wherever it was."""
    stays = party.stays(start, min(end, party.clock + 1))
    lived = [
        (stay[0], span)
        for stay in stays
        for span in timeline(campaign, *stay, known_at=party.clock)
    ]
    places = dict.fromkeys(
        _place(campaign.state.regions[index], span) for index, span in lived
    )
    spans = _without_todays_extent([span for _, span in lived], party.clock)
    return PlayerView(
        " → ".join(filter(None, places)) or None,
        campaign.dates,
        campaign.state.units,
        party.clock,
        spans,
    )


def _place(region: Region, span: WeatherSpan) -> str | None:
    return None if region.hidden else region.name or span.terrain.title()


def _without_todays_extent(spans: list[WeatherSpan], now: int) -> list[WeatherSpan]:
    midnight = now - now % DAY
    return [
        structs.replace(each, extent=None) if each.start >= midnight else each
        for each in spans
    ]
