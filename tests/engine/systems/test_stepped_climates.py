"""Decades of `province` and `levels` at sea level, whose extremes must be believable.

The places are those that come nearest to each limit.
"""

from datetime import date
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

import pytest

from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.weather.conditions import FOG, SNOW, WET
from tests.support.campaigns import make_campaign
from tests.support.dice import season_on

YEARS = 20

each_system = pytest.mark.parametrize("system", ["province", "levels"])


class DaySeen(NamedTuple):
    season: str
    high: int
    kinds: set[str]


@cache
def decades(system, terrain, latitude):
    """The days of a place, which has a seed of its own."""
    place = Place(terrain, latitude, elevation=0)
    campaign = make_campaign(seed=f"{terrain} {latitude}", start=date(2001, 1, 1))
    tables = standard_tables(system)
    first = tables.system.first_overnight(0)
    days = campaign.roll(tables, place, first=0, overnight=first)
    seasons = campaign.dates.seasons(0, southern=place.southern)

    seen = []
    for day, season in islice(zip(days, seasons, strict=True), YEARS * 365):
        kinds = {tables.conditions.by_name[each.condition].kind for each in day.periods}
        seen.append(DaySeen(season.name, day.high, kinds))
    return seen


def days_a_year(days, kinds):
    return sum(1 for day in days if day.kinds & kinds) / YEARS


DESERTS = [("desert", 20), ("desert", -40), ("desert", 70)]
TROPICS = [("coast", 15), ("jungle", -5), ("desert", 20)]
MIDDLE_LATITUDES = [("plains", 40), ("steppe", -54), ("mountains", 50), ("sea", 35)]


@each_system
@pytest.mark.parametrize(("terrain", "latitude"), DESERTS)
def test_a_desert_has_some_wet_days_but_under_40_a_year(system, terrain, latitude):
    assert 0 < days_a_year(decades(system, terrain, latitude), WET) < 40


@each_system
def test_a_jungle_is_far_wetter_than_the_plains(system):
    jungle = days_a_year(decades(system, "jungle", -5), WET)
    plains = days_a_year(decades(system, "plains", 40), WET)
    assert jungle > 1.5 * plains


@each_system
@pytest.mark.parametrize(
    ("terrain", "latitude"), sorted({*DESERTS, *TROPICS, *MIDDLE_LATITUDES})
)
def test_the_high_leaps_30_degrees_on_under_1_day_in_100(system, terrain, latitude):
    highs = [day.high for day in decades(system, terrain, latitude)]
    leaps = sum(1 for before, after in pairwise(highs) if abs(after - before) >= 30)
    assert leaps / len(highs) < 0.01


@each_system
@pytest.mark.parametrize(("terrain", "latitude"), TROPICS)
def test_no_snow_falls_within_20_degrees_of_the_equator(system, terrain, latitude):
    assert days_a_year(decades(system, terrain, latitude), SNOW) == 0


@each_system
@pytest.mark.parametrize(("terrain", "latitude"), MIDDLE_LATITUDES)
def test_middle_latitudes_have_snow_but_none_in_summer(system, terrain, latitude):
    days = decades(system, terrain, latitude)
    snowy_seasons = {day.season for day in days if day.kinds & SNOW}
    assert "winter" in snowy_seasons
    assert "summer" not in snowy_seasons


@each_system
@pytest.mark.parametrize("kinds", [FOG, {"thunder"}], ids=["fog", "thunder"])
@pytest.mark.parametrize(("terrain", "latitude"), [("plains", 40), ("sea", 35)])
def test_there_is_some_fog_and_some_thunder(system, terrain, latitude, kinds):
    assert 5 < days_a_year(decades(system, terrain, latitude), kinds) < 50


@each_system
@pytest.mark.parametrize(
    ("condition", "on", "forbidden"),
    [("Snow", "07-15", True), ("Snow", "01-15", False), ("Rain", "07-15", False)],
)
def test_snow_counts_as_forbidden_where_it_is_ruled_out(
    system, condition, on, forbidden
):
    rules = standard_tables(system).system
    assert rules.forbids(Place(), season_on(on), condition) is forbidden
