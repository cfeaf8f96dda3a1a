"""Unless told otherwise: temperate coastal plains in spring (+10), in arid, calm air."""

from datetime import date
from statistics import fmean

import pytest

from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from tests.support.campaigns import make_campaign
from tests.support.dice import outline, roll

LEVELS = [level.about for level in standard_tables("levels").system.tables.file.levels]
CELSIUS = [-15, 0, 10, 20, 30, 40, 51]
DRY, AVERAGE, HUMID, WET, DRENCHED = 2, 6, 11, 15, 19  # on the plains' d20
FRESH, STRONG = 15, 19  # strengths 3 and 4
POLE, EQUATOR, EAST = 1, 3, 5


def levels(*days, **place):
    return [
        (LEVELS.index(day.high), LEVELS.index(day.low))
        for day in roll("levels", *days, **place)
    ]


def level(rolls, **place):
    return levels(rolls, **place)[0][0]


def metres(height):
    return round(height / 0.3048, 6)


@pytest.mark.parametrize(
    ("total", "expected"),
    [
        (-1, 0),
        (0, 1),
        (6, 1),
        (7, 2),
        (14, 2),
        (15, 3),
        (21, 3),
        (22, 4),
        (28, 4),
        (29, 5),
        (35, 5),
        (36, 6),
    ],
)
def test_the_level_of_each_total(total, expected):
    # 18 on the dice and 22 for a tropical continental summer, less the altitude.
    place = {
        "latitude": 20,
        "sea": "continental",
        "elevation": metres(100 * (40 - total)),
    }
    assert level({"temperature": 18}, on="07-15", **place) == expected


def test_each_level_is_about_its_printed_temperature():
    assert [round((degrees - 32) * 5 / 9) for degrees in LEVELS] == CELSIUS


def test_altitude_counts_in_full_hundreds_of_metres():
    assert [
        level({"temperature": 5}, elevation=metres(height)) for height in (99, 100)
    ] == [3, 2]


def test_humidity_is_deducted():
    assert [level({"temperature": 7, "humidity": d20}) for d20 in (AVERAGE, HUMID)] == [
        3,
        2,
    ]


def test_a_canopy_deducts_at_least_three():
    assert [
        level({"temperature": dice, "humidity": 1}, terrain="forest") for dice in (7, 8)
    ] == [2, 3]
    assert [
        level({"temperature": dice, "humidity": 20}, terrain="forest")
        for dice in (9, 10)
    ] == [2, 3]


@pytest.mark.parametrize(("direction", "least"), [(POLE, 15), (EAST, 12), (EQUATOR, 9)])
def test_wind_from_the_pole_cools_and_from_the_equator_warms(direction, least):
    found = [
        level({"temperature": dice, "wind": FRESH, "direction": direction})
        for dice in (least - 1, least)
    ]
    assert found == [3, 4]


def test_the_pole_is_south_in_the_south():
    assert [
        roll("levels", {"direction": POLE}, latitude=latitude)[0].wind_from
        for latitude in (40, -40)
    ] == ["N", "S"]


def test_wind_chill_counts_unless_it_is_already_hot_and_less_under_shelter():
    assert [level({"temperature": dice, "wind": STRONG}) for dice in (8, 9, 12)] == [
        2,
        3,
        4,
    ]
    assert [
        level({"temperature": dice, "wind": 20}, terrain="forest") for dice in (8, 9)
    ] == [2, 3]


@pytest.mark.parametrize(
    ("latitude", "band"),
    [
        (0, "equatorial"),
        (10, "tropical"),
        (-30, "temperate"),
        (49.9, "temperate"),
        (50, "cold"),
        (70, "polar"),
    ],
)
def test_a_boundary_belongs_to_the_poleward_band(latitude, band):
    assert standard_tables("levels").system.tables.band(latitude).name == band


@pytest.mark.parametrize(
    ("terrain", "sea"),
    [("coast", "oceanic"), ("sea", "oceanic"), ("desert", "coastal")],
)
def test_default_sea_class(terrain, sea):
    assert standard_tables("levels").system.settings(Place(terrain)).sea == sea


def test_the_roll_stands_until_wind_or_humidity_changes():
    days = (
        {"temperature": 18},
        {},
        {"humidity drifts": 1, "humidity": 1},  # rolled again, to the same
        {"humidity drifts": 1, "humidity": DRY, "temperature": 3},
        {"wind drifts": 1, "wind": 3, "temperature": 18},
        {"direction drifts": 1, "direction": EAST, "temperature": 3},
    )
    assert [day for day, _ in levels(*days)] == [4, 4, 4, 2, 4, 2]


def test_modifiers_change_with_the_season_though_the_roll_stands():
    assert [day for day, _ in levels({"temperature": 10}, {}, on="05-31")] == [3, 4]


@pytest.mark.parametrize(
    ("terrain", "humidity", "drop"),
    [
        ("plains", 1, 2),
        ("plains", DRY, 2),
        ("plains", AVERAGE, 1),
        ("forest", 1, 1),
        ("wastes", 1, 2),
    ],
)
def test_night_is_one_level_lower_or_two_under_an_open_sky(terrain, humidity, drop):
    [(day, night)] = levels({"temperature": 12, "humidity": humidity}, terrain=terrain)
    assert day - night == drop


def test_night_clamps_at_the_coldest_level():
    assert levels({}, on="01-15", latitude=80) == [(0, 0)]


def test_the_wettest_air_brings_rain_or_snow():
    rolls = {"humidity": WET, "wet hours": 3, "first wet hour": 11}
    assert outline(roll("levels", rolls | {"temperature": 12})[0])[1:] == [
        "10:00 Rain",
        "13:00 Overcast",
    ]
    assert outline(roll("levels", rolls, on="01-15")[0])[1] == "10:00 Snow"


@pytest.mark.parametrize(
    ("latitude", "sea", "terrain", "january", "july"),
    [
        (50, "continental", "plains", -13, 26),
        (53, "oceanic", "plains", 9, 20),
        (37, "coastal", "plains", 16, 36),
        (25, "continental", "desert", 20, 44),
        (-5, "oceanic", "jungle", 30, 29),
    ],
    ids=["Winnipeg", "Shannon", "Sevilla", "Riyadh", "Victoria"],
)
def test_mean_highs_are_within_8_degrees_of_real_places(
    latitude, sea, terrain, january, july
):
    campaign = make_campaign(
        "levels", Place(terrain, latitude, elevation=0, sea=sea), start=date(2001, 1, 1)
    )
    days = campaign.days(0, 0, 20 * 365)
    for month, real in (0, january), (6, july):
        highs = [
            CELSIUS[LEVELS.index(day.high)]
            for number, day in enumerate(days)
            if campaign.dates.date(number).month == month
        ]
        assert fmean(highs) == pytest.approx(real, abs=8)
