"""Telling a GM what has gone wrong, or come up, since their last command."""

from engine.store.rows import notices
from engine.store.rows.notices import Notice
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.decorators import player_query
from engine.usecases.request import Request


async def waiting(app: App, caller: Caller) -> list[Notice]:
    """The notices for this caller. A player has none."""
    found = await notices.oldest(app.database, caller.campaign)
    return found if found and await _are_theirs(app, caller) else []


@player_query
def _are_theirs(request: Request) -> bool:
    """Where GMs are named, a manager who is not among them may well be a player."""
    caller = request.caller
    gms = request.gms
    has_a_role = gms.role and gms.role not in request.stored.deleted
    if gms.members or has_a_role:
        return gms.include(caller.user, caller.roles)
    return caller.manager


async def leave(app: App, caller: Caller, text: str) -> None:
    """Add a notice about the caller's channel."""
    async with app.database.transaction() as sql:
        await notices.add_once(sql, caller.campaign, caller.channel, text)


async def clear(app: App, caller: Caller, told: list[Notice]) -> None:
    await notices.clear(app.database, caller.campaign, up_to=told[-1].number)
