"""When a rule applies: the `when` and `unless` of a rules file."""

import math
import re
from bisect import bisect
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from msgspec import Struct, structs

from engine.common.errors import quoted
from engine.common.files.file_schema import Few, Name, Row
from engine.common.text import folded, single_spaced
from engine.effects.ground.glaze import is_glazed
from engine.effects.ground.model import Ground, has_lakes_and_rivers
from engine.effects.ground.table import Rivers, Soil
from engine.weather.conditions import Condition, Kind
from engine.weather.span import WeatherSpan
from engine.weather.terrain import Terrain

_NUMBER = r"(-?\d{1,6}(?:\.\d{1,3})?)"
_HUMID_DEW_POINT = 70  # °F
_HUMID_TERRAINS = ("jungle", "swamp")


class Band:
    """Some figures: `13 to 32`, `20 or more`, `0 or less`, `under 2` or `over 90`."""

    __slots__ = ("end", "start")

    def __init__(self, text: str) -> None:
        words = single_spaced(text.lower().replace("−", "-"))
        words = re.sub(r"(?<=\d),(?=\d{3}\b)", "", words)
        self.start = -math.inf
        self.end = math.inf  # the first figure that is beyond it
        if match := re.fullmatch(f"{_NUMBER} to {_NUMBER}", words):
            least, most = sorted(map(float, match.groups()))
            self.start = least
            self.end = _just_over(most)
        elif match := re.fullmatch(f"{_NUMBER} or (?:more|above)", words):
            self.start = float(match[1])
        elif match := re.fullmatch(f"{_NUMBER} or (?:less|below)", words):
            self.end = _just_over(float(match[1]))
        elif match := re.fullmatch(f"(?:over|above) {_NUMBER}", words):
            self.start = _just_over(float(match[1]))
        elif match := re.fullmatch(f"(?:under|below) {_NUMBER}", words):
            self.end = float(match[1])
        else:
            raise ValueError(
                f"{quoted(text)} is not a range; write it with no unit, like "
                '"13 to 32", "20 or more", "0 or less", "under 2" or "over 90"'
            )

    def __contains__(self, figure: float | None) -> bool:
        return figure is not None and self.start <= figure < self.end


def _just_over(figure: float) -> float:
    return math.nextafter(figure, math.inf)


class Scene(Struct, frozen=True, gc=False):
    """All that a rule may depend on."""

    span: WeatherSpan
    degrees: float | None
    ground: Ground
    unrevealed: tuple[Condition, ...] = ()  # hazards, which only a GM's rolls count


def _names(scene: Scene) -> tuple[str, ...]:
    span = scene.span
    hazards = [hazard.condition for hazard in span.hazards]
    conditions = (*span.conditions, *hazards, *scene.unrevealed)
    names = tuple([each.name for each in conditions])
    return (*names, span.invention.name) if span.invention else names


def _whole(figure: float | None) -> int | None:
    return None if figure is None else round(figure)


def _is_humid(scene: Scene) -> bool:
    """By the dew point as the day began; or by terrain, if the system has none."""
    if not scene.span.dew:
        return scene.span.terrain in _HUMID_TERRAINS
    return scene.span.dew[0] >= _HUMID_DEW_POINT


def _lake_ice(scene: Scene) -> float | None:
    if not has_lakes_and_rivers(scene.span) or not scene.ground.ice_bears:
        return None
    return round(scene.ground.ice, 1)


def _rivers(scene: Scene) -> Rivers | None:
    return scene.ground.rivers if has_lakes_and_rivers(scene.span) else None


_Reading = Callable[[Scene], Any]

