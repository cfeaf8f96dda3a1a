"""Step 1: the day's High and Low, record extremes, and the hours between."""

import math
from functools import lru_cache

from msgspec import Struct

from engine.common.clock import HOUR
from engine.common.dice import DayDice, die
from engine.systems.base import Morning
from engine.systems.classic.overnight import Extreme
from engine.systems.classic.site import Site
from engine.weather.sun import Sun

_POLAR_LOW_HOUR = 4
_NO_EXTREME = Extreme()


class HighAndLow(Struct, gc=False):
    """One day's two temperatures, and what they were worked out from."""

    high: int
    low: int
    low_hour: int
    sun: Sun
    extreme: Extreme


def roll_high_and_low(site: Site, morning: Morning, yesterday: Extreme) -> HighAndLow:
    """A day's High and Low, under yesterday's extreme if that is still running."""
    dice = morning.dice
    if yesterday.days_to_come:
        extreme = Extreme(yesterday.times, yesterday.days_to_come - 1)
    else:
        extreme = _roll_extreme(site, dice)

    month = site.tables.month(morning.season)
    base = month.base - site.latitude_steps
    if extreme.times:
        base += month.extreme_shift(extreme.times)
    high = base + dice.roll("added for the High", month.high) + site.high_shift
    low = base - dice.roll("taken off for the Low", month.low) + site.low_shift

    file = site.tables.file
    if site.settings.tamed:
        high = min(max(high, file.tamed.coldest), file.tamed.warmest)
        low = min(max(low, file.tamed.coldest), file.tamed.warmest)

    sun = site.sun(morning.season)
    return HighAndLow(high, low, _low_hour(sun, file.high_hour), sun, extreme)


def _roll_extreme(site: Site, dice: DayDice) -> Extreme:
    if not site.settings.extremes:
        return _NO_EXTREME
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


def _low_hour(sun: Sun, high_hour: int) -> int:
    """About an hour before sunrise, but between midnight and the High."""
    hour = _POLAR_LOW_HOUR if sun.polar else (sun.rise - HOUR // 2) // HOUR
    if hour < 0:
        return 0
    return min(hour, high_hour - 1)


def hourly_air(
    *, yesterdays_high: int, today: HighAndLow, tomorrow: HighAndLow, high_hour: int
) -> list[int]:
    """A day's 24 temperatures: down to its Low, up to its High, and down again."""
    evening_hours = 24 - high_hour
    last_night = _curve(yesterdays_high, today.low, evening_hours + today.low_hour)
    morning = _curve(today.low, today.high, high_hour - today.low_hour)
    tonight = _curve(today.high, tomorrow.low, evening_hours + tomorrow.low_hour)
    return last_night[evening_hours:] + morning + tonight[:evening_hours]


def _curve(start: int, end: int, hours: int) -> list[int]:
    """The temperature at each hour on the way from one to another, short of the end."""
    return [start + change for change in _eased_changes(end - start, hours)]


@lru_cache(maxsize=2048)
def _eased_changes(change: int, hours: int) -> tuple[int, ...]:
    """Half a cosine wave: slow at either end, and quickest in the middle."""
    return tuple(
        round(change * (1 - math.cos(math.pi * hour / hours)) / 2)
        for hour in range(hours)
    )
