"""The rule set that gives weather the effects printed in its own table file."""

import re

import pytest

from engine.campaign.campaign import Campaign
from engine.campaign.weather import rolling
from engine.systems.table_files import standard_tables
from engine.views.public.player_view import region_view
from tests.support.campaigns import (
    HOME,
    all_day,
    at,
    make_campaign,
    set_weather,
    staged_view,
)


def notes_in(condition, *, wind, terrain="plains"):
    """The names of the rules in words that hold in some weather."""
    view = staged_view(all_day(condition, wind=wind), terrain=terrain)
    return [note.name for note in view.notes]


@pytest.mark.parametrize(
    ("terrain", "expected"),
    [
        ("plains", {"On land", "Lightning, under trees"}),
        ("coast", {"On land", "Lightning, under trees", "At sea", "Waves"}),
        ("sea", {"At sea", "Waves"}),
    ],
)
def test_ships_need_the_sea_and_trees_need_land(terrain, expected):
    placed = {"On land", "Lightning, under trees", "At sea", "Waves"}
    assert placed & set(notes_in("Thunderstorm", wind=60, terrain=terrain)) == expected


@pytest.mark.parametrize("condition", standard_tables("classic").conditions.weather)
def test_nothing_at_sea_speaks_of_trees_or_buildings(condition):
    view = staged_view(all_day(condition, wind=80), terrain="sea")
    words = " ".join(f"{note.brief} {note.text}" for note in view.notes)
    assert not re.search("(?i)tree|building|roof", words)


@pytest.mark.parametrize(
    ("d4", "size"), [(1, "0.5 inches"), (2, "1 inch"), (4, "2 inches")]
)
def test_hail_is_given_its_size_and_its_damage(d4, size):
    hail, *_ = staged_view(all_day("Hailstorm", wind=5, detail=d4)).notes
    assert hail.brief == f"hailstones of {size}: get under cover"
    assert f"takes {d4} damage" in hail.text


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
        ("Monsoon", "Gusts", 49),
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
