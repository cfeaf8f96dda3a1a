"""The only place that converts units.

Everything else works in °F, mph, feet, miles, inches and pounds.
"""

import math
import re
from enum import StrEnum
from typing import NamedTuple

from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.common.text import folded, signed


class Measure(NamedTuple):
    """A kind of quantity, with its symbol in each system of units."""

    noun: str
    imperial: str
    metric: str
    ratio: float  # metric units in an imperial one
    decimals: int = 0  # shown of a number under 100
    zero: float = 0  # the imperial value of a metric 0


TEMPERATURE = Measure("temperature", "°F", "°C", ratio=5 / 9, zero=32)
SPEED = Measure("wind speed", " mph", " km/h", ratio=1.609344)
LENGTH = Measure("length", " ft", " m", ratio=0.3048, decimals=1)
ELEVATION = LENGTH._replace(decimals=0)  # only ever shown; it is read as a length
DISTANCE = Measure("distance", " miles", " km", ratio=1.609344, decimals=1)
DEPTH = Measure("depth", " in", " cm", ratio=2.54, decimals=1)
WEIGHT = Measure("weight", " lb", " kg", ratio=0.45359237)

_METRE = 1 / LENGTH.ratio  # in feet
_KILOMETRE = 1 / DISTANCE.ratio  # in miles

_MILES = "(mi|miles?)"
_KILOMETRES = "(kms?|kilomet(er|re)s?)"
_METRES = "(m|met(er|re)s?)"
_AN_HOUR = "(/|per|an)(h|hr|hour)"
_A_DAY = "((/|per|a)(d|day))?"

# The units that people may type, each with its size in the imperial unit.
_SPELLINGS: dict[Measure, dict[str, float]] = {
    TEMPERATURE: {
        "f|℉|fahrenheit": 1,
        "c|℃|cel[sc]ius|centigrade": 9 / 5,
    },
    SPEED: {
        f"mph|{_MILES}{_AN_HOUR}": 1,
        f"kp?h|kmp?h|{_KILOMETRES}{_AN_HOUR}": _KILOMETRE,
        f"{_METRES}(/|per|a)(s|sec|second)": 3.6 * _KILOMETRE,
        "kn|kts?|knots?": 1.852 * _KILOMETRE,
    },
    LENGTH: {
        "ft|feet|foot|['’′]": 1,
        "yds?|yards?": 3,
        _METRES: _METRE,
        _MILES: 5280,
        _KILOMETRES: 1000 * _METRE,
    },
    DISTANCE: {
        _MILES + _A_DAY: 1,
        _KILOMETRES + _A_DAY: _KILOMETRE,
    },
    WEIGHT: {
        "lbs?|pounds?": 1,
        "st|stones?": 14,
        "kgs?|kilos?|kilograms?": 1 / WEIGHT.ratio,
    },
}
_WORDS_FOR_ZERO = {
    SPEED: ("calm", "still", "none", "no wind"),
    LENGTH: ("sea level",),
}
_AMBIGUOUS_DOT = re.compile(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?!\d)")  # as in 1.200

# The units that the tables' texts may use.
_UNITS_IN_TEXT = {
    "°F": TEMPERATURE,
    "mph": SPEED,
    "ft": LENGTH,
    "feet": LENGTH,
    "mile": DISTANCE,
    "miles": DISTANCE,
    "inch": DEPTH,
    "inches": DEPTH,
    "lb": WEIGHT,
}
_QUANTITY_IN_TEXT = re.compile(
    r"(?:(?P<dice>\d*d\d+(?:\+\d+)?)"
    r"|(?P<number>(?:(?<!\w)[−-])?\d+(?:,\d{3})*(?:\.\d+)?))"
    rf" ?(?P<unit>{'|'.join(_UNITS_IN_TEXT)})\b"
)


