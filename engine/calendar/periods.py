"""When a time of day, or a part of the day, falls on one day."""

from collections.abc import Callable
from typing import NamedTuple

from engine.calendar.reading.time_words import Mark, PartOfDay
from engine.calendar.reading.times_of_day import NOON, TimeOfDay
from engine.common.clock import DAY
from engine.weather.sun import Sun

SunOn = Callable[[int], Sun]  # by day


class Period(NamedTuple):
    """What some words name: a day, a part of a day, or a moment that has no length."""

    start: int
    end: int
    moment: int  # the minute that stands for it, where only one will do

    @classmethod
    def at(cls, minute: int) -> "Period":
        return cls(minute, minute, minute)


def period_on(day: int, time: TimeOfDay, sun_on: SunOn) -> Period:
    """A day's time or part. Its night runs on into the next day."""
    if isinstance(time, PartOfDay):
        marks = _marks(day, sun_on(day))
        start = marks[time.start]
        end = marks[time.end]
        if end <= start:
            end = _marks(day + 1, sun_on(day + 1))[time.end]
        return Period(start, end, moment=start)

    if time == "dawn":
        return Period.at(day * DAY + sun_on(day).dawn)
    if time == "dusk":
        return Period.at(day * DAY + sun_on(day).dusk)
    return Period.at(day * DAY + time)


def _marks(day: int, sun: Sun) -> dict[Mark, int]:
    """The minutes that part a day, in order from its dawn."""
    dawn = day * DAY + sun.dawn
    dusk = dawn + sun.dawn_to_dusk
    return {
        "dawn": dawn,
        "noon": _kept_between(day * DAY + NOON, dawn, dusk),
        "dusk": dusk,
        "midnight": _kept_between((day + 1) * DAY, dusk, dawn + DAY),
    }


def _kept_between(minute: int, earliest: int, latest: int) -> int:
    """A minute; or, far from the meridian, the middle of where it ought to be."""
    if earliest < minute < latest:
        return minute
    return (earliest + latest) // 2
