"""The GM's hand on the weather: overrides, new dice and verdicts on hazards."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import structs

from engine.campaign import hazards, overrides, rolling
from engine.campaign.state import HazardRecord, Override
from engine.campaign.timeline import as_players_see_it, weather_at
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.limits import COLDEST, HOTTEST, MOST_WIND
from engine.common.text import folded, handle_for
from engine.common.units import SPEED, TEMPERATURE
from engine.usecases.app import App, Caller, ReplyAnnouncement, Request
from engine.views.player_view import Revelation
from engine.weather.span import WeatherSpan

HAZARD_DAYS_AHEAD = 7


@dataclass(frozen=True)
class Laid:
    request: Request
    override: Override
    opening: WeatherSpan  # how it will look as it begins
    notes: list[str]


async def set_weather(
    app: App,
    caller: Caller,
    *,
    condition: str | None = None,
    temperature: str | None = None,
    wind: str | None = None,
    starts: str | None = None,
    lasts: str | None = None,
    region: str | None = None,
) -> Laid:
    async with app.change(caller) as request:
        if not (condition or temperature or wind):
            raise Refusal(
                "Give a condition, a temperature or a wind, such as /weather set condition: Blizzard lasts: 6h."
            )
        now, units = request.party.clock, request.state.units
        index, start = request.find_region(region, request.party, gm=True), now
        if starts and folded(starts) != "now":
            start = (request.time_reader(index, now)).later(starts, time_on_a_date=0)
            start = now if start == now - now % DAY else start
        times = request.time_reader(index, start)
        end = (
            times.later(lasts, time_on_a_date=DAY)
            if lasts
            else (start // DAY + 1) * DAY
        )
        overrides.check_times(request, index, start, end)
        beneath = await asyncio.to_thread(request.rolled_at, index, start)
        override = Override(
            index,
            start,
            end,
            beneath.tables_id,
            overrides.find_condition(
                request.tables(beneath.tables_id).conditions, condition
            ).name
            if condition
            else None,
            units.read(
                TEMPERATURE, temperature, least=COLDEST, most=HOTTEST, example=20
            )
            if temperature
            else None,
            units.read(SPEED, wind, least=0, most=MOST_WIND, example=35)
            if wind
            else None,
        )
        notes = overrides.add(request, override)
        opening = await asyncio.to_thread(weather_at, request, index, start)
        await request.save(f"setting {overrides.describe(request, override)}")
        return Laid(request, override, opening, notes)


async def unset(app: App, caller: Caller, which: str | None) -> str:
    """Returns what was lifted."""
    async with app.change(caller) as request:
        standing = overrides.standing(request.state)
        if not standing:
            raise Refusal("No weather is set, now or for later.")
        chosen = standing
        if which:
            by_words = [
                o
                for o in standing
                if folded(which) in folded(overrides.describe(request, o))
            ]
            chosen = [o for o in standing if handle_for(o) == which][:1] or by_words
        if len(chosen) != 1:
            problem = (
                f"Nothing that is set matches {quoted(which or '')}"
                if not chosen
                else "Several are set"
            )
            raise Refusal(
                f"{problem}. Pick one from the list that appears for the override option."
            )
        described = overrides.describe(request, chosen[0])
        overrides.lift(request, chosen[0])
        await request.save(f"unsetting {described}")
        return described


async def reroll(app: App, caller: Caller) -> tuple[Request, WeatherSpan]:
    async with app.change(caller) as request:
        await asyncio.to_thread(rolling.reroll, request, app.seeds())
        party = request.party
        now = weather_at(request, party.region, party.clock)
        await request.save("a reroll")
        return request, now


async def open_hazards(request: Request) -> list[HazardRecord]:
    """Those that await a verdict or are still in force, up to a week ahead of the party."""
    party = request.party
    state, end = request.state, party.clock + HAZARD_DAYS_AHEAD * DAY
    near = hazards.in_force_or_coming(request, party.region, party.clock, end)
    known = {encounter.key: encounter for encounter in (*state.hazards, *near)}.values()
    in_force = [e for e in known if e.verdict == "revealed" and e.end > party.clock]
    found = [e for e in known if e.verdict == "hidden"]
    found += [
        e for e in in_force if state.played_until(e.region, e.start, e.end) != e.end
    ]
    return sorted(found, key=lambda e: abs(e.start - party.clock))


async def reveal(
    app: App, caller: Caller, render: Callable[[Revelation], bytes], handle: str
) -> ReplyAnnouncement | None:
    async with app.change(caller) as request:
        encounter = await _find(request, handle)
        hazard = encounter.hazard
        if not hazards.can_be_revealed(encounter, request.party):
            raise Refusal(
                "That hazard is already revealed, or this channel's party has not come to it."
            )
        hazards.remember(request, [structs.replace(encounter, verdict="revealed")])
        seen = as_players_see_it(request, encounter)
        notes = request.rule_set().notes_on(seen.condition)
        payload = render(
            Revelation(
                request.dates,
                request.state.units,
                hazard.start,
                seen.condition.name,
                seen.sight,
                notes,
            )
        )
        return await request.save_and_announce(f"revealing the {hazard.name}", payload)


async def dismiss(app: App, caller: Caller, handle: str) -> None:
    """One that was revealed ends now, so that the hours played with it stay as they were."""
    async with app.change(caller) as request:
        encounter = await _find(request, handle)
        hazard = encounter.hazard
        if encounter.verdict == "revealed":
            end = (
                request.state.played_until(encounter.region, hazard.start, hazard.end)
                or hazard.start
            )
            hazards.remember(
                request,
                [structs.replace(encounter, hazard=structs.replace(hazard, end=end))],
            )
        else:
            hazards.remember(request, [structs.replace(encounter, verdict="dismissed")])
        await request.save(f"dismissing the {hazard.name}")


async def _find(request: Request, handle: str) -> HazardRecord:
    for encounter in await open_hazards(request):
        if handle_for(encounter.key) == handle:
            return encounter
    raise Refusal(
        "That hazard has already been dealt with. /weather hazards lists those that remain."
    )
