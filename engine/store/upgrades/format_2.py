"""Rewriting what 2.0.0 stored and exported, in format 3.

This works on plain JSON, so that it depends on none of today's defaults.
"""

import logging
import sqlite3
from collections.abc import Iterator

from msgspec import json

from engine.common.data_files import Document

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)

log = logging.getLogger(__name__)


def upgrade_database(sql: sqlite3.Connection) -> None:
    """Rewrite each campaign's state, and each state that undo can go back to.

    A damaged one stays as it is, so that it cannot keep the bot from starting.
    """
    for table in ("campaigns", "journal"):
        for (row,) in sql.execute(f"SELECT rowid FROM {table}").fetchall():
            [(old,)] = sql.execute(f"SELECT state FROM {table} WHERE rowid = ?", [row])
            try:
                new = _state(old)
            except _DAMAGE as error:
                log.warning("A damaged campaign could not be upgraded: %r", error)
                continue
            sql.execute(f"UPDATE {table} SET state = ? WHERE rowid = ?", [new, row])


def upgraded_export(lines: Iterator[bytes]) -> Iterator[bytes]:
    """An export's lines, apart from its checksum. Only the second is a state."""
    yield next(lines, b"")
    yield _state(next(lines, b""))
    yield from lines


def _state(old: bytes) -> bytes:
    state = json.decode(old, type=Document)
    return json.encode(state)
