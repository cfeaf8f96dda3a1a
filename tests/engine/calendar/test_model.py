"""The arithmetic of dates and weekdays."""

from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.calendar.leaps import Leap
from engine.calendar.model import Calendar, Date
from engine.calendar.parts import Holiday, Month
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


def test_holidays_take_numbers_in_their_month_but_no_weekdays():
    holidays = (
        Holiday("Feast", after=3, days=2),
        Holiday("Leap", after=1, days=0, leaps=(Leap(every=2),)),
    )
    months = (Month("One", days=4, holidays=holidays),)
    calendar = Calendar("Three", year=1, months=months, weekdays=tuple("ABC"))

    dates = [calendar.date(calendar.new_year(1) + day) for day in range(14)]
    names = [calendar.weekday(date) or calendar.holiday(date) for date in dates]
    assert " ".join(names) == "A B C Feast Feast A B Leap C A Feast Feast B C"


@given(calendars(), day_numbers)
def test_leaving_out_year_zero_changes_only_the_earlier_years_numbers(calendar, number):
    without_zero = structs.replace(calendar, year=1, year_zero=False)
    date = calendar.date(number)
    if date.year <= 0:
        date = date._replace(year=date.year - 1)
    assert without_zero.date(number) == date
    assert without_zero.number(date) == number


def test_a_year_after_minus_1_is_1_if_there_is_no_year_zero():
    calendar = structs.replace(GREGORIAN, year_zero=False)
    dates = Dates(calendar, epoch=calendar.number(Date(year=-1, month=5, day=9)))
    assert dates.long(dates.add_months(0, years=1)) == "9 June 1"
    assert dates.long(dates.add_months(0, years=2)) == "9 June 2"
