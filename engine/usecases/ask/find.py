"""`/weather find`. A GM may search ahead; a player, only what the party has lived."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain

from engine.calendar.moons import read_moon
from engine.campaign.campaign import Campaign
from engine.campaign.inventions.meeting import known_to
from engine.campaign.party import Party, Stay
from engine.campaign.weather import hazards
from engine.campaign.weather.ground_marks import known_from, spans_when
from engine.campaign.weather.timeline import (
    EVERYTHING,
    Known,
    along,
    as_players_see_it,
    timeline,
)
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.text import listed
from engine.systems.table_files import DEFAULT_SYSTEM, SYSTEMS, standard_tables
from engine.usecases.decorators import player_query
from engine.usecases.request import Request
from engine.views.public.search import Event, Found, Light, Record, Search, find
from engine.views.public.wanted_weather import WantedWeather, keywords, wanted_weather
from engine.weather.span import WeatherSpan

_DAYS_OF_NAMES = 60  # in which a player has met any conditions of the GM's own


@dataclass(frozen=True)
class FindOptions:
    """The options of `/weather find`, as typed."""

    weather: str | None = None
    moon: str | None = None
    light: Light | None = None
    past: bool = False
    region: str | None = None


@dataclass(frozen=True)
class FoundForGm:
    """Matches that may be secret, and can be advanced to."""

    found: Found
    region: str | None  # named only where there are several
    revision: int


@player_query
def find_weather(request: Request, options: FindOptions) -> Found | FoundForGm:
    if not (options.weather or options.moon or options.light):
        raise Refusal(
            "Give some weather, a moon or a light, "
            "such as /weather find weather: clear moon: full light: night."
        )
    request.wait_for_a_turn()
    work = _for_gm if request.by_gm else _for_player
    return work(request, options)


def names_to_find(request: Request, region: int) -> tuple[list[str], list[str]]:
    """The conditions and the hazards that the caller may know of."""
    campaign = request.campaign
    party = request.party
    if request.by_gm:
        tables_id = campaign.rolled_at(region, party.clock).tables_id
        conditions = campaign.tables(tables_id).conditions.weather
        return list(conditions), list(hazards.plantable(campaign, tables_id))

    # A GM's own tables are a secret, apart from what has come of them.
    known = known_to(campaign, party)
    start = party.clock - _DAYS_OF_NAMES * DAY
    stays = _stays(campaign, party, None, start, party.clock + 1)
    weather = along(stays, partial(timeline, campaign, known=known))
    lived = list(chain.from_iterable(weather))
    system = campaign.tables(lived[-1].table.tables_id).system_name
    names = [*standard_tables(system).conditions.weather]
    names += [name for span in lived for name in span.names]
    return names, list(standard_tables(DEFAULT_SYSTEM).system.hazard_names())


def inventions_to_find(request: Request) -> list[str]:
    """The inventions that the caller may know of, with any that have been retired."""
    known = EVERYTHING if request.by_gm else known_to(request.campaign, request.party)
    inventions = request.state.inventions
    return list(
        {
            each.original: each.name for each in inventions if known.includes(each)
        }.values()
    )


def _for_gm(request: Request, options: FindOptions) -> FoundForGm:
    campaign = request.campaign
    index = request.region_for_gm(options.region)
    search = _read(request, options, index, past=options.past)
    follows_the_party = search.past and not options.region

    def stays(start: int, end: int) -> list[Stay]:
        if follows_the_party:
            return _stays(campaign, request.party, None, start, end)
        began = request.state.regions[index].first_day * DAY
        return [Stay(index, max(start, began), end)]

    def events(start: int, end: int) -> list[Event]:
        look = hazards.starting_between if search.past else hazards.in_force_or_coming
        return [
            Event(max(record.start, start), record.end, record.hazard.name)
            for stay in stays(start, end)
            for record in look(campaign, *stay)
            if record.verdict != "dismissed"
        ]

    regions = request.state.live_regions
    named = len(regions) > 1 and not follows_the_party
    found = _found(request, search, stays, events, known=EVERYTHING)
    return FoundForGm(found, regions[index].label if named else None, request.revision)


def _for_player(request: Request, options: FindOptions) -> Found:
    campaign = request.campaign
    party = request.party
    only = request.region_for_player(options.region) if options.region else None
    search = _read(request, options, party.region, past=True)

    def events(start: int, end: int) -> list[Event]:
        return [
            Event(
                record.start,
                min(record.end, party.clock + 1),
                as_players_see_it(campaign, record).condition.name,
            )
            for record in request.state.hazards
            if record.verdict == "revealed"
            for stay in _stays(campaign, party, only, start, end)
            if stay.region == record.region and stay.start <= record.start < stay.end
        ]

    stays = partial(_stays, campaign, party, only)
    return _found(request, search, stays, events, known=known_to(campaign, party))


def _stays(
    campaign: Campaign, party: Party, only: int | None, start: int, end: int
) -> list[Stay]:
    start = max(start, campaign.state.first_day * DAY)
    stays = party.stays(start, min(end, party.clock + 1))
    return [stay for stay in stays if only in (None, stay.region)]


def _found(
    request: Request,
    search: Search,
    stays: Callable[[int, int], list[Stay]],
    events: Callable[[int, int], list[Event]],
    *,
    known: Known,
) -> Found:
    """Search the weather of some stays."""
    campaign = request.campaign
    now = request.party.clock
    weather_of = partial(timeline, campaign, known=known)
    lived = stays(0, now + 1)
    starts = min((stay.start for stay in lived), default=now)
    if search.weather and (holds := search.weather.ground):
        weather_of = partial(spans_when, campaign, holds, known=known)
        for stay in lived:  # the ground's record may have begun later
            ground_starts = known_from(campaign, stay.region)
            if ground_starts > stay.start:
                starts = min(ground_starts, stay.end)

    def weather(start: int, end: int) -> list[WeatherSpan]:
        return list(chain.from_iterable(along(stays(start, end), weather_of)))

    record = Record(weather, events, starts)
    matches = find(search, record, campaign.dates, now)
    units = request.state.units
    return Found(search, campaign.dates, units, now, record.starts, matches)


def _read(request: Request, options: FindOptions, region: int, *, past: bool) -> Search:
    weather = moon = None
    if options.weather:
        weather = _read_weather(request, options.weather, region, past=past)
    if options.moon:
        moon = read_moon(request.campaign.dates.calendar, options.moon)
    return Search(weather, moon, options.light, past)


def _read_weather(
    request: Request, typed: str, region: int, *, past: bool
) -> WantedWeather:
    conditions, hazard_names = names_to_find(request, region)
    units = request.state.units
    wanted = wanted_weather(
        typed,
        units,
        conditions=conditions,
        hazards=hazard_names,
        inventions=inventions_to_find(request),
    )
    if not wanted and past:  # which may have been under another system
        wanted = wanted_weather(typed, units, conditions=_standard_names(), hazards=())
    if not wanted:
        raise Refusal(
            f"There is no {quoted(typed)} here. "
            f"Try {listed(keywords(units), 'or')}; or a name from the list."
        )
    return wanted


@cache
def _standard_names() -> list[str]:
    return [
        name for each in SYSTEMS for name in standard_tables(each).conditions.weather
    ]
