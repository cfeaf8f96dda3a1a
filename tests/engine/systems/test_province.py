import pytest

from engine.systems.table_files import standard_tables
from tests.support.dice import outline, roll

PROVINCE = standard_tables("province").system
ARC, BTR, CLD, COOL, WARM, HOT, SCOR = (
    step.about for step in PROVINCE.tables.file.ladder
)
CALM, ONE, TWO, THREE, FOUR, FIVE = (step.about for step in PROVINCE.tables.file.winds)
STABILITY, PREVAILS = "temperature stability", "wind prevails on prv or less"
TO_UNSETTLED, HEAVY_RAIN = (
    {"weather": 9},
    {"weather": 9},
)  # the same face, in two columns


def province(*days, **options):
    return roll("province", *days, **options)


@pytest.mark.parametrize(
    ("on", "temperature", "stability", "wind_from", "wind"),
    [
        ("07-15", HOT, 6, "NW", ONE),
        ("04-15", WARM, 4, "W", TWO),
        ("10-15", WARM, 4, "W", TWO),
        ("01-15", CLD, 8, "SE", THREE),
    ],
)
def test_the_printed_seasons(on, temperature, stability, wind_from, wind):
    [day], [unstable] = (
        province({STABILITY: stability}, on=on),
        province({STABILITY: stability + 1}, on=on),
    )
    assert (day.high, day.wind_from, day.wind) == (
        temperature,
        wind_from,
        wind,
    ) and unstable.high < temperature


@pytest.mark.parametrize(
    ("d10", "high"), [(4, WARM), (5, COOL), (6, HOT), (9, COOL), (10, HOT)]
)
def test_stability_is_colder_if_odd_and_warmer_if_even(d10, high):
    assert province({STABILITY: d10})[0].high == high


def test_stability_holds_for_a_week_and_is_always_relative_to_prevailing():
    days = province({STABILITY: 6}, *[{}] * 6, {STABILITY: 6}, {}, first=7)
    assert [day.high for day in days] == [HOT] * 9


def test_a_new_season_rolls_stability_at_once():
    assert [
        day.high for day in province({STABILITY: 5}, {STABILITY: 1}, on="05-31")
    ] == [COOL, HOT]


def test_an_arrow_names_tomorrows_column_and_without_one_it_stays():
    days = province({"weather": 3}, TO_UNSETTLED, {"weather": 7}, {"weather": 2}, {})
    assert [PROVINCE.tables.file.columns[day.overnight[0]].name for day in days] == [
        "Changeable"
    ] * 2 + ["Unsettled"] * 2 + ["Changeable"]


def test_two_days_in_a_column_move_the_third_and_the_step_does_not_grow():
    days = province({"weather": 1}, *[{"weather": 1}] * 4)
    assert [day.high for day in days] == [WARM, WARM, WARM, HOT, HOT]


def test_the_ladder_clamps():
    days = province({"weather": 1, STABILITY: 10}, *[{"weather": 1}] * 3, on="07-15")
    assert [day.high for day in days] == [SCOR] * 4


def test_wx4_heavy_rain_or_showers_is_rolled_for_each_hour():
    _, day = province(
        TO_UNSETTLED, HEAVY_RAIN | {"00:00": 4, "01:00": 5, "02:00": 6, "03:00": 1}
    )
    assert outline(day) == ["00:00 Heavy rain", "01:00 Showers", "03:00 Heavy rain"]


@pytest.mark.parametrize(
    ("rolls", "wind_from", "wind"),
    [
        ({PREVAILS: 13, "if prevailing": 1}, "W", ONE),
        ({PREVAILS: 13, "if prevailing": 10}, "W", THREE),
        ({PREVAILS: 14, "if varying": 3}, "SW", TWO),
        ({PREVAILS: 14, "if varying": 7}, "NW", THREE),
        ({PREVAILS: 16, "if varying": 9}, "NE", FOUR),
    ],
)
def test_wind_prevails_on_prv_in_16_and_otherwise_turns_by_hex_sides(
    rolls, wind_from, wind
):
    [day] = province(rolls)
    assert (day.wind_from, day.wind) == (wind_from, wind)


@pytest.mark.parametrize(
    ("terrain", "d6", "low"),
    [
        ("plains", 3, COOL),
        ("plains", 4, WARM),
        ("steppe", 3, CLD),
        ("steppe", 4, COOL),
        ("desert", 3, CLD),
    ],
)
def test_nights_are_cooler_and_rolled_once(terrain, d6, low):
    evening, morning = province(
        {"night": d6}, {}, terrain=terrain, province="Heartland"
    )
    assert evening.air[12] == WARM and evening.air[23] == morning.air[0] == low


def test_what_falls_in_the_cold_is_snow():
    assert outline(province(TO_UNSETTLED, HEAVY_RAIN, on="01-15")[1]) == [
        "00:00 Heavy snow"
    ]


@pytest.mark.parametrize(("d100", "at_night"), [(50, "Heavy snow"), (51, "Heavy rain")])
def test_a_cool_night_freezes_half_the_time(d100, at_night):
    _, day = province(
        TO_UNSETTLED, HEAVY_RAIN | {"night": 1, "freezes when cool": d100}
    )
    assert (day.periods[0].condition, day.periods[-1].condition) == (
        "Heavy rain",
        at_night,
    )
    assert day.low == (35 if "snow" in at_night else COOL)


def test_our_chart_has_the_shape_that_the_rulings_ask_for():
    file = PROVINCE.tables.file
    assert len(file.columns) >= 3 and all(
        len(column.entries) == 10 for column in file.columns
    )
    assert min(entry.prv for column in file.columns for entry in column.entries) >= 11
    assert [step.code for step in file.ladder][2:6] == [
        "CLD",
        "COOL",
        "WARM",
        "HOT",
    ] and len(file.ladder) == 7
    assert not any(shift.clockwise for shift in file.if_prevailing)
