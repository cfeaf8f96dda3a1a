"""Calendaria's festivals. The class follows its JSON: months and days count from 0."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engine.calendar.importers.draft import Draft, Whole
from engine.calendar.importers.events import LeftOut, Yearly
from engine.calendar.model import Calendar


class Festival(Struct, rename="camel"):
    """Some of a month's days. Older files have `day`, and count everything from 1."""

    name: str = ""
    month: Whole = 0
    day_of_month: Whole = 0
    day_of_year: Whole | None = None
    day: Whole | None = None
    duration: Whole = 1
    has_duration: bool = True
    leap_duration: Whole | None = None
    leap_year_only: bool = False
    counts_for_weekday: bool = True
    condition_tree: Any = None  # if it has one, this says when it is
    visibility: Any = "visible"
    gm_only: Any = False

    @property
    def is_hidden(self) -> bool:
        return bool(self.visibility != "visible" or self.gm_only)


def keys_hidden_by(notes: object) -> set[str]:
    """The keys of the festivals whose notes are hidden.

    The module makes a note of each festival, and it is there that a GM hides one.
    """
    found = set()
    for note in notes if isinstance(notes, list) else ():
        fields = note.get("system", note) if isinstance(note, dict) else None
        match fields:
            case {"linkedFestival": {"festivalKey": str(key)}, **others}:
                shown = others.get("visibility", "visible") == "visible"
                if not shown or others.get("gmOnly"):
                    found.add(key)
    return found


def place_in_a_month(festival: Festival, lengths: Sequence[int]) -> None:
    """Give a month and a day to a festival that has a day of the year."""
    if festival.day_of_year is None:
        return
    festival.month = 0
    festival.day_of_month = festival.day_of_year
    for length in lengths[:-1]:
        if festival.day_of_month < length:
            return
        festival.month += 1
        festival.day_of_month -= length


def judged(
    festival: Festival, draft: Draft, calendar: Calendar, lengths: Sequence[int]
) -> Yearly | LeftOut:
    """A festival on ordinary days. `lengths` are those of the tool's months."""
    if festival.is_hidden:
        return LeftOut.HIDDEN
    if not _follow_its_conditions(festival):
        return LeftOut.NOT_YEARLY
    place_in_a_month(festival, lengths)
    if not draft.has_month(festival.month):
        return LeftOut.NOT_YEARLY

    start = draft.date(calendar.year, festival.month, festival.day_of_month + 1)
    is_a_leap_day = start.day > calendar.months[start.month].fewest_days
    if festival.leap_year_only and not is_a_leap_day:
        return LeftOut.NOT_YEARLY
    days = festival.duration if festival.has_duration else 1
    return Yearly(festival.name, start, days)


def _follow_its_conditions(festival: Festival) -> bool:
    """Move a festival to the day that its conditions give. False if they give none."""
    wanted = _required(festival.condition_tree)
    if wanted is None:
        return False
    if "isLeapYear" in wanted:
        festival.leap_year_only = True
        if not wanted.pop("isLeapYear"):
            return False
    # Conditions count from 1.
    if wanted.keys() == {"month", "day"}:
        festival.month = wanted["month"] - 1
        festival.day_of_month = wanted["day"] - 1
        festival.day_of_year = None
    elif wanted.keys() == {"dayOfYear"}:
        festival.day_of_year = wanted["dayOfYear"] - 1
    elif wanted:
        return False
    return True


def _required(tree: object) -> dict[str, int] | None:
    """The number that each field must equal, if a tree asks nothing else."""
    found: dict[str, int] = {}
    waiting = [tree] if tree else []
    while waiting:
        match waiting.pop():
            case {"type": "group", "mode": "and", "children": list(children)}:
                waiting += children
            case {"field": str(name), "op": "==", "value": int(value)}:
                if found.setdefault(name, value) != value:
                    return None
            case _:
                return None
    return found
