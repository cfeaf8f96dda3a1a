"""All that players may know: the only source of anything public.

What these types do not hold cannot leak.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from engine.calendar.dates import Dates
from engine.campaign.campaign import Campaign
from engine.campaign.inventions.meeting import known_to, met_by
from engine.campaign.minute_sets import Presence
from engine.campaign.party import Arrival, Party
from engine.campaign.state import Region
from engine.campaign.weather.ground_marks import spans_when, weather_and_ground
from engine.campaign.weather.timeline import Known, along, timeline, with_hazards
from engine.common import limits
from engine.common.clock import DAY, midnight_before
from engine.common.units import Units
from engine.effects.ground.log import GroundLog
from engine.effects.ground.model import Ground, fords_are_closed
from engine.effects.model import Effects, Note, Terms
from engine.effects.rules.exposure import (
    Endured,
    coming_exposures,
    endured,
    present_exposures,
)
from engine.effects.rules.rule_file import Light
from engine.effects.rules.rule_set import RuleSet, Stretch, stretches_within
from engine.effects.rules.track_check import TrackCheck, track_check
from engine.effects.rules.triggers import Scene
from engine.effects.travel.distance import Distance
from engine.views.public.travellers import Travellers, travellers
from engine.weather.season import SeasonName
from engine.weather.span import WeatherSpan, span_at, tables_of, within
from engine.weather.summary import wet_since
from engine.weather.terrain import Terrain

_TROPICS = 23.5  # degrees of latitude


class Sighting(NamedTuple):
    """A revealed hazard as history tells it, even if it was over at once."""

    minute: int
    sight: str


@dataclass(frozen=True)
class History:
    """Weather that a party has lived through, wherever it was."""

    place: str | None  # None if that was all hidden
    dates: Dates
    units: Units
    now: int
    spans: list[WeatherSpan]
    sightings: Sequence[Sighting]
    fords_closed: list[WeatherSpan]


@dataclass(frozen=True)
class PlayerView:
    """A region's weather lately, and as far ahead as a party may know."""

    place: str | None  # None for a hidden region
    dates: Dates
    units: Units
    rules: RuleSet
    now: int
    spans: list[WeatherSpan]  # they stop where the players' knowledge does
    ground_log: GroundLog  # and so does this
    party: Travellers
    settled: int  # today has had its present date and place since this minute
    season: SeasonName | None  # None in the tropics

    @cached_property
    def current(self) -> WeatherSpan:
        return span_at(self.spans, self.now)

    @cached_property
    def ground(self) -> Ground:
        return self.ground_log.at(self.now)

    @cached_property
    def scene(self) -> Scene:
        return self.rules.scene(self.current, self.now, self.ground)

    @cached_property
    def effects(self) -> Effects:
        """What the present weather and ground do."""
        return self.rules.effects(self.scene)

    @cached_property
    def notes(self) -> list[Note]:
        """The rules in words that hold now."""
        return self.exposures + self.rules.notes(self.scene, self.now)

    @cached_property
    def exposures(self) -> list[Note]:
        """The heat, cold and altitude that the party is under now."""
        if not self.rules.is_exposed(self.scene):
            return []
        start = min(self.party.outdoors_since, self.now)
        earlier = self.stretches(within(self.spans, start, self.midnight))
        counted = stretches_within(
            earlier + self.todays_stretches, start, self.spans[-1].end
        )
        return present_exposures(self.rules, counted, self.now)

    @cached_property
    def coming_exposures(self) -> dict[str, int]:
        """When any others begin, in as much of today as may be known."""
        if "exposure" not in self.rules.file.topics:
            return {}
        return coming_exposures(self.todays_stretches, self.now)

    def endured(self, *, since: int) -> list[Endured]:
        """Each exposure that there was outdoors, between an earlier minute and now."""
        if "exposure" not in self.rules.file.topics:
            return []
        totals = endured(self.stretches(self.since(since)), since=since)
        return [each.worded(self.rules.file, self.terrain) for each in totals]

    def stretches(self, spans: Sequence[WeatherSpan]) -> list[Stretch]:
        return list(self.rules.stretches(spans, self.ground_log))

    @cached_property
    def todays_stretches(self) -> list[Stretch]:
        return self.stretches(self.today)

    def track_check(self, *, made: int) -> TrackCheck | None:
        """The game's check to follow tracks from an earlier minute, if it has one."""
        tracking = self.rules.file.tracking
        if not tracking or self.terrain == "sea":
            return None
        past = [
            self.rules.scene(span, span.start, self.ground_log.at(span.start))
            for span in self.since(made)
        ]
        age = self.now - made
        found = track_check(tracking, self.scene, past, age=age, light=self.light)
        check = self.rules.file.filled(found.check, self.terrain)
        return replace(found, check=self.units.convert_text(check))

    @property
    def light(self) -> Light:
        if self.current.sun.is_up(self.now):
            return "day"
        if self.current.sun.is_day(self.now):
            return "moonlight"  # a twilight is as dim
        moons = self.dates.moon_phases(self.now // DAY)
        has_moon = any(phase.gives_light for _, phase in moons)
        sky_is_open = self.current.condition.kind in ("clear", "partly cloudy")
        return "moonlight" if has_moon and sky_is_open else "dark"

    @cached_property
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
        return self.spans[-1].end >= self.midnight + DAY

    @cached_property
    def today(self) -> list[WeatherSpan]:
        """As much of today as may be known."""
        return self.known_from(self.midnight)

    def since(self, minute: int) -> list[WeatherSpan]:
        """The weather from an earlier minute up to now."""
        return within(self.spans, minute, self.now)

    def fords_closed(self, *, since: int) -> list[WeatherSpan]:
        """The weather from an earlier minute up to now, wherever fords were closed."""
        return self.ground_log.spans_when(fords_are_closed, since, self.now)

    def has_severe_weather(self, *, since: int) -> bool:
        """Whether there has been any since a minute, or is known to be any today."""
        return any(span.severe for span in self.known_from(since))

    def has_had_a_festival(self, *, since: int) -> bool:
        """Whether one has begun on any day after an earlier minute's, up to today."""
        days = range(since // DAY + 1, self.now // DAY + 1)
        return any(map(self.dates.begins_a_festival, days))

    def known_from(self, minute: int) -> list[WeatherSpan]:
        """The weather from a minute to the end of today, or of what may be known."""
        return within(self.spans, minute, self.midnight + DAY)


@dataclass(frozen=True)
class Question:
    """Figures of their own that a player wants the sums done with."""

    pace: Distance | None = None
    heading: float | None = None  # a ship's, in degrees from north
    sight: float | None = None  # feet
    tracks: int | None = None  # minutes old
    notes_on_age: Sequence[str] = ()  # on how it was read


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
    outdoors: bool = False  # all that time, rather than mostly in shelter

    @cached_property
    def endured(self) -> list[Endured]:
        if self.view.now - self.since > limits.EXPOSURE_DAYS * DAY:
            return []
        return self.view.endured(since=self.since)


@dataclass(frozen=True)
class Bulletin:
    """What a real-time tick tells everyone."""

    dates: Dates
    since: int  # as far back as it looks
    now: int
    minutes: int  # that have passed
    views: list[PlayerView]


@dataclass(frozen=True)
class Revelation:
    """All that players are told of a hazard."""

    dates: Dates
    units: Units
    start: int
    name: str
    sight: str
    effects: Effects  # its printed figures, if the game goes by them
    terms: Terms
    notes: Sequence[Note]


def region_view(
    campaign: Campaign,
    index: int,
    *,
    now: int,
    since: int,
    ground_from: int | None = None,
    party: Party | None = None,
    met: Container[int] | None = None,
) -> PlayerView:
    """One region, from `since` to as far as a party whose clock says `now` may see.

    Its ground is today's, unless that is wanted from earlier. With no party, it is for
    people on foot, who have no gear. It shows the inventions that they have met, or
    else those that are given.
    """
    state = campaign.state
    party = party or Party("Anyone", now, (Arrival(0, index),), outdoors_since=now)
    if met is None:
        met = met_by(campaign, party, since=now)
    start = min(since, midnight_before(now))
    weather, ground_log = weather_and_ground(
        campaign,
        index,
        start,
        state.horizon(now),
        ground_from=midnight_before(now if ground_from is None else ground_from),
        known=Known(now, met),
    )
    spans = with_hazards(campaign, index, weather, known_at=now)
    current = span_at(spans, now)
    return PlayerView(
        place=_place_name(state.regions[index], current),
        dates=campaign.dates,
        units=state.units,
        rules=campaign.rule_set(index, tables_of(spans), party.outfit),
        now=now,
        spans=spans,
        ground_log=ground_log,
        party=travellers(
            campaign, party, region=index, at_sea=current.terrain == "sea"
        ),
        settled=_settled(campaign, index, now),
        season=_season(campaign, state.regions[index], now // DAY),
    )


def present_view(
    campaign: Campaign, party: Party, index: int, look_back: int = 0
) -> PlayerView:
    """A region at a party's clock, with enough past for the ground and tracks."""
    now = party.clock
    yesterday = midnight_before(now) - DAY
    since = min(now - look_back, yesterday)
    met = None
    if campaign.state.regions[index].hidden and index != party.region:
        met = range(len(campaign.state.inventions))  # as only a GM can look there
    view_since = partial(region_view, campaign, index, now=now, party=party, met=met)
    view = view_since(since=since)

    # What has fallen is counted from when the wet weather began, however long ago.
    furthest = now - limits.TRACK_DAYS * DAY
    wet_all_along = wet_since(view.spans, view.midnight) <= since
    if wet_all_along and since > furthest:
        return view_since(since=furthest)
    return view


def _settled(campaign: Campaign, index: int, now: int) -> int:
    """When today last changed its date or place. New dice alone leave no mark."""
    settled = midnight = midnight_before(now)
    [day] = campaign.days(index, now // DAY, now // DAY)
    for (before, _), (after, _) in pairwise(day.rolls()):
        minute = midnight + after.since
        has_moved = (before.sun, before.terrain) != (after.sun, after.terrain)
        is_after_any_reroll = minute > campaign.state.dice_since
        is_no_reroll = has_moved or is_after_any_reroll
        if minute <= now and before.air != after.air and is_no_reroll:
            settled = minute
    return settled


def card_facts(campaign: Campaign, party: Party) -> object:
    """A value that differs wherever a party's card would."""
    view = region_view(
        campaign, party.region, now=party.clock, since=party.clock, party=party
    )
    weather = view.known_from(view.now)
    settings = (view.dates, view.units, view.rules.file, view.rules.outfit)
    return view.place, view.party, settings, weather, view.ground


def _season(campaign: Campaign, region: Region, day: int) -> SeasonName | None:
    if abs(region.place.latitude) < _TROPICS and not region.place.season:
        return None
    return campaign.season(region, day).name


def route_view(campaign: Campaign, party: Party, start: int, end: int) -> History:
    """What a party has lived through between two minutes, wherever it was."""
    state = campaign.state
    spans = []
    places = []
    stays = list(party.stays(start, min(end, party.clock + 1)))
    known = known_to(campaign, party)
    weather = along(stays, partial(timeline, campaign, known=known))
    closed = along(stays, partial(spans_when, campaign, fords_are_closed, known=known))
    for stay, lived in zip(stays, weather, strict=True):
        spans += lived
        places += [_place_name(state.regions[stay.region], span) for span in lived]
    route = [place or "an unnamed place" for place, _ in groupby(places)]
    return History(
        place=" → ".join(route) if any(places) else None,
        dates=campaign.dates,
        units=state.units,
        now=party.clock,
        spans=spans,
        sightings=_sightings(campaign, party, start, end),
        fords_closed=list(chain.from_iterable(closed)),
    )


def _sightings(
    campaign: Campaign, party: Party, start: int, end: int
) -> list[Sighting]:
    """The hazards revealed to a party that began between two minutes, or just now."""
    if end == party.clock and end % DAY:
        end += 1
    presence = Presence(party.stays(start, end))
    return [
        Sighting(record.start, record.hazard.sight)
        for record in campaign.state.hazards
        if record.verdict == "revealed"
        and presence.includes(record.region, record.start)
    ]


def _place_name(region: Region, span: WeatherSpan) -> str | None:
    """What players call a region. One with no name goes by its terrain at the time."""
    if region.hidden:
        return None
    return region.name or region.named_after or span.terrain.title()
