"""What holds in every system, for any place, seed and calendar."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings

from engine.calendar.model import Date
from engine.campaign.weather import rolling
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS
from engine.weather.conditions import RAIN, SNOW
from engine.weather.span import within
from tests.support.campaigns import HOME, invent, make_campaign
from tests.support.strategies import (
    calendars,
    inventions,
    places,
    seeds,
    start_dates,
    systems,
)

END = 500 * DAY
BANNED_IN_CLASSIC = {
    "plains": {"Monsoon", "Tropical Storm"},
    "desert": {
        "Heavy Fog",
        "Light Fog",
        "Mist",
        "Blizzard",
        "Heavy Blizzard",
        "Hailstorm",
        "Monsoon",
        "Tropical Storm",
        "Gale",
        "Hurricane or Typhoon",
    },
}


def assert_unbroken(spans):
    assert spans[0].start == 0
    assert spans[-1].end == END
    for span, following in pairwise(spans):
        assert span.start < span.end
        assert span.end == following.start


def assert_possible(span, banned):
    assert (span.wind or 0) >= 0
    assert span.fall >= 0
    for condition in span.conditions:
        assert not condition.hazard
        assert condition.name in span.table.by_name
        assert condition.name not in banned
        if condition.kind in SNOW:
            assert all(degrees <= 35 for degrees in span.air)
        if condition.kind in RAIN:
            assert all(degrees >= 25 for degrees in span.air)


@pytest.mark.parametrize("system", SYSTEMS)
@given(places, seeds, start_dates)
@settings(max_examples=60)
def test_every_minute_has_weather_that_is_possible(system, place, seed, start):
    campaign = make_campaign(system, place, seed, start)
    banned = set()
    if system == "classic":
        banned = BANNED_IN_CLASSIC.get(place.terrain, set())

    spans = timeline(campaign, HOME, 0, END)
    assert_unbroken(spans)
    for span in spans:
        assert_possible(span, banned)


@pytest.mark.parametrize("system", SYSTEMS)
@given(places, seeds, start_dates, inventions)
@settings(max_examples=12)
def test_inventions_leave_the_air_and_all_other_minutes_alone(
    system, place, seed, start, options
):
    campaign = make_campaign(system, place, seed, start)
    natural = timeline(campaign, HOME, 0, END)
    invent(campaign, *options)
    spans = timeline(campaign, HOME, 0, END)
    assert_unbroken(spans)
    for span in spans:
        [under] = within(natural, span.start, span.end)
        assert span.air == under.air
        assert span.invention or span == under


@given(systems, calendars(), inventions)
@settings(max_examples=40)
def test_every_system_runs_under_any_calendar(system, calendar, options):
    campaign = make_campaign(system)
    invent(campaign, *options)
    new_year = calendar.number(Date(calendar.year, month=0, day=1))
    campaign.use_calendar("own", calendar, epoch=new_year)
    rolling.roll_again(campaign, [HOME])
    assert_unbroken(timeline(campaign, HOME, 0, END))


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_cog_names_a_system(system):
    as_a_value = re.compile(f'"{system}"(?!:)')  # a dict's key may be the same word
    for path in Path("cogs").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert not as_a_value.search(source), path
        assert f"systems.{system}" not in source, path


@pytest.mark.parametrize("system", SYSTEMS)
def test_minus_zero_rolls_the_weather_of_zero(system):
    """A file or a backup may hold it, and caches take the two places for one."""

    def days_at(zero):
        place = Place(latitude=zero, longitude=zero, elevation=zero)
        return make_campaign(system, place).days(HOME, 0, 30)

    assert days_at(-0.0) == days_at(0.0)
