"""A database and an export that 2.0.0 wrote, which later versions must open.

Never rewrite the fixtures. `seen-2.json` is what the campaign showed when it was saved.
It has four regions, its own rules, a party that lags, and a separate campaign.
"""

import gzip
import json
import sqlite3
from contextlib import aclosing, closing

import msgspec
import pytest

from engine.campaign.editions import FORECAST_CHANGED
from engine.campaign.state import decode_state
from engine.store import backup_file
from engine.store.database import Database
from tests.support.old_files import (
    BACKUP_2,
    FIXTURES,
    database_of_format_2,
    with_checksum,
)
from tests.support.server import open_server

SEEN = json.loads((FIXTURES / "seen-2.json").read_text(encoding="utf-8"))
CHANGES = 16  # in the main campaign's journal


@pytest.fixture
def database_2(tmp_path):
    return database_of_format_2(tmp_path / "old.db")


async def past(server, days_ago, channel=None):
    """Some days that were stored, as their charts are described."""
    descriptions = []
    for days in days_ago:
        reply = await server.player(f"/weather history {days} days ago", channel)
        descriptions.append(reply.messages[0].attachments[0].description)
    return descriptions


async def assert_as_it_was_saved(server):
    assert await past(server, (1, 3, 40, 67)) == SEEN["past"]
    hours = await server.almanac("days:1 step:hour")
    assert [",".join(hour.values()) for hour in hours[:14]] == SEEN["played today"]
    assert "5.1 in of rain so far" in await server.today()
    assert "Scouts" in await server.gm("/party list")
    assert "House rules" in await server.gm("/campaign setup")
    assert "Europe/Oslo" in await server.gm("/campaign realtime")
    forecast = await server.gm("/weather forecast")
    assert "Gale" in forecast
    assert "Earthquake" in forecast


def move_to_new_channels(path, channels):
    """Put new channels in the place of those that the fixture had, by their old ids."""
    with closing(sqlite3.connect(path)) as sql, sql:
        for old, new in channels.items():
            sql.execute("UPDATE claims SET place = ? WHERE place = ?", [new, old])
            sql.execute(
                "UPDATE campaigns SET state = CAST(replace(state, ?, ?) AS BLOB)",
                [str(old), str(new)],
            )


async def test_a_database_holds_the_same_campaign(database_2):
    async with open_server(database_2) as server:
        await assert_as_it_was_saved(server)


async def test_the_lagging_party_and_the_separate_campaign_have_their_past(database_2):
    async with open_server(database_2.with_name("other.db")) as server:
        general, news = server.general.id, server.news.id
    move_to_new_channels(
        database_2, {1456074443980800037: general, 1456074443980800059: news}
    )
    async with open_server(database_2) as server:
        scouts, reach = server.general, server.news
        assert await past(server, (1, 2), scouts) == SEEN["past of the scouts"]
        assert await past(server, (1, 9), reach) == SEEN["past of the reach"]


async def test_an_export_holds_the_same_campaign(server):
    await server.confirm("/campaign import", file=("backup", BACKUP_2))
    await assert_as_it_was_saved(server)


async def test_the_whole_journal_can_be_undone(database_2):
    async with open_server(database_2) as server:
        for _ in range(CHANGES):
            said = await server.gm("/weather undo")
            if said.with_button("Confirm"):
                await server.click(said, "Confirm")
            backup_file.read(await server.download("/campaign export"))
        assert "nothing to undo" in await server.attempt("/weather undo")
        assert "15 May 2023, 08:00" in await server.today()


async def test_the_forecast_holds_or_else_the_gm_is_told(database_2):
    async with open_server(database_2) as server:
        told = FORECAST_CHANGED in await server.gm("/party list")
        for region, days in SEEN["future"].items():
            rows = await server.almanac(f"days:12 region:{region}")
            assert told or [" ".join(list(row.values())[:9]) for row in rows] == days


async def test_every_stored_day_is_the_same(database_2):
    def days_in(backup):
        lines = gzip.decompress(backup).splitlines()
        return [line for line in lines if line.startswith(b"[")]

    async with open_server(database_2) as server:
        upgraded = days_in(await server.download("/campaign export"))
    assert len(upgraded) == 4 * 70
    assert upgraded == days_in(BACKUP_2)


async def test_nothing_is_left_for_a_default_of_todays_to_fill_in(database_2):
    async with open_server(database_2) as server:
        stored = await server.stored()
    filled_in = msgspec.json.encode(decode_state(stored.state))
    assert json.loads(stored.state) == json.loads(filled_in)


async def test_a_damaged_campaign_does_not_stop_the_upgrade(database_2):
    with closing(sqlite3.connect(database_2)) as sql, sql:
        sql.execute("UPDATE campaigns SET state = x'7b' WHERE campaign = guild")
    async with open_server(database_2) as server:
        assert "damaged" in await server.player("/weather today")
        await server.gm("/weather undo")
        assert await past(server, (1, 3, 40, 67)) == SEEN["past"]


async def test_a_gm_with_an_uploaded_calendar_is_told_that_its_seasons_may_move(server):
    await server.gm("/campaign setup like:London")
    calendar = await server.download("/campaign calendar") + b"# mine"
    await server.gm("/campaign calendar", file=("mine.toml", calendar))
    backup = await server.download("/campaign export")
    header, state, *others, _ = gzip.decompress(backup).splitlines()
    header = json.loads(header) | {"version": 2, "editions": {}}
    state = json.loads(state)
    state["regions"][0]["today"].pop()  # its share of rain
    lines = [json.dumps(header).encode(), json.dumps(state).encode(), *others]
    file = ("backup", with_checksum(lines))
    assert FORECAST_CHANGED in await server.confirm("/campaign import", file=file)


async def test_the_upgraded_tables_have_the_columns_of_new_ones(tmp_path):
    async def columns(path):
        async with aclosing(await Database.open(path)) as database:
            return await database.read(
                "SELECT t.name, c.name, c.type FROM sqlite_master AS t, "
                "pragma_table_info(t.name) AS c ORDER BY 1, 2"
            )

    upgraded = await columns(database_of_format_2(tmp_path / "old.db"))
    assert upgraded == await columns(tmp_path / "new.db")
