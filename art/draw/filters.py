"""Blurs on a grid, in its cells. Values are (rows, columns), or that by channels."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles, Floats, Real, Reals
from ..jit import kernel

Beyond = Literal["symmetric", "edge", "wrap"]
"""What lies beyond a grid: its mirror image, its edge's values, or its other side."""
_STRETCH = 2048
_NARROW = 4
"""Up to so many channels, a running sum is quicker one channel at a time."""


def blur(values: Reals, radius: int, wraps: bool) -> Doubles:
    """`box_blur` for amounts that are never negative, in double precision."""
    return np.maximum(box_blur(np.asarray(values, np.float64), radius, wraps), 0)


def blur_floats(values: Floats, radius: int, wraps: bool) -> Floats:
    """`blur` in single precision."""
    blurred = box_blur(values, radius, wraps)
    return np.maximum(blurred, 0, out=blurred)


def box_blur(values: NDArray[Real], radius: int, wraps: bool = False, passes: int = 3) -> NDArray[Real]:
    """Means over squares `2 * radius + 1` wide. Three passes are nearly a Gaussian."""
    blurred, (rows, columns) = np.array(values, order="C"), values.shape[:2]
    between = np.empty_like(blurred)
    for _ in range(passes if radius else 0):
        _running_means(blurred.reshape(1, rows, -1), radius, wraps, between.reshape(1, rows, -1))
        _running_means(between.reshape(rows, columns, -1), radius, wraps, blurred.reshape(rows, columns, -1))
    return blurred


def running_mean(values: Reals, radius: int) -> Doubles:
    """Of `2 * radius + 1` values along the last axis. The ends hold beyond it."""
    lines = np.ascontiguousarray(values.reshape(-1, values.shape[-1]).T, np.float64)[None]
    means = np.empty_like(lines)
    _running_means(lines, radius, False, means)
    return means[0].T.reshape(values.shape)


def gaussian_blur(
    values: Reals,
    spread: float,
    beyond: Beyond = "symmetric",
    reach: float = 4,
    axes: Sequence[int] = (0, 1),
    precise: bool = False,
) -> Floats:
    """`spread` is its standard deviation, and it is cut off at `reach` times that.

    It is summed in single precision unless it must be `precise`: the same to the last bit on every machine.
    """
    taps = int(reach * spread + 0.5)
    bell = np.exp(-0.5 * np.square(np.arange(-taps, taps + 1) / max(spread, 1e-9)))
    weights = (bell / bell.sum()).astype(np.float64 if precise else np.float32)
    blurred = np.asarray(values, np.float32)
    for axis in axes:
        padded = blurred.take(np.pad(np.arange(values.shape[axis]), taps, beyond), axis)
        blurred, lines = np.empty(values.shape, np.float32), len(values) if axis else 1
        _correlate(
            padded.reshape(lines, -1), weights, values[(0,) * (axis + 1)].size, blurred.reshape(lines, -1)
        )
    return blurred


@kernel
def _correlate(padded: Floats, weights: Reals, stride: int, sums: Floats) -> None:
    """Along each line, between entries `stride` apart. It works in stretches that stay in the cache."""
    stretch = np.zeros(_STRETCH, weights.dtype)
    for line in range(len(sums)):
        for first in range(0, sums.shape[1], _STRETCH):
            count = np.uintp(min(_STRETCH, sums.shape[1] - first))
            for tap in range(len(weights)):
                weight, ahead = weights[tap], np.uintp(first + tap * stride)
                for i in range(count):
                    stretch[i] += weight * padded[line, i + ahead]
            for i in range(count):
                sums[line, np.uintp(first) + i], stretch[i] = stretch[i], 0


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
        for i in range(breadth if breadth <= _NARROW else 0):
            total = sums[i]
            for step in range(1, length):
                entering, leaving = np.uintp(padded[np.uintp(step + side - 1)]), np.uintp(padded[step - 1])
                total += np.float64(values[line, entering, i]) - np.float64(values[line, leaving, i])
                means[line, step, i] = total / side
        for step in range(1, length if breadth > _NARROW else 0):
            entering, leaving = np.uintp(padded[np.uintp(step + side - 1)]), np.uintp(padded[step - 1])
            for i in range(breadth):
                sums[i] += np.float64(values[line, entering, i]) - np.float64(values[line, leaving, i])
                means[line, step, i] = sums[i] / side
