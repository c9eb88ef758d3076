"""Crowding: how many others are near each individual, in time proportional to their number."""

from collections.abc import Callable

import numpy as np

from ..arrays import Doubles, Floats, Integers
from ..jit import helper, kernel
from ..recording import Recording
from .neighbours import nearest

f32 = np.float32
_NEIGHBOURS = 16
"""Near means about as near as this many others are, for the median individual."""
_MOST_CELLS = {2: 2048, 3: 192}
"""Along each side of the grid, by the number of dimensions."""
_MOST_SAMPLED = 20_000


def crowding_of(recording: Recording) -> Callable[[Recording, int], Floats]:
    """A measure for the frames of this recording: 0 alone, and 1 more for each doubling of those near."""
    world, (near, extent) = recording.world, _scales(recording)
    cells = np.clip(np.round(extent / near), 3, _MOST_CELLS[len(extent)])
    if world.boundary == "periodic":
        per_unit = cells / extent
    else:  # The grid wraps, so it is a little larger than the space that it covers.
        per_unit, cells = np.full(len(extent), min(1 / near, (cells / extent).min())), cells + 5
    shape = np.append(cells, 1)[:3].astype(np.int64)

    def measure(source: Recording, frame: int) -> Floats:
        positions = source.columns["positions"][source.rows(frame, frame)]
        return np.log2(1 + _others_near(positions, per_unit, shape))

    return measure


def _scales(recording: Recording) -> tuple[float, Doubles]:
    """The distance that counts as near, and the size of the space that is lived in."""
    size, distances = np.array(recording.world.size), []
    extent = size * (1e-3 if recording.world.boundary == "open" else 1)
    for frame in {(len(recording) - 1) * quarter // 4 for quarter in range(5)}:
        points = recording.columns["positions"][recording.rows(frame, frame)]
        stride = len(points) // _MOST_SAMPLED + 1
        if len(points := points[::stride]) > 1:
            furthest = nearest(points, min(_NEIGHBOURS, len(points) - 1), np.inf, None)[0][:, -1]
            distances.append(furthest / stride ** (1 / len(size)))
            if recording.world.boundary == "open":
                extent = np.maximum(extent, 1.5 * np.ptp(np.quantile(points, [0.01, 0.99], axis=0), axis=0))
    return max(float(np.median(np.concatenate(distances or [size]))), 1e-6 * size.min()), extent


@helper
def _taps(at: float, cells: int) -> tuple[tuple[int, int, int], tuple[float, float, float]]:
    """Three cells round a place, and their weights in a quadratic B-spline."""
    whole = np.floor(at)
    t, cell = at - whole, int(whole) % cells
    low, high = 0.5 * (1 - t) * (1 - t), 0.5 * t * t
    around = (cell - 1 if cell else cells - 1, cell, cell + 1 if cell + 1 < cells else 0)
    return around, (low, 1 - low - high, high)


@kernel
def _others_near(positions: Floats, per_unit: Doubles, shape: Integers) -> Floats:
    """Everyone is spread over a grid, and reads it back. One other in the same place counts as 1."""
    grid, found = np.zeros((shape[2], shape[1], shape[0]), f32), np.empty(len(positions), f32)
    deep = positions.shape[1] == 3
    for reading in (False, True):
        for i in range(len(positions)):
            columns, across = _taps(positions[i, 0] * per_unit[0], shape[0])
            rows, down = _taps(positions[i, 1] * per_unit[1], shape[1])
            slices, inward = (0, 0, 0), (1.0, 0.0, 0.0)
            if deep:
                slices, inward = _taps(positions[i, 2] * per_unit[2], shape[2])
            total = own = 0.0
            for z in range(3 if deep else 1):
                for y in range(3):
                    for x in range(3):
                        weight = inward[z] * down[y] * across[x]
                        if reading:
                            total += weight * grid[slices[z], rows[y], columns[x]]
                            own += weight * weight
                        else:
                            grid[slices[z], rows[y], columns[x]] += weight
            if reading:
                found[i] = max(total - own, 0.0) / 0.55 ** positions.shape[1]
    return found
