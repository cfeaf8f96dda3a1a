"""The players' forecast, which is sometimes wrong."""

from collections import Counter

import pytest
from hypothesis import given, settings

from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.views.public.outlook import Guess, outlook
from engine.weather import summary
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    advance_to,
    at,
    make_campaign,
    set_weather,
)
from tests.support.strategies import places, seeds, start_dates, systems


@given(systems, places, seeds, start_dates)
@settings(max_examples=40)
def test_it_covers_three_days_and_holds_all_day_whatever_the_gm_plans(
    system, place, seed, start
):
    campaign = make_campaign(system, place, seed, start)
    in_the_morning = outlook(campaign, HOME, START_OF_PLAY).guesses
    assert [guess.day for guess in in_the_morning] == [1, 2, 3]

    set_weather(campaign, DAY, 4 * DAY, condition="Clear")
    advance_to(campaign, at("23:20"))
    assert outlook(campaign, HOME, at("23:20")).guesses == in_the_morning


def perfect_guess(campaign, day):
    spans = timeline(campaign, HOME, day * DAY, (day + 1) * DAY)
    return Guess(
        day=day,
        name=summary.highlight(spans).title.lower(),
        condition=summary.highlight(spans).condition,
        high=summary.temperature_range(spans).high,
        wind=summary.top_wind(spans),
    )


def test_it_is_true_80_60_and_40_times_in_100_for_one_two_and_three_days_ahead():
    days = 1500
    campaign = make_campaign("classic")  # where a decoy seldom has every figure right

    true_guesses = Counter()
    for today in range(days):
        for guess in outlook(campaign, HOME, today * DAY).guesses:
            if guess == perfect_guess(campaign, guess.day):
                true_guesses[guess.day - today] += 1

    rates = {ahead: count / days for ahead, count in true_guesses.items()}
    # Over this many days, 0.04 is three standard deviations.
    assert rates == pytest.approx({1: 0.8, 2: 0.6, 3: 0.4}, abs=0.04)
