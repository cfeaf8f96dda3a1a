"""Charts, drawn in a worker thread. matplotlib is imported on first use, as it is larger than the rest of the bot.

They have their own pale background, so they read the same in either theme. The colours are Okabe and Ito's, and no
series is told by colour alone.
"""

import io
import math
import threading
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cogs.render import weather_text
from cogs.render.message import clipped
from engine.calendar.dates import Dates
from engine.common.clock import DAY, HOUR, time_of_day
from engine.common.units import SPEED, TEMPERATURE, Units
from engine.views.climate import Climate
from engine.weather import summary
from engine.weather.span import WeatherSpan

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_RED, _BLUE, _GREEN, _ORANGE, _INK, _NIGHT = (
    "#D55E00",
    "#0072B2",
    "#007A5A",
    "#E69F00",
    "#22262B",
    "#E2E6EE",
)
_STYLE = {
    "font.size": 11.5, "text.parse_math": False, "text.color": _INK, "axes.titlesize": 11.5, "axes.titlepad": 4,
    "axes.titlelocation": "left", "axes.titley": 1.0, "axes.titleweight": "bold", "axes.edgecolor": "#A9B0BA",
    "axes.spines.top": False, "axes.spines.right": False, "axes.axisbelow": True, "figure.facecolor": "#FAFAF7",
    "legend.frameon": False, "legend.borderaxespad": 0, "legend.borderpad": 0.1, "legend.columnspacing": 1,
    "legend.handlelength": 1.6, "legend.handletextpad": 0.4, "lines.linewidth": 1.8, "legend.fontsize": 11,
}  # fmt: skip
_WIDTH, _TITLE, _MARGIN, _LANE = 4.6, 0.34, 0.42, 0.38  # inches
_MOST_LANES, _MOST_DATES = 9, 8
_drawing = threading.Lock()  # matplotlib is not thread-safe


@contextmanager
def _panels(heights: Sequence[float], png: io.BytesIO) -> Iterator[list["Axes"]]:
    """Stacked axes of these heights in inches, laid out by hand because automatic layout doubles the time."""
    with _drawing, warnings.catch_warnings():
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        warnings.filterwarnings(
            "ignore", "Glyph"
        )  # a name in a script that the font lacks
        with rc_context(_STYLE):  # type: ignore[arg-type]
            total = sum(heights) + _TITLE * len(heights) + _MARGIN + 0.2
            figure, top, panels = Figure((_WIDTH, total), dpi=180), total, []
            for height in heights:
                top -= _TITLE + height
                panels.append(
                    figure.add_axes(
                        (0.115, top / total, 0.865, height / total), xticks=[]
                    )
                )
            yield panels
            figure.savefig(png, format="png", pil_kwargs={"compress_level": 3})


def _finish(axes: "Axes", title: str) -> None:
    axes.set_title(title)
    axes.locator_params(axis="y", nbins=5, steps=[1, 2, 2.5, 5, 10], integer=True)
    axes.grid(axis="y", color="#C9CED6", linewidth=0.6)
    if axes.get_legend_handles_labels()[0]:
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2)


def meteogram(
    spans: Sequence[WeatherSpan], dates: Dates, units: Units, now: int
) -> tuple[bytes, str]:
    """The picture, and its alt text."""
    start, end = (
        spans[0].start,
        max(spans[-1].end, spans[0].start + 6 * HOUR),
    )
    has_air, has_wind = (
        any(each.air for each in spans),
        any(each.wind is not None for each in spans),
    )
    lanes, png = _lanes(spans, with_sky=not has_air), io.BytesIO()
    with _panels(
        [1.3] * has_air + [0.9] * has_wind + [_LANE * max(len(lanes), 1)], png
    ) as panels:
        if has_air:
            _temperature(panels[0], spans, units)
        if has_wind:
            _wind(panels[-2], spans, units)
        _spells(panels[-1], lanes, start)
        nights, shows_now = (
            list(_nights(spans)),
            start < now < spans[-1].end - 1,
        )
        for axes in panels:
            axes.broken_barh(
                nights,
                (0, 1),
                transform=axes.get_xaxis_transform(),
                color=_NIGHT,
                linewidth=0,
                zorder=0,
            )
            axes.set_xlim(start, end)
            if shows_now and (axes is not panels[-1] or len(panels) == 1):
                axes.axvline(now, color=_INK, linewidth=1.2, linestyle=":")
        _time_axis(panels[-1], start, end, dates, shows_now)
    period = f"{dates.moment(start)} to {dates.moment(spans[-1].end - 1)}"
    alt = [
        f"Chart of the weather from {period}",
        *weather_text.figures(spans, units),
        ", ".join(lanes) or "dry",
    ]
    return png.getvalue(), "; ".join(alt) + "."


def _temperature(axes: "Axes", spans: Sequence[WeatherSpan], units: Units) -> None:
    def shown(degrees: float | None) -> float:
        return math.nan if degrees is None else units.number(TEMPERATURE, degrees)

    hours = [*summary.by_hour(spans), (spans[-1].end - 1, spans[-1])]
    minutes, chills = (
        [minute for minute, _ in hours],
        [span.wind_chill(minute) for minute, span in hours],
    )
    axes.plot(
        minutes,
        [shown(span.temperature(minute)) for minute, span in hours],
        color=_RED,
        label="air",
    )
    if any(chill is not None for chill in chills):
        axes.plot(
            minutes,
            list(map(shown, chills)),
            color=_BLUE,
            linestyle=(0, (2, 1)),
            linewidth=1.5,
            label="wind chill",
        )
    _finish(axes, f"Temperature, {units.symbol(TEMPERATURE)}")


