"""A page of the calendar as a picture: a square for each day, in the campaign's weeks.

Lengths are pixels of a phone's screen. Names that the font cannot write give way to
numbers here, and the message's text has them in full.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from cogs.render import month_text
from cogs.render.charts import figure, month_marks
from cogs.render.charts.figure import INK, PICTURE_WIDTH, can_draw
from cogs.render.charts.month_key import draw_key
from cogs.render.charts.month_marks import FAINT_INK, FESTIVE, WHITE
from cogs.render.charts.weather_icons import Pen, draw_sparkle, draw_weather
from cogs.render.message import Chart
from engine.calendar.month_pages import Row
from engine.common.text import join_present
from engine.common.units import TEMPERATURE
from engine.views.public.month import DayWeather, MonthView
from engine.views.public.read_aloud import phrasebook

if TYPE_CHECKING:
    from cogs.render.charts.canvas import Canvas, Point

_MARGIN = 3
_TITLE_HEIGHT = 30
_WEEKDAYS_HEIGHT = 16
_NUMBER_HEIGHT = 15  # the strip along the top of a square
_TALL_SQUARE = 54  # with its figures under its icon
_LOW_SQUARE = 37  # with them beside it
_MOST_TALL_ROWS = 8
_WIDE_SQUARE = 48  # which has room for two temperatures, or for one beside an icon
_GAP = 1.5
_LEAST_ROOM_FOR_A_NAME = 60

_TITLE_SIZE = 17
_NUMBER_SIZE = 11.5
_LEAST_NUMBER_SIZE = 8.5
_SMALL_SIZE = 10.5

_EMPTY_SQUARE = "#ECEEF1"
_STARLIT_SQUARE = "#D5D9F0"
_TINT = 0.3  # of a weather's colour, on white


def month_chart(
    view: MonthView, weather: Mapping[int, DayWeather], *, label: str = ""
) -> Chart:
    """The page with some days' weather. A label stands in its top corner."""
    png = figure.draw_picture(
        lambda canvas: _Drawing(canvas, view, weather).draw(label)
    )
    return Chart(png, month_text.in_words(view, weather))


