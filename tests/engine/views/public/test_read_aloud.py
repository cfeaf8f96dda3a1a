"""The sentence for reading aloud, and the phrases that it is made of."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import product
from typing import get_args

import pytest

from engine.common.clock import DAY, HOUR, midnight_before
from engine.common.files.data_files import parse_toml, standard_file
from engine.common.units import Units
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.usecases.setup.climates import find_likeness
from engine.views.public.player_view import region_view
from engine.views.public.read_aloud import phrasebook, sentence_for
from engine.views.public.read_aloud.facts import FACETS, Facts, facts_of
from engine.views.public.read_aloud.phrases import SUBJECTS
from engine.views.public.read_aloud.sentence import chosen, worded
from engine.weather.conditions import RAIN, SNOW, Kind
from engine.weather.day import Period
from engine.weather.span import within
from tests.support.campaigns import (
    HOME,
    advance_to,
    all_day,
    at,
    lying,
    make_campaign,
    set_weather,
    staged_campaign,
    staged_view,
)

GROUPS = phrasebook().groups
PHRASE_OF = {text: each for group in GROUPS for each in group.phrases for text in each}
CLAUSES = [(group, text) for group in GROUPS for each in group.phrases for text in each]
LARGEST_WHEEL = max(group.size for group in GROUPS)
DAYS = 200
LONGEST = 129

FINE = Facts(
    kind="clear",
    terrain="plains",
    light="morning",
    moon="no moon",
    air="mild",
    wind="light air",
    ground="firm",
    water="plain water",
    season="summer",
    lately="no change",
    soon="no sign",
)

OPEN = {"clear", "partly cloudy", "heat"}
SUN_UP = {"sunrise", "morning", "midday", "afternoon", "sunset", "midnight sun"}
SNOWBOUND = {"thin snow", "lying snow", "deep snow"}
FROST = {"deadly cold", "bitter", "freezing"}
HIGH_WIND = {"gale", "violent wind"}
SPRING = {"early spring", "late spring"}


def all_but(facet, *facts):
    return set(FACETS[facet]) - set(facts)


# For any of these words to be said, one of these facts must hold.
WORDS_NEED = [
    ("sunlight|sunshine|blue sky", SUN_UP),
    ("sunlight|sunshine|blue|stars|starlight|constellations?", OPEN | {"night"}),
    ("sun", SUN_UP | {"dawn", "dusk", "sunless noon", "half-light"}),
    ("stars?|starlight|constellations?", all_but("light", *SUN_UP)),
    ("starlight|constellations?|starless", {"night"}),
    ("moons?|moonlight|moonlit", all_but("moon", "no moon")),
    ("full moon", {"full moon"}),
    ("moons", {"moons"}),
    ("morning", {"dawn", "sunrise", "morning", "midnight sun"}),
    ("afternoon", {"afternoon"}),
    ("low sun|long shadows|golden|copper", {"sunrise", "sunset"}),
    ("view|colours? come|far-off|green|dun|brown|yellow", all_but("light", "night")),
    ("evening|dusk|afterglow", {"sunset", "dusk", "midnight sun"}),
    ("trees?|branches|canopy|roots|vines|trunks", {"forest", "jungle", "swamp"}),
    (
        "the ground|underfoot|footprints?|the land|country|peaks|dunes|mud|grass",
        all_but("terrain", "sea") | all_but("ground", "unknown ground"),
    ),
    ("grass|flowers|mud|soil|puddles|dunes", all_but("ground", *SNOWBOUND)),
    ("the swell|seas?|of salt", {"sea"}),
    ("the shore|the waves|crests?", {"sea", "coast"}),
    (
        "rain|raining|drizzle|downpour|puddles",
        RAIN | {"sleet", "rain ended", "rain soon"},
    ),
    ("snow|flakes|drifts? of", SNOW | SNOWBOUND | {"snow ended", "snow soon"}),
    (
        "(heavy|fat|hard) rain(drops)?|downpour|pouring|in sheets|puddles|drenching",
        {"heavy rain", "tempest"},
    ),
    ("drizzle|drizzling|(light|fine|thin) rain", {"drizzle"}),
    ("(heavy|dense) snow|snowing (hard|heavily)", {"heavy snow"}),
    ("drifts|deep snow", {"deep snow"}),
    ("blizzard", {"blizzard"}),
    ("fog|mist", {"fog", "mist", "fog ended", "fog soon"}),
    ("lightning|of thunder", {"thunder", "storm soon"}),
    ("clouds|overcast", all_but("kind", "clear", "heat")),
    ("cloudless|not a cloud|no cloud", {"clear", "heat"}),
    ("rainbow", {"rainbow"}),
    ("frost|frosty|freezes?|(is|below|the) freezing", FROST),
    ("thaw|meltwater", all_but("air", "unknown air", "raw", *FROST)),
    ("(?<!nor )(cold|chill|chilly)", FROST | {"raw", "chilly"}),
    ("bitter|bitterly|painfully cold|squeaks", {"deadly cold", "bitter"}),
    ("is cool|coolness", {"cool"}),
    ("is warm|warm air|this warmth", {"warm", "hot", "scorching"}),
    ("mild|balmy", {"mild"}),
    ("heat|too hot|sweat|oven", {"hot", "scorching"}),
    ("stillness|motionless|calm|no wind", {"calm"}),
    ("breeze", {"light air", "breeze"}),
    ("wind is|this wind|gusts?", all_but("wind", "calm", "unknown wind") | {"wind"}),
    ("gale|howls|goes by sideways", HIGH_WIND),
    ("whitecaps|stiff wind", {"stiff wind"}),
    ("hush|silent", all_but("wind", "gale", "violent wind")),
    ("(of|towards) spring", SPRING),
    ("growth of spring|green of spring", {"late spring"}),
    ("autumn|(dead|fallen) leaves|dead stalks", {"late autumn"}),
    ("the rains|wet season|dry season", {"tropics"}),
]
PATTERNS = [(re.compile(rf"\b({words})\b", re.I), need) for words, need in WORDS_NEED]


def needs_of(text):
    return [
        (found[0], need) for words, need in PATTERNS if (found := words.search(text))
    ]


def ensures(group, need):
    """Whether one of some facts holds, at every moment that a group allows."""
    return any(
        all(fact in need for fact in facts if group.allows(fact))
        for facts in FACETS.values()
    )


def test_no_phrase_can_contradict_its_card():
    wrong = [
        f"“{clause}” says {word}"
        for group, clause in CLAUSES
        for word, need in needs_of(clause)
        if not ensures(group, need)
    ]
    assert not wrong, "\n".join(wrong)


def test_no_two_facets_share_a_word():
    words = [fact for facts in FACETS.values() for fact in facts]
    assert len(words) == len(set(words))


NEVER_SAID = {
    "the characters": "you|your|feels?",
    "creatures": (
        "birds?|hawk|eagle|crows?|gulls?|owl|geese|fox|wolf|dog|deer|hare|sheep|ox|bees"
        "|insects|frogs|moths?|fish|fin|beasts?|animal|creatures?|man|rider|army|ghosts?"
    ),
    "kit": (
        "cloaks?|hoods?|hats?|boots?|gloves?|sleeves?|collars?|straps?|buckles?|leather"
        "|armour|steel|blade|arrow|waterskins?|packs? grow|lantern|torch|candles?|maps?"
        "|canvas|tent|banner|ship|deck|hull|mast|rigging|sails?"
    ),
    "buildings": "hut|castles?|towers of|mill|millstones?|forge|cellar|cairn|camp|road",
    "things to chase": (
        "something(?! hot)|someone|eyes|tracks|prints|bones|speck|figure|hiding|watches"
        "|lights hover|falling star"
    ),
    "a moment of the year": "first (flowers|frost|snow|leaves)|buds|blossom|harvest",
    "a dim sun": "dim enough",
    "filler": "for now|just now|out here|^here",
}


@pytest.mark.parametrize("subject", NEVER_SAID)
def test_no_phrase_assumes_anything_of_the_game(subject):
    banned = re.compile(rf"\b({NEVER_SAID[subject]})\b")
    assert not [text for text in PHRASE_OF if banned.search(text)]


def test_every_clause_is_in_plain_words_with_no_figures():
    for text in PHRASE_OF:
        assert re.fullmatch(r"[a-z][a-z ,'-]+\.?", text)
        assert not re.search(r"\ba [aeio]", text), text


def test_a_phrase_has_one_slot_on_a_wheel_that_takes_over_two_days_to_turn():
    clauses = Counter(text.rstrip(",.") for _, text in CLAUSES)
    assert not [text for text, count in clauses.items() if count > 1]
    for group in GROUPS:
        assert group.size * HOUR > 2 * DAY
        turn = [text for hour in range(group.size) for text in group.at(hour * HOUR)]
        assert sorted(PHRASE_OF[text] for text in turn) == sorted(group.phrases)


def test_daily_cards_reach_every_reading():
    for group in GROUPS:
        turns = max(map(len, group.phrases))
        said = {
            text for day in range(group.size * turns) for text in group.at(day * DAY)
        }
        assert said == {text for each in group.phrases for text in each}


def test_a_simile_is_in_one_phrase_only():
    simile = re.compile(
        r"\b(?:like|(?<!much )(?<!fast )as) (?!it |the sun|they )(.+?)[.,]?$"
    )
    phrases = {
        (found[1], phrase)
        for text, phrase in PHRASE_OF.items()
        if (found := simile.search(text))
    }
    images = Counter(image for image, _ in phrases)
    assert images["a brand"] == 1
    assert not [image for image, count in images.items() if count > 1]


def test_a_plain_line_has_no_simile():
    for subject in SUBJECTS:
        for group in parse_toml(standard_file(f"phrases/{subject}"))["group"]:
            assert not re.search(r"\b(like|as)\b", group.get("plain", ""))


def silent_hours(facts):
    """The hours in which nothing of the sky, or from it, could be the sentence."""
    suiting = phrasebook().suiting(facts)
    groups = [each for each in suiting if each.subject in ("sky", "falls")]
    return [
        hour
        for hour in range(LARGEST_WHEEL)
        if all(text.endswith(",") for each in groups for text in each.at(hour * HOUR))
    ]


def test_every_known_kind_has_words_in_every_hour():
    bare = FINE._replace(
        terrain="sea", air="unknown air", wind="unknown wind", ground="unknown ground"
    )
    kinds = sorted(all_but("kind", "other"))
    scenes = [
        bare._replace(kind=kind, light=light)
        for kind, light in product(kinds, FACETS["light"])
    ]
    scenes += [bare._replace(light="night", moon=moon) for moon in FACETS["moon"]]
    silent = {each[:4] for each in scenes if silent_hours(each)}
    assert not sorted(silent)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"wind": "violent wind", "kind": "heavy rain"}, "wind"),
        ({"wind": "gale"}, "wind|gale|gust|blast"),
        ({"kind": "blizzard", "air": "deadly cold"}, "snow|blizzard|white"),
        ({"air": "deadly cold"}, "cold|fr[eo]|ice|warmth|air (cuts|slices)"),
        ({"air": "scorching"}, "heat|hot|oven|sun|fever"),
        ({"lately": "rainbow"}, "rainbow"),
    ],
    ids=str,
)
def test_the_most_striking_fact_leads_in_every_hour(change, words):
    for hour in range(2 * LARGEST_WHEEL):
        lead, *_ = chosen(FINE._replace(**change), hour * HOUR)
        assert re.search(words, lead.text), lead.text
        assert lead.group.rank >= 3


def test_a_windstorm_with_no_wind_does_not_blow():
    becalmed = FINE._replace(kind="wind", wind="calm")
    for hour in range(LARGEST_WHEEL):
        assert "wind" not in worded(becalmed, hour * HOUR)


def test_every_kind_has_a_look():
    assert set(phrasebook().looks) == set(get_args(Kind))


# Runs of cards

SMALL_WORDS = re.compile(
    r"\b(\w{1,3}|with|half|from|into|over|under|every|there|that)\b"
)


def long_words(text):
    words = re.findall(r"[a-z]+", SMALL_WORDS.sub("", text))
    return {word.removesuffix("s") for word in words} - phrasebook().small_words


def test_no_clause_repeats_a_word_of_its_own():
    repeating = []
    for clause in PHRASE_OF:
        words = re.findall(r"[a-z]+", SMALL_WORDS.sub("", clause))
        if len(words) > len(set(words)):
            repeating.append(clause)
    assert not repeating


def check_run(moments, *, days_apart):
    """Hold a run of cards, each as its facts and its minute, to every figure.

    No phrase may come back, in any reading, in fewer days than those given.
    """
    last_said = {}
    for facts, minute in moments:
        sentence = worded(facts, minute)
        texts = [clause.text for clause in chosen(facts, minute)]
        assert sentence or facts.kind == "other", facts
        assert len(sentence) <= LONGEST, sentence
        words = Counter(word for text in texts for word in long_words(text))
        assert max(words.values(), default=1) == 1, sentence
        day = minute // DAY
        for text in texts:
            assert day - last_said.get(PHRASE_OF[text], -DAYS) >= days_apart, text
            last_said[PHRASE_OF[text]] = day


@pytest.mark.parametrize(
    "change",
    [
        {"terrain": "desert"},
        {"terrain": "desert", "light": "night", "air": "scorching"},
        {"terrain": "wastes", "air": "deadly cold", "ground": "deep snow"},
        {"terrain": "mountains", "kind": "fog", "air": "chilly"},
        {"terrain": "sea", "kind": "tempest", "wind": "violent wind"},
        {"kind": "cloudy", "air": "unknown air", "wind": "unknown wind"},
    ],
    ids=str,
)
def test_weather_that_never_changes_is_not_soon_told_twice(change):
    facts = FINE._replace(**change)
    daily = range(8 * HOUR, DAYS * DAY, DAY)
    check_run(((facts, minute) for minute in daily), days_apart=49)
    hourly = range(0, 8 * DAY, HOUR)
    check_run(((facts, minute) for minute in hourly), days_apart=2)


def test_the_wording_holds_through_an_hour():
    assert worded(FINE, at("10:00")) == worded(FINE, at("10:59"))
    assert worded(FINE, at("10:59")) != worded(FINE, at("11:00"))


def test_a_clause_with_no_partner_has_nothing_added():
    bare = FINE._replace(kind="hail", air="unknown air", wind="unknown wind")
    for hour in range(LARGEST_WHEEL):
        [clause] = chosen(bare, hour * HOUR)
        assert worded(bare, hour * HOUR).lower() == f"{clause.text}."


def like(name):
    return find_likeness(
        standard_tables("earth").system, name, Units.IMPERIAL
    ).given_to(Place())


def moved_back(view, campaign, now):
    """A long view as it was at an earlier minute: quicker than making a new one."""
    season = campaign.season(campaign.state.regions[HOME], now // DAY)
    today = within(view.spans, midnight_before(now), midnight_before(now) + DAY)
    return replace(view, now=now, spans=today, season=view.season and season.name)


def check_against_card(view):
    """Hold a sentence to the card's own figures, without going through the facts."""
    sentence = sentence_for(view).lower()
    span = view.current
    degrees = span.temperature(view.now)
    is_day = span.sun.is_up(view.now)
    name = span.condition.name.lower()
    truths = {
        "sunlight|sunshine": is_day,
        "stars": not is_day,
        "moonlight|moon": view.light == "moonlight",
        "frost|freezes": degrees is not None and degrees < 32,
        "heat": span.condition.kind == "heat" or (degrees or 0) > 84,
        "chill|chilly": degrees is not None and degrees < 49,
        "gale": (span.wind or 0) > 38,
        "(heavy|hard) rain(drops)?|downpour": not re.search(
            "light|drizzle|shower", name
        ),
        "stillness": span.wind is not None and span.wind < 3,
        "grass|mud": span.terrain != "sea" and not view.ground.has_snow,
    }
    for words, is_true in truths.items():
        assert is_true or not re.search(rf"\b({words})\b", sentence), sentence


