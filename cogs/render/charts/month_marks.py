"""The marks that a calendar's squares and its key both have."""

from typing import TYPE_CHECKING

from cogs.render.charts.figure import INK, RED

if TYPE_CHECKING:
    from cogs.render.charts.canvas import Canvas, Point

WHITE = "#FFFFFF"
FAINT_INK = "#5A6370"
FESTIVE = "#A3286B"

_MOON_RADIUS = 3.8
_MOONLIGHT = "#FFF6C9"


def full_moon(canvas: "Canvas", centre: "Point") -> None:
    canvas.disc(centre, _MOON_RADIUS, _MOONLIGHT, edge=INK, thickness=1)


def new_moon(canvas: "Canvas", centre: "Point") -> None:
    canvas.disc(centre, _MOON_RADIUS, INK, edge=WHITE, thickness=0.6)


def severe(canvas: "Canvas", centre: "Point") -> None:
    canvas.text("!", centre, 14, RED, align="centre", bold=True)


def today(canvas: "Canvas", corner: "Point", size: "Point") -> None:
    canvas.box(corner, size, edge=INK, thickness=2.4)
