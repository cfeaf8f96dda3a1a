"""The arithmetic of dates and weekdays."""

from hypothesis import given
from hypothesis import strategies as st

from engine.calendar.files import preset
from engine.calendar.model import Calendar, Date, Month
from tests.support.calendars import day_number
from tests.support.strategies import calendars

GREGORIAN = preset("gregorian")

day_numbers = st.integers(-(10**5), 10**5)


def as_date(real_day):
    """One of our dates, whose months count from 0, for the standard library's."""
    return Date(real_day.year, real_day.month - 1, real_day.day)


@given(calendars(), day_numbers)
def test_a_day_number_and_its_date_lead_to_each_other(calendar, number):
    date = calendar.date(number)
    assert 1 <= date.day <= calendar.lengths(date.year)[date.month]
    assert calendar.number(date) == number


@given(calendars(), day_numbers)
def test_a_later_day_has_a_later_date(calendar, number):
    assert calendar.date(number + 1) > calendar.date(number)


@given(calendars(), day_numbers)
def test_a_written_date_is_read_back_as_the_same_day(calendar, number):
    written = calendar.written(calendar.date(number))
    assert day_number(calendar, written) == number


@given(st.dates())
def test_gregorian_counts_days_as_the_standard_library_does(real_day):
    first = GREGORIAN.number(Date(year=1, month=0, day=1))
    assert GREGORIAN.number(as_date(real_day)) - first == real_day.toordinal() - 1


@given(st.dates())
def test_gregorian_has_the_weekdays_of_the_standard_library(real_day):
    assert GREGORIAN.weekday(as_date(real_day)) == real_day.strftime("%A")


def test_a_festival_outside_the_week_does_not_use_up_a_weekday():
    months = (
        Month("One", days=9),
        Month("Feast", days=2, festival=True, outside_week=True),
        Month("Two", days=9),
    )
    calendar = Calendar("Eight", year=5, months=months, weekdays=tuple("ABCDEFGH"))
    first = calendar.number(Date(year=5, month=0, day=1))

    dates = [calendar.date(first + day) for day in range(23)]
    weekdays = [calendar.weekday(date) or "-" for date in dates]
    assert "".join(weekdays) == "ABCDEFGHA--BCDEFGHABCDE"
