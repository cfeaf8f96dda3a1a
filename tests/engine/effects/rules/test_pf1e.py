"""Worked cases for Pathfinder 1e, from its figures and our rulings."""

import pytest
from msgspec import structs

from engine.effects.ground.model import BARE
from tests.support.campaigns import lying
from tests.support.games import applying, rows, told, under


def test_heavy_snow_at_minus_5_in_a_wind_of_25():
    card = rows(under("pf1e", "Heavy Snowstorm", air=-5, wind=25, now="06:00"))
    assert card["Roll"].startswith(
        "severe cold: Fort DC 15 every 10 minutes (+1 each time) or 1d6 nonlethal"
    )
    assert "sight 5 ft" in card["See"]
    assert card["Fight"] == "snow: −4 to ranged attacks"


def test_the_third_hour_at_39_is_dc_17():
    air = [40] * 10 + [39] * 14
    assert "Roll" not in rows(under("pf1e", air=air, now="09:00"))
    assert "Fort DC 17 each hour" in rows(under("pf1e", air=air, now="12:30"))["Roll"]


def test_a_rising_dc_counts_from_when_the_party_left_shelter():
    view = under("pf1e", air=39, now="08:00")  # out since 06:00
    assert "Fort DC 17" in rows(view)["Roll"]


def test_minus_21_is_lethal_as_well():
    roll = rows(under("pf1e", air=-21))["Roll"]
    assert roll.startswith("extreme cold: 1d6 lethal each minute; Fort DC")


def test_111_calls_for_a_save_every_ten_minutes():
    roll = rows(under("pf1e", air=111, now="06:00"))["Roll"]
    assert "DC 15 every 10 minutes (+1 each time) or 1d4 nonlethal; −4 in armor" in roll


def test_a_wind_of_35_leaves_a_medium_creature_free():
    view = under("pf1e", wind=35)
    assert rows(view)["Fight"] == "severe wind: −4 to ranged attacks"
    assert "Small or smaller need" in rows(view)["Move"]
    assert view.effects.move == (1, 1, 1)


def test_a_trail_three_hours_old_in_rain_is_dc_21():
    view = under("pf1e", "Light Rainstorm", now="12:00")
    assert "3 hours old: Survival DC 21" in told(view, "tracking", tracks=3 * 60)


@pytest.mark.parametrize(
    ("figures", "dc"),
    [
        ({}, 15),
        ({"mud": 1}, 10),
        ({"mud": 2}, 5),
        ({"frost": 15}, 20),
        ({"snow": 3, "snow_water": 0.9, "since_snow": 0}, 5),
    ],
)
def test_the_surface_sets_the_dc_and_each_day_adds_one(figures, dc):
    view = under("pf1e", air=32, ground=structs.replace(BARE, **figures))
    assert f"Survival DC {dc + 1}" in told(view, "tracking", tracks=25 * 60)


def test_an_overcast_night_adds_six_in_place_of_the_rains_three():
    view = under("pf1e", "Light Rainstorm", now="22:00")
    assert "old: Survival DC 21" in told(view, "tracking", tracks=10)


def test_fog_on_trackless_plains():
    view = under("pf1e", "Heavy Fog")
    text = told(view, "movement", pace=18)
    assert "allows ¾ of the usual distance" in text
    assert "in fair weather: 9 miles" in text
    assert rows(view)["Lost"].startswith("fog: Survival DC 14 at −4")


def test_a_blizzard_at_55():
    card = rows(under("pf1e", "Blizzard", air=20, wind=55))
    assert "nothing can be seen" in card["See"]
    assert "no ranged attacks" in card["Fight"]
    assert "Medium or smaller need Str DC 10" in card["Move"]


@pytest.mark.parametrize(
    ("inches", "condition", "speed"),
    [
        (1.9, "Clear", 1),
        (2, "Clear", 1 / 2),
        (11.9, "Clear", 1 / 2),
        (12, "Clear", 1 / 4),
        (12, "Heavy Fog", 1 / 8),
    ],
)
def test_snow_and_poor_visibility_multiply(inches, condition, speed):
    view = under("pf1e", condition, air=20, ground=lying(inches))
    assert view.effects.move[0] == speed


@pytest.mark.parametrize(
    ("rule", "inside", "outside"),
    [
        ("cold weather", {"air": 39}, {"air": 40}),
        ("severe cold", {"air": -1}, {"air": 0}),
        ("extreme cold", {"air": -21}, {"air": -20}),
        ("hot weather", {"air": 91}, {"air": 90}),
        ("severe heat", {"air": 111}, {"air": 110}),
        ("extreme heat", {"air": 141}, {"air": 140}),
        ("thin air", {"elevation": 5000}, {"elevation": 4999}),
        ("altitude sickness", {"elevation": 15_001}, {"elevation": 15_000}),
        ("flames", {"wind": 11}, {"wind": 10}),
        ("strong wind", {"wind": 21}, {"wind": 20}),
        ("severe wind", {"wind": 31}, {"wind": 30}),
        ("windstorm", {"wind": 51}, {"wind": 50}),
        ("hurricane wind", {"wind": 75}, {"wind": 74}),
        ("tornado", {"wind": 175}, {"wind": 174}),
    ],
)
def test_each_threshold(rule, inside, outside):
    assert rule in applying(under("pf1e", **inside))
    assert rule not in applying(under("pf1e", **outside))


@pytest.mark.parametrize(
    ("rule", "condition", "wind"),
    [
        ("storm", "Light Rainstorm", 31),
        ("great storm", "Blizzard", 51),
        ("greater duststorm", "Sandstorm", 51),
    ],
)
def test_each_wind_that_makes_a_storm(rule, condition, wind):
    assert rule in applying(under("pf1e", condition, wind=wind))
    assert rule not in applying(under("pf1e", condition, wind=wind - 1))


@pytest.mark.parametrize("wind", [74, 75])
@pytest.mark.parametrize(
    ("condition", "feet"),
    [("Thunderstorm", 100), ("Light Snowstorm", 100), ("Sandstorm", 50)],
)
def test_a_wind_that_deafens_does_not_clear_the_air(condition, feet, wind):
    view = under("pf1e", condition, wind=wind)
    assert view.effects.sight(400) == feet
    assert ("nothing can be heard" in rows(view)["See"]) == (wind == 75)


def test_tracks_in_old_snow_are_dc_10():
    view = under("pf1e", air=20, ground=lying(14))
    assert rows(view)["Track"] == "Survival DC 10 (old snow −5)"


@pytest.mark.parametrize(
    ("later", "cause"),
    [
        (-1, "cold weather until 16:00, then severe cold:"),
        (40, "cold weather until 16:00:"),
    ],
)
def test_cold_that_gets_worse_is_not_said_just_to_end(later, cause):
    view = under("pf1e", air=[18] * 16 + [later] * 8)
    assert rows(view)["Roll"].startswith(cause)


@pytest.mark.parametrize(
    ("condition", "wind", "penalty"),
    [
        ("Clear", 21, "−2 to Perception"),
        ("Clear", 31, "−4 to Perception"),
        ("Clear", 51, "−8 to Perception by sound"),
        ("Hailstorm", 20, "−4 to Perception by sound"),
        ("Hailstorm", 21, "−2 to Perception, −4 by sound"),
        ("Hailstorm", 31, "−4 to Perception"),
    ],
)
def test_wind_hinders_all_perception_until_it_is_a_windstorm(condition, wind, penalty):
    assert rows(under("pf1e", condition, wind=wind))["See"].endswith(penalty)
