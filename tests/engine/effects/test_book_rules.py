"""The rule set that gives weather the effects printed in its own table file."""

import pytest

from engine.campaign import rolling
from engine.campaign.working_copy import Campaign
from engine.systems.table_files import standard_tables
from engine.views.player_view import region_view
from tests.support.campaigns import (
    HOME,
    all_day,
    at,
    make_campaign,
    set_weather,
    staged_view,
)


def notes_in(condition, *, wind):
    """The names of the rules in words that hold in some weather."""
    return [note.name for note in staged_view(all_day(condition, wind=wind)).notes]


@pytest.mark.parametrize(
    ("condition", "wind", "speeds"),
    [
        ("Heavy Rainstorm", 29, (0.75, 1, 0.75)),
        ("Heavy Rainstorm", 30, (0.75, 0.75, 0.75)),
        ("Heavy Blizzard", 60, (0.125, 0.25, 0)),
        ("Thunderstorm", 45, (0.5, 0.5, 0.5)),
        ("Clear", 75, (0, 0, 0)),
    ],
)
def test_weather_and_wind_do_not_multiply(condition, wind, speeds):
    assert staged_view(all_day(condition, wind=wind)).effects.move == speeds


@pytest.mark.parametrize(
    ("condition", "note", "threshold"),
    [
        ("Monsoon", "Gusts", 40),
        ("Light Snowstorm", "Drifts", 20),
        ("Clear", "Gaseous form", 35),
    ],
)
def test_a_note_may_hold_only_above_some_wind(condition, note, threshold):
    assert note not in notes_in(condition, wind=threshold)
    assert note in notes_in(condition, wind=threshold + 1)


@pytest.mark.parametrize(
    ("old_system", "condition", "new_system", "speeds", "vision"),
    [
        ("classic", "Light Fog", "expedition", (0.5, 0.5, 0.5), 0.25),
        ("expedition", "Hard blizzard", "classic", (0.25, 0.25, 0.25), 0.25),
        ("province", "Heavy snow", "expedition", (0.5, 0.5, 0.5), 0.5),
    ],
)
def test_a_set_condition_keeps_its_effects_when_the_region_changes_system(
    old_system, condition, new_system, speeds, vision
):
    campaign = make_campaign(old_system)
    set_weather(campaign, at("10:00"), at("15:00"), condition=condition)
    campaign.change_region(HOME, system=new_system)
    rolling.roll_again(campaign, [HOME])

    reloaded = Campaign(campaign.state)  # as the next command has it, with no tables
    view = region_view(reloaded, HOME, now=at("12:00"), since=0)
    assert view.current.table.tables_id == standard_tables(new_system).id
    assert view.current.name == condition
    assert view.effects.move == speeds
    assert view.effects.vision == vision
