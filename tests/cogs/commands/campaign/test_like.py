"""`like`: making a place like a real one."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from engine.common.text import folded
from engine.systems.table_files import standard_tables

CLIMATES = standard_tables("earth").system.tables.file.climates


async def test_scotland_selects_earth_with_its_latitude_and_is_summed_up(server):
    said = await server.gm("/campaign setup like:Scotland")
    assert "Place hills, 56.4°N" in said
    assert "System earth · like Edinburgh · elevation 33 ft" in said
    assert (
        "Cool and wet: January 44/33°F, July 67/52°F, 126 wet days, westerlies" in said
    )


async def test_the_summary_follows_the_units_the_calendar_and_the_hemisphere(server):
    await server.gm("/campaign calendar preset:harptos")
    south = await server.gm("/campaign setup like:Cape Town units:metric")
    assert "Hammer 27/17°C, Flamerule 18/7°C" in south
    north = await server.gm("/campaign setup like:Cape Town latitude:34")
    assert "Hammer 18/7°C, Flamerule 27/17°C" in north


async def test_what_is_given_and_a_chosen_terrain_stand(server):
    await server.gm("/campaign setup terrain:forest elevation:9000")
    said = await server.gm("/campaign setup like:Scotland latitude:50")
    assert "forest, 50°N" in said
    assert "elevation 33 ft" in said
    assert "Place sea" in await server.gm("/campaign setup like:open sea")
    said = await server.gm(
        "/region add Peak like:Sahara terrain:mountains elevation:8000"
    )
    assert "mountains, 27.3°N" in said
    assert "elevation 8,000 ft" in said


async def test_a_new_region_takes_its_climates_terrain_and_not_the_partys(server):
    await server.gm("/campaign setup terrain:forest")
    assert "Place desert" in await server.gm("/region add Sands like:Sahara")


@pytest.mark.parametrize(
    ("typed", "climate"),
    [
        ("SIBERIA", "Tomsk"),
        ("the Amazon", "Manaus"),
        ("Sahara desert", "In Salah"),
        ("reykjavik", "Reykjavík"),
        ("Tromso", "Tromsø"),
        ("Shackles", "San Juan"),
        ("ice-cap", "Ice cap"),
    ],
)
async def test_a_name_as_people_type_it(server, typed, climate):
    assert f"like {climate} ·" in await server.gm("/campaign setup", like=typed)


@pytest.mark.parametrize(
    ("typed", "latitude"),
    [("Antarctica", "72.5°S"), ("Southern Ocean", "54.5°S"), ("Himalayas", "27.7°N")],
)
async def test_a_real_place_is_in_its_own_part_of_the_world(server, typed, latitude):
    assert latitude in await server.gm("/campaign setup", like=typed)


async def test_a_made_up_land_is_marked_as_our_judgement_and_its_label_works(server):
    suggested = await server.suggest("campaign setup", "like", "icew")
    label = suggested["Icewind Dale"]
    assert "in our judgement" in label
    assert "In our judgement" in await server.gm("/campaign setup", like=label)


async def test_a_misspelling_is_refused_with_the_nearest_and_suggests_it(server):
    said = await server.attempt("/campaign setup like:Scotlnd")
    assert said.refused
    assert "nearest spellings are Scotland" in said
    assert "Scotland" in await server.suggest("campaign setup", "like", "Scotlnd")
    assert (await server.attempt("/campaign setup like:Cairo system:classic")).refused


async def test_with_no_like_the_terrain_and_latitude_choose(server):
    said = await server.gm("/campaign setup system:earth terrain:desert latitude:25")
    assert "like Hot desert" in said
    await server.gm("/campaign setup like:Cairo")
    assert "still Cairo" in await server.gm("/campaign setup terrain:jungle latitude:3")
    assert "like Rainforest" in await server.gm("/campaign setup like:none")


async def test_a_humid_heat_has_a_heat_index_and_the_almanac_the_humidity(server):
    await server.gm("/campaign setup like:Singapore rules:pf2e")
    await server.gm("/weather set condition:Clear temperature:94")
    card = await server.today()
    assert re.search(r"Heat feels like 1\d\d°F, at \d\d% humidity", card)
    assert "severe heat" in card
    hours = await server.almanac("days:2 step:hour")
    assert all(40 <= int(hour["humidity"]) <= 100 for hour in hours)


async def test_a_row_from_an_encyclopedia_adds_a_place(server):
    page = Path("docs/rules/earth.md").read_text(encoding="utf-8")
    [climate] = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    tables = await server.download("/campaign tables system:earth")
    await server.gm("/campaign tables", file=("earth.toml", tables + climate.encode()))
    said = await server.gm("/campaign setup like:gloomvale")
    assert "January 34/21°F, July 72/52°F, 132 wet days" in said
    assert "Usual now" in await server.gm("/weather why")


IN_FAHRENHEIT = f"""
[[climates]]
name = "Mine"
latitude = -10
high_f = {[86] * 12}
low_f = {[68] * 12}
precipitation_in = {[4] * 12}
wet_days = {[10] * 12}
"""


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        ("", "", "January 86/68°F, July 86/68°F, 120 wet days"),
        ("[68,", "[90,", "In month 1, the low is above the high"),
        ("[68,", "[", "(Mine), low_f"),
        ("low_f", "low_c", "A low of 68°C is hotter than anywhere on earth"),
        ("high_f", "high_c", "use high_f"),
        ("precipitation_in", "precipitation_mm", "48 mm a year is too little for 120"),
        (str([10] * 12), str([31] * 12), "365 wet days"),
        ("precipitation_in", "# ", "Missing key 'precipitation_mm' or"),
    ],
)
async def test_a_row_in_fahrenheit_and_its_faults(server, old, new, answer):
    tables = await server.download("/campaign tables system:earth")
    row = IN_FAHRENHEIT.replace(old, new).encode()
    said = await server.attempt("/campaign tables", file=("earth.toml", tables + row))
    if not said.refused:
        said = await server.gm("/campaign setup like:Mine")
    assert answer in said


def test_no_name_leads_to_two_climates():
    names = [folded(n) for row in CLIMATES for n in (row.name, *row.also, *row.lands)]
    assert len(names) == len(set(names))


def test_numpy_is_loaded_only_when_earth_is_first_rolled():
    code = (
        "import sys, bot; from engine.systems.table_files import standard_tables;"
        "standard_tables('earth'); print('numpy' in sys.modules)"
    )
    found = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert found.stdout == "False\n", found.stderr


@pytest.mark.parametrize(("air", "wind", "felt"), [(20, 15, "6"), (0, 30, "−26")])
async def test_wind_chill_is_that_of_the_weather_services_chart(
    server, air, wind, felt
):
    await server.gm("/campaign setup like:Scotland")
    await server.gm(f"/weather set temperature:{air}F wind:{wind}")
    assert f"Chill feels like {felt}°F" in await server.today()
    assert f"Feels like {felt}°F" in await server.player(f"/windchill {air} {wind}")


async def test_an_elevation_is_shown_in_whole_metres(server):
    await server.gm("/campaign setup like:Scotland elevation:33ft")
    await server.gm("/campaign setup units:metric")
    assert "elevation 10 m" in await server.gm("/campaign setup")


async def test_a_reset_says_which_climate_is_lost_with_the_tables(server):
    tables = await server.download("/campaign tables system:earth")
    own = tables + IN_FAHRENHEIT.encode()
    assert "They have no" not in await server.gm(
        "/campaign tables", file=("earth.toml", own)
    )
    await server.gm("/campaign setup like:Mine name:Home")
    said = await server.gm("/campaign tables reset:true")
    assert "They have no Mine, so Home goes by " in said


async def test_a_town_heads_the_card_and_the_reply_names_its_station(server):
    said = await server.gm("/campaign setup like:Bordeaux")
    assert "44.8°N" in said
    assert re.search(
        r"is Bordeaux, \d miles away, and I took its height of 154 ft", said.text
    )
    assert "Bordeaux" in await server.today()


async def test_coordinates_set_the_latitude_and_never_the_longitude(server):
    said = await server.gm("/campaign setup", like="33.9S 151.2E", units="metric")
    assert "33.9°S" in said
    assert "151" not in said
    assert re.search(r"Sydney.*, \d km away", said.text)


async def test_kilimanjaro_is_a_mountain_unless_the_gm_has_a_row_for_it(server):
    said = await server.gm("/campaign setup like:Kilimanjaro units:metric")
    assert "mountains, 3.4°S" in said
    assert "elevation 3,700 m" in said
    own = IN_FAHRENHEIT.replace("Mine", "Kilimanjaro").encode()
    await server.gm("/campaign tables", file=("earth.toml", own))
    assert "plains, 10°S" in await server.gm("/campaign setup like:Kilimanjaro")


async def test_a_towns_label_works_as_its_name(server):
    suggested = await server.suggest("campaign setup", "like", "Colog")
    assert "50.9°N" in await server.gm("/campaign setup", like=suggested["Köln"])
