"""`/campaign tables`: a GM's own weather tables."""

import codecs

import pytest

from engine.systems.table_files import SYSTEMS
from tests.cogs.sample_files import ASH_STORM


async def upload_ash_storms(server):
    """Put ash storms in the place of light rainstorms. Returns the file."""
    standard = await server.download("/campaign tables")
    edited = standard.replace(
        b'"46-60", name = "Light Rainstorm"', b'"46-60", name = "Ash Storm"'
    )
    edited += ASH_STORM
    await server.gm("/campaign tables", file=("classic.toml", edited))
    return edited


@pytest.mark.parametrize("system", SYSTEMS)
async def test_tables_saved_by_notepad_give_the_same_weather(server, system):
    await server.gm(f"/campaign setup system:{system}")
    before = await server.almanac("days:90")
    download = await server.download("/campaign tables")
    saved = codecs.BOM_UTF8 + download.replace(b"\n", b"\r\n")

    await server.gm("/campaign tables", file=("tables.txt", saved))
    assert await server.almanac("days:90") == before


async def test_own_tables_change_the_future_and_not_the_past(server):
    await server.gm("/weather advance 5d")
    past = await server.history()
    await upload_ash_storms(server)
    await server.restart()

    future = await server.almanac("days:200")
    assert any("Ash Storm" in day["conditions"] for day in future)
    assert await server.history() == past


async def test_own_tables_are_downloaded_as_they_were_uploaded(server):
    uploaded = await upload_ash_storms(server)
    await server.restart()
    assert await server.download("/campaign tables") == uploaded


async def test_a_new_condition_has_its_own_prose_and_effects(server):
    await upload_ash_storms(server)
    await server.gm("/weather set condition:ash")
    card = await server.today()
    assert "Grey ash falls" in card
    assert "no more than 30 ft" in card


async def test_a_reset_brings_back_the_standard_weather_and_can_be_undone(server):
    await server.gm("/weather advance 5d")
    standard = await server.almanac("days:200")
    await upload_ash_storms(server)
    ashen = await server.almanac("days:200")
    # An override that has been undone must leave no trace either.
    await server.gm("/weather set condition:ash")
    await server.gm("/weather undo")

    await server.gm("/campaign tables reset:true")
    assert await server.almanac("days:200") == standard
    await server.gm("/weather undo")
    assert await server.almanac("days:200") == ashen


async def test_a_faulty_upload_changes_nothing(server):
    standard = await server.download("/campaign tables")
    before = await server.campaign()
    faulty = standard.replace(b'"46-60"', b'"47-60"')

    assert "gap" in await server.attempt("/campaign tables", file=("faulty", faulty))
    assert await server.campaign() == before


async def test_another_systems_tables_can_be_downloaded_and_reset(server):
    standard = await server.download("/campaign tables system:levels")
    await server.gm("/campaign tables", file=("own.toml", standard + b"# mine"))
    assert (await server.download("/campaign tables system:levels")).endswith(b"# mine")

    assert "add system: levels" in await server.attempt("/campaign tables reset:true")
    await server.gm("/campaign tables reset:true system:levels")
    assert await server.download("/campaign tables system:levels") == standard
