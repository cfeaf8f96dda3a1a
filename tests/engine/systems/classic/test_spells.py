"""Spells of weather and special phenomena: how they start, change, go on and end."""

import pytest

from engine.common.clock import time_of_day
from engine.common.files.data_files import standard_file
from engine.systems.table_files import read_tables, standard_tables
from engine.weather.span import spans_of_day
from tests.engine.systems.classic.scripts import (
    GALE,
    HEAVY_FOG,
    HEAVY_RAINSTORM,
    HEAVY_SNOWSTORM,
    HIGH,
    HOURS,
    HURRICANE,
    LIGHT_FOG,
    LIGHT_RAINSTORM,
    LIGHT_SNOWSTORM,
    LOW,
    MIST,
    MONSOON,
    REDRAW,
    START,
    THUNDERSTORM,
    TROPICAL_STORM,
    WIND,
    changes,
    classic,
    first_spell,
    phenomenon,
    spell,
)
from tests.support.campaigns import at
from tests.support.dice import ScriptedSystem, outline

# A d100 on a terrain's table of special phenomena.
HILLS_WINDSTORM = 1
PLAINS_TORNADO = 1
JUNGLE_DOWNPOUR = 1
DESERT_FLASH_FLOOD = 1
SWAMP_SUN_SHOWER = 26


# Starting


@pytest.mark.parametrize(
    ("terrain", "chance"), [("plains", 42), ("jungle", 52), ("desert", 12), ("sea", 57)]
)
def test_the_chance_of_precipitation_is_the_months_plus_the_terrains(terrain, chance):
    just_made = spell(LIGHT_RAINSTORM, {"precipitation": chance})
    just_missed = {"precipitation": chance + 1}
    wet_day, dry_day = classic.days(just_made, just_missed, terrain=terrain)
    assert len(wet_day.periods) == 3
    assert len(dry_day.periods) == 1


def test_a_spell_has_its_duration_amount_and_wind():
    day = classic.day(spell(HEAVY_RAINSTORM, {HOURS: 4, "amount": 6, WIND: 20}))
    assert outline(day) == ["00:00 Clear", "10:00 Heavy Rainstorm", "14:00 Clear"]
    assert first_spell(day).fall == 1.5
    assert first_spell(day).wind == 25


@pytest.mark.parametrize(
    ("d100", "terrain", "die"),
    [
        pytest.param(LIGHT_SNOWSTORM, "plains", "d51", id="too warm"),
        pytest.param(TROPICAL_STORM, "plains", "d51", id="banned on the plains"),
        pytest.param(MIST, "desert", "d44", id="banned in the desert"),
    ],
)
def test_a_type_that_is_not_allowed_is_drawn_again_from_the_rest(d100, terrain, die):
    # In this warmth the plains allow rolls 39-84 and 95-99, and the desert 41-84.
    script = spell(d100, {HIGH: 10, REDRAW: 10}, hour=13)
    [asked] = classic.dice_asked_for(script, terrain=terrain)
    assert asked[REDRAW] == die
    day = classic.day(script, terrain=terrain)
    assert first_spell(day).condition == "Light Rainstorm"


def test_with_no_allowed_type_the_day_stays_dry():
    text = standard_file("classic")
    for coldest in (25, 30, 40, 55):
        text = text.replace(f"min = {coldest},", "min = 199,")
    edited = ScriptedSystem("classic", read_tables(text))

    day = edited.day(spell(LIGHT_RAINSTORM, hour=13), on="07-15")
    assert outline(day) == ["00:00 Clear"]


def test_a_types_band_of_temperature_includes_its_bounds():
    day = classic.day(spell(LIGHT_FOG, {HIGH: 7}, hour=13))  # 70°F
    assert first_spell(day).condition == "Light Fog"


def test_mist_lasts_twice_as_long_at_sea():
    day = classic.day(spell(MIST, {HOURS: 3}), terrain="sea")
    assert changes(day) == ["10:00 Mist", "16:00 Clear"]


