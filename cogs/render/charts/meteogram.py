"""A chart of some days' temperature, wind and weather, on one axis of time."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cogs.render import weather_text
from cogs.render.charts import figure
from cogs.render.charts.figure import ChartPanel, draw_png, label_panel
from cogs.render.markup import clipped
from cogs.render.message import Chart
from engine.calendar.dates import Dates
from engine.common.clock import DAY, HOUR, divide_up
from engine.common.text import capitalised
from engine.common.units import SPEED, TEMPERATURE, Measure, Units
from engine.weather import summary
from engine.weather.span import WeatherSpan

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LANE_HEIGHT = 0.38  # inches
_MOST_LANES = 9
_MOST_DATES = 8
_SHORTEST_AXIS = 6 * HOUR
_HEADROOM = 1.15
_LEAST_SHARE = 0.25  # of the time, that a panel must have something to show for


def meteogram(
    spans: Sequence[WeatherSpan], dates: Dates, units: Units, *, now: int
) -> Chart:
    """The chart, with a panel for each thing that the system models."""
    drawing = _Meteogram(spans, dates, units, now)
    period = f"{dates.moment(spans[0].start)} to {dates.moment(spans[-1].end - 1)}"
    facts = [
        f"Chart of the weather from {period}",
        *weather_text.figures(spans, units),
        ", ".join(drawing.lanes) or "dry",
    ]
    return Chart(draw_png(drawing.panels()), alt="; ".join(facts) + ".")


class _Meteogram:
    """The panels of one chart."""

    def __init__(
        self, spans: Sequence[WeatherSpan], dates: Dates, units: Units, now: int
    ) -> None:
        self.spans = spans
        self.dates = dates
        self.units = units
        self.start = spans[0].start
        self.end = max(spans[-1].end, self.start + _SHORTEST_AXIS)
        self.now = now
        self.shows_now = self.start < now < spans[-1].end - 1
        # After a change of system, only some of the hours may have these.
        self.has_air = _is_much_of(spans, [span for span in spans if span.air])
        self.has_wind = _is_much_of(spans, [s for s in spans if s.wind is not None])
        # Where there is no temperature to draw, the dry skies are drawn instead.
        self.lanes = _lanes(
            [
                run
                for run in summary.runs(spans)
                if run.first.is_eventful
                or run.first.invention
                or not (self.has_air and run.first.air)
            ]
        )

    def panels(self) -> list[ChartPanel]:
        panels = []
        if self.has_air:
            panels.append(ChartPanel(1.3, self._draw_temperature))
        if self.has_wind:
            panels.append(ChartPanel(0.9, self._draw_wind))
        lanes = max(len(self.lanes), 1)
        panels.append(ChartPanel(_LANE_HEIGHT * lanes, self._draw_weather))
        return panels

    def _draw_temperature(self, axes: "Axes") -> None:
        last = self.spans[-1]
        points = [*summary.by_hour(self.spans), (last.end - 1, last)]
        minutes = [minute for minute, _ in points]
        air = [span.temperature(minute) for minute, span in points]
        chills = [span.wind_chill(minute) for minute, span in points]

        axes.plot(
            minutes, self._plotted(TEMPERATURE, air), color=figure.RED, label="air"
        )
        if any(chill is not None for chill in chills):
            axes.plot(
                minutes,
                self._plotted(TEMPERATURE, chills),
                color=figure.BLUE,
                linestyle=(0, (2, 1)),
                linewidth=1.5,
                label="wind chill",
            )
        label_panel(axes, f"Temperature, {self.units.symbol(TEMPERATURE)}")
        self._draw_time(axes, mark_now=True)

    def _draw_wind(self, axes: "Axes") -> None:
        minutes = [span.start for span in self.spans] + [self.spans[-1].end]
        speeds = self._plotted(SPEED, [span.wind for span in self.spans])
        axes.plot(
            minutes, [*speeds, speeds[-1]], color=figure.GREEN, drawstyle="steps-post"
        )

        # The first band of high wind is always in view, to give the scale a meaning.
        bands = self._wind_bands()
        least_top = bands[0] * _HEADROOM if bands else 1
        top_wind = self.units.number(SPEED, summary.top_wind(self.spans) or 0)
        top = _HEADROOM * max(top_wind, least_top)
        for band in bands:
            if band < top:
                label = "high wind" if band == bands[0] else None
                axes.axhspan(
                    band, top, color=figure.ORANGE, alpha=0.2, linewidth=0, label=label
                )
                axes.axhline(band, color="#9A6A00", linewidth=0.7)
        axes.set_ylim(-0.04 * top, top)  # so that a calm is not hidden by the axis
        label_panel(axes, f"Wind,{self.units.symbol(SPEED)}")
        self._draw_time(axes, mark_now=True)

    def _wind_bands(self) -> list[float]:
        for span in self.spans:
            if span.table.wind_bands is not None:
                return self._plotted(
                    SPEED, [band.mph for band in span.table.wind_bands]
                )
        return []

    def _draw_weather(self, axes: "Axes") -> None:
        """A lane for each condition, one unit high: with its name over its bars."""
        for lane, (name, runs) in enumerate(self.lanes.items()):
            axes.axhline(lane + 0.74, color=figure.GREY, linewidth=0.6, zorder=0.5)
            axes.broken_barh(
                [(run.start, run.end - run.start) for run in runs],
                (lane + 0.56, 0.36),
                facecolor=[f"#{weather_text.colour(run.first):06X}" for run in runs],
                edgecolor=figure.INK,
                linewidth=0.6,
            )
            label = (
                name
                if figure.can_draw(name)
                else capitalised(runs[0].first.condition.kind)
            )
            self._write(axes, clipped(label, 36), height=lane + 0.47, size=11)
        if not self.lanes:
            self._write(axes, "Dry throughout", height=0.65, size=11.5)
        axes.set(ylim=(max(len(self.lanes), 1), 0), yticks=[], title="Weather")

        # The line for now would cross the names, so it is here only as a last resort.
        self._draw_time(axes, mark_now=not (self.has_air or self.has_wind))
        self._label_time(axes)

    def _write(self, axes: "Axes", text: str, *, height: float, size: float) -> None:
        axes.annotate(
            text,
            xy=(self.start, height),
            xytext=(3, 0),
            textcoords="offset points",
            fontsize=size,
        )

    def _draw_time(self, axes: "Axes", *, mark_now: bool) -> None:
        """Shade the nights, and mark the present."""
        axes.broken_barh(
            _nights(self.spans),
            (0, 1),
            transform=axes.get_xaxis_transform(),
            color=figure.SHADE,
            linewidth=0,
            zorder=0,
        )
        axes.set_xlim(self.start, self.end)
        if mark_now and self.shows_now:
            axes.axvline(self.now, color=figure.INK, linewidth=1.2, linestyle=":")

    def _label_time(self, axes: "Axes") -> None:
        months = None
        if self.end - self.start <= DAY:
            self._tick_hours(axes)
        else:
            months = self._tick_days(axes)
        now = "now dotted" if self.shows_now else None
        caption = weather_text.dotted(months, "night shaded", now)
        axes.set_xlabel(caption, fontsize=10, labelpad=3)

    def _tick_hours(self, axes: "Axes") -> None:
        step = 3 * HOUR if self.end - self.start <= DAY // 2 else 6 * HOUR
        ticks = range(self.start, self.end, step)
        axes.set_xticks(ticks, [self.dates.clock.time(tick) for tick in ticks])

    def _tick_days(self, axes: "Axes") -> str | None:
        """Number some of the days, and return the names of their months."""
        all_days = range(self.start // DAY, divide_up(self.end, DAY))
        days = all_days[:: divide_up(len(all_days), _MOST_DATES)]
        middles = [(day * DAY + min((day + 1) * DAY, self.end)) // 2 for day in days]
        axes.set_xticks(middles, [str(self.dates.date(day).day) for day in days])

        months = list(dict.fromkeys(self.dates.month_name(day) for day in days))
        if not all(map(figure.can_draw, months)):
            return None
        if len(months) == 1:
            return clipped(months[0], 28)
        return clipped(f"{months[0]} to {months[-1]}", 28)

    def _plotted(self, measure: Measure, values: Sequence[float | None]) -> list[float]:
        """Values in the campaign's units, with a gap for each that is missing."""
        return [
            math.nan if value is None else self.units.number(measure, value)
            for value in values
        ]


def _is_much_of(spans: Sequence[WeatherSpan], some: Sequence[WeatherSpan]) -> bool:
    minutes = sum(span.minutes for span in some)
    return minutes >= _LEAST_SHARE * (spans[-1].end - spans[0].start)


def _lanes(runs: Sequence[summary.Run]) -> dict[str, list[summary.Run]]:
    """Runs by their condition's name. The last lane takes all that do not fit."""
    lanes: dict[str, list[summary.Run]] = defaultdict(list)
    for run in runs:
        name = run.first.title
        if name not in lanes and len(lanes) >= _MOST_LANES - 1:
            name = "Other"
        lanes[name].append(run)
    return lanes


def _nights(spans: Sequence[WeatherSpan]) -> list[tuple[int, int]]:
    """The start and the length of each time of darkness."""
    nights = []
    for number, day in summary.by_day(spans):
        sun = day[-1].sun
        midnight = number * DAY
        if sun.rise <= sun.set:
            nights += [(midnight, sun.rise), (midnight + sun.set, DAY - sun.set)]
        else:
            nights.append((midnight + sun.set, sun.rise - sun.set))
    return nights
