"""Game time, which is minutes since the midnight on which the campaign began."""

import re
from enum import IntEnum

from engine.common.text import counted

SECONDS_A_MINUTE = 60
TURN = 10
HOUR = 60
DAY = 24 * HOUR

_TIME = re.compile(r"\b([01]\d|2[0-3]):([0-5]\d)\b")


def midnight_before(minute: int) -> int:
    """The first minute of the day that this minute is in."""
    return minute - minute % DAY


def midnight_after(minute: int) -> int:
    """The first minute of the day after the one that this minute is in."""
    return midnight_before(minute) + DAY


def divide_up(number: int, size: int) -> int:
    """Whole-number division that rounds up: 61 minutes reach into 2 hours."""
    return -(-number // size)


def time_of_day(minute: int) -> str:
    """A minute as `14:05`, for files and tables. Messages use a `ClockFace`."""
    return f"{minute % DAY // HOUR:02}:{minute % HOUR:02}"


class ClockFace(IntEnum):
    """How a campaign writes a time of day."""

    HOURS_24 = 24
    HOURS_12 = 12

    def time(self, minute: int) -> str:
        """A minute as `14:05` or as `2:05 pm`."""
        if self is ClockFace.HOURS_24:
            return time_of_day(minute)
        is_afternoon, hour = divmod(minute % DAY // HOUR, 12)
        return f"{hour or 12}:{minute % HOUR:02} {'pm' if is_afternoon else 'am'}"

    def from_and_to(self, start: int, end: int) -> str:
        """Two times within one day: `14:00–midnight`."""
        if start == end:
            return self.time(start)
        return f"{self.time(start)}–{self.time(end) if end % DAY else 'midnight'}"

    def convert_text(self, text: str) -> str:
        """Text from a weather system or a rule set, with its times on this clock."""
        return _TIME.sub(
            lambda time: self.time(int(time[1]) * HOUR + int(time[2])), text
        )


def length_of_time(minutes: int) -> str:
    """A duration in words, such as `1 day 12 hours`."""
    amounts = {
        "day": minutes // DAY,
        "hour": minutes % DAY // HOUR,
        "minute": minutes % HOUR,
    }
    return _in_words(amounts)


def hours_and_minutes(minutes: int) -> str:
    """The same with no days, for time that is added up: `36 hours`."""
    return _in_words({"hour": minutes // HOUR, "minute": minutes % HOUR})


def _in_words(amounts: dict[str, int]) -> str:
    parts = [counted(number, noun) for noun, number in amounts.items() if number]
    return " ".join(parts) or "no time"
