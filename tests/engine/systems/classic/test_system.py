"""The wind and sky of dry hours, and how wet the climate is in the long run."""

import pytest

from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.systems.place import Place
from engine.weather import summary
from tests.engine.systems.classic.scripts import classic
from tests.support.campaigns import HOME, make_campaign
from tests.support.dice import outline

DRY_SKIES = {"Clear", "Partly Cloudy", "Cloudy"}


@pytest.mark.parametrize(
    ("place", "rolls", "wind"),
    [
        ({}, {}, 12),
        ({"terrain": "jungle"}, {}, 0),
        ({"terrain": "hills"}, {"terrain adds wind on a 2": 1}, 2),
        ({"terrain": "hills"}, {"terrain adds wind on a 2": 2}, 12),
        ({"terrain": "mountains", "elevation": 10_000}, {}, 57),
        ({"terrain": "mountains", "elevation": 10_000, "tamed": True}, {}, 22),
    ],
)
def test_the_background_wind_is_adjusted_for_the_place(place, rolls, wind):
    day = classic.day({"background wind": 7, "wind direction": 8} | rolls, **place)
    assert day.periods[0].wind == wind
    assert day.wind_from == "NW"


@pytest.mark.parametrize(
    ("terrain", "d100", "sky"),
    [
        ("plains", 20, "Clear"),
        ("plains", 21, "Partly Cloudy"),
        ("plains", 54, "Cloudy"),
        ("desert", 50, "Clear"),
    ],
)
def test_the_sky_goes_by_its_roll_and_the_terrain(terrain, d100, sky):
    day = classic.day({"sky": d100}, terrain=terrain)
    assert outline(day) == [f"00:00 {sky}"]


@pytest.mark.parametrize(
    ("terrain", "latitude", "wet_days_a_year"),
    [("plains", 40, 179), ("forest", 40, 204), ("jungle", 10, 266), ("desert", 24, 41)],
)
def test_it_is_as_wet_as_an_independent_simulation(terrain, latitude, wet_days_a_year):
    years = 60
    campaign = make_campaign("classic", Place(terrain, latitude))
    spans = timeline(campaign, HOME, 0, years * 365 * DAY)

    wet_days = 0
    for _, day in summary.by_day(spans):
        if any(span.name not in DRY_SKIES for span in day):
            wet_days += 1
    assert wet_days / years == pytest.approx(wet_days_a_year, rel=0.05)
