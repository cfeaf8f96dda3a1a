"""Reading the options of `/party edit`."""

import re

from engine.calendar.reading.times_of_day import read_clock_time
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.common.text import folded
from engine.effects.travel.hours import MarchingHours
from engine.effects.travel.table import GEAR, Gear

_GEAR_WORDS: dict[str, Gear] = {
    "cold": "cold",
    "winter": "cold",
    "heat": "heat",
    "hot": "heat",
    "snowshoe": "snowshoes",
    "snowshoes": "snowshoes",
}
_FILLERS = {"and", "weather", "gear", "outfit", "outfits", "clothing", "clothes"}
_WORDS_FOR_NONE = ("none", "no", "nothing", "off")
_WORDS_FOR_USUAL = ("normal", "usual", "default", "none")
_HOURS = ("", "h", "hr", "hrs", "hour", "hours")
_BETWEEN_TIMES = re.compile(r"[-–—−]|\b(?:to|until|till)\b", re.IGNORECASE)


def read_gear(typed: str) -> tuple[Gear, ...]:
    text = folded(typed).replace("snow shoe", "snowshoe")
    words = [word for word in text.split() if word not in _FILLERS]
    if len(words) == 1 and words[0] in _WORDS_FOR_NONE:
        return ()
    if not words or not set(words).issubset(_GEAR_WORDS):
        raise Refusal(
            f"I can't read {quoted(typed)} as gear. "
            "Give any of cold, heat and snowshoes, or none."
        )
    named = {_GEAR_WORDS[word] for word in words}
    return tuple(each for each in GEAR if each in named)


def read_hours(typed: str) -> MarchingHours:
    """So many hours a day, or those from one time to another."""
    if folded(typed) in _WORDS_FOR_USUAL:
        return MarchingHours()
    times = _BETWEEN_TIMES.split(typed)
    if len(times) == 2 and all(times):
        start, end = map(read_clock_time, times)
        if start is not None and end is not None and start != end:
            return MarchingHours((end - start) % DAY, start)
    elif (number := read_number(typed)) and number.unit in _HOURS:
        if not 1 <= number.number <= 24:
            raise Refusal("A party can march for 1 to 24 hours a day.")
        return MarchingHours(round(number.number * HOUR))
    raise Refusal(
        f"I can't read {quoted(typed)} as marching hours. "
        "Try 10, or 20:00-04:00 for a night march."
    )
