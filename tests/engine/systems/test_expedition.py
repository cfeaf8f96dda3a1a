from collections import Counter
from datetime import date
from fractions import Fraction

import pytest

from engine.common.dice import DayDice
from engine.systems.expedition.system import Position
from engine.systems.table_files import standard_tables
from tests.support.dice import roll, season_of

EXPEDITION = standard_tables("expedition").system
SUMMER, WINTER = "07-15", "01-15"
STORM = {"weather": 1, "re-roll": 2, "storm": 5}


def periods(*days, on=SUMMER):
    """The weather from each roll, where the first is made before dawn."""
    rolled = roll("expedition", *days, on=on)
    return [
        period.condition
        for number, day in enumerate(rolled)
        for period in day.periods[bool(number) :]
    ]


@pytest.mark.parametrize(
    ("d6", "cells"),
    [
        (1, ["Excess heat"] * 3 + ["Clear"] * 12 + ["Cloudy"] * 3),
        (3, ["Excess heat"] * 3 + ["Clear"] * 12 + ["Cloudy"] * 3),
        (4, ["Clear"] * 3 + ["Cloudy"] * 12 + ["Light rain"] * 3),
        (5, ["Clear"] * 3 + ["Cloudy"] * 12 + ["Light rain"] * 3),
        (6, ["Cloudy"] * 6 + ["Light rain"] * 6 + ["Hard rain"] * 6),
    ],
)
def test_every_cell_of_the_starting_column(d6, cells):
    assert [
        periods({"starting column": d6, "weather": d20})[0] for d20 in range(3, 21)
    ] == cells


def test_arrows_lead_to_the_next_column_and_back():
    days = (
        {"starting column": 1, "weather": [18, 20, 9], "which": 2},
        {"weather": [3, 3]},
        {"weather": [6, 3]},
    )
    assert periods(*days) == [
        "Cloudy",
        "Hard rain",
        "Light rain",
        "Cloudy",
        "Clear",
        "Clear",
        "Excess heat",
    ]


def test_rolls_come_at_dawn_and_dusk_or_at_six_where_there_is_neither():
    [day], [polar] = (
        roll("expedition", {}),
        roll("expedition", {}, on="12-21", latitude=85),
    )
    assert [period.start for period in day.periods] == [0, day.sun.rise, day.sun.set]
    assert [period.start for period in polar.periods] == [0, 360, 1080]


def test_an_expedition_that_begins_by_day_keeps_its_first_roll_until_dusk():
    [day] = roll("expedition", {"starting column": 6, "weather": [15, 3]}, minute=480)
    assert [(period.start, period.condition) for period in day.periods] == [
        (0, "Hard rain"),
        (day.sun.set, "Cloudy"),
    ]


def test_a_re_roll_of_3_or_more_stands():
    assert periods({"starting column": 1, "weather": 2, "re-roll": 18})[0] == "Cloudy"


@pytest.mark.parametrize(
    ("on", "d100", "name"),
    [
        (SUMMER, 25, "Lightning with light rain"),
        (SUMMER, 26, "Lightning with hard rain"),
        (WINTER, 25, "Light blizzard"),
        (WINTER, 26, "Hard blizzard"),
    ],
)
def test_a_storm_starts_light_or_hard_in_its_seasons_form(on, d100, name):
    assert periods(STORM | {"storm's rain": d100}, on=on)[0] == name


def test_a_storm_lasts_through_rain_and_cloudy_ends_it_with_one_more_roll():
    assert periods(STORM | {"weather": [1, 15, 3, 9]}, {"weather": [15, 3]}) == [
        "Lightning with light rain", "Lightning with hard rain", "Light rain", "Hard rain", "Cloudy",
    ]  # fmt: skip
    assert periods(STORM | {"weather": [1, 3, 3, 3]})[1:] == ["Cloudy", "Clear"]


def test_a_storm_takes_the_form_of_the_new_season():
    assert periods(STORM, {}, on="11-30")[2:4] == [
        "Lightning with light rain",
        "Light blizzard",
    ]


def test_a_special_storm_is_a_hazard():
    [day] = roll("expedition", STORM | {"weather": [10, 1], "storm": 1})
    assert [(hazard.name, hazard.start, hazard.end) for hazard in day.hazards] == [
        ("Special storm", day.sun.rise, day.sun.set)
    ]
    assert day.periods[1].condition == "Lightning with light rain"


def test_winter_rain_is_sleet_or_snow_and_heat_needs_summer():
    assert periods({"starting column": 6, "weather": [9, 15]}, on=WINTER)[:2] == [
        "Sleet",
        "Snow",
    ]
    assert periods({"starting column": 1, "weather": 3}, on="05-15")[0] == "Clear"


@pytest.mark.parametrize(
    ("names", "missiles", "vision", "speed"),
    [
        (["Light rain", "Sleet", "Lightning with light rain"], -1, 0.8, 1),
        (
            ["Hard rain", "Snow", "Lightning with hard rain", "Light blizzard"],
            -2,
            0.5,
            0.5,
        ),
        (["Hard blizzard"], -4, 0.25, 0.25),
        (["Excess heat"], 0, 1, 0.5),
        (["Clear", "Cloudy"], 0, 1, 1),
    ],
)
def test_effects(names, missiles, vision, speed):
    for row in map(standard_tables("expedition").effects.of, names):
        assert (row.missile_hit, row.vision, row.move) == (
            missiles,
            vision,
            (speed,) * 3,
        )
        assert any("−4" in note.text for note in row.notes) == bool(missiles)
        assert any(
            "vampires are destroyed" in note.text and note.by_day for note in row.notes
        ) == (row.name in ("Clear", "Excess heat"))
        assert any("doubled" in note.text for note in row.notes) == (
            row.name == "Excess heat"
        )


class Path(DayDice):
    """Follows a list of totals, and then asks to be forked."""

    def __init__(self, totals):
        self.totals = iter(totals)

    def roll(self, purpose, dice):
        if (total := next(self.totals, None)) is None:
            raise LookupError(dice)
        return total

    def branch(self, name):
        return self


def outcomes(state, totals=()):
    try:
        spot, _ = EXPEDITION.roll_turn(
            Position(*state[:2], 0), season_of(date(2023, 7, 15)), Path(totals)
        )
    except LookupError as fork:
        faces, found = fork.args[0].totals, Counter()
        for face in faces:
            found.update(
                {
                    after: odds / len(faces)
                    for after, odds in outcomes(state, (*totals, face)).items()
                }
            )
        return found
    return {spot: Fraction(1)}


def test_the_exact_long_run_shares():
    steps = {state: outcomes(state) for state in [(0, 0), (1, 0), (2, 0), (2, 1)]}
    shares = {(0, 0, 0): 1.0}
    for _ in range(300):
        following = Counter()
        for state, share in shares.items():
            following.update(
                {after: share * float(odds) for after, odds in steps[state[:2]].items()}
            )
        shares = following
    by_name = Counter()
    for (_, _, weather), share in shares.items():
        by_name[EXPEDITION.tables.file.weather[weather].name] += 100 * share
    assert {name: round(share, 4) for name, share in by_name.items()} == {
        "Clear": 30.8434,
        "Excess heat": 6.0948,
        "Cloudy": 39.1769,
        "Light rain": 10.4574,
        "Hard rain": 10.4574,
        "Lightning with light rain": 1.2326,
        "Lightning with hard rain": 1.7375,
    }
