"""Exports from Fantasy-Calendar."""

import pytest

from engine.calendar.model import Date
from engine.calendar.parts import Month, SeasonStart
from tests.support.calendars import (
    days_with_phase,
    fantasy_calendar,
    leap_years,
    phase_names,
    read_export,
    seasons_by_day,
    shortest_day,
    today_of,
)

TWELVE_MONTHS = [{"name": f"M{letter}", "length": 30} for letter in "abcdefghijkl"]
TWO_MONTHS = [{"name": "Thaw", "length": 30}, {"name": "Rime", "length": 30}]


def export(timespans=TWO_MONTHS, leap_days=(), *, today=None, **static):
    """An import of a plain calendar, whose year 1 opens on Ash in a week of eight."""
    document = fantasy_calendar(timespans=timespans, leap_days=leap_days, first_day=1)
    document["static_data"] |= {"moons": [], "seasons": {}, "eras": []} | static
    document["dynamic_data"] = {"year": 1, "timespan": 0, "day": 1} | (today or {})
    return read_export(document)


def leap_day(**keys):
    return {"name": "Leap Day", "timespan": 0, "interval": "4"} | keys


def moot(**keys):
    """An intercalary day that comes every year."""
    return leap_day(name="Moot", intercalary=True, interval="1") | keys


def seasons(*rows, **settings):
    return {"data": list(rows), "global_settings": settings}


def season(name, length=180, **keys):
    return {"name": name, "transition_length": length} | keys


