"""Step 1: the day's High and Low, record extremes, and the hours between."""

import math
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from engine.common.dice import DayDice, die
from engine.systems.base import Morning
from engine.systems.classic.overnight import Extreme
from engine.systems.classic.site import Site, UsualDay

_NO_EXTREME = Extreme()


class HighAndLow(Struct, gc=False):
    """One day's two temperatures, and what they were worked out from."""

    high: int
    low: int
    extreme: Extreme
    usual: UsualDay


def roll_high_and_low(site: Site, morning: Morning, yesterday: Extreme) -> HighAndLow:
    """A day's High and Low, under yesterday's extreme if that is still running."""
    dice = morning.dice
    if yesterday.days_to_come:
        extreme = Extreme(yesterday.times, yesterday.days_to_come - 1)
    elif site.settings.extremes:
        extreme = _roll_extreme(site, dice)
    else:
        extreme = _NO_EXTREME

    usual = site.usual(morning.season)
    month = usual.month
    base = usual.base
    if extreme.times:
        base += month.extreme_shift(extreme.times)
    high = base + dice.roll("added for the High", month.high) + site.high_shift
    low = base - dice.roll("taken off for the Low", month.low) + site.low_shift

    if site.settings.tamed:
        tamed = site.tables.file.tamed
        high = min(max(high, tamed.coldest), tamed.warmest)
        low = min(max(low, tamed.coldest), tamed.warmest)
    return HighAndLow(high, low, extreme, usual)


def _roll_extreme(site: Site, dice: DayDice) -> Extreme:
    tables = site.tables
    times = tables.extremes.roll(dice, "temperature extreme").times
    if not times:
        return _NO_EXTREME
    if site.settings.tamed:
        one_in = tables.file.tamed.extremes_one_in
        if dice.roll("tamed, it takes hold on a 1", die(one_in)) > 1:
            return _NO_EXTREME
    days = tables.extreme_lengths.roll(dice, "length of the extreme").days
    return Extreme(times, days_to_come=days - 1)


def hourly_air(
    *, yesterdays_high: int, today: HighAndLow, tomorrow: HighAndLow, high_hour: int
) -> list[int]:
    """A day's 24 temperatures: down to its Low, up to its High, and down again."""
    turning_points = (
        (high_hour - 24, yesterdays_high),
        (today.usual.low_hour, today.low),
        (high_hour, today.high),
        (tomorrow.usual.low_hour + 24, tomorrow.low),
        (high_hour + 24, tomorrow.high),  # reached only far from the meridian
    )
    air: list[int] = []
    for (start, before), (end, after) in pairwise(turning_points):
        if start < 24 and end > 0:
            changes = _eased(after - before, end - start)
            air += [before + change for change in changes[max(-start, 0) : 24 - start]]
    return air


@lru_cache(maxsize=2048)
def _eased(change: int, hours: int) -> tuple[int, ...]:
    """A change so far at each hour: half a cosine wave, slow at its ends."""
    return tuple(
        round(change * (1 - math.cos(math.pi * hour / hours)) / 2)
        for hour in range(hours)
    )
