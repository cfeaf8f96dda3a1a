from collections import Counter
from itertools import pairwise, product

import pytest

from engine.common.dice import DayDice, Dice, RecordingDice, die


@pytest.mark.parametrize(
    ("text", "count", "sides"), [("3d6", 3, 6), ("d20", 1, 20), ("4d10", 4, 10)]
)
def test_the_odds_are_those_of_counting_every_throw(text, count, sides):
    ways, dice = (
        Counter(map(sum, product(range(1, sides + 1), repeat=count))),
        Dice(text),
    )
    widths = [later - earlier for earlier, later in pairwise((0, *dice.cuts, 2**48))]
    assert (
        dict(
            zip(
                dice.totals,
                (round(width * sides**count / 2**48) for width in widths),
                strict=True,
            )
        )
        == ways
    )


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [("2D8 + 2", 4, 18), ("d20−1", 0, 19), ("d100x10", 10, 1000), ("300", 300, 300)],
)
def test_notation(text, least, most):
    assert (Dice(text).least, Dice(text).most) == (least, most)


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "d0", "1000000d6", "d1000000", "d6+", "2d6 hours"]
)
def test_bad_dice(text):
    with pytest.raises(ValueError, match=r"not dice|out of range"):
        Dice(text)


def test_a_roll_depends_only_on_seed_day_and_purpose():
    busy, big = DayDice.of("seed", 3), die(1000)
    busy.roll("something else", big)
    rolls = [
        luck.roll(purpose, big)
        for luck, purpose in [
            (DayDice.of("seed", 3), "a"),
            (DayDice.of("seed", 4), "a"),
            (DayDice.of("other", 3), "a"),
            (busy, "b"),
        ]
    ]
    assert (
        busy.roll("a", big) == RecordingDice(busy.key).roll("a", big) == rolls[0]
        and len(set(rolls)) == 4
    )


def test_purposes_and_branches_are_independent():
    lucks = [DayDice.of("seed", day) for day in range(21_600)]
    triples = Counter(
        (
            luck.roll("a", die(6)),
            luck.roll("b", die(6)),
            luck.branch("c").roll("a", die(6)),
        )
        for luck in lucks
    )
    chi_squared = sum((seen - 100) ** 2 / 100 for seen in triples.values())
    assert (
        len(triples) == 216 and chi_squared < 285
    )  # the 99.9th percentile for 215 degrees of freedom
