"""A convex outline, as how far it reaches in each of a few directions."""

import numpy as np

from ...arrays import Doubles, Reals

_QUARTER = [(1, 0), (5, 2), (1, 1), (2, 5)]
_WAYS = np.array([[(x, y), (-y, x), (-x, -y), (y, -x)][turn] for turn in range(4) for x, y in _QUARTER])
DIRECTIONS: Doubles = _WAYS / np.sqrt((_WAYS * _WAYS).sum(axis=1, keepdims=True))
RIGHT, DOWN, LEFT, UP = range(0, len(DIRECTIONS), len(_QUARTER))


def along(points: Reals) -> Doubles:
    """How far each point lies in each direction. Unlike BLAS, this rounds alike everywhere."""
    return points[..., :1] * DIRECTIONS[:, 0] + points[..., 1:2] * DIRECTIONS[:, 1]


def opposite(outline: Doubles) -> Doubles:
    return np.roll(outline, LEFT, axis=-1)


def sides_of(outline: Doubles) -> Doubles:
    """Its width and height."""
    return outline[[RIGHT, DOWN]] + outline[[LEFT, UP]]
