"""The summed forces on an NVIDIA GPU: a thread for each particle, with the CPU's arithmetic.

A GPU compiler fuses a multiplication with the addition after it, which rounds differently. So each
product that is then added goes through `times`, which may not be fused.
"""

import math
import operator
from typing import Any

import numpy as np
from numba import cuda

from ..arrays import Floats, Longs
from .force_curves import SAMPLES
from .forces import Space
from .laws import ROUNDER, SOFTENING, Law, pair_arithmetic
from .neighbours import CellList

f32 = np.float32
_THREADS_PER_BLOCK = 128
_device = cuda.jit(device=True)
times = operator.mul if cuda.config.ENABLE_CUDASIM else cuda.libdevice.fmul_rn


@_device
def _where(condition: bool, yes: Any, no: Any) -> Any:
    return yes if condition else no


@_device
def _sample(samples: Floats, rounded: Any) -> Any:
    return samples[(np.int64(rounded) - np.int64(ROUNDER)) & (SAMPLES - 1)]


_pull = pair_arithmetic(_device, _where, _sample)


@_device
def _rounded(force: Any) -> Any:
    return np.int64(force + ROUNDER) - np.int64(ROUNDER)


@_device
def _cells(grid: Any, axis: int, centre: float, reach: float) -> Any:
    """The first cell within reach along an axis, and the one after the last."""
    low, density, cells = grid[0, axis], grid[1, axis], grid[3, axis]
    first, last = math.floor((centre - reach - low) * density), math.floor((centre + reach - low) * density)
    return np.int64(min(max(first, 0.0), cells)), np.int64(min(max(last + 1, 0.0), cells))


@_device
def _offset(there: Any, here: Any, period: Any) -> Any:
    """As `forces.offset`, with a period of zero for the direct way."""
    direct, half = there - here, period / f32(2)
    return direct - period if direct > half else direct + period if direct < -half else direct


def pair_forces(
    moved: Any,
    own_species: Any,
    order: Any,
    sources: Any,
    species: Any,
    starts: Any,
    grid: Any,
    table: Any,
    samples: Floats,
    law: int,
    reach: float,
    forces: Any,
) -> None:
    """`grid` has rows for the cell list's low corner, density, side and shape, and for the period.

    That stands in the first of two rows if images are searched, and in the second if offsets are shortened.
    """
    i = cuda.grid(1)
    if i >= len(order):
        return
    own, columns, rows = np.int64(own_species[i]), np.int64(grid[3, 0]), np.int64(grid[3, 1])
    fx = fy = fz = np.int64(0)
    for image in range(27):
        ix, iy, iz = image % 3 - 1, image // 3 % 3 - 1, image // 9 - 1
        if (ix and not grid[4, 0]) or (iy and not grid[4, 1]) or (iz and not grid[4, 2]):
            continue
        x = moved[0, i] - f32(ix * grid[4, 0])
        y = moved[1, i] - f32(iy * grid[4, 1])
        z = moved[2, i] - f32(iz * grid[4, 2])
        left, right = _cells(grid, 0, np.float64(x), reach)
        top, bottom = _cells(grid, 1, np.float64(y), reach)
        front, back = _cells(grid, 2, np.float64(z), reach)
        for layer in range(front, back):
            for row in range(top, bottom):
                base = (layer * rows + row) * columns
                for j in range(starts[base + left], starts[base + right]):
                    dx = _offset(sources[0, j], x, f32(grid[5, 0]))
                    dy = _offset(sources[1, j], y, f32(grid[5, 1]))
                    dz = _offset(sources[2, j], z, f32(grid[5, 2]))
                    distance = f32(math.sqrt(times(dx, dx) + SOFTENING + times(dy, dy) + times(dz, dz)))
                    pair = table[own, np.int64(species[j])]
                    scale = _pull(law, distance, pair[0], pair[1], pair[2], pair[3], samples) / distance
                    fx += _rounded(times(dx, scale))
                    fy += _rounded(times(dy, scale))
                    fz += _rounded(times(dz, scale))
    forces[order[i], 0], forces[order[i], 1] = fx, fy
    if forces.shape[1] == 3:
        forces[order[i], 2] = fz


_kernel = cuda.jit(pair_forces)


def sum_forces(moved: CellList, sources: CellList, law: Law, space: Space) -> Longs:
    """As `forces.sum_forces`."""
    count = len(moved.order)
    if not count:
        return np.zeros((0, space.dimensions), np.int64)
    others = cuda.to_device(sources.points), cuda.to_device(sources.species)
    own = others if moved is sources else (cuda.to_device(moved.points), cuda.to_device(moved.species))
    grid = np.zeros((6, 3))
    grid[:4], grid[4 + space.nearest_only] = sources.layout.T, space.period
    tables = map(cuda.to_device, (sources.starts, grid, law.table, law.samples))
    forces = cuda.device_array((count, space.dimensions), np.int64)
    reach = max(space.period) if space.nearest_only else float(law.reach.max())
    reach *= 1 + 1e-5  # Covers float32 rounding of a distance.
    blocks = math.ceil(count / _THREADS_PER_BLOCK)
    _kernel[blocks, _THREADS_PER_BLOCK](
        *own, cuda.to_device(moved.order), *others, *tables, law.code, reach, forces
    )
    return forces.copy_to_host()
