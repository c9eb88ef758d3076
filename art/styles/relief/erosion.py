"""Weathering by running water, which cuts side valleys and sharpens the ridges between them."""

import numpy as np

from ...draw import Floats, Ints, Longs, helper, kernel
from ..shared.colonies.density_grid import DensityGrid
from ..shared.colonies.veins import Veins, joined

_ROUNDS = 5


def weathered(heights: Floats, steepness: Floats, whims: Floats) -> Floats:
    """Ground above 0 settles toward the slopes that its streams would have; the great valleys stay put.

    `steepness` is the rise across a cell at a watershed. `whims`, from 0 to 1, make streams wander.
    """
    heights = heights * np.pad(np.ones_like(heights[2:, 2:]), 1, constant_values=0.5)  # Streams leave low.
    for _ in range(_ROUNDS):
        order, below = _drainage(heights, whims)
        heights = (heights + _graded(heights, steepness, order, below)) / np.float32(2)
    return heights


def streams(grid: DensityGrid, heights: Floats, whims: Floats) -> Veins:
    """The ways by which water runs off the ground above 0."""
    order, below = _drainage(heights, whims)
    turn = np.full(heights.size, -1, np.int32)
    turn[order] = np.arange(len(order))
    places = grid.to_canvas(np.stack(np.unravel_index(order, heights.shape)[::-1], axis=1).astype(np.float32))
    return joined(places, turn[below[order]], np.full(2, np.inf, np.float32), 3, 1.5 / grid.per_unit)


@helper
def _rise(heap: Longs, at: int, key: int) -> None:
    while at > 1 and heap[at >> 1] > key:
        heap[at], at = heap[at >> 1], at >> 1
    heap[at] = key


@helper
def _push(heap: Longs, count: int, key: int) -> int:
    """The heap's least is at 1. Returns its new count, as `_pop` does."""
    _rise(heap, count + 1, key)
    return count + 1


@helper
def _pop(heap: Longs, count: int) -> int:
    """The gap sinks to the bottom without a guess at any step, which heapq's does not."""
    at = 1
    while 2 * at < count:
        child = 2 * at + (heap[np.uintp(2 * at + 1)] < heap[np.uintp(2 * at)])
        heap[np.uintp(at)], at = heap[np.uintp(child)], child
    _rise(heap, at, heap[count])
    return count - 1


@kernel
def _drainage(heights: Floats, whims: Floats) -> tuple[Ints, Ints]:
    """Cells from the sea upward, and the cell that each drains to. A hollow drains over its lowest lip."""
    rows, columns = heights.shape
    below, order, done = np.full(heights.size, -1, np.int32), np.empty(heights.size, np.int32), 0
    waiting, count, reached = np.empty(heights.size + 1, np.int64), 0, heights <= 0
    ranks = heights.view(np.int32)  # Positive floats are in the order of their bits.
    passed = reached.copy()
    for y in range(rows):
        for x in range(columns):
            if y in (0, rows - 1) or x in (0, columns - 1):
                passed[y, x] = reached[y, x] = True
    for y in range(1, rows - 1):
        for x in range(1, columns - 1):
            if not passed[y, x] and (
                passed[y - 1, x] or passed[y + 1, x] or passed[y, x - 1] or passed[y, x + 1]
            ):
                reached[y, x] = True
                count = _push(waiting, count, np.int64(ranks[y, x]) << 32 | y * columns + x)
    while count:
        cell, count = waiting[1] & 0xFFFFFFFF, _pop(waiting, count)
        y, x, steepest = cell // columns, cell % columns, -np.inf
        for row in range(y - 1, y + 2):
            for column in range(x - 1, x + 2):
                if passed[row, column]:
                    fall = heights[y, x] - heights[row, column]
                    fall /= 1 + whims[y, x] * (row != y and column != x)
                    if fall > steepest:
                        steepest, below[cell] = fall, row * columns + column
                elif not reached[row, column]:
                    reached[row, column] = True
                    count = _push(waiting, count, np.int64(ranks[row, column]) << 32 | row * columns + column)
        passed[y, x], order[done] = True, cell
        done += 1
    return order[:done], below


@kernel
def _graded(heights: Floats, steepness: Floats, order: Ints, below: Ints) -> Floats:
    graded, drained, rise = heights.copy().ravel(), np.ones(heights.size, np.float32), steepness.ravel()
    for cell in order[::-1]:
        drained[below[cell]] += drained[cell]
    for cell in order:
        run = 1.0 if abs(cell - below[cell]) in (1, heights.shape[1]) else 1.41
        # Its slope falls with the 3/8 power of the ground that it drains. Square roots are exact.
        root = np.sqrt(np.sqrt(drained[cell]))
        graded[cell] = graded[below[cell]] + run * rise[cell] / (root * np.sqrt(root))
    return graded.reshape(heights.shape)
