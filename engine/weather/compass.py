"""Points of the compass."""

import re
from functools import lru_cache

from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.common.text import folded

POINTS = {
    "N": 0,
    "NE": 45,
    "E": 90,
    "SE": 135,
    "S": 180,
    "SW": 225,
    "W": 270,
    "NW": 315,
}

_SIXTEEN = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW".split()  # noqa: SIM905
_BETWEEN_POINTS = 360 / len(_SIXTEEN)
_WORD = re.compile(r"(?:north|east|south|west)(?:ern|erly|wards?)?")


@lru_cache(maxsize=256)
def bearing_of(name: str) -> float | None:
    """The degrees from north of a point such as `NE` or `north-east`, if it is one."""
    words = folded(name).removeprefix("due ").replace(" ", "")
    letters = _WORD.sub(lambda word: word[0][0], words).upper()
    if letters not in _SIXTEEN:
        return None
    return _SIXTEEN.index(letters) * _BETWEEN_POINTS


def read_heading(typed: str) -> float:
    """A course, as a point of the compass or in degrees."""
    bearing = bearing_of(typed)
    number = read_number(typed)
    if number and not number.unit and 0 <= number.number <= 360:
        bearing = number.number
    if bearing is None:
        raise Refusal(
            f"I can't read {quoted(typed)} as a heading. Try NE, south-west or 270."
        )
    return bearing


def angle_between(one: float, other: float) -> float:
    """The degrees between two bearings, from 0 to 180."""
    return abs((one - other + 180) % 360 - 180)


def point_of(bearing: float) -> str:
    """A bearing as its point, if it is one of the sixteen; or else in degrees."""
    steps, rest = divmod(bearing % 360, _BETWEEN_POINTS)
    return f"{bearing:g}°" if rest else _SIXTEEN[int(steps)]
