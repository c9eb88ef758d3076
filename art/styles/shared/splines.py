"""Carrying values smoothly from a few points to many."""

import functools

import numpy as np

from ...draw import Floats, Reals


def refined(values: Reals, lines: int, steps: int) -> Floats:
    """Values on a grid, (..., lines, steps), carried to a finer one."""
    given = np.ascontiguousarray(values, np.float32)
    along = given.reshape(-1, given.shape[-1]) @ spline(given.shape[-1], steps)
    return spline(given.shape[-2], lines).T @ along.reshape(*given.shape[:-1], steps)


@functools.lru_cache(256)  # Every frame of a film asks for the same ones.
def spline(given: int, wanted: int) -> Floats:
    """The weights of a cubic B-spline that is pinned at both ends: (given, wanted)."""
    gap = np.abs(np.arange(-1, given + 1)[:, None] - np.linspace(0, given - 1, wanted))
    far, near = np.maximum(2 - gap, 0), np.maximum(1 - gap, 0)
    weights = (far * far * far - 4 * near * near * near) / 6
    weights[1:3] += np.outer((2, -1), weights[0])
    weights[-3:-1] += np.outer((-1, 2), weights[-1])
    return np.asarray(weights[1:-1], np.float32)
