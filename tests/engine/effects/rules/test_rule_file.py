"""Reading a rules file."""

import operator
import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from cogs.render.public.announcements import announcement
from cogs.render.public.card import card
from cogs.render.public.effects import effects
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.effects.ground.model import BARE
from engine.effects.rules.rule_file import (
    read_rules,
    standard_rule_names,
    standard_rules_text,
)
from engine.effects.rules.triggers import Band, Scene
from engine.effects.travel.distance import Distance
from engine.usecases.play.advances import news_for
from engine.views.public.player_view import Question
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    advance_to,
    make_campaign,
    set_weather,
)
from tests.support.limits import assert_fits
from tests.support.strategies import mutated

DOCUMENTS = [
    tomllib.loads(standard_rules_text(name)) for name in ("book", "5e", "pf1e")
]


def one_rule(when='{ wind = "20 or more" }', effect='text = "Ouch."'):
    return f"""
        game = "Mine"
        [[rules]]
        name = "gust"
        when = [{when}]
        [[rules.effects]]
        topic = "combat"
        {effect}
    """


def test_each_file_in_the_folder_is_a_choice():
    assert standard_rule_names() == ["book", "5e", "none", "pf1e", "pf2e"]


@pytest.mark.parametrize(
    ("text", "inside", "outside"),
    [
        ("13 to 32", [13, 32], [12.9, 32.1]),
        ("−21 to -79", [-79, -21], [-80, -20]),
        ("10,000 or more", [10_000], [9_999]),
        ("0 OR  LESS", [0, -5], [0.1]),
        ("under 2", [1.9], [2]),
        ("above 90", [90.1], [90]),
    ],
)
def test_a_range(text, inside, outside):
    band = Band(text)
    assert all(figure in band for figure in inside)
    assert not any(figure in band for figure in [*outside, None])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (one_rule('{ wind = "20 km/h or more" }'), r"row 1 \(gust\).*wind.*no unit"),
        (one_rule("{ wind = 20 }"), "20 or more"),
        (one_rule('{ wnd = "20 or more" }'), "The nearest is 'wind'"),
        (one_rule('{ soil = ["boggy"] }'), "Use firm, frozen, mire"),
        (one_rule(effect='text = "DC {forage}"'), "row gust: unknown name “{forage}”"),
        (one_rule(effect=""), "Missing key 'text'"),
        (
            one_rule(effect='text = "{dig}"') + "[terrains]\nhills = { dig = 3 }",
            "forest has no “dig”",
        ),
        (
            'game = "Mine"\n[sailing]\nquarters = []\nwinds = []',
            "quarters must start at 0",
        ),
    ],
)
def test_a_fault_is_named(text, fault):
    with pytest.raises(Refusal, match=fault):
        read_rules(text)


@given(st.sampled_from(DOCUMENTS).flatmap(mutated))
def test_a_file_with_odd_values_is_refused_briefly_or_can_be_played(document):
    try:
        rules = read_rules(tomli_w.dumps(document))
    except Refusal as refusal:
        assert 10 < len(str(refusal)) < 600
        return

    campaign = make_campaign()
    campaign.use_own_rules("id", rules)
    set_weather(campaign, START_OF_PLAY, 2 * DAY, condition="Blizzard", temperature=-30)
    advance_to(campaign, DAY)
    news = news_for(campaign, campaign.state.parties[0], since=START_OF_PLAY)
    assert announcement(news, ping=None)
    assert_fits(card(news.view))
    question = Question(pace=Distance(24), heading=45, sight=60, tracks=300)
    assert_fits(effects(news.view, topic=None, question=question))


def scenes_remembered(*, effects_a_rule):
    """How many of 100 unlike scenes have their effects kept, under 100 rules."""
    rows = [
        {
            "name": f"warm {degrees}",
            "when": [{"temperature": f"{degrees} or more"}],
            "effects": [{"topic": "combat", "text": "Ouch."}] * effects_a_rule,
        }
        for degrees in range(100)
    ]
    rules = read_rules(tomli_w.dumps({"game": "Mine", "rules": rows})).all
    span, *_ = timeline(make_campaign(), HOME, 0, DAY)
    scenes = [Scene(span, degrees, BARE) for degrees in range(100)]

    first = [rules.effects_in(scene) for scene in scenes]
    # The latest first, so that asking again cannot push out one that was kept.
    again = [rules.effects_in(scene) for scene in reversed(scenes)][::-1]
    assert [len(each) for each in again] == [effects_a_rule * n for n in range(1, 101)]
    return sum(map(operator.is_, first, again))


def test_rules_with_few_effects_remember_every_scene():
    assert scenes_remembered(effects_a_rule=1) == 100


def test_rules_remember_no_more_scenes_than_could_hold_100_000_effects():
    assert 0 < scenes_remembered(effects_a_rule=20) <= 100_000 // 2_000
