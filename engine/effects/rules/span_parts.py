"""Dividing a span, to the hour, wherever some rules could tell its parts apart."""

from bisect import bisect
from collections.abc import Hashable, Iterator
from itertools import pairwise

from engine.common.clock import HOUR
from engine.effects.ground.log import GroundLog
from engine.effects.ground.model import Ground
from engine.effects.rules.triggers import Likeness, Scene
from engine.weather.span import WeatherSpan


def parts_of(
    span: WeatherSpan, log: GroundLog, likeness: Likeness
) -> Iterator[tuple[int, int, Ground]]:
    """The start, end and ground of each part in which no threshold is crossed."""
    hours = range(span.start - span.start % HOUR + HOUR, span.end, HOUR)
    new_ground = _ground_changes(span, hours, log, likeness)
    new_air = _air_changes(span, hours, likeness)

    ground = log.at(span.start)
    for start, end in pairwise(sorted({span.start, *new_ground, *new_air, span.end})):
        if start in new_ground:
            ground = log.at(start)
        yield start, end, ground


def _ground_changes(
    span: WeatherSpan, hours: range, log: GroundLog, likeness: Likeness
) -> list[int]:
    """The hours by which the ground has become of another sort.

    They are found by halving, so a change that is undone within the span may be missed.
    """
    coldest = min(span.air, default=None)  # at which any glaze would show

    def sort_at(minute: int) -> Hashable:
        return likeness.of_ground(Scene(span, coldest, log.at(minute)))

    changes = []
    sort = sort_at(span.start)
    last_sort = sort_at(span.end)
    while sort != last_sort:
        unchanged = bisect(hours, False, key=lambda hour: sort_at(hour) != sort)
        if unchanged == len(hours):
            break
        changes.append(hours[unchanged])
        sort = sort_at(hours[unchanged])
        hours = hours[unchanged + 1 :]
    return changes


def _air_changes(span: WeatherSpan, hours: range, likeness: Likeness) -> list[int]:
    """The hours at which the air becomes of another sort."""
    if not likeness.heeds_air or not span.air:
        return []
    if likeness.of_air(span, min(span.air)) == likeness.of_air(span, max(span.air)):
        return []
    sorts = [likeness.of_air(span, degrees) for degrees in span.air]
    steps = zip(hours, pairwise(sorts), strict=True)
    return [hour for hour, (before, after) in steps if before != after]
