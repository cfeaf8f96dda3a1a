"""The `claims` table: which campaign each claimed channel or category belongs to."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from engine.store.database import Database, Writer

Scope = Literal["channel", "category"]


class Claim(NamedTuple):
    """A channel with its threads, or a category with its channels, and whose it is."""

    guild: int
    channel: int  # or category
    campaign: int
    scope: Scope


async def everywhere(database: Database) -> list[Claim]:
    rows = await database.read("SELECT guild, channel, campaign, scope FROM claims")
    return [Claim(*row) for row in rows]


async def in_server(sql: Writer, guild: int) -> list[Claim]:
    rows = await sql.run(
        "SELECT guild, channel, campaign, scope FROM claims WHERE guild = ?", guild
    )
    return [Claim(*row) for row in rows]


async def replace(sql: Writer, guild: int, claims: Collection[Claim]) -> None:
    """Set all of a server's claims."""
    await sql.run("DELETE FROM claims WHERE guild = ?", guild)
    await sql.insert("claims", list(claims))


async def remove(sql: Writer, claim: Claim) -> bool:
    """Lift a claim, and return whether it still stood."""
    removed = await sql.run(
        "DELETE FROM claims WHERE guild = ? AND channel = ? RETURNING 1",
        claim.guild,
        claim.channel,
    )
    return bool(removed)
