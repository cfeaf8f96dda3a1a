"""Export, import and delete."""

import asyncio
from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign.schedule import next_tick
from engine.campaign.working_copy import Campaign
from engine.common import limits
from engine.common.errors import Refusal
from engine.store import backup_file, campaigns
from engine.usecases.app import App
from engine.usecases.caller import Attachment, Caller, read_attachment
from engine.usecases.request import Request


@dataclass(frozen=True)
class Contents:
    """How much a campaign holds."""

    regions: int
    stored_days: int
    dates: Dates
    played_until: int


@dataclass(frozen=True)
class Export:
    """A campaign as a file."""

    contents: Contents
    data: bytes


@dataclass(frozen=True)
class ImportQuestion:
    """A file that has been checked, and waits for the GM's word."""

    present: Contents
    backup: Export
    revision: int


@dataclass(frozen=True)
class Imported:
    """A backup that has been restored."""

    contents: Contents
    from_another_server: bool  # and so without its channels and roles


@dataclass(frozen=True)
class DeleteQuestion:
    """A campaign that is deleted on the GM's word."""

    contents: Contents
    backup: bytes | None  # None if it is too large to send
    revision: int


async def export(app: App, caller: Caller) -> Export:
    # Nothing changes here, but nothing else may while the days are being read.
    async with app.change(caller) as request:
        data = await _file_if_it_fits(request)
        if not data:
            raise Refusal(
                "This campaign packs to more than Discord's 10 MiB. "
                "The host can back up the database."
            )
        return Export(_contents(request.campaign), data)


async def ask_to_delete(app: App, caller: Caller) -> DeleteQuestion:
    async with app.change(caller) as request:
        data = await _file_if_it_fits(request)
        return DeleteQuestion(_contents(request.campaign), data, request.revision)


async def delete(app: App, caller: Caller, revision: int) -> None:
    async with app.change(caller, revision):
        await campaigns.delete(app.database, caller.guild)


async def ask_to_import(app: App, caller: Caller, file: Attachment) -> ImportQuestion:
    request = await app.open_as_gm(caller)
    data = await read_attachment(file, most_bytes=limits.BACKUP_BYTES)
    backup = await app.compute(caller.guild, backup_file.read, data)
    return ImportQuestion(
        present=_contents(request.campaign),
        backup=Export(_contents(backup.campaign), data),
        revision=request.revision,
    )


async def restore(
    app: App, caller: Caller, revision: int, file: Attachment
) -> Imported:
    """Replace the campaign with a backup."""
    async with app.change(caller, revision) as request:
        data = await read_attachment(file, most_bytes=limits.BACKUP_BYTES)
        backup = await asyncio.to_thread(backup_file.read, data)
        campaign = backup.campaign

        from_another_server = backup.guild != caller.guild
        if from_another_server:
            _forget_channels(campaign)
        if from_another_server or not caller.manager:
            campaign.change(gm_role=request.state.gm_role)

        real_time = campaign.state.real_time
        change = campaigns.Change(
            campaign.state,
            due_at=next_tick(real_time, app.now()) if real_time else None,
            days=backup.days,
            uploads=backup.uploads,
        )
        await campaigns.replace(app.database, caller.guild, change)
        return Imported(_contents(campaign), from_another_server)


async def _file_if_it_fits(request: Request) -> bytes | None:
    data = await asyncio.to_thread(backup_file.write, request.state, request.archive)
    return data if len(data) <= limits.BACKUP_BYTES else None


def _forget_channels(campaign: Campaign) -> None:
    campaign.change(channel=None, ping=None, real_time=None)
    for index in range(len(campaign.state.parties)):
        campaign.change_party(index, channel=None)


def _contents(campaign: Campaign) -> Contents:
    state = campaign.state
    return Contents(
        regions=len(state.live_regions),
        stored_days=state.stored_days,
        dates=campaign.dates,
        played_until=state.latest_clock,
    )
