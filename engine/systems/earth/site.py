"""A place's normals as curves through the year."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.systems.earth.curves import Curve
from engine.systems.earth.hourly.noise import Days, Hours, Noise
from engine.systems.earth.normals import Normals

PADDING = 2  # days at each end of a run
TRACE_MM = 0.45  # the mean of a day that has some, but under 1 mm
LEAST_MEAN_MM = 1.15  # of a wet day

_MOST_MEAN_MM = 80
_MOST_RAINY = 0.97


class Run(NamedTuple):
    """Some days in a row. The two at each end are there only for the others to see."""

    noise: Noise
    position: Hours  # months since mid-January
    daylight: Days  # hours
    solar_hour: Hours  # at which 12 is the sun's noon

    @property
    def days_position(self) -> Days:
        return self.position[:, :1]

    @property
    def sunrise(self) -> Days:
        """By the sun's clock. With none, the day still has its coldest hour."""
        return np.clip(12 - self.daylight / 2, 3.5, 8.5)


@dataclass
class Site:
    """All that rolling needs of a place. `tuning.py` adjusts the last five."""

    normals: Normals
    wet: Curve
    trace: Curve  # the chance of some rain, but under 1 mm
    rain: Curve  # mm a day, on wet days
    thunder: Curve
    fog: Curve
    dust: Curve
    cyclones: Curve
    wind: Curve
    dew: Curve
    usual: Curve  # halfway between the high and the low

    middle: Curve  # of the sun's daily swing
    swing: Curve
    spread: Curve
    night_spread: Curve
    cloud: Curve


def untuned_site(normals: Normals) -> Site:
    high = np.array(normals.high)
    low = np.array(normals.low)
    usual = (high + low) / 2
    wet, rain = _agreeing(np.array(normals.wet), np.array(normals.rain))

    # Cold air gives many days with a trace, and a thunderstorm needs at least that.
    trace = wet * np.interp(usual, [-10, 15], [0.9, 0.35])
    trace = np.maximum(trace, 1.1 * np.array(normals.thunder) - wet)
    water_to_spare = np.maximum(rain - wet * LEAST_MEAN_MM, 0)
    trace = np.minimum(trace, np.minimum(water_to_spare, 1 - wet) * 0.6)
    return Site(
        normals=normals,
        wet=Curve(wet, amount=True),
        trace=Curve(trace, amount=True),
        rain=Curve(rain - trace * TRACE_MM, amount=True),
        thunder=Curve(normals.thunder, amount=True),
        fog=Curve(normals.fog, amount=True),
        dust=Curve(normals.dust, amount=True),
        cyclones=Curve(normals.cyclones, amount=True),
        wind=Curve(normals.wind, amount=True),
        dew=Curve(normals.dew),
        usual=Curve(usual),
        middle=Curve(usual),
        swing=Curve((high - low) * 0.8, amount=True),
        spread=Curve(normals.spread, amount=True),
        night_spread=Curve(normals.night_spread, amount=True),
        cloud=Curve(normals.cloud),
    )


def _agreeing(wet: NDArray[Any], rain: NDArray[Any]) -> tuple[NDArray[Any], ...]:
    """Chances and amounts that can both be true, as near as may be to those given.

    A month may have rain but no wet day, or too little for its wet days. It borrows
    that from the others, so that the year's figures hold.
    """
    wet = np.clip(wet, rain / _MOST_MEAN_MM, _MOST_RAINY)
    least = wet * LEAST_MEAN_MM
    if least.sum() >= rain.sum():
        share = rain.sum() / (least.sum() + 1e-9)
        return wet * share, least * share
    spare = np.maximum(rain - least, 0)
    return wet, least + spare * (rain.sum() - least.sum()) / spare.sum()