def _wind(axes: "Axes", spans: Sequence[WeatherSpan], units: Units) -> None:
    speeds = [
        math.nan if each.wind is None else units.number(SPEED, each.wind)
        for each in spans
    ]
    axes.plot(
        [*(each.start for each in spans), spans[-1].end],
        [*speeds, speeds[-1]],
        color=_GREEN,
        drawstyle="steps-post",
    )
    rows = next(
        (each.table.wind_bands for each in spans if each.table.wind_bands is not None),
        (),
    )
    bands = [units.number(SPEED, row.mph) for row in rows]
    top = 1.15 * max(
        units.number(SPEED, summary.top_wind(spans) or 0),
        bands[0] * 1.15 if bands else 1,
    )
    for number, band in enumerate(band for band in bands if band < top):
        axes.axhspan(
            band,
            top,
            color=_ORANGE,
            alpha=0.2,
            linewidth=0,
            label=None if number else "high wind",
        )
        axes.axhline(band, color="#9A6A00", linewidth=0.7)
    axes.set_ylim(-0.04 * top, top)  # so that a calm is not hidden by the axis
    _finish(axes, f"Wind,{units.symbol(SPEED)}")


def _lanes(
    spans: Sequence[WeatherSpan], with_sky: bool
) -> dict[str, list[summary.Run]]:
    lanes: dict[str, list[summary.Run]] = defaultdict(list)
    for spell in summary.runs(spans) if with_sky else summary.eventful_runs(spans):
        name = spell.first.condition.name
        lanes[
            name if name in lanes or len(lanes) < _MOST_LANES - 1 else "Other"
        ].append(spell)
    return lanes


def _spells(axes: "Axes", lanes: dict[str, list[summary.Run]], start: int) -> None:
    for number, (name, spells) in enumerate(lanes.items()):
        bars = [(spell.start, spell.end - spell.start) for spell in spells]
        colours = [f"#{weather_text.colour(spell.first):06X}" for spell in spells]
        axes.axhline(number + 0.74, color="#A9B0BA", linewidth=0.6, zorder=0.5)
        axes.broken_barh(
            bars,
            (number + 0.56, 0.36),
            facecolor=colours,
            edgecolor=_INK,
            linewidth=0.6,
        )
        axes.annotate(
            clipped(name, 36),
            (start, number + 0.47),
            (3, 0),
            textcoords="offset points",
            fontsize=11,
        )
    if not lanes:
        axes.annotate(
            "Dry throughout", (start, 0.65), (3, 0), textcoords="offset points"
        )
    axes.set(ylim=(max(len(lanes), 1), 0), yticks=[], title="Weather")


def _nights(spans: Sequence[WeatherSpan]) -> Iterator[tuple[int, int]]:
    for number, day in summary.by_day(spans):
        sun = day[-1].sun
        dark = (
            [(0, sun.rise), (sun.set, DAY)]
            if sun.rise <= sun.set
            else [(sun.set, sun.rise)]
        )
        yield from ((number * DAY + start, end - start) for start, end in dark)


def _time_axis(
    axes: "Axes", start: int, end: int, dates: Dates, shows_now: bool
) -> None:
    caption = ["night shaded", *["now dotted"] * shows_now]
    if end - start <= DAY:
        ticks = range(start, end, 3 * HOUR if end - start <= DAY // 2 else 6 * HOUR)
        axes.set_xticks(ticks, [time_of_day(tick) for tick in ticks])
    else:
        days = range(start // DAY, -(-end // DAY))
        days = days[:: -(-len(days) // _MOST_DATES)]
        months = list(
            dict.fromkeys(
                dates.calendar.months[dates.date(day).month].name for day in days
            )
        )
        middles = [(day * DAY + min(day * DAY + DAY, end)) // 2 for day in days]
        axes.set_xticks(middles, [str(dates.date(day).day) for day in days])
        caption.insert(
            0, clipped(" to ".join(dict.fromkeys((months[0], months[-1]))), 28)
        )
    axes.set_xlabel(" · ".join(caption), fontsize=10, labelpad=3)


def year_chart(climate: Climate, units: Units) -> tuple[bytes, str]:
    months, png = climate.months, io.BytesIO()
    places = range(len(months))
    warm = [
        (n, month.temperatures.high, month.temperatures.low)
        for n, month in enumerate(months)
        if month.temperatures
    ]
    with _panels([1.6] * bool(warm) + [1.1], png) as panels:
        if warm:
            at, highs, lows = (
                [row[0] for row in warm],
                *(
                    [units.number(TEMPERATURE, row[side]) for row in warm]
                    for side in (1, 2)
                ),
            )
            panels[0].fill_between(at, lows, highs, color=_NIGHT)
            panels[0].plot(at, highs, color=_RED, marker="^", label="high")
            panels[0].plot(
                at, lows, color=_BLUE, marker="v", linestyle="--", label="low"
            )
            _finish(panels[0], f"Temperature, {units.symbol(TEMPERATURE)}")
        panels[-1].bar(places, [month.wet_days for month in months], color=_BLUE)
        _finish(panels[-1], "Wet days")
        for axes in panels:
            axes.set_xlim(-0.6, len(months) - 0.4)
        names = [
            month.name[:3] if month.name[0].isalpha() else month.name.split()[0]
            for month in months
        ]
        panels[-1].set_xticks(places, names, rotation=90)
    figures = (
        f"{month.name}: "
        + (
            ""
            if not month.temperatures
            else f"{units.between(TEMPERATURE, *month.temperatures)}, "
        )
        + f"{month.wet_days:.0f} wet days"
        for month in months
    )
    return png.getvalue(), f"Chart of a typical year. {'; '.join(figures)}."
