"""The province system: seasonal norms, a weekly stability roll and a daily chart.

Unless a test says otherwise it is spring in the Heartland, which is warm with a
stability of 4 and a west wind of strength II. The chart starts at Changeable.
"""

import pytest

from engine.common.files.data_files import standard_file
from engine.common.units import Units
from engine.systems.place import Place
from engine.systems.province.system import Overnight, ProvinceSettings
from engine.systems.table_files import read_tables, standard_tables
from tests.support.dice import ScriptedSystem, outline, season_on

SYSTEM = standard_tables("province").system
FILE = SYSTEM.tables.file
province = ScriptedSystem("province")

DEGREES = {step.code: step.about for step in FILE.ladder}
MPH = {step.code: step.about for step in FILE.winds}

STABILITY = "temperature stability"
PREVAILS = "wind prevails on prv or less"

TO_SETTLED = {"weather": 1}  # in Settled, the same roll stays there
TO_UNSETTLED = {"weather": 9}
HEAVY_RAIN = {"weather": 9}  # in Unsettled; it is Wx4, with showers otherwise


def highs(days):
    """Each day's step on the ladder, by its code."""
    codes = {degrees: code for code, degrees in DEGREES.items()}
    return [codes[day.high] for day in days]


def column_of(day):
    """The name of the column that a day was rolled on."""
    return FILE.columns[Overnight(*day.overnight).column].name


# Settings


@pytest.mark.parametrize(
    ("terrain", "name"),
    [
        ("plains", "Heartland"),
        ("coast", "Seaboard"),
        ("sea", "Seaboard"),
        ("mountains", "Highlands"),
        ("desert", "Drylands"),
        ("jungle", "Tropics"),
        ("wastes", "Far North"),
    ],
)
def test_the_province_goes_by_the_terrain_until_it_is_given(terrain, name):
    assert SYSTEM.settings(Place(terrain)) == ProvinceSettings(province=name)


@pytest.mark.parametrize("hemisphere", [1, -1])
@pytest.mark.parametrize(
    ("terrain", "latitude", "name"),
    [
        ("plains", 0, "Savanna"),
        ("forest", 10, "Tropics"),
        ("coast", 15, "Warm Seas"),
        ("plains", 34.9, "Subtropics"),
        ("plains", 35, "Heartland"),
        ("desert", 45, "Cold Desert"),
        ("forest", 60, "Taiga"),
        ("coast", 70, "Far North"),
        ("jungle", 90, "Polar Desert"),
    ],
)
def test_latitude_helps_to_choose_the_province(terrain, latitude, name, hemisphere):
    assert SYSTEM.settings(Place(terrain, latitude * hemisphere)).province == name


def test_a_province_that_a_gm_makes_a_terrains_default_is_so_at_any_latitude():
    name = 'name = "Fjords"'
    text = standard_file("province").replace(name, f'{name}\ndefault_for = ["swamp"]')
    assert read_tables(text).system.settings(Place("swamp", 5)).province == "Fjords"


def test_a_province_that_is_given_stands():
    assert SYSTEM.settings(Place("desert", province="Tropics")).province == "Tropics"


def test_a_province_that_the_tables_lack_gives_way_to_the_terrains():
    assert SYSTEM.settings(Place("desert", province="Atlantis")).province == "Drylands"


# Temperature


@pytest.mark.parametrize(
    ("on", "temperature", "stability", "wind_from", "wind"),
    [
        pytest.param("07-15", "HOT", 6, "NW", "I", id="summer"),
        pytest.param("04-15", "WARM", 4, "W", "II", id="spring"),
        pytest.param("10-15", "WARM", 4, "W", "II", id="autumn"),
        pytest.param("01-15", "CLD", 8, "SE", "III", id="winter"),
    ],
)
def test_each_season_is_as_printed(on, temperature, stability, wind_from, wind):
    stable = province.day({STABILITY: stability}, on=on)
    assert stable.high == DEGREES[temperature]
    assert stable.wind_from == wind_from
    assert stable.wind == MPH[wind]

    unstable = province.day({STABILITY: stability + 1}, on=on)  # which is odd
    assert unstable.high < DEGREES[temperature]


