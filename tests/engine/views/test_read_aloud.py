"""The sentence for reading aloud, and the phrases that it is made of."""

import re
from itertools import product
from typing import get_args

from engine.common.clock import DAY
from engine.views.player_view import region_view
from engine.views.read_aloud import Light, Scene, phrasebook, sentence_for, suitable
from engine.weather.conditions import Kind
from engine.weather.terrain import TERRAINS
from tests.support.campaigns import HOME, advance_to, at, make_campaign

PHRASES = phrasebook().openings + phrasebook().closings


def kind(*kinds):
    return lambda scene: scene.kind in kinds


def any_kind_but(*kinds):
    return lambda scene: scene.kind not in kinds


def terrain(*terrains):
    return lambda scene: scene.terrain in terrains


def light(*lights):
    return lambda scene: scene.light in lights


def ashore(scene):
    return scene.terrain != "sea"


def freezing(scene):
    return scene.temperature is not None and scene.temperature <= 32


def cold(scene):
    return scene.temperature is not None and scene.temperature < 50


def mild(scene):
    return scene.temperature is not None and 60 <= scene.temperature < 80


def hot(scene):
    return scene.kind == "heat" or (scene.temperature or 0) >= 80


def still(scene):
    return scene.wind is not None and scene.wind < 3


def breezy(scene):
    return (scene.wind or 0) >= 3


def high_wind(scene):
    return (scene.wind or 0) >= 30


def no_high_wind(scene):
    return not high_wind(scene)


# What must be true of a scene, for any of these words to be said of it.
WORDS_NEED = {
    r"sun\w*|blue|shadow|shade|daylight|day": light("morning", "afternoon"),
    "sun|sunlight|blue|stars?|starlight|constellations?": kind(
        "clear", "partly cloudy", "heat"
    ),
    "stars?|starlight|night|dark|darkness|blackness|owl": light("night"),
    "morning": light("morning"),
    "afternoon": light("afternoon"),
    "trees?|branches|leaves|canopy|roots|vines": terrain("forest", "jungle", "swamp"),
    "ground|underfoot|footprints|land|country|hills?|peaks|dunes": ashore,
    "deck|hull|rigging|swell|wake": terrain("sea"),
    "gulls|surf|tide|wave|sea": terrain("sea", "coast"),
    "rain|drizzle|downpour|puddles": kind(
        "drizzle", "rain", "heavy rain", "thunder", "tempest"
    ),
    "snow|flakes|blizzard": kind("snow", "heavy snow", "blizzard"),
    "fog|mist": kind("fog", "mist"),
    "thunder|lightning": kind("thunder"),
    "clouds?": any_kind_but("clear", "heat"),
    "frost|freezes": freezing,
    "cold|chill": cold,
    "mild|warm|warmth": mild,
    "heat|hot|sweat|oven's": hot,
    "stillness|motionless": still,
    "wind|breeze": breezy,
    "silent": no_high_wind,
    "torches": high_wind,
}


def needs_of(phrase):
    """The checks that a scene must pass for a phrase to be true of it, by its words."""
    return {
        words: check
        for words, check in WORDS_NEED.items()
        if re.search(rf"\b({words})\b", phrase)
    }


def around(ranges):
    """The figures at, and on both sides of, each end of any of these ranges."""
    bounds = {bound for ends in ranges if ends for bound in ends}
    return {bound + step for bound in bounds for step in (-1, 0, 1)}


def every_scene():
    """Each kind, terrain and light, in air on both sides of the phrases' bounds."""
    airs = [{"temperature": None, "wind": None}]  # of a system that has neither
    for temperature in around(group.temperature for group in PHRASES):
        airs.append({"temperature": temperature, "wind": 0})
    for wind in around(group.wind for group in PHRASES):
        if wind >= 0:
            airs.append({"temperature": 50, "wind": wind})

    for setting in product(get_args(Kind), TERRAINS, get_args(Light)):
        for air in airs:
            yield Scene(*setting, **air)


def test_no_phrase_can_contradict_its_card():
    needs = {phrase: needs_of(phrase) for group in PHRASES for phrase in group.say}
    for scene in every_scene():
        for phrase in suitable(PHRASES, scene):
            for words, check in needs[phrase].items():
                assert check(scene), f"“{phrase}” says {words} of {scene}"


def test_every_scene_of_a_known_kind_has_an_opening():
    for scene in every_scene():
        if scene.kind != "other":
            assert any(suitable(phrasebook().openings, scene)), scene


def test_every_kind_has_a_look():
    assert set(phrasebook().looks) == set(get_args(Kind))


def test_a_month_of_mornings_hardly_repeats():
    campaign = make_campaign()
    advance_to(campaign, 30 * DAY)

    sentences = set()
    for midnight in range(0, 30 * DAY, DAY):
        view = region_view(campaign, HOME, now=midnight + at("08:00"), since=midnight)
        sentences.add(sentence_for(view))
    assert len(sentences) >= 28