@pytest.mark.parametrize(
    ("system", "place"),
    [
        *[("earth", name) for name in ("Sahara", "Ice cap", "Stormy sea", "Mumbai")],
        *[("earth", name) for name in ("Utqiaġvik", "High mountains", "London")],
        *product(("classic", "expedition"), ("plains", "sea")),
        ("classic", "jungle"),
        ("province", "forest"),
        ("levels", "swamp"),
    ],
)
def test_daily_and_hourly_cards(system, place):
    where = like(place) if system == "earth" else Place(terrain=place)
    start = date(2023, 1 + len(place) % 12, 9)
    campaign = make_campaign(system, where, seed=f"{system} {place}", start=start)
    advance_to(campaign, (DAYS + 1) * DAY)
    end = campaign.state.latest_clock
    whole = region_view(campaign, HOME, now=end, since=0, ground_from=0)
    hours = range(len(place) % 8, 24, 8)
    runs = [(range(DAY + hour * HOUR, end, DAY), 49) for hour in hours]
    runs.append((range(DAY, 9 * DAY, HOUR), 2))
    for minutes, days_apart in runs:
        views = [moved_back(whole, campaign, now) for now in minutes]
        check_run(((facts_of(each), each.now) for each in views), days_apart=days_apart)
        for view in views:
            check_against_card(view)


