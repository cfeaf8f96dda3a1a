"""The names of months and weekdays in what is typed, whole or cut short.

All the text here has been `folded`.
"""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import cached

from engine.calendar.model import Calendar
from engine.calendar.reading.time_words import times_by_name
from engine.common.errors import Refusal, quoted
from engine.common.text import folded

FILLER = {"of", "the", "on", "in", "year", "day", "until", "to"}

_SHORTEST_ABBREVIATION = 3


class MonthInText(NamedTuple):
    """A month's position in the year, and the text on either side of its name."""

    month: int
    before: str
    after: str


def is_a_name(calendar: Calendar, text: str) -> bool:
    """Whether text is the whole name of a month or a weekday."""
    return text in _all_names(calendar)


def is_an_abbreviation(calendar: Calendar, text: str) -> bool:
    """Whether text is the first letters of a month or a weekday."""
    return bool(_months_like(calendar, text) or _weekdays_like(calendar, text))


def starts_with_a_name(calendar: Calendar, text: str) -> bool:
    return any(f"{text} ".startswith(f"{name} ") for name in _all_names(calendar))


def ends_with_a_name(calendar: Calendar, text: str) -> bool:
    return any(f" {text}".endswith(f" {name}") for name in _all_names(calendar))


def find_whole_month(calendar: Calendar, text: str) -> MonthInText | None:
    """The month that is named in full; of several, the one with the longest name."""
    for name, month in _months(calendar).items():
        if name not in text:
            continue
        # Digits may touch a name, as in 3mirtul, unless it ends in a digit itself.
        whole_name = rf"(?<![^\W\d]){re.escape(name)}(?![^\W\d]|(?<=\d)\d)"
        if match := re.search(whole_name, text):
            return MonthInText(month, text[: match.start()], text[match.end() :])
    return None


def find_short_month(calendar: Calendar, text: str) -> MonthInText | None:
    """The month that is named by its first letters."""
    for word in re.finditer(r"[^\W\d]+", text):
        if names := _months_like(calendar, word[0]):
            month = calendar.month_numbers[_only_one(word[0], names)]
            return MonthInText(month, text[: word.start()], text[word.end() :])
    return None


def find_weekday(calendar: Calendar, text: str) -> str | None:
    """The weekday that is all of the text, whole or by its first letters."""
    if text in _months(calendar):
        return None
    for name in calendar.weekdays:
        if folded(name) == text:
            return name
    if names := _weekdays_like(calendar, text):
        return _only_one(text, [*names, *_months_like(calendar, text)])
    return None


def is_weekday_word(calendar: Calendar, word: str) -> bool:
    """Whether a word could be part of the weekday that goes before a date."""
    if _weekdays_like(calendar, word):
        return True
    return any(word in folded(name).split() for name in calendar.weekdays)


def _months_like(calendar: Calendar, word: str) -> list[str]:
    months = _months(calendar)
    positions = [
        position for name, position in months.items() if _abbreviates(word, name)
    ]
    return [calendar.months[position].name for position in sorted(positions)]


def _weekdays_like(calendar: Calendar, word: str) -> list[str]:
    names = dict.fromkeys(calendar.weekdays)  # a week may have two days of one name
    return [name for name in names if _abbreviates(word, folded(name))]


def _abbreviates(word: str, name: str) -> bool:
    """A word with a meaning of its own abbreviates nothing: night is not Nightal."""
    if word in FILLER or word in times_by_name():
        return False
    return len(word) >= _SHORTEST_ABBREVIATION and name.startswith(word)


def _only_one(word: str, names: list[str]) -> str:
    if len(names) > 1:
        options = " or ".join(names[:5])
        raise Refusal(f"{quoted(word)} could be {options}. Type more of the name.")
    return names[0]


# Every suggestion is read before it is offered, so names are folded only once.
@cached(WeakKeyDictionary(), key=lambda calendar: calendar)
def _months(calendar: Calendar) -> dict[str, int]:
    """Each month's position in the year, by its folded name, the longest first."""
    positions = {
        folded(name): position for name, position in calendar.month_numbers.items()
    }
    return {name: positions[name] for name in sorted(positions, key=len, reverse=True)}


@cached(WeakKeyDictionary(), key=lambda calendar: calendar)
def _all_names(calendar: Calendar) -> set[str]:
    return {*_months(calendar), *map(folded, calendar.weekdays)}