# Running on past midnight

GALE_AND_THEN_RAIN = [
    spell(GALE, {"days it lasts": 2, "amount": 6, WIND: 60}),
    {},
    spell(LIGHT_RAINSTORM, {START: 2}),
]


def test_a_spell_can_run_for_days():
    days = classic.days(*GALE_AND_THEN_RAIN)
    assert [outline(day) for day in days] == [
        ["00:00 Clear", "10:00 Gale"],
        ["00:00 Gale"],
        ["00:00 Gale", "10:00 Clear", "11:00 Light Rainstorm", "12:00 Clear"],
    ]


def test_a_spell_keeps_its_fall_and_wind_overnight():
    _, second_day, _ = classic.days(*GALE_AND_THEN_RAIN)
    [gale] = second_day.periods
    assert gale.fall == 6 / 24
    assert gale.wind == 65


def test_a_day_that_a_spell_fills_makes_no_check_for_precipitation():
    _, second_day, _ = classic.dice_asked_for(*GALE_AND_THEN_RAIN)
    assert "precipitation" not in second_day


def test_a_new_spell_starts_in_one_of_the_hours_that_are_left():
    _, _, third_day = classic.dice_asked_for(*GALE_AND_THEN_RAIN)
    assert third_day[START] == "d14"


# Continuing


@pytest.mark.parametrize(
    ("d10", "sequel"), [(1, "Drizzle"), (2, "Light Rainstorm"), (10, "Heavy Rainstorm")]
)
def test_a_spell_that_continues_may_shift_by_a_row(d10, sequel):
    rolls = {HOURS: [2, 3], "continues": [45, 46], "change": d10}
    day = classic.day(spell(LIGHT_RAINSTORM, rolls))
    periods = [f"{time_of_day(each.start)} {each.condition}" for each in day.periods]
    assert periods[1:] == ["10:00 Light Rainstorm", f"12:00 {sequel}", "15:00 Clear"]


def test_a_shift_to_a_banned_row_keeps_the_type():
    day = classic.day(spell(THUNDERSTORM, {"continues": [15, 16], "change": 10}))
    assert changes(day) == ["10:00 Thunderstorm", "12:00 Clear"]


def test_a_shift_off_the_table_keeps_the_type():
    _, second_day = classic.days(spell(HURRICANE), {"continues": 20, "change": 10})
    assert outline(second_day) == ["00:00 Hurricane or Typhoon"]


def test_a_type_that_is_no_longer_allowed_does_not_continue():
    # When its time is up, the air is too warm for this snow to begin again.
    rolls = {HIGH: 10, LOW: 10, HOURS: 4, "continues": 1, "change": 5}
    day = classic.day(spell(HEAVY_SNOWSTORM, rolls, hour=6), on="01-15")
    assert changes(day) == ["06:00 Heavy Snowstorm", "10:00 Clear"]


# Changing with the air


def test_snow_turns_to_rain_above_35_and_keeps_its_wind_and_end():
    rolls = {HIGH: 10, LOW: 10, HOURS: 8, WIND: 12}
    day = classic.day(spell(LIGHT_SNOWSTORM, rolls, hour=6), on="01-15")
    assert day.air[6:14] == [22, 23, 26, 30, 34, 38, 41, 42]
    assert changes(day) == [
        "06:00 Light Snowstorm",
        "11:00 Light Rainstorm",
        "14:00 Clear",
    ]
    _, snow, rain, _ = day.periods
    assert snow.wind == 17
    assert rain.wind == 17


def test_rain_turns_to_snow_below_25():
    rain = spell(HEAVY_RAINSTORM, {HIGH: 1, HOURS: 10}, hour=13)
    day, _ = classic.days(rain, {LOW: 20}, on="01-15")
    first_cold_hour = next(hour for hour in range(13, 24) if day.air[hour] < 25)
    assert changes(day) == [
        "13:00 Heavy Rainstorm",
        f"{first_cold_hour}:00 Heavy Snowstorm",
        "23:00 Clear",
    ]


