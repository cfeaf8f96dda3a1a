"""A chosen climate stays, and the GM is told what a change does to the ground."""

from unittest import mock

import pytest

from engine.campaign.weather import ground_marks
from engine.systems.earth import tuning
from engine.world import stations

AFRESH = "The ground starts afresh"
MORDOR = """
[[climates]]
name = "{name}"
latitude = 40
high_c = [30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30]
low_c = [20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20]
precipitation_mm = [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]
wet_days = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
"""


async def upload(server, tmp_path, text):
    path = tmp_path / "climates.toml"
    path.write_text(text, encoding="utf-8")
    return await server.attempt(f"/campaign tables file:{path}")


async def test_a_new_region_with_another_terrain_keeps_the_climate(server):
    await server.gm("/campaign setup like:Icewind Dale")
    said = await server.gm("/region add Lonelywood terrain:forest")
    assert "Its climate is still Utqiaġvik" in said
    assert (await server.campaign()).regions[1].place.terrain == "forest"


async def test_another_terrain_keeps_the_climates_height(server):
    await server.gm("/campaign setup like:Kilimanjaro units:metric")
    assert "elevation 3,700 m" in await server.gm("/region add Slope terrain:forest")
    assert "elevation 3,700 m" in await server.gm("/campaign setup terrain:wastes")


async def test_a_climates_height_goes_with_it(server):
    await server.gm("/campaign setup like:Kilimanjaro units:metric")
    said = await server.gm("/campaign setup like:none terrain:jungle")
    assert "3,700" not in said
    assert "in place of yours" not in said


async def test_a_towns_climate_outlasts_undo_a_backup_and_its_station(server, tmp_path):
    await server.gm("/campaign setup like:Calgary")
    forecast = await server.almanac()
    await server.gm("/campaign setup like:Sahara")
    await server.gm("/weather undo")
    (tmp_path / "backup.gz").write_bytes(await server.download("/campaign export"))
    await server.confirm("/campaign delete")
    with mock.patch.object(stations, "_table", side_effect=AssertionError):
        await server.confirm(f"/campaign import file:{tmp_path / 'backup.gz'}")
        await server.restart()
        assert await server.almanac() == forecast


async def test_the_card_is_headed_by_the_place_until_it_has_a_name(server):
    await server.gm("/campaign setup like:icewind dale")
    assert "Icewind Dale · Monday" in await server.today()
    assert "Icewind Dale" in await server.history()
    await server.gm("/region edit Wastes like:none")
    assert "Wastes · Monday" in await server.today()
    await server.gm("/campaign setup name:Ten-Towns like:Siberia")
    assert "Ten-Towns · Monday" in await server.today()


@pytest.mark.parametrize(
    ("first", "terrain"),
    [("like:Sahara", "hills"), ("like:Sahara terrain:desert", "desert")],
)
async def test_only_a_terrain_that_the_gm_chose_outlasts_a_climate(
    server, first, terrain
):
    for options in (first, "like:none", "like:Scotland"):
        await server.gm(f"/campaign setup {options}")
    assert (await server.campaign()).regions[0].place.terrain == terrain


async def test_no_climate_leaves_the_system_alone(server):
    assert "System classic" in await server.gm("/campaign setup like:none")


@pytest.mark.parametrize(
    ("options", "is_afresh"),
    [
        ("latitude:5", True),
        ("like:Singapore", True),
        ("date:15 July", True),
        ("latitude:61", False),
        ("longitude:30", False),
    ],
)
async def test_the_gm_is_told_when_the_ground_starts_afresh(server, options, is_afresh):
    await server.gm("/campaign setup like:Scotland latitude:60 date:1 Feb")
    await server.gm("/weather set condition:Heavy snow temperature:10 lasts:2d")
    await server.gm("/weather advance 2d")
    assert (AFRESH in await server.gm(f"/campaign setup {options}")) == is_afresh
    [today] = await server.almanac("days:1")
    assert (float(today["snow_depth_in"]) > 20) == (not is_afresh)


async def test_before_play_there_is_no_ground_to_speak_of(server):
    assert AFRESH not in await server.gm("/campaign setup terrain:hills latitude:5")


@pytest.mark.parametrize("heading", ["", 'System = "Earth"\n'])
async def test_a_file_of_climates_adds_to_the_standard_ones(server, tmp_path, heading):
    said = await upload(server, tmp_path, heading + MORDOR.format(name="Gorgoroth"))
    assert "/campaign setup like: Gorgoroth" in said
    assert "January 86/68°F" in await server.gm("/campaign setup like:Gorgoroth")
    await server.gm("/region add Home like:Scotland")
    await server.gm("/weather advance 3d")

    forecast = await server.almanac()
    (tmp_path / "backup.gz").write_bytes(await server.download("/campaign export"))
    await server.confirm("/campaign delete")
    await server.confirm(f"/campaign import file:{tmp_path / 'backup.gz'}")
    assert await server.almanac() == forecast
    assert b"Gorgoroth" in await server.download("/campaign tables")


async def test_a_climate_with_a_standard_name_takes_its_place(server, tmp_path):
    await upload(server, tmp_path, MORDOR.format(name="edinburgh"))
    assert "January 86/68°F" in await server.gm("/campaign setup like:Scotland")


async def test_a_fault_in_such_a_file_is_named(server, tmp_path):
    said = await upload(server, tmp_path, MORDOR.replace("wet_days", "wet"))
    assert said.refused
    assert "wet_days" in said


async def test_after_a_restart_a_tick_works_out_nothing_about_the_place(server):
    await server.gm("/campaign setup like:Scotland latitude:57.3")
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    [_, tomorrow] = await server.almanac("days:2")
    await server.restart()
    with (
        mock.patch.object(tuning, "tuning", side_effect=AssertionError),
        mock.patch.object(ground_marks, "usual_ground", side_effect=AssertionError),
    ):
        await server.wait_until("2023-05-15T13:00:00+00:00")
        assert f"high {tomorrow['high_f']}°F" in server.last_post()
        assert await server.almanac("days:1") == [tomorrow]
