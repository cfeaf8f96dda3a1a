"""The `journal` table: what a campaign was before each of its latest changes."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import json

from engine.campaign.gms import Gms
from engine.campaign.state import CampaignState, decode_state
from engine.store.database import Database, Writer
from engine.store.rows import outbox


class Deed(NamedTuple):
    """Who made a change, for which party, and what it was."""

    author: int | None  # None for the real-time clock
    party: int | None
    summary: str  # it completes "Undid …"


@dataclass(frozen=True)
class JournalEntry:
    """A change that can be undone, with the GMs and the state from before it."""

    number: int
    deed: Deed
    gms: Gms
    state: bytes


async def add(sql: Writer, campaign: int, deed: Deed) -> int:
    """Record a campaign as it stands, and return the new entry's number."""
    [(entry,)] = await sql.run(
        "INSERT INTO journal (campaign, author, party, summary, gms, state) "
        "SELECT campaign, ?, ?, ?, gms, state FROM campaigns WHERE campaign = ? "
        "RETURNING entry",
        *deed,
        campaign,
    )
    return int(entry)


def latest(database: Database, campaign: int) -> JournalEntry | None:
    """The change that undo would take back. This blocks."""
    rows = database.read_blocking(
        "SELECT entry, author, party, summary, gms, state FROM journal "
        "WHERE campaign = ? ORDER BY entry DESC LIMIT 1",
        campaign,
    )
    if not rows:
        return None
    [(number, *deed, gms, state)] = rows
    return JournalEntry(number, Deed(*deed), json.decode(gms, type=Gms), state)


async def remove(sql: Writer, entry: int) -> None:
    await sql.run("DELETE FROM journal WHERE entry = ?", entry)


async def trim(sql: Writer, campaign: int, *, keep: int) -> None:
    """Forget the changes that are too old to undo."""
    forgotten = await sql.run(
        "DELETE FROM journal WHERE entry IN "
        "(SELECT entry FROM journal WHERE campaign = ? "
        "ORDER BY entry DESC LIMIT -1 OFFSET ?) RETURNING entry",
        campaign,
        keep,
    )
    if forgotten:
        newest = max(entry for (entry,) in forgotten)
        await outbox.forget_sent(sql, campaign, up_to_entry=newest)


async def oldest_state(sql: Writer, campaign: int) -> CampaignState | None:
    """The furthest back that undo can go."""
    rows = await sql.run(
        "SELECT state FROM journal WHERE campaign = ? ORDER BY entry LIMIT 1", campaign
    )
    return decode_state(rows[0][0]) if rows else None