def test_sentences_have_several_shapes():
    shapes = Counter(
        tuple(re.findall(r", and |; |\. |, | while ", worded(FINE, day * DAY)))
        for day in range(DAYS)
    )
    assert len(shapes) >= 6
    assert max(shapes.values()) < DAYS / 3


# Facts


@pytest.mark.parametrize(
    ("now", "light"),
    [
        ("05:00", "night"),
        ("05:30", "dawn"),
        ("06:10", "sunrise"),
        ("10:30", "morning"),
        ("12:00", "midday"),
        ("13:30", "afternoon"),
        ("17:40", "sunset"),
        ("18:20", "dusk"),
    ],
)
def test_the_light_follows_the_sun(now, light):
    assert facts_of(staged_view(all_day("Clear"), now=now)).light == light


@pytest.mark.parametrize(
    ("month", "now", "light"),
    [
        (12, "12:00", "sunless noon"),
        (12, "20:00", "night"),
        (6, "23:30", "midnight sun"),
    ],
)
def test_the_far_north_has_its_own_light(month, now, light):
    campaign = make_campaign("earth", like("Utqiaġvik"), start=date(2023, month, 20))
    view = region_view(campaign, HOME, now=at(now), since=0)
    assert facts_of(view).light == light


def test_a_waxing_moon_sets_and_a_waning_one_rises_late():
    campaign = make_campaign("earth", like("Sahara"))
    advance_to(campaign, 31 * DAY)
    seen = set()
    for day, hour in product(range(1, 31), (3, 21)):
        view = region_view(campaign, HOME, now=day * DAY + hour * HOUR, since=day * DAY)
        [(_, phase)] = view.dates.moon_phases(day)
        if facts_of(view).moon != "no moon":
            seen.add((phase.name, hour))
    assert {name for name, hour in seen if hour == 21} == {
        *("first quarter", "waxing gibbous", "full")
    }
    assert {name for name, hour in seen if hour == 3} == {
        *("full", "waning gibbous", "last quarter")
    }


