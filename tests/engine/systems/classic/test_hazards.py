"""The special phenomena that are the GM's secret."""

import re

import pytest

from tests.engine.systems.classic.scripts import HOURS, REDRAW, classic, phenomenon
from tests.support.campaigns import at
from tests.support.dice import outline

# A d100 on a terrain's table of special phenomena.
PLAINS_EARTHQUAKE = 51
SEA_EARTHQUAKE = 41
MOUNTAIN_SNOW_AVALANCHE = 51
DESERT_OASIS = 51
DESERT_MIRAGE = 66


@pytest.fixture
def earthquake_day():
    rolls = {
        REDRAW: 20,
        HOURS: [2, 7],  # the ordinary weather's, and then its own
        "direction": 3,
        "secret 1, figure 1": 31,
        "secret 1, figure 2": 620,
        "secret 2, figure 1": 4,
        "secret 3, figure 1": 2,
        "secret 3, figure 2": 5,
        "secret 3, figure 3": 17,
    }
    return classic.day(phenomenon(PLAINS_EARTHQUAKE, rolls))


def test_an_earthquake_is_a_hazard_with_a_time_and_a_direction(earthquake_day):
    [hazard] = earthquake_day.hazards
    assert hazard.name == "Earthquake"
    assert hazard.start == at("10:00")
    assert hazard.end == at("17:00")
    assert hazard.sight.endswith(" E")


def test_every_figure_in_a_hazards_secrets_is_rolled(earthquake_day):
    [hazard] = earthquake_day.hazards
    figures = re.findall(r"\d+", " ".join(hazard.secrets))
    assert figures == ["31", "620", "4", "2", "5", "17"]


def test_a_hazard_is_no_part_of_the_days_weather(earthquake_day):
    assert "Earthquake" not in " ".join(outline(earthquake_day))


def test_an_undersea_earthquake_brings_a_tsunami():
    rolls = {"delay before the Tsunami": 9, "sight, figure 1": 120}
    day = classic.day(phenomenon(SEA_EARTHQUAKE, rolls), terrain="sea")

    earthquake, tsunami = day.hazards
    assert earthquake.name == "Undersea Earthquake"
    assert earthquake.start == at("10:00")
    assert tsunami.name == "Tsunami"
    assert tsunami.start == at("19:00")
    assert "120 ft high" in tsunami.sight


@pytest.mark.parametrize(
    ("on", "name"), [("07-15", "Rock Avalanche"), ("01-15", "Snow Avalanche")]
)
def test_a_snow_avalanche_needs_the_cold(on, name):
    day = classic.day(phenomenon(MOUNTAIN_SNOW_AVALANCHE), on=on, terrain="mountains")
    [hazard] = day.hazards
    assert hazard.name == name


@pytest.mark.parametrize(
    ("d100", "rolls", "truth"),
    [
        (DESERT_OASIS, {"what is there": 2}, "inhabited"),
        (DESERT_OASIS, {"what is there": 10}, "safe"),
        (DESERT_OASIS, {"what is there": 20}, "poisoned"),
        (DESERT_MIRAGE, {}, "mirage"),
    ],
)
def test_oases_look_alike_and_differ_only_in_their_secrets(d100, rolls, truth):
    script = phenomenon(d100, rolls | {"sight, figure 1": 20})
    [hazard] = classic.day(script, terrain="desert").hazards
    assert hazard.sight == "An oasis, 20 ft in radius, to the N"
    assert truth in hazard.secrets[0]
