"""Several campaigns in one server: starting and listing them, and their claims."""

from dataclasses import dataclass, replace
from functools import partial

from engine.campaign.gms import Gms
from engine.campaign.names import read_name
from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.common.text import folded
from engine.store.database import Writer
from engine.store.rows import campaigns
from engine.store.rows.campaigns import MAIN, StoredCampaign
from engine.store.rows.claims import Claim, Scope
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import Channels
from engine.usecases.claim_map import ClaimMap
from engine.usecases.decorators import server_change
from engine.usecases.request import Request, fresh_start
from engine.usecases.server.choose_gms import check_gm_role
from engine.usecases.server.claim_moves import (
    Loss,
    Move,
    Target,
    plan_move,
    survey,
    takes_the_main_game,
)

_NAMES_OF_MAIN = (folded(MAIN), "main")


@dataclass(frozen=True)
class ListedCampaign:
    """A campaign, with those of its claims that the caller can view."""

    name: str
    is_main: bool
    gms: Gms
    claims: list[Claim]
    has_a_channel: bool


@dataclass(frozen=True)
class Claimed:
    """A channel or category that a campaign has been given."""

    name: str
    gms: Gms
    claim: Claim
    plays_here: bool  # not so if this channel has a nearer claim than its category
    losses: list[Loss]


@dataclass(frozen=True)
class TakeOverQuestion:
    """A claim on a place where the main campaign is played, which waits for a word."""

    name: str
    scope: Scope


@dataclass(frozen=True)
class Released:
    """A channel or category that a campaign has given back."""

    claim: Claim
    loss: Loss


async def start_campaign(
    app: App,
    caller: Caller,
    channels: Channels,
    name: str,
    *,
    gms: Gms,
    scope: Scope,
    confirmed: bool = False,
) -> Claimed | TakeOverQuestion:
    """Start a separate campaign, in the caller's channel or category."""
    target = await survey(app, caller, channels, scope)
    return await _start(
        app, caller.for_the_server(), target, read_name(name), gms, confirmed
    )


@server_change
def _start(
    request: Request, target: Target, name: str, gms: Gms, confirmed: bool
) -> Claimed | TakeOverQuestion:
    check_gm_role(request.caller, gms.role)
    existing = request.all_campaigns()
    if len(existing) >= limits.CAMPAIGNS:
        raise Refusal(
            f"A server can have {limits.CAMPAIGNS} campaigns. /campaign list shows "
            "them, and someone with Manage Server can end any with /campaign delete "
            "and its name."
        )
    for stored in existing:
        if _is_called(stored, name):
            raise Refusal(_name_is_taken(request, stored, name))

    new = campaigns.random_id()
    move = plan_move(request, target, new, existing)
    if not confirmed and takes_the_main_game(request, target, move):
        return TakeOverQuestion(name, target.scope)
    change = fresh_start(request.app, new, gms)

    async def write(sql: Writer) -> None:
        await campaigns.create(sql, new, change, guild=move.guild, name=name)
        await move.write(sql)

    request.write = write
    return _claimed(request, name, gms, move)


def _name_is_taken(request: Request, stored: StoredCampaign, name: str) -> str:
    if request.app.claims.has_a_channel(stored):
        return f"The name {quoted(name)} is taken. Choose another."
    return (
        f"The name {quoted(name)} is taken by a campaign that has no channel. Its GM "
        "can play it here with /campaign claim, or end it with /campaign delete and "
        "its name."
    )


async def claim(
    app: App,
    caller: Caller,
    channels: Channels,
    name: str,
    *,
    scope: Scope,
    confirmed: bool = False,
) -> Claimed | TakeOverQuestion:
    """Give the caller's channel or category to a campaign that they are a GM of."""
    target = await survey(app, caller, channels, scope)
    return await _claim(app, caller.for_the_server(), target, name, confirmed)


@server_change
def _claim(
    request: Request, target: Target, name: str, confirmed: bool
) -> Claimed | TakeOverQuestion:
    stored = _own_campaign_called(request, name)
    move = plan_move(request, target, stored.id, request.all_campaigns())
    if not confirmed and takes_the_main_game(request, target, move):
        return TakeOverQuestion(stored.title, target.scope)
    request.write = move.write
    return _claimed(request, stored.title, stored.gms, move)


def _claimed(request: Request, name: str, gms: Gms, move: Move) -> Claimed:
    new_claim = move.claims[-1]
    plays_here = ClaimMap(move.claims).campaign_at(request.caller.location)
    return Claimed(name, gms, new_claim, plays_here == new_claim.campaign, move.losses)


async def release(
    app: App, caller: Caller, channels: Channels, name: str, *, scope: Scope
) -> Released:
    """Give back the caller's channel or category."""
    target = await survey(app, caller, channels, scope)
    return await _release(app, caller.for_the_server(), target, name)


@server_change
def _release(request: Request, target: Target, name: str) -> Released:
    stored = _own_campaign_called(request, name)
    lifted = request.app.claims.in_server(stored.guild).get(target.channel)
    if not lifted or lifted.campaign != stored.id:
        raise Refusal(
            f"{stored.title} has not claimed this {target.scope}. "
            "/campaign list shows what it has."
        )
    move = plan_move(request, target, None, [stored])
    request.write = move.write
    [loss] = move.losses
    return Released(lifted, loss)


async def list_campaigns(
    app: App, caller: Caller, channels: Channels
) -> list[ListedCampaign]:
    """The main campaign, those that play where the caller can view, and their own."""
    listed = []
    for stored in await app.ask(caller.for_the_server(), Request.all_campaigns):
        is_gm = caller.is_among(stored.gms)
        claims = []
        for each in app.claims.of(caller.guild, stored.id):
            can_view = channels.caller_can_view(each.channel)
            if can_view or (can_view is None and is_gm):
                claims.append(each)
        if stored.is_main or claims or is_gm:
            has_a_channel = app.claims.has_a_channel(stored)
            listed.append(
                ListedCampaign(
                    stored.title, stored.is_main, stored.gms, claims, has_a_channel
                )
            )
    return listed


async def names_of_own(app: App, caller: Caller) -> list[str]:
    """The names of the campaigns that the caller is a GM of."""
    existing = await app.ask(caller.for_the_server(), Request.all_campaigns)
    return [stored.title for stored in existing if caller.is_among(stored.gms)]


async def as_gm_of(app: App, caller: Caller, name: str) -> Caller:
    """The caller, for one of their campaigns, whichever channel they are in."""
    find = partial(_own_campaign_called, typed=name)
    stored = await app.ask(caller.for_the_server(), find)
    return replace(caller, campaign=stored.id)


def _is_called(stored: StoredCampaign, typed: str) -> bool:
    names = (folded(stored.name),) if stored.name else _NAMES_OF_MAIN
    return folded(typed) in names


def _own_campaign_called(request: Request, typed: str) -> StoredCampaign:
    """To someone who is not its GM, a campaign is one that does not exist."""
    for stored in request.all_campaigns():
        if _is_called(stored, typed) and request.caller.is_among(stored.gms):
            return stored
    raise Refusal(
        f"You are not a GM of any campaign called {quoted(typed)}. "
        "/campaign new starts one."
    )
