"""The rolls behind a day, which `/weather why` finds by rolling it again."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.common.clock import DAY
from engine.systems.table_files import SYSTEMS
from engine.views.dice_workings import workings
from tests.support.campaigns import HOME, START_OF_PLAY, advance_to, make_campaign
from tests.support.strategies import places, seeds, start_dates


@pytest.mark.parametrize("system", SYSTEMS)
@given(places, seeds, start_dates, st.integers(1, 40 * DAY))
@settings(max_examples=60)
def test_any_day_shows_its_rolls(system, place, seed, start, later):
    now = START_OF_PLAY + later
    campaign = make_campaign(system, place, seed, start)
    advance_to(campaign, now)
    assert workings(campaign, HOME, now).rolls
