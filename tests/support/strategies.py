"""Hypothesis strategies that several test files share."""

import copy
from datetime import date
from typing import get_args

from hypothesis import strategies as st

from engine.calendar.leaps import Leap
from engine.calendar.model import Calendar
from engine.calendar.parts import Month
from engine.campaign.inventions.invention import KindsCalled, Light, PhaseOfMoon, When
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS
from engine.weather.conditions import SKY, WET
from engine.weather.terrain import TERRAINS

# Campaigns

systems = st.sampled_from(list(SYSTEMS))
seeds = st.integers(0, 10**6).map(str)
start_dates = st.dates(date(2023, 1, 1), date(2024, 12, 31))
places = st.builds(
    Place,
    terrain=st.sampled_from(TERRAINS),
    latitude=st.floats(-90, 90) | st.sampled_from([-90, 0, 40, 66.5, 90]),
    longitude=st.just(0) | st.floats(-180, 180),
    elevation=st.none() | st.floats(-1500, 30_000),
    current=st.sampled_from(["warm", "cold"]),
    sea=st.none() | st.sampled_from(["oceanic", "coastal", "continental"]),
    tamed=st.booleans(),
    extremes=st.booleans(),
)

_whens = st.builds(
    When,
    seasons=st.sampled_from([(), ("winter", "spring"), ("summer",)]),
    moons=st.sampled_from([(), (), (PhaseOfMoon("full"),)]),
    lights=st.lists(st.sampled_from(get_args(Light)), max_size=2).map(tuple),
    weather=st.sampled_from(
        [(), (KindsCalled("fair", tuple(SKY)),), (KindsCalled("wet", tuple(WET)),)]
    ),
)
# The options of `invent` in `campaigns.py`, for up to four inventions.
inventions = st.lists(
    st.fixed_dictionaries(
        {
            "condition": st.sampled_from([None, "Cloudy", "Light Fog", "Blizzard"]),
            "when": st.none() | _whens,
            "every": st.sampled_from([None, 1, 3]),
            "lasts": st.integers(1, 7 * 24 * 60),
        }
    ),
    max_size=4,
)

# Calendars

_leaps = st.builds(
    Leap,
    every=st.sampled_from(["1", "3", "4", "400,!100,4", "+5,!2"]),
    days=st.integers(1, 30),
    offset=st.integers(-5, 5),
)


@st.composite
def calendars(draw):
    """A calendar of up to 13 months. Any but the first may be empty in most years."""
    months = [Month(name="First", days=draw(st.integers(1, 400)))]
    count = draw(st.integers(0, 12))
    for letter in "abcdefghijkl"[:count]:
        month = Month(
            name=f"Month {letter}x",
            days=draw(st.integers(0, 60)),
            festival=draw(st.booleans()),
            outside_week=draw(st.booleans()),
            leaps=tuple(draw(st.lists(_leaps, max_size=1))),
        )
        months.append(month)
    year = draw(st.integers(-3000, 3000))
    return Calendar(name="Random", year=year, months=tuple(months))


# Bad input

_NUMBERS = "0 1 3 31 1492 999999999999 1.5 1,5 ½ ٣ ²"
_MARKS = ", . - / : +"
_WORDS = "d h m t x ago month years dawn pm at of June mid Shi"
_PIECES = [*_NUMBERS.split(), *_MARKS.split(), *_WORDS.split(), " ", " ", " "]
# Random text is nearly always refused at once. These pieces get further in.
_near_misses = st.lists(st.sampled_from(_PIECES), max_size=9).map("".join)
typed_text = st.text(max_size=200) | _near_misses

_TOO_DEEP_OR_LONG = [
    b"[" * 9999,
    b'{"a":' * 9999,
    b"a = " + b"[" * 9999,
    b"a = " + b"9" * 9999,
]
junk_files = st.binary(max_size=300) | st.sampled_from([*_TOO_DEEP_OR_LONG, b"[{}]"])

_REMOVE = object()
_ODD_VALUES = [
    *(0, 1, -1, 2, 24, 90, 100, 200, 10**6, 10**18, -(10**18), 0.5, 1e-9, 1e300, True),
    *("", " ", "0", "1", "x" * 500, "01-00", "Clear", "Earthquake", "Special"),
    *("d1000", "30d33x999", "d4-9", "{d6}{", "1 minute", "60 days"),
    *([], [0], {}, _REMOVE),
]


@st.composite
def mutated(draw, document):
    """A copy of parsed JSON or TOML, with a value or two replaced or removed."""
    document = copy.deepcopy(document)
    for _ in range(draw(st.integers(1, 2))):
        slots = list(_slots(document))
        if not slots:
            break
        # Hypothesis would favour the first few, and a table file has thousands.
        container, key = draw(st.randoms(use_true_random=True)).choice(slots)
        value = draw(st.sampled_from(_ODD_VALUES))
        if value is _REMOVE:
            del container[key]
        else:
            container[key] = copy.copy(value)
    return document


def _slots(container):
    """The container and key of every value in nested dicts and lists."""
    keys = list(container) if isinstance(container, dict) else range(len(container))
    for key in keys:
        yield container, key
        if isinstance(container[key], dict | list):
            yield from _slots(container[key])
