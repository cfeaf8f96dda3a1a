"""How weather changes the ground, against sums done from the published formulas."""

import pytest
from msgspec import structs

from engine.common.clock import DAY
from engine.effects.ground.glaze import is_freezing_rain, is_icing
from engine.effects.ground.model import BARE, Ground
from engine.effects.ground.weathering import weathered
from engine.systems.table_files import standard_tables
from engine.weather.day import Period
from engine.weather.snowfall import snow_density
from engine.weather.span import spans_of_day
from tests.support.campaigns import CLEAR, at, lying, staged_view, written_day


def after_a_day(ground, *periods, air, terrain="plains"):
    day = written_day([CLEAR, *periods], air=air, terrain=terrain)
    for span in spans_of_day(day, 0, standard_tables("classic").conditions):
        ground = weathered(ground, span)
    return ground


def after_days(days, ground, *, air):
    for _ in range(days):
        ground = after_a_day(ground, air=air)
    return ground


def in_the_last_minute(condition, inches):
    return Period(DAY - 1, condition, wind=5, fall=inches * 60)


def bare(**figures):
    return structs.replace(BARE, **figures)


@pytest.mark.parametrize(("degrees", "density"), [(-20, 0.05), (5, 0.05), (32, 0.101)])
def test_colder_snow_is_lighter(degrees, density):
    assert snow_density("snow", degrees) == pytest.approx(density, abs=1e-4)


def test_ten_inches_of_new_snow_settle_to_seven_in_a_day():
    ground = after_a_day(bare(snow=10, snow_water=1), air=20)
    assert ground.snow == pytest.approx(7.04, abs=0.005)
    assert ground.snow_water == 1


def test_a_day_at_42_melts_six_tenths_of_an_inch_of_water_into_mud():
    ground = after_a_day(lying(10), air=42)
    assert ground.snow_water == pytest.approx(3 - 0.6)
    assert ground.snow == pytest.approx(8)
    assert ground.mud == pytest.approx(0.6)


def test_a_warm_afternoon_melts_snow_however_cold_the_night():
    ground = after_a_day(lying(10), air=[12] * 12 + [52] * 12)
    assert ground.snow_water == pytest.approx(3 - 0.6)


def test_ten_days_at_22_give_lakes_five_and_a_half_inches_of_ice():
    ground = after_days(10, BARE, air=22)
    assert ground.ice == pytest.approx(5.4, abs=0.05)
    assert ground.ice_bears == "a person"


@pytest.mark.parametrize(
    ("inches", "bears"),
    [
        (0.4, None),
        (0.5, "nothing"),
        (3.9, "nothing"),
        (4, "a person"),
        (5.9, "a person"),
        (6, "a horse"),
        (6.9, "a horse"),
        (7, "a cart"),
    ],
)
def test_what_ice_bears(inches, bears):
    assert bare(ice=inches, frost=15).ice_bears == bears


def test_three_days_of_thaw_rot_the_thickest_ice():
    frozen = bare(ice=20, frost=15)
    assert after_days(2, frozen, air=42).ice_bears == "a cart"
    thawed = after_days(3, frozen, air=42)
    assert thawed.ice == pytest.approx(20 - 3 * 1.5)
    assert thawed.ice_bears == "nothing"


def test_two_inches_of_rain_give_three_muddy_days():
    ground = after_a_day(BARE, in_the_last_minute("Heavy Rainstorm", 2), air=50)
    days = [after_days(days, ground, air=50) for days in range(4)]
    assert [day.mud for day in days] == pytest.approx([2, 1.8, 1.62, 1.458])
    assert [day.soil for day in days] == ["muddy", "muddy", "muddy", "soft"]


@pytest.mark.parametrize(("air", "left"), [(60, 1.8), (61, 1.6)])
def test_mud_dries_faster_over_60(air, left):
    assert after_a_day(bare(mud=2), air=air).mud == pytest.approx(left)


def test_frozen_mud_waits_for_the_thaw():
    frozen = after_days(3, bare(mud=2), air=10)
    assert (frozen.soil, frozen.mud) == ("frozen", 2)
    assert after_a_day(frozen, air=50).soil == "muddy"


@pytest.mark.parametrize(
    ("mud", "soil"),
    [
        (0.74, "firm"),
        (0.75, "soft"),
        (1.49, "soft"),
        (1.5, "muddy"),
        (2.49, "muddy"),
        (2.5, "mire"),
    ],
)
def test_the_steps_of_mud(mud, soil):
    assert bare(mud=mud).soil == soil


@pytest.mark.parametrize(
    ("river", "name"),
    [
        (0.49, "low"),
        (0.5, "usual"),
        (1.99, "usual"),
        (2, "high"),
        (2.99, "high"),
        (3, "unfordable"),
        (3.99, "unfordable"),
        (4, "flooding"),
    ],
)
def test_the_steps_of_rivers(river, name):
    assert bare(river=river).rivers == name


def test_rain_is_judged_against_what_is_usual():
    rain = in_the_last_minute("Heavy Rainstorm", 2)
    wet_place = after_a_day(Ground(usual_water=1), rain, air=50)
    assert wet_place.mud == pytest.approx(0.2)
    assert wet_place.river == pytest.approx(0.9 + 0.2)
    assert after_a_day(BARE, rain, air=50).river == pytest.approx(0.9 + 2)


@pytest.mark.parametrize(
    ("snow", "air", "runoff"),
    [
        pytest.param(20, 42, 0.6, id="slow"),
        pytest.param(20, 57, 1 + 0.5 * 3, id="fast"),
        pytest.param(2, 57, 0.4 + 0.2 * 3, id="fast, until the snow is gone"),
    ],
)
def test_melt_beyond_an_inch_a_day_counts_three_times_in_rivers(snow, air, runoff):
    assert after_a_day(lying(snow), air=air).river == pytest.approx(0.9 + runoff)


def test_nothing_lies_at_sea():
    snow = in_the_last_minute("Blizzard", 20)
    assert after_a_day(lying(10), snow, air=0, terrain="sea").snow == 0


def test_snow_is_fresh_for_a_day():
    snowy = after_a_day(BARE, in_the_last_minute("Blizzard", 3), air=20)
    assert snowy.has_fresh_snow
    assert not after_a_day(snowy, air=20).has_fresh_snow


@pytest.mark.parametrize(
    ("now", "air", "icing", "freezing_rain"),
    [
        ("01:00", 33, False, False),
        ("01:00", 32, False, True),
        ("01:00", 30, True, True),
        ("13:54", 30, True, False),
        ("13:54", 31, False, False),
        ("14:00", 30, False, False),
    ],
)
def test_rain_freezes_at_32_and_ices_at_30_for_twelve_hours(
    now, air, icing, freezing_rain
):
    view = staged_view(
        Period(at("00:00"), "Light Rainstorm", wind=5, fall=1),
        Period(at("02:00"), "Clear", wind=5),
        now=now,
        air=air,
    )
    assert is_icing(view.current, air, view.ground) is icing
    assert is_freezing_rain(view.current, air) is freezing_rain


def test_one_days_frost_does_not_mend_rotten_ice():
    # 15 degree-days of frost, less 40 of thaw, and then 5 more of frost each day.
    thawed = after_days(4, bare(ice=20, frost=15), air=42)
    assert thawed.ice_bears == "nothing"
    assert after_days(1, thawed, air=27).ice_bears == "nothing"
    assert after_days(4, thawed, air=27).ice_bears == "a cart"
