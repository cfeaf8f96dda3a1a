"""The events of Seasons & Stars. The classes follow its JSON: months count from 1."""

import math
import re
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from engine.calendar.importers.draft import Draft, Whole
from engine.calendar.importers.events import LeftOut, Yearly
from engine.calendar.model import Calendar

_DURATION = re.compile(r"(?P<amount>\d{1,9})(?P<unit>[hdw])")


class Recurrence(Struct, rename="camel"):
    """A `fixed` day of a month, or an `ordinal` one such as its last Monday."""

    type: str
    month: Whole
    day: Whole = 1
    weekday: Whole = 0  # from 0
    occurrence: Whole = 1  # -1 is the last
    if_day_not_exists: str = ""  # where it moves to


class Event(Struct, rename="camel"):
    name: str
    recurrence: Recurrence
    visibility: str = "player-visible"
    duration: str = "1d"
    start_year: Whole | None = None
    end_year: Whole | None = None
    exceptions: Any = None  # years in which it is skipped or moved


@dataclass(frozen=True)
class EventJudge:
    """Decides on the events of one calendar."""

    draft: Draft
    calendar: Calendar

    def __call__(self, event: Event) -> Yearly | LeftOut:
        if event.visibility != "player-visible":
            return LeftOut.HIDDEN
        rule = event.recurrence
        if not self._is_every_year(event) or not self.draft.has_month(rule.month - 1):
            return LeftOut.NOT_YEARLY

        calendar = self.calendar
        start = self.draft.date(calendar.year, rule.month - 1, rule.day)
        days = self._days(event.duration)
        may_lack_its_day = start.day > calendar.months[start.month].fewest_days
        if rule.type == "fixed" and not (rule.if_day_not_exists and may_lack_its_day):
            return Yearly(event.name, start, days)
        if rule.type == "ordinal" and 0 <= rule.weekday < len(calendar.weekdays):
            weekday = calendar.weekdays[rule.weekday]
            return Yearly(event.name, start, days, weekday, rule.occurrence)
        return LeftOut.NOT_YEARLY

    def _is_every_year(self, event: Event) -> bool:
        has_begun = event.start_year is None or event.start_year <= self.calendar.year
        return has_begun and event.end_year is None and not event.exceptions

    def _days(self, duration: str) -> int:
        """The whole days in `36h`, `3d` or `1w`. Anything shorter takes one."""
        match = _DURATION.fullmatch(duration)
        if not match:
            return 1
        hours = {"h": 1, "d": 24, "w": 24 * self.calendar.week_length}[match["unit"]]
        return math.ceil(int(match["amount"]) * hours / 24)
