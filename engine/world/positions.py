"""Positions on the globe, and reading the coordinates that people type."""

import math
import re
from typing import NamedTuple

EARTH_RADIUS_KM = 6371

_MARKS = str.maketrans("−–º˚′’‘″”", "--°°'''\"\"")
_FILLER = re.compile(r"latitude|longitude|lat|long|lon|lng|[()\[\]:=@]")
_DEGREES = re.compile(r"degrees?|deg")
_SIDE_IN_FULL = re.compile(r"north|south|east|west")
_DECIMAL_COMMAS = re.compile(r"[^,.]*\d,\d+\D[^.]*\d,\d[^,.]*")

_NUMBER = r"\d+(?:\.\d+)?"
_WITH_MARKS = rf"[-+]?{_NUMBER}(?: ?°(?: ?{_NUMBER} ?'(?: ?{_NUMBER} ?\")?)?)?"
# A side shows where an angle ends, so its minutes and seconds need no marks.
_LOOSE = rf"{_NUMBER}(?:[°'\" ]+{_NUMBER}){{0,2}}[°'\" ]*"
_BETWEEN = r"[ ,;/]"
_PAIRS = (
    re.compile(rf"({_WITH_MARKS}){_BETWEEN}+({_WITH_MARKS})"),
    re.compile(rf"({_LOOSE}[nsew]){_BETWEEN}*({_LOOSE}[nsew])"),
    re.compile(rf"([nsew] ?{_LOOSE}){_BETWEEN}*([nsew] ?{_LOOSE})"),
)


class Position(NamedTuple):
    """Degrees north of the equator, and east of Greenwich."""

    latitude: float
    longitude: float

    def km_to(self, other: "Position") -> float:
        """The distance along the ground, by the haversine formula."""
        here, there = math.radians(self.latitude), math.radians(other.latitude)
        eastward = math.radians(other.longitude - self.longitude)
        haversine = (
            math.sin((there - here) / 2) ** 2
            + math.cos(here) * math.cos(there) * math.sin(eastward / 2) ** 2
        )
        return 2 * EARTH_RADIUS_KM * math.asin(min(math.sqrt(haversine), 1))

    def written(self) -> str:
        """Such as `48.1N 11.6E`."""
        north_or_south = "S" if self.latitude < 0 else "N"
        east_or_west = "W" if self.longitude < 0 else "E"
        return (
            f"{round(abs(self.latitude), 2):g}{north_or_south} "
            f"{round(abs(self.longitude), 2):g}{east_or_west}"
        )


def read_position(typed: str) -> Position | None:
    """Such as `48.1N 11.6E`, `-33.9, 151.2` or `48°8′N 11°34′E`, if it is on Earth."""
    text = _tidied(typed)
    pair = next(filter(None, (each.fullmatch(text) for each in _PAIRS)), None)
    if pair is None:
        return None
    first, second = pair.groups()
    if _has_side(first, "ew"):
        first, second = second, first
    if _has_side(first, "ew") or _has_side(second, "ns"):
        return None
    latitude, longitude = _angle(first), _angle(second)
    if abs(latitude) > 90 or abs(longitude) > 180:
        return None
    return Position(latitude, longitude)


def _tidied(typed: str) -> str:
    text = typed.casefold().translate(_MARKS).replace("''", '"')
    text = _DEGREES.sub("°", _FILLER.sub(" ", text))
    text = _SIDE_IN_FULL.sub(lambda side: side[0][0], text)
    if _DECIMAL_COMMAS.fullmatch(text):
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    return " ".join(text.split())


def _has_side(angle: str, sides: str) -> bool:
    return any(side in angle for side in sides)


def _angle(text: str) -> float:
    """Degrees, with any minutes and seconds. Sixty of those give an infinite angle."""
    parts = [float(part) for part in re.findall(_NUMBER, text)]
    if any(part >= 60 for part in parts[1:]):
        return math.inf
    size = sum(part / 60.0**place for place, part in enumerate(parts))
    return 0 - size if _has_side(text, "sw-") else size
