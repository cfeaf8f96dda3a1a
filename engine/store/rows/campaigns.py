"""The `campaigns` table."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import json

from engine.campaign.gms import Gms
from engine.campaign.state import CampaignState
from engine.common import limits
from engine.store.database import Database, Writer
from engine.store.packing import Packed
from engine.store.rows import boards, finished_days, journal, notices, outbox
from engine.store.rows.outbox import NewPost

MAIN = "Main campaign"

_COLUMNS = "campaign, guild, name, gms, deleted, revision, blank, due_at, state"
_CONTENTS = ("days", "files", "journal", "posts", "notices")

_decode_gms = json.Decoder(Gms).decode
_decode_ids = json.Decoder(set[int]).decode


class StoredCampaign(NamedTuple):
    """A campaign's row. Its state is still JSON, which may be damaged."""

    id: int
    guild: int
    name: str | None  # None for a server's main campaign
    gms: Gms
    deleted: set[int]  # roles and channels, which the settings may still name
    revision: int
    blank: bool  # until its state is first changed
    due_at: float | None  # the next real-time tick
    state: bytes

    @property
    def is_main(self) -> bool:
        return self.id == self.guild

    @property
    def title(self) -> str:
        return self.name or MAIN


def random_id() -> int:
    """A number that is too small for any server's, and too large to come up twice."""
    return secrets.randbits(48)


@dataclass(frozen=True)
class Change:
    """All that one transaction writes."""

    packed: Packed
    gms: Gms
    due_at: float | None = None
    posts: Sequence[NewPost] = ()
    notices: Sequence[str] = ()
    # Random, so that no button from before an undo or a delete can match again.
    revision: int = field(default_factory=random_id)


def load(database: Database, campaign: int) -> StoredCampaign | None:
    """A campaign, if there is one with this id. This blocks."""
    found = _select(database, "campaign = ?", campaign)
    return found[0] if found else None


def in_server(database: Database, guild: int) -> list[StoredCampaign]:
    """A server's campaigns, by name. This blocks."""
    return _select(database, "guild = ? ORDER BY name COLLATE NOCASE", guild)


async def due_a_tick(database: Database, guild: int, now: float) -> list[int]:
    """Those of a server's campaigns whose real time is due."""
    rows = await database.read(
        "SELECT campaign FROM campaigns WHERE guild = ? AND due_at <= ?", guild, now
    )
    return [campaign for (campaign,) in rows]


async def guilds_due_a_tick(database: Database, now: float) -> list[int]:
    # One row of JSON, since each row read is a turn at the interpreter lock.
    [(guilds,)] = await database.read(
        "SELECT json_group_array(DISTINCT guild) FROM campaigns "
        "WHERE due_at <= ? AND removed_at IS NULL",
        now,
    )
    return json.decode(guilds, type=list[int])


async def note_deleted(sql: Writer, campaign: int, deleted: int) -> None:
    """Record that a role or a channel is gone."""
    await sql.run(
        "UPDATE campaigns SET deleted = json_insert(CAST(deleted AS TEXT), '$[#]', ?) "
        "WHERE campaign = ?",
        deleted,
        campaign,
    )


async def create(
    sql: Writer, campaign: int, change: Change, *, guild: int, name: str | None = None
) -> None:
    """Store a new campaign, unless another command has just done so."""
    created = await sql.run(
        "INSERT OR IGNORE INTO campaigns (campaign, guild, name, gms, revision, state) "
        "VALUES (?, ?, ?, '', 0, '') RETURNING 1",
        campaign,
        guild,
        name,
    )
    if created:
        await _write(sql, campaign, change, blank=True)


async def save(
    sql: Writer,
    stored: StoredCampaign,
    change: Change,
    new_entry: journal.NewEntry,
) -> int:
    """Store a change with a journal entry, and return that entry's number."""
    entry = await journal.add(sql, stored.id, new_entry)
    await _write(sql, stored.id, change)
    await outbox.add(sql, stored.guild, stored.id, entry, change.posts)
    await journal.trim(sql, stored.id, keep=limits.UNDO_DEPTH)
    await _erase_emptied_regions(sql, stored.id, change.packed.state)
    return entry


