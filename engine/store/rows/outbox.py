"""Posts: announcements on their way to a channel, or kept for undo to find."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from engine.store.database import Database, Writer
from engine.store.rows import notices

_AT_ONCE = 0  # as a due time
# Nothing is put off for two minutes, so if one seems to be, the clock has gone back.
_IS_DUE = "(due_at <= ?1 OR due_at > ?1 + 120)"
_IS_A_REPLY = "nonce IS NULL AND message IS NULL"


class NewPost(NamedTuple):
    """An announcement that a change sends to a channel."""

    channel: int
    payload: bytes
    # For one that is to be the command's reply: when that will be overdue.
    reply_by: float | None = None


class Post(NamedTuple):
    """A post that is due to be sent or withdrawn."""

    number: int
    guild: int
    campaign: int
    channel: int
    nonce: str | None  # None for a reply that is overdue
    due_at: float
    tried_at: float | None  # the first attempt whose outcome is unknown
    message: int | None  # once it is sent
    withdrawn: bool
    payload: bytes


async def add(
    sql: Writer, guild: int, campaign: int, entry: int, posts: Sequence[NewPost]
) -> None:
    """Queue the posts of a journal entry."""
    rows = []
    for channel, payload, reply_by in posts:
        nonce = None if reply_by else _new_nonce()
        due_at = reply_by or _AT_ONCE
        rows.append((guild, campaign, entry, channel, nonce, due_at, payload))
    await sql.insert(
        "posts (guild, campaign, entry, channel, nonce, due_at, payload)", rows
    )


def _new_nonce() -> str:
    return secrets.token_hex(12)


async def post_instead(database: Database, campaign: int, entry: int) -> None:
    """Make a channel post of an announcement that could not be a reply."""
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE posts SET nonce = ?, due_at = 0 "
            f"WHERE campaign = ? AND entry = ? AND {_IS_A_REPLY}",
            _new_nonce(),
            campaign,
            entry,
        )


async def _stop_expecting_reply(sql: Writer, campaign: int, entry: int) -> None:
    await sql.run(
        f"DELETE FROM posts WHERE campaign = ? AND entry = ? AND {_IS_A_REPLY}",
        campaign,
        entry,
    )


async def withdraw(sql: Writer, campaign: int, entry: int) -> None:
    """Queue the deletion of an entry's posts."""
    await _stop_expecting_reply(sql, campaign, entry)
    await sql.run(
        "UPDATE posts SET withdrawn = 1, due_at = 0 WHERE campaign = ? AND entry = ?",
        campaign,
        entry,
    )


def was_announced(database: Database, campaign: int, entry: int) -> bool:
    """Whether an entry has any post to withdraw. This blocks."""
    rows = database.read_blocking(
        f"SELECT 1 FROM posts WHERE campaign = ? AND entry = ? AND NOT ({_IS_A_REPLY})",
        campaign,
        entry,
    )
    return bool(rows)


def channels_replied_in(database: Database, campaign: int) -> set[int]:
    """Where a campaign's recent announcements were replies. This blocks."""
    rows = database.read_blocking(
        "SELECT DISTINCT channel FROM posts WHERE campaign = ? AND nonce IS NULL",
        campaign,
    )
    return {channel for (channel,) in rows}


async def forget_sent(sql: Writer, campaign: int, *, up_to_entry: int) -> None:
    """Drop the sent posts of entries that can no longer be undone."""
    await sql.run(
        "DELETE FROM posts WHERE campaign = ? AND entry <= ? AND due_at IS NULL",
        campaign,
        up_to_entry,
    )


async def forget_all_sent(database: Database) -> None:
    """Drop every sent post, where the messages themselves are gone."""
    async with database.transaction() as sql:
        await sql.run("DELETE FROM posts WHERE message IS NOT NULL")


async def record_reply(
    database: Database, campaign: int, *, entry: int, channel: int, message: int
) -> None:
    """Note an announcement that went out as a reply.

    If an undo has overtaken it, it is withdrawn at once.
    """
    async with database.transaction() as sql:
        await _stop_expecting_reply(sql, campaign, entry)
        await sql.run(
            "INSERT INTO posts "
            "(guild, campaign, entry, channel, message, withdrawn, due_at) "
            "SELECT guild, campaign, ?, ?, ?, undone, iif(undone, 0, NULL) "
            "FROM campaigns, "
            "(SELECT NOT EXISTS (SELECT 1 FROM journal WHERE entry = ?) AS undone) "
            "WHERE campaign = ?",
            entry,
            channel,
            message,
            entry,
            campaign,
        )


async def guilds_due(database: Database, now: float) -> list[int]:
    """The servers that have a post to send or withdraw."""
    [(guilds,)] = await database.read(
        "SELECT json_group_array(DISTINCT guild) FROM posts "
        f"WHERE due_at IS NOT NULL AND {_IS_DUE}",
        now,
    )
    return json.decode(guilds, type=list[int])


async def next_due(database: Database, guild: int, now: float) -> Post | None:
    """A server's oldest post that is due, and is not behind another in its channel."""
    rows = await database.read(
        "SELECT post, guild, campaign, channel, nonce, due_at, tried_at, message, "
        "withdrawn, payload FROM posts "
        f"WHERE {_IS_DUE} AND post IN (SELECT min(post) FROM posts "
        "WHERE guild = ?2 AND due_at IS NOT NULL GROUP BY channel) "
        "ORDER BY post LIMIT 1",
        now,
        guild,
    )
    return Post(*rows[0]) if rows else None


async def schedule(
    database: Database, post: Post, *, due_at: float, tried_at: float | None
) -> None:
    """Set when a post is next tried."""
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE posts SET due_at = ?, tried_at = ? WHERE post = ?",
            due_at,
            tried_at,
            post.number,
        )


async def mark_sent(database: Database, post: Post, message: int) -> None:
    """Note a post's message. If it was undone meanwhile, it is due to be withdrawn."""
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE posts SET message = ?, payload = NULL, tried_at = NULL, "
            "due_at = iif(withdrawn, 0, NULL) WHERE post = ?",
            message,
            post.number,
        )


async def drop(database: Database, post: Post, notice: str | None) -> None:
    """Be done with a post, leaving the GM a notice if there is one."""
    async with database.transaction() as sql:
        existed = await sql.run(
            "DELETE FROM posts WHERE post = ? RETURNING 1", post.number
        )
        if existed and notice:
            await notices.add_once(sql, post.campaign, post.channel, notice)
