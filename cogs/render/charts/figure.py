"""What every chart shares: its size, colours and stack of panels.

Charts have their own pale background, so they read the same in either theme. The
colours are Okabe and Ito's, and no series is told by colour alone.
"""

import io
import threading
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from cogs.render.charts.canvas import Canvas

RED = "#D55E00"
BLUE = "#0072B2"
GREEN = "#007A5A"
ORANGE = "#E69F00"
INK = "#22262B"
GREY = "#A9B0BA"
SHADE = "#E2E6EE"

PICTURE_WIDTH = 350  # pixels, on a phone

_FONT = "DejaVu Sans"  # which comes with matplotlib
_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlepad": 4,
    "axes.titlesize": 11.5,
    "axes.titleweight": "bold",
    "axes.titley": 1.0,
    "figure.facecolor": "#FAFAF7",
    "font.family": _FONT,
    "font.size": 11.5,
    "legend.borderaxespad": 0,
    "legend.borderpad": 0.1,
    "legend.columnspacing": 1,
    "legend.fontsize": 11,
    "legend.frameon": False,
    "legend.handlelength": 1.6,
    "legend.handletextpad": 0.4,
    "lines.linewidth": 1.8,
    "text.color": INK,
    "text.parse_math": False,  # a name with dollar signs is only text
}

_DOTS_AN_INCH = 180
_POINTS_AN_INCH = 72
# In inches.
_WIDTH = 4.6
_TITLE_HEIGHT = 0.34
_FOOT_HEIGHT = 0.62  # for a row of ticks and a caption
# As shares of the width.
_LEFT_MARGIN = 0.115
_PANEL_WIDTH = 0.865

_drawing = threading.Lock()  # matplotlib is not thread-safe


class ChartPanel(NamedTuple):
    """One of a chart's plots."""

    height: float  # inches
    draw: Callable[["Axes"], None]


def draw_png(panels: Sequence[ChartPanel], *, foot: float = _FOOT_HEIGHT) -> bytes:
    """Panels one above another, placed by hand since automatic layout is slow.

    `foot` is the room under them, in inches.
    """
    with _drawing:
        # Imported on first use, as it is larger than the rest of the bot.
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        heights = sum(panel.height for panel in panels)
        total = heights + _TITLE_HEIGHT * len(panels) + foot
        with rc_context(_STYLE):
            figure = Figure((_WIDTH, total), dpi=_DOTS_AN_INCH)
            bottom = total
            for panel in panels:
                bottom -= _TITLE_HEIGHT + panel.height
                box = (_LEFT_MARGIN, bottom / total, _PANEL_WIDTH, panel.height / total)
                panel.draw(figure.add_axes(box, xticks=[]))
            return _as_png(figure)


def draw_picture(draw: Callable[["Canvas"], float]) -> bytes:
    """A picture with no axes, as wide as a chart. `draw` returns the height it took."""
    with _drawing:
        from matplotlib import rc_context
        from matplotlib.figure import Figure
        from matplotlib.transforms import Affine2D

        from cogs.render.charts.canvas import Canvas

        with rc_context(_STYLE):
            canvas = Canvas()
            height = draw(canvas)
            inches = _WIDTH / PICTURE_WIDTH  # in one of its pixels
            figure = Figure((_WIDTH, height * inches), dpi=_DOTS_AN_INCH)
            from_top_left = Affine2D().translate(0, -height).scale(inches, -inches)
            transform = from_top_left + figure.dpi_scale_trans
            figure.add_artist(canvas.artist(transform, inches * _POINTS_AN_INCH))
            return _as_png(figure)


def _as_png(figure: "Figure") -> bytes:
    png = io.BytesIO()
    figure.savefig(png, format="png", pil_kwargs={"compress_level": 3})
    return png.getvalue()


def can_draw(text: str) -> bool:
    """Whether the font has all of a text's letters, and they run from left to right."""
    return all(
        ord(letter) in _letters_of_the_font()
        and unicodedata.bidirectional(letter) not in ("R", "AL")
        for letter in text
    )


@cache
def _letters_of_the_font() -> frozenset[int]:
    from matplotlib.font_manager import findfont
    from matplotlib.ft2font import FT2Font

    return frozenset(FT2Font(findfont(_FONT)).get_charmap())


def label_panel(axes: "Axes", title: str) -> None:
    """Give a panel its title, its scale and, if it has named series, a legend."""
    axes.set_title(title)
    axes.locator_params(axis="y", nbins=5, steps=[1, 2, 2.5, 5, 10], integer=True)
    axes.grid(axis="y", color="#C9CED6", linewidth=0.6)
    series, _labels = axes.get_legend_handles_labels()
    if series:
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2)
