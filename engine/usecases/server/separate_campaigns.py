"""Several campaigns in one server: starting them, claiming places, and listing them."""

from dataclasses import dataclass

from engine.campaign.gms import Gms
from engine.campaign.names import read_name
from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.common.text import folded
from engine.store.rows import campaigns
from engine.store.rows.campaigns import StoredCampaign
from engine.store.rows.claims import Claim, Scope
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import Channels
from engine.usecases.server.choose_gms import check_gm_role
from engine.usecases.server.claim_moves import Move, plan_move

MAIN = "Main campaign"
_NAMES_OF_MAIN = (folded(MAIN), "main")


@dataclass(frozen=True)
class ListedCampaign:
    """A campaign, with those of its places that the caller can view."""

    name: str
    is_main: bool
    gms: Gms
    claims: list[Claim]


@dataclass(frozen=True)
class Loss:
    """What a campaign is left with, when it has lost a place."""

    name: str
    was_using_it: bool  # for a party or for posts
    has_a_place: bool
    erased: bool  # for being empty, with no place left


@dataclass(frozen=True)
class Claimed:
    """A place that a campaign has been given."""

    name: str
    gms: Gms
    claim: Claim
    plays_here: bool  # not so if this channel has a nearer claim than its category
    losses: list[Loss]


@dataclass(frozen=True)
class Released:
    """A place that a campaign has given back."""

    claim: Claim
    loss: Loss


async def start_campaign(
    app: App, caller: Caller, channels: Channels, name: str, *, gms: Gms, scope: Scope
) -> Claimed:
    """Start a separate campaign, in the caller's channel or category."""
    place = _managed_place(caller, channels, scope)
    name = read_name(name)
    check_gm_role(caller, gms.role)
    async with app.turn_to_change(caller.guild):
        existing = await _campaigns_in(app, caller)
        if len(existing) >= limits.CAMPAIGNS:
            raise Refusal(
                f"A server can have {limits.CAMPAIGNS} campaigns. To end one, use "
                "/campaign delete there, and then /campaign claim with release."
            )
        if any(_is_called(stored, name) for stored in existing):
            raise Refusal(f"The name {quoted(name)} is taken. Choose another.")

        claim = Claim(caller.guild, place, campaigns.random_id(), scope)
        move = await plan_move(app, caller, channels, existing, place, claim)
        async with app.database.transaction() as sql:
            change = app.fresh_start(claim.campaign, gms)
            await campaigns.create(
                sql, claim.campaign, change, guild=caller.guild, name=name
            )
            await move.write(sql)
        return await _claimed(app, caller, name, gms, claim, move)


async def claim_place(
    app: App, caller: Caller, channels: Channels, name: str, *, scope: Scope
) -> Claimed:
    """Give the caller's channel or category to a campaign that they are a GM of."""
    place = _managed_place(caller, channels, scope)
    async with app.turn_to_change(caller.guild):
        existing = await _campaigns_in(app, caller)
        stored = _own_campaign_called(name, caller, existing)
        claim = Claim(caller.guild, place, stored.id, scope)
        move = await plan_move(app, caller, channels, existing, place, claim)
        async with app.database.transaction() as sql:
            await move.write(sql)
        return await _claimed(app, caller, _name(stored), stored.gms, claim, move)


async def release_place(
    app: App, caller: Caller, channels: Channels, name: str, *, scope: Scope
) -> Released:
    """Give back the caller's channel or category."""
    place = _managed_place(caller, channels, scope)
    async with app.turn_to_change(caller.guild):
        stored = _own_campaign_called(name, caller, await _campaigns_in(app, caller))
        claim = app.claims.in_server(caller.guild).get(place)
        if not claim or claim.campaign != stored.id:
            raise Refusal(
                f"{_name(stored)} has not claimed this {scope}. "
                "/campaign list shows what it has."
            )
        move = await plan_move(app, caller, channels, [stored], place, None)
        async with app.database.transaction() as sql:
            await move.write(sql)
        await app.reload_claims(caller.guild)
        [loss] = await _losses(app, move)
        return Released(claim, loss)


async def _claimed(
    app: App, caller: Caller, name: str, gms: Gms, claim: Claim, move: Move
) -> Claimed:
    await app.reload_claims(caller.guild)
    plays_here = app.claims.campaign_at(caller.location) == claim.campaign
    return Claimed(name, gms, claim, plays_here, await _losses(app, move))


async def _losses(app: App, move: Move) -> list[Loss]:
    return [
        Loss(
            name=_name(stored),
            was_using_it=was_using_it,
            has_a_place=app.claims.has_a_place(stored),
            erased=not await app.find(stored.id),
        )
        for stored, was_using_it in move.losers
    ]


async def list_campaigns(
    app: App, caller: Caller, channels: Channels
) -> list[ListedCampaign]:
    """The main campaign, those that play where the caller can view, and their own."""
    listed = []
    for stored in await _campaigns_in(app, caller):
        in_view = [
            claim
            for claim in app.claims.of(caller.guild, stored.id)
            if channels.caller_can_view(claim.place)
        ]
        if stored.is_main or in_view or caller.is_among(stored.gms):
            listed.append(
                ListedCampaign(_name(stored), stored.is_main, stored.gms, in_view)
            )
    return listed


async def names_of_own(app: App, caller: Caller) -> list[str]:
    """The names of the campaigns that the caller is a GM of."""
    existing = await _campaigns_in(app, caller)
    return [_name(stored) for stored in existing if caller.is_among(stored.gms)]


async def _campaigns_in(app: App, caller: Caller) -> list[StoredCampaign]:
    """The server's campaigns. The main one is first, and is begun if need be."""
    if not await app.find(caller.guild):
        await app.begin_main_campaign(caller.guild)
    return await app.database.in_reading_thread(
        lambda: campaigns.in_server(app.database, caller.guild)
    )


def _name(stored: StoredCampaign) -> str:
    return stored.name or MAIN


def _is_called(stored: StoredCampaign, typed: str) -> bool:
    names = (folded(stored.name),) if stored.name else _NAMES_OF_MAIN
    return folded(typed) in names


def _own_campaign_called(
    typed: str, caller: Caller, existing: list[StoredCampaign]
) -> StoredCampaign:
    """To someone who is not its GM, a campaign is one that does not exist."""
    for stored in existing:
        if _is_called(stored, typed) and caller.is_among(stored.gms):
            return stored
    raise Refusal(
        f"You are not a GM of any campaign called {quoted(typed)}. "
        "/campaign new starts one."
    )


def _managed_place(caller: Caller, channels: Channels, scope: Scope) -> int:
    """The caller's channel or category, if they may decide who plays in it."""
    if scope == "channel":
        place = caller.location.parent or caller.channel
        allowed = caller.manages_channel
    elif caller.location.category:
        place = caller.location.category
        allowed = caller.manages_channel and channels.caller_can_manage(place)
    else:
        raise Refusal("This channel is in no category. Leave scope out.")
    if not (allowed or caller.manager):
        raise Refusal(f"That takes Manage Server, or Manage Channels in this {scope}.")
    return place