class Units(StrEnum):
    """The units in which a campaign is shown figures, and types them."""

    IMPERIAL = "imperial"
    METRIC = "metric"

    def symbol(self, measure: Measure) -> str:
        """What is written after a number, with any space that it needs."""
        if self is Units.METRIC:
            return measure.metric
        return measure.imperial

    def number(self, measure: Measure, value: float) -> float:
        """An imperial value in these units."""
        if self is Units.METRIC:
            return (value - measure.zero) * measure.ratio
        return value

    def show(self, measure: Measure, value: float) -> str:
        """An imperial value as text in these units, such as `−5°C`."""
        shown = self._digits(measure, value) + self.symbol(measure)
        if shown == "1 miles":
            return "1 mile"
        return shown

    def between(self, measure: Measure, least: float, most: float) -> str:
        """A range as text, such as `40 to 55°F`; or one figure, if both look alike."""
        first = self._digits(measure, least)
        if first == self._digits(measure, most):
            return self.show(measure, most)
        return f"{first} to {self.show(measure, most)}"

    def water(self, inches: float) -> str:
        """An amount of rain, which is finer than a depth: `0.25 in` or `6.4 mm`."""
        if self is Units.METRIC:
            return f"{round(inches * DEPTH.ratio * 10, 1):g} mm"
        return f"{round(inches, 2):g} in"

    def warmer(self, degrees: float) -> str:
        """A difference of temperature, which unlike a temperature has no offset."""
        difference = self.number(TEMPERATURE._replace(zero=0), degrees)
        return signed(round(difference, 1)) + self.symbol(TEMPERATURE)

    def convert_text(self, text: str) -> str:
        """Text from the tables, with its quantities in these units."""
        if self is Units.IMPERIAL:
            return text
        return _QUANTITY_IN_TEXT.sub(self._converted_quantity, text)

    def read(
        self,
        measure: Measure,
        typed: str,
        *,
        least: float,
        most: float,
        example: float,
    ) -> float:
        """The imperial value of what was typed. A bare number is in these units."""
        advice = f"Try something like {self.show(measure, example)}."
        if measure in (LENGTH, WEIGHT) and _AMBIGUOUS_DOT.search(typed):
            raise Refusal(
                f"The dot in {quoted(typed)} could mark thousands or decimals. "
                f"Leave it out. {advice}"
            )
        value = self._imperial_value(measure, typed)
        if value is None:
            raise Refusal(f"I can't read {quoted(typed)} as a {measure.noun}. {advice}")
        if not least <= value <= most:
            raise Refusal(
                f"{quoted(typed)} is out of range: it must be "
                f"{self.between(measure, least, most)}. {advice}"
            )
        return value

    def read_difference(self, typed: str, *, most: float) -> float:
        """The °F in a change of temperature: `-30F`, `+5` or `10C colder`."""
        text = re.sub(r"(?i)\s*\b(warmer|hotter)$", "", typed.strip())
        text, colder = re.subn(r"(?i)\s*\b(colder|cooler)$", "", text)
        found = read_number(text)
        size = self._size_of(TEMPERATURE, found.unit) if found else None
        advice = f"Try something like {self.warmer(-27)}."
        if not found or size is None:
            raise Refusal(f"I can't read {quoted(typed)} as a shift. {advice}")
        degrees = found.number * size
        if abs(degrees) > most:
            limit = self.warmer(most).removeprefix("+")
            raise Refusal(f"A shift can be at most {limit} either way. {advice}")
        return -abs(degrees) if colder else degrees

    def _imperial_value(self, measure: Measure, typed: str) -> float | None:
        if folded(typed) in _WORDS_FOR_ZERO.get(measure, ()):
            return 0
        found = read_number(typed)
        if not found:
            return None
        size = self._size_of(measure, found.unit)
        if size is None:
            return None
        zero = 0 if size == 1 else measure.zero
        return round(found.number * size + zero, 6)

    def _size_of(self, measure: Measure, unit: str) -> float | None:
        """How many of the imperial unit a typed unit is, or None if it is unknown."""
        if not unit:
            return 1 / measure.ratio if self is Units.METRIC else 1
        return _size_of_named(measure, unit)

    def _digits(self, measure: Measure, value: float) -> str:
        number = self.number(measure, value)
        decimals = measure.decimals if abs(number) < 100 else 0
        rounded = round(number, decimals) + 0  # adding 0 turns −0.0 into 0.0
        return f"{rounded:,.10g}".replace("-", "−")

    def _converted_quantity(self, match: re.Match[str]) -> str:
        measure = _UNITS_IN_TEXT[match["unit"]]
        if match["dice"]:
            return f"({match['dice']}) × {measure.ratio:.2g}{measure.metric}"
        number = match["number"].replace(",", "").replace("−", "-")
        return self.show(measure, float(number))


def units_typed(measure: Measure, typed: str) -> Units | None:
    """The units that a quantity names. A bare number names neither, nor do knots."""
    found = read_number(typed)
    if not found:
        return None
    size = _size_of_named(measure, found.unit)
    if size is None:
        return None
    if size == 1:
        return Units.IMPERIAL
    if math.isclose(size, 1 / measure.ratio):
        return Units.METRIC
    return None


def _size_of_named(measure: Measure, unit: str) -> float | None:
    for spelling, size in _SPELLINGS[measure].items():
        if re.fullmatch(spelling, unit):
            return size
    return None
