"""Rolling a run of days, and naming each hour's weather."""

from typing import NamedTuple

import numpy as np

from engine.systems.earth.hourly.airflow import Airflow, airflow
from engine.systems.earth.hourly.noise import Hours
from engine.systems.earth.hourly.rain import Rain, rain
from engine.systems.earth.hourly.sky import (
    CLEAR_UNDER,
    OVERCAST_FROM,
    Fog,
    cover,
    fog,
    unless_frozen,
)
from engine.systems.earth.hourly.temperature import dew_point, temperature, time_of_day
from engine.systems.earth.hourly.wind import Wind, wind
from engine.systems.earth.site import Run, Site
from engine.systems.earth.tables import ROLES, Limits, Role

_GLAZE_COLDEST = -3.5  # °C
_WARM_ALOFT = 1.7  # on its stream, so for about one fall in twenty
_HAIL = 1.9  # likewise, so for about one thunderstorm in thirty
_HAIL_WARMEST = 24  # °C, a season's mean; in any warmer it melts on the way down


class Weather(NamedTuple):
    """A run's hours."""

    role: Hours  # places in `ROLES`
    air: Hours
    dew: Hours
    mm: Hours
    wind: Wind
    airflow: Airflow


def roll_hours(run: Run, site: Site, limits: Limits) -> Weather:
    air = airflow(run.noise, site.normals)
    falling = rain(run, site, air)
    sky = cover(run, site, air, falling)
    sun = time_of_day(run)
    degrees = temperature(run, site, air, falling, sky, sun)
    mists = unless_frozen(fog(run, site, air, falling), degrees.air)
    winds = wind(run, site, air, falling, mists, sun)
    roles = {
        **_snow_roles(run, limits, falling, degrees.air, winds),
        **_rain_roles(run, site, limits, falling, winds),
        **_dry_roles(sky, mists, winds),
    }
    return Weather(
        role=np.select(list(roles.values()), [ROLES.index(role) for role in roles]),
        air=degrees.air,
        dew=dew_point(run, site, air, falling, mists, degrees),
        mm=falling.mm,
        wind=winds,
        airflow=air,
    )


# Each of these gives the hours that suit some roles. The first that suits holds.


def _snow_roles(
    run: Run, limits: Limits, falling: Rain, air: Hours, winds: Wind
) -> dict[Role, Hours]:
    mm = falling.mm
    snow = (mm > 0) & (air <= limits.snow_up_to_c)
    more_than_flurries = snow & (mm >= limits.flurries_under_mm)
    warm_aloft = run.noise.hourly("aloft", 17) > _WARM_ALOFT
    return {
        "freezing rain": snow & warm_aloft & (air > _GLAZE_COLDEST) & (air < 0),
        "blizzard": more_than_flurries & (winds.mph >= limits.blizzard_mph),
        "heavy snow": snow & (mm >= limits.heavy_snow_from_mm),
        "snow": more_than_flurries,
        "flurries": snow,
        "sleet": (mm > 0) & (air <= limits.sleet_up_to_c),
    }


def _rain_roles(
    run: Run, site: Site, limits: Limits, falling: Rain, winds: Wind
) -> dict[Role, Hours]:
    mm = falling.mm
    raining = mm > 0
    can_hail = site.usual.at(run.days_position) < _HAIL_WARMEST
    return {
        "hurricane": falling.storm_mph >= limits.hurricane_mph,
        "tropical storm": raining & (falling.storm_mph >= limits.gale_mph),
        "hail": falling.thunder & can_hail & (run.noise.hourly("hail", 2) > _HAIL),
        "thunderstorm": falling.thunder,
        "gale": raining & (winds.mph >= limits.gale_mph),
        "downpour": raining & (mm >= limits.downpour_from_mm),
        "heavy rain": raining & (mm >= limits.heavy_rain_from_mm),
        "showers": raining & falling.showery,
        "rain": raining & (mm >= limits.light_rain_under_mm),
        "light rain": raining & (mm >= limits.drizzle_under_mm),
        "drizzle": raining,
    }


def _dry_roles(sky: Hours, mists: Fog, winds: Wind) -> dict[Role, Hours]:
    return {
        "dust storm": winds.dust,
        "dense fog": mists.dense,
        "fog": mists.fog,
        "mist": mists.mist,
        "overcast": sky >= OVERCAST_FROM,
        "partly cloudy": sky >= CLEAR_UNDER,
        "clear": sky < CLEAR_UNDER,
    }
