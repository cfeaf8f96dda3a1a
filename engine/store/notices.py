"""Notices: what a GM is told at their next command."""

from typing import NamedTuple

from engine.store.database import Database, Writer

_AT_A_TIME = 10


class Notice(NamedTuple):
    """A line for the GM, and the channel that it is about."""

    number: int
    channel: int | None
    text: str


async def add_once(sql: Writer, guild: int, channel: int, text: str) -> None:
    """Add a notice, in place of any that says the same."""
    await sql.run(
        "DELETE FROM notices WHERE guild = ? AND channel = ? AND text = ?",
        guild,
        channel,
        text,
    )
    await sql.insert("notices (guild, channel, text)", [(guild, channel, text)])


async def oldest(database: Database, guild: int) -> list[Notice]:
    """The first few of a server's notices."""
    rows = await database.read(
        "SELECT notice, channel, text FROM notices "
        "WHERE guild = ? ORDER BY notice LIMIT ?",
        guild,
        _AT_A_TIME,
    )
    return [Notice(*row) for row in rows]


async def clear(database: Database, guild: int, *, up_to: int) -> None:
    """Drop the notices that a GM has been told."""
    async with database.transaction() as sql:
        await sql.run(
            "DELETE FROM notices WHERE guild = ? AND notice <= ?", guild, up_to
        )
