"""Developing a plate: from summed density to colour, once, a pixel at a time.

Pictures are float32 sRGB. Coverage is nearly proportional to density there while lines are faint,
which is why a large render, scaled down, matches a small one.
"""

import numpy as np

from ..arrays import Floats, Integers, Longs
from ..colour import decode, encode
from ..jit import helper, kernel
from ..marks import Field, Layer
from .grid import Block, Grid, Window

f32 = np.float32
_VIVID = 0.35
"""Overlapping lights pale each other, so each gives up this share of its white. Its hue stays."""
STRETCH = 64
"""Pixels of a row that are worked on together, or passed over if all are empty."""
_NO_GAIN = np.ones((1, 1, 1), f32)
PlacedField = tuple[Floats, Longs, Floats]
"""Rows of cells, stretched across a window; and for each row of pixels, two of them and their blend."""


def tints_for(medium: str, colours: Floats, ground: Floats) -> Floats:
    """What each colour adds to a plate: linear light, or the absorbance that turns the ground that colour."""
    if medium == "light":
        # Light is seen through partial cover, so it starts nearer the top of the range than paint does.
        seen = encode(colours / np.maximum(colours.max(axis=1, keepdims=True), 1e-3) ** 0.6)
        white, top = _VIVID * seen.min(axis=1, keepdims=True), seen.max(axis=1, keepdims=True)
        return decode((seen - white) * top / np.maximum(top - white, 1e-6)).astype(f32)
    return np.log(np.maximum(encode(ground), 0.02) / np.maximum(encode(colours), 0.02)).astype(f32)


def develop(
    picture: Block, plate: Block, layer: Layer, grid: Grid, wraps: bool, whole_gain: PlacedField | None = None
) -> None:
    """Lay the layer's plate over its part of `picture`, in place.

    `whole_gain` is the layer's gain, if that is already placed on all the grid.
    """
    corner, (x, y, _, _) = picture.corner_of(plate.window), plate.window if whole_gain else grid.whole
    lines, pairs, down = whole_gain or placed_field(layer.gain, grid, plate.window, wraps)
    if layer.medium == "light" and layer.bloom:
        _add_bloom(picture.values, *corner, placed_field(layer.bloom, grid, plate.window, wraps))
    _develop(picture.values, *corner, plate.values, (lines, pairs[y:], down[y:]), x, layer.medium == "light")


def effect_of(plate: Block, layer: Layer, grid: Grid, wraps: bool) -> Block:
    """What developing a layer with no bloom does to each pixel: the share that it lights, or lets through."""
    # Ink may also brighten, up to white, so it is tried on a power of two that is far below that.
    trial = f32(0 if layer.medium == "light" else 2**-30)
    effect = Block(plate.window, np.full((*plate.values.shape[:2], 3), trial))
    develop(effect, plate, layer, grid, wraps)
    return Block(effect.window, effect.values / trial) if trial else effect


def apply_effect(picture: Block, effect: Block, layer: Layer) -> None:
    """The same as developing the layer's plate again, in a fifth of the time."""
    _apply(picture.values, *picture.corner_of(effect.window), effect.values, layer.medium == "light")


@kernel
def _apply(picture: Floats, left: int, top: int, effect: Floats, light: bool) -> None:
    effect_rows, picture_rows = effect.reshape(len(effect), -1), picture.reshape(len(picture), -1)
    for y in range(len(effect)):
        shares, under = effect_rows[y], picture_rows[top + y, 3 * left :]
        for i in range(len(shares)):
            below = under[i]
            under[i] = below + (f32(1) - below) * shares[i] if light else min(below * shares[i], f32(1))


def density_of(plate: Block, layer: Layer, grid: Grid, wraps: bool) -> Floats:
    """The plate's density after the layer's gain: (rows, columns)."""
    lines, pairs, down = placed_field(layer.gain, grid, plate.window, wraps)
    upper, lower = lines[pairs.T]
    return plate.values[..., 3] * (upper + (lower - upper) * down[:, None])


