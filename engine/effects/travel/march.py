"""How far a party gets. A day's march is spread evenly from dawn to dusk."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from engine.common.clock import DAY
from engine.effects.rules.rule_set import RuleSet, Stretch


class Travel(NamedTuple):
    """A distance for each way of travelling."""

    on_foot: float
    mounted: float
    by_cart: float


@dataclass(frozen=True)
class March:
    """Ground covered, counted in fair-weather days' marches."""

    usual: float  # what fair weather would have allowed
    covered: Travel


def march(rules: RuleSet, stretches: Iterable[Stretch]) -> March:
    """The march that this weather and ground allow."""
    usual = on_foot = mounted = by_cart = 0.0
    for sun, same_sun in groupby(stretches, key=attrgetter("span.sun")):
        dawn = sun.dawn
        daylight = (sun.dusk - dawn) % DAY
        for stretch in same_sun:
            minutes = _marching_minutes(stretch, dawn, daylight)
            if not minutes:
                continue
            part_of_day = minutes / daylight
            foot_speed, mounted_speed, cart_speed = rules.speeds(stretch)
            usual += part_of_day
            on_foot += part_of_day * foot_speed
            mounted += part_of_day * mounted_speed
            by_cart += part_of_day * cart_speed
    return March(usual, Travel(on_foot, mounted, by_cart))


def _marching_minutes(stretch: Stretch, dawn: int, daylight: int) -> int:
    """The minutes of a stretch that fall between a dawn and the dusk after it."""
    start = (stretch.start - dawn) % DAY  # both are counted from the last dawn
    end = start + stretch.end - stretch.start
    minutes = 0
    if start < daylight:
        minutes += min(end, daylight) - start
    if end > DAY:  # it runs on past the next dawn
        minutes += min(end - DAY, daylight)
    return minutes