def daylight(hours):
    return {"sunrise": {"hour": 12 - hours // 2}, "sunset": {"hour": 12 + hours // 2}}


@pytest.fixture
def file():
    return read_export(fantasy_calendar())


@pytest.mark.parametrize(("year", "days"), [(3, 120), (4, 121), (100, 120), (400, 121)])
def test_a_leap_day_follows_its_rule(file, year, days):
    assert sum(file.calendar.lengths(year)) == days


def test_the_current_date_is_read(file):
    assert file.calendar.written(file.today) == "4 Blaze 1"


def test_what_we_have_no_place_for_is_named(file):
    assert file.left_out == (
        "the name of the leap day Spare",
        "the hidden moon Unseen",
        "the seasons' slow drift from year to year",  # 120 days, against 120.2425
        "eras",
    )


def test_an_intercalary_month_is_a_festival_outside_the_week(file):
    assert file.calendar.months[:2] == (
        Month("Thaw", days=40, festival=False, outside_week=False),
        Month("Lantern Night", days=2, festival=True, outside_week=True),
    )


def test_weekdays_run_on_from_the_first_day(file):
    assert file.calendar.weekday(Date(year=1, month=0, day=1)) == "Cedar"
    assert file.calendar.weekday(file.today) == "Fir"  # 43 weekdays on


@pytest.mark.parametrize(("day", "phase"), [(6, "new"), (16, "full")])
def test_a_moon_keeps_its_cycle_and_shift(file, day, phase):
    assert phase_names(file.calendar, Date(year=1, month=0, day=day)) == [phase]


def test_periodic_seasons_are_given_dates(file):
    assert file.calendar.seasons[2:] == (
        SeasonStart(season="autumn", month="Blaze", day=19),
        SeasonStart(season="winter", month="Rime", day=9),
    )


@pytest.mark.parametrize(("year", "days"), [(3, 100), (4, 120), (5, 100)])
def test_a_leap_month_follows_its_interval_and_offset(year, days):
    months = [
        {"name": "Long", "length": 100},
        {"name": "Rare", "length": 20, "interval": 3, "offset": 1},
    ]
    file = read_export(fantasy_calendar(timespans=months, leap_days=[]))
    assert sum(file.calendar.lengths(year)) == days


# Leap days


def test_a_cyclic_leap_day_comes_at_its_places_in_the_cycle():
    cyclic = leap_day(cyclic_interval=True, interval="2,5,7", offset=8)
    calendar = export(leap_days=[cyclic]).calendar
    assert leap_years(calendar, range(1, 21)) == [2, 5, 7, 10, 13, 15, 18]


@pytest.mark.parametrize(
    ("offset", "year_zero", "long_years"),
    [
        (0, False, [6, 12, 18]),  # it comes in 3, 6, 9…, which are counted from 1
        (1, False, [4, 10, 16]),
        (1, True, [1, 7, 13, 19]),  # with a year 0 they are counted from 0
    ],
)
def test_a_leap_day_in_a_leap_month_goes_by_its_appearances(
    offset, year_zero, long_years
):
    rare = {"name": "Rare", "length": 20, "interval": 3, "offset": offset}
    calendar = export(
        [*TWO_MONTHS, rare],
        [leap_day(timespan=2, interval="2")],
        settings={"year_zero_exists": year_zero},
    ).calendar
    lengths = {year: calendar.lengths(year)[2] for year in range(1, 21)}
    assert set(lengths.values()) == {0, 20, 21}
    assert [year for year in lengths if lengths[year] == 21] == long_years


def test_a_leap_day_in_a_festival_keeps_its_name():
    bonfire = {"name": "Bonfire", "type": "intercalary", "length": 1}
    file = export(
        [bonfire, *TWO_MONTHS], [leap_day(name="Moot Day")], today={"year": 4, "day": 2}
    )
    assert today_of(file) == "Moot Day 4"
    assert file.calendar.lengths(5) == (1, 0, 30, 30)


@pytest.mark.parametrize(
    ("after", "day", "today"),
    [
        (10, 10, "Birch 10 Thaw 1"),
        (10, 11, "Moot 11 Thaw 1"),
        (10, 12, "Cedar 12 Thaw 1"),
        (10, 31, "Fir 31 Thaw 1"),
        (0, 1, "Moot 1 Thaw 1"),
        (0, 2, "Ash 2 Thaw 1"),
        (30, 31, "Moot 1"),
    ],
)
def test_a_numbered_intercalary_day_takes_a_number_and_no_weekday(after, day, today):
    file = export(leap_days=[moot(day=after)], today={"day": day})
    assert today_of(file) == today
    assert file.calendar.year_length(1) == 61
    assert not file.left_out


@pytest.mark.parametrize(
    ("after", "day", "today"),
    [
        (10, 10, "Birch 10 Thaw 1"),
        (10, 11, "Moot 1"),
        (10, 12, "Cedar 11 Thaw 1"),
        (10, 31, "Fir 30 Thaw 1"),
        (0, 1, "Moot 1"),
        (0, 2, "Ash 1 Thaw 1"),
    ],
)
def test_an_unnumbered_intercalary_day_takes_neither(after, day, today):
    file = export(leap_days=[moot(day=after, not_numbered=True)], today={"day": day})
    assert today_of(file) == today
    assert bool(file.left_out) == (after == 10)


def test_an_intercalary_day_moves_no_date_in_a_year_without_it():
    rare = moot(day=10, not_numbered=True, interval="4")
    assert today_of(export(leap_days=[rare], today={"day": 12})) == "Dogwood 12 Thaw 1"


def test_a_month_may_have_both_kinds_of_intercalary_day():
    days = [moot(day=5), moot(name="Wake", day=10, not_numbered=True)]
    assert today_of(export(leap_days=days, today={"day": 12})) == "Wake 1"
    assert today_of(export(leap_days=days, today={"day": 13})) == "Cedar 12 Thaw 1"


# Years


def test_with_no_year_zero_the_leap_years_run_on_through_it():
    file = export(leap_days=[leap_day()], today={"year": -5, "timespan": 1, "day": 10})
    assert leap_years(file.calendar, [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4]) == [
        -5,
        -1,
        4,
    ]
    # Five years are 302 days, and this is 40 days on: -262 is 2 in a week of eight.
    assert today_of(file) == "Cedar 10 Rime -5"


def test_weeks_and_moons_pass_over_the_days_that_an_era_cut_off():
    era = {
        "date": {"year": 1, "timespan": 1, "day": 5},
        "settings": {"ends_year": True},
    }
    moon = {"name": "Pearl", "cycle": 50, "shift": 0}
    file = export(today={"year": 2}, eras=[era], moons=[moon])
    assert today_of(file) == "Dogwood 1 Thaw 2"  # year 1 had 35 days
    assert days_with_phase(file.calendar, "new", year=2) == [15, 16, 17]


# Seasons


def test_of_two_seasons_winter_starts_on_the_shortest_day_in_the_coldest_month():
    two = seasons(season("Winter"), season("Summer"), season_offset=-10)
    calendar = export(TWELVE_MONTHS, seasons=two).calendar
    days = seasons_by_day(calendar)
    assert shortest_day(calendar) == "21 Ml"
    assert days["1 Ml"].month == days["30 Ml"].month == 1
    assert days["1 Me"].name == "summer"  # though its Winter lasts until 21 Mf


def test_four_seasons_keep_their_dates_wherever_winter_is():
    names = ("Summer", "Autumn", "Winter", "Spring")
    four = seasons(*(season(name, 90) for name in names))
    calendar = export(TWELVE_MONTHS, seasons=four).calendar
    days = seasons_by_day(calendar)
    assert shortest_day(calendar) == "1 Mg"
    assert (days["30 Mf"].name, days["1 Mg"].name) == ("autumn", "winter")


@pytest.mark.parametrize(
    ("given", "day"),
    [
        pytest.param(
            seasons(season("Wet", time=daylight(14)), season("Dry", time=daylight(10))),
            "1 Mg",
            id="by daylight",
        ),
        pytest.param(
            seasons(season("Glare"), season("Gloom"), preset_order=[1, 0]),
            "1 Mg",
            id="by the weather that it is set to have",
        ),
        pytest.param(
            seasons(season("Winter", 160, duration=20), season("Summer")),
            "11 Ma",
            id="in the middle of a long height",
        ),
        pytest.param(
            seasons(
                season("Summer", timespan=2, day=5),
                season("Winter", timespan=8, day=5),
                periodic_seasons=False,
            ),
            "5 Mi",
            id="by date",
        ),
    ],
)
def test_the_shortest_day_is_found(given, day):
    assert shortest_day(export(TWELVE_MONTHS, seasons=given).calendar) == day


@pytest.mark.parametrize(("offset", "coldest"), [(0, "Ma"), (30, "Mb"), (90, "Mb")])
def test_the_cold_lags_by_the_weather_offset_up_to_a_month(offset, coldest):
    two = seasons(season("Winter"), season("Summer"), weather_offset=offset)
    file = export(TWELVE_MONTHS, seasons=two)
    assert seasons_by_day(file.calendar)[f"1 {coldest}"].month == 1
    assert any("lag" in part for part in file.left_out) == (offset > 30)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (seasons(season("Wet"), season("Dry")), "which is winter"),
        (seasons(season("Winter"), season("Summer", 900)), "not repeat once a year"),
    ],
)
def test_seasons_that_cannot_place_the_year_are_left_out(given, reason):
    [left_out] = export(TWELVE_MONTHS, seasons=given).left_out
    assert reason in left_out


def test_each_unknown_season_is_offered_as_winter():
    file = export(TWELVE_MONTHS, seasons=seasons(season("Wet"), season("Dry")))
    offered = [(name, day.month, day.day) for name, day in file.possible_winters]
    assert offered == [("Wet", "Ma", 1), ("Dry", "Mg", 1)]


# Names and the clock


def test_names_lose_their_html_escapes():
    file = export(
        [{"name": "Wolf&#39;s Moon", "length": 30}],
        moons=[{"name": "Salt &amp; Ash", "cycle": 9}],
    )
    assert file.calendar.months[0].name == "Wolf's Moon"
    assert file.calendar.moons[0].name == "Salt & Ash"


@pytest.mark.parametrize(
    ("clock", "minute"),
    [({}, 14 * 60 + 30), ({"enabled": False}, None), ({"minutes": 100}, None)],
)
def test_the_time_is_read_from_a_clock_like_ours(clock, minute):
    file = export(today={"hour": 14, "minute": 30}, clock={"enabled": True} | clock)
    assert file.time == minute
    assert bool(file.left_out) == ("minutes" in clock)
