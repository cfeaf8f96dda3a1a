"""A campaign's settings."""

import asyncio
from dataclasses import dataclass, field

from engine.calendar.date_reader import read_date
from engine.calendar.time_reader import split_time
from engine.campaign import rolling
from engine.campaign.state import Arrival, Reveal
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.text import listed
from engine.common.units import Units
from engine.usecases.app import App, Caller, ChannelCheck, Request
from engine.usecases.place_options import (
    PlaceOptions,
    check_region_names,
    edit_place,
    read_name,
)
from engine.views.wild_weather import WildWeather, wild_weather


@dataclass(frozen=True)
class Settled:
    """The settings as they now are, with one region's place."""

    request: Request
    region: int
    notes: list[str] = field(default_factory=list)
    wild: WildWeather | None = None


async def settled(request: Request, index: int, notes: list[str]) -> Settled:
    region = request.state.regions[index]
    wild = await asyncio.to_thread(
        wild_weather,
        request,
        region,
    )
    return Settled(request, index, notes, wild)


async def setup(
    app: App,
    caller: Caller,
    place: PlaceOptions,
    *,
    name: str | None = None,
    date: str | None = None,
    units: Units | None = None,
    reveal: Reveal | None = None,
    outlook: bool | None = None,
) -> Settled:
    async with app.change(caller) as request:
        index = request.party.region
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
            return await settled(request, index, [])

        def work() -> list[str]:
            state = request.state
            request.change(
                set_up=True,
                units=units or state.units,
                reveal=reveal or state.reveal,
                outlook=state.outlook if outlook is None else outlook,
            )
            if name:
                request.change_region(index, name=read_name(name))
            notes = edit_place(request, index, place)
            check_region_names(request)
            if date:
                _set_date(request, date)
            return notes

        result = await settled(request, index, await asyncio.to_thread(work))
        await request.save(f"a change of {listed(given)}")
        return result


def _set_date(request: Request, typed: str) -> None:
    """Rename today. The time of day can be chosen too, until the clock first moves."""
    (text, time), party, before = split_time(typed), request.party, request.state
    today = party.clock // DAY
    if text:
        if not (date := read_date(request.dates, text, today, "this year")):
            raise Refusal(
                f"I can't read {quoted(typed)} as a date. Try {request.dates.long(today)}, with or without a time."
            )
        request.change(epoch=request.dates.calendar.number(date) - today)
    if (
        time is not None
        and (clock := request.time_reader(party.region, party.clock).at(today, time))
        != party.clock
    ):
        if before.latest_clock != before.began:
            raise Refusal(
                "Play has begun, so the date can change but not the time. For that, use /weather advance."
            )
        request.change(began=clock, dice_since=clock)
        for index, each in enumerate(before.parties):
            request.change_party(index, clock=clock, route=(Arrival(0, each.region),))
    if request.state != before:
        rolling.roll_again(request, request.state.live_regions)


async def tame(app: App, caller: Caller, region_tag: str) -> Settled:
    async with app.change(caller) as request:
        index = request.tagged_region(region_tag, gm=True)
        if index is None or (region := request.state.regions[index]).place.tamed:
            raise Refusal(
                "That region is already tamed, or is no longer known by that name."
            )
        notes = await asyncio.to_thread(
            edit_place, request, index, PlaceOptions(tamed=True)
        )
        await request.save(f"taming {region.label}")
        return Settled(request, index, notes)


async def announce(
    app: App,
    caller: Caller,
    check: ChannelCheck,
    channel: int | None,
    ping: int | None,
    off: bool,
) -> Request:
    async with app.change(caller) as request:
        if off and (channel or ping):
            raise Refusal("Choose either off, or a channel or role.")
        if ping == caller.guild:
            raise Refusal(
                "Choose a role that players can opt into, rather than everyone."
            )
        if channel:
            await check(channel)
        state = request.state
        request.change(
            channel=None if off else channel or state.channel,
            ping=None if off else ping or state.ping,
        )
        if request.state != state:
            await request.save("a change to announcements")
        return request


async def choose_gm_role(app: App, caller: Caller, role: int | None) -> Request:
    if not caller.manager:
        raise Refusal("Only someone with Manage Server can choose the GM role.")
    if role == caller.guild:
        raise Refusal(
            "That would make everyone a GM, and leave no secrets. Choose a narrower role."
        )
    async with app.change(caller) as request:
        if role != request.state.gm_role:
            request.change(gm_role=role)
            await request.save("a change of GM role")
        return request
