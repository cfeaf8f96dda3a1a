"""Replies that both a command and a button give."""

from cogs.render.gm import forecast, hazards, panel
from cogs.render.gm.setup import campaigns
from cogs.replying.reply import Reply
from engine.campaign.gms import Gms
from engine.store.rows.claims import Scope
from engine.usecases.ask import gm_queries
from engine.usecases.play.advances import Advanced, Proposal
from engine.usecases.play.hazards import list_hazards, roll_present_dangers
from engine.usecases.play.undo import Undone, UndoQuestion
from engine.usecases.server import separate_campaigns
from engine.usecases.server.separate_campaigns import Claimed


def tell_of_advance(reply: Reply, result: Advanced | Proposal) -> None:
    if isinstance(result, Proposal):
        reply.private(panel.ask_to_advance(result))
        return
    reply.if_unanswered = panel.lost_reply(result)
    if reply.in_place and not result.posted_in:
        # The announcement comes below the old message, and the panel below that.
        reply.private(panel.record_of_advance(result))
    reply.private(panel.after_advance(result))


def tell_of_undo(reply: Reply, result: Undone | UndoQuestion) -> None:
    if isinstance(result, UndoQuestion):
        reply.private(panel.ask_to_undo(result))
    else:
        reply.private(panel.after_undo(result))


async def show_forecast(reply: Reply, days: int = 7, region: str | None = None) -> None:
    result = await gm_queries.forecast(reply.app, reply.caller, days, region)
    reply.private(await reply.draw(forecast.forecast, result))


async def show_hazards(reply: Reply, verdict: str | None = None) -> None:
    found = await list_hazards(reply.app, reply.caller)
    reply.private(hazards.hazard_list(found, verdict))


async def show_dangers(reply: Reply) -> None:
    reply.private(hazards.dangers(await roll_present_dangers(reply.app, reply.caller)))


async def start_campaign(
    reply: Reply, name: str, gms: Gms, scope: Scope, *, confirmed: bool = False
) -> None:
    reply.caller = reply.caller.for_the_server()
    result = await separate_campaigns.start_campaign(
        reply.app,
        reply.caller,
        reply.channels,
        name,
        gms=gms,
        scope=scope,
        confirmed=confirmed,
    )
    if isinstance(result, Claimed):
        reply.private(campaigns.started(result))
    else:
        reply.private(campaigns.ask_to_start(result, gms))


async def claim(
    reply: Reply, name: str, scope: Scope, *, confirmed: bool = False
) -> None:
    reply.caller = reply.caller.for_the_server()
    result = await separate_campaigns.claim(
        reply.app, reply.caller, reply.channels, name, scope=scope, confirmed=confirmed
    )
    if isinstance(result, Claimed):
        reply.private(campaigns.claimed(result))
    else:
        reply.private(campaigns.ask_to_claim(result))
