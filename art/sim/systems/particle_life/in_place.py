"""Moving particles one at a time, so that each feels those before it where they now are.

The vector's lanes hold neighbours here. The cell list goes stale as particles move, so it is searched a
little wider, and a particle that outruns that skin is kept in a short list that everyone scans.
"""

import functools
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ....arrays import Doubles, Floats, Ints, Longs, Numbers
from ....jit import helper, kernel
from ...forces import BATCH, Space, distance_of, offset, per_length, sum_of, tally
from ...lanes import WIDTH, load, spread, total, where
from ...laws import COEFFICIENTS, Law
from ...neighbours import Axis, Triple, axes_of, find_runs, images, padded, room_for_runs, sort_into_cells
from .motion import Particles, move, observe, takes_part

_SKIN = 0.2
"""As a share of the reach."""
_SHORT_LIST = 256
_NOWHERE = np.float32(1e18)
_LANE_NUMBERS = np.arange(WIDTH, dtype=np.float32)


def move_in_turn(
    law: Law, space: Space, motion: Numbers, size: Doubles, particles: Particles, turns: Longs
) -> None:
    """Move each of these particles, in the order of the rows `turns`, under the forces of all of them."""
    sweep = _compiled(law.code, space.dimensions, space.nearest_only)
    done, count, reach = 0, len(particles.ids), float(law.farthest.max())
    while done < count:
        grid = sort_into_cells(particles.seen, particles.species, reach, _SHORT_LIST)
        done = sweep(
            *grid,
            law.table,
            law.samples,
            reach,
            space.period,
            motion,
            size,
            *particles,
            turns,
            done,
            np.zeros((COEFFICIENTS, len(grid.species)), np.float32),
            room_for_runs(grid, space.period, 1)[0],
            np.empty(count, np.int32),
        )


@helper
def _in_every_image(
    axes: tuple[Axis, Axis, Axis], at: Triple, reach: float, start: int, stop: int, runs: Numbers, count: int
) -> int:
    """Add to `count` runs one for each image within reach, and count them again."""
    for image_z in images(axes[2], at[2] - reach, at[2] + reach):
        for image_y in images(axes[1], at[1] - reach, at[1] + reach):
            for image_x in images(axes[0], at[0] - reach, at[0] + reach):
                run = runs[count]
                run.start, run.stop = start, stop
                run.x, run.y, run.z = image_x * axes[0][4], image_y * axes[1][4], image_z * axes[2][4]
                count += 1
    return count


@functools.cache
def _compiled(law: int, dimensions: int, nearest_only: bool) -> Callable[..., int]:
    @helper
    def force_at(
        at: Triple, points: Floats, table: Floats, samples: Floats, runs: Numbers, count: int, period: Triple
    ) -> tuple[int, int, int]:
        slots, additions = points.shape[1], 0
        fx = fy = fz = 0
        ax = ay = az = empty = spread(np.int32(0))
        for index in range(count):
            run = runs[index]
            x, y, z = np.float32(at[0]) - run.x, np.float32(at[1]) - run.y, np.float32(at[2]) - run.z
            j, stop = np.int64(run.start), np.int64(run.stop)
            while j < stop:
                dx = offset(nearest_only, load(points, j), x, period[0])
                dy = offset(nearest_only, load(points, slots + j), y, period[1])
                dz = offset(nearest_only, load(points, 2 * slots + j), z, period[2])
                scale = per_length(law, distance_of(dimensions, dx, dy, dz), table, j, slots, samples)
                scale = where(load(_LANE_NUMBERS, 0) < stop - j, scale, 0)
                ax, ay, az = tally(ax, dx * scale), tally(ay, dy * scale), tally(az, dz * scale)
                j, additions = j + WIDTH, additions + 1
                if additions == BATCH:
                    fx, fy = fx + total(sum_of(ax, additions)), fy + total(sum_of(ay, additions))
                    fz += total(sum_of(az, additions))
                    ax, ay, az, additions = empty, empty, empty, 0
        return (
            fx + total(sum_of(ax, additions)),
            fy + total(sum_of(ay, additions)),
            fz + total(sum_of(az, additions)) if dimensions == 3 else 0,
        )

    def moves_in_turn(
        layout: Doubles,
        starts: Ints,
        order: Ints,
        points: Floats,
        kinds: NDArray[np.uint16],
        laws: Floats,
        samples: Floats,
        reach: float,
        period: Triple,
        motion: Numbers,
        size: Doubles,
        positions: Doubles,
        velocities: Doubles,
        kicks: Doubles,
        ids: Ints,
        species: NDArray[np.uint16],
        seen: Floats,
        turns: Longs,
        first: int,
        table: Floats,
        runs: Numbers,
        slot_of: Ints,
    ) -> int:
        """Returns where it stopped: early, if the short list fills and the grid must be made again."""
        count, m, axes = len(ids), motion[0], axes_of(layout, period, nearest_only)
        for slot in range(count):
            slot_of[order[slot]] = slot
        used, prepared, strayed = np.int64(count), np.int64(-1), 0.0
        for turn in range(first, count):
            if used == count + _SHORT_LIST:
                return turn
            i = np.uint64(turns[turn])
            if not takes_part(m, ids[i]):
                continue
            if species[i] != prepared:
                prepared = np.int64(species[i])
                for slot in range(used):
                    for k in range(COEFFICIENTS):
                        table[k, slot] = laws[prepared, kinds[slot], k]
            at = (
                np.float64(seen[i, 0]),
                np.float64(seen[i, 1]),
                np.float64(seen[i, 2] if dimensions == 3 else 0),
            )
            wide = np.inf if nearest_only else padded(reach + strayed, at, at, period)
            found = find_runs(dimensions, axes, starts, at, at, wide, runs)
            if used > count:
                found = _in_every_image(axes, at, wide, count, used, runs, found)
            force = force_at(at, points, table, samples, runs, found, period)
            move(dimensions, m, size, positions, velocities, kicks, i, ids[i], force)
            observe(dimensions, m.boundary, size, positions, seen, i)

            place, squared = np.int64(slot_of[i]), 0.0
            for axis in range(dimensions):
                squared += (seen[i, axis] - at[axis]) * (seen[i, axis] - at[axis])
            if squared > _SKIN * _SKIN * reach * reach:
                points[0, place], place = _NOWHERE, used
                kinds[place], used = prepared, used + 1
                for k in range(COEFFICIENTS):
                    table[k, place] = laws[prepared, prepared, k]
            elif squared > strayed * strayed:  # A branch, so the next search need not wait for this move.
                strayed = np.sqrt(squared)
            for axis in range(dimensions):
                points[axis, place] = seen[i, axis]
        return count

    return kernel(moves_in_turn, variant=f"_{law}_{dimensions}_{nearest_only}")
