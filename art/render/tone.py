"""Developing a plate: from summed density to colour, once, a pixel at a time.

Pictures are float32 sRGB. Coverage is nearly proportional to density there while lines are faint,
which is why a large render, scaled down, matches a small one.
"""

import numpy as np

from ..arrays import Floats, Integers
from ..colour import decode, encode
from ..jit import helper, kernel
from ..marks import Field, Layer
from .grid import Grid, Window

f32 = np.float32
_VIVID = 0.35
"""Overlapping lights pale each other, so each gives up this share of its white. Its hue stays."""
_TABLE = 1024
_ENCODED = encode((np.arange(_TABLE + 2) / _TABLE) ** 2).astype(f32)
"""sRGB by the square root of linear light, in which it is nearly straight."""
_NO_GAIN, _NO_BLOOM = np.ones((1, 1, 1), f32), np.zeros((1, 1, 3), f32)
_PlacedField = tuple[Floats, Integers, Floats, Integers, Floats]


def tints_for(medium: str, colours: Floats, ground: Floats) -> Floats:
    """What each colour adds to a plate: linear light, or the absorbance that turns the ground that colour."""
    if medium == "light":
        # Light is seen through partial cover, so it starts nearer the top of the range than paint does.
        seen = encode(colours / np.maximum(colours.max(axis=1, keepdims=True), 1e-3) ** 0.6)
        white, top = _VIVID * seen.min(axis=1, keepdims=True), seen.max(axis=1, keepdims=True)
        return decode((seen - white) * top / np.maximum(top - white, 1e-6)).astype(f32)
    return np.log(np.maximum(encode(ground), 0.02) / np.maximum(encode(colours), 0.02)).astype(f32)


def develop(
    picture: Floats,
    plate: Floats,
    layer: Layer,
    grid: Grid,
    window: Window,
    wraps: bool,
) -> None:
    """Lay the layer's plate over `picture`, in place."""
    gain = _placed(layer.gain, _NO_GAIN, grid, window, wraps)
    if layer.medium == "light":
        _develop_light(picture, plate, gain, _placed(layer.bloom, _NO_BLOOM, grid, window, wraps), _ENCODED)
    else:
        _develop_ink(picture, plate, gain)


def density_of(plate: Floats, layer: Layer, grid: Grid, window: Window, wraps: bool) -> Floats:
    """The plate's density after the layer's gain: (rows, columns)."""
    return _gained(plate, _placed(layer.gain, _NO_GAIN, grid, window, wraps))


def _placed(field: Field | None, absent: Floats, grid: Grid, window: Window, wraps: bool) -> _PlacedField:
    """A field's values, with the two cells and the blend for each of the window's rows and columns."""
    rect, values = (field.rect, field.values) if field else (grid.rect_of(grid.whole), absent)
    axes = (
        (window.y, window.height, grid.top - rect.top, rect.height, values.shape[0]),
        (window.x, window.width, grid.left - rect.left, rect.width, values.shape[1]),
    )
    taps = []
    for first, count, origin, extent, cells in axes:
        at = (origin + (np.arange(first, first + count) + 0.5) / grid.scale) * (cells / extent) - 0.5
        pairs = np.floor(at).astype(np.int64)[:, None] + np.arange(2)
        pairs = pairs % cells if wraps else pairs.clip(0, cells - 1)
        taps.append((pairs.astype(np.uintp), (at % 1).astype(f32)))
    return values, *taps[0], *taps[1]


@helper
def _sample(field: _PlacedField, y: int, x: int, channel: int) -> np.float32:
    values, rows, down, columns, across = field
    top, bottom, left, right = rows[y, 0], rows[y, 1], columns[x, 0], columns[x, 1]
    upper = (
        values[top, left, channel] + (values[top, right, channel] - values[top, left, channel]) * across[x]
    )
    lower = (
        values[bottom, left, channel]
        + (values[bottom, right, channel] - values[bottom, left, channel]) * across[x]
    )
    return upper + (lower - upper) * down[y]


@kernel
def _gained(plate: Floats, gain: _PlacedField) -> Floats:
    density = np.empty(plate.shape[:2], np.float32)
    for y in range(plate.shape[0]):
        for x in range(plate.shape[1]):
            density[y, x] = plate[y, x, 3] * _sample(gain, y, x, 0)
    return density


@kernel
def _develop_light(
    picture: Floats, plate: Floats, gain: _PlacedField, bloom: _PlacedField, encoded: Floats
) -> None:
    even, glows = gain[0].size == 1, bloom[0].size > 3 or bloom[0].any()
    for y in range(plate.shape[0]):
        for x in range(plate.shape[1]):
            total = plate[y, x, 3]
            if not (glows or total > 0):
                continue
            density = total * (gain[0][0, 0, 0] if even else _sample(gain, y, x, 0))
            cover = f32(1) - np.exp(-density) if total > 0 else f32(0)
            # Past full cover the hue holds, and more light only pales it slowly.
            pale = f32(0.75) * density * density / (density * density + f32(40))
            for channel in range(3):
                below = picture[y, x, channel]
                if glows:
                    below += (f32(1) - below) * _sample(bloom, y, x, channel)
                if total > 0:
                    at = np.sqrt(min(max(plate[y, x, channel] / total, f32(0)), f32(1))) * f32(_TABLE)
                    cell = np.uintp(at)
                    hue = encoded[cell] + (encoded[cell + np.uintp(1)] - encoded[cell]) * (at - f32(cell))
                    below += (f32(1) - below) * cover * (hue + (f32(1) - hue) * pale)
                picture[y, x, channel] = below


@kernel
def _develop_ink(picture: Floats, plate: Floats, gain: _PlacedField) -> None:
    for y in range(plate.shape[0]):
        for x in range(plate.shape[1]):
            total = plate[y, x, 3]
            if total > 0:
                density = total * _sample(gain, y, x, 0)
                cover = f32(1) - np.exp(-density)
                # Past full cover, more ink deepens the colour slowly and never reaches black.
                depth = (f32(1) + f32(1.2) * density * density / (density * density + f32(24))) / total
                for channel in range(3):
                    passed = np.exp(-plate[y, x, channel] * depth)
                    picture[y, x, channel] = min(
                        picture[y, x, channel] * (f32(1) + cover * (passed - f32(1))), f32(1)
                    )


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
    """Whole levels, with a dither that depends only on each pixel's place."""
    levels = np.empty(picture.shape, np.uint8 if bits == 8 else np.uint16)
    _quantise(picture, window.x, window.y, (1 << bits) - 1, levels)
    return levels


@kernel
def _quantise(picture: Floats, x0: int, y0: int, top: int, levels: Integers) -> None:
    for y in range(picture.shape[0]):
        for x in range(picture.shape[1]):
            # The R2 sequence, kept off 0 and 1 so that an exact level, such as the ground, stays flat.
            noise = (x + x0) * 0.7548776662466927 + (y + y0) * 0.5698402909980532
            dither = 0.03 + 0.94 * (noise - np.floor(noise))
            for channel in range(picture.shape[2]):
                levels[y, x, channel] = int(min(max(picture[y, x, channel], 0.0), 1.0) * top + dither)
