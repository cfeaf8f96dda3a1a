"""Forgetting the servers that have removed the bot."""

from collections.abc import Collection

from engine.store import campaigns, departed_servers
from engine.usecases.app import App

PURGE_AFTER_SECONDS = 30 * 24 * 60 * 60


async def note_removal(app: App, guild: int) -> None:
    await departed_servers.mark(app.database, guild, removed_at=app.now())


async def note_return(app: App, guild: int) -> None:
    await departed_servers.mark(app.database, guild, removed_at=None)


async def purge(app: App, present: Collection[int]) -> None:
    """Erase the campaigns of servers that have long been gone.

    `present` is every server that the bot is in, those in an outage too.
    """
    await departed_servers.reconcile(app.database, present, app.now())
    long_ago = app.now() - PURGE_AFTER_SECONDS
    for guild in await departed_servers.removed_before(app.database, long_ago):
        async with app.turn_to_change(guild):
            await campaigns.delete(app.database, guild)
