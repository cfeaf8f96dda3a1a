"""Exports from Simple Calendar."""

import pytest

from engine.calendar.model import Date
from tests.support.calendars import phase_names, read_export, simple_calendar


@pytest.fixture
def file():
    return read_export({"calendar": simple_calendar()})


def test_months_have_their_leap_lengths_in_leap_years(file):
    assert file.calendar.lengths(303) == (51, 1, 50)
    assert file.calendar.lengths(304) == (50, 0, 50)


def test_leap_lengths_count_only_with_a_leap_rule():
    file = read_export({"calendar": simple_calendar(leap_rule="none")})
    assert file.calendar.lengths(303) == (50, 0, 50)


def test_the_current_date_is_read_with_its_era(file):
    assert file.calendar.written(file.today) == "1 Flow 303 TC"


def test_an_intercalary_month_is_a_festival(file):
    _, slack_water, _ = file.calendar.months
    assert slack_water.festival


def test_weekdays_run_on_from_the_first_day(file):
    assert file.calendar.weekday(Date(year=303, month=0, day=1)) == "Oar"
    assert file.calendar.weekday(file.today) == "Oar"  # 51 weekdays on


def test_a_moon_is_new_on_its_first_new_moon(file):
    assert phase_names(file.calendar, Date(year=303, month=0, day=3)) == ["new"]


def test_a_season_is_known_by_its_icon_or_its_name(file):
    starts = [(start.season, start.month) for start in file.calendar.seasons]
    assert starts == [("winter", "Slack Water"), ("summer", "Ebb")]


def test_a_season_that_is_none_of_the_four_is_left_out(file):
    assert "Monsoon" in file.left_out[0]
