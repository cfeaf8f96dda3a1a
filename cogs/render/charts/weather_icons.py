"""A small drawing for each kind of weather, as the charts' font has no emoji.

Each is told from the others by its shape. It is drawn in a square from −10 to 10.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cogs.render.charts.figure import BLUE, INK, ORANGE, RED
from engine.weather.conditions import Kind

if TYPE_CHECKING:
    from cogs.render.charts.canvas import Canvas, Point

_SQUARE = 20
_CLOUD = "#8792A2"
_STORM_CLOUD = "#4B5566"
_NIGHT = "#33407A"
_SAND = "#9A6A1F"
_BOLT = "#F5B800"
_PURPLE = "#7B2FBE"


@dataclass(frozen=True)
class Pen:
    """Draws on one icon's square, wherever that is and however large."""

    canvas: "Canvas"
    centre: "Point"
    size: float

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.canvas.disc(self._at(x, y), self._scaled(radius), colour)

    def line(self, colour: str, *points: "Point", thickness: float = 1.6) -> None:
        placed = [self._at(x, y) for x, y in points]
        self.canvas.line(placed, colour, self._scaled(thickness))

    def polygon(self, colour: str, *corners: "Point") -> None:
        self.canvas.polygon([self._at(x, y) for x, y in corners], colour)

    def sign(self, sign: str, x: float, y: float, size: float, colour: str) -> None:
        at = self._at(x, y)
        self.canvas.text(sign, at, self._scaled(size), colour, align="centre")

    def spokes(
        self, x: float, y: float, colour: str, *, count: int, reach: "Point"
    ) -> None:
        """Lines out from a point, between two distances from it."""
        for number in range(count):
            angle = math.tau * number / count
            ends = [(x + r * math.sin(angle), y + r * math.cos(angle)) for r in reach]
            self.line(colour, *ends, thickness=1.3)

    def _at(self, x: float, y: float) -> "Point":
        return self.centre[0] + self._scaled(x), self.centre[1] + self._scaled(y)

    def _scaled(self, length: float) -> float:
        return length * self.size / _SQUARE


def draw_weather(pen: Pen, kind: Kind, *, is_sunless: bool) -> None:
    drawings = _DRAWINGS | _SUNLESS_DRAWINGS if is_sunless else _DRAWINGS
    drawings[kind](pen)


def draw_sparkle(pen: Pen) -> None:
    """The mark of invented weather."""
    pen.sign("✦", 0, 0, 26, _PURPLE)


def _cloud(pen: Pen, y: float = -3.5, colour: str = _CLOUD) -> None:
    pen.disc(-5.5, y + 1.5, 3.5, colour)
    pen.disc(-0.5, y - 1, 5, colour)
    pen.disc(5, y + 1, 4, colour)
    pen.polygon(colour, (-5.5, y + 1), (5, y + 1), (5, y + 5), (-5.5, y + 5))


