"""How far a ship gets, by the wind's strength and quarter. It sails day and night."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from msgspec import Meta

from engine.common.clock import DAY
from engine.common.files.data_files import convert, parse_toml, standard_file
from engine.common.files.file_schema import Few, Name, Row, Speed
from engine.weather.compass import angle_between, bearing_of
from engine.weather.span import WeatherSpan


class Quarter(Row):
    """Courses from this many degrees off the wind, up to the next quarter's."""

    name: Name
    degrees: Annotated[int, Meta(ge=0, le=180)]


class SailingWind(Row):
    """Winds from this speed up to the next row's."""

    mph: Speed
    percent: Few[Annotated[int, Meta(ge=0, le=1000)]]  # of its pace, in each quarter
    stopped: Name = "no headway"  # what 0 is called
    remark: Name | None = None  # on any other figure


@dataclass(frozen=True)
class Way:
    """How a ship is getting on."""

    share: float  # of its pace
    words: str
    why_slow: str = field(default="", compare=False)


class SailingTable(Row):
    """The whole of `tables/sailing.toml`, or a game's own."""

    quarters: Few[Quarter]
    winds: Few[SailingWind]

    def __post_init__(self) -> None:
        _check_rises_from_0("quarters", [row.degrees for row in self.quarters])
        _check_rises_from_0("winds", [row.mph for row in self.winds])
        if any(len(row.percent) != len(self.quarters) for row in self.winds):
            raise ValueError("Each of the winds needs a percent for each quarter")

    def way(self, span: WeatherSpan, heading: float) -> Way:
        """A wind that the system does not model, or place, is taken to be fair."""
        wind_from = bearing_of(span.wind_from or "")
        if span.wind is None or wind_from is None:
            return Way(1, "wind taken as fair")
        row = [each for each in self.winds if each.mph <= round(span.wind)][-1]
        angle = angle_between(heading, wind_from)
        column = sum(quarter.degrees <= angle for quarter in self.quarters) - 1
        percent = row.percent[column]
        if not percent:
            return Way(0, row.stopped, row.stopped)
        words = row.remark or self.quarters[column].name
        best = max(self.winds, key=lambda each: each.percent[column])
        wants_wind = row.mph < best.mph and max(row.percent) < 100
        return Way(percent / 100, words, "light wind" if wants_wind else words)

    def days_run(self, spans: Sequence[WeatherSpan], heading: float) -> float:
        """The distance made good, counted in days at the ship's pace."""
        return sum(self.way(span, heading).share * span.minutes for span in spans) / DAY


def _check_rises_from_0(title: str, figures: list[int]) -> None:
    if figures[:1] != [0] or figures != sorted(set(figures)):
        raise ValueError(f"The {title} must start at 0, and rise from row to row")


@cache
def standard_sailing() -> SailingTable:
    return convert(parse_toml(standard_file("sailing")), SailingTable)
