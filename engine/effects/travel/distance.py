"""A distance, in whatever a game measures it in. A pace is a fair day's distance."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.common.units import DISTANCE, Units
from engine.effects.travel.table import Unit, travel_table

_LEAST = 0.1
_LONGEST_PACE = 10_000
_LONGEST_JOURNEY = 100_000

# These are answered as they are typed, since their length differs from game to game.
_SPELLINGS: dict[Unit, str] = {
    "hex": "hex(es|s)?",
    "league": "leagues?",
    "nautical": "nmi?|nauticalmiles?",
}
_NAMES: dict[Unit, tuple[str, str]] = {
    "hex": ("hex", "hexes"),
    "league": ("league", "leagues"),
    "nautical": ("nautical mile", "nautical miles"),
}


class Distance(Struct, frozen=True, array_like=True):
    """So many of a unit. Miles are shown as kilometres in a metric campaign."""

    amount: Annotated[float, Meta(ge=0, le=10**9)]
    unit: Unit = "mile"

    def times(self, factor: float) -> "Distance":
        return Distance(self.amount * factor, self.unit)

    def plus(self, other: "Distance") -> "Distance":
        """The sum of two that have one unit."""
        return Distance(self.amount + other.amount, self.unit)

    def show(self, units: Units) -> str:
        if self.unit == "mile":
            return units.show(DISTANCE, self.amount)
        singular, plural = _NAMES[self.unit]
        rounded = round(self.amount, 1)
        return f"{rounded:,.10g} {singular if rounded == 1 else plural}"

    def amount_in(self, unit: Unit) -> float | None:
        """How many of another unit it is, unless one of the two has no set length."""
        if unit == self.unit:
            return self.amount
        miles_in = travel_table().miles_in
        if unit not in miles_in or self.unit not in miles_in:
            return None
        return self.amount * miles_in[self.unit] / miles_in[unit]


def read_pace(typed: str, units: Units) -> Distance:
    return _read(typed, units, most=_LONGEST_PACE, example=24)


def read_distance(typed: str, units: Units) -> Distance:
    return _read(typed, units, most=_LONGEST_JOURNEY, example=60)


def _read(typed: str, units: Units, *, most: int, example: int) -> Distance:
    found = read_number(typed)
    for unit, spelling in _SPELLINGS.items():
        if found and re.fullmatch(f"({spelling})((/|per|a)(d|day))?", found.unit):
            if not _LEAST <= found.number <= most:
                raise Refusal(
                    f"{quoted(typed)} is out of range: it must be "
                    f"{_LEAST} to {most:,} {_NAMES[unit][1]}."
                )
            return Distance(found.number, unit)
    return Distance(
        units.read(DISTANCE, typed, least=_LEAST, most=most, example=example)
    )
