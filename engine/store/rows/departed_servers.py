"""The record of which servers the bot is not in, and since when."""

from collections.abc import Collection

from msgspec import json

from engine.store.database import Database, Writer


async def mark(database: Database, guild: int, removed_at: float | None) -> None:
    """Note when the bot was removed from a server; or, with None, that it is back."""
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE campaigns SET removed_at = ? WHERE guild = ?", removed_at, guild
        )


async def renew_mark(database: Database, guild: int, now: float) -> None:
    """Count from now, for a server that uses the commands without having the bot."""
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE campaigns SET removed_at = ? "
            "WHERE guild = ? AND removed_at IS NOT NULL",
            now,
            guild,
        )


async def reconcile(database: Database, present: Collection[int], now: float) -> None:
    """Flip every mark that disagrees with the servers that the bot is in.

    Removals and returns while the bot was offline send no event.
    """
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE campaigns SET removed_at = iif(removed_at IS NULL, ?, NULL) "
            "WHERE (guild IN (SELECT value FROM json_each(?))) "
            "= (removed_at IS NOT NULL)",
            now,
            json.encode(list(present)).decode(),
        )


async def removed_before(database: Database, moment: float) -> list[int]:
    """The servers that removed the bot no later than this."""
    rows = await database.read(
        "SELECT DISTINCT guild FROM campaigns WHERE removed_at <= ?", moment
    )
    return [guild for (guild,) in rows]


async def erase(sql: Writer, guild: int, *, if_removed_before: float) -> None:
    """Erase a server's campaigns, unless it has come back or used them since."""
    await sql.run(
        "DELETE FROM campaigns WHERE guild = ? AND removed_at <= ?",
        guild,
        if_removed_before,
    )
    await sql.run("DELETE FROM boards WHERE guild = ? AND campaign IS NULL", guild)
