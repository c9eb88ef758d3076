"""Translucent sheets drawn as close lines, which dim behind other sheets and so need no painting order.

Sheets are grids of points, (sheets, lines, steps, 3), in canvas units, with z away from the eye.
"""

import threading
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ...draw import Amounts, Floats, Ints, Longs, Paths, Reals, Scene, helper, kernel
from .sheet_depths import DEEPEST, Place, enter, expect_after, sheets_before

f32 = np.float32
REACH = 1.0
"""How far from the middle lines are drawn, in canvas units: enough for a sheet twice as long as wide."""
_UNSEEN, _SPLIT = 0.012, 5
TABLE_STEPS = 256
"""The entries of a table to each unit of what is looked up in it."""
_COUNTS = np.arange(DEEPEST * TABLE_STEPS + 2, dtype=f32) / TABLE_STEPS
_Held = tuple[Longs, Place, np.float32]
"""A pile for kernels: its entries, where they lie, and its softness."""


class Pile:
    """The nearest few sheets at each place on the canvas. Sheets are numbered through all the groups."""

    def __init__(
        self, groups: Sequence[Reals], cells: float, softness: float, scene: Scene | None = None
    ) -> None:
        """There are `cells` to the canvas unit. A sheet nearer by less than `softness` hides only in part.

        One pile of a frame may name its `scene`, and then takes over the memory of an earlier frame's.
        """
        self.firsts = np.cumsum([0, *map(len, groups)])
        sheets, bounds = [np.ascontiguousarray(group, f32) for group in groups], np.zeros((2, 2))
        for group in sheets:
            _widen(bounds, group.reshape(-1, 3))
        corner, far = bounds.clip(-REACH, REACH)
        columns, rows = ((far - corner) * cells).astype(int) + 2
        entries, place = _cleared(rows, columns, scene), (*corner.astype(f32), f32(cells))
        steps, spans = (
            np.zeros((rows, columns + 1), np.int32),
            np.tile(np.array([columns + 1, 0], np.int32), (rows, 1)),
        )
        for group, first in zip(sheets, self.firsts, strict=False):
            enter(entries, place, group, first, steps, spans)
        self._held = entries, place, f32(softness)

    def passed(
        self, points: Reals, group: int, transparency: float, shift: tuple[float, float] = (0, 0)
    ) -> Floats:
        """What reaches each point of a group, or a place beside it, if each sheet passes this share."""
        flat = np.ascontiguousarray(points, f32).reshape(len(points), -1, 3)
        found = _passed(self._held, flat, self.firsts[group], _powers(transparency), *map(f32, shift))
        return found.reshape(points.shape[:-1])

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
        """What shows of lines on a group's sheets, if each sheet before them lets this share through.

        A sheet of one line may leave out that axis, and so then do the amounts, which are broadcast.
        """
        amounts = [unbroadcast(one, points.ndim - 1) for one in (width, opacity, shade)]
        places, most = np.ascontiguousarray(points, f32), points.size // 3 * _SPLIT
        if points.ndim == 3:
            places, amounts = places[:, None], [one[:, None] for one in amounts]
        shown, starts = np.empty((most, 2), f32), np.empty(most // _SPLIT + 1, np.int64)
        each = np.empty(most, f32), np.empty(most, f32), np.empty(most, np.int32)
        runs = _showing(
            self._held, places, *amounts, self.firsts[group], _powers(transparency), shown, starts, *each
        )
        used, table = starts[runs], np.asarray(colours, f32).reshape(-1, 3)
        return Paths(shown[:used], starts[: runs + 1], each[0][:used], each[1][:used], each[2][:used], table)


def in_one_mark(marks: Sequence[Paths]) -> Paths:
    """Of a pile's lines in one table of colours. Many small marks cost more to find and to paint."""
    firsts = np.cumsum([0, *(len(mark.points) for mark in marks)])
    starts = np.concatenate(
        [*(mark.starts[:-1] + at for mark, at in zip(marks, firsts, strict=False)), firsts[-1:]]
    )
    points, width, opacity, shade = (
        np.concatenate([getattr(mark, name) for mark in marks])
        for name in ("points", "width", "opacity", "shade")
    )
    return Paths(points, starts, width, opacity, shade, marks[0].colours)


def coarseness_for(scene: Scene) -> float:
    """A factor on the spacing of lines. A film's are farther apart, or they would shimmer."""
    return 1.8 if scene.film else 1


def rim(values: Reals) -> Reals:
    """What lies on the outline of each sheet: out along its first line, and back along its last."""
    return np.concatenate([values[:, 0], values[:, 1:-1, -1], values[:, -1, ::-1]], axis=1)


def unbroadcast(amounts: ArrayLike, axes: int = 3) -> Floats:
    """For `broadcast_at`. What is the same along an axis is not repeated."""
    return np.array(amounts, f32, order="C", ndmin=axes, copy=None)


@helper
def broadcast_at(values: Floats, n: int, i: int, j: int) -> np.float32:
    sheets, lines, steps = values.shape
    return values[np.uintp(min(n, sheets - 1)), np.uintp(min(i, lines - 1)), np.uintp(min(j, steps - 1))]


@helper
def looked_up(table: Floats, at: np.float32) -> np.float32:
    place = min(max(at, f32(0)) * f32(TABLE_STEPS), f32(len(table) - 2))
    entry = np.uint32(place)
    return table[entry] + (table[entry + np.uint32(1)] - table[entry]) * (place - f32(entry))


def _cleared(rows: int, columns: int, scene: Scene | None) -> Longs:
    """Fresh memory of this size costs up to ten times as much as clearing it."""
    own, size = scene.once("pile", threading.local) if scene else threading.local(), rows * columns * DEEPEST
    if len(getattr(own, "entries", ())) < size:
        own.entries = np.zeros(size + size // 8, np.int64)
    else:
        own.entries[:size] = 0
    return np.reshape(own.entries[:size], (rows, columns, DEEPEST))


def _powers(transparency: float) -> Floats:
    """A table of what so many sheets pass."""
    return np.power(max(transparency, 1e-9), _COUNTS, dtype=f32)


@kernel
def _widen(bounds: Reals, points: Floats) -> None:
    left, top, right, bottom = f32(bounds[0, 0]), f32(bounds[0, 1]), f32(bounds[1, 0]), f32(bounds[1, 1])
    for i in range(len(points)):
        left, right = min(left, points[i, 0]), max(right, points[i, 0])
        top, bottom = min(top, points[i, 1]), max(bottom, points[i, 1])
    bounds[0, 0], bounds[0, 1], bounds[1, 0], bounds[1, 1] = left, top, right, bottom


@kernel
def _passed(
    held: _Held, points: Floats, first: int, powers: Floats, dx: np.float32, dy: np.float32
) -> Floats:
    entries, place, softness = held
    shifted = place[0] - dx, place[1] - dy, place[2]
    found, flat = np.empty((points.shape[0], points.shape[1]), f32), points.reshape(-1)
    for n in range(len(points)):
        for i in range(points.shape[1]):
            expect_after(entries, shifted, flat, n * points.shape[1] + i)
            x, y, depth = points[n, i, 0] + dx, points[n, i, 1] + dy, points[n, i, 2]
            found[n, i] = looked_up(powers, sheets_before(entries, place, softness, first + n, x, y, depth))
    return found


@helper
def _between(here: np.float32, there: np.float32, share: np.float32) -> np.float32:
    return here + (there - here) * share


@kernel
def _showing(
    held: _Held,
    points: Floats,
    width: Floats,
    opacity: Floats,
    shade: Floats,
    first: int,
    powers: Floats,
    shown: Floats,
    starts: Longs,
    widths: Floats,
    opacities: Floats,
    shades: Ints,
) -> int:
    """Fills the last five with the runs of points that show, and returns how many runs there are."""
    (entries, place, softness), (sheets, lines, steps, _) = held, points.shape
    seen, flat, used, runs = np.empty((lines, steps), f32), points.reshape(-1), np.uintp(0), 0
    for n in range(sheets):
        for i in range(lines):
            for j in range(steps):
                expect_after(entries, place, flat, (n * lines + i) * steps + j)
                x, y, z = points[n, i, j, 0], points[n, i, j, 1], points[n, i, j, 2]
                seen[i, j] = looked_up(powers, sheets_before(entries, place, softness, first + n, x, y, z))
        for i in range(lines):
            running = False
            for j in range(steps - 1):
                k = np.uintp(j + 1)
                here, there = broadcast_at(opacity, n, i, j), broadcast_at(opacity, n, i, j + 1)
                outside = max(abs(points[n, i, j, 0]), abs(points[n, i, j, 1])) > REACH
                if max(seen[i, j] * here, seen[i, k] * there) < _UNSEEN or outside:
                    running = False
                    continue
                # Where a line passes behind an edge, short pieces keep that edge sharp.
                pieces = _SPLIT if abs(seen[i, k] - seen[i, j]) > 0.2 else 1
                if not running:
                    starts[runs], runs = used, runs + 1
                thick, thicker = broadcast_at(width, n, i, j), broadcast_at(width, n, i, j + 1)
                for piece in range(int(running), pieces + 1):
                    share, passed = f32(piece) / f32(pieces), seen[i, k] if piece else seen[i, j]
                    x = _between(points[n, i, j, 0], points[n, i, k, 0], share)
                    y = _between(points[n, i, j, 1], points[n, i, k, 1], share)
                    if 0 < piece < pieces:
                        z = _between(points[n, i, j, 2], points[n, i, k, 2], share)
                        passed = looked_up(
                            powers, sheets_before(entries, place, softness, first + n, x, y, z)
                        )
                    shown[used, 0], shown[used, 1], shades[used] = x, y, broadcast_at(shade, n, i, j)
                    widths[used] = _between(thick, thicker, share)
                    opacities[used] = passed * _between(here, there, share)
                    used += np.uintp(1)
                running = True
    starts[runs] = used
    return runs
