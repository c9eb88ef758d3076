"""Clumps: runs of one species that lie close together, by the measure of their own spacing."""

import itertools

import numpy as np

from ..arrays import Doubles, Integers
from .lattice import Lattice, components, grouped, means

DUST = -1
REACH = 1024
"""The reach, in lattice units."""
_GRAIN = REACH / 40
"""Individuals of one species in a cell this wide count as one grain."""
_NEIGHBOURS, _SPACED_BY = 8, 4
_CONTRAST, _OWN_CONTRAST = 2, 4
"""Living matter is so many times as dense as the world's mean, or as its own species' mean."""


def clumps_of(room: float, lattice: Lattice, points: Doubles, species: Integers) -> Integers:
    """A label for each individual, or DUST for one with too much room round it. `room` is the world's."""
    grain_of, first = grouped(species, *np.rint(points / _GRAIN).T)
    grains, kinds = np.rint(means(grain_of, points, len(first))), species[first]
    weights = np.bincount(grain_of)
    dense = _crowding(*_nearest(lattice, grains), weights, grains.shape[1]) > _CONTRAST * len(points) / room
    distances, others = np.empty((len(grains), _NEIGHBOURS)), np.empty((len(grains), _NEIGHBOURS), np.intp)
    starts = np.flatnonzero(np.diff(kinds, prepend=-1, append=-1))
    for start, stop in itertools.pairwise(starts):
        some = slice(start, stop)
        distances[some], own = _nearest(lattice, grains[some])
        others[some] = own + start
        crowding = _crowding(distances[some], own, weights[some], grains.shape[1])
        dense[some] |= crowding > _OWN_CONTRAST * weights[some].sum() / room
    spacing = distances[:, _SPACED_BY - 1].clip(max=REACH / 4)
    longest = np.maximum(1.5 * np.minimum(spacing[:, None], spacing[others]), 2.5 * _GRAIN)
    here, nth = np.nonzero((distances <= longest) & dense[:, None] & dense[others])
    return np.where(dense, components(len(grains), here, others[here, nth]), DUST)[grain_of]


def _nearest(lattice: Lattice, points: Doubles) -> tuple[Doubles, Integers]:
    """Each point's nearest others within reach. A missing one is the point itself, infinitely far."""
    distances, others = lattice.tree(points).nearest(points, _NEIGHBOURS + 2, REACH + 0.5)
    # Which of several equally distant points a tree returns is its own affair, so the farthest are dropped.
    missing = distances >= distances[:, -1:]
    others = np.where(missing, np.arange(len(points))[:, None], others)
    distances = np.where(missing, np.inf, distances)
    itself = others[:, 1:] == np.arange(len(points))[:, None]
    others[:, 1:] = np.where(itself & ~missing[:, 1:], others[:, :1], others[:, 1:])
    return distances[:, 1:-1], others[:, 1:-1]


def _crowding(distances: Doubles, others: Integers, weights: Integers, dimensions: int) -> Doubles:
    """Individuals per unit of room about each grain."""
    found = np.isfinite(distances)
    count = weights - 1 + (weights[others] * found).sum(axis=1)
    radius = np.where(found, distances, 0).max(axis=1).clip(_GRAIN)
    radius = np.where(count < _NEIGHBOURS - 2, REACH, radius)
    return count / (np.pi * radius * radius * (1 if dimensions == 2 else radius * (4 / 3)))
