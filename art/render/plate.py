"""The exposure plate: marks added up in float32, however faint they are.

A plate is (rows, columns, 4): three channels of tint times density, then density. Each pixel's sum is
taken in drawing order from terms that depend only on its place in the whole picture, so tiles and
threads cannot change it.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..jit import helper, kernel
from ..marks import Mark, Paths, Wash
from .culling import RUN, Pieces
from .grid import Grid, Window
from .spline import handles

_SHORTEST, _LONGEST = 2.0, 7.0
"""In pixels: shorter segments are joined before they are stamped, and longer ones are divided."""
_FLATNESS = 0.05
"""How far a stamped segment may stray from the curve, in pixels."""
f32 = np.float32


def expose(
    plate: NDArray[np.float32],
    grid: Grid,
    window: Window,
    mark: Mark,
    tints: NDArray[np.float32],
    pieces: Pieces,
) -> None:
    """Add `pieces` of a mark to the plate that covers `window`. `tints` stand in for the mark's colours."""
    place = (grid.left, grid.top, grid.scale, window.x, window.y)
    if isinstance(mark, Paths):
        _expose_paths(
            plate,
            place,
            pieces.spans,
            pieces.offsets,
            mark.points,
            mark.starts,
            mark.width,
            mark.opacity,
            mark.shade,
            tints,
        )
    elif isinstance(mark, Wash):
        rect, values = mark.density.rect, mark.density.values
        for dx, dy in pieces.offsets:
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
            pieces.spans,
            pieces.offsets,
            mark.centres,
            mark.radius,
            mark.opacity,
            mark.shade,
            tints,
        )


@helper
def _unit(value: Any) -> Any:
    return min(max(value, f32(0)), f32(1))


@helper
def _add(plate: Any, row: int, column: int, amount: Any, red: Any, green: Any, blue: Any) -> None:
    y, x = np.uintp(row), np.uintp(column)
    r, g, b, density = plate[y, x, 0], plate[y, x, 1], plate[y, x, 2], plate[y, x, 3]
    plate[y, x, 0], plate[y, x, 1] = r + amount * red, g + amount * green
    plate[y, x, 2], plate[y, x, 3] = b + amount * blue, density + amount


@helper
def _pixels(low: float, high: float, origin: int, count: int) -> Any:
    """The plate's pixels whose centres lie between two picture coordinates."""
    first = min(max(np.ceil(low - 0.5) - origin, 0.0), float(count))
    stop = min(max(np.floor(high - 0.5) + 1 - origin, 0.0), float(count))
    return range(int(first), int(stop))


@helper
def _stamp(
    plate: Any,
    x0: int,
    y0: int,
    ax: float,
    ay: float,
    bx: float,
    by: float,
    width: float,
    ink: float,
    tints: Any,
    shade: int,
) -> None:
    """Sweep a round nib from a to b, leaving `ink` (opacity times length times width).

    Along the line each stamp fades in and out exactly as its neighbours fade out and in, so joints
    leave no beads. A line thinner than a pixel loses coverage, not width.
    """
    dx, dy = bx - ax, by - ay
    length = np.sqrt(dx * dx + dy * dy)
    ux, uy = (f32(dx / length), f32(dy / length)) if length > 1e-6 else (f32(1), f32(0))
    span = f32(max(length, 0.01))
    half = f32(max(width, 1.0) / 2)
    edge, strength = half + f32(0.5), f32(ink / (span * 2 * half))
    red, green, blue = tints[shade, 0], tints[shade, 1], tints[shade, 2]
    reach = np.sqrt(edge * edge + 0.25) if width > 2 else np.sqrt(edge * edge + half * half)
    columns = _pixels(min(ax, bx) - reach, max(ax, bx) + reach, x0, plate.shape[1])
    ramp = f32(0.5) / half
    for row in _pixels(min(ay, by) - reach, max(ay, by) + reach, y0, plate.shape[0]):
        y = f32(row + y0 + 0.5 - ay)
        for column in columns:
            x = f32(column + x0 + 0.5 - ax)
            along, across = x * ux + y * uy, abs(y * ux - x * uy)
            if across < edge:
                if width > 2:
                    ramp = f32(0.5) / np.sqrt(max(half * half - across * across, f32(0.25)))
                swept = _unit(along * ramp + f32(0.5)) - _unit((along - span) * ramp + f32(0.5))
                _add(plate, row, column, strength * swept * min(edge - across, f32(1)), red, green, blue)


