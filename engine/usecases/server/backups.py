"""Export, import and delete. The last two work on a campaign that cannot be read."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from msgspec import json

from engine.calendar.dates import Dates
from engine.campaign import editions
from engine.campaign.campaign import Campaign
from engine.campaign.gms import Gms
from engine.campaign.schedule import first_tick
from engine.common import limits
from engine.common.errors import Refusal
from engine.store import backup_file
from engine.store.backup_file import Backup, Header
from engine.store.packing import Packed
from engine.store.rows import campaigns
from engine.store.rows.campaigns import StoredCampaign
from engine.usecases.app import App
from engine.usecases.attachments import Attachment, fetch
from engine.usecases.caller import Caller
from engine.usecases.channels import Channels, KnownChannels, look_up
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.posting.boards import redraw_boards
from engine.usecases.posting.channel_checks import why_closed
from engine.usecases.request import Request, fresh_start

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


@gm_change
def export(request: Request) -> Export:
    request.wait_for_a_turn()
    contents = _contents(request.campaign, request.stored.name)
    data = backup_file.write(request.stored, request.archive)
    if not data:
        raise Refusal(
            "This campaign is too large for a backup. /campaign forget makes it "
            "smaller, and the host can back up the whole database."
        )
    return Export(contents, data)


@gm_change
def ask_to_delete(request: Request) -> DeleteQuestion:
    request.wait_for_a_turn()
    stored = request.stored
    contents = backup = None
    with _if_readable(stored):
        backup = backup_file.write(stored, request.archive)
        contents = _contents(request.campaign, stored.name)
    claims = request.app.claims
    has_more = bool(
        claims.of(stored.guild, stored.id) or (stored.is_main and stored.gms)
    )
    return DeleteQuestion(
        name=stored.name,
        contents=contents,
        backup=backup if contents else None,
        can_erase_more=has_more and request.caller.manager,
        revision=stored.revision,
    )


@contextmanager
def _if_readable(stored: StoredCampaign) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("Campaign %d cannot be read", stored.id)


async def delete(
    app: App, caller: Caller, revision: int, *, everything: bool = False
) -> Deleted:
    """Empty a campaign. Its GMs and claims stay, unless a manager erases everything."""
    deleted = await _delete(app, caller, revision, everything)
    return replace(deleted, scrubbed=await app.database.scrub())


@gm_change
def _delete(request: Request, revision: int, everything: bool) -> Deleted:
    request.require_revision(revision)
    stored = request.stored
    if everything and not request.caller.manager:
        raise Refusal("Erasing its GMs and channels too takes Manage Server.")
    claims = request.app.claims.of(stored.guild, stored.id)
    kept_claims = bool(claims) and not everything
    has_a_channel = request.app.claims.has_a_channel(stored)
    kept_gms = bool(stored.gms) and has_a_channel and not everything
    if kept_gms or kept_claims:
        empty = fresh_start(request.app, stored.id, stored.gms)
        request.write = lambda sql: campaigns.replace(sql, stored.id, empty, blank=True)
    else:
        request.write = lambda sql: campaigns.erase(sql, stored.id)
    return Deleted(stored.name, kept_gms, kept_claims, scrubbed=False)


async def ask_to_import(app: App, caller: Caller, file: Attachment) -> ImportQuestion:
    data = await fetch(app, caller, file, most_bytes=limits.BACKUP_BYTES)
    return await _ask_to_import(app, caller, data)


@gm_query
def _ask_to_import(request: Request, data: bytes) -> ImportQuestion:
    request.wait_for_a_turn()
    stored = request.stored
    backup = backup_file.read(data)
    present = None
    with _if_readable(stored):
        present = _contents(request.campaign, stored.name)
    export = Export(_contents(backup.campaign, backup.header.name), data)
    return ImportQuestion(stored.name, present, export, stored.revision)


async def restore(
    app: App, caller: Caller, channels: Channels, revision: int, file: Attachment
) -> Imported:
    """Replace a campaign's contents with a backup's."""
    data = await fetch(app, caller, file, most_bytes=limits.BACKUP_BYTES)
    backup = await app.queue.run(caller.guild, lambda: backup_file.read(data))
    is_from_here = backup.header.guild == caller.guild
    named = backup.campaign.state.channels_named if is_from_here else ()
    return await _restore(app, caller, revision, backup, await look_up(channels, named))


@gm_change
def _restore(
    request: Request, revision: int, backup: Backup, known: KnownChannels
) -> Imported:
    request.require_revision(revision)
    caller = request.caller
    stored = request.stored
    campaign = backup.campaign
    from_another_server = backup.header.guild != caller.guild
    if from_another_server or campaign.state.ping == caller.guild:  # @everyone
        campaign.change(ping=None)
    lost_channels = _drop_channels(
        request, known, campaign, all_of_them=from_another_server
    )

    redraw_boards(campaign, None, request.app.render_board, deleted=stored.deleted)
    state = campaign.state
    notices = []
    if editions.depends_on(state, editions.changed_since(backup.header.editions)):
        notices.append(editions.FORECAST_CHANGED)
    change = campaigns.Change(
        Packed(state, json.encode(state), backup.days, backup.files),
        gms=_gms_after_import(caller, stored, backup.header),
        due_at=first_tick(state, request.app.now()),
        notices=notices,
    )
    request.write = lambda sql: campaigns.replace(sql, stored.id, change)
    if len(state.parties_in(caller.channel, caller.location.parent)) == 1:
        caller.answer.to_show = change.revision
    return Imported(
        _contents(campaign, stored.name), from_another_server, lost_channels
    )


def _gms_after_import(caller: Caller, stored: StoredCampaign, header: Header) -> Gms:
    """A campaign keeps its GMs. A manager can give one that has none the backup's."""
    same_campaign = (header.guild, header.name) == (stored.guild, stored.name)
    everyone = header.gms.role == stored.guild
    if caller.manager and same_campaign and not stored.gms and not everyone:
        return header.gms
    return stored.gms


def _drop_channels(
    request: Request, known: KnownChannels, campaign: Campaign, *, all_of_them: bool
) -> bool:
    """Take from a backup the channels that its GM could not have chosen here.

    Returns whether there were any.
    """

    claims = request.app.claims

    def is_barred(channel: int | None, *, to_play_in: bool = False) -> bool:
        if not channel or all_of_them:
            return bool(channel)
        location = known[channel].location
        if not location:  # nothing can be posted there, and the GM is told so then
            return False
        if to_play_in and claims.campaign_at(location) != request.stored.id:
            return True
        return bool(why_closed(request, known[channel]))

    before = campaign.state
    if is_barred(before.channel):
        campaign.change(channel=None)
    if is_barred(before.board_channel):
        campaign.change(board_channel=None)
    if before.real_time and is_barred(before.real_time.channel):
        campaign.change(real_time=None)
    for index, party in enumerate(before.parties):
        if is_barred(party.channel, to_play_in=True):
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
