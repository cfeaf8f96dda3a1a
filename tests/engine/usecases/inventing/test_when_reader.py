"""An invention's `when`, as people type it."""

import pytest
from hypothesis import given

from engine.calendar.files import preset
from engine.campaign.inventions.invention import PhaseOfMoon, When
from engine.common.errors import Refusal
from engine.systems.table_files import standard_tables
from engine.usecases.inventing.when_reader import read_when, words_to_suggest
from tests.support.strategies import typed_text

FULL = PhaseOfMoon("full")
WANING = ("last quarter", "waning crescent", "new")


def read(typed, calendar="gregorian"):
    conditions = standard_tables("classic").conditions.weather.values()
    return read_when(typed, preset(calendar), conditions)


@pytest.mark.parametrize(
    ("typed", "when"),
    [
        ("Always", When()),
        ("all the time", When()),
        ("winter nights", When(seasons=("winter",), lights=("night",))),
        ("in Fall or SPRING", When(seasons=("autumn", "spring"))),
        ("autumn to spring", When(seasons=("autumn", "winter", "spring"))),
        ("dawn, dusk, dawn", When(lights=("dawn", "dusk"))),
        ("from dusk to dawn", When(lights=("dusk", "night", "dawn"))),
        ("sunrise until sunset", When(lights=("dawn", "day", "dusk"))),
        ("last quarter to new moon", When(moons=tuple(map(PhaseOfMoon, WANING)))),
        ("at sunset", When(lights=("dusk",))),
        ("Nov–Feb", When(months=("November", "December", "January", "February"))),
        ("may; july", When(months=("May", "July"))),
        ("full-moon nights", When(moons=(FULL,), lights=("night",))),
        ("when the moon is full", When(moons=(FULL,))),
        ("new moon / full", When(moons=(PhaseOfMoon("new"), FULL))),
        ("waning crescent", When(moons=(PhaseOfMoon("waning crescent"),))),
    ],
)
def test_words_of_each_sort(typed, when):
    assert read(typed) == when


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("clear, partly cloudy", ["clear", "partly cloudy"]),
        ("clear partly-cloudy", ["clear", "partly cloudy"]),
        ("overcast skies", ["cloudy"]),
        ("heavy rain or snowing", ["heavy rain", "snow"]),
        ("Thunderstorms", ["thunder"]),
        ("Heavy Fog", ["fog"]),
    ],
)
def test_kinds_of_weather(typed, words):
    assert [each.word for each in read(typed).weather] == words


def test_a_calendars_own_months_and_moons():
    assert read("Hammer to Alturiak", "harptos").months == (
        "Hammer",
        "Midwinter",
        "Alturiak",
    )
    assert read("midwinter", "harptos") == When(months=("Midwinter",))
    for typed in ("full Celene", "celene is full"):
        assert read(typed, "greyhawk").moons == (PhaseOfMoon("full", "Celene"),)


@pytest.mark.parametrize(
    ("typed", "word"),
    [("not winter", "not"), ("night, Hammer", "hammer"), ("windy", "windy")],
)
def test_an_unknown_word_is_named(typed, word):
    with pytest.raises(Refusal, match=f"“{word}”"):
        read(typed)


@pytest.mark.parametrize("calendar", ["gregorian", "harptos", "greyhawk", "eberron"])
def test_each_suggestion_is_accepted(calendar):
    always, *others = words_to_suggest(preset(calendar))
    assert read(always, calendar) == When()
    assert all(read(word, calendar) != When() for word in others)


@given(typed_text)
def test_anything_is_read_or_refused(typed):
    try:
        when = read(typed)
    except Refusal as refusal:
        assert "in when" in str(refusal) or "could be" in str(refusal)
    else:
        assert isinstance(when, When)