def placed_field(field: Field | None, grid: Grid, window: Window, wraps: bool) -> PlacedField:
    rect, values = (field.rect, field.values) if field else (grid.rect_of(grid.whole), _NO_GAIN)

    def taps(first: int, count: int, origin: float, extent: float, cells: int) -> tuple[Longs, Floats]:
        at = (origin + (np.arange(first, first + count) + 0.5) / grid.scale) * (cells / extent) - 0.5
        below = np.floor(at)
        pairs = below.astype(np.int64)[:, None] + np.arange(2)
        pairs = pairs % cells if wraps else np.minimum(np.maximum(pairs, 0), cells - 1)
        return pairs, (at - below).astype(f32)

    rows, down = taps(window.y, window.height, grid.top - rect.top, rect.height, values.shape[0])
    columns, across = taps(window.x, window.width, grid.left - rect.left, rect.width, values.shape[1])
    used = np.zeros(len(values), bool)
    used[rows] = True
    lines = _stretched(np.require(values, f32, ("C", "W")), np.flatnonzero(used), columns, across)
    return lines, (np.cumsum(used) - 1)[rows], down


@kernel
def _stretched(cells: Floats, rows: Longs, columns: Longs, across: Floats) -> Floats:
    channels = cells.shape[2]
    lines = np.empty((len(rows), len(columns) * channels), np.float32)
    for line, row in enumerate(rows):
        for channel in range(channels):
            for x in range(len(columns)):
                left = cells[row, np.uintp(columns[x, 0]), channel]
                right = cells[row, np.uintp(columns[x, 1]), channel]
                lines[line, np.uintp(x * channels + channel)] = left + (right - left) * across[x]
    return lines


@kernel
def _add_bloom(picture: Floats, left: int, top: int, bloom: PlacedField) -> None:
    lines, pairs, down = bloom
    rows = picture.reshape(len(picture), -1)
    for y in range(len(pairs)):
        under, upper, lower, blend = (
            rows[top + y, 3 * left :],
            lines[pairs[y, 0]],
            lines[pairs[y, 1]],
            down[y],
        )
        for i in range(len(upper)):
            under[i] += (f32(1) - under[i]) * (upper[i] + (lower[i] - upper[i]) * blend)


