"""Other tools' leap years, as rules of our own."""

import math
from collections.abc import Callable, Iterable

from msgspec import structs

from engine.calendar.leaps import LONGEST_CYCLE, TOO_MANY_LEAPS, Leap
from engine.common.errors import Refusal
from engine.common.files.data_files import convert

ALWAYS = Leap(every=1)
NEVER = Leap(every="!1")
GREGORIAN = "400,!100,4"


def every(intervals: str | int, offset: int = 0) -> Leap:
    """A day in the years that some intervals, such as `400,!100,4`, pick."""
    rule = convert({"every": intervals, "offset": offset}, Leap)
    _check_cycle(rule.cycle)
    return rule


def in_cycle(cycle: int, years: Iterable[int]) -> Leap:
    """A day in some years, and in all that are whole cycles away from them."""
    _check_cycle(cycle)
    if cycle < 1:
        return NEVER
    positions = sorted({(year - 1) % cycle + 1 for year in years})
    if not positions:
        return NEVER
    if len(positions) == cycle:
        return ALWAYS
    if len(positions) == 1:
        return Leap(every=cycle, offset=positions[0] % cycle)
    return Leap(every=cycle, years=tuple(positions))


def years_where(test: Callable[[int], bool], cycle: int) -> Leap:
    """A day in the years that pass a test, whose answers repeat in a cycle."""
    return in_cycle(cycle, filter(test, range(cycle)))


def both(one: Leap, other: Leap) -> Leap:
    """A day in the years that two rules agree on."""
    cycle = math.lcm(one.cycle, other.cycle)
    return years_where(lambda year: one.includes(year) and other.includes(year), cycle)


def checked_against(test: Callable[[int], bool], rule: Leap) -> Leap:
    """A rule, if it agrees with a tool's own test; or else the years that pass that."""
    if all(rule.includes(year) == test(year) for year in range(rule.cycle)):
        return rule
    return years_where(test, rule.cycle)


def adding(days: int, rule: Leap) -> Leap:
    """A rule for the same years, which adds so many days."""
    return structs.replace(rule, days=days)


def _check_cycle(cycle: int) -> None:
    if cycle > LONGEST_CYCLE:
        raise Refusal(f"{TOO_MANY_LEAPS}.")
