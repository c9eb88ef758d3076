"""The exposure plate: marks added up in float32, however faint they are.

A plate is (rows, columns, 4): three channels of tint times density, then density. Each pixel's sum is
taken in drawing order from terms that depend only on its place in the whole picture, so tiles and
threads cannot change it.
"""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles, Floats, Ints, Longs
from ..jit import helper, kernel
from ..marks import Flat, Mark, Paths, Wash
from ..prefetch import prefetch
from .culling import RUN, Fragments
from .grid import Grid, Window
from .line_stamp import QUEUED, STAMP, deposit, draw_stamps, pixels_between, stamp, tint_of, unit
from .quads import load, quad, store
from .spline import handles, most_bend

_LONGEST = 32.0
"""In pixels: segments are joined into stamps up to about this long, and longer ones are divided."""
_FLATNESS = 0.07
"""How far a stamp may stray from the curve, in pixels."""
_BEND = 0.4 / _FLATNESS
_TIGHT = 14
"""A run that bends within a box this many widths across is a tight curve."""
f32, _ONE = np.float32, np.uint64(1)
_Placement = tuple[float, float, float, int, int]
"""The grid's left, top and scale, and the window's first column and row."""
_Four = tuple[float, float, float, float]


def expose(
    plate: Floats,
    grid: Grid,
    window: Window,
    mark: Mark,
    tints: Floats,
    fragments: Fragments,
) -> None:
    """Add `fragments` of a mark to the plate that covers `window`. `tints` stand in for its colours."""
    assert plate.flags.c_contiguous and plate.dtype == f32 and isinstance(mark, Flat)
    place = (grid.left, grid.top, grid.scale, window.x, window.y)
    if isinstance(mark, Paths):
        _expose_paths(
            plate,
            place,
            fragments.spans,
            fragments.boxes,
            fragments.offsets,
            mark.points,
            mark.starts,
            mark.width,
            mark.opacity,
            mark.shade,
            tints,
        )
    elif isinstance(mark, Wash):
        rect, values = mark.density.rect, mark.density.values
        for dx, dy in fragments.offsets:
            rows = _taps(
                grid.top - rect.top - dy, grid.scale, window.y, window.height, rect.height, len(values)
            )
            columns = _taps(
                grid.left - rect.left - dx, grid.scale, window.x, window.width, rect.width, values.shape[1]
            )
            _expose_wash(plate, values, *rows, *columns, tints)
    else:
        _expose_dots(
            plate,
            place,
            fragments.spans,
            fragments.offsets,
            mark.centres,
            np.asarray(mark.radius, f32),
            mark.opacity,
            mark.shade,
            tints,
        )


@kernel
def _expose_paths(
    plate: Floats,
    place: _Placement,
    spans: Longs,
    boxes: Floats,
    offsets: Doubles,
    points: Floats,
    starts: Longs,
    width: Floats,
    opacity: Floats,
    shade: Ints,
    tints: Floats,
) -> None:
    left, top, scale, x0, y0 = place
    queue, queued = np.empty((QUEUED + 3, STAMP)), 0
    ends, inks = np.empty(RUN + 1, np.uint64), np.empty(RUN + 1, np.float32)
    for run in range(len(spans)):
        path, first = spans[run, 0], spans[run, 1]
        begin, last = starts[path], starts[path + 1] - 1
        i, stop = np.uint64(first), np.uint64(min(first + RUN, last))
        shift_x, shift_y = offsets[run, 0] - left, offsets[run, 1] - top
        across = max(boxes[run, 2] - boxes[run, 0], boxes[run, 3] - boxes[run, 1])
        tight = across < _TIGHT * width[i] and _bends(points, first, np.int64(stop))
        ax, ay = (points[i, 0] + shift_x) * scale, (points[i, 1] + shift_y) * scale
        for stretch in range(
            _straight_stretches(ends, inks, points, width, opacity, i, stop, f32(1 / scale))
        ):
            j = ends[stretch]
            bx, by = (points[j, 0] + shift_x) * scale, (points[j, 1] + shift_y) * scale
            middle, dx, dy = (i + j) >> _ONE, bx - ax, by - ay
            pixel = 4 * (int(by - y0 - 0.5) * plate.shape[1] + int(bx - x0))
            prefetch(plate, pixel)
            prefetch(plate, pixel + 4 * plate.shape[1])
            squared, thick = dx * dx + dy * dy, (width[i] + width[j]) * (scale / 2)
            curved = (j == i + _ONE) & (squared >= 4)
            ink = np.sqrt(squared) * thick * ((opacity[i] + opacity[j]) * 0.5)
            part = (
                (bx, by, thick, ink)
                if curved
                else (bx, by, width[middle] * scale, inks[stretch] * scale * scale)
            )
            parts, curve = int(part[3] > 0), (0.0, 0.0, 0.0, 0.0)
            # Most segments are too short and too straight to be divided, which is quick to see.
            bend = most_bend(points, np.int64(i), begin, last) * (scale * scale * _BEND)
            curved &= (bend * bend >= squared) | (squared >= _LONGEST**2)
            if curved:
                hx, hy, kx, ky = handles(points, np.int64(i), begin, last)
                curve = (hx * scale, hy * scale, kx * scale, ky * scale)
                parts = _parts_of_curve(dx, dy, curve, width[i] * scale)
            x, y = ax, ay
            for number in range(parts):
                if curved:
                    dress = (width[i] * scale, width[j] * scale, opacity[i], opacity[j])
                    part = _part_of_curve(number, parts, (ax, ay, dx, dy), curve, dress, x, y)
                queued = stamp(queue, queued, x, y, part[0], part[1], part[2], part[3], shade[middle], tight)
                x, y = part[0], part[1]
                if queued >= QUEUED:
                    draw_stamps(plate, x0, y0, queue, queued, tints)
                    queued = 0
            i, ax, ay = j, bx, by
    draw_stamps(plate, x0, y0, queue, queued, tints)


