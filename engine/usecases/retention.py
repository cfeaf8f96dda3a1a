"""Forgetting the servers that have removed the bot."""

from collections.abc import Collection

from engine.store import campaigns
from engine.usecases.app import Game

PURGE_AFTER_SECONDS = 30 * 24 * 60 * 60


async def removed(game: Game, guild: int) -> None:
    await campaigns.mark_removed(game.database, guild, game.now())


async def returned(game: Game, guild: int) -> None:
    await campaigns.mark_removed(game.database, guild, None)


async def purge(game: Game, present: Collection[int]) -> None:
    """`present` is every server that the bot is in, those in an outage too."""
    await campaigns.reconcile(game.database, present, game.now())
    for guild in await campaigns.abandoned(
        game.database, game.now() - PURGE_AFTER_SECONDS
    ):
        async with game.changing(guild):
            await campaigns.delete(game.database, guild)
