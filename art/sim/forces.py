"""The sum of pair forces, bit for bit the same on any CPU and any number of threads.

Each pair's force is computed in float32, truncated to an integer and summed as integers. Integer
addition is associative, so the order of neighbours, the grid and the threads cannot matter.

Up to WIDTH particles that lie together in a row of the cell list share a vector, and meet each
candidate neighbour at once.
"""

import functools
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from ..jit import helper, kernel, thread_count
from .lanes import WIDTH, lane, load, spread, sqrt, to_int64, truncate, where
from .laws import COEFFICIENTS, QUANTA, Law, pull
from .neighbours import CellList, cell_along

_TOUCHING = np.float32(1e-30)
"""Particles at a smaller squared distance have no direction between them, and ignore each other."""
_BATCH = (1 << 30) // QUANTA
"""This many forces fit an int32 with a bit to spare. Batches are added in int64."""
_BLOCK = 256
"""Threads take turns at blocks of this many particles, which shares dense clumps out evenly."""


def sum_forces(
    moved: CellList, sources: CellList, law: Law, period: NDArray[np.float64]
) -> NDArray[np.int64]:
    """The force on each of `moved` from all of `sources`, in quanta and in the original order.

    `period` has an entry for each axis: the size of a periodic world, else 0.
    """
    forces = np.empty((len(moved.order), len(period)), np.int64)
    summed = _compiled(law.code, len(period))
    summed(moved, sources, law.table, law.reach, np.append(period, 0.0)[:3], thread_count(), forces)
    return forces


@helper
def _meet(
    law: int, dimensions: int, x: Any, y: Any, z: Any, table: Any, points: Any, first: int, stop: int
) -> Any:
    """The forces on a vector of particles from the sources `first` to `stop`."""
    fx = fy = fz = spread(np.int32(0))
    for j in range(np.uint64(first), np.uint64(stop)):
        dx, dy, dz = points[j, 0] - x, points[j, 1] - y, points[j, 2] - z
        squared = dx * dx + dy * dy
        if dimensions == 3:
            squared = squared + dz * dz
        at = np.intp(points[j, 3]) * (COEFFICIENTS * WIDTH)
        distance = sqrt(squared)
        force = pull(
            law,
            distance,
            load(table, at + WIDTH),
            load(table, at + 2 * WIDTH),
            load(table, at + 3 * WIDTH),
            load(table, at + 4 * WIDTH),
            load(table, at + 5 * WIDTH),
        )
        per_length = where((squared < load(table, at)) & (squared > _TOUCHING), force / distance, 0.0)
        fx = fx + truncate(dx * per_length)
        fy = fy + truncate(dy * per_length)
        if dimensions == 3:
            fz = fz + truncate(dz * per_length)
    return to_int64(fx), to_int64(fy), to_int64(fz)


@helper
def _images(box: Any, axis: int, reach: float, period: Any) -> Any:
    """The periodic copies of the world that lie within reach of the box."""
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
    return cell_along(first, low, density, cells), cell_along(last, low, density, cells)


@helper
def _gap(grid: Any, box: Any, axis: int, shift: float, cell: int) -> float:
    side = 1.0 / grid.density[axis]
    edge = grid.low[axis] + cell * side + shift
    return float(max(edge - box[1, axis], box[0, axis] - edge - side, 0.0))


