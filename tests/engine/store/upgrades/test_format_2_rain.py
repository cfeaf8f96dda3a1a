"""Tamed rain in a campaign that 2.0.0 left under way.

At 14:00 in Home, a set Heavy Rainstorm of 0.846 inches an hour is half way through its
twelve hours. The Scouts are 28 days behind, in the Glen.
"""

import gzip
import json

import pytest

from tests.support.old_files import (
    BACKUP_1,
    BACKUP_2,
    database_of_format_2,
    with_checksum,
)
from tests.support.server import open_server


@pytest.fixture
async def upgraded(tmp_path):
    async with open_server(database_of_format_2(tmp_path / "old.db")) as server:
        yield server


async def import_edited(server, backup, edit):
    header, state, *others, _ = gzip.decompress(backup).splitlines()
    state = json.loads(state)
    edit(state)
    edited = with_checksum([header, json.dumps(state).encode(), *others])
    await server.confirm("/campaign import", file=("backup", edited))


async def latest_grounds(server):
    """Each region's latest mark, as it is stored."""
    state = json.loads((await server.stored()).state)
    return {region["name"]: region["ground"][-1][1] for region in state["regions"]}


async def test_set_rain_is_in_tenths_from_the_furthest_clock(upgraded):
    assert "5.1 in of rain so far" in await upgraded.today()
    await upgraded.gm("/weather advance 6h")
    assert "5.6 in of rain so far" in await upgraded.today()


async def test_later_rolled_rain_is_a_tenth_of_the_books(upgraded):
    # On Greengrass the same dice give both regions the same thunderstorm.
    _, home = await upgraded.almanac("days:2 region:Home")
    _, book = await upgraded.almanac("days:2 region:Book")
    assert float(book["precipitation_in"]) >= 1
    assert float(home["precipitation_in"]) == float(book["precipitation_in"]) / 10


@pytest.mark.parametrize("first_change", ["/weather advance 1h", "/weather reroll"])
async def test_usual_wetness_is_worked_out_afresh(upgraded, first_change):
    await upgraded.gm(first_change)
    grounds = await latest_grounds(upgraded)
    assert 30 < grounds["Home"][0] * 365 < 80
    assert grounds["Book"][0] * 365 > 400


async def test_a_thaw_that_was_played_leaves_the_rivers_as_they_were(server):
    def deep_snow_at_midnight(state):
        state["overrides"] = []
        state["regions"][0]["ground"][-1][1] = [0.1, 0, 30, 9, 0, -10, 0, 1, 2880, 2880]

    # By 14:00 the air has averaged 52.9°F: 0.73 in of melt, which adds 0.73 to 0.94.
    await import_edited(server, BACKUP_2, deep_snow_at_midnight)
    await server.gm("/weather advance 1h")
    assert (await latest_grounds(server))["Home"][7] == pytest.approx(1.67, abs=0.01)


async def test_a_gms_own_classic_tables_keep_their_amounts(server):
    def own_tables(state):
        tables = state["standard_files"].pop(0)
        state["uploads"][tables] = 8192
        state["own_tables"] = {"classic": tables}

    await import_edited(server, BACKUP_2, own_tables)
    await server.gm("/weather advance 6h")
    assert "10.2 in of rain so far" in await server.today()


async def test_todays_dice_can_still_be_shown(upgraded):
    assert "Rain falls at 10%" in await upgraded.gm("/weather why")


async def test_the_printed_rain_of_format_1_is_not_taken_for_a_flood(server):
    def tamed(state):
        state["regions"][0]["place"] = {"tamed": True}
        state["tables"] = {}
        state["parties"] = [{"name": "All", "clock": 115980, "route": [[0, 0]]}]

    await import_edited(server, BACKUP_1, tamed)
    assert "fords closed" not in await server.today()
    await server.gm("/weather reroll")
    assert "fords closed" not in await server.today()
    assert 30 < (await latest_grounds(server))["Home"][0] * 365 < 80
