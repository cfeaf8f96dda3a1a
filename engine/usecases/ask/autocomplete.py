"""Suggestions for options as they are typed.

Each is a value that would be accepted, and so is its label, which Discord may send.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import combinations

from engine.calendar.dates import Dates
from engine.calendar.model import Date
from engine.calendar.moons import main_phases
from engine.calendar.reading.date_reader import (
    read_new_today,
    read_year,
    suggest_dates,
    suggest_festivals,
)
from engine.campaign.overrides.labels import invention_labels, override_labels
from engine.campaign.weather import hazards
from engine.common import limits
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.common.labels import MOST_SUGGESTIONS, explained, value_in
from engine.common.text import folded, starts_a_word
from engine.common.timezones import timezones_like
from engine.effects.travel.table import GEAR
from engine.systems.table_files import SYSTEM_WITH_CLIMATES
from engine.usecases.app import App
from engine.usecases.ask.find import inventions_to_find, names_to_find
from engine.usecases.caller import Caller
from engine.usecases.decorators import gm_query, player_query
from engine.usecases.inventing.options import NONE, sources_of_conditions
from engine.usecases.inventing.when_reader import words_to_suggest
from engine.usecases.request import Request
from engine.usecases.server import separate_campaigns
from engine.usecases.setup.climates import suggest_likenesses
from engine.views.public.wanted_weather import keywords
from engine.weather.compass import POINTS, bearing_of, point_of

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
# These would crowd the list, so they wait for a letter to be typed.
_ALSO_LATER = (
    "tomorrow",
    "full moon",
    "new moon",
    "tonight",
    "tomorrow night",
    "morning",
    "afternoon",
    "evening",
    "night",
    "all day",
    "all night",
    "short rest",
    "long rest",
    "1 watch",
)
_AGES = ("30 min", "2h", "6h", "1d", "3d", "dawn", "last night", "yesterday")
_MARCHING_HOURS = ("8", "4", "6", "10", "12", "06:00-14:00", "20:00-04:00")
_SUNS = ("never", "always", "4h", "18h", "twilight", "twilight 4h", "normal")
_SHORT_UNITS = ("days", "hours", "minutes", "turns", "rounds", "watches")
_UNITS = (*_SHORT_UNITS, "weeks", "months")
_RECENT_DAYS = 22


@player_query
def visible_regions(request: Request, typed: str) -> Suggestions:
    """The regions that the caller may know of."""
    state = request.state
    known = state.live_regions if request.by_gm else state.visible_regions
    return _matching(typed, [region.label for region in known.values()])


@gm_query
def regions(request: Request, typed: str) -> Suggestions:
    regions = request.state.live_regions.values()
    return _matching(typed, [region.label for region in regions])


@gm_query
def gear(request: Request, typed: str) -> Suggestions:
    sets = [each for size in (1, 2, 3) for each in combinations(GEAR, size)]
    return _matching(typed, [*map(", ".join, sets), "none"])


@gm_query
def marching_hours(request: Request, typed: str) -> Suggestions:
    return _matching(typed, map(request.state.clock_face.convert_text, _MARCHING_HOURS))


@gm_query
def suns(request: Request, typed: str) -> Suggestions:
    return _matching(typed, _SUNS)


@gm_query
def parties(request: Request, typed: str) -> Suggestions:
    parties = request.state.live_parties.values()
    return _matching(typed, [party.name for party in parties])


@gm_query
def regions_or_all(request: Request, typed: str) -> Suggestions:
    regions = request.state.live_regions.values()
    return _matching(typed, ["all", *(region.label for region in regions)])


@gm_query
def conditions(request: Request, typed: str, region: str | None = None) -> Suggestions:
    """The inventions, the conditions of the party's day, and the hazards to plant."""
    campaign = request.campaign
    day = campaign.rolled_at(_region_meant(request, region), request.party.clock)
    weather = campaign.tables(day.tables_id).conditions.weather
    plantable = hazards.plantable(campaign, day.tables_id)
    return _matching(typed, [*_invented(request), *weather, *plantable])


def _region_meant(request: Request, typed: str | None) -> int:
    index = request.region_or_all(typed)
    return request.party.region if index is None else index


def _invented(request: Request) -> list[str]:
    return [each.name for each in request.state.live_inventions.values()]


