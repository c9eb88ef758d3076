"""Mirror and rotational symmetry in a plane, from how each species lies round the centre, ring by ring."""

import functools
from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Integers
from .lattice import grouped, lengths, sums, unit

_HARMONICS = 16
_HALVINGS = 8
_LINES = 2 << _HALVINGS
"""The mirror lines that are tried, over half a turn."""
_PURE = 0.85
"""The share of a pattern that must repeat for a fold to count."""
_ROUND = 0.12
"""A body with less pattern than this, beside what is the same all round, is round."""


@dataclass(frozen=True)
class Symmetries:
    """A row for each body."""

    mirror: Doubles
    """How well it matches its image in each of `lines()`, up to 1."""
    fold: Integers
    """How many times it repeats round its centre: 1 if it does not, and 0 if it is round."""


def lines() -> Doubles:
    """Unit vectors. The upright one is first, so it wins a tie."""
    return np.roll(_circle(), -_LINES // 2, axis=0)[:_LINES]


def symmetries(body: Integers, species: Integers, offsets: Doubles, count: int) -> Symmetries:
    """`offsets` are from each body's centre, in units of its own spread."""
    distance = lengths(offsets)
    ring, first = grouped(body, species, np.floor(distance * 1.7).clip(max=2))
    across, down = unit(offsets).T
    real, imaginary = distance.clip(max=1), np.zeros(len(body))
    level = sums(body[first], np.square(np.bincount(ring, real)), count)
    chance = sums(body, real * real, count)
    power, mirror = np.zeros((count, _HARMONICS + 1)), np.zeros((count, _LINES))
    turns = 2 * (np.arange(_LINES) + _LINES // 2)
    softening = 1 / (1 + np.square(np.arange(_HARMONICS + 1) / 4))
    for order in range(1, _HARMONICS + 1):
        real, imaginary = real * across - imaginary * down, real * down + imaginary * across
        x, y = np.bincount(ring, real), np.bincount(ring, imaginary)
        parts = sums(body[first], np.stack([x * x + y * y, x * x - y * y, 2 * x * y], axis=1), count)
        parts *= softening[order]
        cosine, sine = _circle()[order * turns % (2 * _LINES)].T
        power[:, order] = parts[:, 0]
        mirror += parts[:, 1:2] * cosine + parts[:, 2:] * sine
    pattern = np.asarray(sum(power.T))
    fold = np.where(pattern - 0.5 * sum(softening[1:]) * chance < _ROUND * level, 0, 1)
    for times in range(2, _HARMONICS + 1):
        fold[(sum(power.T[::times]) > _PURE * pattern) & (pattern > 1e-3 * level)] = times
    slack = (_ROUND * level + 1e-30)[:, None]
    return Symmetries(np.round((mirror + slack) / (pattern[:, None] + slack), 9), fold)


@functools.cache
def _circle() -> Doubles:
    """Cosines and sines round a whole turn, from square roots alone."""
    quarter = np.array([[1.0, 0.0], [0.0, 1.0]])
    for _ in range(_HALVINGS):
        between = unit(quarter[:-1] + quarter[1:])
        quarter = np.insert(quarter, np.arange(1, len(quarter)), between, axis=0)
    x, y = quarter[:-1].T
    return np.concatenate([np.stack(pair, axis=1) for pair in ((x, y), (-y, x), (-x, -y), (y, -x))])
