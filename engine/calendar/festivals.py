"""Festivals on ordinary days, as a calendar lists them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from engine.common import limits
from engine.common.files.file_schema import Name, Row

MOST_FESTIVALS = 200

_DayCount = Annotated[int, Meta(ge=1, le=limits.YEAR_DAYS)]


class Festival(Row):
    """A name for some ordinary days of each year. It changes no date or weekday.

    It begins on a `day` of its month, or else on the `nth` of some `weekday`.
    """

    name: Name
    month: Name
    day: _DayCount | None = None
    days: _DayCount = 1
    weekday: Name | None = None
    nth: Annotated[int, Meta(ge=-100, le=100)] = 1  # -1 is the month's last

    def __post_init__(self) -> None:
        if (self.day is None) == (self.weekday is None):
            raise ValueError("Give a festival a 'day' or a 'weekday', but not both")
        if self.day and self.nth != 1:
            raise ValueError("'nth' goes with a 'weekday', and not with a 'day'")
        if self.nth == 0:
            raise ValueError("'nth' is 1 for a month's first, or -1 for its last")

    def pick(self, days: Sequence[int]) -> int | None:
        """Its first day, out of a month's days or those that are on its weekday."""
        place = self.day or self.nth
        if abs(place) > len(days):
            return None
        return days[place - 1] if place > 0 else days[place]


class Celebration(NamedTuple):
    """One year's days of a festival."""

    name: str
    days: range  # the calendar's day numbers
