"""The levels system: a standing roll and its modifiers give each day's level.

Unless a test says otherwise, it is spring on temperate coastal plains, which adds 10.
The air is arid and calm, which adds nothing.
"""

from datetime import date
from statistics import fmean

import pytest

from engine.common.units import Units
from engine.systems.levels.system import LevelsSettings
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from tests.support.campaigns import HOME, make_campaign
from tests.support.dice import ScriptedSystem, outline, season_on

SYSTEM = standard_tables("levels").system
levels = ScriptedSystem("levels")

ULTRA_COLD, ICY, COLD, TEMPERATE, HOT, VERY_HOT, INTENSE_HEAT = range(7)
PRINTED_CELSIUS = [-15, 0, 10, 20, 30, 40, 51]
FAHRENHEIT = [level.about for level in SYSTEM.tables.file.levels]

# Humidity, on the plains' d20.
ARID = 1
DRY = 2
AVERAGE = 6
HUMID = 11
WET = 15
# Wind, on the plains' d20.
LIGHT = 3
FRESH = 15  # of strength 3, with a chill of 1
STRONG = 19  # of strength 4, with a chill of 2
# The ends of any terrain's d20.
LEAST = 1
MOST = 20
# The wind's direction, on a d10.
POLE = 1
EQUATOR = 2
EAST = 3

FRONT = {"front": 1}


def day_level(day):
    return FAHRENHEIT.index(day.high)


def night_level(day):
    return FAHRENHEIT.index(day.low)


def level_of(script, **options):
    return day_level(levels.day(script, **options))


def in_feet(metres):
    return round(metres / 0.3048, 6)


# Settings


@pytest.mark.parametrize(
    ("terrain", "sea"),
    [("coast", "oceanic"), ("sea", "oceanic"), ("desert", "coastal")],
)
def test_the_sea_class_goes_by_the_terrain_until_it_is_given(terrain, sea):
    assert SYSTEM.settings(Place(terrain)).sea == sea


@pytest.mark.parametrize(
    ("terrain", "elevation"), [("plains", 0), ("hills", 600), ("mountains", 3000)]
)
def test_the_elevation_goes_by_the_terrain_until_it_is_given(terrain, elevation):
    assert SYSTEM.settings(Place(terrain)).elevation == elevation


def test_settings_that_are_given_stand():
    place = Place("mountains", elevation=0, sea="continental")
    assert SYSTEM.settings(place) == LevelsSettings(elevation=0, sea="continental")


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
    assert SYSTEM.tables.band(latitude).name == band


# The day's level


@pytest.mark.parametrize(
    ("total", "level"),
    [
        (-1, ULTRA_COLD),
        (0, ICY),
        (6, ICY),
        (7, COLD),
        (14, COLD),
        (15, TEMPERATE),
        (21, TEMPERATE),
        (22, HOT),
        (28, HOT),
        (29, VERY_HOT),
        (35, VERY_HOT),
        (36, INTENSE_HEAT),
    ],
)
def test_each_total_gives_its_printed_level(total, level):
    # The dice and a tropical continental summer make 39, and altitude takes the rest.
    found = level_of(
        {"temperature": 18},
        on="07-15",
        latitude=20,
        sea="continental",
        elevation=in_feet(100 * (39 - total)),
    )
    assert found == level


def test_each_level_is_about_its_printed_temperature():
    celsius = [round((degrees - 32) * 5 / 9) for degrees in FAHRENHEIT]
    assert celsius == PRINTED_CELSIUS


@pytest.mark.parametrize(("metres", "level"), [(99, TEMPERATE), (100, COLD)])
def test_altitude_counts_in_full_hundreds_of_metres(metres, level):
    assert level_of({"temperature": 5}, elevation=in_feet(metres)) == level


@pytest.mark.parametrize(("humidity", "level"), [(AVERAGE, TEMPERATE), (HUMID, COLD)])
def test_humidity_is_deducted(humidity, level):
    assert level_of({"temperature": 7, "humidity": humidity}) == level


@pytest.mark.parametrize(
    ("humidity", "roll", "level"),
    [(LEAST, 7, COLD), (LEAST, 8, TEMPERATE), (MOST, 9, COLD), (MOST, 10, TEMPERATE)],
)
def test_a_canopy_deducts_the_humidity_or_three_if_that_is_more(humidity, roll, level):
    script = {"temperature": roll, "humidity": humidity}
    assert level_of(script, terrain="forest") == level


@pytest.mark.parametrize(
    ("direction", "least_hot_roll"), [(POLE, 15), (EAST, 12), (EQUATOR, 9)]
)
def test_wind_from_the_pole_cools_and_from_the_equator_warms(direction, least_hot_roll):
    wind = {"wind": FRESH, "direction": direction}
    assert level_of(wind | {"temperature": least_hot_roll - 1}) == TEMPERATE
    assert level_of(wind | {"temperature": least_hot_roll}) == HOT


