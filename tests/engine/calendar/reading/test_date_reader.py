"""Half-typed dates, and years near 0. `test_time_reader.py` reads the rest."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from engine.calendar.dates import Dates
from engine.calendar.files import PRESETS, preset
from engine.calendar.reading.date_reader import read_date, read_new_today, suggest_dates
from engine.common.errors import Refusal
from tests.support.calendars import dates_from
from tests.support.strategies import typed_text

HARPTOS = dates_from("harptos", "1 Hammer 1492")
NO_YEAR_ZERO = Dates(structs.replace(preset("gregorian"), year_zero=False), 738_000)


@pytest.mark.parametrize(
    ("typed", "suggestions"),
    [
        ("12 mi", ["Midwinter", "12 Mirtul", "Midsummer"]),
        ("moon", ["Feast of the Moon"]),
    ],
)
def test_suggestions_use_the_calendars_own_names(typed, suggestions):
    assert suggest_dates(HARPTOS, typed, today=0) == suggestions


@pytest.mark.parametrize("typed", ["24:00", "3d", "to", "day"])
def test_a_time_or_a_duration_suggests_no_date(typed):
    assert suggest_dates(HARPTOS, typed, today=0) == []


@given(typed_text, st.sampled_from(PRESETS))
@settings(max_examples=settings().max_examples * 10)
def test_any_text_gives_a_list_of_suggestions(text, name):
    dates = Dates(preset(name), epoch=500_000)
    assert isinstance(suggest_dates(dates, text, today=0), list)


@pytest.mark.parametrize("typed", ["21 April 753 BC", "753 BC", "year -753"])
def test_with_no_year_zero_753_bc_is_minus_753(typed):
    assert read_new_today(NO_YEAR_ZERO, typed, today=0).year == -753


def test_a_year_zero_that_the_calendar_lacks_is_refused():
    with pytest.raises(Refusal, match="no year 0"):
        read_date(NO_YEAR_ZERO, "1 May year 0", 0, "future")
