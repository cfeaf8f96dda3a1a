"""What the weather becomes under the GM's overrides.

Unless a test says otherwise, an override runs from 10:00 to 15:00 on the first day.
"""

from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaign.weather.timeline import timeline, weather_at
from engine.common.clock import DAY
from engine.systems.place import Place
from engine.weather.conditions import RAIN, SNOW
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    at,
    make_campaign,
    moments,
    set_weather,
)
from tests.support.strategies import places, seeds, start_dates, systems

JULY = date(2023, 7, 15)
MEANWHILE = at("11:40")
PLAINS_WIND = 5


def weather_meanwhile(campaign):
    [moment] = moments([weather_at(campaign, HOME, MEANWHILE)], [MEANWHILE])
    return moment


@st.composite
def plans(draw):
    """A campaign, any of its system's conditions, and a start and an end for it."""
    system = draw(systems)
    campaign = make_campaign(system, draw(places), draw(seeds), draw(start_dates))
    conditions = campaign.current_tables(system).conditions.weather
    condition = conditions[draw(st.sampled_from(list(conditions)))]
    start = draw(st.integers(START_OF_PLAY, 5 * DAY))
    end = start + draw(st.integers(1, 3 * DAY))
    return campaign, condition, start, end


@given(plans())
@settings(max_examples=150)
def test_a_condition_changes_nothing_outside_its_time(plan):
    campaign, condition, start, end = plan
    outside = [*range(0, start, 97), start - 1, *range(end, end + 2 * DAY, 97)]
    natural = moments(timeline(campaign, HOME, 0, 11 * DAY), outside)

    set_weather(campaign, start, end, condition=condition.name)
    assert moments(timeline(campaign, HOME, 0, 11 * DAY), outside) == natural


@given(plans())
@settings(max_examples=150)
def test_a_condition_fills_its_time_and_the_air_is_made_to_fit(plan):
    campaign, condition, start, end = plan
    set_weather(campaign, start, end, condition=condition.name)

    for span in timeline(campaign, HOME, start, end):
        assert span.condition.name == condition.name
        if not condition.own_rain:
            assert not span.companion
        assert (span.wind or 0) >= 0
        for degrees in span.air:
            assert condition.coldest <= degrees <= condition.warmest


@given(
    system=st.sampled_from(["classic", "province", "levels"]),
    place=places,
    seed=seeds,
    start=start_dates,
    degrees=st.sampled_from([-20, 0, 24, 36, 90]),
)
@settings(max_examples=60)
def test_a_temperature_alone_turns_what_falls_to_fit(
    system, place, seed, start, degrees
):
    campaign = make_campaign(system, place, seed, start)
    set_weather(campaign, START_OF_PLAY, 60 * DAY, temperature=degrees)

    impossible = SNOW if degrees > 35 else RAIN
    for span in timeline(campaign, HOME, START_OF_PLAY, 60 * DAY):
        assert set(span.air) == {degrees}
        for condition in span.conditions:
            assert condition.kind not in impossible


def test_a_blizzard_in_july_is_cold_and_windy():
    campaign = make_campaign(start=JULY)
    set_weather(campaign, condition="Blizzard")

    blizzard = weather_meanwhile(campaign)
    assert blizzard.temperature <= 20
    assert 39 + PLAINS_WIND <= blizzard.wind <= 60 + PLAINS_WIND  # 3d8+36


def test_clearing_a_blizzard_brings_the_summer_back():
    campaign = make_campaign(start=JULY)
    summer = weather_meanwhile(campaign)
    set_weather(campaign, condition="Blizzard")
    set_weather(campaign, condition="Clear")

    cleared = weather_meanwhile(campaign)
    assert cleared.temperature == summer.temperature
    assert cleared.wind == campaign.state.regions[HOME].today.wind


def test_what_is_set_together_stands_whatever_the_tables_forbid():
    campaign = make_campaign(place=Place("desert"), start=JULY)
    set_weather(campaign, condition="Blizzard", temperature=90)

    weather = weather_meanwhile(campaign)
    assert weather.name == "Blizzard"
    assert weather.temperature == 90


def test_a_calm_takes_the_gale_out_of_the_rain():
    campaign = make_campaign()
    set_weather(campaign, condition="Gale")
    set_weather(campaign, wind=0)

    weather = weather_meanwhile(campaign)
    assert weather.name == "Heavy Rainstorm"
    assert weather.wind == 0
