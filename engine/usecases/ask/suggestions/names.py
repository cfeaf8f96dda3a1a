"""Suggestions of names: regions, parties, conditions and the like."""

from itertools import combinations

from engine.calendar.moons import main_phases
from engine.campaign.overrides.labels import invention_labels, override_labels
from engine.campaign.weather import hazards
from engine.common.text import folded
from engine.effects.travel.table import GEAR
from engine.systems.table_files import SYSTEM_WITH_CLIMATES
from engine.usecases.app import App
from engine.usecases.ask.find import inventions_to_find, names_to_find
from engine.usecases.ask.suggestions.matching import (
    Suggestions,
    matching,
    shown_as_they_are,
)
from engine.usecases.caller import Caller
from engine.usecases.decorators import gm_query, player_query
from engine.usecases.inventing.options import NONE, sources_of_conditions
from engine.usecases.inventing.when_reader import words_to_suggest
from engine.usecases.request import Request
from engine.usecases.server import separate_campaigns
from engine.usecases.setup.climates import suggest_likenesses
from engine.views.public.wanted_weather import keywords
from engine.weather.compass import POINTS, bearing_of, point_of

_MARCHING_HOURS = ("8", "4", "6", "10", "12", "06:00-14:00", "20:00-04:00")
_SUNS = ("never", "always", "4h", "18h", "twilight", "twilight 4h", "normal")


@player_query
def visible_regions(request: Request, typed: str) -> Suggestions:
    """The regions that the caller may know of."""
    state = request.state
    known = state.live_regions if request.by_gm else state.visible_regions
    return matching(typed, [region.label for region in known.values()])


@gm_query
def regions(request: Request, typed: str) -> Suggestions:
    regions = request.state.live_regions.values()
    return matching(typed, [region.label for region in regions])


@gm_query
def gear(request: Request, typed: str) -> Suggestions:
    sets = [each for size in (1, 2, 3) for each in combinations(GEAR, size)]
    return matching(typed, [*map(", ".join, sets), "none"])


@gm_query
def marching_hours(request: Request, typed: str) -> Suggestions:
    return matching(typed, map(request.state.clock_face.convert_text, _MARCHING_HOURS))


@gm_query
def suns(request: Request, typed: str) -> Suggestions:
    return matching(typed, _SUNS)


@gm_query
def parties(request: Request, typed: str) -> Suggestions:
    parties = request.state.live_parties.values()
    return matching(typed, [party.name for party in parties])


@gm_query
def regions_or_all(request: Request, typed: str) -> Suggestions:
    regions = request.state.live_regions.values()
    return matching(typed, ["all", *(region.label for region in regions)])


@gm_query
def conditions(request: Request, typed: str, region: str | None = None) -> Suggestions:
    """The inventions, the conditions of the party's day, and the hazards to plant."""
    campaign = request.campaign
    day = campaign.rolled_at(_region_meant(request, region), request.party.clock)
    weather = campaign.tables(day.tables_id).conditions.weather
    plantable = hazards.plantable(campaign, day.tables_id)
    return matching(typed, [*_invented(request), *weather, *plantable])


def _region_meant(request: Request, typed: str | None) -> int:
    index = request.region_or_all(typed)
    return request.party.region if index is None else index


def _invented(request: Request) -> list[str]:
    return [each.name for each in request.state.live_inventions.values()]


@gm_query
def inventions(request: Request, typed: str) -> Suggestions:
    """What is typed comes first, so that Enter cannot swap a new name for an old."""
    return shown_as_they_are([typed.strip()]) | matching(typed, _invented(request))


@gm_query
def behaviours(request: Request, typed: str, region: str | None = None) -> Suggestions:
    """The conditions that an invention can behave as."""
    sources = sources_of_conditions(request.campaign, _region_meant(request, region))
    names = [name for tables in sources for name in tables.conditions.weather]
    distinct = {folded(name): name for name in reversed(names)}
    return matching(typed, [*(distinct[folded(name)] for name in names), NONE])


@gm_query
def occasions(request: Request, typed: str) -> Suggestions:
    """An invention's `when`, with each way to finish what follows its last comma."""
    before, comma, last = typed.rpartition(",")
    words = words_to_suggest(request.campaign.dates.calendar)
    opening = f"{before}, " if comma else ""
    return shown_as_they_are(opening + word for word in matching(last, words))


@player_query
def things_to_find(request: Request, typed: str) -> Suggestions:
    weather, hazards = names_to_find(request, request.party.region)
    words = [*inventions_to_find(request), *keywords(request.state.units)]
    distinct = {folded(name): name for name in (*hazards, *weather, *words)}
    in_order = [distinct[folded(name)] for name in (*words, *weather, *hazards)]
    return matching(typed, in_order)


@player_query
def moons(request: Request, typed: str) -> Suggestions:
    phases = main_phases(request.campaign.dates.calendar)
    return matching(typed, [each.title for each in phases])


@gm_query
def provinces(request: Request, typed: str) -> Suggestions:
    return matching(typed, request.campaign.current_tables("province").system.provinces)


@gm_query
def climates(request: Request, typed: str) -> Suggestions:
    system = request.campaign.current_tables(SYSTEM_WITH_CLIMATES).system
    return suggest_likenesses(system, typed)


@gm_query
def standing_overrides(request: Request, typed: str) -> Suggestions:
    settings = matching(typed, override_labels(request.campaign))
    return settings | matching(typed, invention_labels(request.state))


@player_query
def headings(request: Request, typed: str) -> Suggestions:
    return _points(typed)


@gm_query
def courses(request: Request, typed: str) -> Suggestions:
    return _points(typed)


def _points(typed: str) -> Suggestions:
    bearing = bearing_of(typed)
    meant = [] if bearing is None else [point_of(bearing)]
    return shown_as_they_are(meant) | matching(typed, POINTS)


async def own_campaigns(app: App, caller: Caller, typed: str) -> Suggestions:
    return matching(typed, await separate_campaigns.names_of_own(app, caller))
