"""Campaigns whose days pass with the real ones."""

import asyncio
from collections.abc import Callable

from engine.calendar.time_reader import split_time
from engine.campaign.advance import check_advance, move_clocks
from engine.campaign.schedule import next_tick
from engine.campaign.state import RealTime
from engine.common import limits
from engine.common.clock import DAY, time_of_day
from engine.common.errors import Refusal, quoted
from engine.common.text import counted
from engine.common.timezones import find_timezone
from engine.store import campaigns
from engine.usecases.advances import RenderAnnouncement, news_since
from engine.usecases.app import App, Caller, ChannelCheck, Request
from engine.views.player_view import Bulletin, region_view

RenderBulletin = Callable[[Bulletin, int | None], bytes]


async def configure(
    app: App,
    caller: Caller,
    check: ChannelCheck,
    at: str | None,
    timezone: str | None,
    days: int | None,
) -> Request:
    async with app.change(caller) as request:
        old = request.state.real_time
        if at and at.strip().lower() == "off":
            if old:
                request.change(real_time=None)
                await request.save("stopping real time")
        elif at or timezone or days:
            minute = _local_time(at) if at else old.at if old else None
            zone = (
                await asyncio.to_thread(find_timezone, timezone)
                if timezone
                else old.timezone
                if old
                else None
            )
            if minute is None or zone is None:
                raise Refusal(
                    "Real time needs both a time and a time zone, such as at: 08:00 timezone: Europe/London."
                )
            channel = old.channel if old else caller.channel
            try:
                await check(request.state.channel or channel)
            except Refusal:  # the old one may be gone
                await check(request.state.channel or (channel := caller.channel))
            request.change(
                real_time=RealTime(
                    minute, zone, days or (old.days if old else 1), channel
                )
            )
            await request.save(f"real time at {time_of_day(minute)}, {zone}")
        return request


def _local_time(typed: str) -> int:
    rest, minute = split_time(typed)
    if rest or not isinstance(minute, int):
        raise Refusal(
            f"I can't read {quoted(typed)} as a time of day. Try 08:00, 7:30 pm or off."
        )
    return minute


async def tick(
    app: App, guild: int, render: RenderAnnouncement, render_bulletin: RenderBulletin
) -> None:
    """Catch up with every tick that is due, as one change."""
    async with app.changing(guild):
        request = await app.find(guild)
        if not (
            request
            and request.state.real_time
            and request.due_at
            and request.due_at <= app.now()
        ):
            return
        realtime, due_at, days = request.state.real_time, request.due_at, 0
        while due_at <= app.now() and days + realtime.days <= limits.ADVANCE_DAYS:
            due_at, days = next_tick(realtime, due_at), days + realtime.days
        clocks = {
            index: party.clock + days * DAY
            for index, party in request.state.live_parties.items()
        }
        try:
            check_advance(request.state, clocks)
        except Refusal as refusal:
            request.change(real_time=None)
            request.notices.append(f"Real time has stopped. {refusal}")
            await request.save("real time stopping at a limit")
            return
        await asyncio.to_thread(
            _move_and_announce, request, realtime, clocks, days, render, render_bulletin
        )
        request.due_at = due_at
        await request.save(f"the real-time advance of {counted(days, 'day')}")


def _move_and_announce(
    request: Request,
    realtime: RealTime,
    clocks: dict[int, int],
    days: int,
    render: RenderAnnouncement,
    render_bulletin: RenderBulletin,
) -> None:
    move_clocks(request, clocks)
    state, regions = request.state, request.regions_for(gm=False)
    board = state.channel or realtime.channel
    simple = len(clocks) == 1 and set(regions) <= {request.party.region}
    for index, clock in clocks.items():
        news, met = news_since(request, index, clock - days * DAY)
        request.notices += [
            f"{e.hazard.name}, {request.dates.moment(e.start)}: see /weather hazards."
            for e in met[-3:]
        ]
        if (channel := state.parties[index].channel) or simple:
            request.posts.append((channel or board, render(news, state.ping)))
    if not simple and (len(regions) > 1 or board not in dict(request.posts)):
        # Everyone reads the bulletin, so it goes by the earliest clock.
        now = state.earliest_clock
        since = now - min(days, limits.DIGEST_DAYS) * DAY
        views = [region_view(request, index, now=now, since=since) for index in regions]
        request.posts.append(
            (
                board,
                render_bulletin(
                    Bulletin(request.dates, since, now, days, views), state.ping
                ),
            )
        )


async def guilds_due(app: App) -> list[int]:
    return await campaigns.guilds_due_a_tick(app.database, app.now())