@helper
def _bends(points: Floats, first: int, last: int) -> bool:
    """Whether the two halves of a run differ in direction by more than about 40 degrees."""
    middle = (first + last) // 2
    ax, ay = points[middle, 0] - points[first, 0], points[middle, 1] - points[first, 1]
    bx, by = points[last, 0] - points[middle, 0], points[last, 1] - points[middle, 1]
    return bool(ax * bx + ay * by < 0.77 * np.sqrt((ax * ax + ay * ay) * (bx * bx + by * by)))


@helper
def _straight_stretches(
    ends: NDArray[np.uint64],
    inks: Floats,
    points: Floats,
    width: Floats,
    opacity: Floats,
    first: np.uint64,
    stop: np.uint64,
    pixel: np.float32,
) -> int:
    """Join a run's segments into stretches that one stamp can draw. Returns how many there are.

    Each gets its last point in `ends`, and the ink on its way in `inks`.
    """
    count, zero = 0, f32(0)
    x, y, weight = points[first, 0], points[first, 1], width[first] * opacity[first]
    from_x, from_y, from_weight, travelled, ink, area = x, y, weight, zero, zero, zero
    for j in range(first + _ONE, stop + _ONE):
        dx, dy, following = points[j, 0] - x, points[j, 1] - y, width[j] * opacity[j]
        step = np.sqrt(dx * dx + dy * dy)
        # A shallow arc encloses 2/3 of its chord times its height; this sums twice that area.
        area += abs((x - from_x) * dy - (y - from_y) * dx)
        travelled += step
        bent = (travelled > f32(_LONGEST) * pixel) | (area > f32(_FLATNESS * 4 / 3) * pixel * travelled)
        # One stamp has one strength.
        uneven = (abs(following - from_weight) > f32(0.2) * from_weight) & (travelled > f32(2) * pixel)
        if (bent | uneven) & (j > first + _ONE):
            count, from_x, from_y, from_weight, travelled, ink, area = (
                count + 1,
                x,
                y,
                weight,
                step,
                zero,
                zero,
            )
        ink += step * (weight + following)
        ends[np.uintp(count)], inks[np.uintp(count)] = j, ink * f32(0.5)
        x, y, weight = points[j, 0], points[j, 1], following
    return count + 1


@helper
def _parts_of_curve(dx: float, dy: float, curve: _Four, width: float) -> int:
    """How many stamps the bend and the length of a segment of the spline need."""
    length = np.sqrt(dx * dx + dy * dy)
    bend = (abs(curve[0] * dy - curve[1] * dx) + abs(curve[2] * dy - curve[3] * dx)) / length
    return 1 + int(max(np.sqrt(bend * _BEND), length / max(_LONGEST, width)))


@helper
def _part_of_curve(
    number: int, parts: int, chord: _Four, curve: _Four, dress: _Four, x: float, y: float
) -> _Four:
    """Where the part from (x, y) ends, its width and its ink. `dress` has the ends' widths and opacities."""
    (ax, ay, dx, dy), (hx, hy, kx, ky) = chord, curve
    t, middle = (number + 1) / parts, (number + 0.5) / parts
    ease, out, back = t * t * (3 - 2 * t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t)
    to_x, to_y = ax + dx * ease + hx * out + kx * back, ay + dy * ease + hy * out + ky * back
    width, opacity = dress[0] + (dress[1] - dress[0]) * middle, dress[2] + (dress[3] - dress[2]) * middle
    return to_x, to_y, width, np.sqrt((to_x - x) ** 2 + (to_y - y) ** 2) * width * opacity