def test_a_short_night_has_a_long_twilight():
    campaign = make_campaign("earth", like("London"), start=date(2023, 6, 20))
    an_hour_after_sunset = campaign.sun(HOME, 0).set + HOUR
    view = region_view(campaign, HOME, now=an_hour_after_sunset, since=0)
    assert facts_of(view).light == "dusk"


@pytest.mark.parametrize(
    ("latitude", "month", "season"),
    [
        (50, 3, "early spring"),
        (50, 5, "late spring"),
        (50, 9, "early autumn"),
        (50, 11, "late autumn"),
        (-50, 5, "late autumn"),
        (10, 5, "tropics"),
    ],
)
def test_the_season_goes_by_the_latitude_and_the_month(latitude, month, season):
    start = date(2023, month, 20)
    campaign = make_campaign("earth", Place(latitude=latitude), start=start)
    view = region_view(campaign, HOME, now=at("08:00"), since=0)
    assert facts_of(view).season == season


def test_lying_snow_is_told_only_ashore():
    options = {"now": "09:00", "air": 20, "ground": lying(20)}
    assert facts_of(staged_view(all_day("Clear"), **options)).ground == "deep snow"
    at_sea = staged_view(all_day("Clear"), terrain="sea", **options)
    assert facts_of(at_sea).ground == "unknown ground"