def test_fog_stops_when_the_air_leaves_its_band():
    day = classic.day(spell(HEAVY_FOG, {HIGH: 10, LOW: 8, HOURS: 12}, hour=4))
    assert day.air[7:9] == [59, 62]
    assert changes(day) == ["04:00 Heavy Fog", "08:00 Clear"]


# Rainbows


@pytest.mark.parametrize(("d100", "seen"), [(15, True), (16, False)])
def test_a_rainbow_follows_a_spell_on_its_chance(d100, seen):
    day = classic.day(spell(LIGHT_RAINSTORM, {"rainbow": d100}))
    assert day.periods[-1].rainbow is seen


def test_no_rainbow_is_rolled_at_night():
    [asked] = classic.dice_asked_for(spell(LIGHT_RAINSTORM, hour=21))
    assert "rainbow" not in asked


def test_a_sun_shower_has_its_own_rainbow():
    rolls = {"minutes it lasts": 30, "rainbow": [100, 95]}
    day = classic.day(phenomenon(SWAMP_SUN_SHOWER, rolls), terrain="swamp")
    assert [period.start for period in day.periods if period.rainbow] == [at("10:30")]


# Special phenomena. Where a roll has two totals, any companion's comes first.


def test_a_phenomenon_has_a_companion_and_the_worse_wind_holds():
    rolls = {
        HIGH: 10,
        REDRAW: 40,
        HOURS: [2, 4],
        WIND: [40, 28],
        "terrain adds wind on a 2": 2,
    }
    day = classic.day(phenomenon(HILLS_WINDSTORM, rolls, hour=13), terrain="hills")
    assert changes(day) == [
        "13:00 Windstorm + Thunderstorm",
        "15:00 Windstorm",
        "17:00 Clear",
    ]
    together = day.periods[1]
    windstorm_alone = day.periods[3]
    assert together.wind == 45
    assert windstorm_alone.wind == 33


def test_a_phenomenon_runs_into_the_next_day():
    tornado = phenomenon(PLAINS_TORNADO, {HOURS: [2, 20], REDRAW: 20})
    _, second_day = classic.days(tornado, {})
    assert outline(second_day) == ["00:00 Tornado", "06:00 Clear"]


def test_a_tornados_wind_is_300_whatever_the_terrain_adds():
    tornado = phenomenon(PLAINS_TORNADO, {HOURS: [2, 20], REDRAW: 20})
    first_day, second_day = classic.days(tornado, {})
    periods = first_day.periods + second_day.periods
    assert {each.wind for each in periods if each.condition == "Tornado"} == {300}


def test_a_phenomenon_repeats_on_a_1():
    rolls = {HOURS: [3, 4], "continues": [1, 2]}
    day = classic.day(phenomenon(JUNGLE_DOWNPOUR, rolls), terrain="jungle")
    assert changes(day) == ["10:00 Rain Forest Downpour", "17:00 Clear"]
    assert first_spell(day).fall == 1


def test_a_flash_flood_brings_its_own_rain_for_half_its_time():
    rolls = {HOURS: 5, "detail": 8}
    day = classic.day(phenomenon(DESERT_FLASH_FLOOD, rolls), terrain="desert")
    assert changes(day) == [
        "10:00 Flash Flood + Heavy Rainstorm",
        "12:30 Flash Flood",
        "15:00 Clear",
    ]
    raining = day.periods[1]
    after_the_rain = day.periods[-2]
    assert raining.fall == 3
    assert raining.detail == 8
    assert after_the_rain.fall == 0


# The tamed house rules


