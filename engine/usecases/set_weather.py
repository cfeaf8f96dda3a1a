"""The GM's hand on the weather: overrides, new dice and verdicts on hazards."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import structs

from engine.campaign import hazards, overrides, rolling
from engine.campaign.state import COLDEST, HOTTEST, MOST_WIND, Encounter, Override
from engine.campaign.timeline import sighting, weather_at
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, tag
from engine.common.units import SPEED, TEMPERATURE
from engine.usecases.app import Caller, Game, Unposted, Visit
from engine.views.player_view import Revealed
from engine.weather.span import Stretch

HAZARD_DAYS_AHEAD = 7


@dataclass(frozen=True)
class Laid:
    visit: Visit
    override: Override
    opening: Stretch  # how it will look as it begins
    notes: list[str]


async def set_weather(
    game: Game,
    caller: Caller,
    *,
    condition: str | None = None,
    temperature: str | None = None,
    wind: str | None = None,
    starts: str | None = None,
    lasts: str | None = None,
    region: str | None = None,
) -> Laid:
    async with game.change(caller) as visit:
        if not (condition or temperature or wind):
            raise Refusal(
                "Give a condition, a temperature or a wind, such as /weather set condition: Blizzard lasts: 6h."
            )
        now, units = visit.party.clock, visit.campaign.units
        index, start = visit.find_region(region, visit.party, gm=True), now
        if starts and folded(starts) != "now":
            start = (await visit.times(index, now)).later(starts, time_on_a_date=0)
            start = now if start == now - now % DAY else start
        times = await visit.times(index, start)
        end = (
            times.later(lasts, time_on_a_date=DAY)
            if lasts
            else (start // DAY + 1) * DAY
        )
        overrides.check_span(visit, index, start, end)
        beneath = await asyncio.to_thread(visit.rolled_at, index, start)
        override = Override(
            index,
            start,
            end,
            beneath.rules,
            overrides.find_condition(visit.system(beneath.rules).book, condition).name
            if condition
            else None,
            units.read(TEMPERATURE, temperature, COLDEST, HOTTEST, 20)
            if temperature
            else None,
            units.read(SPEED, wind, 0, MOST_WIND, 35) if wind else None,
        )
        notes = overrides.lay(visit, override)
        opening = await asyncio.to_thread(weather_at, visit, index, start)
        await visit.save(f"setting {overrides.describe(visit, override)}")
        return Laid(visit, override, opening, notes)


async def unset(game: Game, caller: Caller, which: str | None) -> str:
    """Returns what was lifted."""
    async with game.change(caller) as visit:
        standing = overrides.liftable(visit)
        if not standing:
            raise Refusal("No weather is set, now or for later.")
        chosen = standing
        if which:
            by_words = [
                o
                for o in standing
                if folded(which) in folded(overrides.describe(visit, o))
            ]
            chosen = [o for o in standing if tag(o) == which][:1] or by_words
        if len(chosen) != 1:
            problem = (
                f"Nothing that is set matches {quoted(which or '')}"
                if not chosen
                else "Several are set"
            )
            raise Refusal(
                f"{problem}. Pick one from the list that appears for the override option."
            )
        described = overrides.describe(visit, chosen[0])
        overrides.lift(visit, chosen[0])
        await visit.save(f"unsetting {described}")
        return described


async def reroll(game: Game, caller: Caller) -> tuple[Visit, Stretch]:
    async with game.change(caller) as visit:
        await asyncio.to_thread(rolling.reroll, visit, game.seeds())
        party = visit.party
        await visit.recall(party.region, party.clock, party.clock)
        now = weather_at(visit, party.region, party.clock)
        await visit.save("a reroll")
        return visit, now


async def open_hazards(visit: Visit) -> list[Encounter]:
    """Those that await a verdict or are still in force, up to a week ahead of the party."""
    party = visit.party
    campaign, end = visit.campaign, party.clock + HAZARD_DAYS_AHEAD * DAY
    await visit.recall(party.region, party.clock - hazards.LOOK_BACK - DAY, end)
    near = hazards.in_force_or_coming(visit, party.region, party.clock, end)
    known = {
        encounter.key: encounter for encounter in (*campaign.encounters, *near)
    }.values()
    in_force = [e for e in known if e.verdict == "revealed" and e.end > party.clock]
    found = [e for e in known if e.verdict == "hidden"]
    found += [
        e for e in in_force if campaign.played_until(e.region, e.start, e.end) != e.end
    ]
    return sorted(found, key=lambda e: abs(e.start - party.clock))


async def reveal(
    game: Game, caller: Caller, herald: Callable[[Revealed], bytes], handle: str
) -> Unposted | None:
    async with game.change(caller) as visit:
        encounter = await _find(visit, handle)
        hazard = encounter.hazard
        if not hazards.revealable(encounter, visit.party):
            raise Refusal(
                "That hazard is already revealed, or this channel's party has not come to it."
            )
        hazards.record(visit, [structs.replace(encounter, verdict="revealed")])
        payload = herald(
            Revealed(
                visit.dates,
                visit.campaign.units,
                hazard.start,
                sighting(visit, encounter),
            )
        )
        return await visit.save_and_announce(f"revealing the {hazard.name}", payload)


async def dismiss(game: Game, caller: Caller, handle: str) -> None:
    """One that was revealed ends now, so that the hours played with it stay as they were."""
    async with game.change(caller) as visit:
        encounter = await _find(visit, handle)
        hazard = encounter.hazard
        if encounter.verdict == "revealed":
            end = (
                visit.campaign.played_until(encounter.region, hazard.start, hazard.end)
                or hazard.start
            )
            hazards.record(
                visit,
                [structs.replace(encounter, hazard=structs.replace(hazard, end=end))],
            )
        else:
            hazards.record(visit, [structs.replace(encounter, verdict="dismissed")])
        await visit.save(f"dismissing the {hazard.name}")


async def _find(visit: Visit, handle: str) -> Encounter:
    for encounter in await open_hazards(visit):
        if tag(encounter.key) == handle:
            return encounter
    raise Refusal(
        "That hazard has already been dealt with. /weather hazards lists those that remain."
    )
