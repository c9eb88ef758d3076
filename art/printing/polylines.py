"""Polylines made fit to plot: clipped, simplified, and put in an order that wastes little travel."""

import numpy as np

from ..arrays import Doubles, Flags, Longs
from ..jit import kernel
from ..marks import Rect

Line = Doubles


def clipped(line: Line, rect: Rect) -> list[Line]:
    """The parts of `line` that lie in `rect`."""
    points, breaks = _clip(line, np.array(rect, float))
    return np.split(points, breaks[1:]) if len(breaks) else []


@kernel
def _clip(line: Line, rect: Doubles) -> tuple[Line, Longs]:
    """Liang and Barsky's test for each segment. Returns the points, and where each part begins."""
    points, breaks = np.empty((2 * len(line), 2)), np.empty(len(line), np.int64)
    count, parts, joined = 0, 0, False
    for i in range(len(line) - 1):
        enters, leaves = 0.0, 1.0
        for axis in range(2):
            at, step = line[i, axis], line[i + 1, axis] - line[i, axis]
            if step != 0:
                low, high = (rect[axis] - at) / step, (rect[axis + 2] - at) / step
                enters, leaves = max(enters, min(low, high)), min(leaves, max(low, high))
            elif not rect[axis] <= at <= rect[axis + 2]:
                leaves = -1.0
        if enters < leaves:
            if not joined:
                breaks[parts] = count
                parts += 1
            for end in range(1 if joined else 0, 2):
                for axis in range(2):
                    step = line[i + 1, axis] - line[i, axis]
                    points[count, axis] = line[i, axis] + step * (leaves if end else enters)
                count += 1
        joined = enters < leaves == 1
    return points[:count], breaks[:parts]


def simplified(line: Line, tolerance: float) -> Line:
    """Douglas and Peucker's: few of the points, with none left out further than `tolerance` from the line."""
    return line[_kept(line, tolerance)]


@kernel
def _kept(line: Line, tolerance: float) -> Flags:
    kept = np.zeros(len(line), np.bool_)
    kept[0] = kept[-1] = True
    first = 0
    while first < len(line) - 1:
        last = first + 1
        while not kept[last]:
            last += 1
        dx, dy = line[last, 0] - line[first, 0], line[last, 1] - line[first, 1]
        furthest, worst = first, tolerance * tolerance
        for i in range(first + 1, last):
            x, y = line[i, 0] - line[first, 0], line[i, 1] - line[first, 1]
            along = min(max((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-30), 0.0), 1.0)
            gap = (x - along * dx) ** 2 + (y - along * dy) ** 2
            if gap > worst:
                furthest, worst = i, gap
        kept[furthest] = True
        if furthest == first:
            first = last
    return kept


def in_order(lines: list[Line]) -> list[Line]:
    """Each line begins, at either end, as near as can be found to where the one before it ended."""
    if not lines:
        return []
    ends = np.array([(line[0], line[-1]) for line in lines]).reshape(-1, 2)
    side = max(int(np.sqrt(len(lines) / 4)), 1)
    cells = ((ends - ends.min(axis=0)) / (np.ptp(ends, axis=0).max() + 1e-9) * side).astype(np.int64)
    keys = cells[:, 1] * side + cells[:, 0]
    by_cell = np.argsort(keys, kind="stable")
    firsts = np.searchsorted(keys[by_cell], np.arange(side * side + 1))
    return [lines[end // 2][:: -1 if end % 2 else 1] for end in _tour(ends, cells, by_cell, firsts, side)]


@kernel
def _tour(ends: Doubles, cells: Longs, by_cell: Longs, firsts: Longs, side: int) -> Longs:
    """The end at which each line is entered, found in ever wider squares of cells."""
    tour, drawn, at = np.empty(len(ends) // 2, np.int64), np.zeros(len(ends) // 2, np.bool_), by_cell[0]
    for turn in range(len(tour)):
        best, least, reach = -1, np.inf, 1
        while best < 0:
            left, right = max(cells[at, 0] - reach, 0), min(cells[at, 0] + reach + 1, side)
            for row in range(max(cells[at, 1] - reach, 0), min(cells[at, 1] + reach + 1, side)):
                for index in range(firsts[row * side + left], firsts[row * side + right]):
                    end = by_cell[index]
                    if not drawn[end // 2]:
                        gap = (ends[end, 0] - ends[at, 0]) ** 2 + (ends[end, 1] - ends[at, 1]) ** 2
                        if gap < least:
                            best, least = end, gap
            reach *= 2
        tour[turn], drawn[best // 2], at = best, True, best ^ 1
    return tour