@pytest.mark.parametrize(
    ("d100", "on", "terrain", "latitude", "condition"),
    [
        (HURRICANE, "07-15", "plains", 40, "Thunderstorm"),
        (HURRICANE, "07-15", "coast", 40, "Hurricane or Typhoon"),
        (HURRICANE, "05-15", "coast", 40, "Thunderstorm"),
        (HURRICANE, "07-15", "coast", 41, "Thunderstorm"),
        (HURRICANE, "01-15", "coast", -40, "Hurricane or Typhoon"),
        (TROPICAL_STORM, "11-15", "sea", 40, "Tropical Storm"),
        (TROPICAL_STORM, "07-15", "forest", 40, "Thunderstorm"),
        (MONSOON, "09-15", "jungle", 30, "Monsoon"),
        (MONSOON, "10-15", "jungle", 30, "Heavy Rainstorm"),
        (MONSOON, "07-15", "forest", 10, "Heavy Rainstorm"),
    ],
)
def test_a_tamed_storm_is_weaker_outside_its_place_and_season(
    d100, on, terrain, latitude, condition
):
    script = spell(d100, hour=13)
    day = classic.day(script, on=on, terrain=terrain, latitude=latitude, tamed=True)
    assert first_spell(day).condition == condition


def test_a_tamed_gale_lasts_only_hours_inland():
    day = classic.day(spell(GALE, {HOURS: 12}), tamed=True)
    assert changes(day) == ["10:00 Gale", "22:00 Clear"]


def test_a_tamed_gale_still_outlasts_the_day_on_the_coast():
    day = classic.day(spell(GALE), tamed=True, terrain="coast")
    assert len(day.periods) == 2


def test_a_tamed_tornado_lasts_only_minutes():
    rolls = {"minutes it lasts": 25, REDRAW: 20}
    day = classic.day(phenomenon(PLAINS_TORNADO, rolls), tamed=True)
    tornadoes = [period for period in day.periods if period.condition == "Tornado"]
    assert [period.start for period in tornadoes] == [at("10:00")]
    assert day.periods[2].start == at("10:25")


def inches_in(day):
    spans = spans_of_day(day, 0, standard_tables("classic").conditions)
    return sum(span.inches_fallen for span in spans)


@pytest.mark.parametrize(
    ("script", "place", "printed", "tamed"),
    [
        (spell(HEAVY_RAINSTORM, {HOURS: 4, "amount": 6}), {}, 6, 0.6),
        (spell(LIGHT_SNOWSTORM, {"amount": 8}), {"on": "01-15", "latitude": 60}, 8, 8),
        (phenomenon(DESERT_FLASH_FLOOD, {HOURS: 4}), {"terrain": "desert"}, 6, 6),
        (phenomenon(JUNGLE_DOWNPOUR, {HOURS: 7}), {"terrain": "jungle"}, 7, 0.7),
    ],
)
def test_tamed_rain_is_in_tenths_but_snow_and_floods_are_not(
    script, place, printed, tamed
):
    assert inches_in(classic.day(script, **place)) == pytest.approx(printed)
    assert inches_in(classic.day(script, tamed=True, **place)) == pytest.approx(tamed)


FOUR_DAY_HURRICANE = spell(HURRICANE, {"days it lasts": 4})
TROPICS = {"on": "07-15", "terrain": "coast", "latitude": 20}


def test_a_hurricane_of_four_days_is_tamed_to_two():
    *_, third = classic.days(FOUR_DAY_HURRICANE, {}, {}, tamed=True, **TROPICS)
    assert outline(third) == ["00:00 Hurricane or Typhoon", "10:00 Clear"]
    *_, third = classic.days(FOUR_DAY_HURRICANE, {}, {}, **TROPICS)
    assert outline(third) == ["00:00 Hurricane or Typhoon"]


@pytest.mark.parametrize(
    "again",
    [
        pytest.param({"continues": 1, "change": 5}, id="by continuing"),
        pytest.param(spell(HURRICANE, hour=0), id="by the day's own check"),
    ],
)
def test_a_tamed_hurricane_is_not_followed_by_another(again):
    *_, third = classic.days(FOUR_DAY_HURRICANE, {}, again, tamed=True, **TROPICS)
    assert changes(third) == ["10:00 Thunderstorm", "11:00 Clear"]
