"""Game time, which is minutes since the midnight on which the campaign began."""

from engine.common.text import counted

SECONDS_A_MINUTE = 60
TURN = 10
HOUR = 60
DAY = 24 * HOUR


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
    """A minute as a clock shows it, such as `14:05`."""
    return f"{minute % DAY // HOUR:02}:{minute % HOUR:02}"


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
