"""Finding the marks, and the periodic copies of them, that touch a part of the canvas."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Flags, Floats, Ints, Longs
from ..jit import helper, kernel
from ..marks import CairoMark, Mark, Mesh, Paths, Rect, Wash

RUN = 16
"""Segments in a run: the fragment of a path that is culled as one. A mesh has runs of triangles."""


@dataclass(frozen=True)
class Fragments:
    """Runs of paths, or single dots, in drawing order."""

    spans: Longs
    """(n, 2): the path and the first point of a run; for a dot or a part, its index twice."""
    boxes: Floats
    """(n, 4): left, top, right, bottom."""
    offsets: Doubles
    """(n, 2): how far this copy is moved."""

    def touching(self, rect: Rect) -> "Fragments":
        chosen = _touching(self.boxes, *rect)
        if len(chosen) == len(self.spans):
            return self
        return Fragments(*(values.take(chosen, axis=0) for values in (self.spans, self.boxes, self.offsets)))

    @property
    def bounds(self) -> Rect:
        """Of one fragment or more."""
        sides = np.ascontiguousarray(self.boxes.T)
        return Rect(*sides[:2].min(axis=1).tolist(), *sides[2:].max(axis=1).tolist())


def fragments_of(mark: Mark, rect: Rect, period: tuple[float, float] | None) -> Fragments:
    """Every fragment of `mark` that touches `rect`, with a copy for each repeat of a periodic canvas."""
    if isinstance(mark, Paths):
        spans, boxes = _bound_runs(mark.points, mark.starts, mark.width)
        if mark.filled is not None and len(spans):
            _bound_shapes(spans[:, 0], boxes, mark.filled)
    elif isinstance(mark, Mesh):
        spans, boxes = _bound_triangles(mark.points, mark.triangles)
    elif isinstance(mark, Wash):
        area, (rows, columns, _) = mark.density.rect, mark.density.values.shape
        fringe = 2 * max(area.width / columns, area.height / rows)
        spans, boxes = np.zeros((1, 2), np.int64), np.array([area.grown(fringe)], np.float32)
    else:
        if isinstance(mark, CairoMark):
            boxes = np.ascontiguousarray(mark.boxes, np.float32).reshape(-1, 4)
        else:
            boxes = np.empty((len(mark.radius), 4), np.float32)
            for side, reach in enumerate((np.subtract, np.subtract, np.add, np.add)):  # Rows of two are slow.
                reach(mark.centres[:, side % 2], mark.radius, out=boxes[:, side])
        spans = (np.arange(2 * len(boxes)) >> 1).reshape(-1, 2)
    if period is None:
        return Fragments(spans, boxes, np.zeros((len(spans), 2))).touching(rect)
    source, boxes, offsets = _copies(boxes, np.array(rect, float), np.array(period, float))
    return Fragments(spans.take(source, axis=0), boxes, offsets)


@helper
def _repeats(boxes: Floats, i: int, axis: int, rect: Doubles, period: Doubles) -> tuple[int, int]:
    """The range of periods by which a box can be moved and touch the rectangle."""
    first = int(np.ceil((rect[axis] - boxes[i, axis + 2]) / period[axis]))
    return first, max(int(np.floor((rect[axis + 2] - boxes[i, axis]) / period[axis])) + 1, first)


@kernel
def _copies(boxes: Floats, rect: Doubles, period: Doubles) -> tuple[Longs, Floats, Doubles]:
    count = 0
    for i in range(len(boxes)):
        across, down = _repeats(boxes, i, 0, rect, period), _repeats(boxes, i, 1, rect, period)
        count += (across[1] - across[0]) * (down[1] - down[0])
    source, moved, offsets = np.empty(count, np.int64), np.empty((count, 4), np.float32), np.empty((count, 2))
    copy = 0
    for i in range(len(boxes)):
        across, down = _repeats(boxes, i, 0, rect, period), _repeats(boxes, i, 1, rect, period)
        for x in range(across[0], across[1]):
            for y in range(down[0], down[1]):
                source[copy], offsets[copy, 0], offsets[copy, 1] = i, x * period[0], y * period[1]
                for side in range(4):
                    moved[copy, side] = boxes[i, side] + offsets[copy, side & 1]
                copy += 1
    return source, moved, offsets


def _bound_shapes(paths: Longs, boxes: Floats, filled: Flags) -> None:
    """The first run of a filled path stands for its inside, so it takes the box of the whole."""
    firsts = np.flatnonzero(np.diff(paths, prepend=-1))
    whole = np.hstack([np.minimum.reduceat(boxes[:, :2], firsts), np.maximum.reduceat(boxes[:, 2:], firsts)])
    shapes = filled[paths[firsts]]
    boxes[firsts[shapes]] = whole[shapes]


@kernel
def _touching(boxes: Floats, left: float, top: float, right: float, bottom: float) -> Longs:
    chosen, count = np.empty(len(boxes) + 1, np.int64), 0
    for i in range(len(boxes)):
        chosen[np.uintp(count)] = i
        count += (
            (boxes[i, 2] >= left) & (boxes[i, 0] <= right) & (boxes[i, 3] >= top) & (boxes[i, 1] <= bottom)
        )
    return chosen[:count]


@kernel
def _bound_triangles(points: Floats, triangles: Ints) -> tuple[Longs, Floats]:
    runs = -(-len(triangles) // RUN)
    spans, boxes = np.zeros((runs, 2), np.int64), np.empty((runs, 4), np.float32)
    for run in range(runs):
        spans[run, 1] = run * RUN
        for axis in range(2):
            low, high = np.float32(np.inf), np.float32(-np.inf)
            for triangle in range(run * RUN, min((run + 1) * RUN, len(triangles))):
                for corner in range(3):
                    value = points[triangles[triangle, corner], axis]
                    low, high = min(low, value), max(high, value)
            boxes[run, axis], boxes[run, axis + 2] = low, high
    return spans, boxes


@kernel
def _bound_runs(points: Floats, starts: Longs, width: Floats) -> tuple[Longs, Floats]:
    most = len(points) // RUN + len(starts)
    spans, boxes, count = np.empty((most, 2), np.int64), np.empty((most, 4), np.float32), 0
    for path in range(len(starts) - 1):
        for first in range(starts[path], starts[path + 1] - 1, RUN):
            left = right = points[first, 0]
            top = bottom = points[first, 1]
            widest, longest = width[first], np.float32(0)
            x, y = left, top
            for i in range(np.uintp(first + 1), np.uintp(min(first + RUN + 1, starts[path + 1]))):
                longest = max(longest, abs(points[i, 0] - x) + abs(points[i, 1] - y))
                x, y = points[i, 0], points[i, 1]
                left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
                widest = max(widest, width[i])
            bulge = widest + longest / 2  # A spline strays from its points by less than this.
            spans[count, 0], spans[count, 1] = path, first
            boxes[count, 0], boxes[count, 1] = left - bulge, top - bulge
            boxes[count, 2], boxes[count, 3] = right + bulge, bottom + bulge
            count += 1
    return spans[:count], boxes[:count]
