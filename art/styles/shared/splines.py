"""Carrying values smoothly from a few points to many."""

import functools

import numpy as np

from ...draw import Doubles, Floats, Reals


def refined(values: Reals, lines: int, steps: int) -> Floats:
    """Values on a grid, (..., lines, steps), carried to a finer one."""
    given = np.ascontiguousarray(values, np.float32)
    along = given.reshape(-1, given.shape[-1]) @ spline(given.shape[-1], steps)
    return spline(given.shape[-2], lines).T @ along.reshape(*given.shape[:-1], steps)


@functools.lru_cache(256)  # Every frame of a film asks for the same ones.
def spline(given: int, wanted: int) -> Floats:
    """The weights of a cubic B-spline that is pinned at both ends: (given, wanted)."""
    weights = _cubic(np.arange(-1, given + 1)[:, None] - np.linspace(0, given - 1, wanted))
    weights[1:3] += np.outer((2, -1), weights[0])
    weights[-3:-1] += np.outer((-1, 2), weights[-1])
    return np.asarray(weights[1:-1], np.float32)


def interpolated(values: Reals, rows: Reals, columns: Reals) -> Floats:
    """A cubic spline that passes through a square grid's values. Past its last cell it begins again."""
    last, taps = len(values) - 1, np.arange(-1, 3)[:, None]
    knots = np.pad(np.eye(last + 1), ((1, 2), (0, 0)), "reflect")
    knots = knots @ np.linalg.inv((knots[:-3] + 4 * knots[1:-2] + knots[2:-1]) / 6)
    places: Doubles = np.array([rows, columns]) % last
    top, left = places.astype(np.intp)
    down, across = _cubic((places % 1)[:, None] - taps)
    near = (knots @ values @ knots.T)[(top + 1 + taps)[:, None], left + 1 + taps]
    return np.asarray((down * (near * across).sum(axis=1)).sum(axis=0), np.float32)


def _cubic(offsets: Reals) -> Doubles:
    far, near = np.maximum(2 - np.abs(offsets), 0), np.maximum(1 - np.abs(offsets), 0)
    return np.asarray(far * far * far - 4 * near * near * near) / 6
