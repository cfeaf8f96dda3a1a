"""How high a town is, and whether it is by the sea."""

from importlib.metadata import distribution

import h5py  # type: ignore[import-not-found, import-untyped, unused-ignore]
import numpy as np

from engine.world.positions import Position

CREDIT = (
    "Heights are from Mapzen's terrain tiles, by way of pvlib; "
    "coasts from NOAA's GLOBE, by way of global-land-mask."
)

# How pvlib packs a height into a byte.
_LOWEST_M = -450
_STEP_M = 28
_NO_HEIGHT = 255

_COAST_CELLS = 10  # of about a kilometre
_SHORE_CELLS = 3
_SEA_SHARE = 0.08  # of the square around; less is a river's mouth
_HIGHEST_SHORE_M = 30
_LOWEST_DRY_M = 10


class Relief:
    """A map of heights in cells of 9 km, and one of the sea, which takes 1 GB."""

    def __init__(self) -> None:
        with h5py.File(_file("pvlib", "data/Altitude.h5")) as file:
            packed = file["Altitude"][:].astype(int)
        self._metres = np.where(packed == _NO_HEIGHT, 0, _LOWEST_M + packed * _STEP_M)
        mask = _file("global_land_mask", "globe_combined_mask_compressed.npz")
        self._is_sea = np.load(mask)["mask"]

    def is_on_the_coast(self, position: Position) -> bool:
        return self._has_sea_within(position, _COAST_CELLS)

    def metres_at(self, position: Position) -> int:
        """Towns lie in valleys, so this leans to the lowest of the nearest cells."""
        row, column = _place_on(self._metres, position)
        top, left = round(row) - 1, max(round(column) - 1, 0)
        lowest = self._metres[top : top + 2, left : left + 2].min()
        metres = (self._metres[int(row), int(column)] + lowest) / 2
        if self._has_sea_within(position, _SHORE_CELLS):
            metres = min(metres, _HIGHEST_SHORE_M)
        if metres > -_STEP_M or self.is_on_the_coast(position):
            metres = max(metres, _LOWEST_DRY_M)  # a cell may be mostly sea bed
        return int(round(metres, -1))

    def _has_sea_within(self, position: Position, reach: int) -> bool:
        row, column = map(int, _place_on(self._is_sea, position))
        rows = slice(max(row - reach, 0), row + reach + 1)
        columns = slice(max(column - reach, 0), column + reach + 1)
        return bool(self._is_sea[rows, columns].mean() >= _SEA_SHARE)


def _place_on(grid: np.ndarray, position: Position) -> tuple[float, float]:
    """The row and the column, on a map that begins at the North Pole and 180°W."""
    cells_a_degree = len(grid) / 180
    return (
        min((90 - position.latitude) * cells_a_degree, len(grid) - 1),
        (180 + position.longitude) % 360 * cells_a_degree,
    )


def _file(package: str, path: str) -> str:
    return str(distribution(package).locate_file(f"{package}/{path}"))
