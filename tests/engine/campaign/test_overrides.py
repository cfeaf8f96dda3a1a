from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaign import hazards, overrides
from engine.campaign.state import Override
from engine.campaign.timeline import timeline
from engine.campaign.trouble import first_trouble
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.systems.place import Place
from engine.views.outlook import outlook
from engine.weather.conditions import RAIN, SNOW
from tests.support.campaigns import (
    advance,
    by_minute,
    make_campaign,
    places,
    seeds,
    starts,
    systems,
)

JULY = date(2023, 7, 15)


def lay(campaign, start=600, end=900, **what):
    overrides.check_times(campaign, 0, start, end)
    return overrides.add(
        campaign, Override(0, start, end, campaign.state.regions[0].system, **what)
    )


def at(campaign, minute):
    [span] = timeline(campaign, 0, minute, minute + 1)
    return span


@given(
    systems,
    places,
    seeds,
    starts,
    st.integers(480, 5 * DAY),
    st.integers(1, 3 * DAY),
    st.data(),
)
@settings(max_examples=150)
def test_a_condition_covers_its_span_exactly_and_the_air_is_made_to_fit(
    system, place, seed, day, start, length, data
):
    campaign, end = make_campaign(system, place, seed, day), start + length
    condition = data.draw(
        st.sampled_from(list(campaign.tables(system).conditions.weather.values()))
    )
    outside = [*range(0, start, 97), start - 1, *range(end, end + 2 * DAY, 97)]
    before = by_minute(timeline(campaign, 0, 0, 11 * DAY), outside)
    lay(campaign, start, end, condition=condition.name)
    assert by_minute(timeline(campaign, 0, 0, 11 * DAY), outside) == before
    for span in timeline(campaign, 0, start, end):
        assert span.condition.name == condition.name
        assert condition.own_rain or not span.companion
        assert (span.wind or 0) >= 0
        assert all(
            condition.coldest <= degrees <= condition.warmest for degrees in span.air
        )


@given(
    st.sampled_from(["classic", "province", "levels"]),
    places,
    seeds,
    starts,
    st.sampled_from([-20, 0, 24, 36, 90]),
)
@settings(max_examples=60)
def test_a_temperature_alone_turns_what_falls_to_fit(system, place, seed, day, degrees):
    campaign = make_campaign(system, place, seed, day)
    lay(campaign, 480, 60 * DAY, temperature=degrees)
    for span in timeline(campaign, 0, 480, 60 * DAY):
        assert set(span.air) == {degrees}
        assert not {condition.kind for condition in span.conditions} & (
            SNOW if degrees > 35 else RAIN
        )


def test_a_blizzard_in_july_is_cold_and_windy_and_clearing_it_brings_summer_back():
    campaign = make_campaign(start=JULY)
    summer = at(campaign, 700).temperature(700)
    assert "made to fit" in lay(campaign, condition="Blizzard")[0]
    assert (
        at(campaign, 700).temperature(700) <= 20
        and 39 + 5 <= at(campaign, 700).wind <= 60 + 5
    )
    lay(campaign, condition="Clear")
    assert (at(campaign, 700).temperature(700), at(campaign, 700).wind) == (
        summer,
        campaign.state.regions[0].today.wind,
    )


def test_what_the_tables_forbid_is_allowed_with_a_note():
    campaign = make_campaign(place=Place("desert"), start=JULY)
    place_note, air_note = lay(campaign, condition="Blizzard", temperature=90)
    assert "in this place" in place_note and "90°F" in air_note
    assert (at(campaign, 700).name, at(campaign, 700).temperature(700)) == (
        "Blizzard",
        90,
    )


def test_a_calm_takes_the_gale_out_of_the_rain():
    campaign = make_campaign()
    lay(campaign, condition="Gale")
    lay(campaign, wind=0)
    assert (at(campaign, 700).name, at(campaign, 700).wind) == ("Heavy Rainstorm", 0)


def test_lifting_keeps_what_was_played():
    campaign = make_campaign()
    natural = at(campaign, 700).name
    lay(campaign, condition="Tornado")
    overrides.lift(advance(campaign, 700), campaign.state.overrides[0])
    assert (
        at(campaign, 699).name,
        at(campaign, 700).name,
        overrides.standing(campaign.state),
    ) == (
        "Tornado",
        natural,
        [],
    )
    with pytest.raises(Refusal, match="has been played"):
        lay(campaign, 699, 800, wind=5)


@given(systems, seeds)
@settings(max_examples=40)
def test_stop_finds_the_first_trouble(system, seed):
    campaign = make_campaign(system, seed=seed)
    lay(campaign, 480, 900, condition="Clear")
    severe = [
        span.start for span in timeline(campaign, 0, 900, 400 * DAY + 1) if span.severe
    ]
    first = min(
        severe
        + [
            each.start
            for each in hazards.starting_between(campaign, 0, 900, 400 * DAY + 1)
        ],
        default=None,
    )
    found = first_trouble(campaign, 0, 899, 400 * DAY)
    assert (found and found[0]) == first


@given(systems, places, seeds, starts)
@settings(max_examples=40)
def test_the_outlook_is_the_same_all_day_whatever_the_gm_plans(
    system, place, seed, day
):
    campaign = make_campaign(system, place, seed, day)
    morning = outlook(campaign, 0, 480).guesses
    lay(campaign, DAY, 4 * DAY, condition="Clear")
    assert outlook(advance(campaign, 1400), 0, 1400).guesses == morning and [
        guess.day for guess in morning
    ] == [1, 2, 3]
