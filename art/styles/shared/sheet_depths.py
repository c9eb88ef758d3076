"""The nearest few sheets over each cell of a grid: entering sheets, and counting those that hide a point.

An entry is one whole number, the sheet's nearness and then its number, so that sorting needs no branches.
The nearest comes first, and 0 is no sheet.
"""

import numpy as np

from ...draw import Floats, Ints, Longs, helper, kernel, prefetch

f32 = np.float32
DEEPEST = 5
"""The most sheets that are counted before a point."""
_FARTHEST, _FINENESS, _NUMBER_BITS = 100.0, 2.0**30, 24
_FOLD = int(0.03 * _FINENESS)
"""A sheet hides itself only from this far in front."""
_AHEAD = 24
Place = tuple[np.float32, np.float32, np.float32]
"""Where the grid lies: its left, its top, and its cells to the canvas unit."""
_Corner = tuple[np.float32, np.float32, np.float32]


@helper
def _nearness(depth: float) -> int:
    return int((_FARTHEST - min(max(depth, 1 - _FARTHEST), _FARTHEST - 1)) * _FINENESS)


@helper
def _expect_cell(entries: Longs, row: int, column: int) -> None:
    first = (row * entries.shape[1] + column) * DEEPEST
    prefetch(entries, first)
    prefetch(entries, first + DEEPEST - 1)


@helper
def expect_after(entries: Longs, place: Place, points: Floats, now: int) -> None:
    """Fetch the cell of a point that comes a little later in these, which are x, y and z laid flat."""
    at = np.uintp(min(3 * (now + _AHEAD), len(points) - 3))
    x, y = (points[at] - place[0]) * place[2], (points[at + np.uintp(1)] - place[1]) * place[2]
    _expect_cell(entries, int(y), int(x))


@helper
def sheets_before(
    entries: Longs, place: Place, softness: np.float32, sheet: int, x: np.float32, y: np.float32, depth: float
) -> np.float32:
    """How many hide a point of this sheet. One that is nearer by less than `softness` hides only in part."""
    x, y = (x - place[0]) * place[2], (y - place[1]) * place[2]
    half, total = int(softness * (_FINENESS / 2)), 0
    if 0 <= x < entries.shape[1] and 0 <= y < entries.shape[0]:
        row, column, unhiding = np.uintp(y), np.uintp(x), _nearness(depth) - half
        for at in range(DEEPEST):
            entry = entries[row, column, at]
            own = entry & ((1 << _NUMBER_BITS) - 1) == sheet
            total += min(max((entry >> _NUMBER_BITS) - unhiding - _FOLD * own, 0), 2 * half)
    return f32(total) * (f32(0.5) / f32(half))


@kernel
def enter(entries: Longs, place: Place, sheets: Floats, first: int, steps: Ints, spans: Ints) -> None:
    """Sheets are numbered from `first`, and each cell of one is two triangles.

    Their edges are marked in `steps`, as the change in cover from cell to cell along each row, and `spans`
    has each row's first and last mark. Both are left as they were found: clear.
    """
    lines, points = sheets.shape[1:3]
    turns = np.zeros((lines + 1, points + 1, 2), np.int64)
    corners = np.empty((lines, points, 3), f32)
    for n in range(len(sheets)):
        level = True
        for i in range(lines):
            for j in range(points):
                corners[i, j, 0] = (sheets[n, i, j, 0] - place[0]) * place[2]
                corners[i, j, 1] = (sheets[n, i, j, 1] - place[1]) * place[2]
                corners[i, j, 2] = sheets[n, i, j, 2]
                level &= sheets[n, i, j, 2] == sheets[n, 0, 0, 2]
        if level:
            _enter_whole(entries, corners, first + n, turns, steps, spans)
        else:
            _enter_triangles(entries, corners, first + n, steps, spans)


@helper
def _enter_whole(entries: Longs, corners: Floats, sheet: int, turns: Longs, steps: Ints, spans: Ints) -> None:
    """At one depth, an edge between triangles that face the same way cancels. Only rim and folds remain."""
    lines, points = corners.shape[:2]
    for i in range(lines - 1):
        for j in range(points - 1):
            a, b = _corner(corners, i, j), _corner(corners, i + 1, j + 1)
            turns[i + 1, j + 1, 0] = 1 if _area(a, _corner(corners, i, j + 1), b) > 0 else -1
            turns[i + 1, j + 1, 1] = 1 if _area(a, b, _corner(corners, i + 1, j)) > 0 else -1
    top, bottom = len(steps), 0
    for i in range(lines):
        for j in range(points):
            upper, lower = turns[i + 1, j + 1, 0], turns[i + 1, j + 1, 1]
            weights = upper - turns[i, j + 1, 1], turns[i + 1, j, 0] - lower, lower - upper
            for edge in range(3 if weights[0] | weights[1] | weights[2] else 0):  # Along, across, diagonal.
                if weights[edge]:
                    end = _corner(corners, i + (edge > 0), j + (edge != 1))
                    first, stop = _mark_edge(
                        entries, steps, spans, _corner(corners, i, j), end, weights[edge]
                    )
                    top, bottom = min(top, first), max(bottom, stop)
    _fill(entries, steps, spans, top, bottom, sheet, _corner(corners, 0, 0), 0.0, 0.0)


