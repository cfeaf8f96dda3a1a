"""Months as people type them: `June`, `Mirtul 1492`, `next month`, or any date."""

import re

from engine.calendar.dates import Dates
from engine.calendar.model import Date
from engine.calendar.month_pages import month_title, whole_month
from engine.calendar.reading.date_reader import read_date, read_year
from engine.common.errors import Refusal, quoted
from engine.common.labels import value_in
from engine.common.text import folded

_THIS = ("this month", "this", "today", "now")
_NEXT = ("next month", "next")
_LAST = ("last month", "last", "previous month", "previous")
_YEAR_AND_MONTH = re.compile(r"\d{3,9}-\d{1,2}")  # as in 2024-02


def read_month(dates: Dates, typed: str, today: int) -> int:
    """A day of the month that is meant. With no year, that month is in this one."""
    typed = value_in(typed)
    day = _named_day(dates, typed, today)
    if day is None:
        example = month_title(dates.calendar, whole_month(dates, today).first)
        raise Refusal(
            f"I can't read {quoted(typed)} as a month of this calendar. "
            f"Try next month, last month, a month such as {example}, or a date."
        )
    return day


def _named_day(dates: Dates, typed: str, today: int) -> int | None:
    # A calendar's own names come first, as a month may be called Last.
    if not dates.calendar.has_month(typed):
        day = _nearby_day(dates, folded(typed), today)
        if day is not None:
            return day
    if _YEAR_AND_MONTH.fullmatch(typed):
        typed += "-01"
    if date := read_date(dates, typed, today, "this year"):
        return dates.day(date)
    year = read_year(dates.calendar, typed)
    if year is None:
        return None
    return dates.day(Date(year, month=0, day=1))


def _nearby_day(dates: Dates, text: str, today: int) -> int | None:
    """A day of this month, the next or the last, if the text is one of those."""
    if text in _THIS:
        return today
    this_month = whole_month(dates, today).days
    if text in _NEXT:
        return this_month.stop
    if text in _LAST:
        return whole_month(dates, this_month.start - 1).days.start
    return None
