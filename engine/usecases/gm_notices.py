"""Telling a GM what has gone wrong, or come up, since their last command."""

from engine.store import notices
from engine.store.notices import Notice
from engine.usecases.app import App
from engine.usecases.caller import Caller


async def waiting(app: App, caller: Caller) -> list[Notice]:
    """The notices for this caller. A player has none."""
    found = await app.reply_cache.get(
        caller.guild, "notices", lambda: notices.oldest(app.database, caller.guild)
    )
    if not found:
        return []
    request = await app.find(caller.guild, caller)
    if request and request.by_gm:
        return found
    return []


async def clear(app: App, caller: Caller, told: list[Notice]) -> None:
    await notices.clear(app.database, caller.guild, up_to=told[-1].number)
    app.reply_cache.forget(caller.guild)
