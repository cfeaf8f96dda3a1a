"""A chart of a typical year's highs, lows and wet days."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from cogs.render.charts import figure
from cogs.render.charts.figure import ChartPanel, draw_png, label_panel
from cogs.render.markup import clipped
from cogs.render.message import Chart
from engine.common.units import TEMPERATURE, Units
from engine.views.gm.climate import Climate, TypicalMonth

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LONGEST_LABEL = 11
_FOOT_HEIGHT = 1.05  # inches


def climate_chart(climate: Climate, units: Units) -> Chart:
    months = climate.months
    panels = []
    if any(month.temperatures for month in months):
        panels.append(ChartPanel(1.6, partial(_draw_temperatures, months, units)))
    panels.append(ChartPanel(1.1, partial(_draw_wet_days, months)))
    figures = "; ".join(_in_words(month, units) for month in months)
    return Chart(
        draw_png(panels, foot=_FOOT_HEIGHT), alt=f"Chart of a typical year. {figures}."
    )


def _draw_temperatures(
    months: Sequence[TypicalMonth], units: Units, axes: "Axes"
) -> None:
    columns = []
    highs = []
    lows = []
    for column, month in enumerate(months):
        if month.temperatures:
            columns.append(column)
            highs.append(units.number(TEMPERATURE, month.temperatures.high))
            lows.append(units.number(TEMPERATURE, month.temperatures.low))
    axes.fill_between(columns, lows, highs, color=figure.SHADE)
    axes.plot(columns, highs, color=figure.RED, marker="^", label="high")
    axes.plot(columns, lows, color=figure.BLUE, marker="v", linestyle="--", label="low")
    label_panel(axes, f"Temperature, {units.symbol(TEMPERATURE)}")
    _fit_columns(axes, len(months))


def _draw_wet_days(months: Sequence[TypicalMonth], axes: "Axes") -> None:
    columns = range(len(months))
    axes.bar(columns, [month.wet_days for month in months], color=figure.BLUE)
    label_panel(axes, "Wet days")
    _fit_columns(axes, len(months))
    axes.set_xticks(columns, column_labels(months), rotation=90, fontsize=10)


def _fit_columns(axes: "Axes", count: int) -> None:
    axes.set_xlim(-0.6, count - 0.4)


def column_labels(months: Sequence[TypicalMonth]) -> list[str]:
    """The months' names; or their numbers, if the chart could not tell those apart."""
    labels = [clipped(month.name, _LONGEST_LABEL) for month in months]
    if len(set(labels)) == len(labels) and all(map(figure.can_draw, labels)):
        return labels
    return [f"Month {number}" for number in range(1, len(months) + 1)]


def _in_words(month: TypicalMonth, units: Units) -> str:
    text = f"{month.name}: "
    if temperatures := month.temperatures:
        text += f"{units.between(TEMPERATURE, temperatures.low, temperatures.high)}, "
    return f"{text}{month.wet_days:.0f} wet days"