async def take_back(
    sql: Writer,
    campaign: int,
    entry: int,
    previous: journal.Repacked | None,
    change: Change,
) -> None:
    """Undo the latest entry, and withdraw any announcement of it.

    The past only ever grows, so undoing a change to it is cutting it short.
    """
    await _write(sql, campaign, change)
    await journal.remove(sql, entry, previous)
    await finished_days.erase_later(sql, campaign, change.packed.state)
    await _erase_other_files(sql, campaign, change.packed.state)
    await outbox.withdraw(sql, campaign, entry)


async def forget(sql: Writer, campaign: int, change: Change) -> None:
    """Store a state that has less of a past, and erase the rest, with the journal."""
    state = change.packed.state
    await _write(sql, campaign, change)
    await journal.trim(sql, campaign, keep=0)
    await finished_days.erase_forgotten(sql, campaign, state)
    await _erase_emptied_regions(sql, campaign, state)
    await _erase_other_files(sql, campaign, state)


async def replace(
    sql: Writer, campaign: int, change: Change, *, blank: bool = False
) -> None:
    """Put other contents in the place of a campaign's. Its name and claims stay."""
    for table in _CONTENTS:
        await sql.run(f"DELETE FROM {table} WHERE campaign = ?", campaign)
    await _write(sql, campaign, change, blank=blank)


async def erase(sql: Writer, campaign: int) -> None:
    """Erase all that is stored of a campaign."""
    await sql.run("DELETE FROM campaigns WHERE campaign = ?", campaign)


async def erase_abandoned(sql: Writer, guild: int) -> None:
    """Erase a server's separate campaigns that have no claim and no contents."""
    await sql.run(
        "DELETE FROM campaigns WHERE guild = ? AND campaign != guild AND blank "
        "AND campaign NOT IN (SELECT campaign FROM claims WHERE guild = ?)",
        guild,
        guild,
    )


async def stop_real_time(sql: Writer, campaign: int, notice: str) -> None:
    """Stop the ticks of a campaign whose state cannot be changed."""
    await sql.run("UPDATE campaigns SET due_at = NULL WHERE campaign = ?", campaign)
    await notices.add(sql, campaign, [notice])


def _select(database: Database, where: str, value: int) -> list[StoredCampaign]:
    rows = database.read_blocking(
        f"SELECT {_COLUMNS} FROM campaigns WHERE {where}", value
    )
    return [
        StoredCampaign(id, guild, name, _decode_gms(gms), _decode_ids(deleted), *others)
        for id, guild, name, gms, deleted, *others in rows
    ]


async def _write(
    sql: Writer, campaign: int, change: Change, *, blank: bool = False
) -> None:
    packed = change.packed
    await sql.run(
        "UPDATE campaigns SET blank = ? OR (blank AND state = ?), state = ?, gms = ?, "
        "revision = ?, due_at = ? WHERE campaign = ?",
        blank,
        packed.encoded,
        packed.encoded,
        json.encode(change.gms),
        change.revision,
        change.due_at,
        campaign,
    )
    await sql.insert("days", [(campaign, *block) for block in packed.days])
    await sql.insert("files", [(campaign, *file) for file in packed.files])
    await boards.follow(sql, campaign, packed.state.boards)
    for notice in change.notices:  # a tick may say the same every day
        await notices.add_once(sql, campaign, None, notice)


async def _erase_emptied_regions(
    sql: Writer, campaign: int, state: CampaignState
) -> None:
    """Erase the days of removed regions that no undo can bring back."""
    if not state.emptied_regions:
        return
    for_good = await journal.emptied_for_good(sql, campaign)
    for region in state.emptied_regions if for_good is None else for_good:
        await finished_days.erase_region(sql, campaign, region)


async def _erase_other_files(sql: Writer, campaign: int, state: CampaignState) -> None:
    await sql.run(
        "DELETE FROM files "
        "WHERE campaign = ? AND file NOT IN (SELECT value FROM json_each(?))",
        campaign,
        json.encode(state.files).decode(),
    )
