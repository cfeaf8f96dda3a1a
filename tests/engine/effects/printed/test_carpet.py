"""The chance of being blown off a flying carpet, against sums from the printed rule."""

import pytest

from engine.systems.table_files import standard_tables

RULE = standard_tables("classic").effects.wind.carpet


def test_there_is_no_chance_up_to_35_mph():
    assert RULE.chance(wind=35, speed=30, weight=50) == 0


@pytest.mark.parametrize(
    ("wind", "speed", "weight", "chance"),
    [(36, 30, 100, 28), (50, 30, 180, 42), (50, 30, 200, 37), (50, 24, 82, 50.6)],
)
def test_speed_and_weight_help_a_rider_to_stay_on(wind, speed, weight, chance):
    assert RULE.chance(wind=wind, speed=speed, weight=weight) == pytest.approx(chance)


def test_the_chance_stays_between_0_and_100():
    assert RULE.chance(wind=300, speed=30, weight=0) == 100
    assert RULE.chance(wind=36, speed=30, weight=900) == 0
