"""Durations, times of day and dates, read as one moment in the campaign."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.calendar.date_reader import Lean, read_date
from engine.calendar.dates import Dates
from engine.calendar.durations import Duration, read_duration
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal, quoted
from engine.common.text import single_spaced
from engine.weather.sun import Sun

TimeOfDay = int | Literal["dawn", "dusk"]  # a number is a minute of the day

_MIDNIGHT = 0
_TIME_WORDS: dict[str, TimeOfDay] = {
    "dawn": "dawn",
    "sunrise": "dawn",
    "morning": "dawn",
    "noon": 12 * HOUR,
    "midday": 12 * HOUR,
    "dusk": "dusk",
    "sunset": "dusk",
    "evening": "dusk",
    "nightfall": "dusk",
    "tonight": "dusk",
    "midnight": _MIDNIGHT,
}
_TIME_AT_END = re.compile(
    rf"""
    (?: ^ | ,?[ ](?:at[ ])? | ^at[ ] | (?<=\d)t )  # the t is as in 2024-06-15T14:30
    (?: (?P<word>{"|".join(_TIME_WORDS)})
      | (?P<hour>\d{{1,2}})
        (?: :(?P<minute>\d\d)(?::\d\d)? | (?=[ ]?[ap]\.?m) )  # a bare 3 is no time
        (?: [ ]?(?P<half>[ap])\.?m\.? )?
    )$
    """,
    re.VERBOSE,
)
_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}


class TextAndTime(NamedTuple):
    """What was typed, split before the time of day at its end."""

    text: str  # in lower case
    time: TimeOfDay | None


def split_time(typed: str) -> TextAndTime:
    """Take any time of day off the end of what was typed."""
    text = single_spaced(typed.lower())
    match = _TIME_AT_END.search(text)
    if not match:
        return TextAndTime(text, None)
    rest = text[: match.start()].strip()
    if match["word"]:
        return TextAndTime(rest, _TIME_WORDS[match["word"]])

    hour = int(match["hour"])
    minute = int(match["minute"] or 0)
    last_hour = 12 if match["half"] else 23
    if minute >= HOUR or hour > last_hour:
        raise Refusal(f"{quoted(typed)} has no such time of day. Try 14:30 or 2:30 pm.")
    if match["half"]:
        hour %= 12
    if match["half"] == "p":
        hour += 12
    return TextAndTime(rest, hour * HOUR + minute)


@dataclass(frozen=True)
class TimeReader:
    """Reads typed times for someone in one place, at one minute."""

    dates: Dates
    now: int
    sun_on: Callable[[int], Sun]  # by day

    @property
    def today(self) -> int:
        return self.now // DAY

    def at(self, day: int, time: TimeOfDay) -> int:
        """The minute at which a day has this time."""
        if time == "dawn":
            return day * DAY + self.sun_on(day).dawn
        if time == "dusk":
            return day * DAY + self.sun_on(day).dusk
        return day * DAY + time

    def later(self, typed: str, time_on_a_date: int | None = None) -> int:
        """The minute meant by a duration from now, a time of day or a date.

        A date with no time takes `time_on_a_date`, or else now's time of day.
        """
        text, time = split_time(typed)
        text = re.sub("^next (?=day|week|month|year)", "1 ", text)
        text = re.sub(r"^(in|for|until|till|to|next)\b ?|^\+ ?", "", text)

        if time == _MIDNIGHT and text == "today":  # the one to come, not the one past
            return self._next(_MIDNIGHT)
        if time is not None and not text:
            return self._next(time)

        if duration := self._duration(text, typed):
            end = duration.after(self.dates, self.now)
            if time is None:
                return end
            return self.at(end // DAY, time)

        if time is None:
            time = time_on_a_date
        if time is None:
            time = self.now % DAY
        return self.at(self._day(text, typed, "future"), time)

    def earlier_day(self, typed: str) -> int:
        """The day meant by a date, or by so long ago."""
        text = split_time(typed).text
        ago = self.minutes_ago(text)
        if ago is not None:
            return (self.now - ago) // DAY
        return self._day(text or "today", typed, "past")

    def minutes_ago(self, typed: str) -> int | None:
        """The minutes in a duration that looks back, or None if it is not one."""
        text = re.sub(r"^[-−]| (ago|old)$", "", single_spaced(typed.lower()))
        if duration := self._duration(text, typed):
            return self.now - duration.before(self.dates, self.now)
        return None

    def _next(self, time: TimeOfDay) -> int:
        """The first minute after now that has this time of day."""
        minute = self.at(self.today, time)
        if minute > self.now:
            return minute
        return self.at(self.today + 1, time)

    def _duration(self, text: str, typed: str) -> Duration | None:
        week_days = self.dates.calendar.week_length
        return read_duration(text, typed=typed, week_days=week_days)

    def _day(self, text: str, typed: str, lean: Lean) -> int:
        if text in _DAYS_FROM_TODAY:
            return self.today + _DAYS_FROM_TODAY[text]
        if date := read_date(self.dates, text, self.today, lean):
            return self.dates.day(date)
        if re.match(r"[-−]\d", text):
            raise Refusal(
                "Time only runs forward. To take a change back, use /weather undo."
            )
        if lean == "future":
            advice = (
                "Try 3d, 6h, 1d 12h, 2 weeks, 3 turns, dawn, 14:30 "
                f"or a date such as {self.dates.short(self.today + 3)}."
            )
        else:
            advice = f"Try yesterday, 3 days ago or {self.dates.short(self.today - 3)}."
        raise Refusal(f"I can't read {quoted(typed)} as a time. {advice}")
