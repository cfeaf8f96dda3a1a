"""The High, the Low, the hours between them, and record extremes."""

from itertools import pairwise

import pytest

from tests.engine.systems.classic.scripts import HIGH, LOW, classic

EXTREME = "temperature extreme"
JUNE_BASE = 87
JULY_BASE = 93


@pytest.mark.parametrize(
    ("place", "high", "low"),
    [
        ({"latitude": 24}, 89, 71),
        ({}, 73, 55),
        ({"latitude": 23}, 89, 71),
        ({"latitude": 19}, 91, 73),
        ({"terrain": "forest"}, 68, 50),
        ({"terrain": "swamp"}, 78, 60),
        ({"terrain": "desert"}, 83, 45),
        ({"terrain": "hills", "elevation": 5000}, 73, 55),
        ({"terrain": "mountains", "elevation": 5999}, 58, 40),
        ({"terrain": "coast", "current": "cold"}, 68, 50),
        ({"terrain": "coast", "current": "warm"}, 78, 60),
        ({"terrain": "sea", "current": "cold"}, 63, 45),
        ({"terrain": "sea", "current": "warm"}, 78, 60),
        ({"latitude": -40}, 56, 38),  # November's base of 62
    ],
)
def test_the_high_and_low_are_adjusted_for_the_place(place, high, low):
    day = classic.day({HIGH: 10, LOW: 8}, **place)
    assert day.high == high
    assert day.low == low


def test_the_air_warms_from_the_low_before_sunrise_to_the_high_at_one():
    day = classic.day({HIGH: 10, LOW: 8})
    assert day.air[4] == 55  # sunrise is at 04:45
    assert day.air[13] == 73
    assert day.air[4:14] == sorted(day.air[4:14])


def test_the_air_cools_from_the_high_to_tomorrows_low():
    today, tomorrow = classic.days({HIGH: 10, LOW: 8}, {LOW: 16})
    assert tomorrow.air[4] == 47
    night = today.air[13:] + tomorrow.air[:5]
    assert night == sorted(night, reverse=True)


def test_with_no_sunrise_the_low_is_at_four():
    day = classic.day({LOW: 20}, on="12-21", latitude=80)
    assert day.low == 49 - 56 - 20  # the base, less the latitude and the roll
    assert day.air[4] == day.low


@pytest.mark.parametrize(
    ("d100", "shift"),
    [(1, -36), (2, -24), (4, -12), (5, 0), (96, 0), (97, 16), (99, 32), (100, 48)],
)
def test_an_extreme_moves_the_base(d100, shift):
    day = classic.day({EXTREME: d100, HIGH: 9}, on="06-10", latitude=24, extremes=True)
    assert day.high == JUNE_BASE + shift + 9


def test_an_extreme_keeps_its_severity_into_the_next_month_and_then_ends():
    two_days_of_severe_heat = {EXTREME: 99, "length of the extreme": 6}
    days = classic.days(
        two_days_of_severe_heat, {}, {}, on="06-30", latitude=24, extremes=True
    )
    # The High's dice are 9 to 16 in June and 5 to 10 in July. Here they roll the least,
    # and the extreme is twice the most.
    assert [day.high for day in days] == [
        JUNE_BASE + 32 + 9,
        JULY_BASE + 20 + 5,
        JULY_BASE + 5,
    ]


def test_extremes_are_off_unless_asked_for():
    [asked] = classic.dice_asked_for({})
    assert EXTREME not in asked


@pytest.mark.parametrize(("d10", "high"), [(1, 125), (2, 96)])
def test_a_tamed_extreme_takes_hold_one_time_in_ten_and_is_capped(d10, high):
    script = {EXTREME: 100, "tamed, it takes hold on a 1": d10}
    day = classic.day(script, on="06-10", latitude=24, extremes=True, tamed=True)
    assert day.high == high


@pytest.mark.parametrize(
    ("longitude", "hour"), [(0, 13), (7, 13), (120, 21), (-120, 5), (180, 1), (-180, 1)]
)
def test_the_high_comes_an_hour_after_the_suns_noon(longitude, hour):
    script = {HIGH: 16, LOW: 16}
    _, day, _ = classic.days(script, script, script, longitude=longitude)
    assert day.air[hour] == max(day.air) == 79
    assert day.sun.is_up(hour * 60)
    assert day.air[(day.sun.rise - 30) // 60] == min(day.air) == 47


@pytest.mark.parametrize("longitude", range(-180, 181, 20))
def test_the_air_never_jumps_at_midnight(longitude):
    days = classic.days({HIGH: 16}, {LOW: 16}, {HIGH: 16}, longitude=longitude)
    air = [degrees for day in days for degrees in day.air]
    assert len(air) == 72
    # The steepest hour of half a cosine that climbs 32°F in 9 hours.
    assert max(abs(one - other) for one, other in pairwise(air)) <= 6
