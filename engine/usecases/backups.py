"""Export, import and delete."""

import asyncio

from engine.campaign.schedule import next_tick
from engine.common import limits
from engine.store import backup_file, campaigns
from engine.usecases.app import App, Attachment, Caller, Request, read_upload


async def export(app: App, caller: Caller) -> tuple[Request, bytes | None]:
    """No file if it would be too large to send, which takes tables that are far busier than the standard ones."""
    async with app.change(
        caller
    ) as request:  # nothing changes, but nothing may while the days are read
        data = await asyncio.to_thread(
            backup_file.write, request.state, request.archive
        )
        return request, data if len(data) <= limits.BACKUP_BYTES else None


async def inspect(
    app: App, caller: Caller, upload: Attachment
) -> tuple[Request, backup_file.Backup, bytes]:
    request = await app.look_as_gm(caller)
    data = await read_upload(upload, limits.BACKUP_BYTES)
    return request, await app.compute(caller.guild, backup_file.read, data), data


async def restore(
    app: App, caller: Caller, revision: int, upload: Attachment
) -> tuple[Request, bool]:
    """Also returns whether channels and roles were dropped."""
    async with app.change(caller, revision) as request:
        found = await asyncio.to_thread(
            backup_file.read, await read_upload(upload, limits.BACKUP_BYTES)
        )
        campaign, foreign = found.campaign, found.guild != caller.guild
        if foreign:
            campaign.change(channel=None, ping=None, real_time=None)
            for index in range(len(campaign.state.parties)):
                campaign.change_party(index, channel=None)
        if foreign or not caller.manager:
            campaign.change(gm_role=request.state.gm_role)
        realtime = campaign.state.real_time
        due_at = next_tick(realtime, app.now()) if realtime else None
        await campaigns.replace(
            app.database,
            caller.guild,
            campaigns.Change(campaign.state, due_at, found.days, found.uploads),
        )
        return await app.look(caller), foreign


async def delete(app: App, caller: Caller, revision: int) -> None:
    async with app.change(caller, revision):
        await campaigns.delete(app.database, caller.guild)
