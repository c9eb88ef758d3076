"""Contour lines, by marching squares, for all levels in one sweep."""

from typing import NamedTuple

import numpy as np

from ..arrays import Flags, Floats, Integers, Ints, Longs
from ..jit import helper, kernel


class Isolines(NamedTuple):
    """Line n is `points[starts[n]:starts[n + 1]]`. A closed line ends on its first point."""

    points: Floats
    starts: Longs
    level: Ints
    """For each point."""

    def cut(self, labels: Integers) -> tuple["Isolines", Longs]:
        """Break lines where the points' labels change, and drop the parts labelled below 0.

        Also returns, for each new point, the old point whose label its part has.
        """
        chosen, starts, owner = _cut(self.starts, labels.astype(np.int64))
        return Isolines(self.points[chosen], starts, self.level[chosen]), owner


def trace(heights: Floats, wraps: bool = False, shortest: int = 0) -> Isolines:
    """The lines on which `heights` is a whole number, as (column, row). They stop at NaNs.

    If the grid `wraps`, they join up when tiled. Closed lines of fewer than `shortest` points are dropped.
    """
    if wraps:
        heights = np.pad(heights, (0, 1), "wrap")
    heights = np.ascontiguousarray(heights, np.float32)
    bands, crossed = np.empty(heights.shape, np.int32), np.empty(heights.shape, bool)
    _band(heights, bands, crossed)
    points, level, following = _link(heights, bands, np.flatnonzero(crossed))
    order, starts = _chain(following, shortest)
    return Isolines(points[order], starts, level[order])


@helper
def _spans(heights: Floats, row: int, column: int, to_row: int, to_column: int) -> bool:
    """Whether both ends have a height."""
    inside = to_row < heights.shape[0] and to_column < heights.shape[1]
    return inside and not np.isnan(heights[row, column] + heights[to_row, to_column])


@kernel
def _band(heights: Floats, bands: Ints, crossed: Flags) -> None:
    """The whole part of each height, and the few squares whose corners are not all in one band."""
    rows, last = len(heights), heights.shape[1] - 1
    for row in range(rows - 1, -1, -1):
        own, below = bands[row], bands[min(row + 1, rows - 1)]
        for x in range(last + 1):
            own[x] = np.floor(heights[row, x] if heights[row, x] == heights[row, x] else np.float32(0))
        for x in range(last):
            crossed[row, x] = (own[x] != own[x + 1]) | (own[x] != below[x]) | (own[x] != below[x + 1])
        crossed[row, last] = own[last] != below[last]


@helper
def _crossing(first: Ints, bands: Ints, row: int, column: int, side: int, level: int) -> int:
    """The number of the point where a level crosses a square's side; sides go clockwise from the top."""
    row, column, down = row + (side == 2), column + (side == 1), side & 1
    return (
        first[row, column, down] + level - 1 - min(bands[row, column], bands[row + down, column + 1 - down])
    )


@kernel
def _link(heights: Floats, bands: Ints, squares: Longs) -> tuple[Floats, Ints, Longs]:
    """Every crossing of a grid edge, its level, and the crossing that its line goes on to."""
    rows, columns = heights.shape
    first, count = np.empty((rows, columns, 2), np.int32), 0
    for square in squares:
        row, column = divmod(square, columns)
        for down in range(2):
            if _spans(heights, row, column, row + down, column + 1 - down):
                first[row, column, down] = count
                count += abs(bands[row, column] - bands[row + down, column + 1 - down])
    points, levels = np.empty((count, 2), np.float32), np.empty(count, np.int32)
    following = np.full(count, -1, np.int64)
    for square in squares:
        row, column = divmod(square, columns)
        for down in range(2):
            if _spans(heights, row, column, row + down, column + 1 - down):
                here, there = (row, column), (row + down, column + 1 - down)
                for level in range(min(bands[here], bands[there]) + 1, max(bands[here], bands[there]) + 1):
                    at = _crossing(first, bands, row, column, 3 * down, level)
                    part = (level - heights[here]) / (heights[there] - heights[here])
                    points[at, 0], points[at, 1] = column + part * (1 - down), row + part * down
                    levels[at] = level
        if _spans(heights, row, column, row + 1, column + 1) and _spans(
            heights, row + 1, column, row, column + 1
        ):
            top, bottom = bands[row], bands[row + 1]
            corners = (top[column], top[column + 1], bottom[column + 1], bottom[column])
            for side in range(4):  # A line enters where the way round rises, and leaves where it falls.
                for level in range(corners[side] + 1, corners[(side + 1) & 3] + 1):
                    out = (side + 1) & 3
                    while corners[(out + 1) & 3] >= level:
                        out = (out + 1) & 3
                    entry = _crossing(first, bands, row, column, side, level)
                    following[entry] = _crossing(first, bands, row, column, out, level)
    return points, levels, following


@kernel
def _chain(following: Longs, shortest: int) -> tuple[Longs, Longs]:
    count = len(following)
    followed, seen = np.zeros(count, np.bool_), np.zeros(count, np.bool_)
    for point in following:
        if point >= 0:
            followed[point] = True
    order, starts, lines, used = np.empty(2 * count, np.int64), np.zeros(count + 1, np.int64), 0, 0
    for closed in (False, True):
        for begin in range(count):
            if not seen[begin] and followed[begin] == closed:
                point = begin
                while point >= 0 and not seen[point]:
                    seen[point], order[used] = True, point
                    point, used = following[point], used + 1
                if closed:
                    order[used], used = begin, used + 1
                if used - starts[lines] < (shortest if closed else 2):
                    used = starts[lines]
                else:
                    lines += 1
                    starts[lines] = used
    return order[:used], starts[: lines + 1].copy()


@kernel
def _cut(starts: Longs, labels: Integers) -> tuple[Longs, Longs, Longs]:
    chosen, owner = np.empty(2 * len(labels), np.int64), np.empty(2 * len(labels), np.int64)
    parts, count, used = np.zeros(len(labels) + 1, np.int64), 0, 0
    for line in range(len(starts) - 1):
        for i in range(starts[line], starts[line + 1] - 1):
            if labels[i] >= 0 and labels[i + 1] >= 0:
                if i == starts[line] or labels[i] != labels[i - 1]:
                    chosen[used] = owner[used] = i
                    used, count = used + 1, count + 1
                chosen[used], owner[used] = i + 1, i + (labels[i + 1] == labels[i])
                used += 1
                parts[count] = used
    return chosen[:used], parts[: count + 1].copy(), owner[:used]
