"""Autocomplete. Each of these returns values that the option would accept."""

import asyncio
from collections.abc import Iterable

from engine import systems
from engine.campaign import overrides
from engine.campaign.schedule import timezones_like
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.common.text import folded, tag
from engine.usecases.app import Caller, Game, Visit

Suggestions = dict[str, str]  # each value, with what is shown for it
_AHEAD = (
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
_UNITS = ("days", "hours", "minutes", "turns", "weeks", "months")


def _like(typed: str, values: Iterable[str]) -> Suggestions:
    text = folded(typed)
    return {value: value for value in values if text in folded(value)}


def _with_units(typed: str, units: Iterable[str]) -> list[str]:
    number = typed.strip().partition(" ")[0]
    return [f"{number} {unit}" for unit in units] if number.isdecimal() else []


def _dates(visit: Visit, typed: str) -> Suggestions:
    return _like("", visit.dates.suggest(typed, visit.party.clock // DAY))


async def visible_regions(game: Game, caller: Caller, typed: str) -> Suggestions:
    return _like(
        typed,
        (
            region.label
            for region in (await game.look(caller)).regions_for(gm=False).values()
        ),
    )


async def regions(game: Game, caller: Caller, typed: str) -> Suggestions:
    return _like(
        typed,
        (
            region.label
            for region in (await game.look_as_gm(caller)).campaign.live_regions.values()
        ),
    )


async def parties(game: Game, caller: Caller, typed: str) -> Suggestions:
    return _like(
        typed,
        (
            party.name
            for party in (await game.look_as_gm(caller)).campaign.live_parties.values()
        ),
    )


async def conditions(
    game: Game, caller: Caller, typed: str, region: str | None = None
) -> Suggestions:
    visit = await game.look_as_gm(caller)
    index, now = visit.find_region(region, visit.party, gm=True), visit.party.clock
    await visit.recall(index, now, now)
    return _like(typed, visit.system(visit.rolled_at(index, now).rules).book.weather)


async def provinces(game: Game, caller: Caller, typed: str) -> Suggestions:
    visit = await game.look_as_gm(caller)
    return _like(
        typed,
        (
            name
            for system in systems.SYSTEMS
            for name in visit.system(visit.campaign.rules(system)).provinces
        ),
    )


async def standing_overrides(game: Game, caller: Caller, typed: str) -> Suggestions:
    visit = await game.look_as_gm(caller)
    described = {
        tag(override): overrides.describe(visit, override)
        for override in overrides.liftable(visit)
    }
    return {
        value: text
        for value, text in described.items()
        if folded(typed) in folded(text)
    }


async def later(
    game: Game, caller: Caller, typed: str, time_on_a_date: int | None = None
) -> Suggestions:
    """What has been typed comes first, if it makes sense, with the moment that it leads to."""
    visit = await game.look_as_gm(caller)
    timekeeper, found = await visit.times(visit.party.region, visit.party.clock), {}
    for text in (typed.strip(), *_like(typed, (*_with_units(typed, _UNITS), *_AHEAD))):
        try:
            found[text] = (
                f"{text} → {visit.dates.moment(timekeeper.later(text, time_on_a_date))}"
            )
        except Refusal:
            continue
    return found | {
        value: value for value in _dates(visit, typed) if value not in found
    }


async def starts(game: Game, caller: Caller, typed: str) -> Suggestions:
    return await later(game, caller, typed, time_on_a_date=0)


async def lengths(game: Game, caller: Caller, typed: str) -> Suggestions:
    visit = await game.look_as_gm(caller)
    return _like(typed, (*_with_units(typed, _UNITS), *_AHEAD)) | (
        _dates(visit, typed) if typed else {}
    )


async def ages(game: Game, caller: Caller, typed: str) -> Suggestions:
    return _like(
        typed, _with_units(typed, _UNITS[:4]) or ("30 min", "2h", "6h", "1d", "3d")
    )


async def dates(game: Game, caller: Caller, typed: str) -> Suggestions:
    visit = await game.look_as_gm(caller)
    try:
        whole = visit.dates.read(typed, visit.party.clock // DAY, "this year")
    except Refusal:
        whole = None
    # A finished date comes first, so that pressing Enter cannot swap it for one with no year.
    return ({typed: visit.dates.calendar.written(whole)} if whole else {}) | _dates(
        visit, typed
    )


async def past_days(game: Game, caller: Caller, typed: str) -> Suggestions:
    visit = await game.look(caller)
    today = visit.party.clock // DAY
    recent = [
        "today",
        *(["yesterday"] if today else []),
        *map(visit.dates.long, range(today - 2, max(today - 22, -1), -1)),
    ]
    played = {}
    for text in (typed.strip(), *_dates(visit, typed)) if typed else ():
        try:
            day = visit.timekeeper(visit.party.region, visit.party.clock).earlier_day(
                text
            )
        except Refusal:
            continue
        if 0 <= day <= today:
            played[visit.dates.long(day)] = visit.dates.long(day)
    return played | _like(typed, recent)


async def times_of_day(game: Game, caller: Caller, typed: str) -> Suggestions:
    await game.look_as_gm(caller)
    return _like(typed, ("off", *(f"{hour:02}:00" for hour in range(24))))


async def timezones(game: Game, caller: Caller, typed: str) -> Suggestions:
    await game.look_as_gm(caller)
    return _like("", await asyncio.to_thread(timezones_like, typed))
