"""The key under a calendar. It explains only what is on the page."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cogs.render import month_text
from cogs.render.charts import month_marks
from cogs.render.charts.figure import INK, PICTURE_WIDTH, can_draw
from cogs.render.charts.weather_icons import Pen, draw_sparkle, draw_weather
from engine.common.text import capitalised
from engine.views.public.month import DayWeather, MonthView
from engine.weather.conditions import Kind

if TYPE_CHECKING:
    from cogs.render.charts.canvas import Canvas, Point

_MARGIN = 6
_LINE_HEIGHT = 19
_MARK_WIDTH = 19
_GAP = 11
_TEXT_SIZE = 11
_MOST_FESTIVALS = 6  # the message's text has them all


class _Entry(NamedTuple):
    """A mark, and what it means."""

    draw: Callable[["Canvas", "Point"], None]
    meaning: str


def draw_key(
    canvas: "Canvas", view: MonthView, weather: Mapping[int, DayWeather], top: float
) -> float:
    """Draw it from a height down, and return the height at which it ends."""
    for entries in (_festivals(view), _day_marks(view), _weather_marks(weather)):
        top = _draw_in_lines(canvas, list(entries), top)
    return top


def _draw_in_lines(canvas: "Canvas", entries: list[_Entry], top: float) -> float:
    if not entries:
        return top
    right = PICTURE_WIDTH - _MARGIN
    x: float = _MARGIN
    for entry in entries:
        text = canvas.fitted(entry.meaning, _TEXT_SIZE, right - _MARGIN - _MARK_WIDTH)
        width = _MARK_WIDTH + canvas.width_of(text, _TEXT_SIZE)
        if x + width > right:
            x = _MARGIN
            top += _LINE_HEIGHT
        middle = top + _LINE_HEIGHT / 2
        entry.draw(canvas, (x + 8, middle))
        canvas.text(text, (x + _MARK_WIDTH, middle), _TEXT_SIZE, INK)
        x += width + _GAP
    return top + _LINE_HEIGHT


def _festivals(view: MonthView) -> Iterator[_Entry]:
    """Each festival by name, if the font can write it and there is room."""
    festivals = month_text.dated_festivals(view)
    lines = [f"{name} {days}" for name, days in festivals.items()]
    named = [line for line in lines if can_draw(line)][:_MOST_FESTIVALS]
    for line in named:
        yield _Entry(_festival, line)
    if len(named) < len(lines):
        yield _Entry(_festival, "Other festivals" if named else "Festival")


def _day_marks(view: MonthView) -> Iterator[_Entry]:
    if view.today in view.days:
        yield _Entry(_today, "Today")
    has_one_moon = len(view.dates.calendar.moons) == 1
    if any(day.full_moons for day in view.days.values()):
        meaning = "Full moon" if has_one_moon else "A moon is full"
        yield _Entry(month_marks.full_moon, meaning)
    if any(day.new_moons for day in view.days.values()):
        meaning = "New moon" if has_one_moon else "A moon is new"
        yield _Entry(month_marks.new_moon, meaning)


def _weather_marks(weather: Mapping[int, DayWeather]) -> Iterator[_Entry]:
    days = weather.values()
    for kind, is_sunless in {day.kind: day.is_sunless for day in days}.items():
        yield _Entry(partial(_weather, kind, is_sunless), capitalised(kind))
    if any(day.is_severe for day in days):
        yield _Entry(month_marks.severe, "Severe")
    if invented := dict.fromkeys(day.name for day in days if day.is_invented):
        names = ", ".join(invented)
        yield _Entry(_sparkle, names if can_draw(names) else "Strange weather")


def _festival(canvas: "Canvas", centre: "Point") -> None:
    x, y = centre
    canvas.box((x - 7, y - 4), (14, 8), month_marks.FESTIVE)


def _today(canvas: "Canvas", centre: "Point") -> None:
    x, y = centre
    month_marks.today(canvas, (x - 5, y - 5), (10, 10))


def _weather(kind: Kind, is_sunless: bool, canvas: "Canvas", centre: "Point") -> None:
    draw_weather(Pen(canvas, centre, size=15), kind, is_sunless=is_sunless)


def _sparkle(canvas: "Canvas", centre: "Point") -> None:
    draw_sparkle(Pen(canvas, centre, size=11))
