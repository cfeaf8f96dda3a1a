"""Announcements on their way to a channel, and notices on their way to the GM."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from engine.store.database import Connection, Database

_NOTICES_AT_A_TIME = 10


class Post(NamedTuple):
    number: int
    guild: int
    channel: int
    nonce: str
    due_at: float
    tried_at: float | None
    message: int | None
    withdrawn: bool
    payload: bytes


class Notice(NamedTuple):
    number: int
    channel: int | None
    text: str


async def add(
    sql: Connection, guild: int, entry: int, posts: Sequence[tuple[int, bytes]]
) -> None:
    rows = [
        (guild, entry, channel, secrets.token_hex(12), 0, payload)
        for channel, payload in posts
    ]
    await sql.insert("posts (guild, entry, channel, nonce, due_at, payload)", rows)


async def withdraw(sql: Connection, guild: int, entry: int) -> bool:
    sql_text = "UPDATE posts SET withdrawn = 1, due_at = 0 WHERE guild = ? AND entry = ? RETURNING 1"
    return bool(await sql.run(sql_text, guild, entry))


async def forget_sent(sql: Connection, guild: int, up_to_entry: int) -> None:
    await sql.run(
        "DELETE FROM posts WHERE guild = ? AND entry <= ? AND due_at IS NULL",
        guild,
        up_to_entry,
    )


async def record_reply(
    database: Database, guild: int, entry: int, channel: int, message: int
) -> None:
    """An announcement that went out as a reply. If an undo has overtaken it, it is withdrawn at once."""
    async with database.transaction() as sql:
        await sql.run(
            "INSERT INTO posts (guild, entry, channel, message, withdrawn, due_at) "
            "SELECT guild, ?, ?, ?, gone, iif(gone, 0, NULL) "
            "FROM campaigns, (SELECT NOT EXISTS (SELECT 1 FROM journal WHERE entry = ?) AS gone) WHERE guild = ?",
            entry,
            channel,
            message,
            entry,
            guild,
        )


async def guilds_due(database: Database, now: float) -> list[int]:
    [(guilds,)] = await database.read(
        "SELECT json_group_array(DISTINCT guild) FROM posts WHERE due_at <= ?", now
    )
    return json.decode(guilds, type=list[int])


async def next_due(database: Database, guild: int, now: float) -> Post | None:
    """The oldest that is due and is not behind another in its channel."""
    rows = await database.read(
        "SELECT post, guild, channel, nonce, due_at, tried_at, message, withdrawn, payload FROM posts "
        "WHERE due_at <= ? AND post IN (SELECT min(post) FROM posts WHERE guild = ? AND due_at IS NOT NULL "
        "GROUP BY channel) ORDER BY post LIMIT 1",
        now,
        guild,
    )
    return Post(*rows[0]) if rows else None


async def schedule(
    database: Database, post: Post, due_at: float, tried_at: float | None
) -> None:
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE posts SET due_at = ?, tried_at = ? WHERE post = ?",
            due_at,
            tried_at,
            post.number,
        )


async def mark_sent(database: Database, post: Post, message: int) -> None:
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE posts SET message = ?, payload = NULL, tried_at = NULL, due_at = iif(withdrawn, 0, NULL) "
            "WHERE post = ?",
            message,
            post.number,
        )


async def drop(database: Database, post: Post, notice: str | None = None) -> None:
    async with database.transaction() as sql:
        if (
            await sql.run("DELETE FROM posts WHERE post = ? RETURNING 1", post.number)
            and notice
        ):
            key = (post.guild, post.channel, notice)
            await sql.run(
                "DELETE FROM notices WHERE guild = ? AND channel = ? AND text = ?", *key
            )
            await sql.insert("notices (guild, channel, text)", [key])


async def notices(database: Database, guild: int) -> list[Notice]:
    sql_text = "SELECT notice, channel, text FROM notices WHERE guild = ? ORDER BY notice LIMIT ?"
    return [
        Notice(*row) for row in await database.read(sql_text, guild, _NOTICES_AT_A_TIME)
    ]


async def clear_notices(database: Database, guild: int, up_to: int) -> None:
    async with database.transaction() as sql:
        await sql.run(
            "DELETE FROM notices WHERE guild = ? AND notice <= ?", guild, up_to
        )
