"""Work stays in proportion to a campaign's overrides and moves."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.campaign.advance import first_trouble
from engine.campaign.overrides import covering, editing
from engine.campaign.party import Arrival
from engine.campaign.state import HazardRecord, Override
from engine.campaign.weather import ground_marks, hazards
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.views.public.player_view import region_view, route_view
from engine.weather.day import Hazard
from engine.weather.span import span_at
from tests.support.campaigns import HOME, START_OF_PLAY, advance_to, make_campaign
from tests.support.costs import lines_run

NOW = DAY + START_OF_PLAY

QUESTIONS = {
    "why": lambda campaign: editing.standing(campaign.state),
    "today": lambda campaign: region_view(campaign, HOME, now=NOW, since=0),
    "history": lambda campaign: route_view(campaign, campaign.state.parties[0], 0, NOW),
    "forecast": lambda campaign: covering.describe(
        campaign, campaign.state.overrides[0]
    ),
    "planted": lambda campaign: hazards.planted_and_waiting(campaign.state),
    "advance": lambda campaign: first_trouble(campaign, HOME, NOW, NOW + DAY),
}


def crowded(count, *, days=1):
    """A campaign with so many moves, and so many overrides on top of each other."""
    campaign = make_campaign()
    campaign.change(regions=campaign.state.regions * 2)
    ground_marks.begin(campaign)
    advance_to(campaign, NOW)
    moves = [Arrival(START_OF_PLAY + n, n % 2) for n in range(1, count + 1)]
    campaign.change_party(0, route=(Arrival(0, HOME), *moves))
    tables_id = campaign.state.regions[HOME].today.tables_id
    stacked = [
        Override(HOME, NOW - n, NOW + days * DAY + n, tables_id, shift=n % 9)
        for n in range(count)
    ]
    quakes = [Hazard(NOW + n, NOW + DAY, "Earthquake", "", ()) for n in range(count)]
    planted = [HazardRecord(HOME, tables_id, each, planted=True) for each in quakes]
    campaign.change(overrides=tuple(stacked), hazards=tuple(planted))
    return campaign


def cost(question, campaign):
    QUESTIONS[question](campaign)  # so that its days are rolled
    return lines_run(lambda: QUESTIONS[question](campaign))


@pytest.mark.parametrize("question", QUESTIONS)
def test_ten_times_the_records_are_about_ten_times_the_work(question):
    assert cost(question, crowded(600)) < 13 * cost(question, crowded(60))


def test_overrides_that_lie_under_others_cost_nothing_for_each_day():
    def cost_of_20_more_days(count):
        longer = cost("forecast", crowded(count, days=22))
        return longer - cost("forecast", crowded(count, days=2))

    assert cost_of_20_more_days(200) < 1.5 * cost_of_20_more_days(2)


minutes = st.integers(0, 4 * 24).map(lambda hour: hour * 60) | st.integers(0, 4 * DAY)


@given(st.lists(st.tuples(minutes, minutes, st.booleans()), max_size=12), minutes)
def test_each_figure_is_that_of_the_latest_override_to_set_it(periods, minute):
    campaign = make_campaign()
    natural = span_at(timeline(campaign, HOME, 0, 5 * DAY), minute)
    expected = {"wind": natural.wind, "temperature": natural.temperature(minute)}
    tables_id = campaign.state.regions[HOME].today.tables_id
    laid = []
    for figure, (start, length, is_wind) in enumerate(periods):
        key = "wind" if is_wind else "temperature"
        laid.append(
            Override(HOME, start, start + length + 1, tables_id, **{key: figure})
        )
        if start <= minute <= start + length:
            expected[key] = figure
    campaign.change(overrides=tuple(laid))

    span = span_at(timeline(campaign, HOME, 0, 5 * DAY), minute)
    assert {"wind": span.wind, "temperature": span.temperature(minute)} == expected
