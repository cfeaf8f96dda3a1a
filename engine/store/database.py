"""The SQLite file: one writer and one reader."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing
from itertools import chain
from pathlib import Path
from typing import Any, Self

import aiosqlite

from engine.common.errors import Refusal
from engine.store.schema import NewerFormat, bring_up_to_date

_OLDEST_SQLITE = (3, 38)
_READING_THREADS = 4
# In KiB. The operating system keeps the file in memory too.
_SMALL_CACHE = "PRAGMA cache_size = -256"
_WRITER_OPTIONS = f"""
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA journal_size_limit = {4 * 2**20};
    PRAGMA secure_delete = ON;
    {_SMALL_CACHE};
"""
_BUSY_MILLISECONDS = 5_000  # how long a write waits for another program's
# A full disk, a quota or a limit on a file's size can show as any of these.
_OUT_OF_ROOM = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_SHMSIZE,
)
_SCRUB_TRIES = 5
_SECONDS_BETWEEN_SCRUBS = 0.02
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
        # For quick work that reads. Heavy work never takes them up.
        self.reading_threads = ThreadPoolExecutor(_READING_THREADS)
        # The last run may have stopped while it was waiting to scrub.
        self.needs_scrubbing = True

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open or create the file, claim it for this process, and upgrade it."""
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise DatabaseUnavailable(
                f"This Python has SQLite {sqlite3.sqlite_version}, and I need 3.38 or "
                "later. Upgrade the system's SQLite, or install a newer Python."
            )
        async with AsyncExitStack() as cleanup:
            try:
                cleanup.enter_context(closing(_claim(path)))
                await asyncio.to_thread(bring_up_to_date, path)
                writer = await cleanup.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
                await writer.executescript(_WRITER_OPTIONS)
                reader = sqlite3.connect(
                    path, isolation_level=None, check_same_thread=False
                )
                reader.execute(_SMALL_CACHE)
            except (sqlite3.Error, OSError, NewerFormat) as error:
                raise DatabaseUnavailable(_advice(path, error)) from None
            return cls(writer, reader, cleanup.pop_all())

    async def aclose(self) -> None:
        async with self._write_lock:
            await asyncio.to_thread(self.reading_threads.shutdown)
            with self._read_lock:
                self._reader.close()
            await self._cleanup.aclose()

    def read_blocking(self, sql: str, *values: object) -> list[Any]:
        """A query's rows, for code that is already in a worker thread."""
        with self._read_lock:
            return self._reader.execute(sql, values).fetchall()

    async def read(self, sql: str, *values: object) -> list[Any]:
        """A query's rows, for code on the event loop."""
        return await asyncio.get_running_loop().run_in_executor(
            self.reading_threads, self.read_blocking, sql, *values
        )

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

    async def scrub(self) -> bool:
        """Wipe deleted rows from the disk, and return whether that could be done.

        It cannot while something is reading them, and no write waits for that to end.
        """
        self.needs_scrubbing = True
        for _ in range(_SCRUB_TRIES):
            if await self._empty_the_log():
                self.needs_scrubbing = False
                return True
            await asyncio.sleep(_SECONDS_BETWEEN_SCRUBS)
        return False

    async def _empty_the_log(self) -> bool:
        writer = Writer(self._writer)
        async with self._write_lock:
            await writer.run("PRAGMA busy_timeout = 0")
            try:
                [(busy, _, _)] = await writer.run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await writer.run(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
        return not busy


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
    if isinstance(error, NewerFormat):
        return (
            f"{path} was written by a newer Weatherwright. "
            "Upgrade this one, or restore a backup."
        )
    code = getattr(error, "sqlite_errorcode", None)
    if code == sqlite3.SQLITE_BUSY:
        return f"Another copy is using {path}. Stop it, or set another DATABASE_PATH."
    if code in _OUT_OF_ROOM:
        return (
            f"Cannot write to {path}: {error}. Its data is whole, and unchanged. "
            "It needs more room on its disk, up to three times its size for an "
            "upgrade. Make that, and start me again."
        )
    return (
        f"Cannot open {path}: {error}. Set DATABASE_PATH to a database file, "
        "or a new one, in a folder that you can write to."
    )
