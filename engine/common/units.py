"""The only place that converts units. Everything else works in °F, mph, feet, miles, inches and pounds."""

import re
from enum import StrEnum
from typing import NamedTuple

from engine.common.errors import Refusal, quoted
from engine.common.text import signed


class Measure(NamedTuple):
    noun: str
    imperial: str
    metric: str
    ratio: float  # metric units in an imperial one
    decimals: int
    zero: float = 0  # the imperial value of a metric 0


TEMPERATURE = Measure("temperature", "°F", "°C", 5 / 9, 0, zero=32)
SPEED = Measure("wind speed", " mph", " km/h", 1.609344, 0)
LENGTH = Measure("length", " ft", " m", 0.3048, 1)
DISTANCE = Measure("distance", " miles", " km", 1.609344, 1)
DEPTH = Measure("depth", " in", " cm", 2.54, 1)
WEIGHT = Measure("weight", " lb", " kg", 0.45359237, 0)

_METRE, _KILOMETRE = 1 / LENGTH.ratio, 1 / DISTANCE.ratio
# Each spelling, with its size in the measure's imperial unit.
_SPELLINGS: dict[Measure, dict[str, float]] = {
    TEMPERATURE: {"f|fahrenheit": 1, "c|celsius|centigrade": 9 / 5},
    SPEED: {"mph|mi/h|miles(per|an)hour": 1, "km/hr?|kp?h|kmp?h": _KILOMETRE, "m/s": 3.6 * _KILOMETRE,
            "kn|kts?|knots?": 1.852 * _KILOMETRE},
    LENGTH: {"ft|feet|foot|['’′]": 1, "yds?|yards?": 3, "m|met(er|re)s?": _METRE, "mi|miles?": 5280,
             "km|kilomet(er|re)s?": 1000 * _METRE},
    DISTANCE: {"(mi|miles?)(/day|aday|perday)?": 1, "(km|kilomet(er|re)s?)(/day|aday|perday)?": _KILOMETRE},
    WEIGHT: {"lbs?|pounds?": 1, "kgs?|kilos?|kilograms?": 1 / WEIGHT.ratio},
}  # fmt: skip
_IN_PROSE = {"°F": TEMPERATURE, "mph": SPEED, "ft": LENGTH, "feet": LENGTH, "mile": DISTANCE, "miles": DISTANCE,
             "inch": DEPTH, "inches": DEPTH, "lb": WEIGHT}  # fmt: skip
_QUANTITY = re.compile(
    r"(?:(\d*d\d+(?:\+\d+)?)|((?:(?<!\w)[−-])?\d+(?:,\d{3})*(?:\.\d+)?)) ?("
    + "|".join(_IN_PROSE)
    + r")\b"
)
_TYPED = re.compile(
    r"([+-]?)(\d{1,3}(?:,\d{3}){1,2}(?:\.\d{1,9})?(?!\d)|\d{0,9}[.,]\d{1,9}|\d{1,9})(\D*)"
)


def split_number(typed: str) -> tuple[float, str] | None:
    """A number as people type it (`−5`, `1,200`, `1,5`), and the lower-case unit after it."""
    squeezed = (
        re.sub(r"\s|°|º|deg(rees?)?", "", typed.lower())
        .replace("−", "-")
        .replace("–", "-")
    )
    if not (match := _TYPED.fullmatch(squeezed)):
        return None
    thousands = re.match(r"\d{1,3},\d{3}(?!\d)", match[2]) and not re.fullmatch(
        r"0,\d+", match[2]
    )
    return float(match[1] + match[2].replace(",", "" if thousands else ".")), match[
        3
    ].rstrip(".")


class Units(StrEnum):
    IMPERIAL = "imperial"
    METRIC = "metric"

    def symbol(self, measure: Measure) -> str:
        return measure.metric if self is Units.METRIC else measure.imperial

    def number(self, measure: Measure, value: float) -> float:
        return (value - measure.zero) * measure.ratio if self is Units.METRIC else value

    def show(self, measure: Measure, value: float) -> str:
        shown = self._digits(measure, value) + self.symbol(measure)
        return "1 mile" if shown == "1 miles" else shown

    def between(self, measure: Measure, least: float, most: float) -> str:
        first, last = self._digits(measure, least), self.show(measure, most)
        return last if first == self._digits(measure, most) else f"{first} to {last}"

    def warmer(self, degrees: float) -> str:
        """A difference of temperature, which unlike a temperature has no offset."""
        return signed(
            round(self.number(TEMPERATURE._replace(zero=0), degrees), 1)
        ) + self.symbol(TEMPERATURE)

    def convert_text(self, text: str) -> str:
        """Text from the tables, with its quantities in these units."""
        return _QUANTITY.sub(self._requote, text) if self is Units.METRIC else text

    def read(
        self, measure: Measure, typed: str, least: float, most: float, example: float
    ) -> float:
        """The imperial value of what was typed. A bare number is in these units."""
        advice = f"Try something like {self.show(measure, example)}."
        if (
            re.search(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?!\d)", typed)
            and measure is LENGTH
        ):
            raise Refusal(
                f"The dot in {quoted(typed)} could mark thousands or decimals. Leave it out. {advice}"
            )
        number, unit = split_number(typed) or (0, "?")
        sizes = [
            size
            for spelling, size in _SPELLINGS[measure].items()
            if re.fullmatch(spelling, unit)
        ]
        if unit and not sizes:
            raise Refusal(f"I can't read {quoted(typed)} as a {measure.noun}. {advice}")
        size = sizes[0] if unit else 1 / measure.ratio if self is Units.METRIC else 1
        value = round(number * size + (0 if size == 1 else measure.zero), 6)
        if not least <= value <= most:
            raise Refusal(
                f"{quoted(typed)} is out of range: it must be {self.between(measure, least, most)}. {advice}"
            )
        return value

    def _digits(self, measure: Measure, value: float) -> str:
        number = self.number(measure, value)
        rounded = (
            round(number, measure.decimals if abs(number) < 100 else 0) + 0
        )  # + 0 turns −0.0 into 0.0
        return f"{rounded:,.10g}".replace("-", "−")

    def _requote(self, match: re.Match[str]) -> str:
        dice, number, measure = match[1], match[2], _IN_PROSE[match[3]]
        if dice:
            return f"({dice}) × {measure.ratio:.2g}{measure.metric}"
        return self.show(measure, float(number.replace(",", "").replace("−", "-")))