@pytest.mark.parametrize(
    ("d10", "high"), [(4, "WARM"), (5, "COOL"), (6, "HOT"), (9, "COOL"), (10, "HOT")]
)
def test_an_unstable_week_is_colder_if_odd_and_warmer_if_even(d10, high):
    assert province.day({STABILITY: d10}).high == DEGREES[high]


def test_stability_holds_for_a_week_and_does_not_build_on_the_last():
    warmer = {STABILITY: 6}
    rest_of_the_week = [{}] * 6
    days = province.days(warmer, *rest_of_the_week, warmer, {}, first_number=7)
    assert highs(days) == ["HOT"] * 9


def test_a_new_season_rolls_stability_at_once():
    days = province.days({STABILITY: 5}, {STABILITY: 1}, on="05-31")
    assert highs(days) == ["COOL", "HOT"]


def test_two_days_in_a_column_move_the_third_and_the_step_does_not_grow():
    days = province.days(*[TO_SETTLED] * 5)
    assert highs(days) == ["WARM", "WARM", "WARM", "HOT", "HOT"]


def test_a_steady_province_has_no_temp_variation():
    days = province.days(*[TO_SETTLED] * 5, province="Seaboard")
    assert highs(days) == ["WARM"] * 5


def test_the_ladder_stops_at_its_top():
    warmer = {STABILITY: 10}
    days = province.days(TO_SETTLED | warmer, *[TO_SETTLED] * 3, on="07-15")
    assert highs(days) == ["SCOR"] * 4


@pytest.mark.parametrize(
    ("terrain", "d6", "low"),
    [
        ("plains", 3, "COOL"),
        ("plains", 4, "WARM"),
        ("steppe", 3, "CLD"),
        ("steppe", 4, "COOL"),
        ("desert", 3, "CLD"),
    ],
)
def test_a_night_is_rolled_once_for_both_sides_of_midnight(terrain, d6, low):
    today, tomorrow = province.days(
        {"night": d6}, {}, terrain=terrain, province="Heartland"
    )
    assert today.air[12] == DEGREES["WARM"]
    assert today.air[23] == DEGREES[low]
    assert tomorrow.air[0] == DEGREES[low]


# The chart


def test_an_arrow_names_tomorrows_column_and_without_one_it_stays():
    no_arrow_in_changeable = {"weather": 3}
    no_arrow_in_unsettled = {"weather": 7}
    to_changeable = {"weather": 2}
    days = province.days(
        no_arrow_in_changeable, TO_UNSETTLED, no_arrow_in_unsettled, to_changeable, {}
    )
    assert [column_of(day) for day in days] == [
        "Changeable",
        "Changeable",
        "Unsettled",
        "Unsettled",
        "Changeable",
    ]


@pytest.mark.parametrize(
    ("name", "first", "second", "sky"),
    [
        ("Highlands", 3, 7, "Overcast"),
        ("Highlands", 7, 3, "Overcast"),
        ("Savanna", 3, 7, "Clear"),
        ("Savanna", 7, 3, "Clear"),
    ],
)
def test_a_wet_province_keeps_the_higher_of_two_rolls_and_a_dry_one_the_lower(
    name, first, second, sky
):
    script = {"weather": first, "wetness": 2, "weather again": second}
    assert outline(province.day(script, province=name)) == [f"00:00 {sky}"]


@pytest.mark.parametrize("name", ["Highlands", "Savanna"])  # of wetness 2 and -2
def test_there_is_no_second_roll_over_the_wetness(name):
    [asked] = province.dice_asked_for({"wetness": 3}, province=name)
    assert "weather again" not in asked


def test_the_printed_province_rolls_once_on_the_chart():
    [asked] = province.dice_asked_for({})
    assert "wetness" not in asked


def test_wx_is_rolled_for_each_hour():
    hours = {"00:00": 4, "01:00": 5, "02:00": 6, "03:00": 1}
    _, day = province.days(TO_UNSETTLED, HEAVY_RAIN | hours)
    assert outline(day) == ["00:00 Heavy rain", "01:00 Showers", "03:00 Heavy rain"]


