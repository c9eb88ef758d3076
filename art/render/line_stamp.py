"""Stamping straight parts of lines on a plate. Coordinates are pixels of the whole picture.

Stamps are worked out into a queue, and drawn from it in order. So the processor can overlap the divisions
and roots of one stamp with the next, where a loop over pixels between them would make it wait for each.
"""

import numpy as np

from ..arrays import Doubles, Floats
from ..jit import helper, subkernel
from .quads import Quad, load, quad, store

f32 = np.float32
_HAIRLINE = 1.6
"""In pixels. Below this the shape of a line's end cannot be seen."""
_WIDEST_FLAT = 7.0
"""In pixels. Wider lines change, little by little, from a flat tip to a round one, which is much slower."""
_TURNING = 0.06
"""A flat tip begins to turn to the other axis this far short of a slope of 1, for each pixel of its width."""
_ACROSS, _DOWN, _ROUND = range(3)
"""The kinds of stamp: a flat tip that steps along x or y, and a round tip."""
STAMP, QUEUED = 8, 256
"""The numbers in a stamp, and how many stamps wait before they are drawn. One call may add three more."""
_WHOLE = 1 << 32
"""A pixel, in the fixed point that steps exactly, wherever a tile cuts the stamp."""
_Axis = tuple[int, int, int]
_Six = tuple[float, float, float, float, float, float]


@helper
def tint_of(tints: Floats, shade: int) -> Quad:
    """What a unit of density adds to a pixel."""
    row = np.uint32(shade)
    return quad(tints[row, 0], tints[row, 1], tints[row, 2], 1)


@helper
def deposit(plate: Floats, at: int, amount: float, tint: Quad) -> None:
    """`at` is four times the pixel's number."""
    store(plate, at, load(plate, at) + tint * f32(amount))


@helper
def unit(value: np.float32) -> np.float32:
    return min(max(value, f32(0)), f32(1))


@helper
def pixels_between(low: float, high: float, origin: int, count: int) -> range:
    """The plate's pixels whose centres lie between two picture coordinates."""
    first = min(max(np.ceil(low - 0.5) - origin, 0.0), float(count))
    stop = min(max(np.floor(high - 0.5) + 1 - origin, 0.0), float(count))
    return range(int(first), int(stop))


@helper
def stamp(
    queue: Doubles,
    count: int,
    ax: float,
    ay: float,
    bx: float,
    by: float,
    width: float,
    ink: float,
    shade: int,
    tight: bool,
) -> int:
    """Queue a line from a to b that leaves `ink`: opacity times length times width. Returns the new `count`.

    Each stamp fades in and out along the line exactly as its neighbours fade out and in, so joints
    leave no beads. A line thinner than a pixel loses coverage, not width. On a `tight` curve,
    a flat tip would leave a ragged edge.
    """
    if width > (_HAIRLINE if tight else _WIDEST_FLAT):
        rounded = 1.0 if tight else min((width - _WIDEST_FLAT) / 3, 1.0)
        count = _queued(queue, count, _ROUND, shade, (ax, ay, bx, by, width, ink * rounded))
        if rounded == 1:
            return count
        ink *= 1 - rounded
    steep = abs(bx - ax) < abs(by - ay)
    au, av, bu, bv = (ay, ax, by, bx) if steep else (ax, ay, bx, by)
    run, rise, band = abs(bu - au), abs(bv - av), max(_TURNING * width, 0.18)
    if width > _HAIRLINE and rise > (1 - band) * run:
        # A flat tip that turned from one axis to the other at a stroke would leave a notch.
        turned = ink * (rise / run - 1 + band) / (2 * band)
        count = _queued(queue, count, _DOWN - steep, shade, _flat(av, au, bv, bu, width, turned))
        ink -= turned
    return _queued(queue, count, _ACROSS + steep, shade, _flat(au, av, bu, bv, width, ink))


@helper
def _queued(queue: Doubles, count: int, kind: int, shade: int, shape: _Six) -> int:
    at = np.uintp(count)
    queue[at, 0], queue[at, 1], queue[at, 2], queue[at, 3], queue[at, 4], queue[at, 5] = shape
    queue[at, 6], queue[at, 7] = kind, shade
    return count + 1


@helper
def _flat(au: float, av: float, bu: float, bv: float, width: float, ink: float) -> _Six:
    """A flat tip's range on u; its first column's edge, slope and height on v; and its strength."""
    low, high = min(au, bu), max(max(au, bu), min(au, bu) + 1e-4)
    share, height = 1 / (high - low), 1.0
    slope = (bv - av if bu > au else av - bv) * share if abs(bu - au) > 1e-4 else 0.0
    if width > 0.7:  # A thinner one is a pixel high at any slope.
        height = max(width * np.sqrt(1 + slope * slope), 1.0)
        share /= height
    return low, high, av - height / 2 + slope * (np.floor(low) + 0.5 - au), slope, height, ink * share


