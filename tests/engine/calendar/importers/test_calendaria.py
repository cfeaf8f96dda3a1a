"""Calendars and exports from Calendaria."""

import pytest

from engine.calendar.model import Date
from tests.support.calendars import (
    calendaria,
    days_with_phase,
    keyed,
    leap_years,
    read_export,
    season_starts,
    shortest_day,
    today_of,
)


def edited(**keys):
    return read_export(calendaria() | keys)


def on(day, *, month=0, year=40, **keys):
    """An import whose current date is a day, counted from 1."""
    return edited(
        currentDate={"year": year, "month": month, "dayOfMonth": day - 1}, **keys
    )


def festival(**keys):
    return keyed({"name": "Embers", "countsForWeekday": False} | keys)


def test_translation_keys_become_names():
    calendar = edited().calendar
    assert calendar.name == "Hearth Years"
    assert [month.name for month in calendar.months] == ["Kindle", "Bank"]


def test_it_starts_in_its_year_zero_on_its_first_weekday():
    file = edited()
    assert file.today is None
    assert file.calendar.year == 40
    assert file.calendar.weekday(Date(year=40, month=0, day=1)) == "Coal"
    assert not file.left_out


@pytest.mark.parametrize("day", [{"dayOfMonth": 6}, {"day": 7}], ids=["new", "old"])
def test_an_export_has_a_date_and_a_time(day):
    now = {"year": 42, "month": 1, "hour": 9, "minute": 15} | day
    settings = {"settings": {}, "calendarData": calendaria() | {"currentDate": now}}
    file = read_export(settings)
    assert today_of(file) == "Peat 7 Bank 42 HY"  # 257 weekdays after Coal
    assert file.time == 9 * 60 + 15


def test_an_older_file_has_lists():
    months = {"values": [{"name": "Only", "days": 100}]}
    assert edited(months=months).calendar.lengths(40) == (100,)


@pytest.mark.parametrize(
    ("config", "years"),
    [
        ({"rule": "none"}, [1, 5, 9]),
        ({"rule": "simple", "interval": 5}, [5, 10]),
        ({"rule": "gregorian", "start": 2}, [2, 6, 10]),
        ({"rule": "custom", "pattern": "!8,4,2"}, [2, 4, 6, 8, 10]),  # two votes to one
        ({"rule": "cycle", "interval": 5, "pattern": "2,3", "start": 1}, [1, 2, 6, 7]),
    ],
)
def test_each_kind_of_leap_rule_is_followed(config, years):
    assert leap_years(edited(leapYearConfig=config).calendar, range(1, 11)) == years


@pytest.mark.parametrize(
    "place",
    [{"month": 1, "dayOfMonth": 9}, {"month": 2, "day": 10}, {"dayOfYear": 59}],
    ids=["new", "old", "of the year"],
)
def test_a_festival_that_skips_the_week_keeps_its_number(place):
    days = [on(day, month=1, festivals=festival(**place)) for day in (9, 10, 11)]
    assert list(map(today_of, days)) == [
        "Log 9 Bank 40 HY",
        "Embers 10 Bank 40 HY",
        "Peat 11 Bank 40 HY",
    ]
    assert days[0].calendar.lengths(41) == (50, 51)


def test_one_that_ends_a_month_stands_after_it():
    leap_day = festival(month=1, dayOfMonth=50, leapYearOnly=True)
    file = on(51, month=1, year=41, festivals=leap_day)
    assert today_of(file) == "Embers 41 HY"
    assert file.calendar.lengths(40) == (50, 50, 0)


def test_a_festival_that_cannot_pause_the_week_falls_on_ordinary_days():
    file = edited(festivals=festival(dayOfMonth=48, duration=5))
    assert file.left_out == ("the pause in the week for Embers",)
    assert file.calendar.lengths(40) == (50, 50)
    assert [(each.day, each.days) for each in file.calendar.festivals] == [(49, 5)]


def test_a_year_may_have_no_months():
    file = edited(months={"values": {}}, days={"daysPerYear": 100})
    assert file.calendar.lengths(40) == (100,)
    assert file.calendar.lengths(41) == (101,)


def test_a_moon_is_new_from_its_reference_date_and_full_half_a_cycle_on():
    calendar = edited().calendar
    assert days_with_phase(calendar, "new", year=40)[:3] == [5, 6, 7]
    assert days_with_phase(calendar, "full", year=40)[:3] == [21, 22, 23]


def test_a_moons_reference_date_may_be_for_another_phase():
    [moon] = calendaria()["moons"].values()
    calendar = edited(moons=keyed(moon | {"referencePhase": 4})).calendar
    assert days_with_phase(calendar, "full", year=40)[:3] == [5, 6, 7]


@pytest.mark.parametrize(
    ("keys", "phase"),
    [({}, "new"), ({"referenceDate": {}}, "new"), ({"referencePhase": 4}, "full")],
)
def test_a_moon_with_no_reference_date_counts_from_year_1(keys, phase):
    moons = keyed({"name": "Pale", "cycleLength": 48} | keys)
    calendar = edited(moons=moons).calendar
    assert days_with_phase(calendar, phase, year=1)[:3] == [1, 2, 3]


def test_a_hidden_moon_is_left_out():
    file = edited(moons=keyed({"name": "Shade", "cycleLength": 8, "hidden": True}))
    assert file.left_out == ("the hidden moon Shade",)
    assert not file.calendar.moons


def test_a_random_moon_is_left_out():
    file = edited(moons=keyed({"name": "Wisp", "phaseMode": "randomized"}))
    assert file.left_out == ("the random moon Wisp",)


@pytest.mark.parametrize(
    ("seasons", "summer", "winter"),
    [
        ({}, {"dayStart": 30}, {"dayStart": 80}),
        ({}, {"monthStart": 0, "dayStart": 30}, {"monthStart": 1, "dayStart": 30}),
        ({"type": "periodic", "offset": 30}, {"duration": 50}, {"duration": 50}),
    ],
)
def test_each_kind_of_season_is_given_its_date(seasons, summer, winter):
    values = keyed({"name": "Summer"} | summer, {"name": "Winter"} | winter)
    calendar = edited(seasons=seasons | {"values": values}).calendar
    assert season_starts(calendar) == {"summer": "31 Kindle", "winter": "31 Bank"}


@pytest.mark.parametrize(
    ("ordinals", "summer", "winter"),
    [((1, 2), 1, 2), ((None, None), 1, 2), ((1, 5), 1, 5), ((1, 2), 0, 1)],
    ids=["from 1", "by place", "by number", "plainly from 0"],
)
def test_foundrys_own_seasons_go_by_their_months_numbers(ordinals, summer, winter):
    months = [
        {"name": name, "days": 50, "ordinal": ordinal}
        for name, ordinal in zip(["Kindle", "Bank"], ordinals, strict=True)
    ]
    seasons = [
        {"name": "Summer", "monthStart": summer, "monthEnd": summer},
        {"name": "Winter", "monthStart": winter, "monthEnd": winter},
    ]
    calendar = edited(months={"values": months}, seasons={"values": seasons}).calendar
    assert season_starts(calendar) == {"summer": "1 Kindle", "winter": "1 Bank"}


def test_the_winter_solstice_is_the_shortest_day():
    file = edited(daylight={"enabled": True, "winterSolstice": 90})
    assert shortest_day(file.calendar) == "41 Bank"
