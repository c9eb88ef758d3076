"""The sum of pair forces, bit for bit the same on any CPU and any number of threads.

Each pair's force is computed in float32, rounded to an integer and summed as integers. Integer
addition is associative, so the order of neighbours, the grid and the threads cannot matter.

Up to WIDTH particles that lie together in a row of the cell list share a vector, and meet each
candidate neighbour at once.
"""

import functools
from typing import Any

import numba
import numpy as np

from ..arrays import Floats, Longs
from ..jit import helper, kernel, subkernel, thread_count
from .lanes import WIDTH, bits_of, lane, load, spread, sqrt, to_int64
from .laws import COEFFICIENTS, QUANTA, ROUNDER, ROUNDER_BITS, SOFTENING, Law, pull
from .neighbours import CellList, find_runs, padded, room_for_runs

BATCH = (1 << 30) // QUANTA
"""This many forces fit an int32 with a bit to spare. Batches are added in int64."""
_BLOCK = 128
"""Threads take turns at blocks of this many particles, which shares dense clumps out evenly."""


def sum_forces(
    moved: CellList, sources: CellList, law: Law, period: tuple[float, float, float], dimensions: int
) -> Longs:
    """The force on each of `moved` from all of `sources`, in quanta and in the original order.

    `period` is the size of a periodic world, else zeros.
    """
    forces = np.empty((len(moved.order), dimensions), np.int64)
    summed = _compiled(law.code, dimensions)
    summed(
        moved.points,
        moved.order,
        *sources,
        law.table,
        law.samples,
        law.reach,
        *period,
        thread_count(),
        forces,
    )
    return forces


@helper
def distance_of(dimensions: int, dx: Any, dy: Any, dz: Any) -> Any:
    squared = (dx * dx + SOFTENING) + dy * dy
    return sqrt(squared + dz * dz if dimensions == 3 else squared)


@helper
def per_length(law: int, distance: Any, table: Any, at: Any, stride: int, samples: Floats) -> Any:
    """The force for each unit of offset, with the pair's coefficients `stride` apart in `table`."""
    first, core = load(table, at), load(table, at + stride)
    outer, inner = load(table, at + 2 * stride), load(table, at + 3 * stride)
    return pull(law, distance, first, core, outer, inner, samples) / distance


@helper
def tally(total: Any, force: Any) -> Any:
    """Add a force, rounded, to an int32 sum. Each addition also adds ROUNDER_BITS, modulo 2**32."""
    return total + bits_of(force + ROUNDER)


@helper
def sum_of(total: Any, additions: int) -> Any:
    return to_int64(total + np.int32(-np.int64(additions) * ROUNDER_BITS))


@helper
def _meet(
    law: int,
    dimensions: int,
    xyz: Any,
    table: Any,
    samples: Floats,
    points: Any,
    runs: Any,
    count: int,
    period: Any,
) -> Any:
    """The forces on a vector of particles from `count` runs of sources.

    Three neighbours are in hand at once: one is measured, one weighed and one added. A CPU cannot look
    far enough ahead to hide a square root and a division by itself.
    """
    fx = fy = fz = spread(np.int64(0))
    nothing, empty = spread(np.float32(0)), spread(np.int32(0))
    dx = dy = dz = ex = ey = ez = scale = nothing
    distance, at = spread(np.float32(1)), np.intp(0)
    for run in range(count):
        x = load(xyz, 0) - runs[run, 2] * period[0]
        y = load(xyz, WIDTH) - runs[run, 3] * period[1]
        z = load(xyz, 2 * WIDTH) - runs[run, 4] * period[2]
        start, stop = np.uint64(runs[run, 0]), np.uint64(runs[run, 1])
        while start < stop:
            end = min(start + np.uint64(BATCH), stop)
            ax = ay = az = empty
            for j in range(start, end):
                ax, ay, az = tally(ax, ex * scale), tally(ay, ey * scale), tally(az, ez * scale)
                ex, ey, ez, scale = dx, dy, dz, per_length(law, distance, table, at, WIDTH, samples)
                dx, dy, dz = points[j, 0] - x, points[j, 1] - y, points[j, 2] - z
                distance, at = (
                    distance_of(dimensions, dx, dy, dz),
                    np.intp(points[j, 3]) * (COEFFICIENTS * WIDTH),
                )
            fx, fy, fz = (
                fx + sum_of(ax, end - start),
                fy + sum_of(ay, end - start),
                fz + sum_of(az, end - start),
            )
            start = end
    last = per_length(law, distance, table, at, WIDTH, samples)
    fx = fx + sum_of(tally(tally(empty, ex * scale), dx * last), 2)
    fy = fy + sum_of(tally(tally(empty, ey * scale), dy * last), 2)
    fz = fz + sum_of(tally(tally(empty, ez * scale), dz * last), 2)
    return fx, fy, fz