@pytest.mark.parametrize(("latitude", "wind_from"), [(40, "N"), (-40, "S")])
def test_the_pole_is_the_nearer_one(latitude, wind_from):
    assert levels.day({"direction": POLE}, latitude=latitude).wind_from == wind_from


@pytest.mark.parametrize(("roll", "level"), [(6, COLD), (7, TEMPERATE), (12, HOT)])
def test_wind_chill_counts_unless_it_is_already_hot(roll, level):
    assert level_of({"temperature": roll, "wind": STRONG}) == level


@pytest.mark.parametrize(("roll", "level"), [(7, COLD), (8, TEMPERATE)])
def test_wind_chill_counts_less_under_shelter(roll, level):
    # The canopy takes 3, and a fresh wind nothing more.
    assert level_of({"temperature": roll, "wind": MOST}, terrain="forest") == level


@pytest.mark.parametrize("sea", ["oceanic", "coastal", "continental"])
@pytest.mark.parametrize(("on", "most"), [("01-15", COLD), ("07-15", HOT)])
def test_the_best_rolls_bring_no_heatwave_to_the_arctic(on, most, sea):
    for wind in range(LEAST, MOST + 1):
        script = {"temperature": 18, "wind": wind, "direction": EQUATOR}
        assert level_of(script, on=on, terrain="wastes", latitude=68, sea=sea) <= most


# From day to day


def test_the_roll_stands_until_the_wind_or_humidity_changes():
    days = levels.days(
        {"temperature": 18},
        {},
        FRONT | {"humidity drifts": 1, "humidity": ARID},  # as it already was
        FRONT | {"humidity drifts": 1, "humidity": DRY, "temperature": 3},
        FRONT | {"wind drifts": 1, "wind": LIGHT, "temperature": 18},
        FRONT | {"direction drifts": 1, "direction": EAST, "temperature": 3},
    )
    assert [day_level(day) for day in days] == [HOT, HOT, HOT, COLD, HOT, COLD]


@pytest.mark.parametrize(
    ("air", "chance"),
    [({}, 1), ({"humidity": MOST}, 2), ({"wind": STRONG}, 2), ({"wind": MOST}, 4)],
    ids=["usual", "drenched", "strong wind", "gale"],
)
def test_the_air_drifts_only_with_a_front_which_foul_weather_hastens(air, chance):
    _, passed, held = levels.dice_asked_for(
        air, {"front": chance}, {"front": chance + 1}, terrain="coast"
    )
    assert "wind drifts" in passed
    assert "wind drifts" not in held


def test_modifiers_change_with_the_season_though_the_roll_stands():
    days = levels.days({"temperature": 10}, {}, on="05-31")
    assert [day_level(day) for day in days] == [TEMPERATE, HOT]


# Nights


@pytest.mark.parametrize(
    ("terrain", "humidity", "drop"),
    [
        ("plains", ARID, 2),
        ("plains", DRY, 2),
        ("plains", AVERAGE, 1),
        ("forest", LEAST, 1),
        ("wastes", LEAST, 2),
    ],
)
def test_night_is_one_level_lower_or_two_under_an_open_sky(terrain, humidity, drop):
    day = levels.day({"temperature": 12, "humidity": humidity}, terrain=terrain)
    assert day_level(day) - night_level(day) == drop


def test_night_goes_no_lower_than_the_coldest_level():
    day = levels.day({}, on="01-15", latitude=80)
    assert day_level(day) == ULTRA_COLD
    assert night_level(day) == ULTRA_COLD


# What falls

WET_FROM_TEN = {"humidity": WET, "wet hours": 3, "first wet hour": 11}


def test_wet_air_brings_some_hours_of_rain():
    day = levels.day(WET_FROM_TEN | {"temperature": 12})
    assert outline(day)[1:] == ["10:00 Rain", "13:00 Overcast"]


def test_wet_air_brings_snow_in_the_cold():
    day = levels.day(WET_FROM_TEN, on="01-15")
    assert outline(day)[1] == "10:00 Snow"


@pytest.mark.parametrize(("d100", "rains"), [(70, True), (71, False)])
def test_wet_air_does_not_rain_every_day(d100, rains):
    day = levels.day({"temperature": 12, "humidity": WET, "wet spell": d100})
    assert ("00:00 Rain" in outline(day)) is rains


@pytest.mark.parametrize(
    ("place", "on", "at_night"),
    [
        ({"latitude": 20}, "01-15", "Overcast"),
        ({"latitude": -20}, "07-15", "Overcast"),
        ({"latitude": 21}, "01-15", "Snow"),
        ({"latitude": 0, "elevation": 9_999}, "01-15", "Overcast"),
        ({"latitude": 0, "elevation": 10_000}, "01-15", "Snow"),
        ({"latitude": 55}, "07-15", "Overcast"),
        ({"latitude": -55}, "01-15", "Overcast"),
        ({"latitude": 56}, "07-15", "Snow"),
        ({"latitude": 45, "elevation": 5_000}, "07-15", "Snow"),
    ],
)
def test_lowland_snow_stays_dry_cloud_in_the_tropics_and_in_summer(place, on, at_night):
    day = levels.day({"temperature": 3, "humidity": WET}, on=on, **place)
    assert day.air[0] <= FAHRENHEIT[ICY]
    assert day.periods[0].condition == at_night