@kernel
def _expose_paths(
    plate: Any,
    place: Any,
    spans: Any,
    offsets: Any,
    points: Any,
    starts: Any,
    width: Any,
    opacity: Any,
    shade: Any,
    tints: Any,
) -> None:
    left, top, scale, x0, y0 = place
    for run in range(len(spans)):
        path, first = spans[run, 0], spans[run, 1]
        last = starts[path + 1] - 1
        stop = min(first + RUN, last)
        shift_x, shift_y = offsets[run, 0] - left, offsets[run, 1] - top
        x, y = (points[first, 0] + shift_x) * scale, (points[first, 1] + shift_y) * scale
        from_x, from_y, travelled, ink = x, y, 0.0, 0.0
        for i in range(first, stop):
            ax, ay = (points[i, 0] + shift_x) * scale, (points[i, 1] + shift_y) * scale
            dx, dy = (points[i + 1, 0] + shift_x) * scale - ax, (points[i + 1, 1] + shift_y) * scale - ay
            length = np.sqrt(dx * dx + dy * dy)
            parts, hx, hy, kx, ky = 1, dx / 3, dy / 3, -dx / 3, -dy / 3
            if length > _SHORTEST:
                hx, hy, kx, ky = handles(points, i, starts[path], last)
                hx, hy, kx, ky = hx * scale, hy * scale, kx * scale, ky * scale
                bend = (abs(hx * dy - hy * dx) + abs(kx * dy - ky * dx)) / length
                parts = 1 + int(
                    max(np.sqrt(0.4 * bend / _FLATNESS), length / max(_LONGEST, width[i] * scale))
                )
            for part in range(parts):
                t, middle = (part + 1) / parts, (part + 0.5) / parts
                ease, out, back = t * t * (3 - 2 * t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t)
                to_x, to_y = ax + dx * ease + hx * out + kx * back, ay + dy * ease + hy * out + ky * back
                step = length if parts == 1 else np.sqrt((to_x - x) ** 2 + (to_y - y) ** 2)
                nib = (width[i] + (width[i + 1] - width[i]) * middle) * scale
                ink += step * nib * (opacity[i] + (opacity[i + 1] - opacity[i]) * middle)
                x, y, travelled = to_x, to_y, travelled + step
                if travelled >= _SHORTEST or parts > 1 or i == stop - 1:
                    if ink > 0:
                        _stamp(plate, x0, y0, from_x, from_y, x, y, nib, ink, tints, shade[i])
                    from_x, from_y, travelled, ink = x, y, 0.0, 0.0


@kernel
def _expose_dots(
    plate: Any,
    place: Any,
    spans: Any,
    offsets: Any,
    centres: Any,
    radii: Any,
    opacity: Any,
    shade: Any,
    tints: Any,
) -> None:
    left, top, scale, x0, y0 = place
    for piece in range(len(spans)):
        i = spans[piece, 0]
        x, y = (
            (centres[i, 0] + offsets[piece, 0] - left) * scale,
            (centres[i, 1] + offsets[piece, 1] - top) * scale,
        )
        radius = radii[i] * scale
        drawn = max(radius, 0.9)
        strength = opacity[i] * radius * radius / (drawn * drawn + 1 / 12)  # The soft rim adds the twelfth.
        red, green, blue = tints[shade[i], 0], tints[shade[i], 1], tints[shade[i], 2]
        for row in _pixels(y - drawn - 0.5, y + drawn + 0.5, y0, plate.shape[0]):
            for column in _pixels(x - drawn - 0.5, x + drawn + 0.5, x0, plate.shape[1]):
                distance = np.sqrt((column + x0 + 0.5 - x) ** 2 + (row + y0 + 0.5 - y) ** 2)
                _add(plate, row, column, f32(strength * _unit(drawn + 0.5 - distance)), red, green, blue)


def _taps(origin: float, scale: float, first: int, count: int, extent: float, cells: int) -> tuple[Any, Any]:
    """For each pixel along an axis, four cells and their cubic B-spline weights.

    Beyond its edge a wash is empty, so it fades out there, and periodic copies add up without a seam.
    """
    at = (origin + (np.arange(first, first + count) + 0.5) / scale) * (cells / extent) - 0.5
    index = np.floor(at).astype(np.int64)[:, None] + np.arange(-1, 3)
    gap = np.abs(index - at[:, None])
    weights = (np.maximum(2 - gap, 0) ** 3 - 4 * np.maximum(1 - gap, 0) ** 3) / 6
    return index.clip(0, cells - 1), (weights * ((index >= 0) & (index < cells))).astype(f32)


@kernel
def _expose_wash(
    plate: Any, values: Any, rows: Any, down: Any, columns: Any, across: Any, tints: Any
) -> None:
    line = np.empty((values.shape[1], 4), np.float32)
    for y in range(plate.shape[0]):
        for cell in range(columns[0, 0], columns[-1, 3] + 1):
            line[cell] = 0
            for stain in range(len(tints)):
                amount = f32(0)
                for tap in range(4):
                    amount += down[y, tap] * values[rows[y, tap], cell, stain]
                for channel in range(3):
                    line[cell, channel] += amount * tints[stain, channel]
                line[cell, 3] += amount
        for x in range(plate.shape[1]):
            for tap in range(4):
                for channel in range(4):
                    plate[y, x, channel] += across[x, tap] * line[columns[x, tap], channel]
