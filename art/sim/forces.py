"""The sum of pair forces, bit for bit the same on any CPU and any number of threads.

Each pair's force is computed in float32, rounded to an integer and summed as integers. Integer
addition is associative, so the order of neighbours, the grid and the threads cannot matter.

Up to WIDTH particles that lie together in a row of the cell list share a vector, and meet each
candidate neighbour at once.
"""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles, Floats, Ints, Longs, Numbers
from ..jit import helper, kernel, subkernel, thread_count
from .lanes import WIDTH, bits_of, lane, load, spread, sqrt, to_int64, where
from .laws import COEFFICIENTS, QUANTA, ROUNDER, ROUNDER_BITS, SOFTENING, Law, pull
from .neighbours import CellList, Triple, axes_of, find_runs, padded, room_for_runs

BATCH = (1 << 30) // QUANTA
"""This many forces fit an int32 with a bit to spare. Batches are added in int64."""
_TURNS, _LARGEST_BLOCK = 16, 16 * WIDTH
"""Threads take many turns at blocks of particles, which shares dense clumps out evenly."""
_WORTH_A_THREAD = 64


class Space(NamedTuple):
    dimensions: int
    period: Triple = (0.0, 0.0, 0.0)
    """The size of a periodic world, else zeros."""
    nearest_only: bool = False
    """Whether a reach may pass half the period. Each pair then meets once, by the shortest way round.

    That rounds differently from searching the world's images, so the recipe decides it, and not the state.
    """


