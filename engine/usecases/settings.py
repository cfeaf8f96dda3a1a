"""A campaign's settings."""

import asyncio
from dataclasses import dataclass, field

from engine.calendar.time_reader import split_time
from engine.campaign import rolling
from engine.campaign.state import Reveal
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.text import listed
from engine.common.units import Units
from engine.usecases.app import Caller, ChannelCheck, Game, Visit
from engine.usecases.place_options import (
    PlaceOptions,
    check_region_names,
    edit_place,
    read_name,
)
from engine.views.climate import wildness


@dataclass(frozen=True)
class Settled:
    """The settings as they now are, with one region's place."""

    visit: Visit
    region: int
    notes: list[str] = field(default_factory=list)
    wild: str | None = None


async def settled(visit: Visit, index: int, notes: list[str]) -> Settled:
    region = visit.campaign.regions[index]
    wild = await asyncio.to_thread(
        wildness, visit.system_of(region), region.place, visit.campaign.units
    )
    return Settled(visit, index, notes, wild)


async def setup(
    game: Game,
    caller: Caller,
    place: PlaceOptions,
    *,
    name: str | None = None,
    date: str | None = None,
    units: Units | None = None,
    reveal: Reveal | None = None,
    outlook: bool | None = None,
) -> Settled:
    async with game.change(caller) as visit:
        index = visit.party.region
        plain = {
            key: value
            for key, value in {
                "units": units,
                "reveal": reveal,
                "outlook": outlook,
            }.items()
            if value is not None
        }
        given = [
            *place.given,
            *plain,
            *(["name"] if name else []),
            *(["date"] if date else []),
        ]
        if not given:
            return await settled(visit, index, [])

        def work() -> list[str]:
            visit.change(set_up=True, **plain)
            if name:
                visit.change_region(index, name=read_name(name))
            notes = edit_place(visit, index, place)
            check_region_names(visit)
            if date:
                _set_date(visit, date)
            return notes

        result = await settled(visit, index, await asyncio.to_thread(work))
        await visit.save(f"a change of {listed(given)}")
        return result


def _set_date(visit: Visit, typed: str) -> None:
    """Rename today. The time of day can be chosen too, until the clock first moves."""
    (text, time), party, before = split_time(typed), visit.party, visit.campaign
    today = party.clock // DAY
    if text:
        if not (date := visit.dates.read(text, today, "this year")):
            raise Refusal(
                f"I can't read {quoted(typed)} as a date. Try {visit.dates.long(today)}, with or without a time."
            )
        visit.change(epoch=visit.dates.calendar.number(date) - today)
    if (
        time is not None
        and (clock := visit.timekeeper(party.region, party.clock).at(today, time))
        != party.clock
    ):
        if before.frontier != before.began:
            raise Refusal(
                "Play has begun, so the date can change but not the time. For that, use /weather advance."
            )
        visit.change(began=clock, dice_since=clock)
        for index, each in enumerate(before.parties):
            visit.change_party(index, clock=clock, route=((0, each.region),))
    if visit.campaign != before:
        rolling.roll_again(visit, visit.campaign.live_regions)


async def tame(game: Game, caller: Caller, region_tag: str) -> Settled:
    async with game.change(caller) as visit:
        index = visit.tagged_region(region_tag, gm=True)
        if index is None or (region := visit.campaign.regions[index]).place.tamed:
            raise Refusal(
                "That region is already tamed, or is no longer known by that name."
            )
        notes = await asyncio.to_thread(
            edit_place, visit, index, PlaceOptions(tamed=True)
        )
        await visit.save(f"taming {region.label}")
        return Settled(visit, index, notes)


async def announce(
    game: Game,
    caller: Caller,
    check: ChannelCheck,
    channel: int | None,
    ping: int | None,
    off: bool,
) -> Visit:
    async with game.change(caller) as visit:
        if off and (channel or ping):
            raise Refusal("Choose either off, or a channel or role.")
        if ping == caller.guild:
            raise Refusal(
                "Choose a role that players can opt into, rather than everyone."
            )
        if channel:
            await check(channel)
        campaign = visit.campaign
        visit.change(
            channel=None if off else channel or campaign.channel,
            ping=None if off else ping or campaign.ping,
        )
        if visit.campaign != campaign:
            await visit.save("a change to announcements")
        return visit


async def choose_gm_role(game: Game, caller: Caller, role: int | None) -> Visit:
    if not caller.manager:
        raise Refusal("Only someone with Manage Server can choose the GM role.")
    if role == caller.guild:
        raise Refusal(
            "That would make everyone a GM, and leave no secrets. Choose a narrower role."
        )
    async with game.change(caller) as visit:
        if role != visit.campaign.gm_role:
            visit.change(gm_role=role)
            await visit.save("a change of GM role")
        return visit
