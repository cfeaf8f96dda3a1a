"""Worked cases for Pathfinder 2e, from its figures and our rulings."""

import pytest

from engine.weather.day import Period
from tests.support.campaigns import CLEAR, all_day, at, lying, staged_view
from tests.support.games import applying, owed, rows, told, under


def test_heavy_snow_at_minus_5_in_a_wind_of_25():
    card = rows(under("pf2e", "Heavy Snowstorm", air=-5, wind=25))
    assert card["Roll"].startswith("severe cold: 1d6 cold each hour")
    assert card["Move"] == "severe cold: fatigued after 4 hours' travel"
    assert "−2 to visual Perception" in card["See"]
    assert "−1 to auditory Perception" in card["See"]
    assert "−1 to physical ranged attacks" in card["Fight"]


def test_minus_30_hurts_every_ten_minutes_or_hourly_in_gear():
    view = under("pf2e", air=-30)
    assert rows(view)["Roll"] == (
        "extreme cold: 1d6 cold every 10 minutes; hourly in cold-weather gear"
    )
    assert owed(view, hours=2)[0].startswith("12 × 1d6 cold damage")


def test_13_only_tires():
    card = rows(under("pf2e", air=13))
    assert "Roll" not in card
    assert card["Move"] == "mild cold: fatigued after 4 hours' travel"


def test_92_hurts_only_where_it_is_humid():
    assert rows(under("pf2e", air=92, terrain="jungle"))["Roll"] == (
        "severe heat: 1d6 fire each hour"
    )
    assert rows(under("pf2e", air=92)) == {}


def test_sleet_at_30_is_severe_cold():
    assert "severe cold" in rows(under("pf2e", "Sleetstorm", air=30))["Roll"]


def test_rain_at_60():
    card = rows(under("pf2e", "Light Rainstorm", air=60))
    assert card["See"] == "rain: −1 to visual Perception"
    assert "fatigued after 4 hours" in card["Move"]
    assert card["Track"].startswith("Survival DC 20")


@pytest.mark.parametrize(
    ("inches", "miles"), [(5.9, 20), (8, 10), (17.9, 10), (18, 6.7)]
)
def test_a_speed_of_25_in_snow(inches, miles):
    view = under("pf2e", air=20, ground=lying(inches))
    assert f"in fair weather: {miles} miles" in told(view, "movement", pace=20)


def test_a_sandstorm_at_55():
    card = rows(under("pf2e", "Sandstorm", wind=55))
    assert "1d6 slashing each round" in card["Danger"]
    assert "−3 to physical ranged attacks" in card["Fight"]
    assert "DC 20 Athletics" in card["Move"]
    assert "Danger" not in rows(under("pf2e", "Sandstorm", wind=50))


@pytest.mark.parametrize(
    ("terrain", "least", "most", "band"),
    [
        ("plains", -120, -80, "incredible cold"),
        ("plains", -79, -21, "extreme cold"),
        ("plains", -20, 12, "severe cold"),
        ("plains", 13, 32, "mild cold"),
        ("plains", 33, 94, None),
        ("plains", 95, 104, "mild heat"),
        ("plains", 105, 114, "severe heat"),
        ("plains", 115, 139, "extreme heat"),
        ("plains", 140, 180, "incredible heat"),
        ("swamp", 33, 79, None),
        ("swamp", 80, 89, "mild heat"),
        ("swamp", 90, 114, "severe heat"),
    ],
)
def test_both_ends_of_each_temperature(terrain, least, most, band):
    for air in (least, most):
        assert applying(under("pf2e", air=air, terrain=terrain)) == {band} - {None}


@pytest.mark.parametrize(
    ("least", "most", "ranged"),
    [(0, 20, ""), (21, 30, "−1"), (31, 50, "−2"), (51, 74, "−3"), (75, 300, "no")],
)
def test_both_ends_of_each_wind(least, most, ranged):
    for wind in (least, most):
        fight = rows(under("pf2e", wind=wind)).get("Fight", "")
        assert fight.partition(": ")[2].partition(" ")[0] == ranged


@pytest.mark.parametrize(
    ("condition", "dc"),
    [
        ("Cloudy", 15),
        ("Light Rainstorm", 20),
        ("Light Snowstorm", 30),
        ("Blizzard", 40),
    ],
)
def test_the_dc_to_track_after_each_weather(condition, dc):
    periods = [all_day(condition, wind=5), Period(at("02:00"), CLEAR.condition, wind=5)]
    view = staged_view(*periods, rules="pf2e", now="08:00")
    assert f"old: Survival DC {dc}" in told(view, "tracking", tracks=8 * 60)


def test_sight_is_not_called_full_in_a_blizzard():
    assert "Sight full range" in told(under("pf2e"), "vision")
    assert "full range" not in told(under("pf2e", "Blizzard", air=20), "vision")
