"""Smooth, keyed noise: the dice of a system whose weather has no steps.

Each stream has a value for every hour, with a mean of 0 and a spread of 1. It depends
only on the seed, the hour and the position, so places that are near share their fronts.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from hashlib import shake_128
from typing import Any

import numpy as np
from numpy.typing import NDArray

Hours = NDArray[Any]  # a row of 24 for each day
Days = NDArray[Any]  # a row of 1 for each day, so that it combines with `Hours`

_KNOTS_IN_A_BLOCK = 128
_HOURS_TO_EVEN_OUT = round(3 * 365.25 * 24)
_BAND_DEGREES = 25  # latitudes two bands apart have nothing in common
_HOURS_A_DEGREE = 2  # that weather takes to travel east


@dataclass(frozen=True)
class Noise:
    """All the streams of one place, over a run of days."""

    seed: str
    first_day: int
    days: int
    latitude: float = 0
    longitude: float = 0  # west, where weather comes sooner

    def hourly(self, name: str, spacing: int, ahead: int = 0) -> Hours:
        """A stream that eases from one random knot to the next, so many hours on."""
        knot, since = np.divmod(self._hours(ahead), spacing)
        first = int(knot[0])
        knots = self._knots(f"{name} {spacing}", first, int(knot[-1]) + 2)
        fading, growing = _weights(spacing)
        knot -= first
        values: Hours = knots[knot] * fading[since] + knots[knot + 1] * growing[since]
        return values.reshape(self.days, 24)

    def evened(self, name: str, spacing: int) -> Hours:
        """A stream whose every run of luck is made up for some years later.

        So there are good and bad years, and yet any thirty keep to the averages.
        """
        owed = self.hourly(name, spacing, ahead=-_HOURS_TO_EVEN_OUT)
        return np.asarray((self.hourly(name, spacing) - owed) / math.sqrt(2))

    def fall(self, name: str, spacing: int, *, behind: int, ahead: int) -> Hours:
        """How far a stream falls between two hours that are under a knot apart."""
        before = self.hourly(name, spacing, -behind)
        after = self.hourly(name, spacing, ahead)
        # How alike the two are, and so the spread of the fall, varies with the knots.
        fading, growing = _weights(spacing)
        first = self._hours(-behind) % spacing
        knots_on, second = np.divmod(first + behind + ahead, spacing)
        likeness = np.where(
            knots_on,
            growing[first] * fading[second],
            fading[first] * fading[second] + growing[first] * growing[second],
        )
        return np.asarray((before - after) / np.sqrt(2 - 2 * likeness).reshape(-1, 24))

    def daily(self, name: str) -> Days:
        """A new value for each day."""
        last = self.first_day + self.days
        return self._knots(name, self.first_day, last).reshape(self.days, 1)

    def _hours(self, ahead: int) -> NDArray[Any]:
        start = self.first_day * 24 + ahead + round(self.longitude * _HOURS_A_DEGREE)
        return np.arange(start, start + self.days * 24)

    def _knots(self, name: str, first: int, end: int) -> NDArray[Any]:
        band, part = divmod(self.latitude / _BAND_DEGREES, 1)
        # Whole numbers, since -0.0 would be written as another key than 0.0.
        south = _run_of_knots(f"{self.seed} {name} {int(band)}", first, end)
        north = _run_of_knots(f"{self.seed} {name} {int(band) + 1}", first, end)
        angle = part * math.pi / 2
        return np.asarray(south * math.cos(angle) + north * math.sin(angle))


def mixed(*parts: tuple[float, Hours]) -> Hours:
    """Streams added up, each with its share of the variance."""
    total = sum(share for share, _ in parts)
    return np.asarray(sum(math.sqrt(share / total) * each for share, each in parts))


def chance_above(values: Days) -> Days:
    """How often a stream is above each of these values."""
    chances = [math.erfc(value / math.sqrt(2)) / 2 for value in values.ravel().tolist()]
    return np.array(chances).reshape(values.shape)


def later(values: Hours, hours: int) -> Hours:
    """Each hour's value so many hours on. This spoils one end of the run."""
    return np.roll(values, -hours)


@lru_cache
def _weights(spacing: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Their squares add up to 1, so the spread is the same between knots as at them."""
    angles = np.arange(spacing) * (math.pi / 2 / spacing)
    return np.cos(angles), np.sin(angles)


def _run_of_knots(key: str, first: int, end: int) -> NDArray[Any]:
    first_block, skipped = divmod(first, _KNOTS_IN_A_BLOCK)
    blocks = range(first_block, (end - 1) // _KNOTS_IN_A_BLOCK + 1)
    knots = np.concatenate([_block(f"{key} {number}") for number in blocks])
    return knots[skipped : skipped + end - first]


@lru_cache(maxsize=2048)
def _block(key: str) -> NDArray[Any]:
    """Normal values, by Box and Muller's method. NumPy's own way may change."""
    data = shake_128(key.encode()).digest(_KNOTS_IN_A_BLOCK * 8)
    radius, angle = (np.frombuffer(data, "<u4").reshape(2, -1) + 0.5) / 2**32
    return np.asarray(np.sqrt(-2 * np.log(radius)) * np.cos(angle * math.tau))
