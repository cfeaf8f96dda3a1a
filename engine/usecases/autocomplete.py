"""Autocomplete. Each of these returns values that the option would accept."""

import asyncio
from collections.abc import Iterable

from engine.calendar.date_reader import read_date, suggest_dates
from engine.campaign import overrides
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.common.text import folded, handle_for
from engine.common.timezones import timezones_like
from engine.systems import table_files
from engine.usecases.app import App, Caller, Request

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


def _dates(request: Request, typed: str) -> Suggestions:
    return _like("", suggest_dates(request.dates, typed, request.party.clock // DAY))


async def visible_regions(app: App, caller: Caller, typed: str) -> Suggestions:
    return _like(
        typed,
        (
            region.label
            for region in (await app.look(caller)).regions_for(gm=False).values()
        ),
    )


async def regions(app: App, caller: Caller, typed: str) -> Suggestions:
    return _like(
        typed,
        (
            region.label
            for region in (await app.look_as_gm(caller)).state.live_regions.values()
        ),
    )


async def parties(app: App, caller: Caller, typed: str) -> Suggestions:
    return _like(
        typed,
        (
            party.name
            for party in (await app.look_as_gm(caller)).state.live_parties.values()
        ),
    )


async def conditions(
    app: App, caller: Caller, typed: str, region: str | None = None
) -> Suggestions:
    request = await app.look_as_gm(caller)
    index, now = (
        request.find_region(region, request.party, gm=True),
        request.party.clock,
    )
    return _like(
        typed,
        request.tables(request.rolled_at(index, now).tables_id).conditions.weather,
    )


async def provinces(app: App, caller: Caller, typed: str) -> Suggestions:
    request = await app.look_as_gm(caller)
    return _like(
        typed,
        (
            name
            for system in table_files.SYSTEMS
            for name in request.current_tables(system).system.provinces
        ),
    )


async def standing_overrides(app: App, caller: Caller, typed: str) -> Suggestions:
    request = await app.look_as_gm(caller)
    described = {
        handle_for(override): overrides.describe(request, override)
        for override in overrides.standing(request.state)
    }
    return {
        value: text
        for value, text in described.items()
        if folded(typed) in folded(text)
    }


async def later(
    app: App, caller: Caller, typed: str, time_on_a_date: int | None = None
) -> Suggestions:
    """What has been typed comes first, if it makes sense, with the moment that it leads to."""
    request = await app.look_as_gm(caller)
    time_reader, found = (
        request.time_reader(request.party.region, request.party.clock),
        {},
    )
    for text in (typed.strip(), *_like(typed, (*_with_units(typed, _UNITS), *_AHEAD))):
        try:
            found[text] = (
                f"{text} → {request.dates.moment(time_reader.later(text, time_on_a_date))}"
            )
        except Refusal:
            continue
    return found | {
        value: value for value in _dates(request, typed) if value not in found
    }


async def starts(app: App, caller: Caller, typed: str) -> Suggestions:
    return await later(app, caller, typed, time_on_a_date=0)


async def lengths(app: App, caller: Caller, typed: str) -> Suggestions:
    request = await app.look_as_gm(caller)
    return _like(typed, (*_with_units(typed, _UNITS), *_AHEAD)) | (
        _dates(request, typed) if typed else {}
    )


async def ages(app: App, caller: Caller, typed: str) -> Suggestions:
    return _like(
        typed, _with_units(typed, _UNITS[:4]) or ("30 min", "2h", "6h", "1d", "3d")
    )


async def dates(app: App, caller: Caller, typed: str) -> Suggestions:
    request = await app.look_as_gm(caller)
    try:
        whole = read_date(request.dates, typed, request.party.clock // DAY, "this year")
    except Refusal:
        whole = None
    # A finished date comes first, so that pressing Enter cannot swap it for one with no year.
    return ({typed: request.dates.calendar.written(whole)} if whole else {}) | _dates(
        request, typed
    )


async def past_days(app: App, caller: Caller, typed: str) -> Suggestions:
    request = await app.look(caller)
    today = request.party.clock // DAY
    recent = [
        "today",
        *(["yesterday"] if today else []),
        *map(request.dates.long, range(today - 2, max(today - 22, -1), -1)),
    ]
    played = {}
    for text in (typed.strip(), *_dates(request, typed)) if typed else ():
        try:
            day = request.time_reader(
                request.party.region, request.party.clock
            ).earlier_day(text)
        except Refusal:
            continue
        if 0 <= day <= today:
            played[request.dates.long(day)] = request.dates.long(day)
    return played | _like(typed, recent)


async def times_of_day(app: App, caller: Caller, typed: str) -> Suggestions:
    await app.look_as_gm(caller)
    return _like(typed, ("off", *(f"{hour:02}:00" for hour in range(24))))


async def timezones(app: App, caller: Caller, typed: str) -> Suggestions:
    await app.look_as_gm(caller)
    return _like("", await asyncio.to_thread(timezones_like, typed))
