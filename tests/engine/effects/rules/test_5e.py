"""Worked cases for 5e, from the SRD's figures and our rulings."""

import pytest
from msgspec import structs

from engine.common.units import Units
from engine.effects.ground.model import BARE
from engine.weather.day import Period
from tests.support.campaigns import all_day, at, lying, staged_view
from tests.support.games import applying, owed, rows, told, under

GLAZED = {"since_rain": 0}


def test_heavy_snow_at_minus_5_in_a_wind_of_25():
    view = under("5e", "Heavy Snowstorm", air=-5, wind=25)
    card = rows(view)
    assert card["Roll"] == (
        "extreme cold: DC 10 Con each hour or 1 exhaustion; cold-weather gear passes"
    )
    assert card["See"] == "heavy snow: lightly obscured; disadvantage on Perception"
    assert card["Fight"] == (
        "strong wind: disadvantage on ranged weapon attacks; fliers must land"
    )
    assert "Open flames go out" in told(view, "combat")


def test_the_fourth_hour_at_100_is_dc_8():
    air = [90] * 10 + [100] * 8 + [90] * 6
    view = under("5e", air=air, now="13:00")
    assert rows(view)["Roll"].startswith("extreme heat until 18:00: DC 8 Con")
    assert "drinking water passes" in rows(view)["Roll"]
    assert "heavy armor gives disadvantage" in told(view, "exposure")
    assert (
        "4 Con saves, DC 5 to 8" in owed(under("5e", air=air, now="14:00"), hours=6)[0]
    )


def test_heavy_rain_in_a_wind_of_19_leaves_ranged_attacks_alone():
    card = rows(under("5e", "Heavy Rainstorm", air=55, wind=19))
    assert card["See"] == (
        "heavy rain: lightly obscured; disadvantage on Perception; open flames go out"
    )
    assert "Fight" not in card


def test_heavy_fog_blinds_until_a_strong_wind_clears_it():
    assert "heavily obscured" in rows(under("5e", "Heavy Fog", wind=5))["See"]
    windy = under("5e", "Heavy Fog", wind=20)
    assert applying(windy) == {"strong wind"}
    assert "you see 60 ft" in told(windy, "vision", sight=60)


def test_altitude_shortens_the_safe_day_and_not_the_speed():
    view = under("5e", elevation=11_000, terrain="mountains")
    assert "in fair weather: 16 miles" in told(view, pace=16)
    text = told(view)
    assert "Maximum pace in this terrain: Slow" in text
    assert "Past 4 hours" in text
    assert "DC 15 Wisdom (Survival)" in text


def test_snow_and_ice_are_difficult_terrain_once():
    view = under("5e", air=20, ground=lying(8, **GLAZED))
    assert rows(view)["Ground"].count("difficult terrain") == 1
    assert rows(view)["Fight"] == "slippery ice: DC 10 Dex or fall prone"
    assert view.effects.move == (0.5, 0.5, 0.5)
    assert "fastest pace is Slow" in told(view, "movement")


@pytest.mark.parametrize(
    ("wind", "run"), [(19, "48 miles"), (25, "24 miles"), (0, "0 miles")]
)
def test_a_ship_of_2_mph_against_the_wind(wind, run):
    text = told(under("5e", wind=wind, terrain="sea"), "movement", pace=48, heading=0)
    assert f"in a fair wind: {run}" in text
    assert ("must be rowed" in text) == (wind == 0)


@pytest.mark.parametrize(
    ("rule", "inside", "outside"),
    [
        ("extreme cold", {"air": 0}, {"air": 1}),
        ("extreme heat", {"air": 100}, {"air": 99}),
        ("high altitude", {"elevation": 10_000}, {"elevation": 9_999}),
        ("strong wind", {"wind": 20}, {"wind": 19}),
        ("dead calm", {"wind": 0, "terrain": "sea"}, {"wind": 1, "terrain": "sea"}),
        ("deep snow", {"ground": lying(6), "air": 9}, {"ground": lying(5.9), "air": 9}),
    ],
)
def test_each_threshold(rule, inside, outside):
    assert rule in applying(under("5e", **inside))
    assert rule not in applying(under("5e", **outside))


@pytest.mark.parametrize(("inches", "thin"), [(0, False), (1.9, True), (2, False)])
def test_ice_under_two_inches_is_thin(inches, thin):
    ground = structs.replace(BARE, ice=inches, frost=15)
    assert ("thin ice" in applying(under("5e", air=32, ground=ground))) is thin


def test_a_fair_day_has_no_rows():
    assert rows(under("5e")) == {}


def test_tracks_show_in_fresh_snow_unless_more_has_fallen_on_them():
    view = staged_view(
        all_day("Heavy Snowstorm", wind=5, fall=1),
        Period(at("04:00"), "Clear", wind=5),
        rules="5e",
        air=20,
        now="08:00",
    )
    assert "old: advantage on Survival" in told(view, "tracking", tracks=4 * 60)
    assert "old: disadvantage on Survival" in told(view, "tracking", tracks=5 * 60)


@pytest.mark.parametrize(
    ("wind", "sail", "against", "across", "before"),
    [
        (38, "strong wind: half speed against it", 24, 48, 48),
        (39, "gale: hove to against it; half speed across it", 0, 24, 48),
        (54, "gale: hove to against it; half speed across it", 0, 24, 48),
        (55, "storm: hove to, or driven before it at half speed", 0, 0, 24),
    ],
)
def test_the_card_agrees_with_a_ships_run(wind, sail, against, across, before):
    view = under("5e", wind=wind, terrain="sea")
    assert rows(view)["Sail"] == sail
    for heading, miles in [(0, against), (90, across), (180, before)]:
        run = told(view, "movement", pace=48, heading=heading)
        assert f"in a fair wind: {miles} miles" in run


def test_what_thin_ice_holds_is_told_in_metric():
    ground = structs.replace(BARE, ice=1, frost=15)
    view = under("5e", air=32, ground=ground, units=Units.METRIC)
    assert "holds 3d10 × 5 kg" in told(view, "combat")  # 4.54, to a whole kilogram
