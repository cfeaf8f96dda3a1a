"""Telling a GM what has gone wrong, or come up, since their last command."""

from engine.store.rows import notices
from engine.store.rows.notices import Notice
from engine.usecases.app import App
from engine.usecases.ask.player_queries import is_gm
from engine.usecases.caller import Caller


async def waiting(app: App, caller: Caller) -> list[Notice]:
    """The notices for this caller. A player has none."""
    found = await notices.oldest(app.database, caller.campaign)
    return found if found and await is_gm(app, caller) else []


async def leave(app: App, caller: Caller, text: str) -> None:
    """Add a notice about the caller's channel."""
    async with app.database.transaction() as sql:
        await notices.add_once(sql, caller.campaign, caller.channel, text)


async def clear(app: App, caller: Caller, told: list[Notice]) -> None:
    await notices.clear(app.database, caller.campaign, up_to=told[-1].number)
