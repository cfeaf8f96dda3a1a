"""All that players may know: the only source of anything public.

What these types do not hold cannot leak.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from engine.calendar.dates import Dates
from engine.campaign.state import Party, Region
from engine.campaign.timeline import timeline
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY, midnight_before
from engine.common.units import Units
from engine.effects.model import Effects, Note
from engine.effects.rule_set import RuleSet, Terms
from engine.weather.span import WeatherSpan, span_at, within
from engine.weather.terrain import Terrain


class Sighting(NamedTuple):
    """A revealed hazard as history tells it, even if it was over at once."""

    minute: int
    sight: str


@dataclass(frozen=True)
class PlayerView:
    """Weather that a party has lived through, or may know is coming."""

    place: str | None  # None for a hidden region
    dates: Dates
    units: Units
    rules: RuleSet
    now: int
    spans: list[WeatherSpan]  # they stop where the players' knowledge does
    sightings: Sequence[Sighting] = ()

    @property
    def current(self) -> WeatherSpan:
        return span_at(self.spans, self.now)

    @property
    def effects(self) -> Effects:
        """What the present weather does."""
        return self.rules.effects(self.current)

    @property
    def notes(self) -> list[Note]:
        """The rules in words that hold now."""
        return self.rules.notes(self.current, self.now)

    @property
    def terms(self) -> Terms:
        return self.rules.terms(self.current)

    @property
    def terrain(self) -> Terrain:
        return self.current.terrain

    @property
    def midnight(self) -> int:
        """The start of today."""
        return midnight_before(self.now)

    @property
    def sees_whole_day(self) -> bool:
        return self.spans[-1].end > self.now + 1

    @property
    def today(self) -> list[WeatherSpan]:
        """As much of today as may be known."""
        return self.known_from(self.midnight)

    def since(self, minute: int) -> list[WeatherSpan]:
        """The weather from an earlier minute up to now."""
        return within(self.spans, minute, self.now)

    def has_severe_weather(self, *, since: int) -> bool:
        """Whether there has been any since a minute, or is known to be any today."""
        return any(span.severe for span in self.known_from(since))

    def known_from(self, minute: int) -> list[WeatherSpan]:
        """The weather from a minute to the end of today, or of what may be known."""
        return within(self.spans, minute, self.midnight + DAY)


@dataclass(frozen=True)
class Question:
    """Figures of their own that a player wants the sums done with."""

    pace: float | None = None  # miles a day
    sight: float | None = None  # feet
    tracks: int | None = None  # minutes old


@dataclass(frozen=True)
class CarpetFlight:
    """A flight in the present wind."""

    view: PlayerView
    speed: float  # the carpet's movement rate
    weight: float  # pounds
    chance: float  # in 100, of being blown off
    safe_up_to: int  # mph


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
class Revelation:
    """All that players are told of a hazard."""

    dates: Dates
    units: Units
    start: int
    name: str
    sight: str
    notes: Sequence[Note]


def region_view(campaign: Campaign, index: int, *, now: int, since: int) -> PlayerView:
    """One region, from `since` to as far as a party whose clock says `now` may see."""
    state = campaign.state
    start = min(since, midnight_before(now))
    spans = timeline(campaign, index, start, state.horizon(now), known_at=now)
    return PlayerView(
        place=_place_name(state.regions[index], span_at(spans, now)),
        dates=campaign.dates,
        units=state.units,
        rules=campaign.rule_set(),
        now=now,
        spans=spans,
    )


def route_view(campaign: Campaign, party: Party, start: int, end: int) -> PlayerView:
    """What a party has lived through between two minutes, wherever it was."""
    state = campaign.state
    spans = []
    places = []
    for stay in party.stays(start, min(end, party.clock + 1)):
        lived = timeline(
            campaign, stay.region, stay.start, stay.end, known_at=party.clock
        )
        spans += lived
        places += [_place_name(state.regions[stay.region], span) for span in lived]
    route = [place or "an unnamed place" for place, _ in groupby(places)]
    return PlayerView(
        place=" → ".join(route) if any(places) else None,
        dates=campaign.dates,
        units=state.units,
        rules=campaign.rule_set(),
        now=party.clock,
        spans=spans,
        sightings=_sightings(campaign, party, start, end),
    )


def _sightings(
    campaign: Campaign, party: Party, start: int, end: int
) -> list[Sighting]:
    """The hazards revealed to a party that began between two minutes, or just now."""
    if end == party.clock and end % DAY:
        end += 1
    stays = list(party.stays(start, end))
    return [
        Sighting(record.start, record.hazard.sight)
        for record in campaign.state.hazards
        if record.verdict == "revealed"
        for stay in stays
        if stay.region == record.region and stay.start <= record.start < stay.end
    ]


def _place_name(region: Region, span: WeatherSpan) -> str | None:
    """What players call a region. One with no name goes by its terrain at the time."""
    if region.hidden:
        return None
    return region.name or span.terrain.title()
