"""A month's days stand in the right columns, and each is on exactly one page."""

import calendar as real_calendar

import pytest

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.calendar.model import Calendar, Date
from engine.calendar.month_pages import page_with
from engine.calendar.parts import Holiday, Month


def dates_of(*months, week=7, **more):
    weekdays = tuple(f"Day {number}" for number in range(week))
    calendar = Calendar(name="Ours", year=0, months=months, weekdays=weekdays, **more)
    return Dates(calendar, epoch=0)


def shape(page):
    """Each row's first column, its count of days, and its name."""
    return [(row.column, len(row.days), row.outside_week) for row in page.rows]


@pytest.mark.parametrize("year", [1900, 2000, 2023, 2024])
def test_gregorian_months_are_as_pythons(year):
    dates = Dates(preset("gregorian"), epoch=0)
    for month in range(12):
        page = page_with(dates, dates.day(Date(year, month, 9)))
        weeks = [[0] * 7 for _ in page.rows]
        for week, row in zip(weeks, page.rows, strict=True):
            for column, day in enumerate(row.days, start=row.column):
                week[column] = dates.date(day).day
        assert page.weekdays[0] == "Monday"
        assert weeks == real_calendar.monthcalendar(year, month + 1)


@pytest.mark.parametrize(
    ("year", "festivals"), [(1491, ["Midsummer"]), (1492, ["Midsummer", "Shieldmeet"])]
)
def test_harptos_has_three_tendays_and_then_its_festivals(year, festivals):
    dates = Dates(preset("harptos"), epoch=0)
    midsummer = Date(year, dates.calendar.position_of("Midsummer"), 1)
    page = page_with(dates, dates.day(midsummer))
    assert shape(page) == [(0, 10, None)] * 3 + [(0, 1, name) for name in festivals]


def test_a_week_goes_on_after_a_holiday():
    month = Month("Thaw", days=14, holidays=(Holiday("Year Day", after=3),))
    page = page_with(dates_of(month, first_weekday=2), 0)
    assert shape(page) == [
        (1, 3, None),
        (0, 1, "Year Day"),
        (4, 3, None),
        (0, 7, None),
        (0, 1, None),
    ]


def test_a_week_that_restarts_opens_every_month():
    dates = dates_of(Month("Thaw", 10), Month("Seed", 10), week_restarts=True)
    assert shape(page_with(dates, 10)) == [(0, 7, None), (0, 3, None)]


def test_a_festival_that_opens_the_year_goes_with_the_first_month():
    new_year = Month("New Year", 1, festival=True, outside_week=True)
    page = page_with(dates_of(new_year, Month("Thaw", 7)), 0)
    assert shape(page) == [(0, 1, "New Year"), (0, 7, None)]
    assert page.month.first == Date(0, month=1, day=1)


def test_a_month_outside_the_week_has_no_weekdays():
    dates = dates_of(Month("Thaw", 7), Month("Void", 9, outside_week=True))
    page = page_with(dates, 7)
    assert shape(page) == [(0, 7, "Void"), (0, 2, "Void")]
    assert not page.weekdays


def test_a_long_week_is_folded_and_starts_a_row():
    page = page_with(dates_of(Month("Thaw", 26), week=13), 0)
    assert shape(page) == [(0, 7, None), (0, 6, None)] * 2


@pytest.mark.parametrize("week", [1, 2, 3, 4, 5, 7, 10, 11, 100])
@pytest.mark.parametrize("days", [1, 90, 1001])
def test_pages_hold_every_day_once_and_under_its_own_weekday(week, days):
    dates = dates_of(Month("Thaw", days), week=week)
    seen = []
    while len(seen) < days:
        page = page_with(dates, days + len(seen))  # in the second year
        for row in page.rows:
            assert row.column + len(row.days) <= page.columns <= 10
            for column, day in enumerate(row.days, start=row.column):
                seen.append(day)
                if week <= 10:
                    assert page.weekdays[column] == f"Day {day % week}"
    assert seen == list(range(days, 2 * days))
    assert page.part == page.parts
