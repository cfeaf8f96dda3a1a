"""Fantasy-Calendar's events. The classes follow its JSON, under its own names."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Struct, field

from engine.calendar.importers.draft import Whole
from engine.calendar.importers.events import LeftOut, Yearly
from engine.calendar.model import Date
from engine.common.text import folded

# A condition is a subject, the number of a test in the tool's menu, and its values.
_MONTH_IS = ("Month", "0")  # from 0
_DAY_IS = ("Day", "0")
_WEEKDAY_IS = ("Weekday", "0")  # by its name
_NTH_OF_MONTH_IS = ("Weekday", "8")
_NTH_FROM_END_IS = ("Weekday", "14")
_NO_CATEGORY = ("", "-1")


class Visibility(Struct):
    hide: bool = False  # from viewers
    hide_full: bool = False  # from the owner too


class Category(Struct):
    id: str | int = ""
    name: str = ""
    category_settings: Visibility = field(default_factory=Visibility)
    event_settings: Visibility = field(default_factory=Visibility)


class Timing(Struct):
    conditions: tuple[list[Any], ...] = ()
    date: tuple[Any, ...] = ()  # if it happens once
    has_duration: bool = False
    duration: Whole = 1
    limited_repeat: bool = False
    limited_repeat_num: Whole = 0  # days before it can come again


class Event(Struct):
    name: str
    data: Timing
    settings: Visibility
    event_category_id: str | int = ""


@dataclass(frozen=True)
class EventJudge:
    """Decides on the events of one export."""

    open_categories: set[str]
    hides_all: bool
    year_length: int
    months: int
    date_of: Callable[[int, int], Date]  # by the tool's month and day

    def __call__(self, event: Event) -> Yearly | LeftOut:
        category = str(event.event_category_id)
        is_open = category in _NO_CATEGORY or _key(category) in self.open_categories
        if self.hides_all or _hides(event.settings) or not is_open:
            return LeftOut.HIDDEN
        timing = event.data
        skips_years = timing.limited_repeat_num >= self.year_length
        if timing.date or (timing.limited_repeat and skips_years):
            return LeftOut.NOT_YEARLY
        with suppress(KeyError, ValueError):
            return self._yearly(event, _required(timing.conditions))
        return LeftOut.NOT_YEARLY

    def _yearly(self, event: Event, wanted: dict[tuple[str, str], str]) -> Yearly:
        """The event on the day that is wanted. If that is no set day, this raises."""
        month = int(wanted.pop(_MONTH_IS))
        if not 0 <= month < self.months:
            raise ValueError
        days = event.data.duration if event.data.has_duration else 1
        if wanted.keys() == {_DAY_IS}:
            return Yearly(event.name, self.date_of(month, int(wanted[_DAY_IS])), days)

        weekday = wanted.pop(_WEEKDAY_IS)
        if wanted.keys() == {_NTH_OF_MONTH_IS}:
            nth = int(wanted[_NTH_OF_MONTH_IS])
        elif wanted.keys() == {_NTH_FROM_END_IS}:
            nth = -int(wanted[_NTH_FROM_END_IS])
        else:
            raise ValueError
        return Yearly(event.name, self.date_of(month, 1), days, weekday, nth)


def open_categories(rows: object) -> set[str]:
    """The keys of the categories that viewers can see.

    An event refers to one by its id, or by its name in the form `feast-days`.
    """
    shown: set[str] = set()
    hidden: set[str] = set()
    for row in rows if isinstance(rows, list) else ():
        with suppress(msgspec.ValidationError):
            category = msgspec.convert(row, Category, strict=False)
            hides = _hides(category.category_settings, category.event_settings)
            keys = {_key(str(category.id)), _key(category.name)}
            (hidden if hides else shown).update(keys)
    # In some exports every category has the same id.
    return shown - hidden


def _key(reference: str) -> str:
    return folded(reference).replace(" ", "")


def _hides(*settings: Visibility) -> bool:
    return any(each.hide or each.hide_full for each in settings)


def _required(conditions: Sequence[Any]) -> dict[tuple[str, str], str]:
    """The value that each test asks for. Unless all must be met, this raises."""
    found: dict[tuple[str, str], str] = {}
    waiting = list(conditions)
    while waiting:
        match waiting.pop():
            case ["&&"]:
                pass
            case ["", list(group)]:
                waiting += group
            case [str(subject), str() | int() as test, [str() | int() as value]]:
                if found.setdefault((subject, str(test)), str(value)) != str(value):
                    raise ValueError
            case _:
                raise ValueError
    return found
