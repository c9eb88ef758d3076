"""Whether two pictures differ by more than rounding or compression explains, a band at a time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Integers
from ..marks import Rect

BLOCK = 16
_ROWS = 4 * BLOCK


class Tolerance(NamedTuple):
    """In levels of 255."""

    pixel: float
    """For any one pixel."""
    shift: float
    """For the mean colour of any block."""
    noise: float
    """For the mean size of the differences in any block."""


ROUNDING = Tolerance(pixel=48, shift=1.5, noise=4)
"""Another machine may be a level off anywhere, and another cairo shades edges in its own way."""


def pixel_difference(
    stored: Iterable[Integers],
    ours: Iterable[Integers],
    tolerance: Tolerance = ROUNDING,
    ignored: Rect | None = None,
) -> str | None:
    """Words for the first difference, or None. Both are bands of one shape; `ignored` is in pixels."""
    top = 0
    for first, second in zip(_even_bands(stored), _even_bands(ours), strict=True):
        if not np.array_equal(first, second):
            change = first.astype(np.float32) - second
            if ignored:
                left, above, right, below = (round(side) for side in ignored)
                change[max(above - top, 0) : max(below - top, 0), left:right] = 0
            size = np.abs(change)
            worst = _blocks(size, np.maximum)
            beyond = (
                (worst > tolerance.pixel)
                | (np.abs(_blocks(change, np.add)) > tolerance.shift * BLOCK**2)
                | (_blocks(size, np.add) > tolerance.noise * BLOCK**2)
            ).any(axis=2)
            if beyond.any():
                row, column = np.argwhere(beyond)[0]
                place = f"x={column * BLOCK}, y={top + row * BLOCK}"
                return f"pixels near {place} are off by up to {worst[row, column].max():.0f} levels of 255"
        top += len(first)
    return None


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
