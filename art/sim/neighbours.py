"""The cell list: particles sorted into rows along x, and into narrow cells within each row.

Any stretch of a row is then one contiguous run of the sorted arrays. The grid only decides which pairs
are looked at, never a result, so it is free to follow the particles.
"""

from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from ..jit import helper, parallel_kernel, subkernel, thread_count

_CELLS_PER_REACH = (8.0, 2.0, 1.5)
_WORTH_A_THREAD = 2048


class CellList(NamedTuple):
    low: NDArray[np.float64]
    density: NDArray[np.float64]
    """Cells per unit length, on each of three axes."""
    shape: NDArray[np.int64]
    starts: NDArray[np.int32]
    order: NDArray[np.int32]
    """The original index of each sorted particle."""
    points: NDArray[np.float32]
    """(n, 4): x, y, z and species."""


def sort_into_cells(positions: NDArray[np.float32], species: NDArray[np.uint16], reach: float) -> CellList:
    return CellList(*_sort_into_cells(positions, species, reach, threads_for(len(positions))))


def threads_for(particles: int) -> int:
    """How many threads are worth waking for a few operations on each particle."""
    return max(min(thread_count(), particles // _WORTH_A_THREAD), 1)


@helper
def share_of(count: int, thread: int, threads: int) -> Any:
    return range(
        np.uint64(count * np.int64(thread) // threads), np.uint64(count * (np.int64(thread) + 1) // threads)
    )


@helper
def _cell_along(value: float, low: float, density: float, cells: int) -> int:
    return int(min(max((value - low) * density, 0.0), cells - 1.0))


@helper
def _bound(positions: Any, thread: int, threads: int, bounds: Any) -> None:
    last = positions.shape[1] - 1
    left = top = front = np.float32(np.inf)
    right = bottom = back = np.float32(-np.inf)
    for i in share_of(len(positions), thread, threads):
        x, y, z = positions[i, 0], positions[i, 1], positions[i, last]
        left, top, front = min(left, x), min(top, y), min(front, z)
        right, bottom, back = max(right, x), max(bottom, y), max(back, z)
    bounds[thread, 0], bounds[thread, 1], bounds[thread, 2] = left, top, front
    bounds[thread, 3], bounds[thread, 4], bounds[thread, 5] = right, bottom, back


@subkernel
def _lay_grid(bounds: Any, count: int, dimensions: int, reach: float) -> Any:
    low, extent, density, shape = np.empty(3), np.empty(3), np.empty(3), np.empty(3, np.int64)
    for axis in range(3):
        least, most = np.inf, -np.inf
        for thread in range(len(bounds)):
            least, most = min(least, bounds[thread, axis]), max(most, bounds[thread, axis + 3])
        low[axis], extent[axis] = (least, most - least) if count and axis < dimensions else (0.0, 0.0)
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
    return low, density, shape


@helper
def _find_cells(
    positions: Any, low: Any, density: Any, shape: Any, thread: int, threads: int, cell_of: Any
) -> None:
    x0, y0, per_x, per_y, columns, rows = low[0], low[1], density[0], density[1], shape[0], shape[1]
    for i in share_of(len(positions), thread, threads):
        row = np.int64((positions[i, 1] - y0) * per_y)
        if positions.shape[1] == 3:
            row += rows * np.int64((positions[i, 2] - low[2]) * density[2])
        cell_of[i] = row * columns + np.int64((positions[i, 0] - x0) * per_x)


@helper
def _fill_cells(
    positions: Any,
    species: Any,
    cell_of: Any,
    thread: int,
    threads: int,
    starts: Any,
    order: Any,
    points: Any,
) -> None:
    """A counting sort of one thread's share of the cells. `starts` comes out one place late."""
    cells = share_of(len(starts) - 1, thread, threads)
    first, stop, place = np.uint32(cells.start), np.uint32(cells.stop), 0
    ends = starts[1:]
    for cell in cells:
        ends[cell] = 0
    for cell in cell_of:
        if cell < first:
            place += 1
        elif cell < stop:
            ends[cell] += 1
    for cell in cells:
        ends[cell], place = place, place + ends[cell]
    for i in range(len(cell_of)):
        cell = cell_of[i]
        if first <= cell < stop:
            slot = np.uint32(ends[cell])
            ends[cell], order[slot] = slot + 1, i
            points[slot, 0], points[slot, 1] = positions[i, 0], positions[i, 1]
            points[slot, 2] = positions[i, 2] if positions.shape[1] == 3 else np.float32(0)
            points[slot, 3] = species[i]


@parallel_kernel
def _sort_into_cells(positions: Any, species: Any, reach: float, threads: int) -> tuple:
    count, dimensions = positions.shape
    bounds = np.empty((threads, 6))
    for thread in numba.prange(threads):
        _bound(positions, thread, threads, bounds)
    low, density, shape = _lay_grid(bounds, count, dimensions, reach)
    cell_of = np.empty(count, np.uint32)
    for thread in numba.prange(threads):
        _find_cells(positions, low, density, shape, thread, threads, cell_of)
    starts = np.empty(shape[0] * shape[1] * shape[2] + 1, np.int32)
    order, points = np.empty(count, np.int32), np.empty((count, 4), np.float32)
    for thread in numba.prange(threads):
        _fill_cells(positions, species, cell_of, thread, threads, starts, order, points)
    starts[0] = 0
    return low, density, shape, starts, order, points


@helper
def images(box: Any, axis: int, reach: float, period: Any) -> Any:
    """The periodic copies of the world that lie within reach of a box: (2, 3), its least and most corners."""
    wraps = period[axis] > 0
    below, above = wraps and box[0, axis] - reach < 0, wraps and box[1, axis] + reach > period[axis]
    return range(-1 if below else 0, 2 if above else 1)


@helper
def _cells(grid: Any, box: Any, axis: int, shift: float, reach: float) -> Any:
    """The first and last cell along an axis that the box, shifted and widened, touches."""
    low, density, cells = grid.low[axis], grid.density[axis], grid.shape[axis]
    first, last = box[0, axis] - shift - reach, box[1, axis] - shift + reach
    if last < low or (first - low) * density > cells:
        return 0, -1
    return _cell_along(first, low, density, cells), _cell_along(last, low, density, cells)


@helper
def _gap(grid: Any, box: Any, axis: int, shift: float, cell: int) -> float:
    side = 1.0 / grid.density[axis]
    edge = grid.low[axis] + cell * side + shift
    return float(max(edge - box[1, axis], box[0, axis] - edge - side, 0.0))


@helper
def padded(reach: float, box: Any, period: Any) -> float:
    """A reach that covers float32 rounding, so that the grid never hides a pair that is in range."""
    scale = 4 * reach
    for axis in range(3):
        scale += max(abs(box[0, axis]), abs(box[1, axis])) + period[axis]
    return reach + 1e-6 * scale


@subkernel
def room_for_runs(grid: Any) -> Any:
    return np.empty((27 * grid.shape[1] * grid.shape[2] + 27, 5), np.int32)


@helper
def find_runs(grid: Any, box: Any, reach: float, period: Any, runs: Any) -> int:
    """List the runs of sorted particles within reach of the box: start, stop and the image on each axis."""
    count = 0
    for image_z in images(box, 2, reach, period):
        first_layer, last_layer = _cells(grid, box, 2, image_z * period[2], reach)
        for layer in range(first_layer, last_layer + 1):
            gap_z = _gap(grid, box, 2, image_z * period[2], layer)
            for image_y in images(box, 1, reach, period):
                first_row, last_row = _cells(grid, box, 1, image_y * period[1], reach)
                for row in range(first_row, last_row + 1):
                    gap_y = _gap(grid, box, 1, image_y * period[1], row)
                    chord = np.sqrt(max(reach * reach - gap_y * gap_y - gap_z * gap_z, 0.0))
                    base = (layer * grid.shape[1] + row) * grid.shape[0]
                    for image_x in images(box, 0, chord, period):
                        first, last = _cells(grid, box, 0, image_x * period[0], chord)
                        run = np.uint64(count)
                        runs[run, 0] = grid.starts[np.uint64(base + first)]
                        runs[run, 1] = grid.starts[np.uint64(base + last + 1)]
                        runs[run, 2], runs[run, 3], runs[run, 4] = image_x, image_y, image_z
                        count += runs[run, 1] > runs[run, 0]
    return count
