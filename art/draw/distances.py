"""Exact distances on a grid, in its cells, by Felzenszwalb and Huttenlocher's lower envelope of parabolas."""

import numpy as np

from ..arrays import Doubles, Flags, Ints
from ..jit import kernel

_FAR = 1 << 20
"""The row of a mark in a column that has none."""


def signed_distance(inside: Flags) -> Doubles:
    """From each cell to the nearest on the other side of the outline: positive inside, negative outside."""
    inward, outward = distance_to(~inside), distance_to(inside)
    return np.subtract(inward, outward, out=inward)


def distance_to(marked: Flags) -> Doubles:
    """From each cell to the nearest marked one."""
    return _nearest(np.ascontiguousarray(marked))[1]


def nearest_marked(marked: Flags) -> Ints:
    """For each cell, the nearest marked one, counted row by row. Ties go to the left, and then up."""
    return _nearest(np.ascontiguousarray(marked))[0]


@kernel
def _nearest(marked: Flags) -> tuple[Ints, Doubles]:
    rows, columns = marked.shape
    found, distance = np.empty((rows, columns), np.int32), np.empty((rows, columns))
    # First the nearest row in each column.
    for y in range(rows):
        for x in range(columns):
            found[y, x] = y if marked[y, x] else found[y - 1, x] if y else -_FAR
    for y in range(rows - 2, -1, -1):
        for x in range(columns):
            if abs(found[y + 1, x] - y) < y - found[y, x]:
                found[y, x] = found[y + 1, x]
    # Then, along each row, the columns that can be nearest to anything.
    kept = np.empty((columns, 3), np.int64)
    for y in range(rows):
        last = -1
        for x in range(columns):
            height = x * x + (found[y, x] - y) ** 2
            while last > 0 and (kept[last, 2] - kept[last - 1, 2]) * (x - kept[last, 0]) > (
                height - kept[last, 2]
            ) * (kept[last, 0] - kept[last - 1, 0]):
                last -= 1
            last += 1
            kept[last, 0], kept[last, 1], kept[last, 2] = x, found[y, x], height
        at = 0
        for x in range(columns):
            while at < last and kept[at + 1, 2] - kept[at, 2] < 2 * x * (kept[at + 1, 0] - kept[at, 0]):
                at += 1
            found[y, x] = kept[at, 1] * columns + kept[at, 0]
            distance[y, x] = np.sqrt(kept[at, 2] + x * (x - 2 * kept[at, 0]))
    return found, distance
