"""Durations, times and dates as people type them.

Unless a test says otherwise, it is 08:00 on Wednesday 31 January 2024.
"""

from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.calendar.dates import Dates
from engine.calendar.files import PRESETS, preset
from engine.calendar.model import Calendar
from engine.calendar.parts import Month
from engine.calendar.reading.time_reader import TimeReader
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.weather.sun import Sun
from tests.support.calendars import dates_from
from tests.support.strategies import calendars, typed_text

NOW = 8 * HOUR
TODAYS_DUSK = 1100
TOMORROWS_DAWN = DAY + 401
TOMORROWS_DUSK = DAY + 1101

WORDS = """
    all day night next last this the until an hour before after dawn at 9 pm tomorrow
    tonight Monday sun 3rd June 753 BC DR year minus - ago half and a watch rest of →
"""
phrases = st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join)


def sun_on(day):
    """A sun that is a minute later each day, to show which day's was used."""
    return Sun(rise=400 + day, set=1100 + day)


def reader(preset_name="gregorian", today="31 January 2024", now=NOW):
    return TimeReader(dates_from(preset_name, today), now, sun_on)


def reader_with_months(*names):
    """A reader on the first day of the year 812, whose months have 30 days each."""
    months = tuple(Month(name=name, days=30) for name in ("Thaw", *names))
    calendar = Calendar(name="Test", year=812, months=months)
    return TimeReader(Dates(calendar, calendar.new_year(812)), NOW, sun_on)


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
        (12 * HOUR, ["twelve hours", "half a day", "½ day", "a dozen hours"]),
        (21 * DAY, ["twenty-one days", "3 more weeks", "21 days later"]),
        (150, ["two and a half hours", "2 1/2 hours", "2 hrs. 30 min.", "2 hours 30"]),
        (HOUR, ["hour", "another hour", "short rest", "a short rest"]),
        (8 * HOUR, ["long rest", "after a Long Rest", "2 watches"]),
        (4 * HOUR, ["1 watch", "a watch", "high noon", "12 noon", "this afternoon"]),
        (TODAYS_DUSK - NOW, ["tonight", "night", "this evening", "until dark"]),
        (TODAYS_DUSK - NOW, ["Wednesday night", "at sundown"]),
        (TOMORROWS_DUSK - NOW, ["tomorrow night", "Thursday evening"]),
        (TOMORROWS_DAWN - NOW, ["all night", "overnight", "for the night", "1 night"]),
        (TOMORROWS_DAWN - NOW, ["dawn tomorrow", "first light", "the next morning"]),
        (TOMORROWS_DAWN - NOW - HOUR, ["an hour before dawn"]),
        (TODAYS_DUSK - NOW + 2 * HOUR, ["two hours after sunset"]),
        (16 * HOUR, ["all day", "the rest of the day", "end of day", "24:00"]),
        (16 * HOUR, ["midnight tonight", "tonight at 12"]),
        (13 * HOUR, ["tonight at 9", "9 tonight", "nine at night", "9pm tonight"]),
        (18 * HOUR, ["tonight at 2am", "2 at night", "two in the morning"]),
        (390, ["2.30pm", "14:30 pm", "this afternoon at 2:30"]),
        (2 * DAY, ["the day after tomorrow", "Friday", "the 2nd"]),
        (5 * DAY, ["next Monday", "Monday", "on mon", "this Monday"]),
        (5 * DAY + 4 * HOUR, ["noon on Monday", "next Monday at noon"]),
        (7 * DAY, ["Wednesday", "next Wednesday", "next week"]),
        (3 * DAY, ["in 3 days' time", "in three days time", "3 days!"]),
        (20 * DAY, ["2 ten-days", "two tendays"]),
        (8 * HOUR, ["long-rest", "longrest"]),
        (4 * HOUR, ["twelve noon", "around noon", "by noon", "noon."]),
        (TODAYS_DUSK - NOW, ["tonite", "to-night", "Tonight!"]),
        (16 * HOUR, ["all day long", "the whole day", "for the entire day"]),
        (TOMORROWS_DAWN - NOW, ["all night long", "the whole night"]),
        (DAY, ["a whole day", "tomorrow."]),
        (390, ["half past two pm", "half past 2 in the afternoon", "2:30 p.m."]),
        (225, ["a quarter to noon", "quarter to 12 pm"]),
        (75, ["quarter past 9 am", "a quarter past nine this morning"]),
        (85, ["twenty-five past 9 am", "25 past 9am"]),
        (3 * DAY, ["3d → 5 January 2027, 08:00", "3d → 5 Janu…"]),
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
        ("1 March 2024", "noon on the twenty-first of June", "21 June 2024, 12:00"),
        ("1 March 2024", "Sun 5 May", "5 May 2024, 08:00"),
        ("1 March 2024", "June 9 at noon", "9 June 2024, 12:00"),
        ("1 March 2024", "24 August AD 79", "24 August 79, 08:00"),
        ("1 March 2024", "August 79 CE", "1 August 79, 08:00"),
        # 1 BC is the year 0.
        ("1 March 2024", "21 April 753BC", "21 April -752, 08:00"),
        ("1 March 2024", "March 15, 44 B.C.E.", "15 March -43, 08:00"),
        ("1 March 2024", "29 February 1 BC", "29 February 0, 08:00"),
        ("1 March 2024", "21 April −752", "21 April -752, 08:00"),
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
        ("1 Hammer 1493", "1495 DR", "1 Hammer 1495 DR, 08:00"),
        ("1 Hammer 1493", "3 Mirtul -5dr", "3 Mirtul -5 DR, 08:00"),
        ("1 Hammer 1493", "Midwinter 1 DR", "Midwinter 1 DR, 08:00"),
        ("1 Hammer 1493", "3 Nigh", "3 Nightal 1493 DR, 08:00"),
        ("1 Hammer 1493", "night", "1 Hammer 1493 DR, 18:20"),
        ("1 Hammer 1493", "high noon", "1 Hammer 1493 DR, 12:00"),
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
        ("3d6", "type the result"),
        ("1d4 days", "type the result"),
        ("2d6 hours", "type the result"),
        ("in d6 hrs", "type the result"),
        ("1d4+1 days", "type the result"),
        ("1d3w", "type the result"),
        ("1 d 4 days", "can't read"),
        ("3-4 days", "can't read"),
        ("a few hours", "can't read"),
        ("rest", "long rest"),
        ("the rest of the week", "can't read"),
        ("all of June", "can't read"),
        ("tomorrow at 9", "9 am or 9 pm"),
        ("1400 hours", "14:00 or 1400h"),
        ("0800", "write 08:00"),
        ("14.30", "write 14:30"),
        ("13:00 am", "no such time"),
        ("15-20 June", "can't read"),
        ("15/6/24", "Write it in full"),
        ("15 June 1492dr", "can't read"),
        ("15 June 0 BC", "can't read"),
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


