"""Shapes and text at exact places, for a picture that has no axes.

Lengths are pixels of a phone's screen, from the top left. Text is drawn as outlines, so
it can be measured, and the whole picture is one artist, which is quick to draw.

This loads matplotlib, so only `figure.draw_picture` imports it, on first use.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import numpy as np
from matplotlib.collections import PathCollection
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Transform

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

_SHARE_TO_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}
_HALF_A_CAPITAL = 0.365  # of the font's size
_NO_COLOUR = "none"


class Canvas:
    """A picture in the making. Each shape lies on top of those before it."""

    def __init__(self) -> None:
        self._paths: list[Path] = []
        self._fills: list[str] = []
        self._edges: list[str] = []
        self._widths: list[float] = []

    def box(
        self,
        corner: Point,
        size: Point,
        fill: str = _NO_COLOUR,
        edge: str = _NO_COLOUR,
        thickness: float = 0,
    ) -> None:
        path = _placed(Path.unit_rectangle(), corner, size)
        self._add(path, fill, edge, thickness)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: str,
        edge: str = _NO_COLOUR,
        thickness: float = 0,
    ) -> None:
        path = _placed(Path.unit_circle(), centre, (radius, radius))
        self._add(path, fill, edge, thickness)

    def polygon(self, corners: Sequence[Point], fill: str) -> None:
        self._add(Path(corners), fill, _NO_COLOUR, 0)

    def line(self, points: Sequence[Point], colour: str, thickness: float) -> None:
        self._add(Path(points), _NO_COLOUR, colour, thickness)

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: str,
        *,
        align: Align = "left",
        bold: bool = False,
    ) -> None:
        """Write one line, with the middle of its capitals at the given height."""
        x, y = at
        left = x - self.width_of(text, size, bold=bold) * _SHARE_TO_THE_LEFT[align]
        baseline = y + size * _HALF_A_CAPITAL
        path = _placed(_outline(text, bold), (left, baseline), (size, -size))
        self._add(path, colour, _NO_COLOUR, 0)

    def width_of(self, text: str, size: float, *, bold: bool = False) -> float:
        return _width(text, bold) * size

    def fitted(self, text: str, size: float, room: float, *, bold: bool = False) -> str:
        """Text that is cut short with an ellipsis, if it is wider than the room."""
        shown = text
        while text and (width := self.width_of(shown, size, bold=bold)) > room:
            letters_that_may_fit = int(len(text) * room / width)
            text = text[: max(min(letters_that_may_fit, len(text) - 1), 0)]
            shown = f"{text.rstrip()}…"
        return shown

    def artist(self, transform: Transform, points_a_pixel: float) -> PathCollection:
        """All that has been drawn, to be added to a figure."""
        return PathCollection(
            self._paths,
            facecolors=self._fills,
            edgecolors=self._edges,
            linewidths=[width * points_a_pixel for width in self._widths],
            capstyle="round",
            joinstyle="round",
            transform=transform,
        )

    def _add(self, path: Path, fill: str, edge: str, thickness: float) -> None:
        self._paths.append(path)
        self._fills.append(fill)
        self._edges.append(edge)
        self._widths.append(thickness)


def _placed(path: Path, origin: Point, scale: Point) -> Path:
    return Path(np.asarray(path.vertices) * scale + origin, path.codes)


@lru_cache(maxsize=1024)
def _outline(text: str, bold: bool) -> Path:
    """A text's letters at a size of 1. Dollar signs are not read as mathematics."""
    font = FontProperties(weight="bold" if bold else "normal")
    vertices, codes = text_to_path.get_text_path(font, text, ismath=False)
    points = np.reshape(vertices, (-1, 2)) / text_to_path.FONT_SCALE
    return Path(points, codes if len(points) else None)


@lru_cache(maxsize=1024)
def _width(text: str, bold: bool) -> float:
    return float(np.asarray(_outline(text, bold).vertices)[:, 0].max(initial=0))
