"""When inventions come, and that nothing but their own dice decides it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaign.inventions.invention import KindsCalled, PhaseOfMoon, When
from engine.campaign.inventions.timing import Occasion
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY, HOUR
from engine.systems.table_files import standard_tables
from engine.weather.day import Period
from engine.weather.summary import bouts
from engine.weather.sun import Sun, lasting_sun
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    advance_to,
    at,
    invent,
    make_campaign,
    moments,
    written_day,
)
from tests.support.strategies import inventions, seeds, systems

RAIN = (KindsCalled("rain", ("rain",)),)
RAIN_FROM_4_TO_9 = [
    Period(0, "Clear"),
    Period(at("04:00"), "Light Rainstorm"),
    Period(at("09:00"), "Clear"),
]


def hours_of(when, sun=None):
    """The times at which a `when` holds on 15 May 2023, which has a waning crescent."""
    day = written_day(RAIN_FROM_4_TO_9)
    day.sun = sun or day.sun
    table = standard_tables("classic").conditions
    occasion = Occasion(day, 0, "spring", make_campaign().dates, table)
    return [(start / HOUR, end / HOUR) for start, end in occasion.minutes_of(when)]


@pytest.mark.parametrize(
    ("when", "hours"),
    [
        (When(), [(0, 24)]),
        (When(lights=("day",)), [(6, 18)]),
        (When(lights=("night",)), [(0, 6), (18, 24)]),
        (When(lights=("dawn", "dusk")), [(5, 7), (17, 19)]),
        (When(lights=("night", "dawn")), [(0, 7), (18, 24)]),
        (When(weather=RAIN), [(4, 9)]),
        (When(weather=RAIN, lights=("night",)), [(4, 6)]),
        (When(seasons=("winter", "spring"), months=("May",)), [(0, 24)]),
        (When(seasons=("winter",), months=("May",)), []),
        (When(months=("June",)), []),
        (When(moons=(PhaseOfMoon("full"),)), []),
        (When(moons=(PhaseOfMoon("full"), PhaseOfMoon("waning crescent"))), [(0, 24)]),
        (When(moons=(PhaseOfMoon("waning crescent", "Another"),)), []),
    ],
)
def test_one_word_of_each_sort_must_hold(when, hours):
    assert hours_of(when) == hours


@pytest.mark.parametrize(
    ("sun", "night"),
    [
        (lasting_sun(0), [(0, 24)]),
        (lasting_sun(DAY), []),
        (lasting_sun(DAY, twilight=True), []),
        (lasting_sun(4 * HOUR, twilight=True), [(0, 10), (14, 24)]),
        (Sun(rise=at("18:00"), set=at("06:00")), [(6, 18)]),
    ],
)
def test_night_under_any_sun(sun, night):
    assert hours_of(When(lights=("night",)), sun) == night


def invented(campaign, days):
    spans = timeline(campaign, HOME, 0, days * DAY)
    return [span for span in spans if span.invention]


def test_one_day_in_ten_has_it():
    campaign = make_campaign("expedition")
    invent(campaign, {"every": 10, "lasts": 1})
    # 365 are expected, with a standard deviation of 18.
    assert 310 < len(invented(campaign, 3650)) < 420


def test_it_starts_when_its_when_holds_and_lasts_its_time():
    campaign = make_campaign()
    invent(campaign, {"every": 1, "lasts": 20 * HOUR, "when": When(lights=("dusk",))})
    *whole, _cut_short = bouts(invented(campaign, 30))
    assert len(whole) == 29
    for first, *others in whole:
        assert abs(first.start % DAY - first.sun.set) <= HOUR
        assert others[-1].end - first.start == 20 * HOUR


@pytest.mark.parametrize(
    ("options", "winner"),
    [
        ([{"when": When()}, {"when": When()}], "Wonder1"),
        ([{"every": 1, "lasts": 2 * DAY}, {"when": When()}], "Wonder0"),
        ([{"every": 1, "lasts": 2 * DAY}, {"every": 1, "lasts": 2 * DAY}], "Wonder1"),
    ],
)
def test_of_two_at_once_one_with_every_wins_and_then_the_newer(options, winner):
    campaign = make_campaign()
    invent(campaign, *options)
    assert {span.name for span in timeline(campaign, HOME, DAY, 9 * DAY)} == {winner}


@given(systems, seeds, inventions, st.lists(st.integers(1, 3 * DAY), max_size=4))
@settings(max_examples=40)
def test_the_forecast_comes_true_however_time_is_split(system, seed, options, steps):
    campaign = make_campaign(system, seed=seed)
    invent(campaign, *options)
    forecast = timeline(campaign, HOME, 0, 14 * DAY)
    for step in steps:
        advance_to(campaign, campaign.state.latest_clock + step)
    assert timeline(campaign, HOME, 0, 14 * DAY) == forecast


@given(systems, seeds, inventions, st.integers(1, 9 * DAY))
@settings(max_examples=40)
def test_a_later_invention_leaves_the_past_and_the_others(system, seed, options, step):
    campaign = make_campaign(system, seed=seed)
    invent(campaign, *options)
    now = START_OF_PLAY + step
    advance_to(campaign, now)
    before = timeline(campaign, HOME, 0, 20 * DAY)

    invent(campaign, {"when": When(lights=("night",)), "condition": "Heavy Fog"})
    after = timeline(campaign, HOME, 0, 20 * DAY)
    newest = campaign.state.inventions[-1].name
    others = [span.start for span in after if span.name != newest]
    assert moments(after, others) == moments(before, others)
    assert all(span.start >= now for span in after if span.name == newest)
