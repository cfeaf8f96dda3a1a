"""Adding and lifting weather that the GM sets."""

from datetime import date

import pytest

from engine.campaign.overrides import editing
from engine.campaign.weather.timeline import weather_at
from engine.common.errors import Refusal
from engine.systems.place import Place
from tests.support.campaigns import HOME, advance_to, at, make_campaign, set_weather

JULY = date(2023, 7, 15)
NOW = at("11:40")


def test_the_gm_is_told_when_the_air_is_made_to_fit():
    [note] = set_weather(make_campaign(start=JULY), condition="Blizzard")
    assert "made to fit" in note


def test_the_gm_is_told_of_each_thing_that_the_tables_forbid():
    campaign = make_campaign(place=Place("desert"), start=JULY)
    place_note, air_note = set_weather(campaign, condition="Blizzard", temperature=90)
    assert "in this place" in place_note
    assert "90°F" in air_note


@pytest.fixture
def lifted_midway():
    """A campaign whose tornado was lifted now, when some of it had been played."""
    campaign = make_campaign()
    set_weather(campaign, at("10:00"), at("15:00"), condition="Tornado")
    advance_to(campaign, NOW)
    [tornado] = campaign.state.overrides
    editing.lift(campaign, tornado)
    return campaign


def test_lifting_keeps_what_was_played(lifted_midway):
    assert weather_at(lifted_midway, HOME, NOW - 1).name == "Tornado"


def test_lifting_brings_the_natural_weather_back(lifted_midway):
    natural = weather_at(make_campaign(), HOME, NOW)
    assert weather_at(lifted_midway, HOME, NOW).name == natural.name


def test_an_override_that_was_lifted_no_longer_stands(lifted_midway):
    assert editing.standing(lifted_midway.state) == []


def test_weather_cannot_be_set_over_a_minute_that_was_played(lifted_midway):
    with pytest.raises(Refusal, match="has been played"):
        set_weather(lifted_midway, NOW - 1, at("13:20"), wind=5)
