"""Where an advance with `stop` halts."""

import pytest
from hypothesis import given, settings

from engine.campaign.advance import Trouble, first_trouble
from engine.campaign.weather import hazards
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.weather.day import Period
from tests.support.campaigns import (
    CLEAR,
    HOME,
    START_OF_PLAY,
    at,
    make_campaign,
    set_weather,
    staged_campaign,
)
from tests.support.strategies import seeds, systems


@given(systems, seeds)
@settings(max_examples=40)
def test_it_halts_at_the_first_severe_weather_or_hazard(system, seed):
    start = at("15:00")
    end = 400 * DAY
    campaign = make_campaign(system, seed=seed)
    # With a clear sky until then, no storm can be an old one going on.
    set_weather(campaign, START_OF_PLAY, start, condition="Clear")

    storms = [span for span in timeline(campaign, HOME, start, end + 1) if span.severe]
    records = hazards.starting_between(campaign, HOME, start, end + 1)
    starts = [each.start for each in [*storms, *records]]

    trouble = first_trouble(campaign, HOME, now=start - 1, end=end)
    if starts:
        assert trouble.minute == min(starts)
    else:
        assert trouble is None


@pytest.mark.parametrize(
    ("last_night", "halts"),
    [
        (Period(0, "Clear", wind=29), True),
        (Period(0, "Clear", wind=30), False),
        (Period(0, "Gale", wind=60), False),
    ],
)
def test_midnight_is_no_halt_for_a_wind_that_was_already_blowing(last_night, halts):
    campaign = staged_campaign(Period(0, "Clear", wind=50), yesterday=[last_night])
    trouble = first_trouble(campaign, HOME, now=at("20:00"), end=DAY + at("12:00"))
    assert bool(trouble) is halts


def test_midnight_is_a_halt_for_a_wind_that_leaps():
    yesterday = [Period(0, "Clear", wind=30)]
    campaign = staged_campaign(Period(0, "Clear", wind=51), yesterday=yesterday)
    trouble = first_trouble(campaign, HOME, now=at("20:00"), end=DAY + at("12:00"))
    assert trouble.minute == DAY


def next_halt(system, *, storm_resumes):
    """Where a party halts next, if it halted for a storm from 08:00 to 09:00."""
    campaign = staged_campaign(
        CLEAR,
        Period(at("08:00"), "Thunderstorm", wind=5),
        Period(at("09:00"), "Drizzle", wind=5),
        Period(at(storm_resumes), "Thunderstorm", wind=5),
        now="08:00",
        system=system,
    )
    return first_trouble(campaign, HOME, now=DAY + at("08:00"), end=DAY + at("23:00"))


@pytest.mark.parametrize("time", ["10:00", "15:00"])
def test_province_passes_over_a_storm_that_is_back_within_six_hours(time):
    assert next_halt("province", storm_resumes=time) is None


def test_province_halts_again_after_a_longer_lull():
    trouble = next_halt("province", storm_resumes="16:00")
    assert trouble == Trouble(minute=DAY + at("16:00"), name="Thunderstorm")


def test_classic_halts_again_after_any_lull():
    trouble = next_halt("classic", storm_resumes="10:00")
    assert trouble == Trouble(minute=DAY + at("10:00"), name="Thunderstorm")
