"""Suggestions of times, dates and durations."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from engine.calendar.dates import Dates
from engine.calendar.model import Date
from engine.calendar.reading.date_reader import (
    read_new_today,
    read_year,
    suggest_dates,
    suggest_festivals,
)
from engine.common import limits
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.common.labels import MOST_SUGGESTIONS, explained, value_in
from engine.common.text import folded
from engine.common.timezones import timezones_like
from engine.usecases.ask.suggestions.matching import (
    Suggestions,
    closest_first,
    matching,
    shown_as_they_are,
)
from engine.usecases.decorators import gm_query, player_query
from engine.usecases.request import Request

_LATER = (
    "1h",
    "6h",
    "dawn",
    "noon",
    "dusk",
    "midnight",
    "1d",
    "3d",
    "1 week",
    "1 month",
)
# These would crowd the list, so they wait for a letter to be typed.
_ALSO_LATER = (
    "tomorrow",
    "full moon",
    "new moon",
    "tonight",
    "tomorrow night",
    "morning",
    "afternoon",
    "evening",
    "night",
    "all day",
    "all night",
    "short rest",
    "long rest",
    "1 watch",
)
_AGES = ("30 min", "2h", "6h", "1d", "3d", "dawn", "last night", "yesterday")
_SHORT_UNITS = ("days", "hours", "minutes", "turns", "rounds", "watches")
_UNITS = (*_SHORT_UNITS, "weeks", "months")
_RECENT_DAYS = 22


@gm_query
def advances(request: Request, typed: str) -> Suggestions:
    times = request.time_reader()
    allowed = range(times.now + 1, times.now + limits.ADVANCE_DAYS * DAY + 1)
    found = _times_ahead(request, typed, times.later, allowed)
    return _with_moments(times.dates, found)


@gm_query
def starts(request: Request, typed: str) -> Suggestions:
    times = request.time_reader()
    allowed = range(times.now, times.now + limits.ADVANCE_DAYS * DAY + 1)
    found = _times_ahead(request, typed, times.start, allowed)
    return _with_moments(times.dates, found)


@gm_query
def lengths(request: Request, typed: str) -> Suggestions:
    """These do not say where they lead, as that depends on the start."""
    times = request.time_reader()
    allowed = range(times.now + 1, times.now + limits.OVERRIDE_DAYS * DAY + 1)
    read = partial(times.end, start=times.now)
    return shown_as_they_are(_times_ahead(request, typed, read, allowed))


@player_query
def ages(request: Request, typed: str) -> Suggestions:
    offered = matching(typed, _with_units(typed, _SHORT_UNITS) or _AGES)
    read = request.time_reader().minutes_ago
    allowed = range(limits.TRACK_DAYS * DAY + 1)
    return shown_as_they_are(_accepted([typed, *offered], read, allowed))


@gm_query
def dates(request: Request, typed: str) -> Suggestions:
    """Dates for today, or for midwinter."""
    campaign_dates = request.campaign.dates
    today = request.party.clock // DAY

    def read(text: str) -> Date | None:
        with suppress(Refusal):
            return read_new_today(campaign_dates, text, today)
        return None

    typed = value_in(typed)
    found = {}
    if date := read(typed):  # first, so that Enter cannot swap it for one with no year
        written = campaign_dates.calendar.written(date)
        if read_year(campaign_dates.calendar, typed) is None:
            found[typed] = explained(typed, written)
        else:  # a year alone would name no day for midwinter
            found[written] = written
    for text in closest_first(typed, _dates(request, typed)):
        if read(text):
            found.setdefault(text, text)
    return found


@player_query
def past_days(request: Request, typed: str) -> Suggestions:
    """The played day that is typed, and then the others that it could become."""
    times = request.time_reader()
    played = range(request.state.first_day, times.today + 1)

    def written(texts: Iterable[str]) -> list[str]:
        days = _accepted(texts, times.earlier_day, played).values()
        return [times.dates.long(day) for day in days]

    recent = []
    for day in played[::-1][:_RECENT_DAYS]:
        word = {0: "today", 1: "yesterday"}.get(times.today - day)
        recent.append(word or times.dates.long(day))
    others = [*matching(typed, recent)]
    if typed:
        others = [*written(_dates(request, typed)), *others]
    return shown_as_they_are([*written([typed]), *closest_first(typed, others)])


@gm_query
def times_of_day(request: Request, typed: str) -> Suggestions:
    hours = map(request.state.clock_face.time, range(0, DAY, HOUR))
    return matching(typed, ["off", *hours])


@gm_query
def timezones(request: Request, typed: str) -> Suggestions:
    return shown_as_they_are(timezones_like(typed))


def _times_ahead(
    request: Request, typed: str, read: Callable[[str], int], allowed: range
) -> dict[str, int]:
    """What was typed, then the times that it could become, each with its minute."""
    typed = value_in(typed)
    words = [*_with_units(typed, _UNITS), *_LATER]
    if typed:
        weekdays = request.campaign.dates.calendar.weekdays
        words += [*_ALSO_LATER, *weekdays]
        if folded(typed).startswith("ne"):
            words += [f"next {word}" for word in ("week", "month", *weekdays)]
    others = [*matching(typed, words), *_dates(request, typed)]
    return _accepted([typed, *closest_first(typed, others)], read, allowed)


def _accepted(
    texts: Iterable[str], read: Callable[[str], int | None], allowed: range
) -> dict[str, int]:
    """The texts that a command would accept, each with what it is read as."""
    found = {}
    for text in map(value_in, texts):
        with suppress(Refusal):
            number = read(text)
            if number is not None and number in allowed:
                found[text] = number
        if len(found) == MOST_SUGGESTIONS:
            break
    return found


def _with_moments(dates: Dates, minutes: dict[str, int]) -> Suggestions:
    return {
        text: explained(text, dates.moment(minute)) for text, minute in minutes.items()
    }


def _dates(request: Request, typed: str) -> list[str]:
    """The dates that begin as typed, and then the festivals."""
    dates = request.campaign.dates
    today = request.party.clock // DAY
    festivals = suggest_festivals(dates, typed, today)
    return [*suggest_dates(dates, typed, today), *festivals]


def _with_units(typed: str, units: Iterable[str]) -> list[str]:
    """The number that was typed, if one was, with each of these units."""
    number = typed.strip().partition(" ")[0]
    if not number.isdecimal():
        return []
    return [f"{number} {unit}" for unit in units]
