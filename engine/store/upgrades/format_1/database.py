"""Moving a database of format 1 into the present tables.

What is damaged is moved as it is, so that one campaign cannot keep the bot from
starting. Its GM can still undo, import or delete.
"""

import logging
import sqlite3
import zlib
from contextlib import suppress
from functools import cache

from msgspec import json

from engine.common.errors import Refusal
from engine.store.day_blocks import Block, lines_in
from engine.store.files import KeptFile
from engine.store.upgrades.format_1.values import EDITIONS, Upgrader, gms_in

_TABLES = ("days", "documents", "journal", "posts", "notices", "campaigns")
SET_ASIDE = "".join(f"ALTER TABLE {name} RENAME TO old_{name};" for name in _TABLES)

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, zlib.error, Refusal)
log = logging.getLogger(__name__)


def move_everything(sql: sqlite3.Connection) -> None:
    """Fill the new tables from those that were set aside, and drop those."""
    guilds = sql.execute("SELECT guild FROM old_campaigns").fetchall()
    log.info("Upgrading %d campaigns to the new database format", len(guilds))
    packed = cache(KeptFile.of)
    # A post can outlast its entry, whose number must not come round again.
    sql.execute(
        "UPDATE sqlite_sequence SET name = 'journal' WHERE name = 'old_journal'"
    )

    for (guild,) in guilds:
        upgrader = Upgrader(_uploads(sql, guild))
        _move_days(sql, guild, upgrader)
        _move_journal(sql, guild, upgrader)
        _move_campaign(sql, guild, upgrader)
        shipped = map(packed, upgrader.shipped_files.values())
        sql.executemany(
            "INSERT INTO files VALUES (?, ?, ?)", [(guild, *file) for file in shipped]
        )
    sql.execute(
        "INSERT OR IGNORE INTO files SELECT guild, name, data FROM old_documents"
    )
    sql.execute(
        "INSERT INTO posts SELECT post, guild, guild, entry, channel, nonce, due_at, "
        "tried_at, message, withdrawn, payload FROM old_posts"
    )
    sql.execute("INSERT INTO notices SELECT * FROM old_notices")
    sql.executemany("INSERT INTO editions VALUES (?, ?)", EDITIONS.items())
    for name in _TABLES:
        sql.execute(f"DROP TABLE old_{name}")


def _uploads(sql: sqlite3.Connection, guild: int) -> dict[str, str]:
    texts = {}
    rows = sql.execute("SELECT name, data FROM old_documents WHERE guild = ?", [guild])
    for upload_id, data in rows:
        with suppress(*_DAMAGE):
            texts[upload_id] = zlib.decompress(data).decode()
    return texts


def _move_campaign(sql: sqlite3.Connection, guild: int, upgrader: Upgrader) -> None:
    # Any mark of removal is left behind, as format 1 put it on some that were in use.
    [(revision, due_at, state)] = sql.execute(
        "SELECT revision, due_at, state FROM old_campaigns WHERE guild = ?", [guild]
    )
    sql.execute(
        "INSERT INTO campaigns (campaign, guild, revision, blank, due_at, gms, state) "
        "VALUES (?, ?, ?, 0, ?, ?, ?)",
        [guild, guild, revision, due_at, *_gms_and_state(state, upgrader)],
    )


def _move_journal(sql: sqlite3.Connection, guild: int, upgrader: Upgrader) -> None:
    entries = sql.execute(
        "SELECT entry, author, summary, before FROM old_journal "
        "WHERE guild = ? ORDER BY entry",
        [guild],
    )
    for entry, author, summary, state in entries:
        sql.execute(
            "INSERT INTO journal (entry, campaign, author, summary, gms, state) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            [entry, guild, author, summary, *_gms_and_state(state, upgrader)],
        )


def _gms_and_state(state: bytes, upgrader: Upgrader) -> tuple[bytes, bytes]:
    gms = gms_in({})
    try:
        old = json.decode(state)
        gms = gms_in(old)
        state = json.encode(upgrader.state(old))
    except _DAMAGE as error:
        log.warning("A damaged campaign could not be upgraded: %r", error)
    return json.encode(gms), state


def _move_days(sql: sqlite3.Connection, guild: int, upgrader: Upgrader) -> None:
    rows = sql.execute(
        "SELECT region, block, data FROM old_days WHERE guild = ?", [guild]
    )
    for region, number, data in rows:
        try:
            # A blank line stands for a day before the region began.
            lines = [line and upgrader.day(line) for line in lines_in(data)]
            block = Block.of(region, number, lines)
        except _DAMAGE as error:
            log.warning("Some damaged days could not be upgraded: %r", error)
            block = Block(region, number, packed=len(data), unpacked=0, data=data)
        sql.execute("INSERT INTO days VALUES (?, ?, ?, ?, ?, ?)", [guild, *block])
