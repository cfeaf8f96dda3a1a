"""Moving a party's clock, and taking changes back."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from engine.campaign import hazards, rolling
from engine.campaign.state import Encounter
from engine.common import limits
from engine.common.clock import DAY, length_of_time
from engine.common.errors import Refusal
from engine.store import campaigns
from engine.usecases.app import Caller, Game, Unposted, Visit
from engine.views.climate import wildness
from engine.views.player_view import News, region_view

Herald = Callable[
    [News, int | None], bytes
]  # words the news, given the role to ping if it is severe


@dataclass(frozen=True)
class Proposal:
    """A long advance that waits for the GM's word."""

    visit: Visit
    target: int
    stop: bool


@dataclass(frozen=True)
class Advanced:
    visit: Visit
    unposted: Unposted | None
    met: list[Encounter]
    stopped_by: str | None
    wild: str | None


async def advance(
    game: Game,
    caller: Caller,
    herald: Herald,
    duration: str,
    stop: bool = False,
    revision: int | None = None,
) -> Advanced | Proposal:
    async with game.change(caller, revision) as visit:
        visit.require_one_party()
        party = visit.party
        target = (await visit.times(party.region, party.clock)).later(duration)
        if target <= party.clock:
            now = visit.dates.moment(party.clock)
            raise Refusal(
                f"That is no later than now, {now}. Try 3d or 6h; to go back, use /weather undo."
            )
        rolling.check_advance(visit.campaign, {visit.party_index: target})
        if target - party.clock > limits.UNCONFIRMED_DAYS * DAY:
            return Proposal(visit, target, stop)
        return await _advance(visit, herald, target, stop)


async def confirm(
    game: Game, caller: Caller, herald: Herald, revision: int, target: int, stop: bool
) -> Advanced:
    async with game.change(caller, revision) as visit:
        return await _advance(visit, herald, target, stop)


async def _advance(visit: Visit, herald: Herald, target: int, stop: bool) -> Advanced:
    party, region = visit.party, visit.campaign.regions[visit.party.region]
    if visit.caller and not visit.outlet:
        visit.caller.expect_announcement()
    await recall_for_news(visit, visit.party_index, target)

    def work() -> tuple[bytes, list[Encounter], str | None, str | None]:
        trouble = (
            hazards.first_trouble(visit, party.region, party.clock, target)
            if stop
            else None
        )
        rolling.move_clocks(
            visit, {visit.party_index: trouble[0] if trouble else target}
        )
        news, met = news_since(visit, visit.party_index, party.clock)
        wild = (
            None
            if visit.campaign.set_up
            else wildness(visit.system_of(region), region.place, visit.campaign.units)
        )
        visit.change(set_up=True)
        return (
            herald(news, visit.campaign.ping),
            met,
            trouble[1] if trouble else None,
            wild,
        )

    payload, met, stopped_by, wild = await asyncio.to_thread(work)
    whose = f" for {party.name}" if len(visit.campaign.live_parties) > 1 else ""
    length, now = (
        length_of_time(visit.party.clock - party.clock),
        visit.dates.moment(visit.party.clock),
    )
    unposted = await visit.save_and_announce(
        f"an advance of {length}{whose}, to {now}", payload
    )
    return Advanced(visit, unposted, met, stopped_by, wild)


async def recall_for_news(visit: Visit, party_index: int, target: int) -> None:
    party = visit.campaign.parties[party_index]
    await visit.recall(party.region, party.clock - limits.TRACK_DAYS * DAY, target)


def news_since(
    visit: Visit, party_index: int, before: int
) -> tuple[News, list[Encounter]]:
    """What a party that has just moved on is told, and the hazards that it is not told of, which are recorded."""
    party = visit.campaign.parties[party_index]
    met = hazards.newly_met(visit, party.region, before, party.clock)
    hazards.record(visit, met)
    view = region_view(
        visit,
        party.region,
        party.clock,
        min(before, party.clock - limits.TRACK_DAYS * DAY),
    )
    return News(
        party.name if len(visit.campaign.live_parties) > 1 else None, before, view
    ), met


@dataclass(frozen=True)
class Undo:
    visit: Visit
    entry: campaigns.Entry
    done: bool  # else it is someone else's change, and waits for the GM's word
    withdrawn: bool = False


async def undo(
    game: Game, caller: Caller, revision: int | None = None, confirmed: bool = False
) -> Undo:
    async with game.change(caller, revision) as visit:
        if not (entry := await campaigns.latest_entry(game.database, caller.guild)):
            raise Refusal(
                f"There is nothing to undo. I keep the last {limits.UNDO_DEPTH} changes since any import."
            )
        if entry.before.gm_role != visit.campaign.gm_role and not caller.manager:
            raise Refusal(
                "The latest change chose the GM role, so undoing it takes Manage Server."
            )
        if entry.author != caller.user and not confirmed:
            return Undo(visit, entry, done=False)
        visit.campaign = entry.before
        withdrawn = await campaigns.take_back(
            game.database, caller.guild, entry.number, visit.as_change()
        )
        return Undo(await game.look(caller), entry, True, withdrawn)
