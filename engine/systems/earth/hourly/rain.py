"""How much falls on each day, and in which of its hours.

A day's total is settled first, so that wet days and amounts come out as the climate has
them. Its hours are then the ones at which a stream of showers is highest.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.systems.earth.hourly.airflow import Airflow
from engine.systems.earth.hourly.noise import Days, Hours, chance_above, mixed
from engine.systems.earth.site import LEAST_MEAN_MM, Run, Site

_HOUR = np.arange(24)
_EDGE = np.clip(1 - (_HOUR + 0.5) / 3, 0, 1)  # how near an hour is to its day's start
_NO_RAIN = 3.0  # a level that showers all but never reach
_STORM_HOURS = 18
_TINY = 1e-9


class Rain(NamedTuple):
    """Whatever falls, as water."""

    mm: Hours
    showery: Days  # rather than steady
    thunder: Hours
    storm_mph: Hours  # the wind of a tropical cyclone, where there is one


def rain(run: Run, site: Site, air: Airflow) -> Rain:
    position = run.days_position
    wet = site.wet.at(position)
    rainy = wet + site.trace.at(position)
    # The share of all days that are wetter than this one.
    rarity = chance_above(air.wetness[:, 12:13])
    total = _days_total(site, run, rarity, wet, rainy)

    kind = chance_above(run.noise.daily("showers"))
    has_thunder = kind < site.thunder.at(position) / (rainy + _TINY)
    usual = site.usual.at(position)
    warmth = np.interp(usual, [5, 26], [0.15, 0.7])
    cyclones = site.cyclones.at(position)
    storm_mph = _storm_winds(run, rarity, cyclones)
    is_storm = rarity < cyclones
    showery = (has_thunder | (kind < warmth)) & ~is_storm

    hours = np.where(showery, 1.05 * total**0.33, 3.2 * total**0.5)
    # Cold air holds little water, and so takes longer to give as much.
    hours *= np.interp(usual, [-10, 6, 26], [2.8, 1.3, 0.65]) * site.normals.rain_hours
    hours *= np.exp(0.35 * run.noise.daily("rain hours"))
    hours = np.where(is_storm, _STORM_HOURS, hours)

    afternoon = np.cos((run.solar_hour - 16.5) / 24 * math.tau)
    showers = mixed(
        (0.3, run.noise.hourly("showers", 2)),
        (0.4, run.noise.hourly("showers", 7)),
        (0.3, air.cooling),
    )
    showers += afternoon * showery * np.where(has_thunder, 1.1, 0.5) + storm_mph / 15
    # A neighbour's own season may be out of sight, so it is judged by this day's.
    neighbours_rain = [np.roll(rarity, days) < rainy for days in (1, -1)]
    mm = total * _shares(showers, hours, *neighbours_rain)

    heaviest = mm.max(axis=1, keepdims=True)
    thunder = has_thunder & showery & (mm > 0.7 * heaviest)
    return Rain(mm, showery, thunder, storm_mph)


def _days_total(site: Site, run: Run, rarity: Days, wet: Days, rainy: Days) -> Days:
    """The wettest days have a Weibull amount over 1 mm, and the next ones a trace."""
    shape = site.normals.rain_shape
    mean = np.maximum(site.rain.at(run.days_position) / (wet + _TINY), LEAST_MEAN_MM)
    scale = (np.minimum(mean, 100) - 1) / math.gamma(1 + 1 / shape)
    among_wet = np.clip(rarity / (wet + _TINY), 1e-5, 1)
    amount = 1.01 + scale * (-np.log(among_wet)) ** (1 / shape)

    among_traces = (rarity - wet) / (rainy - wet + _TINY)
    trace = 0.8 - 0.7 * among_traces
    return np.asarray(np.select([rarity < wet, rarity < rainy], [amount, trace]))


def _shares(showers: Hours, hours: Days, rained: Days, will_rain: Days) -> Hours:
    """Each hour's share of its day's total.

    It rains while the showers are over a level. So that nothing starts or stops with
    the date, that eases toward the next day's, or out of reach if that day is dry.
    """
    showers = showers - _NO_RAIN * (_EDGE * ~rained + _EDGE[::-1] * ~will_rain)
    count = np.clip(np.rint(hours), 1, 24).astype(int)
    own = np.take_along_axis(np.sort(showers), 24 - count, axis=1)
    level = own + (np.roll(own, 1) - own) / 2 * _EDGE * rained
    level += (np.roll(own, -1) - own) / 2 * _EDGE[::-1] * will_rain

    raining = (showers >= level) | (showers == showers.max(axis=1, keepdims=True))
    weights = raining * (np.maximum(showers - level, 0) + 0.2) ** 1.4
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _storm_winds(run: Run, rarity: Days, chance: Days) -> Hours:
    """The very wettest days of the season are cyclones, and the wetter the fiercer."""

    def peak(days_ago: int) -> Days:
        strength = np.maximum(1 - np.roll(rarity, days_ago) / (chance + _TINY), 0)
        return np.where(strength > 0, 45 + 75 * strength**3, 0)

    centre = 12 + np.clip(3 * run.noise.daily("storm"), -6, 6)
    return swell(peak, centre, width=9)


def swell(peak: Callable[[int], Days], centre: Days, *, width: float) -> Hours:
    """A wind that rises to a peak at some hour of a day, and dies away.

    `peak` gives that of so many days ago, which may reach into this one.
    """
    wind = np.zeros((len(centre), 24))
    for days_ago in (-1, 0, 1):
        if (mph := peak(days_ago)).any():
            hours_away = _HOUR + 24 * days_ago - np.roll(centre, days_ago)
            wind = np.maximum(wind, mph * np.exp(-((hours_away / width) ** 2)))
    return wind
