"""Cloud and fog."""

from typing import NamedTuple

import numpy as np

from engine.systems.earth.hourly.airflow import Airflow
from engine.systems.earth.hourly.noise import Days, Hours, chance_above, later, mixed
from engine.systems.earth.hourly.rain import Rain
from engine.systems.earth.site import Run, Site

# Cover, as a share of the sky.
CLEAR_UNDER = 0.25
OVERCAST_FROM = 0.75

_LOGISTIC = 1.702  # at which that curve is all but the normal one
_NOT_RAINED_OFF = 0.87  # of the mornings that would have fog
_MISTS_A_FOG = 0.8
_MOST_MIST = 0.06  # the chance of a morning with mist but no fog
_TOO_COLD_FOR_FOG = -18  # °C
_DENSE_SHARE = 0.3  # of fogs


class Fog(NamedTuple):
    """Each includes those after it."""

    mist: Hours
    fog: Hours
    dense: Hours


def cover(run: Run, site: Site, air: Airflow, rain: Rain) -> Hours:
    """The share of the sky that is cloud. It thickens in the hours before rain."""
    cloud = np.clip(site.cloud.at(run.position), 0.01, 0.97)
    partly = np.minimum(site.normals.partly_cloudy, 1.6 * np.minimum(cloud, 1 - cloud))
    # The share of all hours that are less cloudy than this one.
    rank = 1 / (1 + np.exp(-_LOGISTIC * air.cloud))
    found = 0.5 + (rank - (1 - cloud)) / partly * (OVERCAST_FROM - CLEAR_UNDER)

    raining = rain.mm > 0
    steady = raining & ~rain.showery
    nearby = np.maximum.reduce(
        [
            1.0 * raining,
            0.9 * later(steady, 1),
            0.8 * later(steady, 2),
            0.6 * later(raining, 1),
            0.5 * later(steady, 3),
            0.4 * later(raining, 2),
            0.8 * later(steady, -1),
            0.5 * later(raining, -1),
        ]
    )
    return np.asarray(np.clip(np.maximum(found, nearby), 0, 1))


def fog(run: Run, site: Site, air: Airflow, rain: Rain) -> Fog:
    """Fog forms before dawn on the stillest, dampest mornings, and the sun lifts it."""
    noise = run.noise
    dampness = mixed(
        (0.55, -air.wind[:, 5:6]),
        (0.15, later(air.wetness, -24)[:, 5:6]),
        (0.3, noise.daily("fog")),
    )
    rarity = chance_above(dampness)
    chance = site.fog.at(run.days_position) / _NOT_RAINED_OFF

    thickest = run.sunrise + 0.3 + np.clip(noise.daily("fog hour"), -1.5, 1.5) / 2
    hours_away = np.abs((run.solar_hour - thickest + 12) % 24 - 12)
    dry = rain.mm == 0

    def on_days(how_often: Days, least_hours: float, most_hours: float) -> Hours:
        strength = 1 - rarity / (how_often + 1e-9)
        lasts = least_hours + (most_hours - least_hours) * strength
        return np.asarray((strength > 0) & (hours_away < lasts / 2) & dry)

    return Fog(
        mist=on_days(chance + np.minimum(chance * _MISTS_A_FOG, _MOST_MIST), 2, 9),
        fog=on_days(chance, 1.5, 6.5),
        dense=on_days(chance * _DENSE_SHARE, 1, 4),
    )


def unless_frozen(mists: Fog, air: Hours) -> Fog:
    """In deep frost, the droplets freeze and fall out."""
    mild_enough = air > _TOO_COLD_FOR_FOG
    return Fog(*(each & mild_enough for each in mists))
