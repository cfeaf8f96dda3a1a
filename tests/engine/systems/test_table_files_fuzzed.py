"""Table files with odd values in them. Any that is accepted must work everywhere."""

import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from cogs.render.public.announcements import announcement
from cogs.render.public.card import card
from cogs.render.public.effects import effects
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.common.files.data_files import standard_file
from engine.effects.rules.dangers import roll_dangers
from engine.effects.travel.distance import Distance
from engine.store.state_checks import check_day
from engine.systems.table_files import SYSTEMS, read_tables
from engine.views.gm.dice_workings import workings
from engine.views.public.player_view import News, Question, region_view
from engine.weather.day import decode_day
from engine.weather.terrain import TERRAINS
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    advance_to,
    make_campaign,
    use_own_tables,
)
from tests.support.limits import assert_fits
from tests.support.strategies import mutated, places

DOCUMENTS = {system: tomllib.loads(standard_file(system)) for system in SYSTEMS}
# Two climates are enough to spoil, and far quicker to read than all of them.
DOCUMENTS["earth"]["climates"][2:] = []
DOCUMENTS["earth"]["defaults"] = [
    {"terrains": list(TERRAINS), "latitude": 0, "climate": "Polar desert"}
]
END = 400 * DAY


def assert_can_be_shown(campaign, now):
    view = region_view(campaign, HOME, now=now, since=now - DAY)
    assert_fits(card(view))
    question = Question(pace=Distance(24), sight=60, tracks=300)
    assert_fits(effects(view, topic=None, question=question))
    assert announcement(News(party=None, since=now - 300, view=view), ping=None)
    assert workings(campaign, HOME, now)

    dangers = roll_dangers(view.notes, view.current, seed="seed", now=now)
    assert len(dangers) == len([note for note in view.notes if note.outcome])


def assert_can_be_imported(campaign):
    for line in campaign.finished.unsaved[HOME].encoded:
        check_day(decode_day(line), campaign.state)  # which raises if it cannot


@pytest.mark.parametrize("system", SYSTEMS)
@given(st.data(), places)
def test_a_file_with_odd_values_is_refused_briefly_or_can_be_played(
    system, data, place
):
    text = tomli_w.dumps(data.draw(mutated(DOCUMENTS[system])))
    try:
        tables = read_tables(text)
    except Refusal as refusal:
        assert 10 < len(str(refusal)) < 600
        return

    campaign = make_campaign(tables.system_name, place)
    use_own_tables(campaign, tables)
    advance_to(campaign, END)
    # The odd minutes bring each look to another time of day.
    for now in range(START_OF_PLAY, END, 40 * DAY + 61):
        assert_can_be_shown(campaign, now)
    assert_can_be_imported(campaign)
