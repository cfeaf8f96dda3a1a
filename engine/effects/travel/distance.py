"""A day's travel in fair weather, in whatever a game measures it in."""

import re
from dataclasses import dataclass

from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.common.units import DISTANCE, Units

_LEAST = 0.1
_MOST = 10_000
# These are answered as they are typed, since their length differs from game to game.
_OWN_UNITS = {
    "hex(es|s)?": ("hex", "hexes"),
    "leagues?": ("league", "leagues"),
    "nmi?|nauticalmiles?": ("nautical mile", "nautical miles"),
}


@dataclass(frozen=True)
class Pace:
    """So many miles, or so many of a unit with these names."""

    amount: float
    names: tuple[str, str] | None = None  # singular and plural

    def show(self, days: float, units: Units) -> str:
        """The distance that so many days at this pace come to."""
        distance = self.amount * days
        if not self.names:
            return units.show(DISTANCE, distance)
        singular, plural = self.names
        rounded = round(distance, 1)
        return f"{rounded:,.10g} {singular if rounded == 1 else plural}"


def read_pace(typed: str, units: Units) -> Pace:
    found = read_number(typed)
    for spelling, names in _OWN_UNITS.items():
        if found and re.fullmatch(f"({spelling})((/|per|a)(d|day))?", found.unit):
            if not _LEAST <= found.number <= _MOST:
                raise Refusal(
                    f"{quoted(typed)} is out of range: it must be "
                    f"{_LEAST} to {_MOST:,} {names[1]}."
                )
            return Pace(found.number, names)
    return Pace(units.read(DISTANCE, typed, least=_LEAST, most=_MOST, example=24))
