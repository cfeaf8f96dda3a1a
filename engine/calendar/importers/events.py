"""Other tools' events, of which the public and yearly ones are kept as festivals.

A festival is shown to players, so an event is kept only if it is plainly theirs to see.
Those that are left out are counted and never named.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple, TypeVar

import msgspec

from engine.calendar.festivals import MOST_FESTIVALS, Festival
from engine.calendar.importers.draft import Draft
from engine.calendar.importers.names import tidy
from engine.calendar.model import Calendar, Date
from engine.common.text import counted, folded

T = TypeVar("T")


class Yearly(NamedTuple):
    """An event that players can see, and that comes round every year."""

    name: str
    start: Date  # in any year; with a weekday, only its month counts
    days: int = 1
    weekday: str | None = None
    nth: int = 1


class LeftOut(Enum):
    """Why an event is not kept, in words that follow `2 events`."""

    HIDDEN = "that players may not be meant to see"
    FROM_A_NOTE = "from your notes"
    NOT_YEARLY = "with no set day in each year"
    UNREADABLE = "that I can't read"
    TOO_MANY = f"beyond the {MOST_FESTIVALS} festivals that a calendar can have"


def add_events(
    draft: Draft,
    events: Iterable[object],
    kind: type[T],
    judge: Callable[[T], Yearly | LeftOut],
) -> None:
    """Read each event as a tool's own class, and keep those that are judged yearly."""
    judged: list[Yearly | LeftOut] = []
    for event in events:
        try:
            judged.append(judge(msgspec.convert(event, kind, strict=False)))
        except msgspec.ValidationError:  # one odd event should not cost the calendar
            judged.append(LeftOut.UNREADABLE)
    add_judged(draft, judged)


def add_judged(draft: Draft, events: Iterable[Yearly | LeftOut]) -> None:
    """Add the yearly events as festivals, and say how many others there were."""
    calendar = draft.so_far()
    reasons: Counter[LeftOut] = Counter()
    for event in events:
        reason = event if isinstance(event, LeftOut) else _add(draft, calendar, event)
        if reason:
            reasons[reason] += 1
    for reason in LeftOut:
        if reasons[reason]:
            draft.left_out.append(f"{counted(reasons[reason], 'event')} {reason.value}")


def _add(draft: Draft, calendar: Calendar, event: Yearly) -> LeftOut | None:
    """Add an event as a festival, or return why it cannot be one."""
    name = tidy(event.name)
    if not name:
        return LeftOut.UNREADABLE
    month = calendar.months[event.start.month]
    if month.festival and folded(name) == folded(month.name):
        return None  # its days have that name already

    row = {"name": name, "month": month.name, "days": max(event.days, 1)}
    if event.weekday is None:
        row["day"] = event.start.day
    else:
        row |= {"weekday": tidy(event.weekday), "nth": event.nth}
    try:
        festival = msgspec.convert(row, Festival)
        calendar.check_festival(festival)
    except (msgspec.ValidationError, ValueError):  # such as one on a 31 June
        return LeftOut.NOT_YEARLY

    if festival in draft.festivals:
        return None
    if len(draft.festivals) == MOST_FESTIVALS:
        return LeftOut.TOO_MANY
    draft.festivals.append(festival)
    return None
