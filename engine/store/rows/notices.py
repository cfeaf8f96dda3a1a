"""Notices: what a GM is told at their next command."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.store.database import Database, Writer

_AT_A_TIME = 10


class Notice(NamedTuple):
    """A line for the GM, and the channel that it is about."""

    number: int
    channel: int | None
    text: str


async def add(sql: Writer, campaign: int, texts: Iterable[str]) -> None:
    await sql.insert("notices (campaign, text)", [(campaign, text) for text in texts])


async def add_once(sql: Writer, campaign: int, channel: int | None, text: str) -> None:
    """Add a notice, in place of any that says the same."""
    await sql.run(
        "DELETE FROM notices WHERE campaign = ? AND channel IS ? AND text = ?",
        campaign,
        channel,
        text,
    )
    await sql.insert("notices (campaign, channel, text)", [(campaign, channel, text)])


async def oldest(database: Database, campaign: int) -> list[Notice]:
    """The first few of a campaign's notices."""
    rows = await database.read(
        "SELECT notice, channel, text FROM notices "
        "WHERE campaign = ? ORDER BY notice LIMIT ?",
        campaign,
        _AT_A_TIME,
    )
    return [Notice(*row) for row in rows]


async def clear(database: Database, campaign: int, *, up_to: int) -> None:
    """Drop the notices that a GM has been told."""
    async with database.transaction() as sql:
        await sql.run(
            "DELETE FROM notices WHERE campaign = ? AND notice <= ?", campaign, up_to
        )
