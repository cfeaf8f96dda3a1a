"""GMs' copies of the first release's table files, which lack every later key."""

from pathlib import Path

import pytest

from engine.systems.place import Place
from engine.systems.table_files import read_tables, standard_tables
from tests.support.dice import ScriptedSystem, outline


def released(system):
    path = Path("engine/store/upgrades/format_1/tables", f"{system}.toml")
    return read_tables(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("terrain", "name"), [("plains", "Heartland"), ("desert", "Drylands")]
)
def test_without_belts_the_terrain_alone_chooses_the_province(terrain, name):
    system = released("province").system
    assert system.settings(Place(terrain, latitude=80)).province == name


def test_province_rolls_once_on_the_chart_and_may_snow_anywhere():
    province = ScriptedSystem("province", released("province"))
    scripts = [{"weather": 9}, {"weather": 9}]  # to Unsettled, and then heavy rain
    [asked] = province.dice_asked_for({}, terrain="desert")
    _, day = province.days(*scripts, on="01-15", latitude=0)
    assert "wetness" not in asked
    assert outline(day) == ["00:00 Heavy snow"]


def test_levels_drifts_without_a_front_and_always_rains_in_wet_air():
    levels = ScriptedSystem("levels", released("levels"))
    _, asked = levels.dice_asked_for({"humidity": 15}, {})
    assert set(asked) == {
        "humidity drifts",
        "wind drifts",
        "direction drifts",
        "wet hours",
        "first wet hour",
    }


@pytest.mark.parametrize(
    ("system", "overnight"),
    [("province", (2, 1, 0, 3, -1, 6)), ("levels", (5, 4, 2, 17, 3))],
)
def test_what_they_left_overnight_means_the_same_in_todays_tables(system, overnight):
    new = standard_tables(system).system
    assert new.adopt(overnight, released(system).system) == overnight
