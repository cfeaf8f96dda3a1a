"""The names of festivals and holidays in what is typed."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import cached

from engine.calendar.model import Calendar
from engine.calendar.moons import find_moon
from engine.calendar.reading.durations import plain_duration
from engine.calendar.reading.time_words import time_words, times_by_name
from engine.calendar.reading.typed_names import (
    FILLER,
    find_whole_month,
    is_a_name,
    is_an_abbreviation,
)
from engine.common.errors import Refusal
from engine.common.number_words import in_digits, ordinals_in_digits
from engine.common.text import folded, starts_a_word

_MOST_WORDS = 12  # in a name that can be typed


class FestivalInText(NamedTuple):
    """A festival's name as it was typed, and the text on either side of it."""

    before: str
    as_typed: str
    after: str
    names: tuple[str, ...]  # each way in which the calendar spells it


def find_festival(calendar: Calendar, text: str) -> FestivalInText | None:
    """The festival that is named in full; of several, the one with the longest name."""
    festivals = _festivals(calendar)
    if not festivals:
        return None
    words = text.split()
    for count in range(min(len(words), _MOST_WORDS), 0, -1):
        for start in range(len(words) - count + 1):
            end = start + count
            name = " ".join(words[start:end])
            if names := festivals.get(folded(name)):
                before = " ".join(words[:start])
                return FestivalInText(before, name, " ".join(words[end:]), names)
    return None


def with_festival_as_one_word(calendar: Calendar, text: str) -> str:
    """Text in which no word of `Night of the Pale` can be taken for a time."""
    found = find_festival(calendar, text)
    if not found:
        return text
    # Folding reads the underscores as spaces, so the name can still be found.
    one_word = found.as_typed.replace(" ", "_")
    return f"{found.before} {one_word} {found.after}".strip()


def festivals_like(calendar: Calendar, typed: str) -> list[str]:
    """The festivals that can be typed, and that have a word which begins so."""
    beginning = _key(typed)
    return [
        names[0]
        for names in _festivals(calendar).values()
        if starts_a_word(beginning, folded(names[0]))
    ]


@cached(WeakKeyDictionary(), key=lambda calendar: calendar)
def _festivals(calendar: Calendar) -> dict[str, tuple[str, ...]]:
    """Each festival and holiday by its key, but for any that would hide a time."""
    found: dict[str, tuple[str, ...]] = {}
    for name in dict.fromkeys(calendar.named_days):
        key = _key(name)
        if not _is_a_time_already(calendar, key):
            found[key] = (*found.get(key, ()), name)
    return found


def _key(name: str) -> str:
    """A festival's name as it is compared, which is without a first `the`."""
    return folded(name).removeprefix("the ")


def _is_a_time_already(calendar: Calendar, key: str) -> bool:
    """True of `dawn`, `last night`, `full moon`, `long rest` and `may day`."""
    if is_a_name(calendar, key) or is_an_abbreviation(calendar, key):
        return True
    if " " not in key and ordinals_in_digits(key) != key:  # a day of the month
        return True
    key = key.removeprefix("rest of ").removeprefix("end of ")
    if month := find_whole_month(calendar, key):
        key = ordinals_in_digits(f"{month.before} {month.after}")

    small_words = {*FILLER, *time_words().small_words, folded(calendar.era or "")}
    words = [
        word
        for word in in_digits(_without_a_time_of_day(key)).split()
        if word not in small_words and not word[0].isdigit()
    ]
    rest = " ".join(words)
    if not rest or is_a_name(calendar, rest) or _is_a_unit(calendar, rest):
        return True
    return len(words) > 1 and find_moon(calendar, rest) is not None


def _without_a_time_of_day(key: str) -> str:
    padded = f" {key} "
    for time in sorted(times_by_name(), key=len, reverse=True):
        if f" {time} " in padded:
            return padded.replace(f" {time} ", " ", 1)
    return key


def _is_a_unit(calendar: Calendar, text: str) -> bool:
    try:
        return plain_duration(f"1 {text}", calendar) is not None
    except Refusal:  # it is read as one, and asked about
        return True
