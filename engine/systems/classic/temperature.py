"""Step 1: the day's High and Low, record extremes, and the hours between."""

import math
from functools import lru_cache

from msgspec import Struct

from engine.common.clock import HOUR
from engine.common.dice import DayDice, die
from engine.systems.classic.site import Site
from engine.weather.season import Season
from engine.weather.sun import Sun

_POLAR_LOW_HOUR = 4


class Range(Struct, gc=False):
    high: int
    low: int
    low_hour: int
    sun: Sun
    extreme: int  # how many times the month's dice a record high adds; negative for a record low
    extreme_days: int  # still to run after this one


def roll_range(
    site: Site, season: Season, luck: DayDice, extreme: int, extreme_days: int
) -> Range:
    file = site.tables.file
    if not extreme_days:
        extreme, extreme_days = (
            _roll_extreme(site, luck) if site.place.extremes else (0, 1)
        )
    month = file.months[season.month - 1]
    base = month.base - site.latitude_steps
    if extreme:
        base += extreme * (month.high if extreme > 0 else month.low).most
    high = base + luck.roll("added for the High", month.high) + site.high_shift
    low = base - luck.roll("taken off for the Low", month.low) + site.low_shift
    if site.place.tamed:
        high, low = (
            min(max(degrees, file.tamed.coldest), file.tamed.warmest)
            for degrees in (high, low)
        )
    sun = site.sun(season)
    low_hour = _POLAR_LOW_HOUR if sun.polar else (sun.rise - HOUR // 2) // HOUR
    if not 0 <= low_hour < file.high_hour:
        low_hour = 0 if low_hour < 0 else file.high_hour - 1
    return Range(high, low, low_hour, sun, extreme, extreme_days - 1)


def _roll_extreme(site: Site, luck: DayDice) -> tuple[int, int]:
    times = site.tables.extremes.roll(luck, "temperature extreme").times
    one_in = site.tables.file.tamed.extremes_one_in
    if not times or (
        site.place.tamed and luck.roll("tamed, it takes hold on a 1", die(one_in)) > 1
    ):
        return 0, 1
    return times, site.tables.extreme_lengths.roll(luck, "length of the extreme").days


def hourly_air(
    yesterdays_high: int, today: Range, tomorrow: Range, high_hour: int
) -> list[int]:
    evening = 24 - high_hour
    return [
        *_ease(yesterdays_high, today.low, evening + today.low_hour)[evening:],
        *_ease(today.low, today.high, high_hour - today.low_hour),
        *_ease(today.high, tomorrow.low, evening + tomorrow.low_hour)[:evening],
    ]


def _ease(start: int, end: int, hours: int) -> list[int]:
    return [start + step for step in _steps(end - start, hours)]


@lru_cache(maxsize=2048)
def _steps(change: int, hours: int) -> tuple[int, ...]:
    return tuple(
        round(change * (1 - math.cos(math.pi * hour / hours)) / 2)
        for hour in range(hours)
    )
