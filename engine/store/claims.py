"""The `claims` table: which campaign each claimed channel or category belongs to."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from engine.store.database import Database, Writer

Scope = Literal["channel", "category"]


class Claim(NamedTuple):
    """A channel with its threads, or a category with its channels, and whose it is."""

    guild: int
    place: int
    campaign: int
    scope: Scope


async def everywhere(database: Database) -> list[Claim]:
    rows = await database.read("SELECT guild, place, campaign, scope FROM claims")
    return [Claim(*row) for row in rows]


async def replace(sql: Writer, guild: int, claims: Collection[Claim]) -> None:
    """Set all of a server's claims.

    A separate campaign that is left with no claim and no contents is erased.
    """
    await sql.run("DELETE FROM claims WHERE guild = ?", guild)
    await sql.insert("claims", list(claims))
    await sql.run(
        "DELETE FROM campaigns WHERE guild = ? AND campaign != guild AND blank "
        "AND campaign NOT IN (SELECT campaign FROM claims WHERE guild = ?)",
        guild,
        guild,
    )
