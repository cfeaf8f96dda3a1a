"""Public messages fit Discord's limits, whatever the weather and the tables."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.render.public.announcements import announcement
from cogs.render.public.card import card
from cogs.render.public.effects import effects
from cogs.render.public.message import PublicMessage
from engine.common.clock import DAY
from engine.common.files.data_files import standard_file
from engine.common.units import Units
from engine.effects.model import TOPICS
from engine.effects.rules.rule_file import standard_rule_names
from engine.effects.travel.distance import Distance
from engine.systems.table_files import SYSTEMS, read_tables
from engine.views.public.player_view import News, Question, region_view
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    advance_to,
    make_campaign,
    use_own_tables,
)
from tests.support.limits import assert_fits
from tests.support.strategies import places, seeds, start_dates


def messages_about(news, question, *, ping):
    """The card, all the effects and the announcement, after an advance."""
    return [
        card(news.view),
        effects(news.view, topic=None, question=question),
        PublicMessage.unpack(announcement(news, ping)),
    ]


@pytest.mark.parametrize("system", SYSTEMS)
@given(
    place=places,
    seed=seeds,
    start=start_dates,
    later=st.integers(1, 40 * DAY),
    units=st.sampled_from(Units),
    reveal=st.sampled_from(["day", "now"]),
    rules=st.sampled_from(standard_rule_names()),
)
@settings(max_examples=60)
def test_the_standard_tables_fit_without_being_trimmed(
    system, place, seed, start, later, units, reveal, rules
):
    now = START_OF_PLAY + later
    campaign = make_campaign(
        system, place, seed, start, units=units, reveal=reveal, rules=rules
    )
    advance_to(campaign, now)
    view = region_view(campaign, HOME, now=now, since=0)
    news = News(party="A party", since=START_OF_PLAY, view=view)

    question = Question(pace=Distance(24), sight=60, tracks=300)
    for message in messages_about(news, question, ping=1):
        assert_fits(message)
        for embed in message.embeds:
            assert not embed["description"].endswith("…")


def wordiest_tables():
    """Tables whose Cloudy has the longest name and notes that a file may give it.

    The characters are ones that grow: some are escaped, and an emoji counts as two.
    """
    notes = ""
    for number in range(19):
        notes += f"""
            [[weather.notes]]
            name = "{number}{"*" * 58}"
            topic = "{TOPICS[number % len(TOPICS)]}"
            brief = "{number}{"🌋" * 298}"
            text = "{"_" * 300}"
        """
    text = standard_file("expedition").replace("Cloudy", "@" * 60)
    text = text.replace('kind = "cloudy"\n', f'kind = "cloudy"\n{notes}', 1)
    return read_tables(text)


def test_the_wordiest_tables_still_fit():
    campaign = make_campaign("expedition")
    use_own_tables(campaign, wordiest_tables())
    advance_to(campaign, 20 * DAY)
    views = [
        region_view(campaign, HOME, now=day * DAY, since=0) for day in range(1, 20)
    ]
    assert any(view.current.name.startswith("@") for view in views)

    for view in views:
        news = News(party=None, since=0, view=view)
        for message in messages_about(news, Question(), ping=None):
            assert_fits(message)
