"""Suggestions for a month, as it is typed. Each is accepted, and so is its label."""

import re
from collections.abc import Iterator
from itertools import islice

from engine.calendar.dates import Dates
from engine.calendar.model import Date
from engine.calendar.month_pages import month_title, whole_month
from engine.calendar.reading.date_reader import suggest_festivals
from engine.calendar.reading.month_reader import read_month
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.common.labels import MOST_SUGGESTIONS, explained, value_in
from engine.common.text import folded, starts_a_word
from engine.usecases.ask.suggestions.matching import Suggestions
from engine.usecases.decorators import player_query
from engine.usecases.request import Request

_NEARBY = ("this month", "next month", "last month")
_YEAR_AT_THE_END = re.compile(r"(?:^|\s)(?P<year>-?\d{3,6})$")


@player_query
def months(request: Request, typed: str) -> Suggestions:
    """What is typed, if it can be read; nearby months; then months, and festivals."""
    dates = request.campaign.dates
    today = request.party.clock // DAY
    typed = value_in(typed)
    nearby = [each for each in _NEARBY if starts_a_word(folded(typed), each)]
    found = _with_their_months(dates, [typed, *nearby], today)
    for first in islice(_months_like(dates, typed, today), MOST_SUGGESTIONS):
        if name := _name_that_reads_back(dates, first, today):
            found[name] = name
    festivals = suggest_festivals(dates, typed, today) if typed else []
    return found | _with_their_months(dates, festivals[:MOST_SUGGESTIONS], today)


def _with_their_months(dates: Dates, texts: list[str], today: int) -> Suggestions:
    """Those that can be read, each labelled with the month that it means."""
    found = {}
    for text in texts:
        day = _day_meant(dates, text, today)
        if day is not None:
            title = month_title(dates.calendar, whole_month(dates, day).first)
            found[text] = explained(text, title)
    return found


def _months_like(dates: Dates, typed: str, today: int) -> Iterator[Date]:
    """The first day of each month that begins as typed.

    They are in the year that is typed; or else from this month on, for a year.
    """
    calendar = dates.calendar
    positions = range(len(calendar.months))
    if match := _YEAR_AT_THE_END.search(typed):
        typed = typed[: match.start()]
        firsts = [Date(int(match["year"]), each, day=1) for each in positions]
    else:
        now = whole_month(dates, today).first
        # A name alone means this year's, so only the full list runs on into the next.
        wrapped_year = now.year if typed else calendar.years_after(now.year, 1)
        firsts = [Date(now.year, each, day=1) for each in positions[now.month :]]
        firsts += [Date(wrapped_year, each, day=1) for each in positions[: now.month]]

    beginning = folded(typed)
    for first in firsts:
        if starts_a_word(beginning, folded(calendar.months[first.month].name)):
            yield first


def _name_that_reads_back(dates: Dates, first: Date, today: int) -> str | None:
    """A month with its year, unless it does not come then. `May 12` would be a day."""
    calendar = dates.calendar
    spelt_out = f"{calendar.months[first.month].name}, year {first.year}"
    for name in (month_title(calendar, first), spelt_out):
        day = _day_meant(dates, name, today)
        if day is not None and dates.date(day) == first:
            return name
    return None


def _day_meant(dates: Dates, text: str, today: int) -> int | None:
    try:
        return read_month(dates, text, today)
    except Refusal:
        return None