@subkernel
def draw_stamps(plate: Floats, x0: int, y0: int, queue: Doubles, count: int, tints: Floats) -> None:
    rows, columns = plate.shape[0], plate.shape[1]
    for i in range(count):
        shape = queue[i, 0], queue[i, 1], queue[i, 2], queue[i, 3], queue[i, 4], queue[i, 5]
        tint, down = tint_of(tints, int(queue[i, 7])), int(queue[i, 6])
        if down == _ROUND:
            _round_tip(plate, x0, y0, shape, tint)
        else:  # By arithmetic, since a branch here would be a toss-up.
            origin, length, stride = down * (y0 - x0), down * (rows - columns), down * 4 * (columns - 1)
            along, across = (
                (x0 + origin, columns + length, 4 + stride),
                (y0 - origin, rows - length, 4 * columns - stride),
            )
            _flat_tip(plate, along, across, shape, tint)


@helper
def _flat_tip(plate: Floats, along: _Axis, across: _Axis, shape: _Six, tint: Quad) -> None:
    """Step along one axis, u, sharing ink among the pixels that the line covers on the other, v.

    `along` and `across` are the plate's origin, length and stride on those axes.
    """
    low, high, edge, slope, height, strength = shape
    start, (origin, length, stride) = int(np.floor(low)), across
    first, stop = max(start, along[0]), min(int(np.floor(high)) + 1, along[0] + along[1])
    enters, leaves, u = f32(low - np.floor(low)), f32(high - np.floor(low)), f32(first - start)
    rise, whole, ink = int(slope * _WHOLE), int(height), tint * f32(strength)
    top, spare = int(edge * _WHOLE) - origin * _WHOLE + rise * (first - start), f32(height - whole)
    thin = height == 1
    for column in range(first - along[0], stop - along[0]):
        amount = min(u + f32(1), leaves) - max(u, enters)
        v, late = top >> 32, f32(np.uint32(top)) * f32(1 / _WHOLE)
        at, last = column * along[2] + v * stride, late + spare
        top, u = top + rise, u + f32(1)
        if thin & (np.uint64(v) < np.uint64(length - 1)):  # Most lines: two taps, both on the plate.
            upper, lower = load(plate, at), load(plate, at + stride)
            store(plate, at, upper + ink * (amount - amount * late))
            store(plate, at + stride, lower + ink * (amount * late))
            continue
        if np.uint64(v) < np.uint64(length):
            deposit(plate, at, amount - amount * late, ink)
        if whole > 1:
            for tap in range(1, whole):
                if np.uint64(v + tap) < np.uint64(length):
                    deposit(plate, at + tap * stride, amount, ink)
        if np.uint64(v + whole) < np.uint64(length):
            deposit(plate, at + whole * stride, amount * min(last, f32(1)), ink)
        if spare and np.uint64(v + whole + 1) < np.uint64(length):
            deposit(plate, at + (whole + 1) * stride, amount * max(last - f32(1), f32(0)), ink)


@helper
def _round_tip(plate: Floats, x0: int, y0: int, shape: _Six, tint: Quad) -> None:
    ax, ay, bx, by, width, ink = shape
    dx, dy = bx - ax, by - ay
    length = np.sqrt(dx * dx + dy * dy)
    ux, uy = (f32(dx / length), f32(dy / length)) if length > 1e-6 else (f32(1), f32(0))
    span, half = f32(max(length, 0.01)), f32(width / 2)
    edge, strength = half + f32(0.5), f32(ink / (span * width))
    reach = np.sqrt(edge * edge + 0.25)
    left, right = min(ax, bx) - reach, max(ax, bx) + reach
    slant, room = (ux / np.float64(uy), edge / np.float64(abs(uy))) if abs(uy) > 1e-3 else (0.0, 1e9)
    for row in pixels_between(min(ay, by) - reach, max(ay, by) + reach, y0, plate.shape[0]):
        y = f32(row + y0 + 0.5 - ay)
        middle = ax + y * slant
        for column in pixels_between(max(left, middle - room), min(right, middle + room), x0, plate.shape[1]):
            x = f32(column + x0 + 0.5 - ax)
            along, across = x * ux + y * uy, abs(y * ux - x * uy)
            swept = f32(1)
            if along < half or along > span - half:
                ramp = f32(0.5) / np.sqrt(max(half * half - across * across, f32(0.25)))
                swept = unit(along * ramp + f32(0.5)) - unit((along - span) * ramp + f32(0.5))
            deposit(plate, 4 * (row * plate.shape[1] + column), strength * swept * unit(edge - across), tint)
