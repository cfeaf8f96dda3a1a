"""What the rest of the engine asks of a weather system."""

from collections.abc import Hashable, Iterator
from typing import Any, Protocol

from engine.common.dice import DayDice
from engine.common.units import Units
from engine.systems.place import Place
from engine.weather.conditions import ConditionTable
from engine.weather.day import Day, PackedOvernight
from engine.weather.season import Season
from engine.weather.sun import Sun

Morning = tuple[
    int, Season, DayDice
]  # a day's number, its place in the year and its dice


class WeatherSystem(Hashable, Protocol):
    """Pure rules: the same mornings always give the same days."""

    conditions: ConditionTable
    air_includes_wind_chill: bool
    provinces: tuple[str, ...]

    def __init__(self, document: dict[str, Any]) -> None:
        """Read a table file, or raise `Refusal` or `ValueError` with what is wrong in it."""

    def settings(self, place: Place) -> dict[str, Any]:
        """The fields of `Place` that matter here, beyond terrain and position, with defaults filled in."""

    def sun(self, place: Place, season: Season) -> Sun: ...

    def begin(self, minute: int) -> PackedOvernight:
        """What to carry into a first day, whose weather starts at this minute."""

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]: ...

    def wind_adjustment(self, place: Place) -> int:
        """What the place adds to the wind dice of a condition that the GM sets."""

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        """Whether the dice could never give this condition here and now, whatever the temperature."""

    def explain(
        self,
        place: Place,
        season: Season,
        day: Day,
        after: PackedOvernight,
        units: Units,
    ) -> list[str]:
        """The table rows, modifiers and rulings that the day's dice were read with. It carries `after` onward."""
