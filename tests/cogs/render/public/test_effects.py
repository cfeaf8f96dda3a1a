"""Worked answers, against sums done from the printed tables.

The sun is up from 06:00 to 18:00.
"""

import pytest

from cogs.render.public.effects import effects
from engine.common.units import Units
from engine.effects.travel.distance import Distance
from engine.views.public.player_view import Question
from engine.weather.day import Period
from tests.support.campaigns import CLEAR, all_day, at, staged_view


def answer(view, topic, **question):
    """What players are told on one topic, without its bold type."""
    message = effects(view, topic, Question(**question))
    return message.embeds[0]["description"].replace("**", "")


def test_a_days_march_is_worked_out_hour_by_hour():
    view = staged_view(
        CLEAR,
        Period(at("09:00"), "Sleetstorm", wind=10),
        Period(at("12:00"), "Gale", wind=50),
        Period(at("15:00"), "Clear", wind=5),
        Period(at("19:00"), "Heavy Fog", wind=1),
        now="08:00",
    )
    text = answer(view, "movement", pace=Distance(24))
    # At 3 miles an hour: 2 fair hours, 3 of sleet at 3/4 or 1/2 speed, and 3 of gale
    # at 1/4 or none.
    assert "15 miles on foot, 12.8 miles mounted, 10.5 miles by cart" in text
    assert (
        "09:00–12:00 Sleetstorm: "
        "6.8 miles on foot, 4.5 miles mounted, 4.5 miles by cart" in text
    )


def test_a_march_counts_only_the_hours_that_players_may_know_of():
    gale = Period(at("11:00"), "Gale", wind=50)
    view = staged_view(CLEAR, gale, now="10:00", reveal="now")
    text = answer(view, "movement", pace=Distance(24))
    assert "So far today, at 24 miles in fair weather: 6 miles" in text
    assert "Gale" not in text


@pytest.mark.parametrize(
    ("condition", "distances"),
    [
        ("Heavy Fog", "2 ft, or 30 ft"),
        ("Light Fog", "15 ft, or 45 ft"),
        ("Blizzard", "10 ft, or 30 ft"),
        ("Sandstorm", "0 ft, or 0 ft"),
    ],
)
def test_sight_is_worked_out_for_eyes_and_for_infravision(condition, distances):
    view = staged_view(all_day(condition, wind=5))
    assert f"you see {distances} by infravision" in answer(view, "vision", sight=60)


@pytest.mark.parametrize(
    "rule",
    [
        "Missiles impossible",
        "weapons −1 to hit",
        "Plane of Air",
        "Torches and small fires",
        "Dexterity",
        "Gusts",
    ],
)
def test_combat_in_a_gale_has_the_rules_of_both_the_gale_and_its_wind(rule):
    view = staged_view(all_day("Gale", wind=62))
    assert rule in answer(view, "combat")


def test_metric_reaches_into_the_rules_in_words():
    view = staged_view(all_day("Heavy Blizzard", wind=50), units=Units.METRIC)
    text = answer(view, "movement")
    assert "up to 3 m an hour" in text
    assert " ft" not in text

    at_sea = staged_view(all_day("Clear", wind=50), terrain="sea", units=Units.METRIC)
    assert "(3d6) × 0.3 m high" in answer(at_sea, "movement")
