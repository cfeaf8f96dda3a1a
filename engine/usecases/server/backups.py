"""Export, import and delete. The last two work on a campaign that cannot be read."""

import asyncio
import logging
from dataclasses import dataclass

from msgspec import json

from engine.calendar.dates import Dates
from engine.campaign import editions
from engine.campaign.campaign import Campaign
from engine.campaign.gms import Gms
from engine.campaign.schedule import first_tick
from engine.common import limits
from engine.common.errors import Refusal
from engine.store import backup_file
from engine.store.backup_file import Header
from engine.store.packing import Packed
from engine.store.rows import campaigns
from engine.store.rows.campaigns import StoredCampaign
from engine.usecases.app import App
from engine.usecases.caller import Attachment, Caller, read_attachment
from engine.usecases.channels import Channels

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Contents:
    """What a campaign is called, and how much it holds."""

    name: str | None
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

    name: str | None  # of the campaign that it would replace
    present: Contents | None  # None if that cannot be read
    backup: Export
    revision: int


@dataclass(frozen=True)
class Imported:
    """A backup that has been restored."""

    contents: Contents
    from_another_server: bool  # and so without its channels and roles
    lost_channels: bool  # that this campaign or this GM may not use


@dataclass(frozen=True)
class DeleteQuestion:
    """A campaign that is deleted on the GM's word."""

    name: str | None
    contents: Contents | None  # None if it cannot be read
    backup: bytes | None  # None then too, or if it is too large to send
    can_erase_more: bool  # it has GMs or claims, and the caller is a manager
    revision: int


@dataclass(frozen=True)
class Deleted:
    """What is left of a deleted campaign."""

    name: str | None
    kept_gms: bool
    kept_claims: bool
    scrubbed: bool  # from the disk


async def export(app: App, caller: Caller) -> Export:
    # Nothing changes here, but nothing else may while the days are being read.
    async with app.change(caller) as request:
        data = await app.compute(
            caller.guild, backup_file.write, request.stored, request.archive
        )
        if not data:
            raise Refusal(
                "This campaign is too large for a backup. /campaign forget makes it "
                "smaller, and the host can back up the whole database."
            )
        return Export(_contents(request.campaign, request.stored.name), data)


async def ask_to_delete(app: App, caller: Caller) -> DeleteQuestion:
    async with app.turn_to_change(caller.guild):
        stored = await app.row_as_gm(caller)
        contents, backup = await app.compute(caller.guild, _last_look, app, stored)
        has_more = bool(stored.gms or app.claims.of(stored.guild, stored.id))
        return DeleteQuestion(
            name=stored.name,
            contents=contents,
            backup=backup,
            can_erase_more=has_more and caller.manager,
            revision=stored.revision,
        )


def _last_look(
    app: App, stored: StoredCampaign
) -> tuple[Contents | None, bytes | None]:
    """A campaign's contents and backup, unless it is damaged."""
    try:
        request = app.request(stored, None)
        return _contents(request.campaign, stored.name), backup_file.write(
            stored, request.archive
        )
    except Exception:
        log.exception("Campaign %d cannot be backed up", stored.id)
        return None, None


async def delete(
    app: App, caller: Caller, revision: int, *, everything: bool = False
) -> Deleted:
    """Empty a campaign. Its GMs and claims stay, unless a manager erases everything."""
    async with app.turn_to_change(caller.guild):
        stored = await app.row_as_gm(caller, revision)
        if everything and not caller.manager:
            raise Refusal("Erasing its GMs and channels too takes Manage Server.")
        kept_claims = bool(app.claims.of(stored.guild, stored.id)) and not everything
        kept_gms = bool(stored.gms) and not everything

        if kept_gms or kept_claims:
            empty = app.fresh_start(stored.id, stored.gms)
            await campaigns.replace(app.database, stored.id, empty, blank=True)
        else:
            await campaigns.erase(app.database, stored.id)
            await app.reload_claims(caller.guild)
    return Deleted(
        stored.name, kept_gms, kept_claims, scrubbed=await app.database.scrub()
    )