def sum_forces(moved: CellList, sources: CellList, law: Law, space: Space) -> Longs:
    """The force on each of `moved` from all of `sources`, in quanta and in the original order."""
    count = len(moved.order)
    threads = max(min(thread_count(), count // _WORTH_A_THREAD), 1)
    block = min(-(-count // (threads * _TURNS * WIDTH)) * WIDTH, _LARGEST_BLOCK)
    forces = np.empty((count, space.dimensions), np.int64)
    _compiled(law.code, space.dimensions, space.nearest_only)(
        moved.order,
        moved.points,
        moved.species,
        sources.layout,
        sources.starts,
        sources.points,
        sources.species,
        law.table,
        law.samples,
        law.farthest,
        space.period,
        max(block, WIDTH),
        # The coefficients for each species of neighbour, and a row of zeros.
        np.zeros((threads, len(law.table) + 1, COEFFICIENTS, WIDTH), np.float32),
        room_for_runs(sources, space.period, threads),
        forces,
    )
    return forces


@helper
def offset(nearest_only: bool, there: Any, here: Any, period: float) -> Any:
    direct = there - here
    if nearest_only:
        direct = where(
            direct > period / 2, direct - period, where(direct < -period / 2, direct + period, direct)
        )
    return direct


@helper
def distance_of(dimensions: int, dx: Any, dy: Any, dz: Any) -> Any:
    squared = (dx * dx + SOFTENING) + dy * dy
    return sqrt(squared + dz * dz if dimensions == 3 else squared)


@helper
def per_length(law: int, distance: Any, table: Floats, at: int, stride: int, samples: Floats) -> Any:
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
    return to_int64(total + np.int32(-additions * ROUNDER_BITS))


@functools.cache
def _compiled(law: int, dimensions: int, nearest_only: bool) -> Callable[..., None]:
    @helper
    def meet(
        own: Any,
        points: Floats,
        species: NDArray[np.uint16],
        table: Floats,
        samples: Floats,
        runs: Numbers,
        count: int,
        period: Triple,
    ) -> Any:
        """The forces on a vector of particles from `count` runs of sources.

        Three neighbours are in hand at once: one is measured, one weighed and one added. A CPU cannot look
        far enough ahead to hide a square root and a division by itself. They come in twos, since the three
        can then change places without being copied. The table's row of zeros fills the gaps.
        """
        fx = fy = fz = spread(np.int64(0))
        dx = dy = dz = ex = ey = ez = scale = spread(np.float32(0))
        ax = ay = az = empty = spread(np.int32(0))
        at = nobody = (len(table) - 1) * (COEFFICIENTS * WIDTH)
        distance, additions = spread(np.float32(1)), np.int64(0)
        for index in range(count):
            run = runs[index]
            x, y, z = own[0] - run.x, own[1] - run.y, own[2] - run.z
            j, stop = np.int64(run.start), np.int64(run.stop)
            while j < stop:
                end = stop if stop - j < BATCH - additions else j + BATCH - additions
                additions -= j
                while j < end:
                    for _ in range(2):
                        ax, ay, az = tally(ax, ex * scale), tally(ay, ey * scale), tally(az, ez * scale)
                        ex, ey, ez, scale = dx, dy, dz, per_length(law, distance, table, at, WIDTH, samples)
                        slot = np.uint64(j)
                        dx = offset(nearest_only, points[0, slot], x, period[0])
                        dy = offset(nearest_only, points[1, slot], y, period[1])
                        dz = offset(nearest_only, points[2, slot], z, period[2])
                        distance, at = (
                            distance_of(dimensions, dx, dy, dz),
                            species[slot] * (COEFFICIENTS * WIDTH),
                        )
                        at, j = at if j < stop else nobody, j + 1
                additions += j
                if additions == BATCH:
                    fx, fy, fz = fx + sum_of(ax, BATCH), fy + sum_of(ay, BATCH), fz + sum_of(az, BATCH)
                    ax = ay = az = empty
                    additions = np.int64(0)
        last = per_length(law, distance, table, at, WIDTH, samples)
        fx = fx + sum_of(tally(tally(ax, ex * scale), dx * last), additions + 2)
        fy = fy + sum_of(tally(tally(ay, ey * scale), dy * last), additions + 2)
        fz = fz + sum_of(tally(tally(az, ez * scale), dz * last), additions + 2)
        return fx, fy, fz

    @subkernel
    def share(
        order: Ints,
        points: Floats,
        species: NDArray[np.uint16],
        layout: Doubles,
        starts: Ints,
        sources: Floats,
        source_species: NDArray[np.uint16],
        laws: Floats,
        samples: Floats,
        farthest: Doubles,
        period: Triple,
        blocks: range,
        block: int,
        table: Floats,
        runs: Numbers,
        forces: Longs,
    ) -> None:
        axes = axes_of(layout, period, nearest_only)
        slots, filled = points.shape[1], np.int64(-1)
        for first in blocks:
            stop = first + block if first + block < len(order) else len(order)
            while first < stop:
                size, least, most, reach = _gather(points, species, farthest, first, stop)
                _fill_table(laws, species, first, filled, table)
                reach = np.inf if nearest_only else padded(reach, least, most, period)
                count = find_runs(dimensions, axes, starts, least, most, reach, runs)
                # Idle lanes hold the particles that come next. Their forces are dropped.
                own = load(points, first), load(points, slots + first), load(points, 2 * slots + first)
                fx, fy, fz = meet(own, sources, source_species, table, samples, runs, count, period)
                for k in range(size):
                    i = np.uint32(order[np.uint64(first + k)])
                    forces[i, 0], forces[i, 1] = lane(fx, k), lane(fy, k)
                    if dimensions == 3:
                        forces[i, 2] = lane(fz, k)
                filled, first = np.int64(first), first + size

    # The cell lists come in pieces because numba types plain arguments much faster than tuples.
    def pair_forces(
        order: Ints,
        points: Floats,
        species: NDArray[np.uint16],
        layout: Doubles,
        starts: Ints,
        sources: Floats,
        source_species: NDArray[np.uint16],
        laws: Floats,
        samples: Floats,
        farthest: Doubles,
        period: Triple,
        block: int,
        tables: Floats,
        runs: Numbers,
        forces: Longs,
    ) -> None:
        for thread in numba.prange(len(tables)):
            share(
                order,
                points,
                species,
                layout,
                starts,
                sources,
                source_species,
                laws,
                samples,
                farthest,
                period,
                range(np.int64(thread) * block, len(order), len(tables) * block),
                block,
                tables[thread],
                runs[thread],
                forces,
            )

    return kernel(pair_forces, parallel=True, variant=f"_{law}_{dimensions}_{nearest_only}")


@helper
def _gather(
    points: Floats, species: NDArray[np.uint16], farthest: Doubles, first: int, stop: int
) -> tuple[int, Triple, Triple, float]:
    """How many particles from `first` share a vector, the corners of their box, and how far they feel."""
    size, reach = 0, 0.0
    left = top = front = np.inf
    right = bottom = back = -np.inf
    while size < WIDTH and first + size < stop:
        slot = np.uint64(first + size)
        x, y, z = np.float64(points[0, slot]), np.float64(points[1, slot]), np.float64(points[2, slot])
        if right - x > 2 * reach:
            break  # The next row of cells begins here.
        size, reach = size + 1, max(reach, farthest[species[slot]])
        left, top, front = min(left, x), min(top, y), min(front, z)
        right, bottom, back = max(right, x), max(bottom, y), max(back, z)
    return size, (left, top, front), (right, bottom, back), reach


@helper
def _fill_table(laws: Floats, species: NDArray[np.uint16], first: int, filled: int, table: Floats) -> None:
    """Give the lanes the coefficients of the particles from `first`. They hold those from `filled`."""
    for place in range(WIDTH):
        own = species[np.uint64(first + place)]
        if filled < 0 or own != species[np.uint64(filled + place)]:
            for other in range(len(laws)):
                for k in range(COEFFICIENTS):
                    table[other, k, place] = laws[own, other, k]
