"""Blurs and distances on a grid, in its cells. Values are (rows, columns), or that by channels."""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles, Flags, Floats, Real, Reals
from ..jit import kernel

_STRETCH = 2048


def blur(values: Reals, radius: int, wraps: bool) -> Doubles:
    """`box_blur` for amounts that are never negative, in double precision."""
    return np.maximum(box_blur(np.asarray(values, np.float64), radius, wraps), 0)


def box_blur(values: NDArray[Real], radius: int, wraps: bool = False, passes: int = 3) -> NDArray[Real]:
    """Means over squares `2 * radius + 1` wide. Three passes are nearly a Gaussian."""
    blurred, (rows, columns) = np.array(values, order="C"), values.shape[:2]
    between = np.empty_like(blurred)
    for _ in range(passes if radius else 0):
        _running_means(blurred.reshape(1, rows, -1), radius, wraps, between.reshape(1, rows, -1))
        _running_means(between.reshape(rows, columns, -1), radius, wraps, blurred.reshape(rows, columns, -1))
    return blurred


def gaussian_blur(values: Reals, spread: float, wraps: bool) -> Floats:
    """`spread` is its standard deviation. Unless the values wrap, their edge holds beyond it."""
    reach, (rows, columns) = int(4 * spread + 0.5), values.shape[:2]
    bell = np.exp(-0.5 * np.square(np.arange(-reach, reach + 1) / max(spread, 1e-9)))
    weights, blurred = (bell / bell.sum()).astype(np.float32), np.asarray(values, np.float32)
    for axis, length in enumerate((rows, columns)):
        padded = blurred.take(np.arange(-reach, length + reach), axis, mode="wrap" if wraps else "clip")
        blurred, lines = np.zeros(values.shape, np.float32), rows if axis else 1
        _correlate(
            padded.reshape(lines, -1), weights, values[(0,) * (axis + 1)].size, blurred.reshape(lines, -1)
        )
    return blurred


def signed_distance(inside: Flags) -> Doubles:
    """From each cell to the nearest on the other side of the outline: positive inside, negative outside."""
    from scipy.ndimage import distance_transform_edt

    return distance_transform_edt(inside) - distance_transform_edt(~inside)


@kernel
def _correlate(padded: Floats, weights: Floats, stride: int, sums: Floats) -> None:
    """Along each line, between entries `stride` apart. It works in stretches that stay in the cache."""
    for line in range(len(sums)):
        for first in range(0, sums.shape[1], _STRETCH):
            stop = min(first + _STRETCH, sums.shape[1])
            for tap in range(len(weights)):
                weight, ahead = weights[tap], np.uintp(tap * stride)
                for i in range(np.uintp(first), np.uintp(stop)):
                    sums[line, i] += weight * padded[line, i + ahead]


@kernel
def _running_means(values: Reals, radius: int, wraps: bool, means: Reals) -> None:
    """Along the middle axis. The style relief magnifies these sums' last bit, so their order must stay."""
    lines, length, breadth = values.shape
    side, sums = 2 * radius + 1, np.empty(breadth)
    padded = np.arange(-radius, length + radius)
    padded = padded % length if wraps else np.minimum(np.maximum(padded, 0), length - 1)
    for line in range(lines):
        sums[:] = 0
        for step in range(side):
            for i in range(breadth):
                sums[i] += values[line, padded[step], i]
        for i in range(breadth):
            means[line, 0, i] = sums[i] / side
        for step in range(1, length):
            entering, leaving = padded[step + side - 1], padded[step - 1]
            for i in range(breadth):
                sums[i] += np.float64(values[line, entering, i]) - np.float64(values[line, leaving, i])
                means[line, step, i] = sums[i] / side
