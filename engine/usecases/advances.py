"""Moving a party's clock, and taking changes back."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from engine.campaign import hazards
from engine.campaign.advance import check_advance, move_clocks
from engine.campaign.state import HazardRecord
from engine.campaign.trouble import first_trouble
from engine.common import limits
from engine.common.clock import DAY, length_of_time
from engine.common.errors import Refusal
from engine.store import campaigns
from engine.usecases.app import App, Caller, ReplyAnnouncement, Request
from engine.views.player_view import News, region_view
from engine.views.wild_weather import WildWeather, wild_weather

RenderAnnouncement = Callable[
    [News, int | None], bytes
]  # words the news, given the role to ping if it is severe


@dataclass(frozen=True)
class Proposal:
    """A long advance that waits for the GM's word."""

    request: Request
    target: int
    stop: bool


@dataclass(frozen=True)
class Advanced:
    request: Request
    unposted: ReplyAnnouncement | None
    met: list[HazardRecord]
    stopped_by: str | None
    wild: WildWeather | None


async def advance(
    app: App,
    caller: Caller,
    render: RenderAnnouncement,
    duration: str,
    stop: bool = False,
    revision: int | None = None,
) -> Advanced | Proposal:
    async with app.change(caller, revision) as request:
        request.require_one_party()
        party = request.party
        target = (request.time_reader(party.region, party.clock)).later(duration)
        if target <= party.clock:
            now = request.dates.moment(party.clock)
            raise Refusal(
                f"That is no later than now, {now}. Try 3d or 6h; to go back, use /weather undo."
            )
        check_advance(request.state, {request.party_index: target})
        if target - party.clock > limits.UNCONFIRMED_DAYS * DAY:
            return Proposal(request, target, stop)
        return await _advance(request, render, target, stop)


async def confirm(
    app: App,
    caller: Caller,
    render: RenderAnnouncement,
    revision: int,
    target: int,
    stop: bool,
) -> Advanced:
    async with app.change(caller, revision) as request:
        return await _advance(request, render, target, stop)


async def _advance(
    request: Request, render: RenderAnnouncement, target: int, stop: bool
) -> Advanced:
    party, region = request.party, request.state.regions[request.party.region]
    if request.caller and not request.outlet:
        request.caller.expect_announcement()

    def work() -> tuple[bytes, list[HazardRecord], str | None, WildWeather | None]:
        trouble = (
            first_trouble(request, party.region, party.clock, target) if stop else None
        )
        move_clocks(request, {request.party_index: trouble[0] if trouble else target})
        news, met = news_since(request, request.party_index, party.clock)
        wild = None if request.state.set_up else wild_weather(request, region)
        request.change(set_up=True)
        return (
            render(news, request.state.ping),
            met,
            trouble[1] if trouble else None,
            wild,
        )

    payload, met, stopped_by, wild = await asyncio.to_thread(work)
    whose = f" for {party.name}" if len(request.state.live_parties) > 1 else ""
    length, now = (
        length_of_time(request.party.clock - party.clock),
        request.dates.moment(request.party.clock),
    )
    unposted = await request.save_and_announce(
        f"an advance of {length}{whose}, to {now}", payload
    )
    return Advanced(request, unposted, met, stopped_by, wild)


def news_since(
    request: Request, party_index: int, before: int
) -> tuple[News, list[HazardRecord]]:
    """What a party that has just moved on is told, and the hazards that it is not told of, which are recorded."""
    party = request.state.parties[party_index]
    met = hazards.newly_met(request, party, before)
    hazards.remember(request, met)
    view = region_view(
        request,
        party.region,
        now=party.clock,
        since=min(before, party.clock - limits.TRACK_DAYS * DAY),
    )
    return News(
        party.name if len(request.state.live_parties) > 1 else None, before, view
    ), met


@dataclass(frozen=True)
class Undo:
    request: Request
    entry: campaigns.JournalEntry
    done: bool  # else it is someone else's change, and waits for the GM's word
    withdrawn: bool = False


async def undo(
    app: App, caller: Caller, revision: int | None = None, confirmed: bool = False
) -> Undo:
    async with app.change(caller, revision) as request:
        if not (entry := await campaigns.latest_entry(app.database, caller.guild)):
            raise Refusal(
                f"There is nothing to undo. I keep the last {limits.UNDO_DEPTH} changes since any import."
            )
        if entry.before.gm_role != request.state.gm_role and not caller.manager:
            raise Refusal(
                "The latest change chose the GM role, so undoing it takes Manage Server."
            )
        if entry.author != caller.user and not confirmed:
            return Undo(request, entry, done=False)
        request.state = entry.before
        withdrawn = await campaigns.take_back(
            app.database, caller.guild, entry.number, request.as_change()
        )
        return Undo(await app.look(caller), entry, True, withdrawn)
