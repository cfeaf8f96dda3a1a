"""Campaigns and their journals. Every change is one transaction."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import json

from engine.campaign.state import CampaignState
from engine.common import limits
from engine.common.clock import DAY
from engine.store import outbox
from engine.store.database import Database, Writer
from engine.store.day_blocks import DAYS_IN_BLOCK, Block
from engine.store.kept_files import KeptFile
from engine.store.outbox import NewPost

_decode_state = json.Decoder(CampaignState).decode


@dataclass(frozen=True)
class StoredCampaign:
    """A server's row of the `campaigns` table."""

    state: CampaignState
    revision: int
    due_at: float | None  # the next real-time tick


@dataclass(frozen=True)
class JournalEntry:
    """A change that can be undone."""

    number: int
    author: int | None  # None for the real-time clock
    summary: str
    before: CampaignState


@dataclass(frozen=True)
class Change:
    """All that one transaction writes."""

    state: CampaignState
    due_at: float | None = None
    days: Sequence[Block] = ()
    uploads: Sequence[KeptFile] = ()
    posts: Sequence[NewPost] = ()
    notices: Sequence[str] = ()
    # Random, so that no button from before an undo or a delete can match again.
    revision: int = field(default_factory=lambda: secrets.randbits(48))


def load(database: Database, guild: int) -> StoredCampaign | None:
    """A server's campaign, if it has one. This blocks."""
    rows = database.read_blocking(
        "SELECT state, revision, due_at FROM campaigns WHERE guild = ?", guild
    )
    if not rows:
        return None
    [(state, revision, due_at)] = rows
    return StoredCampaign(_decode_state(state), revision, due_at)


async def create(database: Database, guild: int, change: Change) -> None:
    """Store a new campaign, unless another command has just done so."""
    async with database.transaction() as sql:
        await sql.run(
            "INSERT OR IGNORE INTO campaigns (guild, revision, state) VALUES (?, ?, ?)",
            guild,
            change.revision,
            json.encode(change.state),
        )


async def save(
    database: Database, guild: int, change: Change, *, author: int | None, summary: str
) -> int:
    """Store a change with a journal entry, and return that entry's number."""
    async with database.transaction() as sql:
        [(entry,)] = await sql.run(
            "INSERT INTO journal (guild, author, summary, before) "
            "SELECT guild, ?, ?, state FROM campaigns WHERE guild = ? RETURNING entry",
            author,
            summary,
            guild,
        )
        await _write(sql, guild, change)
        await outbox.add(sql, guild, entry, change.posts)
        await _trim_journal(sql, guild)
    return int(entry)


async def latest_entry(database: Database, guild: int) -> JournalEntry | None:
    rows = await database.read(
        "SELECT entry, author, summary, before FROM journal "
        "WHERE guild = ? ORDER BY entry DESC LIMIT 1",
        guild,
    )
    if not rows:
        return None
    [(number, author, summary, before)] = rows
    return JournalEntry(number, author, summary, _decode_state(before))


async def take_back(database: Database, guild: int, entry: int, change: Change) -> bool:
    """Undo the latest entry, and return whether it had an announcement.

    The past only ever grows, so undoing a change to it is cutting it short.
    """
    state = change.state
    async with database.transaction() as sql:
        await _write(sql, guild, change)
        await sql.run("DELETE FROM journal WHERE entry = ?", entry)
        await sql.run(
            "DELETE FROM days WHERE guild = ? AND (region >= ? OR block > ?)",
            guild,
            len(state.regions),
            state.latest_clock // DAY // DAYS_IN_BLOCK,
        )
        await sql.run(
            "DELETE FROM documents "
            "WHERE guild = ? AND name NOT IN (SELECT key FROM json_each(?))",
            guild,
            json.encode(state.uploads).decode(),
        )
        return await outbox.withdraw(sql, guild, entry)


async def replace(database: Database, guild: int, change: Change) -> None:
    """Put another campaign in the place of a server's, and of its journal."""
    async with database.transaction() as sql:
        await sql.run("DELETE FROM campaigns WHERE guild = ?", guild)
        await sql.run(
            "INSERT INTO campaigns (guild, revision, state) VALUES (?, 0, '')", guild
        )
        await _write(sql, guild, change)


async def delete(database: Database, guild: int) -> None:
    """Erase all that is stored for a server."""
    async with database.transaction() as sql:
        await sql.run("DELETE FROM campaigns WHERE guild = ?", guild)
    await database.scrub()


async def guilds_due_a_tick(database: Database, now: float) -> list[int]:
    # One row of JSON, since each row read is a turn at the interpreter lock.
    [(guilds,)] = await database.read(
        "SELECT json_group_array(guild) FROM campaigns "
        "WHERE due_at <= ? AND removed_at IS NULL",
        now,
    )
    return json.decode(guilds, type=list[int])


async def _write(sql: Writer, guild: int, change: Change) -> None:
    await sql.run(
        "UPDATE campaigns SET state = ?, revision = ?, due_at = ? WHERE guild = ?",
        json.encode(change.state),
        change.revision,
        change.due_at,
        guild,
    )
    await sql.insert("days", [(guild, *block) for block in change.days])
    await sql.insert("documents", [(guild, *upload) for upload in change.uploads])
    await sql.insert(
        "notices (guild, text)", [(guild, text) for text in change.notices]
    )


async def _trim_journal(sql: Writer, guild: int) -> None:
    """Forget the changes that are too old to undo."""
    forgotten = await sql.run(
        "DELETE FROM journal WHERE entry IN "
        "(SELECT entry FROM journal WHERE guild = ? "
        "ORDER BY entry DESC LIMIT -1 OFFSET ?) RETURNING entry",
        guild,
        limits.UNDO_DEPTH,
    )
    if forgotten:
        newest = max(entry for (entry,) in forgotten)
        await outbox.forget_sent(sql, guild, up_to_entry=newest)
