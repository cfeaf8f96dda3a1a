"""What holds of every rule set, under every weather system."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from cogs.render.public.announcements import announcement
from cogs.render.public.card import card
from cogs.render.public.effects import effects
from engine.campaign.advance import first_trouble, move_clocks, stay_outdoors
from engine.campaign.journeys.owed import owed_for_waiting
from engine.campaign.journeys.road import Road
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY, HOUR
from engine.effects.ground.model import BARE
from engine.effects.rules.rule_file import read_rules, standard_rule_names
from engine.effects.rules.rule_set import RuleSet
from engine.effects.travel.distance import Distance
from engine.systems.table_files import standard_tables
from engine.usecases.play.advances import news_for
from engine.views.public.player_view import Question
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    advance_to,
    lying,
    make_campaign,
    moments,
    set_weather,
)
from tests.support.games import rows, under
from tests.support.strategies import places, seeds, start_dates, systems

OWN_WORDS = {
    "book": r"[Ii]nfravision|[Mm]issiles|to hit|−\d+%|\+\d+%|armour class|snowshoes"
    r"|movement points|carpet|as in swamp|house rule|[Ee]ncounter distance|by cart",
    "5e": r"[Ee]xhaustion|[Aa]dvantage|[Oo]bscured|Con save|Constitution|Wisdom",
    "pf2e": r"circumstance|Maneuver in Flight|Sense Direction"
    r"|greater difficult|auditory",
    "pf1e": r"nonlethal|Fort DC|Fortitude|siege|movement cost|miss chance",
}
ANY_GAMES_WORDS = r"\bDC\b|Perception|Survival|[Ff]atigued|\bspeed\b|[Mm]arch\b(?! \d)"


def advanced(campaign, minutes):
    before = campaign.state.latest_clock
    advance_to(campaign, before + minutes)
    return news_for(campaign, campaign.state.parties[0], since=before)


@pytest.mark.parametrize("rules", standard_rule_names())
@given(
    system=systems,
    place=places,
    seed=seeds,
    temperature=st.integers(-90, 145),
    wind=st.integers(0, 90),
    data=st.data(),
)
@settings(max_examples=settings().max_examples // 2)
def test_no_rule_sets_words_appear_under_another(
    rules, system, place, seed, temperature, wind, data
):
    campaign = make_campaign(system, place, seed, rules=rules)
    table = standard_tables(system).conditions
    weather = {"condition": data.draw(st.sampled_from(sorted(table.weather)))}
    if table.has_temperature:
        weather |= {"temperature": temperature, "wind": wind}
    set_weather(campaign, START_OF_PLAY, 3 * DAY, **weather)
    news = advanced(campaign, DAY)

    question = Question(pace=Distance(24), sight=60, tracks=300)
    messages = [card(news.view), effects(news.view, None, question)]
    text = str([message.embeds for message in messages])
    text += announcement(news, None).decode()
    for game, words in OWN_WORDS.items():
        assert game == rules or not re.search(words, text), game
    assert rules != "none" or not re.search(ANY_GAMES_WORDS, text)
    assert not re.search(r"\{\w+\}", text)


@given(system=systems, place=places, seed=seeds, start=start_dates)
@settings(max_examples=settings().max_examples // 5)
def test_the_rules_change_no_weather_and_no_stop(system, place, seed, start):
    found = []
    for rules in standard_rule_names():
        campaign = make_campaign(system, place, seed, start, rules=rules)
        weather = moments(timeline(campaign, HOME, 0, 9 * DAY), range(0, 9 * DAY, 97))
        found.append((weather, first_trouble(campaign, HOME, START_OF_PLAY, 60 * DAY)))
    assert all(each == found[0] for each in found)


@given(
    rules=st.sampled_from(["5e", "pf2e", "pf1e"]),
    place=places,
    seed=seeds,
    start=start_dates,
    steps=st.lists(st.integers(1, 5 * HOUR), min_size=2, max_size=4),
)
@settings(max_examples=settings().max_examples // 2)
def test_any_split_of_some_hours_outdoors_owes_the_same(
    rules, place, seed, start, steps
):
    def owed_after(campaign, minutes):
        party = campaign.state.parties[0]
        owed = owed_for_waiting(Road(campaign, party), party.clock + minutes)
        move_clocks(campaign, {0: party.clock + minutes})
        stay_outdoors(campaign, 0, since=party.outdoors_since)
        return owed

    def totals(steps):
        campaign = make_campaign("classic", place, seed, start, rules=rules)
        found = {}
        for each in [each for step in steps for each in owed_after(campaign, step)]:
            minutes, rolls, dc = found.get(each.effect.name, (0, 0, 0))
            found[each.effect.name] = (
                minutes + each.minutes,
                rolls + each.rolls,
                max(dc, each.highest_dc),
            )
        return found

    assert totals(steps) == totals([sum(steps)])


@pytest.mark.parametrize("rules", ["5e", "pf2e", "pf1e"])
@pytest.mark.parametrize("condition", ["Flash Flood", "Tornado"])
def test_each_game_has_a_danger_to_roll_for_deadly_weather(rules, condition):
    view = under(rules, condition)
    assert "Danger" in rows(view)
    assert any(note.dice for note in view.notes)


def test_a_revealed_hazards_exposure_is_told_with_its_first_dc():
    file = read_rules("""
        game = "Mine"
        [[rules]]
        name = "mire"
        when = [{ named = ["Quicksand"] }]
        effects = [{ topic = "exposure", dc = 12, text = "Vigor {dc}." }]
    """)
    quicksand = standard_tables("classic").conditions.condition("Quicksand")
    [note] = RuleSet(file, book=None).notes_on(quicksand, "swamp")
    assert note.text == "Vigor 12."


@pytest.mark.parametrize(
    ("first", "second", "left"),
    [(0.75, 0.5, 0.375), (0.5, 0.25, 0.25), (0.5, 0, 0)],
    ids=["above the slowest", "below it", "stopped"],
)
def test_hindrances_multiply_down_to_the_slowest_unless_one_stops_all_travel(
    first, second, left
):
    file = read_rules(f"""
        game = "Mine"
        slowest = 0.25
        [[rules]]
        name = "glare"
        when = [{{ named = ["Clear"] }}]
        effects = [
            {{ topic = "movement", text = "Slow.", move = {first} }},
            {{ topic = "movement", text = "Slow.", move = {second} }},
        ]
    """)
    rules = RuleSet(file, book=None)
    view = under("none")
    assert rules.effects(view.scene).move == (left, left, left)
    stretches = rules.stretches(view.today, view.ground_log)
    assert {each.toll.move for each in stretches} == {left}


def test_the_book_adds_no_rule_for_exposure():
    view = under("book", air=-49, elevation=16_000)
    assert "Roll" not in rows(view)
    assert view.endured(since=DAY) == []


@pytest.mark.parametrize(
    ("ground", "going"),
    [
        (lying(0.4), ""),
        (lying(1.9), "1.9 in of snow"),
        (lying(2), "2 in of snow, ¾ speed"),
        (lying(5.9), "5.9 in of snow, ¾ speed"),
        (lying(6), "6 in of snow, ½ speed without snowshoes"),
        (lying(11.9), "11.9 in of snow, ½ speed without snowshoes"),
        (lying(12), "12 in of snow, ⅓ speed without snowshoes"),
        (lying(23.9), "23.9 in of snow, ⅓ speed without snowshoes"),
        (lying(24), "24 in of snow, ¼ speed without snowshoes"),
        (
            lying(14, river=3.5),
            "14 in of snow, ⅓ speed without snowshoes · fords closed",
        ),
        (structs.replace(BARE, mud=2), "mud, ¾ speed"),
        (structs.replace(BARE, mud=3), "deep mud, ½ speed"),
    ],
)
def test_our_house_rule_for_the_ground(ground, going):
    assert rows(under("book", air=32, ground=ground)).get("Ground", "") == going
