"""The SQLite file: one writer, one reader, and numbered migrations."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing
from itertools import chain
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from engine.common.errors import Refusal

T = TypeVar("T")

_READING_THREADS = 4
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
# In KiB. The operating system keeps the file in memory too.
_SMALL_CACHE = "PRAGMA cache_size = -256"
log = logging.getLogger(__name__)


class DatabaseUnavailable(Exception):
    """The database cannot be opened. The message tells the host what to do."""


class Writer:
    """The connection through which everything is written."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, and return its rows."""
        return list(await self._connection.execute_fetchall(sql, values))

    async def insert(self, into: str, rows: Sequence[Sequence[object]]) -> None:
        """Insert or replace rows, as one statement.

        `executemany` would queue for the interpreter lock again after every row.
        """
        if not rows:
            return
        one_row = f"({','.join('?' * len(rows[0]))})"
        all_rows = ",".join([one_row] * len(rows))
        await self.run(
            f"INSERT OR REPLACE INTO {into} VALUES {all_rows}",
            *chain.from_iterable(rows),
        )


class Database:
    """An open database. Reads see what is committed, and never wait for a write."""

    def __init__(
        self,
        writer: aiosqlite.Connection,
        reader: sqlite3.Connection,
        cleanup: AsyncExitStack,
    ) -> None:
        self._writer = writer
        self._reader = reader
        self._cleanup = cleanup
        # A connection has one transaction, whichever task or thread is using it.
        self._write_lock = asyncio.Lock()
        self._read_lock = threading.Lock()
        self._reading_threads = ThreadPoolExecutor(_READING_THREADS)

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open or create the file, claim it for this process, and migrate it."""
        async with AsyncExitStack() as cleanup:
            try:
                cleanup.enter_context(closing(_claim(path)))
                writer = await cleanup.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
                await _prepare(writer, path)
                reader = sqlite3.connect(
                    path, isolation_level=None, check_same_thread=False
                )
                reader.execute(_SMALL_CACHE)
            except (sqlite3.Error, OSError) as error:
                raise DatabaseUnavailable(_advice(path, error)) from None
            return cls(writer, reader, cleanup.pop_all())

    async def aclose(self) -> None:
        async with self._write_lock:
            await asyncio.to_thread(self._reading_threads.shutdown)
            with self._read_lock:
                self._reader.close()
            await self._cleanup.aclose()

    def read_blocking(self, sql: str, *values: object) -> list[Any]:
        """A query's rows, for code that is already in a worker thread."""
        with self._read_lock:
            return self._reader.execute(sql, values).fetchall()

    async def read(self, sql: str, *values: object) -> list[Any]:
        """A query's rows, for code on the event loop."""
        return await self.in_reading_thread(lambda: self.read_blocking(sql, *values))

    async def in_reading_thread(self, work: Callable[[], T]) -> T:
        """Do quick work that reads, in threads that heavy work never takes up."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._reading_threads, work)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Writer]:
        """A block whose writes are all committed, or none of them."""
        writer = Writer(self._writer)
        async with self._write_lock:
            try:
                await writer.run("BEGIN IMMEDIATE")
                yield writer
                await writer.run("COMMIT")
            except BaseException as error:
                await asyncio.shield(self._writer.rollback())
                if not isinstance(error, sqlite3.OperationalError):
                    raise
                log.error("Could not write to the database: %s", error)
                raise Refusal(
                    f"Nothing was changed: I could not save ({error}). "
                    "Tell whoever hosts me."
                ) from error

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows would linger."""
        async with self._write_lock:
            await Writer(self._writer).run("PRAGMA wal_checkpoint(TRUNCATE)")


def _claim(path: Path) -> sqlite3.Connection:
    """A lock that keeps out a second copy of the bot, until it is closed.

    It is SQLite's own, on a side file: it works everywhere, and ends with the process.
    """
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _advice(path: Path, error: Exception) -> str:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
        return f"Another copy is using {path}. Stop it, or set another DATABASE_PATH."
    return (
        f"Cannot open {path}: {error}. Set DATABASE_PATH to a database file, "
        "or a new one, in a folder that you can write to."
    )


async def _prepare(writer: aiosqlite.Connection, path: Path) -> None:
    """Set the connection's options, and run any migrations that the file lacks."""
    [(version,)] = await Writer(writer).run("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise DatabaseUnavailable(
            f"{path} was written by a newer Weatherwright. "
            "Upgrade this one, or restore a backup."
        )
    await writer.executescript(
        f"""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        {_SMALL_CACHE};
        """
    )
    steps = "".join(file.read_text(encoding="utf-8") for file in MIGRATIONS[version:])
    # With no steps to take this still writes, and so finds a read-only file now
    # rather than in the middle of a game.
    await writer.executescript(
        f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
    )
