"""Every kind of weather has a drawing of its own."""

from typing import get_args

from cogs.render.charts.figure import draw_picture
from cogs.render.charts.weather_icons import Pen, draw_weather
from engine.weather.conditions import Kind


def picture_of(kind, *, is_sunless=False):
    def draw(canvas):
        draw_weather(Pen(canvas, (10, 10), size=20), kind, is_sunless=is_sunless)
        return 20

    return draw_picture(draw)


def test_no_two_kinds_look_alike():
    kinds = get_args(Kind)
    assert len({picture_of(kind) for kind in kinds}) == len(kinds)


def test_no_sun_is_drawn_where_none_rises():
    for kind in ("clear", "partly cloudy"):
        assert picture_of(kind, is_sunless=True) != picture_of(kind)
