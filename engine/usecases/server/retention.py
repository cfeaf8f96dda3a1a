"""Forgetting the servers that have removed the bot, and wiping what is deleted."""

from collections.abc import Collection
from functools import partial

from engine.store.rows import departed_servers
from engine.usecases.app import App

PURGE_AFTER_SECONDS = 30 * 24 * 60 * 60


async def note_removal(app: App, guild: int) -> None:
    await departed_servers.mark(app.database, guild, removed_at=app.now())


async def note_return(app: App, guild: int) -> None:
    await departed_servers.mark(app.database, guild, removed_at=None)


async def note_use_without_bot(app: App, guild: int) -> None:
    await departed_servers.renew_mark(app.database, guild, app.now())


async def purge(app: App, present: Collection[int]) -> None:
    """Erase the campaigns of servers that have long been gone, and not used them.

    `present` is every server that the bot is in, those in an outage too.
    """
    await departed_servers.reconcile(app.database, present, app.now())
    long_ago = app.now() - PURGE_AFTER_SECONDS
    for guild in await departed_servers.removed_before(app.database, long_ago):
        erase = partial(departed_servers.erase, guild=guild, if_removed_before=long_ago)
        await app.change_server(guild, erase)
        await app.database.scrub()


async def finish_scrubbing(app: App) -> None:
    """Wipe from the disk whatever could not be wiped when it was deleted."""
    if app.database.needs_scrubbing:
        await app.database.scrub()
