"""Forgetting the servers that have removed the bot."""

from collections.abc import Collection

from engine.store import campaigns, removals
from engine.usecases.app import App

PURGE_AFTER_SECONDS = 30 * 24 * 60 * 60


async def removed(app: App, guild: int) -> None:
    await removals.mark(app.database, guild, app.now())


async def returned(app: App, guild: int) -> None:
    await removals.mark(app.database, guild, None)


async def purge(app: App, present: Collection[int]) -> None:
    """`present` is every server that the bot is in, those in an outage too."""
    await removals.reconcile(app.database, present, app.now())
    for guild in await removals.removed_before(
        app.database, app.now() - PURGE_AFTER_SECONDS
    ):
        async with app.changing(guild):
            await campaigns.delete(app.database, guild)
