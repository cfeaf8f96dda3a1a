"""The air's temperature and dew point."""

import math
from typing import NamedTuple

import numpy as np

from engine.systems.earth.hourly.airflow import Airflow
from engine.systems.earth.hourly.noise import Hours, later, mixed
from engine.systems.earth.hourly.rain import Rain
from engine.systems.earth.hourly.sky import Fog
from engine.systems.earth.months import within
from engine.systems.earth.normals import Normals
from engine.systems.earth.site import Run, Site

_HIGH_HOUR = 14.8  # by the sun
_WINTER_SKEW = -0.06
_MILD_WINTER_LOW = 8  # °C, a month's mean
_WINTER_HEAT = 0.6  # the share of summer's hot tail that a mild winter has
_MOST_ABOVE_USUAL = 2.5  # °C, of a dew point that is over the next
_ANY_AIR_CAN_HOLD = 21
_CLOUD_NARROWS = 0.5  # the swing, from a clear day to an overcast one
_RAIN_COOLS = 0.9  # of the afternoon's heat
_FULL_SWING_DAYLIGHT = 6  # hours


class Temperature(NamedTuple):
    """°C."""

    air: Hours
    departure: Hours  # the part of that which is not the season's or the sun's


def time_of_day(run: Run) -> Hours:
    """The sun's effect: 0 at sunrise, and 1 in mid-afternoon."""
    rising = _HIGH_HOUR - run.sunrise
    since_sunrise = (run.solar_hour - run.sunrise) % 24
    risen = np.minimum(since_sunrise / rising, 1)
    fallen = np.maximum(since_sunrise - rising, 0) / (24 - rising)
    by_day = np.sin(risen**1.25 * math.pi / 2)
    # An evening cools fast, and the small hours slowly.
    by_night = (1 - fallen) * (0.45 + 0.55 * np.exp(-((fallen / 0.36) ** 2)))
    return np.asarray(by_day * by_night * (1 + 0.9 * fallen * np.exp(-6 * fallen)))


def temperature(
    run: Run, site: Site, air: Airflow, rain: Rain, cover: Hours, sun: Hours
) -> Temperature:
    normals = site.normals
    noise = run.noise
    swing = site.swing.at(run.position)

    lately_cloudy = _lingering(cover)
    cycle = (sun - 0.5) * (1 + _CLOUD_NARROWS * (0.5 - lately_cloudy))
    cycle -= _RAIN_COOLS * np.maximum(cycle + 0.2, 0) * _lingering(rain.mm > 0)
    # With no sun, the air still wanders as far in a day.
    sunlit = np.minimum(run.daylight / _FULL_SWING_DAYLIGHT, 1)
    cycle = sunlit * cycle + (1 - sunlit) * 0.45 * noise.hourly("polar night", 11)
    cycle += 0.026 * noise.hourly("eddies", 2)

    spread = site.spread.at(run.position)
    # A climate's long tails are its summer's heat waves and its winter's cold snaps.
    summery = np.clip(0.5 - np.cos(run.position / 12 * math.tau), 0, 1)
    by_day = summery * skewed(air.warmth, normals.hot_skew)
    by_day += (1 - summery) * skewed(air.warmth, _winter_skew(normals))
    by_night = summery * air.warmth
    by_night += (1 - summery) * skewed(air.warmth, normals.cold_skew)
    by_night *= site.night_spread.at(run.position)
    departure = spread * (by_night + (by_day - by_night) * sun)
    return Temperature(
        site.middle.at(run.position) + departure + swing * cycle, departure
    )


def _winter_skew(normals: Normals) -> float:
    """Where winters are mild, the hot winds off the land blow in any season."""
    mild = within(min(normals.low) / _MILD_WINTER_LOW, 0, 1)
    return _WINTER_SKEW + mild * max(normals.hot_skew - _WINTER_SKEW, 0) * _WINTER_HEAT


def dew_point(
    run: Run, site: Site, air: Airflow, rain: Rain, fog: Fog, degrees: Temperature
) -> Hours:
    """It follows the air mass, and comes up to the air in rain and in fog."""
    usual = site.dew.at(run.position)
    dryness = np.clip(site.usual.at(run.position) - usual, 2, 20)
    moisture = mixed((0.6, air.wetness), (0.4, run.noise.hourly("moisture", 29)))
    # Hot air that is already humid takes up little more.
    follows = np.interp(usual, [10, 24], [0.85, 0.4])
    dew = usual + follows * (degrees.departure + 0.3 * dryness * moisture)

    soaked = np.maximum(_lingering(rain.mm > 0), 0.8 * (rain.mm > 0))
    soaked = np.maximum(soaked, np.maximum(0.9 * fog.mist, fog.fog))
    shortfall = np.maximum(degrees.air - dew, 0.6)
    # Rain on a hot day cools the air more than it dampens it.
    most = np.maximum(usual + _MOST_ABOVE_USUAL, _ANY_AIR_CAN_HOLD)
    return np.asarray(np.minimum(degrees.air - shortfall * (1 - soaked), most))


def _lingering(values: Hours) -> Hours:
    """The mean of the last few hours, in which the latest count for most."""
    weights = (0.5, 0.25, 0.15, 0.1)
    parts = [weight * later(values, -hours) for hours, weight in enumerate(weights)]
    return np.asarray(sum(parts))


def skewed(values: Hours, skew: float) -> Hours:
    """A stream with one tail stretched, and still a mean of 0 and a spread of 1."""
    if abs(skew) < 0.001:
        return values
    values = np.clip(values, -3.6, 3.6)
    stretched = np.exp(skew * values - skew**2 / 2) - 1
    return np.asarray(stretched / math.copysign(math.sqrt(math.expm1(skew**2)), skew))
