"""Translucent sheets drawn as close lines, which dim behind other sheets and so need no painting order.

Sheets are grids of points, (sheets, lines, steps, 3), in canvas units, with z away from the eye.
"""

from collections.abc import Sequence

import numpy as np

from ...draw import (
    Amounts,
    Bytes,
    Floats,
    Longs,
    Paths,
    Reals,
    Scene,
    helper,
    kernel,
    paths_through,
    pixels_between,
)

f32 = np.float32
REACH = 1.0
"""How far from the middle lines are drawn, in canvas units: enough for a sheet twice as long as wide."""
_DEEPEST = 5
"""The most sheets that are counted before a point."""
_FOLD = 0.03
"""A sheet hides itself only from this far in front."""
_UNSEEN, _SPLIT = 0.012, 5
_Corner = tuple[np.float32, np.float32, np.float32]
_Held = tuple[Bytes, Floats, np.float32, np.float32, np.float32, np.float32]
"""A pile for kernels: counts, entries, left, top, cells to the unit, and softness."""


class Pile:
    """The nearest few sheets at each place on the canvas. Sheets are numbered through all the groups."""

    def __init__(self, groups: Sequence[Reals], cells: float, softness: float) -> None:
        """There are `cells` to the canvas unit. A sheet nearer by less than `softness` hides only in part."""
        self.firsts = np.cumsum([0, *map(len, groups)])
        flat = np.concatenate([np.zeros((2, 1)), *(group.reshape(-1, 3).T[:2] for group in groups)], axis=1)
        corner, far = flat.min(axis=1).clip(-REACH), flat.max(axis=1).clip(max=REACH)
        columns, rows = ((far - corner) * cells).astype(int) + 2
        counts, entries = np.zeros((rows, columns), np.uint8), np.empty((rows, columns, _DEEPEST, 2), f32)
        for group, first in zip(groups, self.firsts, strict=False):
            placed = (group - np.r_[corner, 0].astype(f32)) * np.array([cells, cells, 1], f32)
            _enter(counts, entries, np.ascontiguousarray(placed, f32), first)
        self._held = counts, entries, *np.array([*corner, cells, softness], f32)

    def before(self, points: Reals, group: int) -> Floats:
        """How many sheets hide each point of a group, or of none if that is -1."""
        flat = np.ascontiguousarray(points, f32).reshape(len(points), -1, 3)
        return _before_each(self._held, flat, self.firsts[group]).reshape(points.shape[:-1])

    def lines(
        self,
        points: Reals,
        group: int,
        transparency: float,
        width: Amounts,
        opacity: Amounts,
        shade: Amounts,
        colours: Reals,
    ) -> Paths:
        """What shows of lines on a group's sheets, if each sheet before them lets this share through."""
        shape = (len(points), -1, points.shape[-2])
        each = (
            np.broadcast_to(one, points.shape[:-1]).astype(f32).reshape(shape)
            for one in (width, opacity, shade)
        )
        places = np.ascontiguousarray(points, f32).reshape(*shape, 3)
        rows, starts = _showing(
            self._held, places, *each, self.firsts[group], f32(np.log(max(transparency, 1e-9)))
        )
        return paths_through(rows[:, :2], starts, rows[:, 2], rows[:, 3], colours.reshape(-1, 3), rows[:, 4])


def coarseness_for(scene: Scene) -> float:
    """A factor on the spacing of lines. A film's are farther apart, or they would shimmer."""
    return 1.8 if scene.film else 1


def rim(values: Reals) -> Reals:
    """What lies on the outline of each sheet: out along its first line, and back along its last."""
    return np.concatenate([values[:, 0], values[:, 1:-1, -1], values[:, -1, ::-1]], axis=1)


def refined(values: Reals, lines: int, steps: int) -> Floats:
    """Values on a grid, (..., lines, steps), carried smoothly to a finer one."""
    return spline(values.shape[-2], lines).T @ (values.astype(f32) @ spline(values.shape[-1], steps))


def spline(given: int, wanted: int) -> Floats:
    """The weights of a cubic B-spline that is pinned at both ends: (given, wanted)."""
    gap = np.abs(np.arange(-1, given + 1)[:, None] - np.linspace(0, given - 1, wanted))
    weights = ((2 - gap).clip(0) ** 3 - 4 * (1 - gap).clip(0) ** 3) / 6
    weights[1:3] += np.outer((2, -1), weights[0])
    weights[-3:-1] += np.outer((-1, 2), weights[-1])
    return np.asarray(weights[1:-1], f32)


@kernel
def _enter(counts: Bytes, entries: Floats, sheets: Floats, first: int) -> None:
    for n in range(len(sheets)):
        for i in range(sheets.shape[1] - 1):
            for j in range(sheets.shape[2] - 1):
                a, b = _corner(sheets, n, i, j), _corner(sheets, n, i + 1, j + 1)
                _triangle(counts, entries, first + n, a, b, _corner(sheets, n, i, j + 1))
                _triangle(counts, entries, first + n, a, b, _corner(sheets, n, i + 1, j))


