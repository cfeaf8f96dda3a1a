"""Durations, times and dates as people type them.

Unless a test says otherwise, it is 08:00 on 31 January 2024.
"""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.calendar.dates import Dates
from engine.calendar.files import PRESETS, preset
from engine.calendar.time_reader import TimeReader
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.weather.sun import Sun
from tests.support.calendars import dates_from
from tests.support.strategies import typed_text

NOW = 8 * HOUR
TODAYS_DUSK = 1100
TOMORROWS_DAWN = DAY + 401


def sun_on(day):
    """A sun that is a minute later each day, to show which day's was used."""
    return Sun(rise=400 + day, set=1100 + day)


def reader(preset_name="gregorian", today="31 January 2024"):
    return TimeReader(dates_from(preset_name, today), NOW, sun_on)


def moment_meant(time_reader, typed):
    return time_reader.dates.moment(time_reader.later(typed))


@pytest.mark.parametrize(
    ("minutes", "spellings"),
    [
        (3 * DAY, ["3d", "3 days", "72h", "3D", " 3 d ", "+3d", "2d24h"]),
        (3 * DAY, ["three days", "in 3 days"]),
        (36 * HOUR, ["1d 12h", "1.5 days", "1,5 days", "36 hours", "36 hrs."]),
        (36 * HOUR, ["1 day, 12 hours", "1 day and 12 hrs", "a day and a half"]),
        (14 * DAY, ["2 weeks", "2w", "a fortnight"]),
        (30, ["3 turns", "30 rounds", "30 min", "half an hour", ".5h"]),
        (90, ["1h 30m", "1h30m", "1h30", "90 minutes"]),
        (4 * HOUR, ["noon", "12:00", "12 pm", "until noon"]),
        (TODAYS_DUSK - NOW, ["dusk", "Sunset"]),
        (TOMORROWS_DAWN - NOW, ["dawn", "1d dawn", "next dawn"]),
        (TOMORROWS_DAWN - NOW, ["tomorrow at dawn", "tomorrow morning"]),
        (16 * HOUR, ["midnight", "12am", "today midnight"]),
        (DAY, ["08:00", "tomorrow", "a day"]),
        (29 * DAY, ["1 month", "next month"]),
        (29 * DAY, ["29 February", "feb 29", "2024-02-29", "29/2/2024"]),
        (366 * DAY, ["1 year", "12 months"]),
    ],
)
def test_every_spelling_of_a_duration_gives_its_minutes(minutes, spellings):
    for typed in spellings:
        assert reader().later(typed) - NOW == minutes, typed


@pytest.mark.parametrize(
    ("today", "typed", "moment"),
    [
        ("31 January 2024", "15 June 1492", "15 June 1492, 08:00"),
        ("31 January 2024", "June 15th, 2025 at 2:30 pm", "15 June 2025, 14:30"),
        ("31 January 2024", "2024-06-15T14:30", "15 June 2024, 14:30"),
        ("31 January 2024", "Monday 1 January", "1 January 2025, 08:00"),
        ("1 March 2024", "29 February", "29 February 2028, 08:00"),
    ],
)
def test_gregorian_dates_are_read(today, typed, moment):
    assert moment_meant(reader("gregorian", today), typed) == moment


@pytest.mark.parametrize(
    ("today", "typed", "moment"),
    [
        ("1 Hammer 1493", "3rd of Mirtul", "3 Mirtul 1493 DR, 08:00"),
        ("1 Hammer 1493", "midsummer", "Midsummer 1493 DR, 08:00"),
        ("1 Hammer 1493", "Shieldmeet", "Shieldmeet 1496 DR, 08:00"),
        (
            "1 Hammer 1493",
            "the feast of the moon 1494 DR",
            "Feast of the Moon 1494 DR, 08:00",
        ),
        ("1 Hammer 1493", "1493-02-01", "1 Alturiak 1493 DR, 08:00"),
    ],
)
def test_dates_are_read_in_a_calendar_with_festivals(today, typed, moment):
    assert moment_meant(reader("harptos", today), typed) == moment


@pytest.mark.parametrize(
    ("name", "today", "typed", "moment"),
    [
        ("harptos", "1 Hammer 1493", "1 week", "11 Hammer 1493 DR, 08:00"),
        ("harptos", "15 Hammer 1493", "1 month", "15 Alturiak 1493 DR, 08:00"),
        ("harptos", "Midwinter 1493", "1 month", "30 Alturiak 1493 DR, 08:00"),
        ("exandria", "1 Horisal 835", "1 year", "1 Horisal 836 PD, 08:00"),
    ],
)
def test_weeks_months_and_years_are_the_calendars_own(name, today, typed, moment):
    assert moment_meant(reader(name, today), typed) == moment


@pytest.mark.parametrize(
    ("name", "today", "typed", "moment"),
    [
        ("greyhawk", "1 Fireseek 591", "5 READYREAT", "5 Ready'reat 591 CY, 08:00"),
        ("greyhawk", "1 Fireseek 591", "Ready’reat 5", "5 Ready'reat 591 CY, 08:00"),
        ("exandria", "1 Horisal 835", "2 quén'pillar", "2 Quen'pillar 835 PD, 08:00"),
    ],
)
def test_case_accents_and_apostrophes_do_not_matter(name, today, typed, moment):
    assert moment_meant(reader(name, today), typed) == moment


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("3", "3d for days"),
        ("3m", "minutes or months"),
        ("-3d", "only runs forward"),
        ("3d6", "can't read"),
        ("soon", "Try 3d"),
        ("31 June", "June has 30 days"),
        ("29 February 2023", "28 days in 2023"),
        ("01/02/2024", "1 February 2024 or 2 January 2024"),
        ("2024-13-01", "12 months"),
        ("25:00", "no such time"),
    ],
)
def test_what_is_unclear_is_asked_about(typed, reason):
    with pytest.raises(Refusal, match=reason):
        reader().later(typed)


def test_an_abbreviation_that_fits_two_months_is_asked_about():
    with pytest.raises(Refusal, match="Eleasis or Eleint"):
        reader("harptos", "1 Hammer 1492").later("3 Ele")


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("yesterday", -1),
        ("today", 0),
        ("3 days ago", -3),
        ("3d", -3),
        ("25 December", -37),
        ("1 month ago", -31),
    ],
)
def test_an_earlier_day_is_counted_back_from_today(typed, day):
    assert reader().earlier_day(typed) == day


@given(typed_text, st.sampled_from(PRESETS))
@settings(max_examples=settings().max_examples * 10)
def test_any_text_is_read_or_refused_both_forward_and_back(text, name):
    time_reader = TimeReader(Dates(preset(name), epoch=500_000), NOW, sun_on)
    with suppress(Refusal):
        assert moment_meant(time_reader, text)
    with suppress(Refusal):
        assert isinstance(time_reader.earlier_day(text), int)
