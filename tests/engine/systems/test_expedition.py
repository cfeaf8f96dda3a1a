"""The expedition system: its chart, its storms and its printed effects.

Unless a test says otherwise it is summer, and the first roll is made before dawn.
"""

from collections import Counter
from fractions import Fraction

import pytest

from engine.common.dice import DayDice
from engine.systems.expedition.system import Position
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from tests.support.campaigns import at
from tests.support.dice import ScriptedSystem, season_on

TABLES = standard_tables("expedition")
expedition = ScriptedSystem("expedition")

SPRING = "05-15"
SUMMER = "07-15"
WINTER = "01-15"
STORM = {"weather": 1, "re-roll": 2, "storm": 5}

# The printed chart's columns, with a cell for each d20 from 3 to 20.
CLEAR_COLUMN = ["Excess heat"] * 3 + ["Clear"] * 12 + ["Cloudy"] * 3
CLOUDY_COLUMN = ["Clear"] * 3 + ["Cloudy"] * 12 + ["Light rain"] * 3
PRECIPITATION_COLUMN = ["Cloudy"] * 6 + ["Light rain"] * 6 + ["Hard rain"] * 6


def results(*scripts, on=SUMMER):
    """The weather that each roll on the chart gives."""
    first_day, *later_days = expedition.days(*scripts, on=on)
    periods = list(first_day.periods)
    for day in later_days:
        periods += day.periods[1:]  # the first is left from yesterday's dusk
    return [period.condition for period in periods]


def first_result(script, *, on=SUMMER):
    return results(script, on=on)[0]


def test_it_has_no_settings_of_its_own():
    place = Place("mountains", elevation=5000, sea="oceanic", tamed=True)
    assert TABLES.system.settings(place).in_use() == {}


# The chart


@pytest.mark.parametrize(
    ("d6", "column"),
    [
        (1, CLEAR_COLUMN),
        (3, CLEAR_COLUMN),
        (4, CLOUDY_COLUMN),
        (5, CLOUDY_COLUMN),
        (6, PRECIPITATION_COLUMN),
    ],
)
def test_every_cell_of_the_starting_column_is_as_printed(d6, column):
    scripts = [{"starting column": d6, "weather": d20} for d20 in range(3, 21)]
    assert [first_result(script) for script in scripts] == column


def test_arrows_lead_to_the_next_column_and_back():
    first_day = {"starting column": 1, "weather": [18, 20, 9], "which": 2}
    assert results(first_day, {"weather": [3, 3]}, {"weather": [6, 3]}) == [
        "Cloudy",
        "Hard rain",
        "Light rain",
        "Cloudy",
        "Clear",
        "Clear",
        "Excess heat",
    ]


def test_a_re_roll_of_3_or_more_stands():
    assert first_result({"starting column": 1, "weather": 2, "re-roll": 18}) == "Cloudy"


def test_winter_rain_is_sleet_or_snow():
    script = {"starting column": 6, "weather": [9, 15]}
    assert results(script, on=WINTER)[:2] == ["Sleet", "Snow"]


def test_heat_needs_summer():
    assert first_result({"starting column": 1, "weather": 3}, on=SPRING) == "Clear"


# When it is rolled


def test_rolls_come_at_dawn_and_dusk():
    day = expedition.day({})
    assert [period.start for period in day.periods] == [0, day.sun.rise, day.sun.set]


def test_rolls_come_at_six_where_there_is_no_dawn_or_dusk():
    day = expedition.day({}, on="12-21", latitude=85)
    assert [period.start for period in day.periods] == [0, at("06:00"), at("18:00")]


def test_an_expedition_that_begins_by_day_keeps_its_first_roll_until_dusk():
    script = {"starting column": 6, "weather": [15, 3]}
    day = expedition.day(script, first_minute=at("08:00"))
    assert [period.condition for period in day.periods] == ["Hard rain", "Cloudy"]
    assert [period.start for period in day.periods] == [0, day.sun.set]


# Storms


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
    assert first_result(STORM | {"storm's rain": d100}, on=on) == name


def test_a_storm_lasts_through_rain_and_cloudy_ends_it_with_one_more_roll():
    assert results(STORM | {"weather": [1, 15, 3, 9]}, {"weather": [15, 3]}) == [
        "Lightning with light rain",
        "Lightning with hard rain",
        "Light rain",
        "Hard rain",
        "Cloudy",
    ]


def test_the_roll_that_follows_a_storm_may_be_cloudy_too():
    assert results(STORM | {"weather": [1, 3, 3, 3]})[1:] == ["Cloudy", "Clear"]


