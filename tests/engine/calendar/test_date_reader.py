"""Suggestions for a half-typed date. `test_time_reader.py` reads whole ones."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.calendar.date_reader import suggest_dates
from engine.calendar.dates import Dates
from engine.calendar.files import PRESETS, preset
from tests.support.calendars import dates_from
from tests.support.strategies import typed_text

HARPTOS = dates_from("harptos", "1 Hammer 1492")


@pytest.mark.parametrize(
    ("typed", "suggestions"),
    [
        ("12 mi", ["Midwinter", "12 Mirtul", "Midsummer"]),
        ("moon", ["Feast of the Moon"]),
    ],
)
def test_suggestions_use_the_calendars_own_names(typed, suggestions):
    assert suggest_dates(HARPTOS, typed, today=0) == suggestions


@pytest.mark.parametrize("typed", ["24:00", "3d"])
def test_a_time_or_a_duration_suggests_no_date(typed):
    assert suggest_dates(HARPTOS, typed, today=0) == []


@given(typed_text, st.sampled_from(PRESETS))
@settings(max_examples=settings().max_examples * 10)
def test_any_text_gives_a_list_of_suggestions(text, name):
    dates = Dates(preset(name), epoch=500_000)
    assert isinstance(suggest_dates(dates, text, today=0), list)
