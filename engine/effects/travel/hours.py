"""The hours of the day in which a party marches."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from engine.common.clock import DAY, HOUR, midnight_before
from engine.weather.sun import MinuteOfDay

USUAL_MINUTES = 8 * HOUR  # in which a party covers its pace
_SETS_OUT = 8 * HOUR
_CAMPS = 18 * HOUR


class Interval(NamedTuple):
    """The minutes from one up to another."""

    start: Annotated[int, Meta(ge=0, le=10**12)]
    end: Annotated[int, Meta(ge=0, le=10**12)]

    def overlap(self, start: int, end: int) -> "Interval":
        """The part of it between two minutes, which may be empty."""
        start = max(start, self.start)
        return Interval(start, max(min(end, self.end), start))

    @property
    def minutes(self) -> int:
        return self.end - self.start


class MarchingHours(Struct, frozen=True, array_like=True):
    """So many minutes a day: from a set time, or else whenever the day allows."""

    minutes: Annotated[int, Meta(ge=1, le=DAY)] = USUAL_MINUTES
    start: MinuteOfDay | None = None

    @property
    def _sets_out(self) -> int:
        return _SETS_OUT if self.start is None else self.start

    @property
    def _window(self) -> int:
        """The minutes from the usual start until it must camp."""
        if self.start is None:
            return max(self.minutes, _CAMPS - _SETS_OUT)
        return self.minutes

    def day_begins(self, minute: int) -> int:
        """Since when its hours are counted: midnight, unless it marches through that.

        Then it is the middle of its rest, such as noon for a night march.
        """
        if self._sets_out + self._window < DAY:
            return midnight_before(minute)
        middle_of_rest = self._sets_out - (DAY - self._window) // 2
        return minute - (minute - middle_of_rest) % DAY

    def usual_march(self, minute: int) -> Interval:
        """The whole march of the day that a minute is in."""
        start = midnight_before(self.day_begins(minute)) + self._sets_out
        return Interval(start, start + self.minutes)

    def marches(self, now: int, *, minutes_left: int) -> Iterator[Interval]:
        """Every march of a long journey that begins now."""
        usual = self.usual_march(now)
        start = now if self.start is None else max(now, usual.start)
        end = min(start + minutes_left, usual.start + self._window)
        if start < end:
            yield Interval(start, end)
        for days in count(1):
            yield Interval(usual.start + days * DAY, usual.end + days * DAY)
