"""The chart of a typical year."""

import io

import pytest
from PIL import Image, ImageColor

from cogs.render.charts import figure
from cogs.render.charts.climate_chart import climate_chart, column_labels
from engine.common.units import Units
from engine.views.gm.climate import Climate, TypicalMonth
from engine.weather.conditions import TemperatureRange


@pytest.fixture(scope="module")
def chart():
    """A year whose months are all alike, and dry so that no blue bars are drawn."""
    months = [
        TypicalMonth(name, TemperatureRange(low=40, high=55), wet_days=0)
        for name in ("Thaw", "Sowing", "Harvest", "Frost")
    ]
    climate = Climate(years=1, months=months, storms={}, severe_days=0)
    return climate_chart(climate, Units.IMPERIAL)


def rows_with(colour, png):
    """The rows of pixels that have a colour, counted from the top.

    Only the left third is searched, since the legend is on the right.
    """
    image = Image.open(io.BytesIO(png)).convert("RGB")
    pixels = image.load()
    wanted = ImageColor.getrgb(colour)
    return {
        row
        for row in range(image.height)
        for column in range(image.width // 3)
        if pixels[column, row] == wanted
    }


def test_the_red_highs_are_drawn_above_the_blue_lows(chart):
    lowest_red = max(rows_with(figure.RED, chart.png))
    highest_blue = min(rows_with(figure.BLUE, chart.png))
    assert lowest_red < highest_blue


def test_the_alt_text_gives_the_low_and_then_the_high(chart):
    assert "Thaw: 40 to 55°F, 0 wet days" in chart.alt


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Eleasis", "Eleint"], ["Eleasis", "Eleint"]),
        (["Readying", "Reaping", "Ready'reat"], ["Readying", "Reaping", "Ready'reat"]),
        (["Month of the Ox", "Month of the Ram"], ["Month 1", "Month 2"]),
        (["正月", "杏月"], ["Month 1", "Month 2"]),
        (["Студень", "Лютый"], ["Студень", "Лютый"]),
    ],
)
def test_every_month_has_a_label_of_its_own_that_can_be_drawn(names, labels):
    assert column_labels([TypicalMonth(name, None, 0) for name in names]) == labels
