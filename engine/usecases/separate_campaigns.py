"""Several campaigns in one server: starting them, claiming places, and listing them."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

from engine.campaign.gms import Gms
from engine.campaign.names import read_name
from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.common.text import folded
from engine.store import campaigns, claims
from engine.store.campaigns import StoredCampaign
from engine.store.claims import Claim, Scope
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import Channels
from engine.usecases.choose_gms import check_gm_role
from engine.usecases.claim_map import ClaimMap
from engine.usecases.request import Unreadable, read_state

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
class Claimed:
    """A place that a campaign has been given."""

    name: str
    gms: Gms
    claim: Claim
    plays_here: bool  # not so if this channel has a nearer claim than its category
    displaced: list[str]  # the campaigns that had a party or posted there


@dataclass(frozen=True)
class Released:
    """A place that a campaign has given back."""

    name: str
    claim: Claim
    erased: bool  # for being empty, with no place left
    has_no_place: bool


async def start(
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
        displaced = await _check_taking(app, caller, channels, claim, existing)
        after = _standing_claims(app, caller, channels) | {place: claim}
        change = app.fresh_start(claim.campaign, gms)
        async with app.database.transaction() as sql:
            await campaigns.create(
                sql, claim.campaign, change, guild=caller.guild, name=name
            )
            await claims.replace(sql, caller.guild, after.values())
        app.claims.replace(caller.guild, after.values())
    plays_here = app.claims.campaign_at(caller.location) == claim.campaign
    return Claimed(name, gms, claim, plays_here, displaced)


async def claim(
    app: App, caller: Caller, channels: Channels, name: str, *, scope: Scope
) -> Claimed:
    """Give the caller's channel or category to a campaign that they are a GM of."""
    place = _managed_place(caller, channels, scope)
    async with app.turn_to_change(caller.guild):
        existing = await _campaigns_in(app, caller)
        stored = _own_campaign_called(name, caller, existing)
        new_claim = Claim(caller.guild, place, stored.id, scope)
        displaced = await _check_taking(app, caller, channels, new_claim, existing)
        after = _standing_claims(app, caller, channels) | {place: new_claim}
        await _store(app, caller.guild, after.values())
    plays_here = app.claims.campaign_at(caller.location) == stored.id
    return Claimed(_name(stored), stored.gms, new_claim, plays_here, displaced)


async def release(
    app: App, caller: Caller, channels: Channels, name: str, *, scope: Scope
) -> Released:
    """Give back the caller's channel or category."""
    place = _managed_place(caller, channels, scope)
    async with app.turn_to_change(caller.guild):
        stored = _own_campaign_called(name, caller, await _campaigns_in(app, caller))
        after = _standing_claims(app, caller, channels)
        old_claim = after.pop(place, None)
        if not old_claim or old_claim.campaign != stored.id:
            raise Refusal(
                f"{_name(stored)} has not claimed this {scope}. "
                "/campaign list shows what it has."
            )
        await _store(app, caller.guild, after.values())
        is_separate = stored.id != caller.guild
        return Released(
            name=_name(stored),
            claim=old_claim,
            erased=not await app.find(stored.id),
            has_no_place=is_separate and not app.claims.of(caller.guild, stored.id),
        )


async def list_campaigns(
    app: App, caller: Caller, channels: Channels
) -> list[ListedCampaign]:
    """The main campaign, those that play where the caller can view, and their own."""
    listed = []
    for stored in await _campaigns_in(app, caller):
        is_main = stored.id == caller.guild
        in_view = [
            claim
            for claim in app.claims.of(caller.guild, stored.id)
            if channels.caller_can_view(claim.place)
        ]
        if is_main or in_view or caller.is_among(stored.gms):
            listed.append(ListedCampaign(_name(stored), is_main, stored.gms, in_view))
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


async def _check_taking(
    app: App,
    caller: Caller,
    channels: Channels,
    claim: Claim,
    existing: list[StoredCampaign],
) -> list[str]:
    """Refuse a claim that takes a place from a campaign that is not the caller's.

    Returns the names of those of the caller's own that had been using the place.
    """
    if claim.scope == "channel":
        holder = app.claims.nearest(caller.location)
    else:
        holder = app.claims.in_server(caller.guild).get(claim.place)
    after = ClaimMap([*app.claims.in_server(caller.guild).values(), claim])

    displaced = []
    for stored in existing:
        if stored.id == claim.campaign:
            continue
        holds_it = holder is not None and holder.campaign == stored.id
        uses_it = await _uses_place(stored, claim, after, channels)
        if (holds_it or uses_it) and not caller.is_among(stored.gms):
            raise Refusal(
                f"Another game uses this {claim.scope}, and only its GM can give "
                "that up. Ask them, or choose another."
            )
        if uses_it:
            displaced.append(_name(stored))
    return displaced


async def _uses_place(
    stored: StoredCampaign, claim: Claim, after: ClaimMap, channels: Channels
) -> bool:
    """Whether a claim would cover a channel of a campaign's parties or posts."""
    try:
        state = await asyncio.to_thread(read_state, stored.state)
    except Unreadable:
        return False
    for channel in state.channels_in_use:
        location = await channels.locate(channel)
        if location and after.nearest(location) == claim:
            return True
    return False


def _standing_claims(app: App, caller: Caller, channels: Channels) -> dict[int, Claim]:
    """The server's claims, without any on places that have been deleted."""
    stored = app.claims.in_server(caller.guild)
    return {
        place: each for place, each in stored.items() if not channels.is_gone(place)
    }


async def _store(app: App, guild: int, after: Collection[Claim]) -> None:
    async with app.database.transaction() as sql:
        await claims.replace(sql, guild, after)
    app.claims.replace(guild, after)
