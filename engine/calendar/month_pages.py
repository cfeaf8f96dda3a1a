"""A month laid out as on a wall calendar: in rows of weeks, on one page or several."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from engine.calendar.dates import Dates
from engine.calendar.model import Calendar, Date
from engine.calendar.parts import LAST_YEAR
from engine.common.clock import divide_up
from engine.common.text import join_present

# What a phone's screen can hold. A month of 90 days fits on one page.
_FEWEST_COLUMNS = 4
_USUAL_COLUMNS = 7
_MOST_COLUMNS = 10
_MOST_ROWS = 21
_MOST_SQUARES = 120


class WholeMonth(NamedTuple):
    """A month of one year, together with any one-day festivals that follow it."""

    first: Date  # of the month itself
    days: range  # of the campaign


class Row(NamedTuple):
    """Days that stand side by side."""

    column: int  # of the first, from 0
    days: range
    outside_week: str | None = None  # their name, if they belong to no week


@dataclass(frozen=True)
class Page:
    """As much of a month as one picture shows."""

    month: WholeMonth
    columns: int
    weekdays: tuple[str, ...]  # one for each column, if the columns have names
    rows: tuple[Row, ...]
    part: int  # from 1
    parts: int

    @cached_property
    def days(self) -> range:
        return range(self.rows[0].days.start, self.rows[-1].days.stop)


def whole_month(dates: Dates, day: int) -> WholeMonth:
    """The month that a day is shown with."""
    months = _months_of_year(dates, dates.date(day).year)
    return next(month for month in months if day in month.days)


def month_title(calendar: Calendar, date: Date) -> str:
    """A date's month, written as `Mirtul 1492 DR`."""
    name = calendar.months[date.month].name
    return join_present(" ", name, str(date.year), calendar.era)


def is_in_the_calendar(dates: Dates, day: int) -> bool:
    return abs(dates.date(day).year) <= LAST_YEAR


def page_with(dates: Dates, day: int) -> Page:
    """The page that a day is on. A long month is shared evenly among its pages."""
    month = whole_month(dates, day)
    columns = _columns(dates.calendar.week_length)
    rows = list(_rows(dates, month, columns))

    most_rows = min(_MOST_ROWS, _MOST_SQUARES // columns)
    rows_a_page = divide_up(len(rows), divide_up(len(rows), most_rows))
    days_row = next(number for number, row in enumerate(rows) if day in row.days)
    earlier_pages = days_row // rows_a_page
    shown = rows[earlier_pages * rows_a_page :][:rows_a_page]
    has_weeks = any(not row.outside_week for row in shown)
    return Page(
        month=month,
        columns=columns,
        weekdays=_weekdays(dates.calendar, columns) if has_weeks else (),
        rows=tuple(shown),
        part=earlier_pages + 1,
        parts=divide_up(len(rows), rows_a_page),
    )


def _months_of_year(dates: Dates, year: int) -> Iterator[WholeMonth]:
    """A year's months. Lone days that open the year go with the month after them."""
    calendar = dates.calendar
    lengths = calendar.lengths(year)
    coming = [position for position, length in enumerate(lengths) if length]
    proper = [each for each in coming if not calendar.months[each].is_a_lone_day]
    first, *later = proper or coming

    new_year = dates.day(Date(year, month=0, day=1))
    start = new_year
    for position, following in zip([first, *later], [*later, None], strict=True):
        end = new_year + sum(lengths[:following])
        yield WholeMonth(Date(year, position, day=1), range(start, end))
        start = end


def _columns(week: int) -> int:
    """A week to a row; but very short weeks share one, and a long week is folded."""
    if week < _FEWEST_COLUMNS:
        return week * (_USUAL_COLUMNS // week)
    return divide_up(week, divide_up(week, _MOST_COLUMNS))


def _weekdays(calendar: Calendar, columns: int) -> tuple[str, ...]:
    """The columns' names. Those of a folded week have none."""
    return calendar.weekdays * (columns // calendar.week_length)


def _rows(dates: Dates, month: WholeMonth, columns: int) -> Iterator[Row]:
    """A month's rows. A week that a holiday breaks goes on in the row below it."""
    cycle = max(dates.calendar.week_length, columns)
    place = dates.calendar.place_in_week(month.first)
    day = month.days.start
    for name, run in groupby(_names_outside_week(dates, month)):
        end = day + len(list(run))
        while day < end:
            if name:
                column = 0
                count = min(columns, end - day)
            else:
                column = place % columns
                count = min(columns - column, cycle - place, end - day)
                place = (place + count) % cycle
            yield Row(column, range(day, day + count), name)
            day += count


def _names_outside_week(dates: Dates, month: WholeMonth) -> Iterator[str | None]:
    """For each day, the name under which it stands apart from the weeks, if any."""
    calendar = dates.calendar
    year = month.first.year
    first = dates.date(month.days[0]).month
    last = dates.date(month.days[-1]).month
    lengths = calendar.lengths(year)
    for position in range(first, last + 1):
        part = calendar.months[position]
        stands_apart = part.outside_week or part.is_a_lone_day
        holidays = part.holidays_in(calendar.counted(year))
        for number in range(1, lengths[position] + 1):
            yield holidays.get(number, part.name if stands_apart else None)