@kernel
def _expose_dots(
    plate: Floats,
    place: _Placement,
    spans: Longs,
    offsets: Doubles,
    centres: Floats,
    radii: Floats,
    opacity: Floats,
    shade: Ints,
    tints: Floats,
) -> None:
    left, top, scale, x0, y0 = place
    for fragment in range(len(spans)):
        i = spans[fragment, 0]
        x, y = (
            (centres[i, 0] + offsets[fragment, 0] - left) * scale,
            (centres[i, 1] + offsets[fragment, 1] - top) * scale,
        )
        radius = radii[i] * scale
        drawn = max(radius, 0.9)
        strength = opacity[i] * radius * radius / (drawn * drawn + 1 / 12)  # The soft rim adds the twelfth.
        tint = tint_of(tints, shade[i])
        for row in pixels_between(y - drawn - 0.5, y + drawn + 0.5, y0, plate.shape[0]):
            for column in pixels_between(x - drawn - 0.5, x + drawn + 0.5, x0, plate.shape[1]):
                distance = np.sqrt((column + x0 + 0.5 - x) ** 2 + (row + y0 + 0.5 - y) ** 2)
                deposit(
                    plate, 4 * (row * plate.shape[1] + column), strength * unit(drawn + 0.5 - distance), tint
                )


def _taps(
    origin: float, scale: float, first: int, count: int, extent: float, cells: int
) -> tuple[Longs, Floats]:
    """For each pixel along an axis, four cells and their cubic B-spline weights.

    Beyond its edge a wash is empty, so it fades out there, and periodic copies add up without a seam.
    """
    at = (origin + (np.arange(first, first + count) + 0.5) / scale) * (cells / extent) - 0.5
    index = np.floor(at).astype(np.int64)[:, None] + np.arange(-1, 3)
    gap = np.abs(index - at[:, None])
    wide, near = np.maximum(2 - gap, 0), np.maximum(1 - gap, 0)
    weights = (wide * wide * wide - 4 * near * near * near) / 6
    return index.clip(0, cells - 1), (weights * ((index >= 0) & (index < cells))).astype(f32)


@kernel
def _expose_wash(
    plate: Floats, values: Floats, rows: Longs, down: Floats, columns: Longs, across: Floats, tints: Floats
) -> None:
    """Each row of cells is tinted and stretched across once. A row of pixels blends four such lines."""
    width, first, stop = plate.shape[1], columns[0, 0], columns[-1, 3] + 1
    cells, lines = np.empty((values.shape[1], 4), np.float32), np.empty((4, width, 4), np.float32)
    held, reach = np.full(4, -1), np.zeros((4, 2), np.int64)  # For each line: its row, and its marked pixels.
    for y in range(plate.shape[0]):
        left, right = width, 0
        for tap in range(4):
            row = rows[y, tap]
            line = row & 3
            if held[line] != row:
                low, high = _tint_cells(cells, values[row], first, stop, tints)
                held[line] = row
                reach[line, 0], reach[line, 1] = _stretch(lines[line], cells, low, high, columns, across)
            left, right = min(left, reach[line, 0]), max(right, reach[line, 1])
        a, b = (rows[y, 0] & 3) * width, (rows[y, 1] & 3) * width
        c, d = (rows[y, 2] & 3) * width, (rows[y, 3] & 3) * width
        to_a, to_b, to_c, to_d = down[y, 0], down[y, 1], down[y, 2], down[y, 3]
        for x in range(left, right):
            upper = load(lines, 4 * (a + x)) * to_a + load(lines, 4 * (b + x)) * to_b
            lower = load(lines, 4 * (c + x)) * to_c + load(lines, 4 * (d + x)) * to_d
            store(plate, 4 * (y * width + x), load(plate, 4 * (y * width + x)) + (upper + lower))


@helper
def _tint_cells(cells: Floats, amounts: Floats, first: int, stop: int, tints: Floats) -> tuple[int, int]:
    """Returns the first and the last cell that hold anything."""
    low, high = stop, -1
    for cell in range(first, stop):
        total = quad(0, 0, 0, 0)
        for stain in range(len(tints)):
            amount = amounts[np.uintp(cell), stain]
            if amount != 0:
                total = total + tint_of(tints, stain) * amount
                low, high = min(low, cell), cell
        store(cells, 4 * cell, total)
    return low, high


@helper
def _stretch(
    line: Floats, cells: Floats, low: int, high: int, columns: Longs, across: Floats
) -> tuple[int, int]:
    """Returns the range of pixels that the cells from `low` to `high` reach."""
    left, right = len(line), 0
    for x in range(len(line)):
        value = quad(0, 0, 0, 0)
        if columns[x, 3] >= low and columns[x, 0] <= high:
            value = (
                load(cells, 4 * columns[x, 0]) * across[x, 0] + load(cells, 4 * columns[x, 1]) * across[x, 1]
            )
            value = value + (
                load(cells, 4 * columns[x, 2]) * across[x, 2] + load(cells, 4 * columns[x, 3]) * across[x, 3]
            )
            left, right = min(left, x), x + 1
        store(line, 4 * x, value)
    return left, right
