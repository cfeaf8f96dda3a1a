"""Suggestions for options as they are typed. Each is a value that would be accepted."""

from collections.abc import Iterable

from engine.calendar.date_reader import read_date, suggest_dates
from engine.campaign import overrides
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.common.text import folded, handle_for
from engine.common.timezones import timezones_like
from engine.systems.table_files import SYSTEMS
from engine.usecases import separate_campaigns
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.query_decorators import gm_query, player_query
from engine.usecases.request import Request

Suggestions = dict[str, str]  # each value, with what is shown for it

_LATER = (
    "1h",
    "6h",
    "dawn",
    "noon",
    "dusk",
    "midnight",
    "1d",
    "3d",
    "1 week",
    "1 month",
)
_AGES = ("30 min", "2h", "6h", "1d", "3d")
_SHORT_UNITS = ("days", "hours", "minutes", "turns")
_UNITS = (*_SHORT_UNITS, "weeks", "months")
_RECENT_DAYS = 22


@player_query
def visible_regions(request: Request, typed: str) -> Suggestions:
    regions = request.state.visible_regions.values()
    return _matching(typed, [region.label for region in regions])


@gm_query
def regions(request: Request, typed: str) -> Suggestions:
    regions = request.state.live_regions.values()
    return _matching(typed, [region.label for region in regions])


@gm_query
def parties(request: Request, typed: str) -> Suggestions:
    parties = request.state.live_parties.values()
    return _matching(typed, [party.name for party in parties])


@gm_query
def conditions(request: Request, typed: str, region: str | None = None) -> Suggestions:
    """The conditions of the day that the party is in."""
    campaign = request.campaign
    day = campaign.rolled_at(request.region_for_gm(region), request.party.clock)
    return _matching(typed, campaign.tables(day.tables_id).conditions.weather)


@gm_query
def provinces(request: Request, typed: str) -> Suggestions:
    systems = [request.campaign.current_tables(name).system for name in SYSTEMS]
    return _matching(typed, [name for system in systems for name in system.provinces])


@gm_query
def standing_overrides(request: Request, typed: str) -> Suggestions:
    found = {}
    for override in overrides.standing(request.state):
        description = overrides.describe(request.campaign, override)
        if folded(typed) in folded(description):
            found[handle_for(override)] = description
    return found


@gm_query
def advances(request: Request, typed: str) -> Suggestions:
    return _later_moments(request, typed, time_on_a_date=None)


@gm_query
def starts(request: Request, typed: str) -> Suggestions:
    return _later_moments(request, typed, time_on_a_date=0)


@gm_query
def lengths(request: Request, typed: str) -> Suggestions:
    found = _durations(typed)
    if typed:
        found |= _dates(request, typed)
    return found


async def ages(app: App, caller: Caller, typed: str) -> Suggestions:
    return _matching(typed, _with_units(typed, _SHORT_UNITS) or _AGES)


@gm_query
def dates(request: Request, typed: str) -> Suggestions:
    campaign_dates = request.campaign.dates
    try:
        date = read_date(campaign_dates, typed, request.party.clock // DAY, "this year")
    except Refusal:
        date = None
    found = {}
    if date:  # first, so that pressing Enter cannot swap it for one with no year
        found[typed] = campaign_dates.calendar.written(date)
    return found | _dates(request, typed)


@player_query
def past_days(request: Request, typed: str) -> Suggestions:
    """The played days that what is typed could mean, and then the latest days."""
    times = request.time_reader()
    meant = []
    if typed:
        for text in (typed.strip(), *_dates(request, typed)):
            try:
                day = times.earlier_day(text)
            except Refusal:
                continue
            if request.state.first_day <= day <= times.today:
                meant.append(times.dates.long(day))

    recent = []
    for days_ago in range(min(times.today + 1, _RECENT_DAYS)):
        word = {0: "today", 1: "yesterday"}.get(days_ago)
        recent.append(word or times.dates.long(times.today - days_ago))
    return _shown_as_they_are(meant) | _matching(typed, recent)


async def own_campaigns(app: App, caller: Caller, typed: str) -> Suggestions:
    return _matching(typed, await separate_campaigns.names_of_own(app, caller))


@gm_query
def times_of_day(request: Request, typed: str) -> Suggestions:
    return _matching(typed, ["off", *(f"{hour:02}:00" for hour in range(24))])


@gm_query
def timezones(request: Request, typed: str) -> Suggestions:
    return _shown_as_they_are(timezones_like(typed))


def _later_moments(
    request: Request, typed: str, time_on_a_date: int | None
) -> Suggestions:
    """Times with the moments that they lead to, the typed one first; then dates."""
    times = request.time_reader()
    found = {}
    for text in (typed.strip(), *_durations(typed)):
        try:
            moment = times.dates.moment(times.later(text, time_on_a_date))
        except Refusal:
            continue
        found[text] = f"{text} → {moment}"
    for date in _dates(request, typed):
        found.setdefault(date, date)
    return found


def _durations(typed: str) -> Suggestions:
    return _matching(typed, [*_with_units(typed, _UNITS), *_LATER])


def _dates(request: Request, typed: str) -> Suggestions:
    today = request.party.clock // DAY
    return _shown_as_they_are(suggest_dates(request.campaign.dates, typed, today))


def _with_units(typed: str, units: Iterable[str]) -> list[str]:
    """The number that was typed, if one was, with each of these units."""
    number = typed.strip().partition(" ")[0]
    if not number.isdecimal():
        return []
    return [f"{number} {unit}" for unit in units]


def _matching(typed: str, values: Iterable[str]) -> Suggestions:
    text = folded(typed)
    return _shown_as_they_are(value for value in values if text in folded(value))


def _shown_as_they_are(values: Iterable[str]) -> Suggestions:
    return {value: value for value in values}
