"""Exports from Fantasy-Calendar."""

import pytest

from engine.calendar.model import Date, Month, SeasonStart
from tests.support.calendars import fantasy_calendar, phase_names, read_export


@pytest.fixture
def file():
    return read_export(fantasy_calendar())


@pytest.mark.parametrize(("year", "days"), [(3, 120), (4, 121), (100, 120), (400, 121)])
def test_a_leap_day_follows_its_rule(file, year, days):
    assert sum(file.calendar.lengths(year)) == days


def test_the_current_date_is_read(file):
    assert file.calendar.written(file.today) == "4 Blaze 1"


def test_what_we_have_no_place_for_is_named(file):
    assert file.left_out == ("the hidden moon Unseen", "eras")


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


def test_a_yearly_leap_day_before_the_only_month_is_a_festival():
    holiday = {
        "name": "Holiday",
        "intercalary": True,
        "timespan": 0,
        "interval": "1",
        "day": 0,
    }
    document = fantasy_calendar(
        timespans=[{"name": "The Year", "length": 364}],
        leap_days=[holiday],
        overflow=False,
    )
    file = read_export(document)

    months = file.calendar.months
    assert [month.name for month in months] == ["Holiday", "The Year"]
    assert [month.days for month in months] == [1, 364]
    assert [month.festival for month in months] == [True, False]
    assert file.calendar.written(file.today) == "3 The Year 1"


@pytest.mark.parametrize(("year", "days"), [(3, 100), (4, 120), (5, 100)])
def test_a_leap_month_follows_its_interval_and_offset(year, days):
    months = [
        {"name": "Long", "length": 100},
        {"name": "Rare", "length": 20, "interval": 3, "offset": 1},
    ]
    file = read_export(fantasy_calendar(timespans=months, leap_days=[]))
    assert sum(file.calendar.lengths(year)) == days