# What each key of a `When` is compared with. Figures are as the card rounds them.
_OF_WEATHER: dict[str, _Reading] = {
    "kinds": lambda scene: tuple([each.kind for each in scene.span.conditions]),
    "named": _names,
    "terrains": lambda scene: scene.span.terrain,
    "temperature": lambda scene: _whole(scene.degrees),
    "wind": lambda scene: _whole(scene.span.wind),
    "humid": _is_humid,
}
_OF_GROUND: dict[str, _Reading] = {
    "elevation": lambda scene: round(scene.ground.elevation),
    "snow": lambda scene: round(scene.ground.snow, 1),
    "fresh_snow": lambda scene: scene.ground.has_fresh_snow,
    "soil": lambda scene: scene.ground.soil,
    "glaze": lambda scene: is_glazed(scene.span, scene.degrees, scene.ground),
    "lake_ice": _lake_ice,
    "rivers": _rivers,
}
_READINGS = _OF_WEATHER | _OF_GROUND


class When(Row):
    """Some weather. All that is given must be so; of a list, any one item."""

    kinds: Few[Kind] | None = None
    named: Few[Name] | None = None  # conditions, hazards or inventions
    terrains: Few[Terrain] | None = None
    temperature: Band | None = None  # °F
    wind: Band | None = None  # mph
    elevation: Band | None = None  # feet
    humid: bool | None = None
    snow: Band | None = None  # inches lying
    fresh_snow: bool | None = None
    soil: Few[Soil] | None = None
    glaze: bool | None = None  # ice underfoot
    lake_ice: Band | None = None  # inches
    rivers: Few[Rivers] | None = None

    @property
    def given(self) -> list[tuple[str, Any]]:
        """Each key that is given, with what it wants."""
        keys = zip(self.__struct_fields__, structs.astuple(self), strict=True)
        return [(key, wanted) for key, wanted in keys if wanted is not None]

    def holds(self, scene: Scene) -> bool:
        return all(
            _suits(key, wanted, _READINGS[key](scene)) for key, wanted in self.given
        )

    def names(self, condition: Condition) -> bool:
        """Whether it is about this condition or hazard by name."""
        return _suits("named", self.named or (), [condition.name])


def _suits(key: str, wanted: Any, found: Any) -> bool:
    if key == "named":
        return not set(map(folded, wanted)).isdisjoint(map(folded, found))
    if key == "kinds":
        return any(kind in wanted for kind in found)
    if isinstance(wanted, bool):
        return bool(wanted == found)
    return found in wanted


class Likeness:
    """Sorts scenes into those that some triggers cannot tell apart."""

    def __init__(self, triggers: Iterable[When]) -> None:
        edges: dict[str, set[float]] = {}  # for each key in use, where its bands end
        for trigger in triggers:
            for key, wanted in trigger.given:
                edges.setdefault(key, set())
                if isinstance(wanted, Band):
                    edges[key].update((wanted.start, wanted.end))
        self._readings = [(_READINGS[key], sorted(edges[key])) for key in edges]
        self._ground_readings = [
            (_READINGS[key], sorted(edges[key])) for key in edges if key in _OF_GROUND
        ]
        self._temperatures = sorted(edges.get("temperature", ()))
        self._heeds_glaze = "glaze" in edges
        self.heeds_air = self._heeds_glaze or bool(self._temperatures)

    def of(self, scene: Scene) -> Hashable:
        """A value that is equal for scenes that are alike."""
        return _sort_of(scene, self._readings)

    def of_ground(self, scene: Scene) -> Hashable:
        """The same for the scenes of one span, by their ground alone."""
        return _sort_of(scene, self._ground_readings)

    def of_air(self, span: WeatherSpan, degrees: float) -> Hashable:
        """The same for the hours of one span, by their air alone."""
        band = bisect(self._temperatures, round(degrees))
        frost = span.table.frost
        if not self._heeds_glaze or not frost:
            return band
        return band, degrees <= frost.icing, degrees <= frost.freezing_rain


def _sort_of(scene: Scene, readings: list[tuple[_Reading, list[float]]]) -> Hashable:
    """Each reading; or, for a figure, which of its bands' edges it lies between."""
    sort = []
    for read, edges in readings:
        found = read(scene)
        if edges and found is not None:
            found = bisect(edges, found)
        sort.append(found)
    return tuple(sort)