@gm_query
def inventions(request: Request, typed: str) -> Suggestions:
    """What is typed comes first, so that Enter cannot swap a new name for an old."""
    return _shown_as_they_are([typed.strip()]) | _matching(typed, _invented(request))


@gm_query
def behaviours(request: Request, typed: str, region: str | None = None) -> Suggestions:
    """The conditions that an invention can behave as."""
    sources = sources_of_conditions(request.campaign, _region_meant(request, region))
    names = [name for tables in sources for name in tables.conditions.weather]
    distinct = {folded(name): name for name in reversed(names)}
    return _matching(typed, [*(distinct[folded(name)] for name in names), NONE])


@gm_query
def occasions(request: Request, typed: str) -> Suggestions:
    """An invention's `when`, with each way to finish what follows its last comma."""
    before, comma, last = typed.rpartition(",")
    words = words_to_suggest(request.campaign.dates.calendar)
    opening = f"{before}, " if comma else ""
    return _shown_as_they_are(opening + word for word in _matching(last, words))


@player_query
def things_to_find(request: Request, typed: str) -> Suggestions:
    weather, hazards = names_to_find(request, request.party.region)
    words = [*inventions_to_find(request), *keywords(request.state.units)]
    distinct = {folded(name): name for name in (*hazards, *weather, *words)}
    in_order = [distinct[folded(name)] for name in (*words, *weather, *hazards)]
    return _matching(typed, in_order)


@player_query
def moons(request: Request, typed: str) -> Suggestions:
    phases = main_phases(request.campaign.dates.calendar)
    return _matching(typed, [each.title for each in phases])


@gm_query
def provinces(request: Request, typed: str) -> Suggestions:
    return _matching(
        typed, request.campaign.current_tables("province").system.provinces
    )


@gm_query
def climates(request: Request, typed: str) -> Suggestions:
    system = request.campaign.current_tables(SYSTEM_WITH_CLIMATES).system
    return suggest_likenesses(system, typed)


@gm_query
def standing_overrides(request: Request, typed: str) -> Suggestions:
    settings = _matching(typed, override_labels(request.campaign))
    return settings | _matching(typed, invention_labels(request.state))


@gm_query
def advances(request: Request, typed: str) -> Suggestions:
    times = request.time_reader()
    allowed = range(times.now + 1, times.now + limits.ADVANCE_DAYS * DAY + 1)
    found = _times_ahead(request, typed, times.later, allowed)
    return _with_moments(times.dates, found)


@gm_query
def starts(request: Request, typed: str) -> Suggestions:
    times = request.time_reader()
    allowed = range(times.now, times.now + limits.ADVANCE_DAYS * DAY + 1)
    found = _times_ahead(request, typed, times.start, allowed)
    return _with_moments(times.dates, found)


@gm_query
def lengths(request: Request, typed: str) -> Suggestions:
    """These do not say where they lead, as that depends on the start."""
    times = request.time_reader()
    allowed = range(times.now + 1, times.now + limits.OVERRIDE_DAYS * DAY + 1)
    read = partial(times.end, start=times.now)
    return _shown_as_they_are(_times_ahead(request, typed, read, allowed))


@player_query
def ages(request: Request, typed: str) -> Suggestions:
    offered = _matching(typed, _with_units(typed, _SHORT_UNITS) or _AGES)
    read = request.time_reader().minutes_ago
    allowed = range(limits.TRACK_DAYS * DAY + 1)
    return _shown_as_they_are(_accepted([typed, *offered], read, allowed))


@player_query
def headings(request: Request, typed: str) -> Suggestions:
    return _points(typed)


@gm_query
def courses(request: Request, typed: str) -> Suggestions:
    return _points(typed)


def _points(typed: str) -> Suggestions:
    bearing = bearing_of(typed)
    meant = [] if bearing is None else [point_of(bearing)]
    return _shown_as_they_are(meant) | _matching(typed, POINTS)


