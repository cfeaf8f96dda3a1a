"""The `journal` table: what a campaign was before each of its latest changes.

Each state is packed as its difference from the next entry's. The latest is packed
whole, so that undo works even if the campaign's own state is damaged.
"""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import json

from engine.campaign.gms import Gms
from engine.campaign.state import CampaignState
from engine.store import state_deltas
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


class Repacked(NamedTuple):
    """An entry's state, packed anew because the next entry has come or gone."""

    number: int
    data: bytes


class NewEntry(NamedTuple):
    """An entry that is ready to be written."""

    deed: Deed
    emptied_regions: bytes
    data: bytes
    previous: Repacked | None


def new_entry(
    database: Database, campaign: int, deed: Deed, before: CampaignState, encoded: bytes
) -> NewEntry:
    """An entry for a change to a campaign's stored state. This blocks."""
    previous = None
    if last := latest(database, campaign):
        previous = Repacked(last.number, state_deltas.packed(last.state, later=encoded))
    emptied = json.encode(before.emptied_regions)
    return NewEntry(deed, emptied, state_deltas.packed(encoded), previous)


async def add(sql: Writer, campaign: int, new: NewEntry) -> int:
    """Record a campaign as it stands, and return the new entry's number."""
    await _repack(sql, new.previous)
    [(entry,)] = await sql.run(
        "INSERT INTO journal "
        "(campaign, author, party, summary, gms, emptied_regions, state) "
        "SELECT campaign, ?, ?, ?, gms, ?, ? FROM campaigns WHERE campaign = ? "
        "RETURNING entry",
        *new.deed,
        new.emptied_regions,
        new.data,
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
    [(number, *deed, gms, data)] = rows
    state = state_deltas.unpacked(data)
    return JournalEntry(number, Deed(*deed), json.decode(gms, type=Gms), state)


def made_whole(
    database: Database, campaign: int, last: JournalEntry
) -> Repacked | None:
    """The entry before the latest, as it must be once that is removed. This blocks."""
    rows = database.read_blocking(
        "SELECT entry, state FROM journal "
        "WHERE campaign = ? AND entry < ? ORDER BY entry DESC LIMIT 1",
        campaign,
        last.number,
    )
    if not rows:
        return None
    [(number, data)] = rows
    state = state_deltas.unpacked(data, later=last.state)
    return Repacked(number, state_deltas.packed(state))


async def remove(sql: Writer, entry: int, previous: Repacked | None) -> None:
    await sql.run("DELETE FROM journal WHERE entry = ?", entry)
    await _repack(sql, previous)


async def _repack(sql: Writer, entry: Repacked | None) -> None:
    if entry:
        await sql.run(
            "UPDATE journal SET state = ? WHERE entry = ?", entry.data, entry.number
        )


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


async def emptied_for_good(sql: Writer, campaign: int) -> set[int] | None:
    """The regions that are emptied however far undo goes back, or None with no undo."""
    rows = await sql.run(
        "SELECT emptied_regions FROM journal WHERE campaign = ? ORDER BY entry LIMIT 1",
        campaign,
    )
    return json.decode(rows[0][0], type=set[int]) if rows else None
