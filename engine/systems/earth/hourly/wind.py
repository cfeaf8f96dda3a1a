"""The wind, and the dust that it raises."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.systems.earth.hourly.airflow import Airflow
from engine.systems.earth.hourly.noise import Hours, chance_above, later, mixed
from engine.systems.earth.hourly.rain import Rain, swell
from engine.systems.earth.hourly.sky import Fog
from engine.systems.earth.site import Run, Site

_DUST_MPH = 25
_SQUALL_MPH = 7


class Wind(NamedTuple):
    """Its bearing is where it comes from, as it would be in the north."""

    mph: Hours
    bearing: Hours
    dust: Hours


def wind(run: Run, site: Site, air: Airflow, rain: Rain, fog: Fog, sun: Hours) -> Wind:
    usual = site.wind.at(run.position)
    # A steady, strong wind varies less for its size.
    spread = np.interp(usual, [6, 16, 35], [0.56, 0.44, 0.4])
    gustiness = np.maximum(air.wind, -3)
    strength = np.maximum(1 + spread * (gustiness + 0.12 * (gustiness**2 - 1)), 0)
    # The sun stirs the air wherever it heats the ground.
    stirring = np.minimum(site.swing.at(run.position) / 20, 0.6)
    mph = usual * strength * (1 + stirring * (sun - 0.47))
    mph += _SQUALL_MPH * rain.thunder

    dust_mph = _dust_winds(run, site, air)
    dust = (dust_mph >= _DUST_MPH) & ~(rain.mm > 0).any(axis=1, keepdims=True)
    mph = np.maximum(np.maximum(mph, dust_mph), rain.storm_mph)
    return Wind(mph, _bearing(run, site, air), dust & ~fog.mist)


def _dust_winds(run: Run, site: Site, air: Airflow) -> Hours:
    """Dust rises on the afternoons that are windiest and driest."""
    dustiness = mixed(
        (0.3, air.wind[:, 15:16]),
        (0.1, -air.slow_wetness[:, 15:16]),
        (0.6, run.noise.daily("loose soil")),
    )
    strength = 1 - chance_above(dustiness) / (site.dust.at(run.days_position) + 1e-9)
    peak = np.where(strength > 0, 30 + 18 * strength, 0)
    clock_ahead = (np.arange(24) - run.solar_hour)[:, :1]
    centre = (15 + clock_ahead + np.clip(run.noise.daily("dust"), -2, 2)) % 24
    return swell(partial(np.roll, peak), centre, width=4.5)


def _bearing(run: Run, site: Site, air: Airflow) -> Hours:
    """Warm air comes from the south, and the wind veers as a cold front passes."""
    winter, summer = np.radians(site.normals.wind_from)
    wintry = np.clip(0.5 + np.cos(run.position / 12 * math.tau), 0, 1)
    # The trade winds and the monsoons are far steadier than the westerlies.
    steadiness = np.interp(site.normals.latitude, [20, 38], [2.4, 0.95])
    north = steadiness * (wintry * np.cos(winter) + (1 - wintry) * np.cos(summer))
    east = steadiness * (wintry * np.sin(winter) + (1 - wintry) * np.sin(summer))
    north -= 0.85 * air.front + 0.3 * air.slow_warmth
    east -= 0.5 * later(air.cooling, -15) + 0.6 * run.noise.hourly("direction", 59)
    return np.asarray(np.degrees(np.arctan2(east, north)) % 360)
