"""JSON from donjon's calendar generator."""

import pytest

from engine.calendar.model import Date
from tests.support.calendars import donjon, donjon_without_names, read_export


@pytest.fixture(params=[donjon, donjon_without_names])
def file(request):
    return read_export(request.param())


def test_names_are_kept():
    calendar = read_export(donjon()).calendar
    assert [month.name for month in calendar.months] == ["Émber", "Hoar"]
    assert [moon.name for moon in calendar.moons] == ["Wisp"]


def test_what_has_no_name_is_numbered():
    calendar = read_export(donjon_without_names()).calendar
    assert [month.name for month in calendar.months] == ["Month 1", "Month 2"]
    assert [moon.name for moon in calendar.moons] == ["Moon 1"]


def test_months_keep_their_lengths(file):
    assert [month.days for month in file.calendar.months] == [44, 46]


def test_a_moon_keeps_its_cycle(file):
    assert [moon.cycle for moon in file.calendar.moons] == [12.5]


def test_the_year_opens_on_its_first_day(file):
    assert file.calendar.weekday(Date(year=7, month=0, day=1)) == "Fair"


def test_there_is_no_current_date(file):
    assert file.today is None
