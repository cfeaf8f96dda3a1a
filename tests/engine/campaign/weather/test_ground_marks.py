"""A region's ground through play."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaign import forgetting
from engine.campaign.state import GroundMark
from engine.campaign.weather import ground_marks, rolling
from engine.campaign.weather.ground_marks import ground_at, weather_and_ground
from engine.campaign.weather.timeline import Known
from engine.common.clock import DAY
from engine.systems.place import Place
from engine.usecases.play.advances import news_for
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    advance_to,
    all_day,
    lying,
    make_campaign,
    set_weather,
    staged_campaign,
)
from tests.support.strategies import places, seeds, start_dates, systems

NOON = DAY // 2


def play_to(campaign, clock):
    """Advance as a command does, with its announcement and its saving."""
    before = campaign.state.latest_clock
    advance_to(campaign, clock)
    news_for(campaign, campaign.state.parties[0], since=before)
    ground_marks.tidy(campaign)


@given(
    system=systems,
    place=places,
    seed=seeds,
    start=start_dates,
    steps=st.lists(st.integers(1, 9 * DAY), min_size=2, max_size=6),
    set_at=st.integers(START_OF_PLAY, 5 * DAY),
)
@settings(max_examples=settings().max_examples // 2)
def test_ground_never_depends_on_how_time_was_stepped(
    system, place, seed, start, steps, set_at
):
    stepped, at_once, looked_ahead = campaigns = [
        make_campaign(system, place, seed, start) for _ in range(3)
    ]
    snow = {"classic": "Blizzard"}.get(system, "Snow")
    for campaign in campaigns:
        set_weather(campaign, set_at, set_at + 1000, condition=snow)

    clock = START_OF_PLAY
    for step in steps:
        clock += step
        play_to(stepped, clock)
    play_to(at_once, clock)

    expected = ground_at(looked_ahead, HOME, clock)
    assert ground_at(stepped, HOME, clock) == expected
    assert ground_at(at_once, HOME, clock) == expected
    assert len(stepped.state.regions[HOME].ground) <= 2  # its first day's, and today's


@pytest.mark.parametrize("system", ["classic", "province", "levels"])
def test_a_new_campaign_starts_with_what_the_season_has_left(system):
    north = Place(latitude=66, tamed=True)
    winter = ground_at(make_campaign(system, north, start=date(2023, 2, 15)), HOME, 0)
    assert winter.snow >= 2
    assert winter.ice_bears == "a cart"
    summer = ground_at(make_campaign(system, north, start=date(2023, 8, 1)), HOME, 0)
    assert (summer.snow, summer.ice) == (0, 0)

    south = Place(latitude=-66, tamed=True)
    assert ground_at(
        make_campaign(system, south, start=date(2023, 8, 15)), HOME, 0
    ).snow


def test_on_the_default_plains_mud_is_uncommon_and_snow_is_gone_by_may():
    campaign = make_campaign(place=Place(tamed=True), start=date(2023, 1, 1))
    days = range(20 * 365)
    _, log = weather_and_ground(campaign, HOME, 0, len(days) * DAY)
    noons = {day: log.at(day * DAY + NOON) for day in days}

    muddy = sum(ground.soil in ("muddy", "mire") for ground in noons.values())
    assert 0.01 < muddy / len(days) < 0.12
    snowy_months = {
        campaign.dates.date(day).month + 1
        for day, ground in noons.items()
        if ground.has_snow
    }
    assert {1, 2, 12} <= snowy_months
    assert snowy_months.isdisjoint(range(5, 10))


def test_a_new_terrain_starts_afresh_in_a_region_that_was_saved_with_no_marks():
    campaign = make_campaign("province", Place(latitude=66), start=date(2023, 1, 1))
    now = 50 * DAY
    play_to(campaign, now)
    campaign.change_ground(HOME, ())  # as an upgrade leaves it
    assert ground_at(campaign, HOME, now).has_snow

    campaign.change_region(HOME, place=Place(latitude=5, terrain="jungle"))
    rolling.roll_again(campaign, [HOME])
    assert not ground_at(campaign, HOME, now).has_snow


def test_past_ground_is_as_it_was_lived_through_changes_and_forgetting():
    campaign = make_campaign(place=Place(latitude=55), start=date(2023, 1, 1))
    lived = {}
    for day in (40, 300, 420, 800, 1150):
        play_to(campaign, day * DAY + NOON)
        if day == 420:
            campaign.change_region(HOME, place=Place(latitude=70, terrain="wastes"))
            rolling.roll_again(campaign, [HOME])
        lived[day] = ground_at(campaign, HOME, day * DAY + NOON)
    assert len(campaign.state.regions[HOME].ground) == 6  # 4 years, a change and today
    assert {day: ground_at(campaign, HOME, day * DAY + NOON) for day in lived} == lived

    forgetting.forget_before(campaign, 500)
    assert ground_marks.known_from(campaign, HOME) == 500 * DAY
    assert ground_at(campaign, HOME, 800 * DAY + NOON) == lived[800]


@pytest.mark.parametrize(("known_at", "snow"), [(NOON - 1, 0), (NOON, 12)])
def test_a_mark_counts_only_once_its_minute_is_known(known_at, snow):
    """Or a party that is behind would be told of ground that another has fixed."""
    campaign = staged_campaign(all_day("Clear", wind=0), now="08:00", air=10)
    ground_marks.add(campaign, HOME, GroundMark(DAY + NOON, lying(12), fixed=True))

    _, log = weather_and_ground(
        campaign, HOME, DAY, 2 * DAY, known=Known(DAY + known_at, ())
    )
    assert log.at(DAY + NOON).snow == snow
