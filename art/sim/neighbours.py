"""The cell list: particles sorted into rows along x, and into narrow cells within each row.

Any stretch of a row is then one contiguous run of the sorted arrays. The grid only decides which pairs
are looked at, never a result, so it is free to follow the particles.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import helper, kernel
from .lanes import WIDTH

_CELLS_PER_REACH = (8.0, 2.0, 1.5)


class CellList(NamedTuple):
    low: NDArray[np.float64]
    density: NDArray[np.float64]
    """Cells per unit length, on each of three axes."""
    shape: NDArray[np.int64]
    starts: NDArray[np.int32]
    order: NDArray[np.int32]
    """The original index of each sorted particle."""
    points: NDArray[np.float32]
    """(n + WIDTH, 4): x, y, z and species. The padding lets a vector run past the end."""


def sort_into_cells(positions: NDArray[np.float32], species: NDArray[np.uint16], reach: float) -> CellList:
    return CellList(*_sort_into_cells(positions, species, reach))


@helper
def cell_along(value: float, low: float, density: float, cells: int) -> int:
    return int(min(max((value - low) * density, 0.0), cells - 1.0))


@kernel
def _sort_into_cells(positions: NDArray[np.float32], species: NDArray[np.uint16], reach: float) -> tuple:
    count, dimensions = positions.shape
    low, extent = np.zeros(3), np.zeros(3)
    for axis in range(dimensions if count else 0):
        least = most = positions[0, axis]
        for i in range(count):
            least, most = min(least, positions[i, axis]), max(most, positions[i, axis])
        low[axis], extent[axis] = least, np.float64(most) - least

    density, shape = np.zeros(3), np.ones(3, np.int64)
    while True:  # Far-flung particles coarsen the grid rather than exhaust memory.
        cells = 1.0
        for axis in range(3):
            density[axis] = _CELLS_PER_REACH[axis] / reach
            cells *= np.floor(extent[axis] * density[axis]) + 1
        if cells <= 4 * count + 4096:
            break
        reach *= 1.3
    for axis in range(3):
        shape[axis] = int(extent[axis] * density[axis]) + 1

    cell_of = np.empty(count, np.int32)
    starts = np.zeros(int(cells) + 2, np.int32)
    for i in range(count):
        cell = 0
        for axis in range(dimensions - 1, -1, -1):
            cell = cell * shape[axis] + cell_along(positions[i, axis], low[axis], density[axis], shape[axis])
        cell_of[i] = cell
        starts[cell + 2] += 1
    for cell in range(2, len(starts)):
        starts[cell] += starts[cell - 1]

    order = np.empty(count, np.int32)
    points = np.zeros((count + WIDTH, 4), np.float32)
    for i in range(count):
        place = starts[cell_of[i] + 1]
        starts[cell_of[i] + 1] = place + 1
        order[place] = i
        for axis in range(dimensions):
            points[place, axis] = positions[i, axis]
        points[place, 3] = species[i]
    return low, density, shape, starts, order, points
