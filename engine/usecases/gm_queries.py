"""What only a GM may ask. None of it changes anything."""

from dataclasses import dataclass

from msgspec import structs

from engine.campaign import hazards, overrides
from engine.campaign.state import HazardRecord, Override, Region
from engine.campaign.timeline import timeline, weather_at
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.effects import dangers
from engine.usecases.app import App, Caller, Request
from engine.usecases.set_weather import open_hazards
from engine.views import almanac as sheets
from engine.views import climate as climates
from engine.views import workings
from engine.weather.span import WeatherSpan
from engine.weather.summary import runs

_LONGEST_SPELL_DAYS = 14


@dataclass(frozen=True)
class Forecast:
    request: Request
    region: Region
    spans: list[WeatherSpan]
    overrides: list[Override]
    hazards: list[HazardRecord]


async def forecast(
    app: App, caller: Caller, days: int, region: str | None = None
) -> Forecast:
    """The rest of today, and so many days after it."""
    request = await app.look_as_gm(caller)
    index, now = (
        request.find_region(region, request.party, gm=True),
        request.party.clock,
    )
    start, end = now - now % DAY, (now // DAY + 1 + days) * DAY
    return Forecast(
        request,
        request.state.regions[index],
        timeline(request, index, start, end),
        [
            override
            for override in overrides.standing(request.state)
            if override.region == index
        ],
        [
            e
            for e in hazards.starting_between(request, index, now, end)
            if e.verdict != "dismissed"
        ],
    )


async def almanac(
    app: App, caller: Caller, days: int, step: sheets.Step, region: str | None
) -> tuple[Request, bytes]:
    request = await app.look_as_gm(caller)
    if step == "hour" and days > limits.HOURLY_ALMANAC_DAYS:
        raise Refusal(
            f"An almanac by the hour can cover at most {limits.HOURLY_ALMANAC_DAYS} days."
        )
    index, start = (
        request.find_region(region, request.party, gm=True),
        request.party.clock // DAY * DAY,
    )

    def write() -> bytes:
        return sheets.almanac_csv(
            timeline(request, index, start, start + days * DAY),
            step,
            request.dates,
            request.state.units,
        )

    return request, await app.compute(caller.guild, write)


@dataclass(frozen=True)
class Why:
    request: Request
    today: workings.Workings | None
    began: (
        workings.Workings | None
    )  # the earlier day on which the present spell was rolled
    overrides: list[Override]


async def why(app: App, caller: Caller) -> Why:
    request = await app.look_as_gm(caller)
    index, now = request.party.region, request.party.clock
    start = now - _LONGEST_SPELL_DAYS * DAY
    spell = runs(timeline(request, index, start, now + 1, known_at=-1))[-1]
    earlier = spell.start // DAY < now // DAY and spell.first.wet
    laid = [
        o
        for o in overrides.standing(request.state)
        if o.region == index and o.start // DAY <= now // DAY
    ]
    return Why(
        request,
        workings.workings(request, index, now),
        workings.workings(request, index, spell.start) if earlier else None,
        laid,
    )


async def list_hazards(app: App, caller: Caller) -> tuple[Request, list[HazardRecord]]:
    request = await app.look_as_gm(caller)
    return request, await open_hazards(request)


async def roll_dangers(
    app: App, caller: Caller
) -> tuple[Request, list[dangers.RolledDanger]]:
    request, listed = await list_hazards(app, caller)
    party = request.party
    weather = weather_at(request, party.region, party.clock)
    here = [
        e for e in listed if e.region == party.region and e.start <= party.clock < e.end
    ]
    hidden = [
        request.tables(e.tables_id).conditions.condition(e.hazard.name) for e in here
    ]
    notes = request.rule_set().notes(weather, party.clock, hidden)
    return request, dangers.roll_dangers(
        notes, weather, seed=request.state.seed, now=party.clock
    )


@dataclass(frozen=True)
class Year:
    request: Request
    region: Region
    as_set: climates.Climate
    variants: dict[
        str, climates.Climate
    ]  # by the book and tamed, where the system has both


async def climate(app: App, caller: Caller, region: str | None) -> Year:
    request = await app.look_as_gm(caller)
    found = request.state.regions[request.find_region(region, request.party, gm=True)]
    system, place = request.system_of(found), found.place

    tables = request.tables(request.state.tables_id(found.system))

    def sample(tamed: bool) -> climates.Climate:
        return climates.climate(
            tables, structs.replace(place, tamed=tamed), request.dates.calendar
        )

    def work() -> Year:
        both = "tamed" in system.settings(place).in_use()
        return Year(
            request,
            found,
            sample(place.tamed),
            {"By the book": sample(False), "Tamed": sample(True)} if both else {},
        )

    return await app.compute(caller.guild, work)
