"""What holds of any journey."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.render.public import announcements
from engine.campaign.advance import move_clocks
from engine.campaign.journeys import travelling
from engine.campaign.journeys.halts import first_halt
from engine.campaign.journeys.owed import owed_in_all
from engine.campaign.journeys.plan import plan_journey
from engine.campaign.journeys.road import Road
from engine.campaign.party import Journey
from engine.campaign.weather import rolling
from engine.common.clock import DAY, HOUR, midnight_after
from engine.effects.rules.exposure import added_up
from engine.effects.rules.rule_file import standard_rule_names
from engine.effects.travel.distance import Distance
from engine.effects.travel.hours import MarchingHours
from engine.systems.place import Place
from engine.usecases.play.advances import news_for
from engine.views.public.travel_log import TravelNews, travel_log
from tests.support.campaigns import make_campaign, set_weather
from tests.support.strategies import places, seeds, start_dates, systems

hours = st.builds(
    MarchingHours,
    minutes=st.sampled_from([4 * HOUR, 8 * HOUR, 11 * HOUR, 16 * HOUR, 20 * HOUR]),
    start=st.sampled_from([None, None, 0, 6 * HOUR, 20 * HOUR]),
)
trips = st.fixed_dictionaries(
    {
        "system": systems,
        "place": places,
        "seed": seeds,
        "start": start_dates,
        "rules": st.sampled_from(standard_rule_names()),
        "wait": st.integers(1, DAY),
        "miles": st.integers(1, 70),
        "hours": hours,
        "by": st.sampled_from(["foot", "mount", "sled", "ship"]),
    }
)


def about_to_set_out(system, place, seed, start, rules, wait, miles, hours, by):
    campaign = make_campaign(system, place, seed, start, rules=rules)
    region = rolling.add_region(campaign, "Far", system, Place(latitude=60))
    move_clocks(campaign, {0: 8 * HOUR + wait})
    heading = 45 if by == "ship" else None
    journey = Journey(Distance(miles), miles, region, heading=heading)
    campaign.change_party(0, journey=journey, hours=hours, by="foot" if heading else by)
    return campaign


def step(campaign, end_of):
    """Travel until the minute that a function picks from the plan."""
    whole = plan_journey(Road(campaign, campaign.state.parties[0]))
    plan = whole.until(end_of(whole))
    owed = owed_in_all(plan, plan.road)
    log = travel_log(plan)
    travelling.travel(campaign, 0, plan, camped_until=whole.camped_until(plan.end))
    return log, owed


def at_the_next_halt(plan):
    halt = first_halt(plan)
    return halt.minute if halt and halt.minute > plan.start else plan.end


STEPS = {
    "day by day": lambda plan: plan.end_of_first_day,
    "halt by halt": at_the_next_halt,
    "every 7 hours": lambda plan: plan.start + 7 * HOUR + 1,
}


def in_steps(trip, end_of):
    campaign = about_to_set_out(**trip)
    last = campaign.state.latest_clock + 6 * DAY
    owed = []
    while (party := campaign.state.parties[0]).journey and party.clock < last:
        owed += step(campaign, lambda plan: min(end_of(plan), last))[1]
    rolls = {
        each.effect.name: each.rolls for each in added_up(owed) if each.effect.every
    }
    left = party.journey.left if party.journey else 0
    return (party.clock, party.route, rolls), left


@pytest.mark.parametrize("steps", STEPS)
@given(trip=trips)
@settings(max_examples=settings().max_examples // 3)
def test_a_journey_in_steps_ends_as_one_made_at_once(trip, steps):
    at_once, left = in_steps(trip, lambda plan: plan.end)
    assert in_steps(trip, STEPS[steps]) == (at_once, pytest.approx(left, abs=1e-6))


@given(trip=trips, later=st.integers(1, DAY), reveal=st.sampled_from(["day", "now"]))
@settings(max_examples=settings().max_examples // 3)
def test_what_players_are_told_does_not_depend_on_the_future(trip, later, reveal):
    trip |= {"miles": 500}  # too far to be made at once, whatever is to come

    def told(*, with_secrets):
        campaign = about_to_set_out(**trip)
        campaign.change(reveal=reveal)
        end = campaign.state.latest_clock + DAY + 3 * HOUR
        if with_secrets:
            set_weather(
                campaign,
                end + later,
                midnight_after(end + 9 * DAY),
                text="Secret",
                condition="Clear",
            )
        log, _ = step(campaign, lambda plan: end)
        view = news_for(campaign, campaign.state.parties[0], since=end).view
        return announcements.journey(TravelNews(None, log, view), None)

    assert told(with_secrets=True) == told(with_secrets=False)
