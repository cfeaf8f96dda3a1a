"""Distances to many positions at once."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from engine.world.positions import EARTH_RADIUS_KM

Degrees = tuple[float, float]  # north and east


class Positions:
    """Positions as points on a sphere."""

    def __init__(self, positions: Iterable[Degrees]) -> None:
        north, east = np.radians(np.array(list(positions))).T
        self._points = np.column_stack(
            [np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
        )

    def km_from(self, position: Degrees) -> NDArray[np.float64]:
        cosines = self._points @ Positions([position])._points[0]
        return np.asarray(EARTH_RADIUS_KM * np.arccos(np.clip(cosines, -1, 1)))