def _flake(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.spokes(x, y, BLUE, count=6, reach=(0, radius))


def _streaks(pen: Pen, *places: float) -> None:
    for x in places:
        pen.line(BLUE, (x + 1, 4), (x - 1, 9))


def _waves(pen: Pen, colour: str, *heights: float) -> None:
    for y in heights:
        pen.line(colour, *[(x, y + 1.3 * math.sin(x * 0.8)) for x in range(-9, 10)])


def _clear(pen: Pen) -> None:
    pen.disc(0, 0, 4.8, ORANGE)
    pen.spokes(0, 0, ORANGE, count=8, reach=(7, 9.3))


def _stars(pen: Pen) -> None:
    pen.sign("★", -3, 2, 15, _NIGHT)
    pen.sign("★", 6, -5, 9, _NIGHT)


def _partly_cloudy(pen: Pen) -> None:
    pen.disc(3, -3, 3.8, ORANGE)
    pen.spokes(3, -3, ORANGE, count=8, reach=(5.5, 7))
    _cloud(pen, y=4)


def _stars_and_cloud(pen: Pen) -> None:
    pen.sign("★", 5, -5.5, 11, _NIGHT)
    _cloud(pen, y=4)


def _cloudy(pen: Pen) -> None:
    _cloud(pen, y=0.5)


def _heat(pen: Pen) -> None:
    pen.line(RED, (-1, -8), (-1, 4), thickness=3.4)
    pen.disc(-1, 5.5, 4, RED)
    for y in (-7, -3.5, 0):
        pen.line(RED, (3, y), (6, y), thickness=1.2)


def _mist(pen: Pen) -> None:
    pen.line(_CLOUD, (-8, -2.5), (5, -2.5))
    pen.line(_CLOUD, (-5, 2.5), (8, 2.5))


def _fog(pen: Pen) -> None:
    for y, shift in ((-6.6, -1), (-2.2, 1), (2.2, -1), (6.6, 1)):
        pen.line(_STORM_CLOUD, (shift - 7.5, y), (shift + 7.5, y), thickness=2)


def _drizzle(pen: Pen) -> None:
    _cloud(pen)
    for x, y in ((-4.5, 5), (0, 7.5), (4.5, 5)):
        pen.disc(x, y, 1.2, BLUE)


def _rain(pen: Pen) -> None:
    _cloud(pen)
    _streaks(pen, -3, 3)


def _heavy_rain(pen: Pen) -> None:
    _cloud(pen, colour=_STORM_CLOUD)
    _streaks(pen, -6, -2, 2, 6)


def _thunder(pen: Pen) -> None:
    _cloud(pen, colour=_STORM_CLOUD)
    pen.polygon(_BOLT, (2, -4), (-4.5, 4.5), (-0.5, 4.5), (-2, 11), (5, 1.5), (1, 1.5))


def _tempest(pen: Pen) -> None:
    spiral = [
        (step / 5 * math.cos(step / 3), step / 5 * math.sin(step / 3))
        for step in range(48)
    ]
    pen.line(_NIGHT, *spiral, thickness=1.9)


def _snow(pen: Pen) -> None:
    _cloud(pen)
    _flake(pen, -4.2, 6.5, 3)
    _flake(pen, 4.2, 6.5, 3)


def _heavy_snow(pen: Pen) -> None:
    pen.sign("❄", 0, 0, 25, BLUE)


def _blizzard(pen: Pen) -> None:
    _flake(pen, 4.5, 0, 6.5)
    for y, end in ((-5, -3), (0, -4), (5, -3)):
        pen.line(_STORM_CLOUD, (-10, y), (end, y))


def _sleet(pen: Pen) -> None:
    _cloud(pen)
    _flake(pen, -3.5, 6.5, 3)
    _streaks(pen, 4)


def _hail(pen: Pen) -> None:
    _cloud(pen, colour=_STORM_CLOUD)
    for x in (-5.5, 0, 5.5):
        pen.polygon(BLUE, (x, 3.5), (x + 2.5, 6.5), (x, 9.5), (x - 2.5, 6.5))


def _sand(pen: Pen) -> None:
    _waves(pen, _SAND, -5, 5)
    for x in (-7, -2.5, 2.5, 7):
        pen.disc(x, 0, 1.2, _SAND)


def _wind(pen: Pen) -> None:
    pen.line(_STORM_CLOUD, (-9, -3), (3, -3), (5.5, -5), (4.5, -8), (1.5, -7.5))
    pen.line(_STORM_CLOUD, (-9, 1), (6.5, 1), (9, 3), (8, 6), (5, 5.5))
    pen.line(_STORM_CLOUD, (-7, 5), (0, 5))


def _tornado(pen: Pen) -> None:
    for y, middle, half in ((-8, 0, 8), (-4, 1, 6), (0, 0, 4), (4, -1, 2.5), (8, 0, 1)):
        pen.line(INK, (middle - half, y), (middle + half, y), thickness=2.2)


def _flood(pen: Pen) -> None:
    _waves(pen, BLUE, -5, 0, 5)


def _other(pen: Pen) -> None:
    pen.sign("◆", 0, 0, 18, _SAND)


_DRAWINGS: dict[Kind, Callable[[Pen], None]] = {
    "clear": _clear,
    "partly cloudy": _partly_cloudy,
    "cloudy": _cloudy,
    "heat": _heat,
    "mist": _mist,
    "fog": _fog,
    "drizzle": _drizzle,
    "rain": _rain,
    "heavy rain": _heavy_rain,
    "thunder": _thunder,
    "tempest": _tempest,
    "snow": _snow,
    "heavy snow": _heavy_snow,
    "blizzard": _blizzard,
    "sleet": _sleet,
    "hail": _hail,
    "sand": _sand,
    "wind": _wind,
    "tornado": _tornado,
    "flood": _flood,
    "other": _other,
}
_SUNLESS_DRAWINGS: dict[Kind, Callable[[Pen], None]] = {
    "clear": _stars,
    "partly cloudy": _stars_and_cloud,
}