@helper
def _fill_vector(
    points: Any, first: int, stop: int, laws: Any, reaches: Any, xyz: Any, table: Any, box: Any
) -> Any:
    """Put nearby particles from `first` into the lanes. Returns how many, and how far they feel."""
    size, reach = 0, 0.0
    left = right = points[first, 0]
    top = bottom = points[first, 1]
    front = back = points[first, 2]
    for slot in range(np.uint64(first), np.uint64(min(first + WIDTH, stop))):
        x, y, z, species = points[slot, 0], points[slot, 1], points[slot, 2], np.uintp(points[slot, 3])
        if right - x > 2 * reach:
            break  # The next row of cells begins here.
        reach, place = max(reach, reaches[species]), np.uintp(size)
        xyz[0, place], xyz[1, place], xyz[2, place] = x, y, z
        left, top, front = min(left, x), min(top, y), min(front, z)
        right, bottom, back = max(right, x), max(bottom, y), max(back, z)
        for other in range(laws.shape[1]):
            for k in range(COEFFICIENTS):
                table[other, k, place] = laws[species, other, k]
        size += 1
    box[0, 0], box[0, 1], box[0, 2], box[1, 0], box[1, 1], box[1, 2] = left, top, front, right, bottom, back
    return size, reach


@functools.cache
def _compiled(law: int, dimensions: int) -> Any:
    @subkernel
    def share(
        points: Any,
        order: Any,
        grid: Any,
        laws: Any,
        samples: Floats,
        pair_reach: Any,
        period: Any,
        thread: int,
        threads: int,
        forces: Any,
    ) -> None:
        # Idle lanes keep what they last held. Their forces are bounded like any others, and are dropped.
        xyz, table = np.zeros((3, WIDTH), np.float32), np.zeros((len(laws), COEFFICIENTS, WIDTH), np.float32)
        box, runs, reaches = np.empty((2, 3)), room_for_runs(grid), np.zeros(len(laws))
        for moved in range(len(laws)):
            for other in range(len(laws)):
                reaches[moved] = max(reaches[moved], pair_reach[moved, other])
        for block in range(thread * _BLOCK, len(order), threads * _BLOCK):
            first, stop = block, min(block + _BLOCK, len(order))
            while first < stop:
                size, reach = _fill_vector(points, first, stop, laws, reaches, xyz, table, box)
                count = find_runs(grid, box, padded(reach, box, period), period, runs)
                fx, fy, fz = _meet(law, dimensions, xyz, table, samples, grid.points, runs, count, period)
                for k in range(size):
                    i = np.uint32(order[first + k])
                    forces[i, 0], forces[i, 1] = lane(fx, k), lane(fy, k)
                    if dimensions == 3:
                        forces[i, 2] = lane(fz, k)
                first += size

    # The grid comes in pieces because numba types plain arguments much faster than tuples.
    def pair_forces(
        points: Any,
        order: Any,
        low: Any,
        density: Any,
        shape: Any,
        starts: Any,
        sorted_order: Any,
        sources: Any,
        laws: Any,
        samples: Floats,
        reach: Any,
        width: float,
        height: float,
        depth: float,
        threads: int,
        forces: Any,
    ) -> None:
        for thread in numba.prange(threads):
            grid = CellList(low, density, shape, starts, sorted_order, sources)
            share(
                points,
                order,
                grid,
                laws,
                samples,
                reach,
                (width, height, depth),
                np.int64(thread),
                threads,
                forces,
            )

    return kernel(pair_forces, parallel=True, variant=f"_{law}_{dimensions}")