@kernel
def _develop(
    picture: Floats, left: int, top: int, plate: Floats, gain: PlacedField, gain_left: int, light: bool
) -> None:
    """Its inner loops have fixed strides and no branches, tables or calls, so they become vector code."""
    lines, pairs, down = gain
    densities = np.empty(STRETCH, np.float32)
    plate_rows, picture_rows = plate.reshape(len(plate), -1), picture.reshape(len(picture), -1)
    for y in range(plate.shape[0]):
        for first in range(0, plate.shape[1], STRETCH):
            sums, under = (
                plate_rows[y, 4 * first : 4 * (first + STRETCH)],
                picture_rows[top + y, 3 * (left + first) :],
            )
            upper, lower = lines[pairs[y, 0], gain_left + first :], lines[pairs[y, 1], gain_left + first :]
            blend, marked = down[y], np.int32(0)
            for x in range(len(sums) // 4):
                densities[x] = max(sums[4 * x + 3], f32(0)) * (upper[x] + (lower[x] - upper[x]) * blend)
                marked = np.int32(marked | (sums[4 * x + 3] > 0))
            if marked and light:
                _shine(under, sums, densities)
            elif marked:
                _stain(under, sums, densities)


@helper
def _shine(under: Floats, sums: Floats, densities: Floats) -> None:
    for x in range(len(sums) // 4):
        density, share = densities[x], f32(1) / max(sums[4 * x + 3], f32(1e-30))
        cover = f32(1) - _decay(density)
        # Past full cover the hue holds, and more light only pales it slowly.
        pale = f32(0.75) * density * density / (density * density + f32(40))
        under[3 * x] = _lit(under[3 * x], sums[4 * x] * share, cover, pale)
        under[3 * x + 1] = _lit(under[3 * x + 1], sums[4 * x + 1] * share, cover, pale)
        under[3 * x + 2] = _lit(under[3 * x + 2], sums[4 * x + 2] * share, cover, pale)


@helper
def _lit(below: np.float32, linear: np.float32, cover: np.float32, pale: np.float32) -> np.float32:
    hue = seen(linear)
    return below + (f32(1) - below) * (cover * (hue + (f32(1) - hue) * pale))


@helper
def _stain(under: Floats, sums: Floats, densities: Floats) -> None:
    for x in range(len(sums) // 4):
        density, total = densities[x], max(sums[4 * x + 3], f32(1e-30))
        cover, squared = f32(1) - _decay(density), density * density
        # Past full cover, more ink deepens the colour slowly and never reaches black.
        depth = (f32(2.2) * squared + f32(24)) / ((squared + f32(24)) * total)
        under[3 * x] = _dyed(under[3 * x], sums[4 * x] * depth, cover)
        under[3 * x + 1] = _dyed(under[3 * x + 1], sums[4 * x + 1] * depth, cover)
        under[3 * x + 2] = _dyed(under[3 * x + 2], sums[4 * x + 2] * depth, cover)


@helper
def _dyed(below: np.float32, absorbance: np.float32, cover: np.float32) -> np.float32:
    return min(below * (f32(1) + cover * (_decay(max(absorbance, f32(-16))) - f32(1))), f32(1))


@helper
def _decay(amount: np.float32) -> np.float32:
    """exp(-amount) to within a hundred thousandth: a short series, squared six times."""
    x = min(amount, f32(32)) * f32(1 / 64)
    value = f32(1) - x * (f32(1) - x * (f32(1 / 2) - x * f32(1 / 6)))
    value *= value
    value *= value
    value *= value
    value *= value
    value *= value
    return value * value


@helper
def seen(linear: np.float32) -> np.float32:
    """`colour.encode` to within a ten thousandth: a polynomial in the fourth root."""
    linear = min(max(linear, f32(0)), f32(1))
    root = np.sqrt(np.sqrt(linear))
    curve = f32(-0.0652269) + root * (
        f32(0.2004953) + root * (f32(1.1120723) + root * (f32(-0.3248497) + root * f32(0.0775635)))
    )
    return linear * f32(12.92) if linear < f32(0.0031308) else curve


@kernel
def lift_off(picture: Floats, clear: Floats, ground: Floats) -> Floats:
    """The RGBA that gives `picture` again when it is laid on `ground`.

    `clear` is the share of each pixel that no mark covers. Bloom covers nothing, and takes the least
    opacity that can explain it.
    """
    lifted = np.empty((picture.shape[0], picture.shape[1], 4), np.float32)
    for y in range(picture.shape[0]):
        for x in range(picture.shape[1]):
            alpha = f32(1) - clear[y, x, 0]
            for channel in range(3):
                change = picture[y, x, channel] - ground[channel]
                room = f32(1) - ground[channel] if change > 0 else ground[channel]
                alpha = max(alpha, abs(change) / max(room, f32(1e-3)))
            for channel in range(3):
                change = picture[y, x, channel] - ground[channel]
                lifted[y, x, channel] = ground[channel] + change / max(alpha, f32(1e-4))
            lifted[y, x, 3] = alpha
    return lifted


def quantise(picture: Floats, window: Window, bits: int) -> Integers:
    """Whole levels, with a dither that depends only on each pixel's place: the R2 sequence."""
    rows, columns, channels = picture.shape
    across = (np.arange(window.x, window.x + columns) * 0.7548776662466927 % 1).astype(f32).repeat(channels)
    down = (np.arange(window.y, window.y + rows) * 0.5698402909980532 % 1).astype(f32)
    levels = np.empty(picture.shape, np.uint8 if bits == 8 else np.uint16)
    _quantise(picture.reshape(rows, -1), across, down, f32((1 << bits) - 1), levels.reshape(rows, -1))
    return levels


@kernel
def _quantise(picture: Floats, across: Floats, down: Floats, top: np.float32, levels: Integers) -> None:
    for y in range(len(down)):
        values, line, shift = picture[y], levels[y], down[y]
        for i in range(len(across)):
            noise = across[i] + shift
            # It is kept off 0 and 1, so that an exact level, such as the ground, stays flat.
            dither = f32(0.03) + f32(0.94) * (noise - np.floor(noise))
            line[i] = np.int32(min(max(values[i], f32(0)), f32(1)) * top + dither)