def test_a_storm_takes_the_form_of_the_new_season():
    _, _, last_of_autumn, first_of_winter, _ = results(STORM, {}, on="11-30")
    assert last_of_autumn == "Lightning with light rain"
    assert first_of_winter == "Light blizzard"


def test_a_special_storm_is_a_hazard_under_an_ordinary_one():
    day = expedition.day(STORM | {"weather": [10, 1], "storm": 1})
    [hazard] = day.hazards
    assert hazard.name == "Special storm"
    assert hazard.start == day.sun.rise
    assert hazard.end == day.sun.set
    assert day.periods[1].condition == "Lightning with light rain"


# Effects

PRINTED_EFFECTS = [
    # Weather, missiles to hit, sight and speed.
    ("Clear", 0, 1, 1),
    ("Cloudy", 0, 1, 1),
    ("Excess heat", 0, 1, 0.5),
    ("Light rain", -1, 0.8, 1),
    ("Sleet", -1, 0.8, 1),
    ("Lightning with light rain", -1, 0.8, 1),
    ("Hard rain", -2, 0.5, 0.5),
    ("Snow", -2, 0.5, 0.5),
    ("Lightning with hard rain", -2, 0.5, 0.5),
    ("Light blizzard", -2, 0.5, 0.5),
    ("Hard blizzard", -4, 0.25, 0.25),
]
ALL_WEATHER = {name for name, *_ in PRINTED_EFFECTS}


def weather_with_a_note(words, *, only_by_day=False):
    """The names of the weather whose rules have these words."""
    names = set()
    for name in ALL_WEATHER:
        notes = TABLES.effects.of(name).notes
        if only_by_day:
            notes = [note for note in notes if note.by_day]
        if any(words in note.text for note in notes):
            names.add(name)
    return names


@pytest.mark.parametrize(("name", "missile_hit", "vision", "speed"), PRINTED_EFFECTS)
def test_the_figures_are_as_printed(name, missile_hit, vision, speed):
    effects = TABLES.effects.of(name)
    assert effects.missile_hit == missile_hit
    assert effects.vision == vision
    assert effects.move == (speed, speed, speed)


def test_whatever_falls_lets_invisible_creatures_be_attacked():
    dry = {"Clear", "Cloudy", "Excess heat"}
    assert weather_with_a_note("−4") == ALL_WEATHER - dry


def test_an_open_sky_destroys_vampires_by_day():
    found = weather_with_a_note("vampires are destroyed", only_by_day=True)
    assert found == {"Clear", "Excess heat"}


def test_only_heat_has_a_rule_that_doubles_anything():
    assert weather_with_a_note("doubled") == {"Excess heat"}


# The long run, worked out exactly by following every way that the dice can fall


class OutOfRolls(Exception):
    """Dice that were asked for when no total was left to give."""

    def __init__(self, dice):
        self.dice = dice


class ListedDice(DayDice):
    """Dice that give these totals in order, whatever they are asked for."""

    def __init__(self, totals):
        self._totals = list(totals)

    def roll(self, purpose, dice):
        if not self._totals:
            raise OutOfRolls(dice)
        return self._totals.pop(0)

    def branch(self, name):
        return self


def next_positions(position, season, totals=()):
    """The chance of each position a turn later, if its rolls begin with these."""
    try:
        after, _ = TABLES.system.roll_turn(position, season, ListedDice(totals))
    except OutOfRolls as stopped:
        faces = stopped.dice.totals
    else:
        return {after: Fraction(1)}

    chances = Counter()
    for face in faces:
        for after, chance in next_positions(position, season, (*totals, face)).items():
            chances[after] += chance / len(faces)
    return chances


def long_run_shares(season):
    """The part of the time that is spent at each position."""
    moves = {}  # from each position that has been reached
    shares = {Position(column=0, in_storm=0, weather=0): 1.0}
    for _ in range(300):
        later_shares = Counter()
        for position, share in shares.items():
            start = position._replace(weather=0)  # which has no bearing on the next
            if start not in moves:
                moves[start] = next_positions(start, season)
            for after, chance in moves[start].items():
                later_shares[after] += share * float(chance)
        shares = later_shares
    return shares


def test_each_weather_has_its_exact_share_of_a_long_summer():
    rows = TABLES.system.tables.file.weather
    percentages = Counter()
    for position, share in long_run_shares(season_on(SUMMER)).items():
        percentages[rows[position.weather].name] += 100 * share

    assert {name: round(percent, 4) for name, percent in percentages.items()} == {
        "Clear": 30.8434,
        "Excess heat": 6.0948,
        "Cloudy": 39.1769,
        "Light rain": 10.4574,
        "Hard rain": 10.4574,
        "Lightning with light rain": 1.2326,
        "Lightning with hard rain": 1.7375,
    }
