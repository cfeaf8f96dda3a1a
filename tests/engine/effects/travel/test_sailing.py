"""A ship's day, against the table. The wind is from the north."""

import pytest

from engine.common.errors import Refusal
from engine.common.units import Units
from engine.effects.travel.distance import read_pace
from engine.weather.compass import bearing_of
from engine.weather.day import Period
from tests.support.campaigns import all_day, at, staged_view
from tests.support.games import told, under


def run(wind, heading):
    view = under("book", wind=wind, terrain="sea")
    text = told(view, "movement", pace=100, heading=heading)
    return text.splitlines()[0].rpartition(": ")[2]


@pytest.mark.parametrize(
    ("least", "most", "miles"),
    [
        (0, 0, 0),
        (1, 3, 10),
        (4, 7, 30),
        (8, 12, 65),
        (13, 18, 100),
        (19, 24, 120),
        (25, 31, 130),
        (32, 38, 120),
        (39, 46, 90),
        (47, 54, 50),
        (55, 120, 0),
    ],
)
def test_both_ends_of_each_force_on_a_broad_reach(least, most, miles):
    assert run(least, 135) == run(most, 135) == f"{miles} miles"


@pytest.mark.parametrize(
    ("least", "most", "miles"),
    [(0, 64, 15), (65, 79, 55), (80, 109, 85), (110, 159, 100), (160, 180, 90)],
)
def test_both_ends_of_each_quarter_on_either_tack(least, most, miles):
    for heading in (least, most, 360 - most, 360 - least):
        assert run(15, heading) == f"{miles} miles"


def test_a_day_of_calm_breeze_and_gale():
    view = staged_view(
        all_day("Clear", wind=0),
        Period(at("06:00"), "Clear", wind=20),
        Period(at("18:00"), "Gale", wind=50),
        terrain="sea",
        now="08:00",
    )
    assert told(view, "movement", pace=60, heading=90).splitlines()[:5] == [
        "Today, sailing E at 60 miles in a fair wind: 30 miles",
        "00:00–06:00 becalmed: 0 miles",
        "06:00–18:00 wind abeam at 100%: 30 miles",
        "18:00–midnight hove to, drifting downwind: 0 miles",
        "Now wind abeam · 100% of its pace · wind 20 mph from the N",
    ]


def test_with_no_heading_each_is_given_and_nobody_walks():
    text = told(under("book", wind=15, terrain="sea"), "movement", pace=60)
    assert "N 9 miles · NE 9 miles · E 51 miles · SE 60 miles · S 54 miles" in text
    assert "foot" not in text


def test_a_run_counts_only_the_hours_that_players_may_know_of():
    view = under("book", wind=15, terrain="sea", now="06:00", reveal="now")
    text = told(view, "movement", pace=60, heading=135)
    assert "So far today, sailing SE at 60 miles in a fair wind: 15 miles" in text


@pytest.mark.parametrize(
    ("typed", "bearing"),
    [
        ("NE", 45),
        ("north-east", 45),
        ("Due West", 270),
        ("s.s.w.", 202.5),
        ("up", None),
    ],
)
def test_points_of_the_compass(typed, bearing):
    assert bearing_of(typed) == bearing


@pytest.mark.parametrize(
    ("typed", "half"),
    [
        ("4 hexes", "2 hexes"),
        ("2 Hex", "1 hex"),
        ("three hexes a day", "1.5 hexes"),
        ("7 leagues", "3.5 leagues"),
        ("100 nautical miles", "50 nautical miles"),
        ("40", "20 km"),
    ],
)
def test_a_pace_is_answered_in_what_it_was_given_in(typed, half):
    assert read_pace(typed, Units.METRIC).times(0.5).show(Units.METRIC) == half


def test_no_hexes_is_out_of_range():
    with pytest.raises(Refusal, match="out of range"):
        read_pace("0 hexes", Units.IMPERIAL)