SHOWER = (
    all_day("Cloudy"),
    Period(start=at("10:00"), condition="Light Rainstorm"),
    Period(start=at("14:00"), condition="Cloudy", rainbow=True),
)


@pytest.mark.parametrize(
    ("now", "lately", "soon"),
    [
        ("08:00", "no change", "no sign"),
        ("09:00", "no change", "rain soon"),
        ("10:20", "rain began", "no sign"),
        ("13:00", "no change", "let-up"),
        ("14:20", "rainbow", "no sign"),
        ("14:45", "rain ended", "no sign"),
        ("15:30", "no change", "no sign"),
    ],
)
def test_a_change_is_told_only_while_it_is_near(now, lately, soon):
    facts = facts_of(staged_view(*SHOWER, now=now, reveal="day"))
    assert (facts.lately, facts.soon) == (lately, soon)


def test_nothing_is_foretold_to_players_who_see_only_the_present():
    assert facts_of(staged_view(*SHOWER, now="09:30", reveal="now")).soon == "no sign"


def test_an_override_that_has_not_begun_leaves_no_sign():
    campaign = staged_campaign(all_day("Cloudy"), now="09:30", reveal="day")
    now = campaign.state.latest_clock
    before = facts_of(region_view(campaign, HOME, now=now, since=now))
    set_weather(campaign, now + 10, now + HOUR, condition="Thunderstorm")
    assert facts_of(region_view(campaign, HOME, now=now, since=now)) == before
