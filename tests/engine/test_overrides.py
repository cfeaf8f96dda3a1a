from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaign import hazards, overrides
from engine.campaign.state import Override
from engine.campaign.timeline import timeline
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.views.outlook import outlook
from engine.weather.conditions import RAIN, SNOW
from engine.weather.place import Place
from tests.support.worlds import (
    advance,
    by_minute,
    make_world,
    places,
    seeds,
    starts,
    systems,
)

JULY = date(2023, 7, 15)


def lay(world, start=600, end=900, **what):
    overrides.check_span(world, 0, start, end)
    return overrides.lay(
        world, Override(0, start, end, world.campaign.regions[0].system, **what)
    )


def at(world, minute):
    [stretch] = timeline(world, 0, minute, minute + 1)
    return stretch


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
    world, end = make_world(system, place, seed, day), start + length
    condition = data.draw(
        st.sampled_from(list(world.system(system).book.weather.values()))
    )
    outside = [*range(0, start, 97), start - 1, *range(end, end + 2 * DAY, 97)]
    before = by_minute(timeline(world, 0, 0, 11 * DAY), outside)
    lay(world, start, end, condition=condition.name)
    assert by_minute(timeline(world, 0, 0, 11 * DAY), outside) == before
    for stretch in timeline(world, 0, start, end):
        assert stretch.condition.name == condition.name
        assert condition.own_rain or not stretch.companion
        assert (stretch.wind or 0) >= 0
        assert all(
            condition.coldest <= degrees <= condition.warmest for degrees in stretch.air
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
    world = make_world(system, place, seed, day)
    lay(world, 480, 60 * DAY, temperature=degrees)
    for stretch in timeline(world, 0, 480, 60 * DAY):
        assert set(stretch.air) == {degrees}
        assert not {condition.kind for condition in stretch.conditions} & (
            SNOW if degrees > 35 else RAIN
        )


def test_a_blizzard_in_july_is_cold_and_windy_and_clearing_it_brings_summer_back():
    world = make_world(start=JULY)
    summer = at(world, 700).temperature(700)
    assert "made to fit" in lay(world, condition="Blizzard")[0]
    assert (
        at(world, 700).temperature(700) <= 20
        and 39 + 5 <= at(world, 700).wind <= 60 + 5
    )
    lay(world, condition="Clear")
    assert (at(world, 700).temperature(700), at(world, 700).wind) == (
        summer,
        world.campaign.regions[0].today.wind,
    )


def test_what_the_tables_forbid_is_allowed_with_a_note():
    world = make_world(place=Place("desert"), start=JULY)
    place_note, air_note = lay(world, condition="Blizzard", temperature=90)
    assert "in this place" in place_note and "90°F" in air_note
    assert (at(world, 700).name, at(world, 700).temperature(700)) == ("Blizzard", 90)


def test_a_calm_takes_the_gale_out_of_the_rain():
    world = make_world()
    lay(world, condition="Gale")
    lay(world, wind=0)
    assert (at(world, 700).name, at(world, 700).wind) == ("Heavy Rainstorm", 0)


def test_lifting_keeps_what_was_played():
    world = make_world()
    natural = at(world, 700).name
    lay(world, condition="Tornado")
    overrides.lift(advance(world, 700), world.campaign.overrides[0])
    assert (at(world, 699).name, at(world, 700).name, overrides.liftable(world)) == (
        "Tornado",
        natural,
        [],
    )
    with pytest.raises(Refusal, match="has been played"):
        lay(world, 699, 800, wind=5)


@given(systems, seeds)
@settings(max_examples=40)
def test_stop_finds_the_first_trouble(system, seed):
    world = make_world(system, seed=seed)
    lay(world, 480, 900, condition="Clear")
    severe = [
        stretch.start
        for stretch in timeline(world, 0, 900, 400 * DAY + 1)
        if stretch.effects().severe
    ]
    first = min(
        severe + [each.start for each in hazards.hazards(world, 0, 900, 400 * DAY + 1)],
        default=None,
    )
    found = hazards.first_trouble(world, 0, 899, 400 * DAY)
    assert (found and found[0]) == first


@given(systems, places, seeds, starts)
@settings(max_examples=40)
def test_the_outlook_is_the_same_all_day_whatever_the_gm_plans(
    system, place, seed, day
):
    world = make_world(system, place, seed, day)
    morning = outlook(world, 0, 480).guesses
    lay(world, DAY, 4 * DAY, condition="Clear")
    assert outlook(advance(world, 1400), 0, 1400).guesses == morning and [
        guess.day for guess in morning
    ] == [1, 2, 3]
