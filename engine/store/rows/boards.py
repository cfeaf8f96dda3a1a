"""Boards: each pinned message, and how far it has caught up with its campaign."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import json

from engine.campaign.state import Board
from engine.store.database import Database, Writer
from engine.store.rows import notices

Pin = Literal["untried", "pinned", "refused"]

# Nothing is put off for two minutes, so if one seems to be, the clock has gone back.
_IS_DUE = (
    "(due_at IS NOT NULL OR campaign IS NULL) "
    "AND (due_at IS NULL OR due_at <= ?1 OR due_at > ?1 + 120)"
)


class DueBoard(NamedTuple):
    """A board that is to be posted, edited or taken down."""

    number: int
    guild: int
    campaign: int | None  # None if it is to come down
    channel: int
    payload: str
    nonce: str | None
    tried_at: float | None
    message: int | None
    pin: Pin


async def follow(sql: Writer, campaign: int, wanted: Sequence[Board]) -> None:
    """Make a campaign's rows say what its state does."""
    channels = json.encode([board.channel for board in wanted]).decode()
    await sql.run(
        "UPDATE boards SET campaign = NULL, due_at = NULL "
        "WHERE campaign = ? AND channel NOT IN (SELECT value FROM json_each(?))",
        campaign,
        channels,
    )
    for board in wanted:
        await sql.run(
            "INSERT INTO boards (guild, campaign, channel, payload, due_at) "
            "SELECT guild, campaign, ?, ?, 0 FROM campaigns WHERE campaign = ? "
            "ON CONFLICT (campaign, channel) DO UPDATE "
            "SET payload = excluded.payload, due_at = 0 "
            "WHERE payload != excluded.payload",
            board.channel,
            board.payload,
            campaign,
        )


async def check_all(database: Database, campaign: int) -> None:
    """Have each of a campaign's boards written again, and pinned if it is not.

    One that may or may not have arrived, and cannot be looked for, is posted anew.
    """
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE boards SET nonce = iif(due_at IS NULL, NULL, nonce), "
            "due_at = 0, pin = 'untried' WHERE campaign = ?",
            campaign,
        )


async def check_places(sql: Writer, guild: int) -> None:
    """Have a server's boards looked at, as their channels may have changed hands."""
    await sql.run("UPDATE boards SET due_at = 0 WHERE guild = ?", guild)


async def guilds_due(database: Database, now: float) -> list[int]:
    [(guilds,)] = await database.read(
        f"SELECT json_group_array(DISTINCT guild) FROM boards WHERE {_IS_DUE}", now
    )
    return json.decode(guilds, type=list[int])


async def due(database: Database, guild: int, now: float) -> list[DueBoard]:
    rows = await database.read(
        "SELECT board, guild, campaign, channel, payload, nonce, tried_at, message, "
        f"pin FROM boards WHERE guild = ?2 AND {_IS_DUE} ORDER BY board",
        now,
        guild,
    )
    return [DueBoard(*row) for row in rows]


async def note_progress(database: Database, board: DueBoard, *, due_at: float) -> None:
    """Record how far a board has got, and when it is next tried."""
    async with database.transaction() as sql:
        await _write(sql, board)
        await sql.run(
            "UPDATE boards SET due_at = ? WHERE board = ?", due_at, board.number
        )


async def settle(database: Database, board: DueBoard, notice: str | None) -> None:
    """Be done with a board, unless it has changed meanwhile."""
    async with database.transaction() as sql:
        await _write(sql, board)
        campaigns = await sql.run(
            "UPDATE boards SET due_at = iif(payload = ?, NULL, 0) WHERE board = ? "
            "RETURNING campaign",
            board.payload,
            board.number,
        )
        for (campaign,) in campaigns:
            if campaign and notice:
                await notices.add_once(sql, campaign, board.channel, notice)


async def _write(sql: Writer, board: DueBoard) -> None:
    await sql.run(
        "UPDATE boards SET nonce = ?, tried_at = ?, message = ?, pin = ? "
        "WHERE board = ?",
        board.nonce,
        board.tried_at,
        board.message,
        board.pin,
        board.number,
    )


async def drop(database: Database, board: DueBoard) -> None:
    async with database.transaction() as sql:
        await sql.run("DELETE FROM boards WHERE board = ?", board.number)


async def forget_messages(database: Database) -> None:
    """Have every board posted anew, where the messages themselves are gone."""
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE boards "
            "SET message = NULL, nonce = NULL, pin = 'untried', due_at = 0"
        )
