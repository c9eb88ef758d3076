"""The cell list: particles sorted into rows along x, and into narrow cells within each row.

Any stretch of a row is then one contiguous run of the sorted arrays. The grid only decides which pairs
are looked at, never a result, so it is free to follow the particles.

Arrays are made in Python and filled by kernels, which then take much less time to compile.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles, Floats, Ints, Numbers
from ..jit import helper, kernel
from .lanes import WIDTH

Triple = tuple[float, float, float]
Axis = tuple[float, float, float, float, float]
"""Where the cells begin, how many there are to a unit of length, their side, their number, and the period."""
RUN = np.dtype([("start", "u4"), ("stop", "u4"), ("x", "f4"), ("y", "f4"), ("z", "f4")], align=True)
"""Sorted particles that follow each other, and the shift of the periodic image that they are seen in."""
_ROW_HEIGHT = 2.8
"""At most, in mean spacings. Thinner rows fit a circle better, but stretch a vector's particles along x."""
_CELLS_A_PARTICLE = 8


class CellList(NamedTuple):
    layout: Doubles
    """A row for each of three axes: where the cells begin, their density, their side and their number."""
    starts: Ints
    order: Ints
    """The original index of each sorted particle."""
    points: Floats
    """Rows of x, y and z. Like `species`, they end in zeros, so a vector can be loaded at any particle."""
    species: NDArray[np.uint16]


def sort_into_cells(positions: Floats, species: NDArray[np.uint16], reach: float, spare: int = 0) -> CellList:
    """`spare` is room for further points."""
    count, slots = len(positions), len(positions) + spare + WIDTH
    layout, cells = _lay_out(positions, reach)
    grid = CellList(
        layout,
        np.zeros(cells + 2, np.int32),
        np.empty(count, np.int32),
        np.zeros((3, slots), np.float32),
        np.zeros(slots, np.uint16),
    )
    _fill_cells(positions, species, np.empty(count, np.uint32), *grid)
    return grid


