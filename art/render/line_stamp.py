"""Stamping one straight part of a line on a plate. Coordinates are pixels of the whole picture."""

from collections.abc import Callable

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.base import BaseContext
from numba.core.typing import Signature
from numba.extending import intrinsic

from ..arrays import Floats
from ..jit import helper

f32 = np.float32
_HAIRLINE = 1.6
"""In pixels. Below this the shape of a line's end cannot be seen."""
_WIDEST_FLAT = 7.0
"""In pixels. Wider lines change, little by little, from a flat tip to a round one, which is much slower."""
_TURNING = 0.06
"""A flat tip begins to turn to the other axis this far short of a slope of 1, for each pixel of its width."""
Tint = tuple[np.float32, np.float32, np.float32]
_Axis = tuple[int, int, int]


@intrinsic
def deposit(
    _: object, plate: types.Array, pixel: types.Type, amount: types.Type, tint: types.Type
) -> tuple[Signature, Callable[..., None]]:
    """Add `amount` of a tint and of density to the plate's `pixel`th pixel, as one vector operation."""

    def build(
        context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
    ) -> None:
        vector, lane = ir.VectorType(ir.FloatType(), 4), ir.IntType(32)
        colour, scale = vector([1.0] * 4), vector(ir.Undefined)
        for channel in range(4):
            scale = builder.insert_element(scale, values[2], lane(channel))
            if channel < 3:
                colour = builder.insert_element(
                    colour, builder.extract_value(values[3], channel), lane(channel)
                )
        pixels = builder.bitcast(
            context.make_array(plate)(context, builder, values[0]).data, vector.as_pointer()
        )
        at = builder.gep(pixels, [values[1]], source_etype=vector)
        builder.store(
            builder.fadd(builder.load(at, align=4, typ=vector), builder.fmul(scale, colour)), at, align=4
        )

    return types.void(plate, types.intp, types.float32, tint), build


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
    plate: Floats,
    x0: int,
    y0: int,
    ax: float,
    ay: float,
    bx: float,
    by: float,
    width: float,
    ink: float,
    tint: Tint,
    tight: bool,
) -> None:
    """Draw from a to b, leaving `ink`: opacity times length times width.

    Each stamp fades in and out along the line exactly as its neighbours fade out and in, so joints
    leave no beads. A line thinner than a pixel loses coverage, not width. On a `tight` curve,
    a flat tip would leave a ragged edge.
    """
    rows, columns = plate.shape[0], plate.shape[1]
    if width > (_HAIRLINE if tight else _WIDEST_FLAT):
        rounded = 1.0 if tight else min((width - _WIDEST_FLAT) / 3, 1.0)
        _round_tip(plate, x0, y0, ax, ay, bx, by, width, ink * rounded, tint)
        if rounded == 1:
            return
        ink *= 1 - rounded
    along, across = (x0, columns, 1), (y0, rows, columns)
    run, rise = abs(bx - ax), abs(by - ay)
    if run < rise:
        ax, ay, bx, by, along, across, run, rise = ay, ax, by, bx, across, along, rise, run
    band = max(_TURNING * width, 0.18)
    if width > _HAIRLINE and rise > (1 - band) * run:
        # A flat tip that turned from one axis to the other at a stroke would leave a notch.
        turned = ink * (rise / run - 1 + band) / (2 * band)
        _flat_tip(plate, across, along, ay, ax, by, bx, width, turned, tint)
        ink -= turned
    _flat_tip(plate, along, across, ax, ay, bx, by, width, ink, tint)


@helper
def _flat_tip(
    plate: Floats,
    along: _Axis,
    across: _Axis,
    au: float,
    av: float,
    bu: float,
    bv: float,
    width: float,
    ink: float,
    tint: Tint,
) -> None:
    """A flat tip: step along one axis, u, sharing ink among the pixels that the line covers on v.

    `along` and `across` are the plate's origin, length and stride on those axes.
    """
    low, high = min(au, bu), max(max(au, bu), min(au, bu) + 1e-4)
    slope = (bv - av) / (bu - au) if abs(bu - au) > 1e-4 else 0.0
    height = max(width * np.sqrt(1 + slope * slope), 1.0)
    strength, base = ink / ((high - low) * height), av - height / 2 + slope * (0.5 - au)
    # Every column takes the same number of taps, since a loop of uneven length is mispredicted.
    whole, stride = int(height), across[2]
    spare = f32(height - whole)
    for u in range(max(int(np.floor(low)), along[0]), min(int(np.floor(high)) + 1, along[0] + along[1])):
        amount, top = f32(strength * (min(u + 1.0, high) - max(float(u), low))), base + slope * u
        floor = np.floor(top)
        v, late = int(floor) - across[0], f32(top - floor)
        pixel, last = (u - along[0]) * along[2] + v * stride, late + spare
        if np.uint64(v) < np.uint64(across[1]):
            deposit(plate, pixel, amount - amount * late, tint)
        for tap in range(max(1, -v), min(whole, across[1] - v)):
            deposit(plate, pixel + tap * stride, amount, tint)
        if np.uint64(v + whole) < np.uint64(across[1]):
            deposit(plate, pixel + whole * stride, amount * min(last, f32(1)), tint)
        if spare and np.uint64(v + whole + 1) < np.uint64(across[1]):
            deposit(plate, pixel + (whole + 1) * stride, amount * max(last - f32(1), f32(0)), tint)


@helper
def _round_tip(
    plate: Floats,
    x0: int,
    y0: int,
    ax: float,
    ay: float,
    bx: float,
    by: float,
    width: float,
    ink: float,
    tint: Tint,
) -> None:
    """A round tip."""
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
            deposit(plate, row * plate.shape[1] + column, strength * swept * unit(edge - across), tint)
