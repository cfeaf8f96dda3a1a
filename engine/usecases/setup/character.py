"""The `sun` and `shift` options, which give a place a lasting character."""

from engine.calendar.model import Calendar
from engine.calendar.reading.durations import plain_duration
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, plain
from engine.common.units import Units
from engine.weather.sun import Sun, lasting_sun

NORMAL = "normal"

_TWILIGHT = "twilight"
_MINUTES_OF_SUN = {"never": 0, "always": DAY, "all day": DAY}


def read_sun(typed: str, calendar: Calendar) -> Sun | None:
    """The sun in `never`, `4h` or `twilight 4h`; or None for the system's own."""
    if folded(typed) == NORMAL:
        return None
    before, twilight, after = plain(typed).partition(_TWILIGHT)
    length = f"{before.strip().removesuffix(' of')} {after.strip(' ,:')}".strip()
    length = length.removeprefix("for ")
    minutes = _MINUTES_OF_SUN.get(length or "always")
    if minutes is None and (duration := plain_duration(length, calendar)):
        minutes = round(duration.about_minutes(calendar))
    if minutes is None or not (length or twilight):
        raise Refusal(
            f"I can't read {quoted(typed)} as a sun. "
            "Try never, always, 4h, twilight, twilight 4h or normal."
        )
    if minutes > DAY:
        raise Refusal("A day has at most 24 hours of light. For that, give always.")
    return lasting_sun(minutes, twilight=bool(twilight))


def read_shift(typed: str, units: Units) -> int:
    if folded(typed) in (NORMAL, "none"):
        return 0
    return round(units.read_difference(typed, most=limits.MOST_SHIFT))
