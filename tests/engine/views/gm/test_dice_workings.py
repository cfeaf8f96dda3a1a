"""The rolls behind a day, which `/weather why` finds by rolling it again."""

from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from engine.common.clock import DAY
from engine.common.dice import D100, RecordingDice, Roll
from engine.systems.base import mornings
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS, standard_tables
from engine.views.gm.dice_workings import label_for, roll_in_words, workings
from engine.weather.terrain import TERRAINS
from tests.support.campaigns import HOME, START_OF_PLAY, advance_to, make_campaign
from tests.support.strategies import places, seeds, start_dates


@pytest.mark.parametrize("system", SYSTEMS)
@given(places, seeds, start_dates, st.integers(1, 40 * DAY))
@settings(max_examples=60)
def test_any_day_shows_its_rolls(system, place, seed, start, later):
    now = START_OF_PLAY + later
    campaign = make_campaign(system, place, seed, start)
    advance_to(campaign, now)
    found = workings(campaign, HOME, now)
    assert found.explanation
    assert bool(found.rolls) == (system != "earth")  # which has no dice


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_key_that_a_system_rolls_with_has_words_of_its_own(system):
    tables = standard_tables(system)
    dates = make_campaign().dates
    rolls = []
    for terrain in TERRAINS:
        seasons = dates.seasons(0, southern=False)
        recorded = [
            structs.replace(morning, dice=RecordingDice(morning.dice.key))
            for morning in islice(mornings(seasons, seed=terrain, first=0), 1_000)
        ]
        place = Place(terrain=terrain, extremes=True, tamed=terrain == "hills")
        list(
            tables.system.roll(place, iter(recorded), tables.system.first_overnight(0))
        )
        rolls += [roll for morning in recorded for roll in morning.dice.rolls]

    keys = {key for roll in rolls for key in roll.keys}
    assert {key for key in keys if not label_for(key)} <= set(tables.conditions.by_name)


def test_a_label_takes_the_changing_part_of_its_key():
    roll = Roll(("Tornado over", "continues"), D100, total=12, meanings=["no"])
    assert roll_in_words(roll) == "after the Tornado, continues: d100 = 12 → no"


def test_a_spell_that_continues_twice_shows_only_its_latest_time():
    roll = Roll(("at 09:00", "at 14:00", "continues"), D100, total=45, meanings=[])
    assert roll_in_words(roll) == "at 14:00, continues: d100 = 45"
