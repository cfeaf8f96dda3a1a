"""Calendarium's events. The classes follow its JSON: months count from 0."""

import re
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from engine.calendar.importers.draft import Draft
from engine.calendar.importers.events import LeftOut, Yearly
from engine.calendar.model import Calendar
from engine.common.text import folded

# The plugin hides nothing, as a vault is the GM's own. A category's name is the clue.
_SECRET = re.compile(r"\b([gd]ms?|secrets?|hidden|private|spoilers?|plots?)\b")

# A number; or the first and last of a range, either of which may be open.
# A bounded number beside a tuple of two, in one union, crashes msgspec.
Part = int | list[int | None] | None


class When(Struct):
    """A date. A part that is missing means every one."""

    year: Part = None
    month: Part = None
    day: Part = None


class Event(Struct):
    name: str
    date: When
    end: When | None = None
    category: str | int | None = None
    note: str = ""  # the path of the note that it comes from
    formulas: Any = None


@dataclass(frozen=True)
class EventJudge:
    """Decides on the events of one calendar."""

    draft: Draft
    calendar: Calendar
    open_categories: set[str]

    def __call__(self, event: Event) -> Yearly | LeftOut:
        if event.note:
            return LeftOut.FROM_A_NOTE
        if event.category and str(event.category) not in self.open_categories:
            return LeftOut.HIDDEN
        if event.formulas or not self._is_every_year(event.date.year):
            return LeftOut.NOT_YEARLY

        match event.date, event.end:
            case When(month=int(month), day=(int(day), int(last_day))), None:
                last_month = month
            case When(month=int(month), day=int(day)), None | When(None, None, None):
                last_month, last_day = month, day
            case (
                When(month=int(month), day=int(day)),
                When(None, int(last_month), int(last_day)),
            ):
                pass
            case _:
                return LeftOut.NOT_YEARLY
        if not (self.draft.has_month(month) and self.draft.has_month(last_month)):
            return LeftOut.NOT_YEARLY

        year = self.calendar.year
        start = self.draft.date(year, month, day)
        if (last_month, last_day) < (month, day):
            year = self.calendar.years_after(year, 1)
        end = self.draft.date(year, last_month, last_day)
        days = self.calendar.number(end) - self.calendar.number(start) + 1
        return Yearly(event.name, start, days)

    def _is_every_year(self, years: Part) -> bool:
        """Whether the years have begun, and have no end."""
        match years:
            case None | (None, None):
                return True
            case (int(first), None):
                return first <= self.calendar.year
        return False


def open_categories(rows: object) -> set[str]:
    """The ids of the categories whose names do not suggest a secret."""
    found = set()
    for row in rows if isinstance(rows, list) else ():
        match row:
            case {"id": key, "name": str(name)} if not _SECRET.search(folded(name)):
                found.add(str(key))
    return found
