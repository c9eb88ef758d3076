"""Whether two pictures differ by more than rounding or compression explains, a band at a time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ..arrays import Doubles, Floats, Integers, Numbers
from ..marks import Rect

BLOCK = 16
_PATCH = 4
_ROWS = 4 * BLOCK
_STRAYS, _STRAYING = 3, 2.5
"""So many pixels of a block may pass their limit, by this factor. A last bit decides where a fine line's
stamps are joined, and in a large print or a long film that shows somewhere."""
_LUMA = np.array([0.2126, 0.7152, 0.0722], np.float32)
"""BT.709's."""


class Tolerance(NamedTuple):
    """In levels of 255."""

    pixel: float
    """For any pixel but a few strays."""
    shift: float
    """For the mean colour of any block."""
    noise: float
    """For the mean size of the differences in any block."""
    contrast: float
    """For the change in the whole picture's contrast, as a share. It tells where marks are faint."""


ROUNDING = Tolerance(pixel=48, shift=1.5, noise=4, contrast=0.03)
"""Another machine may be a level off anywhere, and another cairo shades edges in its own way."""


def pixel_difference(
    stored: Iterable[Integers],
    ours: Iterable[Integers],
    tolerance: Tolerance = ROUNDING,
    ignored: Rect | None = None,
) -> str | None:
    """Words for the first difference, or None. Both are bands of one shape; `ignored` is in pixels."""
    top, contrast = 0, _Contrast()
    for first, second in zip(_even_bands(stored), _even_bands(ours), strict=True):
        change = None
        if not np.array_equal(first, second):
            change = first.astype(np.float32) - second
            if ignored:
                left, above, right, below = (round(side) for side in ignored)
                change[max(above - top, 0) : max(below - top, 0), left:right] = 0
            size = np.abs(change)
            worst = _blocks(size, np.maximum)
            beyond = (
                (worst > _STRAYING * tolerance.pixel)
                | (_blocks((size > tolerance.pixel).astype(np.float32), np.add) > _STRAYS)
                | (np.abs(_blocks(change, np.add)) > tolerance.shift * BLOCK**2)
                | (_blocks(size, np.add) > tolerance.noise * BLOCK**2)
            ).any(axis=2)
            if beyond.any():
                row, column = np.argwhere(beyond)[0]
                place = f"x={column * BLOCK}, y={top + row * BLOCK}"
                return f"pixels near {place} are off by up to {worst[row, column].max():.0f} levels of 255"
        contrast.add(second, change)
        top += len(first)
    share, levels = contrast.change()
    if abs(share) > tolerance.contrast and levels > tolerance.shift / 12:
        return f"its marks are {abs(share):.0%} {'stronger' if share > 0 else 'weaker'}"
    return None


def as_seen(band: Integers) -> Integers:
    """Colour times alpha, if it has any, since the colour of a nearly clear pixel is mostly rounding."""
    if band.shape[2] == 3:
        return band
    return np.dstack(
        [(band[..., :3] * band[..., 3:].astype(np.uint16) // 255).astype(np.uint8), band[..., 3]]
    )


def with_shared_colour(frame: Integers) -> Integers:
    """As video holds it: each pixel keeps its brightness, and each square of four has one colour.

    Beside a vivid hairline on a dark ground, a channel then falls below 0 and is cut off, tinting a block.
    """
    colour, shared = frame[..., :3].astype(np.float32), frame.copy()
    luma = (colour @ _LUMA)[..., None]
    chroma = (colour - luma).reshape(len(frame) // 2, 2, -1, 2, 3).mean(axis=(1, 3))
    shared[..., :3] = np.rint(luma + chroma.repeat(2, axis=0).repeat(2, axis=1)).clip(0, 255)
    return shared


class _Contrast:
    """How far the differences follow the picture itself, which rounding does not."""

    def __init__(self) -> None:
        self.sums: Doubles | float = 0.0
        self.beyond_rounding = False

    def add(self, band: Integers, change: Floats | None) -> None:
        x = _patches(band)
        y = 0 * x if change is None else _patches(change)
        self.sums += np.array([one.sum(axis=(0, 1)) for one in (np.ones_like(x), x, y, x * x, x * y)])
        self.beyond_rounding |= change is not None and bool(np.abs(change).max() > 1)

    def change(self) -> tuple[float, float]:
        """As a share, and in levels."""
        if not self.beyond_rounding:
            return 0, 0
        count, *sums = np.asarray(self.sums)
        x, y, xx, xy = np.divide(sums, np.maximum(count, 1))
        variance = max(float((xx - x * x).mean()), 1e-6)
        share = float((xy - x * y).mean()) / variance
        return share, abs(share) * variance**0.5


def _patches(band: Numbers) -> Doubles:
    """The means of small squares, which compression leaves alone. A sample of a wide band is enough."""
    rows, columns = len(band) // _PATCH, band.shape[1] // _PATCH
    squares = band[: rows * _PATCH, : columns * _PATCH].reshape(rows, _PATCH, columns, _PATCH, band.shape[2])
    return squares[:, :, :: columns // 256 + 1].mean(axis=(1, 3), dtype=float)


def _blocks(values: Floats, combine: np.ufunc) -> Floats:
    for axis in (0, 1):
        values = combine.reduceat(values, np.arange(0, values.shape[axis], BLOCK), axis)
    return values


def _even_bands(bands: Iterable[Integers]) -> Iterator[Integers]:
    """Cut at the same rows, however they came."""
    rest: Integers | None = None
    for band in bands:
        rest = band if rest is None or not len(rest) else np.concatenate([rest, band])
        while len(rest) >= _ROWS:
            yield rest[:_ROWS]
            rest = rest[_ROWS:]
    if rest is not None and len(rest):
        yield rest
