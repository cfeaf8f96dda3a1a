"""What one classic day leaves to the next, and how that is packed for storage."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from engine.weather.day import PackedOvernight

_NO_WIND_OF_ITS_OWN = -1
_ORDINARY = 0
_SPECIAL = 1
_SPELL_SIZE = 7  # numbers, with the first saying which of those two it is


class Extreme(Struct, frozen=True, gc=False):
    """A record high or low, or with the defaults none."""

    times: int = 0  # the month's dice at their most; negative for a record low
    days_to_come: int = 0


class Spell(Struct, frozen=True, gc=False):
    """One rolled spell of weather."""

    weather: int  # its place in the weather table
    end: int  # a minute, counted from the start of the day in hand
    wind: int | None  # before terrain; None leaves the day's own
    fall: int  # thousandths of an inch an hour
    detail: int = 0
    may_continue: bool = True

    def packed(self) -> PackedOvernight:
        wind = _NO_WIND_OF_ITS_OWN if self.wind is None else self.wind
        may_continue = int(self.may_continue)
        return (self.weather, self.end, wind, self.fall, self.detail, may_continue)

    @classmethod
    def unpack(cls, numbers: Sequence[int]) -> Self:
        weather, end, wind, fall, detail, may_continue = numbers
        return cls(
            weather=weather,
            end=end,
            wind=None if wind == _NO_WIND_OF_ITS_OWN else wind,
            fall=fall,
            detail=detail,
            may_continue=bool(may_continue),
        )


class Overnight(Struct, gc=False):
    """What is still going at midnight. The defaults are those of a first day."""

    extreme: Extreme = Extreme()
    high: int | None = None  # yesterday's, from which the night cools
    spell: Spell | None = None
    phenomenon: Spell | None = None  # from the Special Weather Table

    def packed(self) -> PackedOvernight:
        """The extreme's two numbers, any High, and then each spell."""
        numbers: PackedOvernight = (self.extreme.times, self.extreme.days_to_come)
        if self.high is not None:
            numbers += (self.high,)
        if self.spell:
            numbers += (_ORDINARY, *self.spell.packed())
        if self.phenomenon:
            numbers += (_SPECIAL, *self.phenomenon.packed())
        return numbers

    @classmethod
    def unpack(cls, numbers: PackedOvernight) -> Self:
        times, days_to_come, *rest = numbers
        overnight = cls(Extreme(times, days_to_come))
        if rest:
            overnight.high = rest.pop(0)
        for start in range(0, len(rest), _SPELL_SIZE):
            which, *spell = rest[start : start + _SPELL_SIZE]
            if which == _ORDINARY:
                overnight.spell = Spell.unpack(spell)
            else:
                overnight.phenomenon = Spell.unpack(spell)
        return overnight
