"""Game time, which is minutes since the midnight on which the campaign began."""

from engine.common.text import counted

TURN = 10
HOUR = 60
DAY = 24 * HOUR


def time_of_day(minute: int) -> str:
    return f"{minute % DAY // HOUR:02}:{minute % HOUR:02}"


def length_of_time(minutes: int) -> str:
    parts = (
        (minutes // DAY, "day"),
        (minutes % DAY // HOUR, "hour"),
        (minutes % HOUR, "minute"),
    )
    return (
        " ".join(counted(number, noun) for number, noun in parts if number) or "no time"
    )
