"""Making a site's weather average out to its normals.

A day's high and low are the extremes of its hours, so fronts, cloud and rain all move
them. Rather than work out by how much, this rolls some years and corrects what is off.
"""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.systems.base import Figures
from engine.systems.earth.curves import Curve, smoothed
from engine.systems.earth.hourly.airflow import Airflow, airflow
from engine.systems.earth.hourly.noise import Hours, Noise
from engine.systems.earth.hourly.rain import Rain, rain
from engine.systems.earth.hourly.sky import CLEAR_UNDER, OVERCAST_FROM, cover, fog
from engine.systems.earth.hourly.temperature import temperature, time_of_day
from engine.systems.earth.normals import Normals
from engine.systems.earth.site import Run, Site, untuned_site
from engine.weather.season import SOLSTICE_TO_MID_JANUARY
from engine.weather.sun import hours_of_daylight

_YEARS = 4
_DAYS_A_MONTH = 30
_ROUNDS = 3
_LEAST_SWING = 0.2  # of the day's range
_MOST_WIDENED = 2  # times the air masses' own spread


def tuned_site(normals: Normals, tuned: Figures) -> Site:
    middle, swing, spread, night_spread, cloud = np.reshape(tuned, (5, 12))
    return replace(
        untuned_site(normals),
        middle=Curve(middle),
        swing=Curve(swing, amount=True),
        spread=Curve(spread, amount=True),
        night_spread=Curve(night_spread, amount=True),
        cloud=Curve(cloud),
    )


@lru_cache(maxsize=256)
def tuning(normals: Normals) -> Figures:
    """Each month's figure for the five curves that `tuned_site` puts right."""
    site = untuned_site(normals)
    run = _sample(normals.latitude)
    air = airflow(run.noise, normals)
    # With no warm or wet months among them, four years are enough for a true mean.
    air = air._replace(
        warmth=_without_monthly_means(air.warmth),
        wetness=_without_monthly_means(air.wetness),
        cloud=_without_monthly_means(air.cloud),
    )
    falling = rain(run, site, air)

    misty = fog(run, site, air, falling).mist
    cloud = np.array(normals.cloud)
    for _ in range(_ROUNDS):
        site.cloud = Curve(cloud)
        sky = cover(run, site, air, falling)
        seen = np.maximum(sky, misty)
        as_named = ((seen >= CLEAR_UNDER).mean() + (seen >= OVERCAST_FROM).mean()) / 2
        cloud = cloud + np.mean(normals.cloud) - as_named

    curves = _temperature_curves(run, site, air, falling, sky)
    return tuple(np.concatenate([*curves, cloud]).round(3).tolist())


def _temperature_curves(
    run: Run, site: Site, air: Airflow, falling: Rain, sky: Hours
) -> list[NDArray[Any]]:
    """The middle, swing and spreads at which the highs and lows come out right."""
    normals = site.normals
    sun = time_of_day(run)
    days = np.arange(len(sun))
    high = np.array(normals.high)
    low = np.array(normals.low)
    usual_high = Curve(high).at(run.position[:, 12])
    usual_low = Curve(low).at(run.position[:, 12])

    middle = (high + low) / 2
    swing = (high - low) * 0.8
    least_swing = _LEAST_SWING * (high - low)
    gentler = np.ones(12)
    for _ in range(_ROUNDS):
        hours = temperature(run, site, air, falling, sky, sun)
        highs = hours.air.max(axis=1)
        lows = hours.air.min(axis=1)
        # The sample's own luck is taken off, as that averages 0 in the long run.
        luck = _monthly(hours.departure)
        too_high = _monthly(highs) - luck - high
        too_low = low - (_monthly(lows) - luck)
        middle -= _evened(too_high - too_low) / 2
        swing -= _evened(too_high + too_low) / 0.85
        # Where fronts alone give more than the day's range, they are made gentler.
        gentler *= np.clip(1 + (swing - least_swing) / (high - low), 0.6, 1)
        swing = np.maximum(swing, least_swing)

        afternoons = hours.departure[days, sun.argmax(axis=1)]
        dawns = hours.departure[days, sun.argmin(axis=1)]
        by_day = _widening(highs - usual_high, afternoons)
        by_night = _widening(lows - usual_low, dawns)
        spread = normals.spread * gentler / by_day
        night_spread = normals.night_spread * by_day / by_night

        site.middle = Curve(middle)
        site.swing = Curve(swing, amount=True)
        site.spread = Curve(spread, amount=True)
        site.night_spread = Curve(night_spread, amount=True)
    return [middle, swing, spread, night_spread]


def _widening(extremes: NDArray[Any], air_masses: NDArray[Any]) -> NDArray[Any]:
    """How many times as much each month's highs or lows vary as its air masses do.

    Cloud and rain add to it, and so does a front that brings the high at night.
    """
    ratios = _monthly_spread(extremes) / _monthly_spread(air_masses)
    return smoothed(np.clip(ratios, 1 / _MOST_WIDENED, _MOST_WIDENED))


def _sample(latitude: float) -> Run:
    """Some years of twelve equal months, from the start of January."""
    days = _YEARS * 12 * _DAYS_A_MONTH
    position = _positions()
    sun_positions = position[: days // _YEARS, 12] + SOLSTICE_TO_MID_JANUARY
    daylight = [hours_of_daylight(latitude, each) for each in sun_positions.tolist()]
    return Run(
        noise=Noise("tuning", first_day=0, days=days),
        position=position,
        daylight=np.tile(daylight, _YEARS).reshape(days, 1),
        solar_hour=np.arange(24.0).reshape(1, 24),
    )


@cache
def _positions() -> Hours:
    hours = np.arange(_YEARS * 12 * _DAYS_A_MONTH * 24)
    return (hours / (_DAYS_A_MONTH * 24) - 0.5).reshape(-1, 24)


def _monthly(values: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(values.reshape(_YEARS, 12, -1).mean(axis=(0, 2)))


def _monthly_spread(values: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(values.reshape(_YEARS, 12, -1).std(axis=(0, 2)))


def _evened(errors: NDArray[Any]) -> NDArray[Any]:
    """Monthly errors, with some of the sample's own noise smoothed away."""
    return np.asarray((errors + smoothed(errors)) / 2)


def _without_monthly_means(values: Hours) -> Hours:
    by_month = values.reshape(_YEARS, 12, -1)
    centred = by_month - by_month.mean(axis=(0, 2), keepdims=True)
    return np.asarray(centred.reshape(values.shape))
