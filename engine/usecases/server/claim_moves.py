"""Moving a place from one campaign to another, and who must agree to that."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple

from engine.common.errors import Refusal
from engine.store.database import Writer
from engine.store.rows import campaigns, claims
from engine.store.rows.campaigns import StoredCampaign
from engine.store.rows.claims import Claim
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import Channels
from engine.usecases.claim_map import ClaimMap
from engine.usecases.request import Unreadable, read_state


class Loser(NamedTuple):
    """A campaign that a move takes something from."""

    stored: StoredCampaign
    was_using_it: bool  # for a party or for posts


@dataclass(frozen=True)
class Move:
    """A server's claims as they are to be."""

    guild: int
    claims: list[Claim]
    losers: list[Loser]

    async def write(self, sql: Writer) -> None:
        await claims.replace(sql, self.guild, self.claims)
        await campaigns.erase_abandoned(sql, self.guild)


async def plan_move(
    app: App,
    caller: Caller,
    channels: Channels,
    existing: list[StoredCampaign],
    place: int,
    claim: Claim | None,
) -> Move:
    """Plan to put a claim on one of the caller's places, or with None to lift it.

    The caller must be a GM of every campaign that loses by it. Claims on places that
    have been deleted are dropped too.
    """
    before = app.claims.in_server(caller.guild)
    after = [
        each
        for each in before.values()
        if each.place != place and not channels.is_gone(each.place)
    ]
    if claim:
        after.append(claim)

    # A channel may be held by its category's claim, but a category only by its own.
    is_category = place == caller.location.category
    holder = before.get(place) if is_category else app.claims.nearest(caller.location)

    losers = []
    for stored in existing:
        if claim and claim.campaign == stored.id:
            continue
        holds_it = holder is not None and holder.campaign == stored.id
        uses_it = await _loses_a_channel(stored, app.claims, ClaimMap(after), channels)
        if not (holds_it or uses_it):
            continue
        if not caller.is_among(stored.gms):
            raise Refusal(
                f"Another game uses this {'category' if is_category else 'channel'}, "
                "and only its GM can give that up. Ask them, or choose another."
            )
        losers.append(Loser(stored, uses_it))
    return Move(caller.guild, after, losers)


async def _loses_a_channel(
    stored: StoredCampaign, before: ClaimMap, after: ClaimMap, channels: Channels
) -> bool:
    """Whether a channel of a campaign's own parties or posts would cease to be its."""
    try:
        state = await asyncio.to_thread(read_state, stored.state)
    except Unreadable:
        return False
    for channel in state.channels_in_use:
        location = await channels.locate(channel)
        if not location or before.campaign_at(location) != stored.id:
            continue
        if after.campaign_at(location) != stored.id:
            return True
    return False