@helper
def _enter_triangles(entries: Longs, corners: Floats, sheet: int, steps: Ints, spans: Ints) -> None:
    for i in range(corners.shape[0] - 1):
        for j in range(2 * corners.shape[1] - 2):
            a, b = _corner(corners, i, j >> 1), _corner(corners, i + 1, (j >> 1) + 1)
            c = _corner(corners, i + (j & 1), (j >> 1) + 1 - (j & 1))
            area = _area(a, b, c)
            if _spans_cell(a[0], b[0], c[0]) & _spans_cell(a[1], b[1], c[1]) & (abs(area) >= 1e-6):
                across = ((b[2] - a[2]) * (c[1] - a[1]) - (c[2] - a[2]) * (b[1] - a[1])) / area
                down = ((c[2] - a[2]) * (b[0] - a[0]) - (b[2] - a[2]) * (c[0] - a[0])) / area
                top, bottom = len(steps), 0
                for start, end in ((a, b), (b, c), (c, a)):
                    first, stop = _mark_edge(entries, steps, spans, start, end, 1 if area > 0 else -1)
                    top, bottom = min(top, first), max(bottom, stop)
                _fill(entries, steps, spans, top, bottom, sheet, a, across, down)


@helper
def _corner(corners: Floats, i: int, j: int) -> _Corner:
    line, point = np.uintp(i), np.uintp(j)
    return corners[line, point, 0], corners[line, point, 1], corners[line, point, 2]


@helper
def _area(a: _Corner, b: _Corner, c: _Corner) -> np.float32:
    return (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])


@helper
def _spans_cell(a: np.float32, b: np.float32, c: np.float32) -> bool:
    """Whether the middle of any cell lies among these places on an axis."""
    return bool(np.ceil(min(a, b, c) - f32(0.5)) < max(a, b, c) - f32(0.5))


@helper
def _cell_after(at: float, count: int) -> int:
    return min(max(int(np.ceil(at - 0.5)), 0), count)


@helper
def _mark_edge(
    entries: Longs, steps: Ints, spans: Ints, start: _Corner, end: _Corner, weight: int
) -> tuple[int, int]:
    """Returns the rows that it crosses."""
    upper, lower, step = (start, end, -weight) if start[1] < end[1] else (end, start, weight)
    first, stop = _cell_after(upper[1], len(steps)), _cell_after(lower[1], len(steps))
    slope = (lower[0] - upper[0]) / (lower[1] - upper[1])
    for row in range(first, stop):
        at, column = np.uintp(row), _cell_after(upper[0] + slope * (row + 0.5 - upper[1]), steps.shape[1] - 1)
        steps[at, np.uintp(column)] += step
        _expect_cell(entries, row, column)
        spans[at, 0], spans[at, 1] = min(spans[at, 0], column), max(spans[at, 1], column)
    return first, stop


@helper
def _fill(
    entries: Longs,
    steps: Ints,
    spans: Ints,
    top: int,
    bottom: int,
    sheet: int,
    anchor: _Corner,
    across: float,
    down: float,
) -> None:
    """Enter a plane through `anchor` wherever the marked edges enclose, and clear them."""
    for y in range(top, bottom):
        row, cover = np.uintp(y), 0
        depth = anchor[2] + down * (y + 0.5 - anchor[1]) + across * (0.5 - anchor[0])
        for x in range(spans[row, 0], spans[row, 1]):
            column = np.uintp(x)
            cover += steps[row, column]
            steps[row, column] = 0
            for _ in range(cover):
                entry = _nearness(depth + across * x) << _NUMBER_BITS | sheet
                for at in range(DEEPEST):
                    held = entries[row, column, at]
                    entries[row, column, at], entry = max(held, entry), min(held, entry)
        steps[row, np.uintp(spans[row, 1])] = 0
        spans[row, 0], spans[row, 1] = steps.shape[1], 0