@pytest.mark.parametrize(
    ("script", "wind_from", "wind"),
    [
        ({PREVAILS: 13, "if prevailing": 1}, "W", "I"),
        ({PREVAILS: 13, "if prevailing": 10}, "W", "III"),
        ({PREVAILS: 14, "if varying": 3}, "SW", "II"),
        ({PREVAILS: 14, "if varying": 7}, "NW", "III"),
        ({PREVAILS: 16, "if varying": 9}, "NE", "IV"),
    ],
)
def test_wind_prevails_on_prv_in_16_or_turns_by_hex_sides(script, wind_from, wind):
    day = province.day(script)
    assert day.wind_from == wind_from
    assert day.wind == MPH[wind]


def test_what_falls_in_the_cold_is_snow():
    _, day = province.days(TO_UNSETTLED, HEAVY_RAIN, on="01-15")
    assert outline(day) == ["00:00 Heavy snow"]


@pytest.mark.parametrize(
    ("d100", "at_night", "low"),
    [(25, "Heavy snow", 35), (26, "Heavy rain", DEGREES["COOL"])],
)
def test_a_cool_night_freezes_a_quarter_of_the_time(d100, at_night, low):
    cool_night = {"night": 1, "freezes when cool": d100}
    _, day = province.days(TO_UNSETTLED, HEAVY_RAIN | cool_night)
    assert day.periods[0].condition == "Heavy rain"
    assert day.periods[-1].condition == at_night
    assert day.low == low


@pytest.mark.parametrize(
    ("latitude", "on", "weather"),
    [
        (20, "01-15", "Overcast"),
        (-20, "07-15", "Overcast"),
        (21, "01-15", "Heavy snow"),
    ],
)
def test_snow_stays_dry_cloud_near_the_equator(latitude, on, weather):
    _, day = province.days(
        TO_UNSETTLED, HEAVY_RAIN, on=on, latitude=latitude, province="Heartland"
    )
    assert outline(day) == [f"00:00 {weather}"]


@pytest.mark.parametrize(
    ("latitude", "weather"), [(54, "Overcast"), (66, "Heavy snow")]
)
def test_summer_snow_stays_dry_cloud_short_of_the_polar_circle(latitude, weather):
    colder = {STABILITY: 9}
    _, day = province.days(
        TO_UNSETTLED | colder,
        HEAVY_RAIN,
        on="07-15",
        latitude=latitude,
        province="Far North",
    )
    assert outline(day) == [f"00:00 {weather}"]


def test_cool_rain_never_freezes_where_there_is_no_snow():
    _, asked = province.dice_asked_for(
        TO_UNSETTLED, HEAVY_RAIN | {"night": 1}, latitude=10, province="Heartland"
    )
    assert "freezes when cool" not in asked


def test_why_gives_the_wetness_and_says_when_snow_is_ruled_out():
    place = {"latitude": 10, "province": "Highlands"}
    today, tomorrow = province.days({}, {}, on="01-15", **place)
    *_, wetness, snow = SYSTEM.explain(
        Place(**place), season_on("01-15"), today, tomorrow, Units.IMPERIAL
    )
    assert "Wetness +2" in wetness
    assert "dry cloud" in snow


# The author's chart is lost. Ours must have the shape that the rulings ask for.


def test_our_chart_has_at_least_three_columns_of_ten_entries():
    assert len(FILE.columns) >= 3
    assert {len(column.entries) for column in FILE.columns} == {10}


def test_no_prv_in_our_chart_is_under_11():
    assert min(entry.prv for column in FILE.columns for entry in column.entries) >= 11


def test_our_ladder_has_two_steps_below_the_printed_ones_and_one_above():
    codes = [step.code for step in FILE.ladder]
    assert len(codes) == 7
    assert codes[2:6] == ["CLD", "COOL", "WARM", "HOT"]


def test_a_prevailing_wind_never_turns():
    assert not any(shift.clockwise for shift in FILE.if_prevailing)
