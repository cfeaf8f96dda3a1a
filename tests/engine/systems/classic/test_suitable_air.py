"""Storms, floods and sun showers come only in air and light that suit them."""

from itertools import islice

import pytest

from engine.systems.base import mornings
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.weather.span import spans_of_day
from tests.engine.systems.classic.scripts import (
    HIGH,
    HURRICANE,
    LOW,
    WIND,
    changes,
    classic,
    phenomenon,
    spell,
)
from tests.support.campaigns import make_campaign

LEAST_AIR = {
    "Tropical Storm": 40,
    "Monsoon": 55,
    "Gale": 40,
    "Hurricane or Typhoon": 55,
}
FLASH_FLOOD = 1  # in the desert
SUN_SHOWER = 50  # in a swamp


@pytest.mark.parametrize("latitude", [30, 45, 60])
def test_no_hour_of_a_great_storm_is_colder_than_the_book_allows(latitude):
    tables = standard_tables("classic")
    seasons = make_campaign().dates.seasons(0, southern=False)
    days = tables.system.roll(
        Place("coast", latitude), mornings(seasons, seed="seed", first=0), (0, 0)
    )
    storms = [
        span
        for number, day in enumerate(islice(days, 3_650))
        for span in spans_of_day(day, number, tables.conditions)
        if span.name in LEAST_AIR
    ]
    assert storms
    assert all(min(span.air) >= LEAST_AIR[span.name] for span in storms)


def test_a_hurricane_that_cools_is_heavy_rain_for_the_rest_of_its_time():
    rolls = {HIGH: 16, WIND: 100, "days it lasts": 2, "amount": 6}
    first, second, third = classic.days(
        spell(HURRICANE, rolls, hour=13), {LOW: 16, HIGH: 16, "weakened wind": 20}, {}
    )
    assert changes(first) == ["13:00 Hurricane or Typhoon"]
    # The night cools from 79°F to 47°F, and the next day warms to 79°F.
    assert second.air[0] < 55
    [rain] = second.periods
    assert (rain.condition, rain.wind, rain.fall) == ("Heavy Rainstorm", 25, 0.25)
    assert changes(third) == ["13:00 Clear"]


def test_a_sun_shower_that_is_rolled_for_the_night_moves_into_the_day():
    script = phenomenon(SUN_SHOWER, {"suitable hour": 1, "rainbow": 95}, hour=2)
    day = classic.day(script, terrain="swamp")
    [start, *_] = [each.start for each in day.periods if each.condition == "Sun Shower"]
    assert start == 5 * 60  # the first full hour after sunrise at 04:45
    assert any(period.rainbow for period in day.periods)


def test_there_is_no_sun_shower_in_the_polar_night():
    day = classic.day(phenomenon(SUN_SHOWER), terrain="swamp", latitude=80, on="12-21")
    assert "Sun Shower" not in {period.condition for period in day.periods}


def test_there_is_no_flash_flood_on_a_day_that_never_thaws():
    day = classic.day(
        phenomenon(FLASH_FLOOD), terrain="desert", latitude=70, on="01-15"
    )
    assert max(day.air) < 33
    assert "Flash Flood" not in {period.condition for period in day.periods}


@pytest.mark.parametrize("hour", range(24))
def test_a_flash_flood_never_comes_with_snow(hour):
    script = phenomenon(FLASH_FLOOD, {"hours it lasts": 8}, hour=hour)
    days = classic.days(script, {LOW: 20}, terrain="desert", on="01-15")
    periods = [period for day in days for period in day.periods]
    assert any(period.condition == "Flash Flood" for period in periods)
    assert not any("Snow" in f"{each.condition} {each.companion}" for each in periods)
