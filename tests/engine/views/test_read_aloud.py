import re
from itertools import product
from typing import get_args

from engine.common.clock import DAY
from engine.views import read_aloud
from engine.views.player_view import region_view
from engine.views.read_aloud import Scene, phrasebook, suitable
from engine.weather.conditions import Kind
from engine.weather.terrain import TERRAINS
from tests.support.campaigns import advance, make_campaign

RAINY = {"drizzle", "rain", "heavy rain", "thunder", "tempest"}
OPEN_SKY = {"clear", "partly cloudy", "heat"}
# What must be true of a scene for a word to appear in it.
WORDS = {
    r"sun\w*|blue|shadow|shade|daylight|day": lambda s: s.light != "night",
    r"sun|sunlight|blue|stars?|starlight|constellations?": lambda s: s.kind in OPEN_SKY,
    r"stars?|starlight|night|dark|darkness|blackness|owl": lambda s: s.light == "night",
    "morning": lambda s: s.light == "morning",
    "afternoon": lambda s: s.light == "afternoon",
    r"trees?|branches|leaves|canopy|roots|vines": lambda s: (
        s.terrain in ("forest", "jungle", "swamp")
    ),
    r"ground|underfoot|footprints|land|country|hills?|peaks|dunes": lambda s: (
        s.terrain != "sea"
    ),
    "deck|hull|rigging|swell|wake": lambda s: s.terrain == "sea",
    "gulls|surf|tide|wave|sea": lambda s: s.terrain in ("sea", "coast"),
    "rain|drizzle|downpour|puddles": lambda s: s.kind in RAINY,
    "snow|flakes|blizzard": lambda s: s.kind in ("snow", "heavy snow", "blizzard"),
    "fog|mist": lambda s: s.kind in ("fog", "mist"),
    "thunder|lightning": lambda s: s.kind == "thunder",
    "clouds?": lambda s: s.kind not in ("clear", "heat"),
    "frost|freezes": lambda s: s.temperature is not None and s.temperature <= 32,
    "cold|chill": lambda s: s.temperature is not None and s.temperature < 50,
    "heat|hot|sweat|oven's": lambda s: s.kind == "heat" or (s.temperature or 0) >= 80,
    "mild|warm|warmth": lambda s: 60 <= (s.temperature or 0) < 80,
    "wind|breeze": lambda s: (s.wind or 0) >= 3,
    "stillness|motionless": lambda s: s.wind is not None and s.wind < 3,
    "silent": lambda s: (s.wind or 0) < 30,
    "torches": lambda s: (s.wind or 0) >= 30,
}


def test_no_phrase_can_contradict_its_card():
    groups = phrasebook().openings + phrasebook().closings
    needs = {
        phrase: [
            holds
            for words, holds in WORDS.items()
            if re.search(rf"\b({words})\b", phrase)
        ]
        for group in groups
        for phrase in group.say
    }
    # Both sides of every bound in the tables, and a system that has neither figure.
    temperatures = {
        bound + side
        for group in groups
        for bound in group.temperature or ()
        for side in (-1, 0, 1)
    }
    winds = {
        max(bound + side, 0)
        for group in groups
        for bound in group.wind or ()
        for side in (-1, 0, 1)
    }
    airs = [(None, None), *product(temperatures, [0]), *product([50], winds)]
    for kind, terrain, light, air in product(
        get_args(Kind), TERRAINS, get_args(read_aloud.Light), airs
    ):
        scene = Scene(kind, terrain, light, *air)
        assert not [
            phrase
            for phrase in suitable(groups, scene)
            if not all(holds(scene) for holds in needs[phrase])
        ], scene
        assert kind == "other" or any(suitable(phrasebook().openings, scene)), scene


def test_every_kind_has_a_look():
    assert set(phrasebook().looks) == set(get_args(Kind))


def test_a_month_of_mornings_hardly_repeats():
    campaign = advance(make_campaign(), 30 * DAY)
    sentences = [
        read_aloud.sentence_for(
            region_view(campaign, 0, now=day * DAY + 480, since=day * DAY)
        )
        for day in range(30)
    ]
    assert len(set(sentences)) >= 28
