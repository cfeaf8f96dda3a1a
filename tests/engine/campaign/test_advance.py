"""Moving the clock. How it is moved must make no difference to the weather."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.common.clock import DAY
from engine.systems.table_files import SYSTEMS
from engine.weather.day import decode_day, encode_day
from tests.support.campaigns import HOME, START_OF_PLAY, advance_to, make_campaign
from tests.support.strategies import places, seeds


def store_and_load_today(campaign):
    today = campaign.state.regions[HOME].today
    campaign.change_region(HOME, today=decode_day(encode_day(today)))


@pytest.mark.parametrize("system", SYSTEMS)
@given(places, seeds, st.lists(st.integers(1, 20 * DAY), min_size=1, max_size=6))
@settings(max_examples=40)
def test_any_split_of_an_advance_gives_the_forecast(system, place, seed, steps):
    end = START_OF_PLAY + sum(steps)
    last_day = end // DAY + 5

    in_one_go = make_campaign(system, place, seed)
    forecast = in_one_go.days(HOME, 0, last_day)
    advance_to(in_one_go, end)

    in_steps = make_campaign(system, place, seed)
    for step in steps:
        advance_to(in_steps, in_steps.state.latest_clock + step)
        store_and_load_today(in_steps)

    assert in_steps.state == in_one_go.state
    assert in_steps.days(HOME, 0, last_day) == forecast
