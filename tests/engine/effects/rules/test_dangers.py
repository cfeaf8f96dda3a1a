"""Rolls for the weather's dangers."""

import pytest

from engine.common.clock import DAY
from engine.effects.rules.dangers import roll_dangers
from tests.support.campaigns import all_day, staged_view


def gust_damage(wind):
    """The damage of each gust that hits, if a gale's hour is rolled at every minute."""
    view = staged_view(all_day("Gale", wind=wind))
    notes = view.notes
    damage = []
    for now in range(view.now, view.now + DAY):
        gusts, *_ = roll_dangers(notes, view.current, seed="seed", now=now)
        damage += [int(outcome.split()[0]) for outcome in gusts.outcomes]
    return damage


@pytest.mark.parametrize(("wind", "least", "most"), [(50, 1, 6), (79, 3, 18)])
def test_gusts_roll_a_d6_for_each_full_10_mph_over_40(wind, least, most):
    damage = gust_damage(wind)
    assert least <= min(damage) <= least + 2
    assert most - 2 <= max(damage) <= most


@pytest.mark.parametrize("wind", [50, 79])
def test_one_gust_in_ten_hits(wind):
    gusts = 2 * DAY  # two in each hour that is rolled
    assert len(gust_damage(wind)) / gusts == pytest.approx(0.1, abs=0.025)


def test_hail_does_a_point_a_turn_for_each_half_inch():
    view = staged_view(all_day("Hailstorm", wind=5, detail=3))
    [hail] = roll_dangers(view.notes, view.current, seed="seed", now=view.now)
    assert hail.outcomes == [
        "3 damage at 00:00",
        "3 damage at 00:10",
        "3 damage at 00:20",
        "3 damage at 00:30",
        "3 damage at 00:40",
        "3 damage at 00:50",
    ]