def _lay_out(positions: Floats, reach: float) -> tuple[Doubles, int]:
    count, dimensions = positions.shape
    bounds = np.zeros((2, 3), np.float32)
    if count:
        _bound(positions, bounds)
    low, high = bounds.tolist()
    extents = [most - least for least, most in zip(low, high, strict=True)]
    volume = math.prod([max(extent, reach) for extent in extents[:dimensions]])
    rows_a_reach = math.ceil(reach / _ROW_HEIGHT / (volume / max(count, 1)) ** (1 / dimensions))
    sides = [reach / cells for cells in (6 * rows_a_reach, rows_a_reach, (rows_a_reach + 1) // 2)]
    while True:  # Far-flung particles coarsen the grid rather than exhaust memory.
        shape = [int(extent * (1 / side)) + 1 for extent, side in zip(extents, sides, strict=True)]
        if (cells := math.prod(shape)) <= _CELLS_A_PARTICLE * count + 4096:
            return np.array([(low[k], 1 / sides[k], sides[k], shape[k]) for k in range(3)]), cells
        sides = [1.3 * side for side in sides]


@kernel
def _bound(positions: Floats, bounds: Floats) -> None:
    for axis in range(positions.shape[1]):
        least = most = positions[0, axis]
        for i in range(len(positions)):
            value = positions[i, axis]
            least, most = value if value < least else least, value if value > most else most
        bounds[0, axis], bounds[1, axis] = least, most


@kernel
def _fill_cells(
    positions: Floats,
    species: NDArray[np.uint16],
    cell_of: NDArray[np.uint32],
    layout: Doubles,
    starts: Ints,
    order: Ints,
    points: Floats,
    sorted_species: NDArray[np.uint16],
) -> None:
    """A counting sort. A cell is counted two places late and filled one late, which leaves its start."""
    count, dimensions = positions.shape
    left, per_x, columns = layout[0, 0], layout[0, 1], np.int64(layout[0, 3])
    top, per_y, rows = layout[1, 0], layout[1, 1], np.int64(layout[1, 3])
    for i in range(count):
        row = np.int64((positions[i, 1] - top) * per_y)
        if dimensions == 3:
            row += rows * np.int64((positions[i, 2] - layout[2, 0]) * layout[2, 1])
        cell = row * columns + np.int64((positions[i, 0] - left) * per_x)
        cell_of[i] = cell + 1
        starts[np.uint64(cell + 2)] += 1
    total = 0
    for place in range(len(starts)):
        starts[place] = total = total + starts[place]
    for i in range(count):
        slot = np.uint32(starts[cell_of[i]])
        starts[cell_of[i]], order[slot], sorted_species[slot] = slot + 1, i, species[i]
        points[0, slot], points[1, slot] = positions[i, 0], positions[i, 1]
        if dimensions == 3:
            points[2, slot] = positions[i, 2]


def room_for_runs(grid: CellList, period: Triple, lists: int) -> Numbers:
    """For some lists of runs: one in each row of cells and one more, in each image."""
    rows = int(grid.layout[1, 3] * grid.layout[2, 3])
    return np.empty((lists, (rows + 1) * 3 ** (3 - period.count(0)) + 8), RUN)


@helper
def axes_of(layout: Doubles, period: Triple, nearest_only: bool) -> tuple[Axis, Axis, Axis]:
    """As plain numbers, which stay in registers. With `nearest_only`, no images are searched."""
    x, y, z = (0.0, 0.0, 0.0) if nearest_only else period
    return (
        (layout[0, 0], layout[0, 1], layout[0, 2], layout[0, 3], x),
        (layout[1, 0], layout[1, 1], layout[1, 2], layout[1, 3], y),
        (layout[2, 0], layout[2, 1], layout[2, 2], layout[2, 3], z),
    )


@helper
def images(axis: Axis, least: float, most: float) -> range:
    """The periodic copies of the world that a stretch of an axis touches."""
    wraps = axis[4] > 0
    return range(-np.int64(wraps & (least < 0)), 1 + (wraps & (most > axis[4])))


@helper
def _cells(axis: Axis, least: float, most: float) -> tuple[int, int]:
    """The first cell that a stretch of an axis touches, and the one after the last."""
    low, density, _, cells, _ = axis
    first, stop = (least - low) * density, (most - low) * density + 1
    return int(min(max(first, 0.0), cells)), int(min(max(stop, 0.0), cells))


@helper
def _gap(axis: Axis, least: float, most: float, cell: int) -> float:
    edge = axis[0] + cell * axis[2]
    return max(max(edge - most, least - edge - axis[2]), 0.0)


@helper
def padded(reach: float, least: Triple, most: Triple, period: Triple) -> float:
    """A reach that covers float32 rounding, so that the grid never hides a pair that is in range."""
    scale = 4 * reach
    for axis in range(3):
        scale += max(-least[axis], most[axis]) + period[axis]
    return reach + 1e-6 * scale


@helper
def find_runs(
    dimensions: int,
    axes: tuple[Axis, Axis, Axis],
    starts: Ints,
    least: Triple,
    most: Triple,
    reach: float,
    runs: Numbers,
) -> int:
    """List the runs of sorted particles within reach of the box from `least` to `most`, and count them."""
    across, down, deep = axes
    count = 0
    for image_z in images(deep, least[2] - reach, most[2] + reach) if dimensions == 3 else range(1):
        shift_z = image_z * deep[4]
        front, back = least[2] - shift_z, most[2] - shift_z
        first_layer, stop_layer = _cells(deep, front - reach, back + reach) if dimensions == 3 else (0, 1)
        for layer in range(first_layer, stop_layer):
            gap_z = _gap(deep, front, back, layer) if dimensions == 3 else 0.0
            for image_y in images(down, least[1] - reach, most[1] + reach):
                shift_y = image_y * down[4]
                top, bottom = least[1] - shift_y, most[1] - shift_y
                first_row, stop_row = _cells(down, top - reach, bottom + reach)
                for image_x in images(across, least[0] - reach, most[0] + reach):
                    shift_x = image_x * across[4]
                    left, right = least[0] - shift_x, most[0] - shift_x
                    for row in range(first_row, stop_row):
                        gap_y = _gap(down, top, bottom, row)
                        squared = reach * reach - gap_z * gap_z - gap_y * gap_y
                        chord = np.sqrt(max(squared, 0.0))
                        first, stop = _cells(across, left - chord, right + chord)
                        base = (layer * int(down[3]) + row) * int(across[3])
                        run = runs[np.uint64(count)]
                        run.start, run.stop = starts[np.uint64(base + first)], starts[np.uint64(base + stop)]
                        run.x, run.y, run.z = shift_x, shift_y, shift_z
                        count += (run.stop > run.start) & (squared > 0)
    return count
