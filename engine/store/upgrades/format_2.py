"""Rewriting what 2.0.0 stored and exported, in format 3.

This works on plain JSON, so that it depends on none of today's defaults.
"""

import logging
import sqlite3
from collections.abc import Iterator
from typing import Any

from msgspec import json

from engine.common.files.data_files import Document
from engine.store import state_deltas

NEW_TABLES_AND_COLUMNS = """
    ALTER TABLE campaigns ADD COLUMN deleted BLOB NOT NULL DEFAULT '[]';
    ALTER TABLE claims RENAME COLUMN place TO channel;
    ALTER TABLE journal ADD COLUMN emptied_regions BLOB NOT NULL DEFAULT '[]';
    CREATE TABLE boards (
        board INTEGER PRIMARY KEY AUTOINCREMENT,
        guild INTEGER NOT NULL,
        campaign INTEGER REFERENCES campaigns ON DELETE SET NULL,
        channel INTEGER NOT NULL,
        payload TEXT NOT NULL,
        due_at REAL,
        nonce TEXT,
        tried_at REAL,
        message INTEGER,
        pin TEXT NOT NULL DEFAULT 'untried',
        UNIQUE (campaign, channel)
    );
    CREATE INDEX boards_waiting ON boards (guild)
        WHERE due_at IS NOT NULL OR campaign IS NULL;
"""

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)

_EDITIONS = {"own calendars": "1"}  # which format 2 did not record

_ON_FOOT: Document = {
    "gear": [],
    "gear_asked_about": [],
    "hours": [480, None],
    "by": "foot",
    "paces": {},
    "journey": None,
    "town": None,
    "marches": [],
}

_DAY = 24 * 60
_TAMED_RAIN_SHARE = 0.1

# Positions in the array that a day is written as.
_SUN = 1
_SINCE = 11
_EARLIER = 12
_DEW = 13
_RAIN_SHARE = 14

log = logging.getLogger(__name__)


def upgrade_database(sql: sqlite3.Connection) -> None:
    """Rewrite each campaign's state, and each state that undo can go back to."""
    sql.executemany("INSERT INTO editions VALUES (?, ?)", _EDITIONS.items())
    for (campaign,) in sql.execute("SELECT campaign FROM campaigns").fetchall():
        _write(sql, "campaigns", campaign, _read(sql, "campaigns", campaign))
        entries = sql.execute(
            "SELECT entry FROM journal WHERE campaign = ? ORDER BY entry DESC",
            [campaign],
        )
        later = b""
        for (entry,) in entries.fetchall():
            state = _read(sql, "journal", entry)
            _write(sql, "journal", entry, state_deltas.packed(state, later=later))
            later = state


def _read(sql: sqlite3.Connection, table: str, row: int) -> bytes:
    """A row's state, upgraded. A damaged one stays, so that the bot can still start."""
    [(old,)] = sql.execute(
        f"SELECT CAST(state AS BLOB) FROM {table} WHERE rowid = ?", [row]
    )
    try:
        return _state(old)
    except _DAMAGE as error:
        log.warning("A damaged campaign could not be upgraded: %r", error)
        return bytes(old)


def _write(sql: sqlite3.Connection, table: str, row: int, state: bytes) -> None:
    sql.execute(f"UPDATE {table} SET state = ? WHERE rowid = ?", [state, row])


def upgraded_export(lines: Iterator[bytes]) -> Iterator[bytes]:
    """An export's lines, apart from its checksum. Only the second is a state."""
    header = json.decode(next(lines, b""), type=Document)
    header["editions"] = _EDITIONS | header.get("editions", {})
    yield json.encode(header)
    yield _state(next(lines, b""))
    yield from lines


def _state(old: bytes) -> bytes:
    state = json.decode(old, type=Document)
    state |= {"inventions": [], "clock_face": 24, "board_channel": None, "boards": []}
    for override in state["overrides"]:
        override |= {"wind_from": None, "invention": None, "batch": None}
    for record in state["hazards"]:
        record["follows"] = None
    for party in state["parties"]:
        party |= _ON_FOOT | {
            "outdoors_since": party["clock"],
            "met": [],
            "hold": "none",
        }
    for region in state["regions"]:
        place = region["place"]
        place |= {"climate": None, "season": None, "sun": None, "shift": 0}
        region |= {"named_after": None, "sky": None, "prepared": None}
        region["terrain_is_chosen"] = place["terrain"] != "plains" and not place["like"]
    _tame_the_rain(state)
    return json.encode(state)


def _tame_the_rain(state: Document) -> None:
    """Count tamed rain in tenths for the rest of today. Later days are not stored."""
    clock = max(party["clock"] for party in state["parties"])
    unplayed_from = 0 if clock == state["began"] else clock % _DAY
    for region in state["regions"]:
        for _, ground, _ in region["ground"]:
            ground.append(1.0)  # a fast thaw counted once

        today = region["today"] = _day(region["today"])
        is_tamed = region["system"] == "classic" and region["place"]["tamed"]
        if not is_tamed or region["removed"] or "classic" in state["own_tables"]:
            continue
        if today[_SINCE] < unplayed_from:
            played = today.copy()
            played[_EARLIER] = []
            today[_EARLIER] = [*today[_EARLIER], played]
            today[_SINCE] = unplayed_from
        today[_RAIN_SHARE] = _TAMED_RAIN_SHARE


def _day(old: list[Any]) -> list[Any]:
    """A day with its new fields. One that format 1 wrote lacks dew points too."""
    dew = old[_DEW] if len(old) > _DEW else []
    day = [*old[:_DEW], dew, 1.0, []]
    day[_SUN] = [*old[_SUN], False, False]
    day[_EARLIER] = [_day(roll) for roll in old[_EARLIER]]
    return day
