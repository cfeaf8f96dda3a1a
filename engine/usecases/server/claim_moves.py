"""Moving a channel or category between campaigns, and who must agree to that."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from engine.campaign.audiences import channel_for
from engine.common.errors import Refusal
from engine.store.database import Writer
from engine.store.rows import boards, campaigns, claims, outbox
from engine.store.rows.campaigns import StoredCampaign
from engine.store.rows.claims import Claim, Scope
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import Channels, KnownChannels, look_up
from engine.usecases.claim_map import ClaimMap
from engine.usecases.decorators import player_query
from engine.usecases.posting.channel_checks import channels_used_by
from engine.usecases.request import Request, Unreadable


class Target(NamedTuple):
    """The channel or category that is to move, with what Discord says of the rest."""

    channel: int
    scope: Scope
    known: KnownChannels  # those that campaigns use


@dataclass(frozen=True)
class Loss:
    """What a campaign is left with, when a move takes something from it."""

    name: str
    was_using_it: bool  # for a party or for posts
    has_a_channel: bool
    erased: bool  # for being empty, with no channel left


@dataclass(frozen=True)
class Move:
    """A server's claims as they are to be."""

    guild: int
    claims: list[Claim]
    losses: list[Loss]

    async def write(self, sql: Writer) -> None:
        await claims.replace(sql, self.guild, self.claims)
        await boards.check_places(sql, self.guild)
        await campaigns.erase_abandoned(sql, self.guild)


async def survey(app: App, caller: Caller, channels: Channels, scope: Scope) -> Target:
    """The caller's channel or category, if they may decide who plays in it."""
    if scope == "channel":
        channel = caller.location.parent or caller.channel
        allowed = caller.manages_channel
    elif caller.location.category:
        channel = caller.location.category
        # Where the category is private, the right in this channel is all that is known.
        allowed = (
            caller.manages_channel and channels.caller_can_manage(channel) is not False
        )
    else:
        raise Refusal("This channel is in no category. Leave scope out.")
    if not (allowed or caller.manager):
        raise Refusal(f"That takes Manage Server, or Manage Channels in this {scope}.")

    known = await look_up(channels, await _channels_in_server(app, caller))
    return Target(channel, scope, known)


@player_query
def _channels_in_server(request: Request) -> set[int]:
    used = map(channels_used_by, request.all_campaigns())
    return _where_main_replies(request).union(*used)


def _where_main_replies(request: Request) -> set[int]:
    return outbox.channels_replied_in(request.app.database, request.stored.guild)


def takes_the_main_game(request: Request, target: Target, move: Move) -> bool:
    """Whether a move may take a channel where the main campaign is played."""
    before = request.app.claims
    after = ClaimMap(move.claims)
    replied_in = _where_main_replies(request)
    used = (replied_in | channels_used_by(request.stored)) - request.stored.deleted
    if target.scope == "category" and not all(target.known[n].location for n in used):
        return True  # some are private, so they could be in it
    locations = [target.known[each].location for each in replied_in]
    if not replied_in and _is_played_by_replies(request):  # such as after an import
        locations = [request.caller.location]
    return any(
        before.campaign_at(each) == move.guild != after.campaign_at(each)
        for each in filter(None, locations)
    )


def _is_played_by_replies(request: Request) -> bool:
    with suppress(Unreadable):
        state = request.saved
        parties = state.live_parties.values()
        by_replies = any(not channel_for(state, party) for party in parties)
        return state.play_has_begun and by_replies
    return False


def plan_move(
    request: Request, target: Target, owner: int | None, among: list[StoredCampaign]
) -> Move:
    """Plan to give a target to a campaign, or with None to lift its claim.

    The caller must be a GM of every campaign that loses by it.
    """
    caller = request.caller
    before = request.app.claims
    claimed = before.in_server(caller.guild)
    new_claims = [each for each in claimed.values() if each.channel != target.channel]
    if owner:
        new_claims.append(Claim(caller.guild, target.channel, owner, target.scope))
    after = ClaimMap(new_claims)

    # A channel may be held by its category's claim, but a category only by its own.
    holder = before.nearest(caller.location)
    if target.scope == "category":
        holder = claimed.get(target.channel)

    losses = []
    for stored in among:
        if stored.id == owner:
            continue
        holds_it = holder is not None and holder.campaign == stored.id
        locations = filter(
            None, (target.known[each].location for each in channels_used_by(stored))
        )
        uses_it = any(
            before.campaign_at(each) == stored.id != after.campaign_at(each)
            for each in locations
        )
        if not (holds_it or uses_it):
            continue
        if not caller.is_among(stored.gms):
            raise Refusal(
                f"Another game uses this {target.scope}, "
                "and only its GM can give that up. Ask them, or choose another."
            )
        has_a_channel = after.has_a_channel(stored)
        erased = stored.blank and not has_a_channel
        losses.append(Loss(stored.title, uses_it, has_a_channel, erased))
    return Move(caller.guild, new_claims, losses)
