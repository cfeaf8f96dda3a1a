"""What only a GM may ask. None of it changes anything."""

from dataclasses import dataclass

from msgspec import structs

from engine.campaign import hazards, overrides
from engine.campaign.state import Encounter, Override, Region
from engine.campaign.timeline import timeline, weather_at
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.usecases.app import Caller, Game, Visit
from engine.usecases.set_weather import open_hazards
from engine.views import almanac as sheets
from engine.views import climate as climates
from engine.views import workings
from engine.weather.span import Stretch
from engine.weather.summary import spells

_LONGEST_SPELL_DAYS = 14


@dataclass(frozen=True)
class Forecast:
    visit: Visit
    region: Region
    stretches: list[Stretch]
    overrides: list[Override]
    hazards: list[Encounter]


async def forecast(
    game: Game, caller: Caller, days: int, region: str | None = None
) -> Forecast:
    """The rest of today, and so many days after it."""
    visit = await game.look_as_gm(caller)
    index, now = visit.find_region(region, visit.party, gm=True), visit.party.clock
    start, end = now - now % DAY, (now // DAY + 1 + days) * DAY
    await visit.recall(index, start - DAY, end)
    return Forecast(
        visit,
        visit.campaign.regions[index],
        timeline(visit, index, start, end),
        [
            override
            for override in overrides.liftable(visit)
            if override.region == index
        ],
        [
            e
            for e in hazards.hazards(visit, index, now, end)
            if e.verdict != "dismissed"
        ],
    )


async def almanac(
    game: Game, caller: Caller, days: int, step: sheets.Step, region: str | None
) -> tuple[Visit, bytes]:
    visit = await game.look_as_gm(caller)
    if step == "hour" and days > limits.HOURLY_ALMANAC_DAYS:
        raise Refusal(
            f"An almanac by the hour can cover at most {limits.HOURLY_ALMANAC_DAYS} days."
        )
    index, start = (
        visit.find_region(region, visit.party, gm=True),
        visit.party.clock // DAY * DAY,
    )
    await visit.recall(index, start, start + days * DAY)

    def write() -> bytes:
        return sheets.almanac(
            timeline(visit, index, start, start + days * DAY),
            step,
            visit.dates,
            visit.campaign.units,
        )

    return visit, await game.compute(caller.guild, write)


@dataclass(frozen=True)
class Why:
    visit: Visit
    today: workings.Working | None
    began: (
        workings.Working | None
    )  # the earlier day on which the present spell was rolled
    overrides: list[Override]


async def why(game: Game, caller: Caller) -> Why:
    visit = await game.look_as_gm(caller)
    index, now = visit.party.region, visit.party.clock
    start = now - _LONGEST_SPELL_DAYS * DAY
    await visit.recall(index, start, now)
    spell = spells(timeline(visit, index, start, now + 1, known_at=-1))[-1]
    earlier = spell.start // DAY < now // DAY and spell.first.wet
    laid = [
        o
        for o in overrides.liftable(visit)
        if o.region == index and o.start // DAY <= now // DAY
    ]
    return Why(
        visit,
        workings.working(visit, index, now),
        workings.working(visit, index, spell.start) if earlier else None,
        laid,
    )


async def list_hazards(game: Game, caller: Caller) -> tuple[Visit, list[Encounter]]:
    visit = await game.look_as_gm(caller)
    return visit, await open_hazards(visit)


async def roll_dangers(
    game: Game, caller: Caller
) -> tuple[Visit, list[workings.Rolled]]:
    visit, listed = await list_hazards(game, caller)
    party = visit.party
    weather = weather_at(visit, party.region, party.clock)
    here = [
        e for e in listed if e.region == party.region and e.start <= party.clock < e.end
    ]
    return visit, workings.roll_dangers(visit, weather, party.clock, here)


@dataclass(frozen=True)
class Year:
    visit: Visit
    region: Region
    as_set: climates.Climate
    variants: dict[
        str, climates.Climate
    ]  # by the book and tamed, where the system has both


async def climate(game: Game, caller: Caller, region: str | None) -> Year:
    visit = await game.look_as_gm(caller)
    found = visit.campaign.regions[visit.find_region(region, visit.party, gm=True)]
    system, place = visit.system_of(found), found.place

    def sample(tamed: bool) -> climates.Climate:
        return climates.climate(
            system, structs.replace(place, tamed=tamed), visit.dates.calendar
        )

    def work() -> Year:
        both = "tamed" in system.settings(place)
        return Year(
            visit,
            found,
            sample(place.tamed),
            {"By the book": sample(False), "Tamed": sample(True)} if both else {},
        )

    return await game.compute(caller.guild, work)