@helper
def _gather(
    law: int, dimensions: int, xyz: Any, table: Any, box: Any, reach: float, grid: Any, period: Any
) -> Any:
    """The forces on a vector of particles, whose bounding box is `box`, from every source in reach."""
    fx = fy = fz = spread(np.int64(0))
    for image_z in _images(box, 2, reach, period):
        shift_z = image_z * period[2]
        z = load(xyz, 2 * WIDTH) - shift_z
        first_layer, last_layer = _cells(grid, box, 2, shift_z, reach)
        for image_y in _images(box, 1, reach, period):
            shift_y = image_y * period[1]
            y = load(xyz, WIDTH) - shift_y
            first_row, last_row = _cells(grid, box, 1, shift_y, reach)
            for image_x in _images(box, 0, reach, period):
                shift_x = image_x * period[0]
                x = load(xyz, 0) - shift_x
                for layer in range(first_layer, last_layer + 1):
                    gap_z = _gap(grid, box, 2, shift_z, layer)
                    for row in range(first_row, last_row + 1):
                        gap_y = _gap(grid, box, 1, shift_y, row)
                        chord = np.sqrt(max(reach * reach - gap_y * gap_y - gap_z * gap_z, 0.0))
                        first, last = _cells(grid, box, 0, shift_x, chord)
                        base = (layer * grid.shape[1] + row) * grid.shape[0]
                        stop = np.int64(grid.starts[base + last + 1])
                        for start in range(grid.starts[base + first], stop, _BATCH):
                            end = min(start + _BATCH, stop)
                            ax, ay, az = _meet(law, dimensions, x, y, z, table, grid.points, start, end)
                            fx, fy, fz = fx + ax, fy + ay, fz + az
    return fx, fy, fz


@helper
def _fill_vector(
    points: Any, first: int, stop: int, laws: Any, reaches: Any, xyz: Any, table: Any, box: Any
) -> Any:
    """Put nearby particles from `first` into the lanes. Returns how many, and how far they feel."""
    size, reach, farthest = 0, 0.0, 0.0
    while size < WIDTH and first + size < stop:
        point = points[first + size]
        species = np.intp(point[3])
        if size and points[first + size - 1, 0] - point[0] > 2 * reach:
            break  # The next row of cells begins here.
        reach = max(reach, reaches[species])
        for axis in range(3):
            value = xyz[axis, size] = point[axis]
            box[0, axis] = min(box[0, axis], value) if size else value
            box[1, axis] = max(box[1, axis], value) if size else value
            farthest = max(farthest, abs(value))
        for k in range(laws.shape[1]):
            table[k, size] = laws[species, k]
        size += 1
    for idle in range(size, WIDTH):
        for k in range(0, laws.shape[1], COEFFICIENTS):
            table[k, idle] = 0.0  # A radius of nothing.
    return size, reach, farthest


@functools.cache
def _compiled(law: int, dimensions: int) -> Any:
    @numba.njit(error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True)
    def share(
        moved: Any, sources: Any, laws: Any, reaches: Any, period: Any, thread: int, threads: int, forces: Any
    ) -> None:
        count = len(moved.order)
        xyz, box = np.zeros((3, WIDTH), np.float32), np.zeros((2, 3))
        table = np.zeros((laws.shape[1], WIDTH), np.float32)
        for block in range(thread * _BLOCK, count, threads * _BLOCK):
            first, stop = block, min(block + _BLOCK, count)
            while first < stop:
                size, reach, farthest = _fill_vector(
                    moved.points, first, stop, laws, reaches, xyz, table, box
                )
                # The margin covers float32 rounding, so the grid never hides a pair that is in range.
                reach += 1e-6 * (reach + farthest + period[0] + period[1] + period[2])
                fx, fy, fz = _gather(law, dimensions, xyz, table, box, reach, sources, period)
                for k in range(size):
                    i = moved.order[first + k]
                    forces[i, 0], forces[i, 1] = lane(fx, k), lane(fy, k)
                    if dimensions == 3:
                        forces[i, 2] = lane(fz, k)
                first += size

    def pair_forces(
        moved: Any, sources: Any, table: Any, reaches: Any, period: Any, threads: int, forces: Any
    ) -> None:
        laws = table.reshape(len(table), -1)
        for thread in numba.prange(threads):
            share(moved, sources, laws, reaches, period, np.int64(thread), threads, forces)

    return kernel(pair_forces, parallel=True, variant=f"_{law}_{dimensions}")
