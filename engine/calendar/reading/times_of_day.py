"""Times of day as people type them: `dawn`, `2:30 pm`, `9 at night`."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from engine.calendar.model import Calendar
from engine.calendar.reading.date_reader import is_a_date
from engine.calendar.reading.time_words import Mark, PartOfDay, times_by_name
from engine.calendar.reading.typed_festivals import with_festival_as_one_word
from engine.calendar.reading.typed_names import is_a_name
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal, quoted
from engine.common.labels import value_in
from engine.common.number_words import in_digits
from engine.common.text import folded, join_present, single_spaced

# A number is the minutes since the day began, which for 2 at night is over a day.
TimeOfDay = int | Literal["dawn", "dusk"] | PartOfDay

NOON = 12 * HOUR

_MOST_WORDS = 4  # in one time: at nine o clock
_CLOCK = re.compile(
    r"""
    (?P<at>at[ ])?
    (?P<hour>\d{1,2})
    (?: (?: : | \.(?=\d\d[ ]?[ap]) ) (?P<minute>\d\d) (?::\d\d)? )?
    (?P<oclock>[ ]?o['’ ]?clock)?
    (?: [ ]?(?P<half>[ap])\.?m\.? )?
    """,
    re.VERBOSE,
)
_ISO_T = re.compile(r"(?<=\d)t(?=\d\d?:)")  # as in 2024-06-15T14:30
_AFTER_AN_HOUR = ("in the ", "at night", "this ", "today ")  # as in 9 this evening
_FIGURES = re.compile(r"(?P<hour>\d\d?)(?:[.h]?(?P<minute>\d\d))?")


class TextAndTime(NamedTuple):
    """What was typed, with its time of day taken out."""

    text: str  # in lower case
    time: TimeOfDay | None


class _Clock(NamedTuple):
    """A time in figures, as it was typed."""

    hour: int
    minute: int | None
    half: str | None  # `a` or `p`

    @property
    def fits_either_half(self) -> bool:
        return not self.half and 1 <= self.hour <= 12


class _Split(NamedTuple):
    """One way to take a time out of some text."""

    rest: str
    time: _Clock | Mark | PartOfDay | None


def split_time(
    text: str, calendar: Calendar | None = None, *, typed: str | None = None
) -> TextAndTime:
    """Take any time of day off either end of what was typed.

    A calendar's own names stay whole, so its Lantern Night is no time of day.
    `typed` is what a refusal quotes, if the text is only part of that.
    """
    typed = typed or text
    text = _ISO_T.sub(" ", single_spaced(value_in(text).lower()))
    if calendar:
        text = with_festival_as_one_word(calendar, text)
    first_word, _, others = text.partition(" ")
    if in_digits(first_word).isdecimal() and others.startswith(_AFTER_AN_HOUR):
        text = f"at {text}"

    first = _best_split(text, calendar)
    if first.time is None:
        return TextAndTime(text, None)

    # A part of the day may come with a time in it: tomorrow night at 9.
    second = _best_split(first.rest, calendar)
    match first.time, second.time:
        case (PartOfDay() as part, _Clock() | str() as time):
            return TextAndTime(second.rest, _time_in(part, time, typed))
        case (_Clock() | str() as time, PartOfDay() as part):
            return TextAndTime(second.rest, _time_in(part, time, typed))
    return TextAndTime(first.rest, _time_alone(first.time, typed))


def read_clock_time(typed: str) -> int | None:
    """The minute of the day, where only a time is expected. So 0800 and 20.30 are."""
    text = typed.strip().lower()
    if figures := _FIGURES.fullmatch(text):
        text = join_present(":", f"at {figures['hour']}", figures["minute"])
    rest, minute = split_time(text, typed=typed)
    return minute % DAY if isinstance(minute, int) and not rest else None


def _best_split(text: str, calendar: Calendar | None) -> _Split:
    """The split that leaves a date whole, or else the one with the longest time."""
    splits = [_Split(text, None), *_splits(text)]
    if calendar and len(splits) > 1 and text not in get_args(Mark):
        for split in splits:
            rest = split.rest
            if is_a_date(calendar, rest) or is_a_name(calendar, folded(rest)):
                return split
    return splits[-1]


def _splits(text: str) -> Iterator[_Split]:
    """Every way to take a time off either end of some text, the shortest time first."""
    words = text.split()
    for count in range(1, min(len(words), _MOST_WORDS) + 1):
        at_the_start = (words[:count], words[count:])
        at_the_end = (words[-count:], words[:-count])
        for taken, left in (at_the_start, at_the_end):
            if time := _read_time(" ".join(taken).strip(",")):
                yield _Split(" ".join(left).strip(","), time)


def _read_time(text: str) -> _Clock | Mark | PartOfDay | None:
    name = text.removeprefix("at ").removeprefix("in the ").replace("-", "")
    name = in_digits(name)  # as in twelve noon
    if name in times_by_name():
        return times_by_name()[name]

    match = _CLOCK.fullmatch(in_digits(text))
    if not match or match[0] == match["hour"]:  # a bare 3 is no time
        return None
    minute = int(match["minute"]) if match["minute"] else None
    return _Clock(int(match["hour"]), minute, match["half"])


def _time_alone(time: _Clock | Mark | PartOfDay, typed: str) -> TimeOfDay:
    if time == "noon":
        return NOON
    if time == "midnight":
        return 0
    if not isinstance(time, _Clock):
        return time
    if time.minute is None and time.fits_either_half:
        raise Refusal(
            f"{quoted(typed)} could be by day or by night. "
            f"Write {time.hour} am or {time.hour} pm."
        )
    return _minute_of(time, typed)


def _time_in(part: PartOfDay, time: _Clock | Mark, typed: str) -> TimeOfDay:
    """The time that falls in a part of the day, or nearest after it."""
    repeats_every = DAY
    minute: TimeOfDay
    if isinstance(time, _Clock):
        minute = _minute_of(time, typed)
        if time.fits_either_half:
            repeats_every = 12 * HOUR
    else:
        minute = _time_alone(time, typed)

    if not isinstance(minute, int):
        return minute
    earliest = part.earliest_hour * HOUR
    return earliest + (minute - earliest) % repeats_every


def _minute_of(clock: _Clock, typed: str) -> int:
    hour = clock.hour
    if clock.half and hour <= 12:
        hour %= 12
        if clock.half == "p":
            hour += 12
    past_the_hour = clock.minute or 0
    minute = hour * HOUR + past_the_hour
    contradicts_am = clock.half == "a" and minute >= NOON
    if past_the_hour >= HOUR or minute > DAY or contradicts_am:
        raise Refusal(f"{quoted(typed)} has no such time of day. Try 14:30 or 2:30 pm.")
    return minute
