"""Twelve monthly means as a curve through the year, with no step at a month's end."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_ROUNDS = 12
_KNOTS = np.arange(-1, 13)  # with last December and next January
_SAME = np.eye(12)
# From knots to each month's mean, in which its neighbours have a share.
_MONTHLY_MEANS = (
    np.roll(_SAME, 1, axis=0) + 6 * _SAME + np.roll(_SAME, -1, axis=0)
) / 8


class Curve:
    """Straight lines between mid-months, placed so that each month has its mean."""

    def __init__(self, means: Sequence[float] | NDArray[Any], *, amount: bool = False):
        """An amount is never negative, and keeps its total for the year."""
        wanted = np.array(means, dtype=float)
        knots = wanted
        for _ in range(_ROUNDS):
            knots = knots + wanted - _MONTHLY_MEANS @ knots
            if amount:
                knots = np.maximum(knots, 0)
        if amount and knots.any():
            knots *= wanted.sum() / knots.sum()
        self._knots = knots[_KNOTS % 12]

    def at(self, positions: NDArray[Any]) -> NDArray[Any]:
        """Its values at so many months after mid-January."""
        return np.asarray(np.interp(positions % 12, _KNOTS, self._knots))


def smoothed(months: NDArray[Any]) -> NDArray[Any]:
    """Each month's figure, with some of its neighbours'."""
    return np.asarray((np.roll(months, 1) + 2 * months + np.roll(months, -1)) / 4)