@helper
def _corner(sheets: Floats, n: int, i: int, j: int) -> _Corner:
    return sheets[n, i, j, 0], sheets[n, i, j, 1], sheets[n, i, j, 2]


@helper
def _triangle(counts: Bytes, entries: Floats, owner: int, a: _Corner, b: _Corner, c: _Corner) -> None:
    area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])
    if abs(area) < 1e-6:
        return
    across = ((b[2] - a[2]) * (c[1] - a[1]) - (c[2] - a[2]) * (b[1] - a[1])) / area
    down = ((c[2] - a[2]) * (b[0] - a[0]) - (b[2] - a[2]) * (c[0] - a[0])) / area
    for row in pixels_between(min(a[1], b[1], c[1]), max(a[1], b[1], c[1]), 0, counts.shape[0]):
        y, left, right = row + 0.5, 1e9, -1e9
        for p, q in ((a, b), (b, c), (c, a)):
            if (p[1] <= y) != (q[1] <= y):
                x = p[0] + (q[0] - p[0]) * (y - p[1]) / (q[1] - p[1])
                left, right = min(left, x), max(right, x)
        for column in pixels_between(left, right, 0, counts.shape[1]):
            depth = f32(a[2] + down * (y - a[1]) + across * (column + 0.5 - a[0]))
            at = int(np.int64(counts[row, column]))
            counts[row, column] = min(at + 1, _DEEPEST)
            while at > 0 and entries[row, column, at - 1, 0] > depth:
                if at < _DEEPEST:
                    entries[row, column, at, 0] = entries[row, column, at - 1, 0]
                    entries[row, column, at, 1] = entries[row, column, at - 1, 1]
                at -= 1
            if at < _DEEPEST:
                entries[row, column, at, 0], entries[row, column, at, 1] = depth, owner


@helper
def _before(held: _Held, owner: int, x: np.float32, y: np.float32, depth: np.float32) -> np.float32:
    counts, entries, left, top, cells, softness = held
    x, y, total = (x - left) * cells, (y - top) * cells, f32(0)
    if 0 <= x < counts.shape[1] and 0 <= y < counts.shape[0]:
        row, column = int(y), int(x)
        for at in range(counts[row, column]):
            gap = depth - entries[row, column, at, 0] - f32(_FOLD) * f32(entries[row, column, at, 1] == owner)
            total += min(max(f32(0.5) + gap / softness, f32(0)), f32(1))
    return total


@kernel
def _before_each(held: _Held, points: Floats, first: int) -> Floats:
    found = np.empty(points.shape[:2], f32)
    for n in range(len(points)):
        for i in range(points.shape[1]):
            found[n, i] = _before(held, first + n, points[n, i, 0], points[n, i, 1], points[n, i, 2])
    return found


@helper
def _between(values: Floats, n: int, i: int, j: int, share: np.float32) -> np.float32:
    return values[n, i, j] + (values[n, i, j + 1] - values[n, i, j]) * share


@kernel
def _showing(
    held: _Held,
    points: Floats,
    width: Floats,
    opacity: Floats,
    shade: Floats,
    first: int,
    dimming: np.float32,
) -> tuple[Floats, Longs]:
    """Rows of x, y, width, opacity and shade, and where each run of them starts."""
    steps, xs, ys, zs = width.shape[2], points[..., 0], points[..., 1], points[..., 2]
    rows, starts = np.empty((width.size * _SPLIT, 5), f32), np.empty(width.size + 1, np.int64)
    seen, used, runs = np.empty(steps, f32), 0, 0
    for n in range(len(points)):
        for i in range(points.shape[1]):
            for j in range(steps):
                seen[j] = np.exp(dimming * _before(held, first + n, xs[n, i, j], ys[n, i, j], zs[n, i, j]))
            running = False
            for j in range(steps - 1):
                here, there = seen[j] * opacity[n, i, j], seen[j + 1] * opacity[n, i, j + 1]
                if max(here, there) < _UNSEEN or max(abs(xs[n, i, j]), abs(ys[n, i, j])) > REACH:
                    running = False
                    continue
                # Where a line passes behind an edge, short pieces keep that edge sharp.
                pieces = _SPLIT if abs(seen[j + 1] - seen[j]) > 0.2 else 1
                if not running:
                    starts[runs], runs = used, runs + 1
                for piece in range(int(running), pieces + 1):
                    share = f32(piece / pieces)
                    x, y = _between(xs, n, i, j, share), _between(ys, n, i, j, share)
                    shown = seen[j + 1]
                    if piece < pieces:
                        shown = np.exp(dimming * _before(held, first + n, x, y, _between(zs, n, i, j, share)))
                    rows[used, 0], rows[used, 1], rows[used, 2] = x, y, _between(width, n, i, j, share)
                    rows[used, 3], rows[used, 4] = shown * _between(opacity, n, i, j, share), shade[n, i, j]
                    used += 1
                running = True
    starts[runs] = used
    return rows[:used], starts[: runs + 1].copy()