async def ask_to_import(app: App, caller: Caller, file: Attachment) -> ImportQuestion:
    stored = await app.row_as_gm(caller)
    data = await read_attachment(file, most_bytes=limits.BACKUP_BYTES)
    backup = await app.compute(caller.guild, backup_file.read, data)
    return ImportQuestion(
        name=stored.name,
        present=await asyncio.to_thread(_contents_if_readable, app, stored),
        backup=Export(_contents(backup.campaign, backup.header.name), data),
        revision=stored.revision,
    )


def _contents_if_readable(app: App, stored: StoredCampaign) -> Contents | None:
    try:
        return _contents(app.request(stored, None).campaign, stored.name)
    except Exception:
        log.exception("Campaign %d cannot be read", stored.id)
        return None


async def restore(
    app: App, caller: Caller, channels: Channels, revision: int, file: Attachment
) -> Imported:
    """Replace a campaign's contents with a backup's."""
    async with app.turn_to_change(caller.guild):
        stored = await app.row_as_gm(caller, revision)
        data = await read_attachment(file, most_bytes=limits.BACKUP_BYTES)
        backup = await app.compute(caller.guild, backup_file.read, data)
        campaign = backup.campaign

        from_another_server = backup.header.guild != caller.guild
        if from_another_server or campaign.state.ping == caller.guild:  # @everyone
            campaign.change(ping=None)
        lost_channels = await _drop_channels(
            app, caller, channels, campaign, all_of_them=from_another_server
        )

        state = campaign.state
        notices = []
        if editions.depends_on(state, editions.changed_since(backup.header.editions)):
            notices.append(editions.FORECAST_CHANGED)
        change = campaigns.Change(
            Packed(state, json.encode(state), backup.days, backup.files),
            gms=_gms_after_import(caller, stored, backup.header),
            due_at=first_tick(state, app.now()),
            notices=notices,
        )
        await campaigns.replace(app.database, stored.id, change)
        contents = _contents(campaign, stored.name)
        return Imported(contents, from_another_server, lost_channels)


def _gms_after_import(caller: Caller, stored: StoredCampaign, header: Header) -> Gms:
    """A campaign keeps its GMs. A manager can give one that has none the backup's."""
    same_campaign = (header.guild, header.name) == (stored.guild, stored.name)
    everyone = header.gms.role == stored.guild
    if caller.manager and same_campaign and not stored.gms and not everyone:
        return header.gms
    return stored.gms


async def _drop_channels(
    app: App,
    caller: Caller,
    channels: Channels,
    campaign: Campaign,
    *,
    all_of_them: bool,
) -> bool:
    """Take from a backup the channels that its GM could not have chosen here.

    Returns whether there were any.
    """

    async def is_barred(channel: int | None, *, to_play_in: bool = False) -> bool:
        if not channel or all_of_them:
            return bool(channel)
        location = await channels.locate(channel)
        if not location:  # nothing can be posted there, and the GM is told so then
            return False
        if to_play_in and app.claims.campaign_at(location) != caller.campaign:
            return True
        is_open = app.claims.is_open_to(caller.campaign, location)
        return not (is_open and await channels.caller_can_write(channel))

    before = campaign.state
    if await is_barred(before.channel):
        campaign.change(channel=None)
    if before.real_time and await is_barred(before.real_time.channel):
        campaign.change(real_time=None)
    for index, party in enumerate(before.parties):
        if await is_barred(party.channel, to_play_in=True):
            campaign.change_party(index, channel=None)
    return campaign.state != before


def _contents(campaign: Campaign, name: str | None) -> Contents:
    state = campaign.state
    return Contents(
        name=name,
        regions=len(state.live_regions),
        stored_days=state.stored_days,
        dates=campaign.dates,
        played_until=state.latest_clock,
    )
