"""Campaigns whose days pass with the real ones."""

import asyncio
from collections.abc import Callable

from engine.calendar.time_reader import split_time
from engine.campaign import rolling
from engine.campaign.schedule import find_timezone, next_tick
from engine.campaign.state import Realtime
from engine.common import limits
from engine.common.clock import DAY, time_of_day
from engine.common.errors import Refusal, quoted
from engine.common.text import counted
from engine.store import campaigns
from engine.usecases.advances import Herald, news_since, recall_for_news
from engine.usecases.app import Caller, ChannelCheck, Game, Visit
from engine.views.player_view import Bulletin, region_view

Crier = Callable[[Bulletin, int | None], bytes]


async def configure(
    game: Game,
    caller: Caller,
    check: ChannelCheck,
    at: str | None,
    timezone: str | None,
    days: int | None,
) -> Visit:
    async with game.change(caller) as visit:
        old = visit.campaign.realtime
        if at and at.strip().lower() == "off":
            if old:
                visit.change(realtime=None)
                await visit.save("stopping real time")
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
                await check(visit.campaign.channel or channel)
            except Refusal:  # the old one may be gone
                await check(visit.campaign.channel or (channel := caller.channel))
            visit.change(
                realtime=Realtime(
                    minute, zone, days or (old.days if old else 1), channel
                )
            )
            await visit.save(f"real time at {time_of_day(minute)}, {zone}")
        return visit


def _local_time(typed: str) -> int:
    rest, minute = split_time(typed)
    if rest or not isinstance(minute, int):
        raise Refusal(
            f"I can't read {quoted(typed)} as a time of day. Try 08:00, 7:30 pm or off."
        )
    return minute


async def tick(game: Game, guild: int, herald: Herald, crier: Crier) -> None:
    """Catch up with every tick that is due, as one change."""
    async with game.changing(guild):
        visit = await game.find(guild)
        if not (
            visit
            and visit.campaign.realtime
            and visit.due_at
            and visit.due_at <= game.now()
        ):
            return
        realtime, due_at, days = visit.campaign.realtime, visit.due_at, 0
        while due_at <= game.now() and days + realtime.days <= limits.ADVANCE_DAYS:
            due_at, days = next_tick(realtime, due_at), days + realtime.days
        clocks = {
            index: party.clock + days * DAY
            for index, party in visit.campaign.live_parties.items()
        }
        try:
            rolling.check_advance(visit.campaign, clocks)
        except Refusal as refusal:
            visit.change(realtime=None)
            visit.notices.append(f"Real time has stopped. {refusal}")
            await visit.save("real time stopping at a limit")
            return
        for index, clock in clocks.items():
            await recall_for_news(visit, index, clock)
        for index in visit.campaign.live_regions:
            await visit.recall(
                index,
                min(clocks.values()) - min(days, limits.DIGEST_DAYS) * DAY,
                min(clocks.values()),
            )
        await asyncio.to_thread(
            _move_and_announce, visit, realtime, clocks, days, herald, crier
        )
        visit.due_at = due_at
        await visit.save(f"the real-time advance of {counted(days, 'day')}")


def _move_and_announce(
    visit: Visit,
    realtime: Realtime,
    clocks: dict[int, int],
    days: int,
    herald: Herald,
    crier: Crier,
) -> None:
    rolling.move_clocks(visit, clocks)
    campaign, regions = visit.campaign, visit.regions_for(gm=False)
    board = campaign.channel or realtime.channel
    simple = len(clocks) == 1 and set(regions) <= {visit.party.region}
    for index, clock in clocks.items():
        news, met = news_since(visit, index, clock - days * DAY)
        visit.notices += [
            f"{e.hazard.name}, {visit.dates.moment(e.start)}: see /weather hazards."
            for e in met[-3:]
        ]
        if (channel := campaign.parties[index].channel) or simple:
            visit.posts.append((channel or board, herald(news, campaign.ping)))
    if not simple and (len(regions) > 1 or board not in dict(visit.posts)):
        # Everyone reads the bulletin, so it goes by the earliest clock.
        now = campaign.earliest
        since = now - min(days, limits.DIGEST_DAYS) * DAY
        views = [region_view(visit, index, now, since) for index in regions]
        visit.posts.append(
            (
                board,
                crier(Bulletin(visit.dates, since, now, days, views), campaign.ping),
            )
        )


async def guilds_due(game: Game) -> list[int]:
    return await campaigns.due(game.database, game.now())
