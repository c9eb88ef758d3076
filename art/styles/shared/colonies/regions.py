"""Regions of a grid: which cells touch, what they enclose, and the most that lies near each."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ....draw import Flags, Ints, Longs, helper, kernel

_Ordered = TypeVar("_Ordered", np.float32, np.bool_)


def patches(region: Flags) -> Ints:
    """For each cell, a number that it shares with all those joined to it by their sides; 0 outside."""
    labels, cells = np.empty(region.shape, np.int32), np.ascontiguousarray(region)
    _label(cells, labels, np.zeros(region.size // 2 + len(region) + 1, np.int32))
    return labels


def patch_sizes(region: Flags) -> Longs:
    """For each cell of the region, how many its patch has; 0 outside."""
    labels = patches(region)
    sizes = np.bincount(labels.ravel())
    sizes[0] = 0
    return sizes.take(labels)


def without_holes(region: Flags) -> Flags:
    gaps = patches(np.pad(~region, 1, constant_values=True))
    return np.asarray(gaps[1:-1, 1:-1] != gaps[0, 0])


def greatest_near(values: NDArray[_Ordered], radius: int, wraps: bool = False) -> NDArray[_Ordered]:
    """The greatest in the square `2 * radius + 1` wide about each cell."""
    values, side, covered = np.pad(values, radius, "wrap" if wraps else "edge"), 2 * radius + 1, 1
    while step := min(covered, side - covered):
        values = np.maximum(values[step:], values[:-step])
        values, covered = np.maximum(values[:, step:], values[:, :-step]), covered + step
    return values


@helper
def _root(joined: Ints, label: int) -> int:
    while joined[label] != label:
        joined[label] = joined[joined[label]]
        label = joined[label]
    return label


@kernel
def _label(region: Flags, labels: Ints, joined: Ints) -> None:
    """Each run along a row takes a new number, which is then `joined` to those of the runs above it."""
    count = 0
    for y in range(region.shape[0]):
        label = met = 0
        for x in range(region.shape[1]):
            if not region[y, x]:
                label = 0
            else:
                if not label:
                    count += 1
                    label, joined[count], met = count, count, 0
                if y and labels[y - 1, x] and labels[y - 1, x] != met:
                    met = labels[y - 1, x]
                    own, other = _root(joined, label), _root(joined, met)
                    joined[max(own, other)] = min(own, other)
            labels[y, x] = label
    for label in range(count + 1):
        joined[label] = joined[joined[label]]
    for y in range(region.shape[0]):
        for x in range(region.shape[1]):
            labels[y, x] = joined[labels[y, x]]