@gm_query
def dates(request: Request, typed: str) -> Suggestions:
    """Dates for today, or for midwinter."""
    campaign_dates = request.campaign.dates
    today = request.party.clock // DAY

    def read(text: str) -> Date | None:
        with suppress(Refusal):
            return read_new_today(campaign_dates, text, today)
        return None

    typed = value_in(typed)
    found = {}
    if date := read(typed):  # first, so that Enter cannot swap it for one with no year
        written = campaign_dates.calendar.written(date)
        if read_year(campaign_dates.calendar, typed) is None:
            found[typed] = explained(typed, written)
        else:  # a year alone would name no day for midwinter
            found[written] = written
    for text in _closest_first(typed, _dates(request, typed)):
        if read(text):
            found.setdefault(text, text)
    return found


@player_query
def past_days(request: Request, typed: str) -> Suggestions:
    """The played day that is typed, and then the others that it could become."""
    times = request.time_reader()
    played = range(request.state.first_day, times.today + 1)

    def written(texts: Iterable[str]) -> list[str]:
        days = _accepted(texts, times.earlier_day, played).values()
        return [times.dates.long(day) for day in days]

    recent = []
    for day in played[::-1][:_RECENT_DAYS]:
        word = {0: "today", 1: "yesterday"}.get(times.today - day)
        recent.append(word or times.dates.long(day))
    others = [*_matching(typed, recent)]
    if typed:
        others = [*written(_dates(request, typed)), *others]
    return _shown_as_they_are([*written([typed]), *_closest_first(typed, others)])


async def own_campaigns(app: App, caller: Caller, typed: str) -> Suggestions:
    return _matching(typed, await separate_campaigns.names_of_own(app, caller))


@gm_query
def times_of_day(request: Request, typed: str) -> Suggestions:
    hours = map(request.state.clock_face.time, range(0, DAY, HOUR))
    return _matching(typed, ["off", *hours])


@gm_query
def timezones(request: Request, typed: str) -> Suggestions:
    return _shown_as_they_are(timezones_like(typed))


def _times_ahead(
    request: Request, typed: str, read: Callable[[str], int], allowed: range
) -> dict[str, int]:
    """What was typed, then the times that it could become, each with its minute."""
    typed = value_in(typed)
    words = [*_with_units(typed, _UNITS), *_LATER]
    if typed:
        weekdays = request.campaign.dates.calendar.weekdays
        words += [*_ALSO_LATER, *weekdays]
        if folded(typed).startswith("ne"):
            words += [f"next {word}" for word in ("week", "month", *weekdays)]
    others = [*_matching(typed, words), *_dates(request, typed)]
    return _accepted([typed, *_closest_first(typed, others)], read, allowed)


def _accepted(
    texts: Iterable[str], read: Callable[[str], int | None], allowed: range
) -> dict[str, int]:
    """The texts that a command would accept, each with what it is read as."""
    found = {}
    for text in map(value_in, texts):
        with suppress(Refusal):
            number = read(text)
            if number is not None and number in allowed:
                found[text] = number
        if len(found) == MOST_SUGGESTIONS:
            break
    return found


def _with_moments(dates: Dates, minutes: dict[str, int]) -> Suggestions:
    return {
        text: explained(text, dates.moment(minute)) for text, minute in minutes.items()
    }


def _dates(request: Request, typed: str) -> list[str]:
    """The dates that begin as typed, and then the festivals."""
    dates = request.campaign.dates
    today = request.party.clock // DAY
    festivals = suggest_festivals(dates, typed, today)
    return [*suggest_dates(dates, typed, today), *festivals]


def _with_units(typed: str, units: Iterable[str]) -> list[str]:
    """The number that was typed, if one was, with each of these units."""
    number = typed.strip().partition(" ")[0]
    if not number.isdecimal():
        return []
    return [f"{number} {unit}" for unit in units]


def _matching(typed: str, values: Iterable[str]) -> Suggestions:
    text = folded(typed)
    matches = [value for value in values if text in folded(value)]
    return _shown_as_they_are(_closest_first(typed, matches))


def _closest_first(typed: str, values: Iterable[str]) -> list[str]:
    """Those that are as typed; that start so; that have a word that does; the rest."""
    text = folded(typed)

    def closeness(value: str) -> tuple[bool, bool, bool]:
        words = folded(value)
        return words == text, words.startswith(text), starts_a_word(text, words)

    return sorted(values, key=closeness, reverse=True)


def _shown_as_they_are(values: Iterable[str]) -> Suggestions:
    return {value: value for value in values}
