"""A force law given as points, sampled into the table that the kernels read.

A curve has two parts. Its core is the repulsion that it opens with, which every pair feels alike. The matrix
scales the rest. The samples of the rest come first in the table, and those of the core lie at its end, so
that a signed count of samples from the core's edge, modulo the table's length, finds either.
"""

import functools
import itertools
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field

from ..arrays import Doubles

SAMPLES = 4096
INNER = 1024
"""The samples across the core."""
OUTER = SAMPLES - INNER - 1
"""The first sample that lies beyond the radius."""
MOST_POINTS = 1000
Points = tuple[tuple[float, ...], ...]


def _check_distances(points: list[list[float]]) -> list[list[float]]:
    distances = [distance for distance, _ in points]
    if not 0 <= min(distances) <= max(distances) <= 1:
        raise ValueError("a point is [distance, force], and its distance is a share of the radius, 0 to 1")
    if distances != sorted(distances) or not distances[-1]:
        raise ValueError("the distances of its points must rise; put them in order")
    return points


Curve = Annotated[
    list[Annotated[list[Annotated[float, Field(ge=-1000, le=1000)]], Field(min_length=2, max_length=2)]],
    Field(min_length=2, max_length=MOST_POINTS),
    AfterValidator(_check_distances),
]


def core_of(points: Points) -> float:
    """Where the opening repulsion has fallen to nothing; 0 if there is none, or the curve ends there."""
    if points[0][1] < 0:
        for (near, below), (far, above) in itertools.pairwise(points):
            if above >= 0:
                edge = far - (far - near) * (above / (above - below))
                return edge if edge < points[-1][0] else 0.0
    return 0.0


@functools.lru_cache(maxsize=8)
def sampled(points: Points) -> Doubles:
    core, table = core_of(points), np.zeros(SAMPLES)
    table[:OUTER] = _heights(points, core + (1 - core) * np.arange(OUTER) / (OUTER - 0.5))
    if core:
        table[-INNER:] = _heights(points, core * np.arange(INNER) / INNER)
        table[0] = 0  # It straddles the edge, so it belongs to neither part.
    table.flags.writeable = False
    return table


def _heights(points: Points, at: Doubles) -> Doubles:
    """Level before the first point and 0 after the last. np.interp may fuse its arithmetic."""
    distances, forces = np.array([(-1.0, points[0][1]), *points]).T
    after = np.minimum(np.searchsorted(distances, at, side="right"), len(distances) - 1)
    share = (at - distances[after - 1]) / np.maximum(distances[after] - distances[after - 1], 1e-300)
    heights = forces[after - 1] + (forces[after] - forces[after - 1]) * np.minimum(share, 1)
    return np.where(at < distances[-1], heights, 0)
