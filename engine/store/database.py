"""The SQLite file: one writer, one reader, and numbered migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from itertools import chain
from pathlib import Path
from typing import Any, Self

import aiosqlite

from engine.common.errors import Refusal

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
log = logging.getLogger(__name__)


class Unavailable(Exception):
    """The database cannot be opened. The message tells the host what to do."""


class Connection:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def insert(self, into: str, rows: Sequence[Sequence[object]]) -> None:
        """As one statement: `executemany` would queue for the interpreter lock again after every row."""
        if rows:
            marks = ",".join([f"({','.join('?' * len(rows[0]))})"] * len(rows))
            await self.run(
                f"INSERT OR REPLACE INTO {into} VALUES {marks}",
                *chain.from_iterable(rows),
            )


class Database:
    def __init__(
        self,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        cleanup: AsyncExitStack,
    ) -> None:
        self._writer, self._cleanup = writer, cleanup
        self._write_lock = (
            asyncio.Lock()
        )  # a connection has one transaction, whichever task is using it
        self.read = Connection(reader).run

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as cleanup:
            try:
                # SQLite's own lock on a side file: it works everywhere, and ends with the process.
                lock = cleanup.enter_context(
                    closing(sqlite3.connect(f"{path.resolve()}.lock", timeout=0))
                )
                lock.execute("BEGIN EXCLUSIVE")
                writer = await cleanup.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
                await _prepare(writer, path)
                reader = await cleanup.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
            except (sqlite3.Error, OSError) as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    raise Unavailable(
                        f"Another copy is using {path}. Stop it, or set another DATABASE_PATH."
                    ) from None
                advice = "Set DATABASE_PATH to a database file, or a new one, in a folder that you can write to."
                raise Unavailable(f"Cannot open {path}: {error}. {advice}") from None
            return cls(writer, reader, cleanup.pop_all())

    async def aclose(self) -> None:
        async with self._write_lock:
            await self._cleanup.aclose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        connection = Connection(self._writer)
        async with self._write_lock:
            try:
                await connection.run("BEGIN IMMEDIATE")
                yield connection
                await connection.run("COMMIT")
            except BaseException as error:
                await asyncio.shield(self._writer.rollback())
                if isinstance(error, sqlite3.OperationalError):
                    log.error("Could not write to the database: %s", error)
                    raise Refusal(
                        f"Nothing was changed: I could not save ({error}). Tell whoever hosts me."
                    ) from error
                raise

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows would linger."""
        async with self._write_lock:
            await Connection(self._writer).run("PRAGMA wal_checkpoint(TRUNCATE)")


async def _prepare(writer: aiosqlite.Connection, path: Path) -> None:
    [(version,)] = await Connection(writer).run("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise Unavailable(
            f"{path} was written by a newer Weatherwright. Upgrade this one, or restore a backup."
        )
    await writer.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    steps = "".join(
        migration.read_text(encoding="utf-8") for migration in MIGRATIONS[version:]
    )
    # With no steps to take this still writes, and so finds a read-only file now rather than in the middle of a game.
    await writer.executescript(
        f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
    )
