"""Campaigns and their journals. Every change is one transaction."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import json

from engine.campaign.state import CampaignState
from engine.common import limits
from engine.common.clock import DAY
from engine.store import day_blocks, outbox
from engine.store.database import Connection, Database

_decode = json.Decoder(CampaignState).decode


class Stored(NamedTuple):
    state: CampaignState
    revision: int
    due_at: float | None


class Entry(NamedTuple):
    number: int
    author: int | None
    summary: str
    before: CampaignState


@dataclass
class Change:
    state: CampaignState
    due_at: float | None
    days: Sequence[day_blocks.Block] = ()
    documents: dict[str, bytes] = field(default_factory=dict)
    posts: Sequence[tuple[int, bytes]] = ()  # channel and payload
    notices: Sequence[str] = ()
    revision: int = field(default_factory=lambda: secrets.randbits(48))


async def load(database: Database, guild: int) -> Stored | None:
    rows = await database.read(
        "SELECT state, revision, due_at FROM campaigns WHERE guild = ?", guild
    )
    return Stored(_decode(rows[0][0]), *rows[0][1:]) if rows else None


async def create(database: Database, guild: int, change: Change) -> None:
    """Unless another command has just done so."""
    async with database.transaction() as sql:
        await sql.run(
            "INSERT OR IGNORE INTO campaigns (guild, revision, state) VALUES (?, ?, ?)",
            guild,
            change.revision,
            json.encode(change.state),
        )


async def save(
    database: Database, guild: int, change: Change, author: int | None, summary: str
) -> int:
    """Returns the number of the journal entry."""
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
        forgotten = await sql.run(
            "DELETE FROM journal WHERE entry IN "
            "(SELECT entry FROM journal WHERE guild = ? ORDER BY entry DESC LIMIT -1 OFFSET ?) RETURNING entry",
            guild,
            limits.UNDO_DEPTH,
        )
        if forgotten:
            await outbox.forget_sent(sql, guild, max(forgotten)[0])
    return int(entry)


async def latest_entry(database: Database, guild: int) -> Entry | None:
    rows = await database.read(
        "SELECT entry, author, summary, before FROM journal WHERE guild = ? ORDER BY entry DESC LIMIT 1",
        guild,
    )
    return (
        Entry(rows[0][0], rows[0][1], rows[0][2], _decode(rows[0][3])) if rows else None
    )


async def take_back(database: Database, guild: int, entry: int, change: Change) -> bool:
    """The past only ever grows, so undoing is cutting it short. Returns whether there was an announcement."""
    state = change.state
    async with database.transaction() as sql:
        await _write(sql, guild, change)
        await sql.run("DELETE FROM journal WHERE entry = ?", entry)
        await sql.run(
            "DELETE FROM days WHERE guild = ? AND (region >= ? OR block > ?)",
            guild,
            len(state.regions),
            state.latest_clock // DAY // day_blocks.DAYS,
        )
        await sql.run(
            "DELETE FROM documents WHERE guild = ? AND name NOT IN (SELECT key FROM json_each(?))",
            guild,
            json.encode(state.uploads).decode(),
        )
        return await outbox.withdraw(sql, guild, entry)


async def replace(database: Database, guild: int, change: Change) -> None:
    async with database.transaction() as sql:
        await sql.run("DELETE FROM campaigns WHERE guild = ?", guild)
        await sql.run(
            "INSERT INTO campaigns (guild, revision, state) VALUES (?, 0, '')", guild
        )
        await _write(sql, guild, change)


async def delete(database: Database, guild: int) -> None:
    async with database.transaction() as sql:
        await sql.run("DELETE FROM campaigns WHERE guild = ?", guild)
    await database.scrub()


async def _write(sql: Connection, guild: int, change: Change) -> None:
    await sql.run(
        "UPDATE campaigns SET state = ?, revision = ?, due_at = ? WHERE guild = ?",
        json.encode(change.state),
        change.revision,
        change.due_at,
        guild,
    )
    await sql.insert("days", [(guild, *block) for block in change.days])
    await sql.insert(
        "documents", [(guild, *document) for document in change.documents.items()]
    )
    await sql.insert(
        "notices (guild, text)", [(guild, text) for text in change.notices]
    )


async def document(database: Database, guild: int, name: str) -> bytes | None:
    rows = await database.read(
        "SELECT data FROM documents WHERE guild = ? AND name = ?", guild, name
    )
    return rows[0][0] if rows else None


async def due(database: Database, now: float) -> list[int]:
    return await _guilds(database, "due_at <= ? AND removed_at IS NULL", now)


async def abandoned(database: Database, before: float) -> list[int]:
    return await _guilds(database, "removed_at <= ?", before)


async def _guilds(database: Database, where: str, moment: float) -> list[int]:
    [(guilds,)] = await database.read(
        f"SELECT json_group_array(guild) FROM campaigns WHERE {where}", moment
    )
    return json.decode(guilds, type=list[int])


async def mark_removed(database: Database, guild: int, now: float | None) -> None:
    """With None, the bot is back."""
    async with database.transaction() as sql:
        await sql.run("UPDATE campaigns SET removed_at = ? WHERE guild = ?", now, guild)


async def reconcile(database: Database, present: Collection[int], now: float) -> None:
    """Removals and returns while the bot was offline send no event."""
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE campaigns SET removed_at = iif(removed_at IS NULL, ?, NULL) "
            "WHERE (guild IN (SELECT value FROM json_each(?))) = (removed_at IS NOT NULL)",
            now,
            json.encode(list(present)).decode(),
        )
