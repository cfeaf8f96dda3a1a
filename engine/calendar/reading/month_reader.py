"""Months as people type them: `June`, `Mirtul 1492`, `next month`, `Longnight`."""

import re

from engine.calendar.dates import Dates
from engine.calendar.model import Date
from engine.calendar.month_pages import month_title, whole_month
from engine.calendar.reading.date_reader import read_date, read_year
from engine.calendar.reading.typed_festivals import festivals_like
from engine.common.errors import Refusal, quoted
from engine.common.labels import value_in
from engine.common.text import folded

_THIS = ("this month", "this", "today", "now")
_NEXT = ("next month", "next")
_LAST = ("last month", "last", "previous month", "previous")
_YEAR_AND_MONTH = re.compile(r"\d{3,9}-\d{1,2}")  # as in 2024-02


def read_month(dates: Dates, typed: str, today: int) -> int:
    """A day of the month that is meant. With no year, it is this year's if it comes."""
    typed = value_in(typed)
    day = _named_day(dates, typed, today)
    if day is None:
        example = month_title(dates.calendar, whole_month(dates, today).first)
        raise Refusal(
            f"I can't read {quoted(typed)} as a month of this calendar. "
            f"Try next month, last month, a month such as {example}, "
            "a date or a festival."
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
    if date := _named_date(dates, typed, today) or _next_or_last(dates, typed, today):
        return dates.day(date)
    year = read_year(dates.calendar, typed)
    if year is not None:
        return dates.day(Date(year, month=0, day=1))
    return _part_of_a_festival(dates, typed, today)


def _named_date(dates: Dates, typed: str, today: int) -> Date | None:
    try:
        return read_date(dates, typed, today, "this year")
    except Refusal:  # a leap day, or one that there never is, which is refused again
        return read_date(dates, typed, today, "future")


def _next_or_last(dates: Dates, typed: str, today: int) -> Date | None:
    """The date in `next Longnight` or `last June`."""
    word, _, name = typed.partition(" ")
    if folded(word) in _NEXT:
        return read_date(dates, name, today + 1, "future")
    if folded(word) in _LAST:
        if dates.calendar.has_month(name):  # this one has begun, but is not the last
            today -= dates.date(today).day - 1
        return read_date(dates, name, today - 1, "past")
    return None


def _part_of_a_festival(dates: Dates, typed: str, today: int) -> int | None:
    """A day for `Jester`, if all the festivals that it could be share a month."""
    names = festivals_like(dates.calendar, typed) if folded(typed) else []
    found = filter(None, (_named_date(dates, name, today) for name in names))
    days = [dates.day(date) for date in found]
    months = {whole_month(dates, day).first for day in days}
    return days[0] if len(months) == 1 else None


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
