"""The one server, if any, in which the commands were last registered."""

from engine.store.database import Database


async def dev_guild(database: Database) -> int | None:
    rows = await database.read("SELECT guild FROM command_scope")
    return rows[0][0] if rows else None


async def set_dev_guild(database: Database, guild: int | None) -> None:
    async with database.transaction() as sql:
        await sql.run("DELETE FROM command_scope")
        if guild:
            await sql.run("INSERT INTO command_scope VALUES (?)", guild)
