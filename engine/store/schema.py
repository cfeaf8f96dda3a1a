"""Creating the database's tables, and bringing an older file up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from engine.store.upgrades import format_2
from engine.store.upgrades.format_1 import database as format_1

FORMAT = 3  # of databases and exports alike

_SCHEMA = Path(__file__).with_name("schema.sql")


class NewerFormat(Exception):
    """The file was written by a later release."""


def bring_up_to_date(path: Path) -> None:
    """Put a file in the present format, in one transaction. This blocks."""
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        [(found,)] = sql.execute("PRAGMA user_version")
        if found > FORMAT:
            raise NewerFormat
        sql.execute("PRAGMA journal_mode = WAL")
        sql.execute("PRAGMA secure_delete = ON")

        # A script would commit an open transaction, so each has to begin its own.
        schema = _SCHEMA.read_text(encoding="utf-8")
        if found == 0:
            sql.executescript(f"BEGIN IMMEDIATE; {schema}")
        elif found == 1:
            sql.executescript(f"BEGIN IMMEDIATE; {format_1.SET_ASIDE} {schema}")
            format_1.move_everything(sql)
        elif found == 2:
            sql.executescript(f"BEGIN IMMEDIATE; {format_2.NEW_TABLES_AND_COLUMNS}")
        else:
            sql.execute("BEGIN IMMEDIATE")
        if found in (1, 2):
            format_2.upgrade_database(sql)
        # This always writes, and so finds a read-only file now, not in mid-game.
        sql.execute(f"PRAGMA user_version = {FORMAT}")
        sql.commit()
