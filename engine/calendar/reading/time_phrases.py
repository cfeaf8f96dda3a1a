"""A typed time, taken apart. `until an hour before dawn next Monday` has every part."""

import re
from typing import Literal, NamedTuple

from engine.calendar.model import Calendar
from engine.calendar.reading.durations import Duration, read_duration
from engine.calendar.reading.time_words import PartOfDay
from engine.calendar.reading.times_of_day import TimeOfDay, split_time
from engine.calendar.reading.typed_festivals import with_festival_as_one_word
from engine.calendar.reading.typed_names import (
    ends_with_a_name,
    find_whole_month,
    starts_with_a_name,
)
from engine.common.clock import DAY
from engine.common.labels import value_in
from engine.common.text import folded, single_spaced

# What a small word says of the time beside it. Most say nothing.
Sense = Literal["until", "all", "next", "last", "this", "for"]

_OPENING_WORDS: dict[str, Sense | None] = {
    "until": "until",
    "till": "until",
    "til": "until",
    "to": "until",
    "all day": "all",
    "all": "all",
    "through": "all",
    "throughout": "all",
    "rest of the day": "all",
    "rest of": "all",
    "end of": "all",
    "next": "next",
    "following": "next",
    "last": "last",
    "previous": "last",
    "this": "this",
    "for": "for",
    "by": "until",
    "since": None,
    "from": None,
    "about": None,
    "around": None,
    "in": None,
    "on": None,
    "of": None,
    "the": None,
}
_OPENING = re.compile(rf"(?P<words>{'|'.join(_OPENING_WORDS)})(?: |$)")
_CLOSING_WORDS: dict[str, Sense | None] = {
    "all day": "all",
    "later": "next",
    "from now": "next",
    "ago": "last",
    "old": "last",
    "earlier": "last",
    "back": "last",
    "long": None,
    "time": None,
}
_TONIGHT = r"\b(to-?night|tonite)\b"
# Sayings, each with its meaning in plainer words.
_SAYINGS = {
    _TONIGHT: "today night",
    r"\blast night\b": "yesterday night",
    r"^(overnight|(a|one|1) night)$": "all night",
    r"^(for the day|all day long)$": "all day",
    r"^(for )?the (whole|entire) (?=day$|night$|morning$|afternoon$|evening$)": "all ",
    r"\bnight before last$": "day before yesterday night",
    r"\b(long|short)-?rest": r"\1 rest",
    r"(?<=\w )ten-day": "tenday",
    r"(?<=s)['’] time$": "",
    r"(?<=\w)-old$": " old",
    r"\bhalf past\b": "30 min past",
    r"\b(a )?quarter past\b": "15 min past",
    r"\b(a )?quarter to\b": "15 min before",
    r"\b(5|10|20|25|five|ten|twenty) past\b": r"\1 min past",
    r"\b(at )?(the )?end of (the )?day$": "midnight",
}
_SHIFT = re.compile(r"(?P<amount>.+?) (?P<side>before|after|past) (?P<time>.+)")


class TimePhrase(NamedTuple):
    """The parts of a typed time. Any may be missing."""

    typed: str  # the whole of it, for a refusal to quote
    text: str  # a duration or a day, in lower case
    time: TimeOfDay | None
    senses: frozenset[Sense]
    shift: int = 0  # minutes after the time of day
    rounds_in_shift: float = 0

    @property
    def means_all_of_it(self) -> bool:
        """True of `all day`, `the rest of tomorrow` and `for the night`."""
        for_a_part = "for" in self.senses and isinstance(self.time, PartOfDay)
        return "all" in self.senses or for_a_part

    @property
    def is_tonight(self) -> bool:
        """True of `tonight` and `2 am tonight`, which may be in yesterday's night."""
        return self.text == "today" and bool(re.search(_TONIGHT, self.typed.lower()))


class _Trimmed(NamedTuple):
    """Text without the small words at its ends, and what those said."""

    text: str
    senses: frozenset[Sense]


def read_phrase(typed: str, calendar: Calendar, round_seconds: int) -> TimePhrase:
    """The parts of what was typed. It is for a `TimeReader` to find when that is."""
    typed = value_in(typed)
    text = single_spaced(typed.lower()).removeprefix("+").strip()
    text = text.rstrip(".!?")  # as at the end of a sentence
    text = with_festival_as_one_word(calendar, text)
    if not find_whole_month(calendar, folded(text)):  # which may be called Last Night
        for saying, plainer in _SAYINGS.items():
            text = re.sub(saying, plainer, text)

    outer = _trimmed(text, calendar)
    shift, text = _take_shift(outer.text, typed, calendar, round_seconds)
    text, time = split_time(text, calendar, typed=typed)
    inner = _trimmed(text, calendar)  # those beside the time: dawn on Monday
    senses = outer.senses | inner.senses
    return TimePhrase(
        typed, inner.text, time, senses, round(shift.minutes), shift.rounds
    )


def _trimmed(text: str, calendar: Calendar) -> _Trimmed:
    """Small words stay if they are part of a name, such as the month of Last Seed."""
    found: list[Sense | None] = []
    while not starts_with_a_name(calendar, folded(text)):
        opening = _OPENING.match(text)
        if not opening:
            break
        found.append(_OPENING_WORDS[opening["words"]])
        text = text[opening.end() :]

    for words, sense in _CLOSING_WORDS.items():
        if text.endswith(f" {words}") and not ends_with_a_name(calendar, folded(text)):
            found.append(sense)
            text = text.removesuffix(words).strip(", ")
    return _Trimmed(text, frozenset(sense for sense in found if sense))


def _take_shift(
    text: str, typed: str, calendar: Calendar, round_seconds: int
) -> tuple[Duration, str]:
    """The hour in `an hour before dawn`, and the text that it counts from."""
    match = _SHIFT.fullmatch(text)
    if not match or split_time(match["time"], calendar, typed=typed).time is None:
        return Duration(), text
    amount = read_duration(
        match["amount"], typed=typed, calendar=calendar, round_seconds=round_seconds
    )
    if not amount or amount.months or amount.years or amount.minutes >= DAY:
        return Duration(), text
    if match["side"] == "before":
        return Duration(-amount.minutes, rounds=amount.rounds), match["time"]
    return amount, match["time"]
