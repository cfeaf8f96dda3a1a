"""Sunrise and sunset."""

import math
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from engine.common.clock import DAY, HOUR

Minute = Annotated[int, Meta(ge=0, le=DAY)]
MINUTES_PER_DEGREE = DAY // 360
_TILT, _HORIZON = (
    math.radians(23.44),
    math.radians(-0.833),
)  # refraction lifts the sun into view early
_SOLSTICE_TO_MID_JANUARY = 0.8  # months


class Sun(Struct, frozen=True, array_like=True, gc=False):
    """Minutes of the day. Far from the meridian the sun may set after midnight, and so before it rises."""

    rise: Minute
    set: Minute

    @property
    def polar(self) -> bool:
        return self.set - self.rise in (0, DAY)

    @property
    def dawn(self) -> int:
        return 6 * HOUR if self.polar else self.rise

    @property
    def dusk(self) -> int:
        return 18 * HOUR if self.polar else self.set

    def is_up(self, minute: int) -> bool:
        minute %= DAY
        return (
            self.rise <= minute < self.set
            if self.rise <= self.set
            else not self.set <= minute < self.rise
        )


MIDNIGHT_SUN, POLAR_NIGHT = Sun(0, DAY), Sun(0, 0)


def shifted(rise: float, sunset: float, longitude: float) -> Sun:
    later = longitude * MINUTES_PER_DEGREE
    return Sun(round(rise + later) % DAY, round(sunset + later) % DAY)


@lru_cache(maxsize=2048)
def astronomical(
    latitude: float, longitude: float, months_since_mid_january: float
) -> Sun:
    """The sun of an Earth-like world. The south counts its months from its own midwinter."""
    declination = -_TILT * math.cos(
        (months_since_mid_january + _SOLSTICE_TO_MID_JANUARY) / 12 * math.tau
    )
    north = math.radians(abs(latitude))
    cosine = (math.sin(_HORIZON) - math.sin(north) * math.sin(declination)) / (
        math.cos(north) * math.cos(declination)
    )
    half_day = math.acos(min(max(cosine, -1), 1)) / math.tau * DAY
    if not 1 < half_day < DAY / 2 - 1:
        return POLAR_NIGHT if cosine > 0 else MIDNIGHT_SUN
    return shifted(DAY / 2 - half_day, DAY / 2 + half_day, longitude)
