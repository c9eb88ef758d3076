"""Moving particles one at a time, so that each feels those before it where they now are.

The vector's lanes hold neighbours here. The cell list goes stale as particles move, so it is searched a
little wider, and a particle that outruns that skin is kept in a short list that everyone scans.
"""

import functools
from typing import Any

import numpy as np

from ....arrays import Floats
from ....jit import kernel
from ...forces import BATCH, distance_of, per_length, sum_of, tally
from ...lanes import WIDTH, lane, load, spread, where
from ...laws import COEFFICIENTS, Law
from ...neighbours import find_runs, images, padded, room_for_runs, sort_into_cells
from .motion import move, observe, takes_part

_SKIN = 0.2
"""As a share of the reach."""
_NOWHERE = np.float32(1e18)
_LANE_NUMBERS = np.arange(WIDTH, dtype=np.float32)


def move_in_turn(
    law: Law,
    reach: float,
    period: Any,
    motion: Any,
    size: Any,
    positions: Any,
    velocities: Any,
    kicks: Any,
    ids: Any,
    species: Any,
    seen: Any,
) -> None:
    """Move each of these particles in order, under the forces of all of them."""
    done, spare = 0, 256
    while done < len(ids):
        grid = sort_into_cells(seen, species, reach)
        sweep = _compiled(law.code, len(size))
        done = sweep(
            grid,
            law.table,
            law.samples,
            reach,
            period,
            motion,
            size,
            positions,
            velocities,
            kicks,
            ids,
            species,
            seen,
            done,
            spare,
        )


@functools.cache
def _compiled(law: int, dimensions: int) -> Any:
    def moves_in_turn(
        grid: Any,
        laws: Any,
        samples: Floats,
        reach: float,
        period: Any,
        motion: Any,
        size: Any,
        positions: Any,
        velocities: Any,
        kicks: Any,
        ids: Any,
        species: Any,
        seen: Any,
        first: int,
        spare: int,
    ) -> int:
        """Returns where it stopped: early, if the short list fills and the grid must be made again."""
        count, m = len(ids), motion[0]
        slots = count + spare + WIDTH
        xyz, table = np.zeros((3, slots), np.float32), np.zeros((COEFFICIENTS, slots), np.float32)
        kinds, slot_of = np.zeros(slots, np.int32), np.empty(count, np.int64)
        for slot in range(count):
            slot_of[grid.order[slot]], kinds[slot] = slot, grid.points[slot, 3]
            for axis in range(3):
                xyz[axis, slot] = grid.points[slot, axis]
        box, runs, force = np.zeros((2, 3)), room_for_runs(grid), np.zeros(3, np.int64)
        used, prepared, strayed = count, -1, 0.0

        for i in range(first, count):
            if used == count + spare:
                return i
            if not takes_part(m, ids[i]):
                continue
            if species[i] != prepared:
                prepared = species[i]
                for slot in range(used):
                    for k in range(COEFFICIENTS):
                        table[k, slot] = laws[prepared, kinds[slot], k]
            for axis in range(dimensions):
                box[0, axis] = box[1, axis] = seen[i, axis]
            wide = padded(reach + strayed, box, period)
            found = find_runs(grid, box, wide, period, runs)
            for image_z in images(box, 2, wide, period):
                for image_y in images(box, 1, wide, period):
                    for image_x in images(box, 0, wide, period):
                        runs[found, 0], runs[found, 1] = count, used
                        runs[found, 2], runs[found, 3], runs[found, 4] = image_x, image_y, image_z
                        found += 1

            fx = fy = fz = spread(np.int64(0))
            for run in range(found):
                x = np.float32(box[0, 0]) - np.float32(runs[run, 2] * period[0])
                y = np.float32(box[0, 1]) - np.float32(runs[run, 3] * period[1])
                z = np.float32(box[0, 2]) - np.float32(runs[run, 4] * period[2])
                for start in range(runs[run, 0], runs[run, 1], BATCH):
                    stop, additions = min(start + BATCH, runs[run, 1]), 0
                    ax = ay = az = spread(np.int32(0))
                    for j in range(start, stop, WIDTH):
                        dx, dy, dz = load(xyz, j) - x, load(xyz, slots + j) - y, load(xyz, 2 * slots + j) - z
                        distance = distance_of(dimensions, dx, dy, dz)
                        scale = per_length(law, distance, table, j, slots, samples)
                        scale = where(load(_LANE_NUMBERS, 0) < stop - j, scale, 0)
                        ax, ay, az = tally(ax, dx * scale), tally(ay, dy * scale), tally(az, dz * scale)
                        additions += 1
                    fx, fy, fz = (
                        fx + sum_of(ax, additions),
                        fy + sum_of(ay, additions),
                        fz + sum_of(az, additions),
                    )
            force[0] = force[1] = force[2] = 0
            for k in range(WIDTH):
                force[0] += lane(fx, k)
                force[1] += lane(fy, k)
                if dimensions == 3:
                    force[2] += lane(fz, k)

            move(m, size, positions, velocities, kicks, i, ids[i], force)
            observe(m.boundary, size, positions, seen, i, dimensions)
            slot, squared = slot_of[i], 0.0
            for axis in range(dimensions):
                squared += (seen[i, axis] - box[0, axis]) ** 2
            if np.sqrt(squared) <= _SKIN * reach:
                strayed = max(strayed, np.sqrt(squared))
            else:
                xyz[0, slot], slot = _NOWHERE, used
                kinds[slot], used = prepared, used + 1
                for k in range(COEFFICIENTS):
                    table[k, slot] = laws[prepared, prepared, k]
            for axis in range(dimensions):
                xyz[axis, slot] = seen[i, axis]
        return count

    return kernel(moves_in_turn, variant=f"_{law}_{dimensions}")