def test_an_abbreviation_that_fits_a_weekday_and_a_month_is_asked_about():
    with pytest.raises(Refusal, match="Sunday or Sunsebb"):
        reader("greyhawk", "1 Fireseek 591").later("sun")


def test_a_calendar_with_an_era_of_its_own_has_no_bc():
    with pytest.raises(Refusal, match="can't read"):
        reader("harptos", "1 Hammer 1492").later("3 Mirtul 753BC")


@pytest.mark.parametrize(
    "name",
    [
        *("Lantern Night", "Sun's Dawn", "Evening Star", "Last Seed", "Mid Year"),
        *("First Seed", "All Hallows", "The Long Dark", "Last Night", "Twilight"),
        *("Watch", "Long Rest", "Two Moons"),
    ],
)
def test_a_months_name_is_never_taken_for_a_time(name):
    time_reader = reader_with_months(name)
    for typed, moment in {
        name: f"1 {name} 812, 08:00",
        f"3 {name}": f"3 {name} 812, 08:00",
        f"until {name} 3": f"3 {name} 812, 08:00",
        f"3 {name}, 09:00": f"3 {name} 812, 09:00",
        f"noon on 3 {name}": f"3 {name} 812, 12:00",
    }.items():
        assert moment_meant(time_reader, typed) == moment, typed


def test_dawn_by_itself_is_a_time_even_where_it_is_a_month():
    time_reader = reader_with_months("Dawn")
    assert time_reader.later("dawn") == TOMORROWS_DAWN
    assert time_reader.later("3 Dawn") == 32 * DAY + NOW
    assert time_reader.later("3 Dawn at dawn") == 32 * DAY + 432


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("now", NOW),
        ("today", NOW),
        ("this morning", NOW),
        ("morning", TOMORROWS_DAWN),
        ("tonight", TODAYS_DUSK),
        ("tomorrow", DAY),
        ("Monday", 5 * DAY),
    ],
)
def test_weather_starts_with_the_day_or_part_that_is_named(typed, start):
    assert reader().start(typed) == start


def test_a_length_is_not_taken_for_a_start():
    with pytest.raises(Refusal, match="not when it starts"):
        reader().start("all night")


@pytest.mark.parametrize(
    ("start", "typed", "end"),
    [
        (NOW, "all day", DAY),
        (NOW, "tomorrow", 2 * DAY),
        (NOW, "until Friday", 3 * DAY),
        (NOW, "all morning", 12 * HOUR),
        (NOW, "next morning", DAY + 12 * HOUR),
        (NOW, "evening", DAY),
        (NOW, "tonight", TOMORROWS_DAWN),
        (NOW, "until tonight", TODAYS_DUSK),
        (NOW, "until morning", TOMORROWS_DAWN),
        (DAY + 2 * HOUR, "all night", TOMORROWS_DAWN),
        (DAY, "tomorrow at noon", DAY + 12 * HOUR),
        (5 * DAY, "all day", 6 * DAY),
        (5 * DAY, "1 watch", 5 * DAY + 4 * HOUR),
        (5 * DAY, "tomorrow at noon", 6 * DAY + 12 * HOUR),
    ],
)
def test_weather_lasts_through_the_day_or_part_that_is_named(start, typed, end):
    assert reader().end(typed, start) == end


