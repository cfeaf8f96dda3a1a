"""The `editions` table, by which GMs hear once that an upgrade changes a forecast."""

import asyncio

from engine.campaign import editions
from engine.campaign.state import decode_state
from engine.store.database import Database
from engine.store.rows import notices


async def catch_up(database: Database) -> None:
    """Record the present editions, with a notice for each campaign that they affect."""
    known = dict(await database.read("SELECT part, mark FROM editions"))
    if known == editions.current():
        return
    affected = []
    if changed := editions.changed_since(known):
        affected = await asyncio.to_thread(_using, database, changed)

    async with database.transaction() as sql:
        for campaign in affected:
            await notices.add_once(sql, campaign, None, editions.FORECAST_CHANGED)
        await sql.run("DELETE FROM editions")
        await sql.insert("editions", list(editions.current().items()))


def _using(database: Database, parts: set[str]) -> list[int]:
    """The campaigns whose forecasts depend on any of these."""
    found = []
    for (campaign,) in database.read_blocking("SELECT campaign FROM campaigns"):
        [(state,)] = database.read_blocking(
            "SELECT state FROM campaigns WHERE campaign = ?", campaign
        )
        try:
            if editions.depends_on(decode_state(state), parts):
                found.append(campaign)
        except ValueError:  # a damaged campaign has no forecast
            continue
    return found
