"""A database and an export that 1.0.0 wrote, which later versions must open.

Never rewrite the fixtures: a new format adds new ones. `seen-1.json` is what the
campaign showed when it was saved. Its past must stay; its future may change, if the GM
is told.
"""

import gzip
import json
import re
import sqlite3
from contextlib import closing

import msgspec
import pytest

from engine.campaign.editions import FORECAST_CHANGED
from engine.campaign.state import decode_state
from engine.store import backup_file
from tests.support.old_files import (
    BACKUP_1,
    FIXTURES,
    database_of_format_1,
    with_checksum,
)
from tests.support.server import open_server

SEEN = json.loads((FIXTURES / "seen-1.json").read_text(encoding="utf-8"))


def without_range(description):
    """Format 1 showed the rolled High and Low, where the hours' own are now shown."""
    return re.sub(r"\d+ to \d+°F; ", "", description)


PAST = [without_range(description) for description in SEEN["past"]]


async def past(server):
    """Some days that were stored, as their charts are described."""
    descriptions = []
    for days in (1, 3, 40, 75):
        reply = await server.player(f"/weather history {days} days ago")
        chart = reply.messages[0].attachments[0]
        descriptions.append(without_range(chart.description))
    return descriptions


async def future(server):
    """The days that the stored dice and overnight states give, in each region."""
    days = {}
    for region in ("Home", "Fen", "March", "Waste"):
        rows = await server.almanac(f"days:12 region:{region}")
        first_nine_columns = [list(row.values())[:9] for row in rows]
        days[region] = [" ".join(cells) for cells in first_nine_columns]
    return days


async def assert_as_it_was_saved(server):
    assert await past(server) == PAST
    assert "Scouts" in await server.gm("/party list")
    assert "Europe/Oslo" in await server.gm("/campaign realtime")
    assert "Gale" in await server.gm("/weather forecast region:Home")


@pytest.fixture
def database_1(tmp_path):
    return database_of_format_1(tmp_path / "old.db")


def edit_state(path, edit):
    """Change the campaign in a database of format 1."""
    with closing(sqlite3.connect(path)) as database, database:
        [(encoded,)] = database.execute("SELECT state FROM campaigns")
        state = json.loads(encoded)
        edit(state)
        database.execute("UPDATE campaigns SET state = ?", [json.dumps(state).encode()])


async def test_a_database_in_format_1_holds_the_same_campaign(database_1):
    async with open_server(database_1) as server:
        await assert_as_it_was_saved(server)


async def test_the_journal_of_a_database_in_format_1_can_be_undone(database_1):
    async with open_server(database_1) as server:
        assert "Undid setting Gale" in await server.gm("/weather undo")
        for _ in range(14):
            await server.gm("/weather undo")
            backup_file.read(await server.download("/campaign export"))
        assert "nothing to undo" in await server.attempt("/weather undo")
        assert "15 May 2023, 08:00" in await server.today()


async def test_the_forecast_of_format_1_holds_or_else_the_gm_is_told(database_1):
    async with open_server(database_1) as server:
        told = FORECAST_CHANGED in await server.gm("/party list")
        assert told or await future(server) == SEEN["future"]


async def test_an_upgraded_campaign_can_be_exported_and_imported(database_1):
    async with open_server(database_1) as server:
        backup = await server.download("/campaign export")
        await server.confirm("/campaign delete")
        await server.confirm("/campaign import", file=("backup", backup))
        await assert_as_it_was_saved(server)


async def test_the_past_of_format_1_does_not_depend_on_the_shipped_tables(
    database_1, ship
):
    for system in ("classic", "province", "expedition", "levels"):
        ship(system, '"Clear"', '"Fine"')
    async with open_server(database_1) as server:
        assert FORECAST_CHANGED in await server.gm("/party list")
        assert await past(server) == PAST


async def test_what_format_1_left_out_is_written_in(database_1):
    async with open_server(database_1) as server:
        stored = await server.stored()
    state = json.loads(stored.state)
    assert state["units"] == "imperial"
    assert state["regions"][2]["place"] == {
        "terrain": "plains",
        "latitude": 40,
        "longitude": 0,
        "climate": None,
        "season": None,
        "sun": None,
        "shift": 0,
        "elevation": None,
        "current": "warm",
        "sea": None,
        "province": "Heartland",
        "like": None,
        "tamed": False,
        "extremes": True,
    }
    # Nothing is left for a default of today's to fill in.
    filled_in = msgspec.json.decode(msgspec.json.encode(decode_state(stored.state)))
    for region in (*state["regions"], *filled_in["regions"]):
        del region["today"]  # a day's later fields are empty by default, for good
    assert state == filled_in


async def test_the_gm_role_of_format_1_is_kept(database_1):
    edit_state(database_1, lambda state: state.update(gm_role=1234))
    async with open_server(database_1) as server:
        assert "<@&1234>" in await server.gm("/campaign gm")


async def test_a_removed_region_of_format_1_that_nobody_visited_stops_counting(
    database_1,
):
    edit_state(database_1, lambda state: state["regions"][3].update(removed=True))
    async with open_server(database_1) as server:
        assert "3 regions and 243 stored days" in await server.gm("/campaign export")


async def test_a_campaign_that_format_1_could_not_read_is_mended_by_undo(database_1):
    edit_state(database_1, lambda state: state.update(epoch=2 * 10**11))
    async with open_server(database_1) as server:
        assert "damaged" in await server.player("/weather today")
        await server.gm("/weather undo")
        assert await past(server) == PAST


async def test_an_export_of_format_1_may_end_with_a_region_that_is_dropped():
    header, state, *others, _ = gzip.decompress(BACKUP_1).splitlines()
    state = json.loads(state)
    state["regions"][3]["removed"] = True
    backup = backup_file.read(
        with_checksum([header, json.dumps(state).encode(), *others])
    )
    assert backup.campaign.state.stored_days == 3 * 81


async def test_an_export_in_format_1_holds_the_same_campaign(server):
    await server.confirm("/campaign import", file=("backup", BACKUP_1))
    await assert_as_it_was_saved(server)


async def test_a_preset_of_format_1_is_kept_as_it_was(database_1, ship):
    edit_state(database_1, lambda state: state.update(calendar="harptos"))
    ship("calendars/harptos", '"Alturiak"', '"Claw"')
    async with open_server(database_1) as server:
        assert b'"Alturiak"' in await server.download("/campaign calendar")


async def test_every_stored_day_of_format_1_is_the_same_but_for_its_tables_id(
    database_1,
):
    def days_in(backup):
        lines = map(json.loads, gzip.decompress(backup).splitlines())
        return [day[:8] + day[9:12] for day in lines if isinstance(day, list)]

    async with open_server(database_1) as server:
        upgraded = days_in(await server.download("/campaign export"))
    assert len(upgraded) == 4 * 80
    assert upgraded == days_in(BACKUP_1)
