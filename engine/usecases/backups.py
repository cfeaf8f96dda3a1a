"""Export, import and delete."""

import asyncio

from engine.campaign.schedule import next_tick
from engine.common import limits
from engine.store import backup_file, campaigns, day_blocks
from engine.usecases.app import Caller, Game, Upload, Visit, read_upload


async def export(game: Game, caller: Caller) -> tuple[Visit, bytes | None]:
    """No file if it would be too large to send, which takes tables that are far busier than the standard ones."""
    async with game.change(
        caller
    ) as visit:  # nothing changes, but nothing may while the days are read
        campaign, database = visit.campaign, game.database
        kept = [
            await campaigns.document(database, caller.guild, name) or b""
            for name in campaign.documents
        ]
        stored = [
            await day_blocks.fetch(
                database, caller.guild, index, region.first, region.day - 1
            )
            for index, region in enumerate(campaign.regions)
        ]
        data = await asyncio.to_thread(
            backup_file.write, caller.guild, campaign, kept, stored
        )
        return visit, data if len(data) <= limits.BACKUP_BYTES else None


async def inspect(
    game: Game, caller: Caller, upload: Upload
) -> tuple[Visit, backup_file.Backup, bytes]:
    visit = await game.look_as_gm(caller)
    data = await read_upload(upload, limits.BACKUP_BYTES)
    return visit, await game.compute(caller.guild, backup_file.read, data), data


async def restore(
    game: Game, caller: Caller, revision: int, upload: Upload
) -> tuple[Visit, bool]:
    """Also returns whether channels and roles were dropped."""
    async with game.change(caller, revision) as visit:
        found = await asyncio.to_thread(
            backup_file.read, await read_upload(upload, limits.BACKUP_BYTES)
        )
        world, foreign = found.world, found.guild != caller.guild
        if foreign:
            world.change(channel=None, ping=None, realtime=None)
            for index in range(len(world.campaign.parties)):
                world.change_party(index, channel=None)
        if foreign or not caller.manager:
            world.change(gm_role=visit.campaign.gm_role)
        realtime = world.campaign.realtime
        due_at = next_tick(realtime, game.now()) if realtime else None
        await campaigns.replace(
            game.database,
            caller.guild,
            campaigns.Change(world.campaign, due_at, found.blocks, found.documents),
        )
        return await game.look(caller), foreign


async def delete(game: Game, caller: Caller, revision: int) -> None:
    async with game.change(caller, revision):
        await campaigns.delete(game.database, caller.guild)
