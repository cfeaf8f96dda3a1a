"""Dice notation, its odds, and rolls that are keyed by seed, day and purpose."""

from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given, settings

from engine.common.dice import DayDice, Dice, RecordingDice, die
from tests.support.strategies import typed_text

UNIFORM_RANGE = 2**48  # which a `Dice` cuts into one stretch for each total
D6 = die(6)
D1000 = die(1000)


@pytest.mark.parametrize(
    ("text", "count", "sides"), [("3d6", 3, 6), ("d20", 1, 20), ("4d10", 4, 10)]
)
def test_the_odds_are_those_of_counting_every_throw(text, count, sides):
    throws = list(product(range(1, sides + 1), repeat=count))
    dice = Dice(text)

    stretches = pairwise([0, *dice.cuts, UNIFORM_RANGE])
    ways = {
        total: round((end - start) * len(throws) / UNIFORM_RANGE)
        for total, (start, end) in zip(dice.totals, stretches, strict=True)
    }
    assert ways == Counter(sum(throw) for throw in throws)


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [("2D8 + 2", 4, 18), ("d20−1", 0, 19), ("d100x10", 10, 1000), ("300", 300, 300)],
)
def test_notation_gives_the_least_and_most_totals(text, least, most):
    dice = Dice(text)
    assert dice.least == least
    assert dice.most == most


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "d0", "1000000d6", "d1000000", "d6+", "2d6 hours"]
)
def test_bad_notation_is_an_error(text):
    with pytest.raises(ValueError, match=r"not dice|out of range"):
        Dice(text)


@given(typed_text)
@settings(max_examples=settings().max_examples * 10)
def test_any_text_is_dice_or_an_error_that_speaks_of_dice(text):
    try:
        dice = Dice(text)
    except ValueError as error:
        assert "dice" in str(error)
    else:
        assert dice.least <= dice.most


def test_a_roll_does_not_depend_on_those_before_it():
    used = DayDice.of("seed", 3)
    used.roll("something else", D1000)
    assert used.roll("a", D1000) == DayDice.of("seed", 3).roll("a", D1000)


def test_recording_a_roll_does_not_change_it():
    dice = DayDice.of("seed", 3)
    assert RecordingDice(dice.key).roll("a", D1000) == dice.roll("a", D1000)


def test_another_day_seed_or_purpose_gives_another_roll():
    rolls = {
        DayDice.of("seed", 3).roll("a", D1000),
        DayDice.of("seed", 4).roll("a", D1000),
        DayDice.of("other", 3).roll("a", D1000),
        DayDice.of("seed", 3).roll("b", D1000),
    }
    assert len(rolls) == 4


def test_purposes_and_branches_are_independent():
    expected = 100  # of each of the 216 throws of three dice
    throws = Counter()
    for day in range(21_600):
        dice = DayDice.of("seed", day)
        first = dice.roll("a", D6)
        other_purpose = dice.roll("b", D6)
        other_branch = dice.branch("c").roll("a", D6)
        throws[first, other_purpose, other_branch] += 1

    assert len(throws) == 216
    chi_squared = sum((seen - expected) ** 2 / expected for seen in throws.values())
    assert chi_squared < 285  # the 99.9th percentile for 215 degrees of freedom


def test_dice_that_are_multiplied_by_0_give_0():
    assert DayDice.of("seed", 3).roll("nothing", Dice("3d6+1x0")) == 0
