"""Arithmetic that is the same on every machine.

Positions are snapped to whole numbers, whose squared distances are exact, and sums run in a fixed order.
"""

import numpy as np

from ..arrays import Doubles, Integers, Longs, Reals
from ..jit import kernel
from ..recording import World
from .point_tree import PointTree

_FARTHEST = 2.0**24
"""Squares of differences this large still add up exactly."""


class Lattice:
    """Its origin is the middle of the world, so that mirror images snap alike."""

    def __init__(self, world: World, unit: float) -> None:
        size = np.array(world.size)
        self.unit = max(unit, float(size.max()) / _FARTHEST)
        self.middle = size / 2
        self.period = np.rint(size / self.unit).clip(1) if world.boundary == "periodic" else None

    def snapped(self, positions: Reals) -> Doubles:
        points = np.rint((positions - self.middle) / self.unit)
        return np.nan_to_num(points).clip(-_FARTHEST, _FARTHEST)

    def tree(self, points: Doubles) -> PointTree:
        return PointTree(points, self.period)


def shortest(offsets: Doubles, period: Doubles | None) -> Doubles:
    """Offsets, taken the short way round a world that wraps."""
    return offsets if period is None else offsets - period * np.rint(offsets / period)


def dot(first: Doubles, second: Doubles) -> Doubles:
    """Along the last axis, in a fixed order."""
    total = first[..., 0] * second[..., 0]
    for axis in range(1, first.shape[-1]):
        total = total + first[..., axis] * second[..., axis]
    return total


def lengths(vectors: Doubles) -> Doubles:
    return np.sqrt(dot(vectors, vectors))


def unit(vectors: Doubles) -> Doubles:
    """Of length 1, or 0 where there is no direction."""
    return vectors / np.maximum(lengths(vectors), 1e-150)[..., None]


def sums(groups: Integers, values: Doubles, count: int) -> Doubles:
    """The sum of each group's rows, added in order."""
    flat = values.reshape(len(values), int(np.prod(values.shape[1:])))
    totals = [np.bincount(groups, column, count) for column in flat.T]
    return np.stack(totals, axis=1).reshape(count, *values.shape[1:]).astype(float)


def means(groups: Integers, values: Doubles, count: int) -> Doubles:
    sizes = np.bincount(groups, minlength=count).clip(1)
    return sums(groups, values, count) / sizes.reshape(-1, *[1] * (values.ndim - 1))


def grouped(*columns: Integers | Doubles) -> tuple[Integers, Integers]:
    """Rows that agree in every column share a group. Gives each row's group, and each group's first row."""
    order = np.lexsort(columns[::-1])
    begins = np.zeros(len(order), bool)
    begins[:1] = True
    for column in columns:
        ordered = column[order]
        begins[1:] |= ordered[1:] != ordered[:-1]
    groups = np.empty(len(order), np.intp)
    groups[order] = np.cumsum(begins) - 1
    return groups, order[begins]


def components(count: int, first: Integers, second: Integers) -> Integers:
    """The connected component of each of `count` nodes, given the two ends of each link."""
    labels = np.arange(count)
    _label(labels, first.astype(np.int64), second.astype(np.int64))
    return labels


@kernel
def _label(labels: Longs, first: Longs, second: Longs) -> None:
    """Each node points at a lower one of its component. At the end, those are numbered in order."""
    for link in range(len(first)):
        one, other = first[link], second[link]
        while labels[one] != labels[other]:
            if labels[one] < labels[other]:
                one, other = other, one
            above = labels[one]
            labels[one], one = labels[other], above
    count = 0
    for node in range(len(labels)):
        is_lowest = labels[node] == node
        labels[node] = count if is_lowest else labels[labels[node]]
        count += is_lowest