@dataclass(frozen=True)
class _Drawing:
    """One page, as it is drawn."""

    canvas: "Canvas"
    view: MonthView
    weather: Mapping[int, DayWeather]

    @cached_property
    def width(self) -> float:
        """A square's, without the gap after it."""
        return (PICTURE_WIDTH - 2 * _MARGIN + _GAP) / self.view.page.columns - _GAP

    @cached_property
    def is_wide(self) -> bool:
        return self.width + _GAP >= _WIDE_SQUARE

    @cached_property
    def is_tall(self) -> bool:
        """Discord shrinks a long picture, so squares are low if there are many."""
        if not any(day.air for day in self.weather.values()):
            return False
        return len(self.view.page.rows) <= _MOST_TALL_ROWS or not self.is_wide

    @cached_property
    def height(self) -> float:
        return _TALL_SQUARE if self.is_tall else _LOW_SQUARE

    @cached_property
    def shows_lows(self) -> bool:
        return self.is_tall and self.is_wide

    def draw(self, label: str) -> float:
        """Draw it all, and return its height."""
        self._title(label)
        top: float = _TITLE_HEIGHT
        if self.view.page.weekdays:
            self._weekdays(middle=top + _WEEKDAYS_HEIGHT / 2 - 1)
            top += _WEEKDAYS_HEIGHT
        for row in self.view.page.rows:
            self._row(row, top)
            top += self.height + _GAP
        return draw_key(self.canvas, self.view, self.weather, top + 3) + _MARGIN

    def _left(self, column: int) -> float:
        return _MARGIN + column * (self.width + _GAP)

    def _title(self, label: str) -> None:
        canvas = self.canvas
        middle = _TITLE_HEIGHT / 2
        right = PICTURE_WIDTH - 2 * _MARGIN
        note = join_present(" · ", label, self._meaning_of_figures())
        canvas.text(note, (right, middle), _SMALL_SIZE, FAINT_INK, align="right")

        room = right - canvas.width_of(note, _SMALL_SIZE) - 5 * _MARGIN
        title = self._fitted_title(room)
        canvas.text(title, (2 * _MARGIN, middle), _TITLE_SIZE, INK, bold=True)

    def _fitted_title(self, room: float) -> str:
        """The month and year. If they are too long, only the name is cut."""
        canvas = self.canvas
        calendar = self.view.dates.calendar
        first = self.view.page.month.first
        name = calendar.months[first.month].name
        if not can_draw(name):
            name = f"Month {first.month + 1},"

        whole = join_present(" ", name, str(first.year), calendar.era)
        if can_draw(whole) and canvas.width_of(whole, _TITLE_SIZE, bold=True) <= room:
            return whole
        year = f" {first.year}"
        room -= canvas.width_of(year, _TITLE_SIZE, bold=True)
        return canvas.fitted(name, _TITLE_SIZE, room, bold=True) + year

    def _meaning_of_figures(self) -> str | None:
        measured = [day for day in self.weather.values() if day.air]
        if not measured:
            return None
        hedge = "rough" if any(day.air_is_rough for day in measured) else None
        figures = "high/low" if self.shows_lows else "high"
        return join_present(" ", hedge, figures, self.view.units.symbol(TEMPERATURE))

    def _weekdays(self, middle: float) -> None:
        for column, heading in enumerate(self._headings(self.view.page.weekdays)):
            at = (self._left(column) + self.width / 2, middle)
            self.canvas.text(heading, at, _SMALL_SIZE, FAINT_INK, align="centre")

    def _headings(self, names: Sequence[str]) -> Sequence[str]:
        """The weekdays in a form that fits and tells them apart; or else numbers."""
        if all(map(can_draw, names)):
            for letters in (None, 3, 4, 5, 2):
                short = [name[:letters] for name in names]
                widest = max(self.canvas.width_of(each, _SMALL_SIZE) for each in short)
                if widest <= self.width - 2 and len(set(short)) == len(set(names)):
                    return short
        week = self.view.dates.calendar.week_length
        return [str(column % week + 1) for column in range(len(names))]

    def _row(self, row: Row, top: float) -> None:
        for column, day in enumerate(row.days, start=row.column):
            self._square(day, (self._left(column), top))
        if row.outside_week:
            left = self._left(len(row.days)) + 6
            self._name_beside(row.outside_week, (left, top + self.height / 2))

    def _name_beside(self, name: str, at: "Point") -> None:
        room = PICTURE_WIDTH - _MARGIN - at[0]
        if room >= _LEAST_ROOM_FOR_A_NAME:
            shown = name if can_draw(name) else "Outside the week"
            shown = self.canvas.fitted(shown, 13, room, bold=True)
            self.canvas.text(shown, at, 13, FESTIVE, bold=True)

    def _square(self, day: int, corner: "Point") -> None:
        size = (self.width, self.height)
        weather = self.weather.get(day)
        self.canvas.box(corner, size, _tint(weather) if weather else _EMPTY_SQUARE)
        self._top_strip(day, corner)
        if weather:
            self._weather(weather, corner)
        if day == self.view.today:
            month_marks.today(self.canvas, corner, size)

    def _top_strip(self, day: int, corner: "Point") -> None:
        """A day's number and moons, on a band if it is a festival."""
        canvas = self.canvas
        facts = self.view.days[day]
        left, top = corner
        middle = top + _NUMBER_HEIGHT / 2 + 0.5
        if facts.festivals:
            canvas.box(corner, (self.width, _NUMBER_HEIGHT), FESTIVE)

        moons = [month_marks.new_moon] if facts.new_moons else []
        if facts.full_moons:
            moons.append(month_marks.full_moon)
        # In a narrow square, one moon stands partly behind the other.
        step = 9 if self.is_wide else 4.5
        for place, moon in enumerate(moons):
            moon(canvas, (left + self.width - 5.8 - place * step, middle))

        number = str(facts.number or "★")
        room = self.width - 4 - (5 + step * len(moons) if moons else 0)
        if canvas.width_of(number, _LEAST_NUMBER_SIZE, bold=True) > room:
            number = f"’{number[-2:]}"  # its neighbours show the hundreds
        size = min(_NUMBER_SIZE, room / canvas.width_of(number, 1, bold=True))
        colour = WHITE if facts.festivals else INK
        canvas.text(number, (left + 2, middle), size, colour, bold=True)

    def _weather(self, weather: DayWeather, corner: "Point") -> None:
        canvas = self.canvas
        left, top = corner
        x = left + self.width / 2
        y = top + _NUMBER_HEIGHT + 11
        if figures := self._figures(weather):
            if self.is_tall:
                self._write_figures(figures, (x, y + 19), room=self.width - 3)
            else:
                x = left + self.width * 0.34
                at = (left + self.width * 0.77, y)
                self._write_figures(figures, at, room=self.width * 0.41)

        pen = Pen(canvas, (x, y), size=21 if self.is_tall else 17)
        draw_weather(pen, weather.kind, is_sunless=weather.is_sunless)
        if weather.is_severe:
            month_marks.severe(canvas, (left + 3.5, y))
        if weather.is_invented:
            draw_sparkle(Pen(canvas, (x + 10, y - 6), size=10))

    def _figures(self, weather: DayWeather) -> str | None:
        if not weather.air:
            return None
        high = self._degrees(weather.air.high)
        low = self._degrees(weather.air.low)
        return f"{high}/{low}" if self.shows_lows and low != high else high

    def _degrees(self, fahrenheit: float) -> str:
        units = self.view.units
        shown = units.show(TEMPERATURE, fahrenheit)
        return shown.removesuffix(units.symbol(TEMPERATURE))

    def _write_figures(self, figures: str, at: "Point", *, room: float) -> None:
        size = min(_SMALL_SIZE, room / self.canvas.width_of(figures, 1))
        self.canvas.text(figures, at, size, INK, align="centre")


def _tint(weather: DayWeather) -> str:
    """A weather's colour, made pale enough to write on."""
    look = phrasebook().looks[weather.kind]
    if weather.is_sunless and look.night_icon:
        return _STARLIT_SQUARE
    channels = look.colour.to_bytes(3)
    pale = bytes(round(255 - (255 - each) * _TINT) for each in channels)
    return f"#{pale.hex()}"