def test_tonight_is_never_tomorrow_night():
    late = reader(now=22 * HOUR)
    assert late.start("tonight") == 22 * HOUR
    assert late.later("tonight") == TODAYS_DUSK  # which an advance refuses


def test_in_the_small_hours_tonight_is_the_night_that_is_going_on():
    one_am = DAY + HOUR
    on_watch = reader(now=one_am)
    assert on_watch.start("tonight") == one_am
    assert on_watch.end("tonight", one_am) == TOMORROWS_DAWN
    assert on_watch.start("tonight at 3") == DAY + 3 * HOUR
    assert on_watch.later("3 am tonight") == DAY + 3 * HOUR
    assert on_watch.minutes_ago("11 tonight") == 2 * HOUR


def test_in_the_small_hours_what_is_past_of_tonight_is_in_the_night_to_come():
    on_watch = reader(now=DAY + HOUR)
    assert on_watch.later("tonight") == TOMORROWS_DUSK
    assert on_watch.start("tonight at 9") == DAY + 21 * HOUR


def test_the_night_follows_the_day_where_the_sun_sets_after_midnight():
    far_west = Sun(rise=14 * HOUR, set=2 * HOUR)
    time_reader = TimeReader(reader().dates, 15 * HOUR, lambda day: far_west)
    assert time_reader.later("tonight") == DAY + 2 * HOUR
    assert time_reader.later("this afternoon") == 20 * HOUR


@pytest.mark.parametrize(
    ("minutes", "spellings"),
    [
        (5 * HOUR, ["5h", "-5h", "five hours old", "5 hours ago", "3 am"]),
        (DAY, ["yesterday", "a day old", "Tuesday", "30 January"]),
        (NOW - 400, ["dawn", "since dawn", "this morning"]),
        (NOW + DAY - 1099, ["dusk", "last night", "yesterday evening"]),
        (20 * HOUR, ["noon", "yesterday at noon"]),
        (8 * HOUR, ["midnight", "2 watches", "last night at 12"]),
        (7 * DAY, ["last Wednesday", "last week"]),
        (DAY, ["day-old", "from yesterday", "a day earlier"]),
        (2 * DAY, ["2-day-old", "two days back"]),
        (NOW + 2 * DAY - 1098, ["the night before last"]),
        (None, ["today", "tomorrow", "tonight", "next Monday", "soon"]),
    ],
)
def test_every_spelling_of_an_age_gives_its_minutes(minutes, spellings):
    for typed in spellings:
        assert reader().minutes_ago(typed) == minutes, typed


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("yesterday", -1),
        ("today", 0),
        ("3 days ago", -3),
        ("3d", -3),
        ("25 December", -37),
        ("1 month ago", -31),
        ("last night", -1),
        ("the day before yesterday", -2),
        ("Monday", -2),
        ("Wednesday", 0),
        ("last Wednesday", -7),
        ("the 15th", -16),
    ],
)
def test_an_earlier_day_is_counted_back_from_today(typed, day):
    assert reader().earlier_day(typed) == day


@given(calendars(), st.integers(-(10**5), 10**5), st.integers(0, DAY - 1))
def test_any_moment_is_read_back_as_it_is_written(calendar, day, minute):
    time_reader = TimeReader(Dates(calendar, epoch=0), NOW, sun_on)
    date = calendar.date(day)
    # With no era, `Midsummer 1` is that festival's first day, and not the year 1.
    assume(date.year != 1 or calendar.months[date.month].most_days > 1)
    written = time_reader.dates.moment(day * DAY + minute)
    assert time_reader.later(written) == day * DAY + minute


@given(
    st.sampled_from(["dawn", "dusk", "night", "morning", "9pm", "1h before midnight"]),
    st.integers(0, DAY - 1),
    st.builds(Sun, rise=st.integers(0, DAY - 1), set=st.integers(0, DAY - 1)),
)
def test_a_time_of_day_is_always_within_a_day_either_way(typed, now, sun):
    time_reader = TimeReader(reader().dates, now, lambda day: sun)
    assert now < time_reader.later(typed) <= now + DAY
    assert 0 <= time_reader.minutes_ago(typed) < DAY


@given(typed_text | phrases, st.sampled_from(PRESETS))
@settings(max_examples=settings().max_examples * 10)
def test_any_text_is_read_or_refused_both_forward_and_back(text, name):
    time_reader = TimeReader(Dates(preset(name), epoch=500_000), NOW, sun_on)
    with suppress(Refusal):
        assert moment_meant(time_reader, text)
    with suppress(Refusal):
        assert isinstance(time_reader.earlier_day(text), int)
    with suppress(Refusal):
        assert isinstance(time_reader.end(text, time_reader.start(text)), int)
    with suppress(Refusal):
        assert (time_reader.minutes_ago(text) or 0) >= 0