# Fog and storms. At the equator the sun rises at about 06:00, and the plains add 16.

COMES = {"wet spell": 100, "fog or storm": 1}
JULY_AT_THE_EQUATOR = {"on": "07-15", "latitude": 0}


@pytest.mark.parametrize(
    ("longitude", "hours"),
    [(0, ["05:00 Fog", "09:00 Overcast"]), (120, ["13:00 Fog", "17:00 Overcast"])],
)
def test_damp_still_air_may_bring_fog_around_dawn(longitude, hours):
    fog = {"humidity": HUMID, "hours after dawn": -1, "hours of fog or storm": 4}
    day = levels.day(COMES | fog, longitude=longitude, **JULY_AT_THE_EQUATOR)
    assert outline(day)[1:] == hours


@pytest.mark.parametrize("air", [{"humidity": DRY}, {"humidity": HUMID, "wind": FRESH}])
def test_there_is_no_fog_in_dry_air_or_a_fresh_wind(air):
    [asked] = levels.dice_asked_for(air)
    assert "fog or storm" not in asked


@pytest.mark.parametrize(
    ("d100", "later"), [(35, ["14:00 Thunderstorm", "15:00 Overcast"]), (36, [])]
)
def test_hot_wet_air_may_bring_thunder_in_the_afternoon(d100, later):
    script = {"temperature": 12, "humidity": WET, "wet spell": 100}
    script["fog or storm"] = d100
    if later:
        script["hours after dawn"] = 8
    assert outline(levels.day(script, **JULY_AT_THE_EQUATOR))[1:] == later


def test_a_freezing_gale_in_damp_air_may_bring_a_blizzard():
    gale = {"humidity": MOST, "wind": MOST}
    day = levels.day(COMES | gale, on="01-15", terrain="wastes", latitude=70)
    assert outline(day)[1:] == ["06:00 Blizzard", "10:00 Overcast"]


def test_a_storm_ends_with_its_day():
    late = {"temperature": 12, "humidity": WET, "hours of fog or storm": 3}
    day = levels.day(COMES | late, longitude=165, **JULY_AT_THE_EQUATOR)
    assert outline(day) == ["00:00 Overcast", "23:00 Thunderstorm"]


# Why


def explanation(script, on="05-15", **place):
    today, tomorrow = levels.days(script, {}, on=on, **place)
    return SYSTEM.explain(
        Place(**place), season_on(on), today, tomorrow, Units.IMPERIAL
    )


def test_why_follows_wind_chill_to_the_final_level():
    assert explanation({"temperature": 6, "wind": STRONG})[-2:] == [
        "Total 16: temperate. Wind chill −2 makes 14 (ruling 5).",
        "So the day is cold. The night is 2 levels lower: ultra-cold.",
    ]


def test_why_gives_the_final_level_when_wind_chill_is_skipped():
    assert explanation({"temperature": 14, "humidity": AVERAGE})[-2:] == [
        "Total 22: hot. Wind chill is skipped (ruling 5).",
        "So the day is hot. The night is 1 level lower: temperate.",
    ]


def test_why_says_when_snow_is_ruled_out():
    lines = explanation({"temperature": 3, "humidity": WET}, on="01-15", latitude=15)
    assert "dry cloud" in lines[-1]


# The long run


@pytest.mark.parametrize(
    ("latitude", "sea", "terrain", "january", "july"),
    [
        pytest.param(50, "continental", "plains", -13, 26, id="Winnipeg"),
        pytest.param(53, "oceanic", "plains", 9, 20, id="Shannon"),
        pytest.param(37, "coastal", "plains", 16, 36, id="Sevilla"),
        pytest.param(25, "continental", "desert", 20, 44, id="Riyadh"),
        pytest.param(-5, "oceanic", "jungle", 30, 29, id="Victoria"),
    ],
)
def test_mean_highs_are_within_8_celsius_of_real_places(
    latitude, sea, terrain, january, july
):
    place = Place(terrain, latitude, elevation=0, sea=sea)
    campaign = make_campaign("levels", place, start=date(2001, 1, 1))

    highs = {}
    for number, day in enumerate(campaign.days(HOME, 0, 20 * 365)):
        month = campaign.dates.month_name(number)
        highs.setdefault(month, []).append(PRINTED_CELSIUS[day_level(day)])
    assert fmean(highs["January"]) == pytest.approx(january, abs=8)
    assert fmean(highs["July"]) == pytest.approx(july, abs=8)
