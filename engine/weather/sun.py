"""Sunrise and sunset."""

import math
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from engine.common.clock import DAY, HOUR

MinuteOfDay = Annotated[int, Meta(ge=0, le=DAY)]

_MINUTES_PER_DEGREE = DAY // 360
_TILT = math.radians(23.44)
_HORIZON = math.radians(-0.833)  # refraction lifts the sun into view early


class Sun(Struct, frozen=True, array_like=True, gc=False):
    """When the sun rises and sets on one day.

    Far from the meridian it may set after midnight, and so before it rises.
    """

    rise: MinuteOfDay
    set: MinuteOfDay
    lasting: bool = False  # the GM has made it the same on every day
    twilight: bool = False  # it never rises, and those times are of a half-light

    @property
    def polar(self) -> bool:
        """Whether it stays up, or down, all day."""
        return self.twilight or self.set - self.rise in (0, DAY)

    @property
    def dawn(self) -> int:
        """When the day's work starts: sunrise, or 06:00 if there is none."""
        return 6 * HOUR if self.polar else self.rise

    @property
    def dusk(self) -> int:
        """When the day's work ends: sunset, or 18:00 if there is none."""
        return 18 * HOUR if self.polar else self.set

    @property
    def dawn_to_dusk(self) -> int:
        """The minutes from one to the other."""
        return (self.dusk - self.dawn) % DAY

    def is_up(self, minute: int) -> bool:
        return self.is_day(minute) and not self.twilight

    def is_day(self, minute: int) -> bool:
        """Whether it is up, or gives the half-light that passes for day."""
        minute %= DAY
        if self.rise <= self.set:
            return self.rise <= minute < self.set
        return minute < self.set or minute >= self.rise


MIDNIGHT_SUN = Sun(rise=0, set=DAY)
POLAR_NIGHT = Sun(rise=0, set=0)


def lasting_sun(minutes: int, *, twilight: bool = False) -> Sun:
    """A sun that gives so many minutes of light on every day, around noon."""
    rise = (DAY - minutes) // 2 if minutes else 0
    return Sun(rise, rise + minutes, lasting=True, twilight=twilight and minutes > 0)


def sun_at_longitude(rise: float, sunset: float, longitude: float) -> Sun:
    """The sun so many degrees west of a place where it keeps these times."""
    later = longitude * _MINUTES_PER_DEGREE
    return Sun(rise=round(rise + later) % DAY, set=round(sunset + later) % DAY)


def hours_of_daylight(latitude: float, sun_position: float) -> float:
    sun = astronomical_sun(latitude, 0, sun_position)
    return (sun.set - sun.rise) / HOUR


@lru_cache(maxsize=2048)
def astronomical_sun(latitude: float, longitude: float, sun_position: float) -> Sun:
    """The sun of an Earth-like world, by the sunrise equation.

    `sun_position` is a `Season`'s, which the south counts from its own midwinter.
    """
    since_solstice = sun_position / 12 * math.tau
    declination = -_TILT * math.cos(since_solstice)
    north = math.radians(abs(latitude))
    lift = math.sin(north) * math.sin(declination)
    swing = math.cos(north) * math.cos(declination)
    cosine = (math.sin(_HORIZON) - lift) / swing
    half_day = math.acos(min(max(cosine, -1), 1)) / math.tau * DAY

    noon = DAY / 2
    if half_day <= 1:
        return POLAR_NIGHT
    if half_day >= noon - 1:
        return MIDNIGHT_SUN
    return sun_at_longitude(noon - half_day, noon + half_day, longitude)
