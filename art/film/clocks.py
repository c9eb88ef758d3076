"""The clocks of a flow: who sets out when, so that the picture is as full at every instant."""

import numpy as np

from ..arrays import Doubles, Ints
from ..draw.tracks import lot
from ..recording import Recording

_SAMPLES, _CELLS, _PHASES = 24, 64, 48
_DODGE = 0.8
"""A mark in a crowd of n shows about n to minus this power as much as one alone."""
_WAVES = 2
"""Waves of each species that are under way at once. With one, the whole form swells and shrinks."""
_SCATTER = 0.02
"""The share of the loop by which chance moves a clock, which softens the fronts."""


def clocks_for(recording: Recording, frames: range, tail: float) -> Doubles:
    """By id, how far round the loop each is when the film starts. Trails last for the share `tail` of it."""
    species = recording.individuals["species"]
    ids, moment, shows = _visibility(recording, frames)
    chance = lot(recording, np.arange(len(species)), "film.clock")
    outward, weight = _outward(recording, frames, chance), np.bincount(ids, shows, len(species))
    clocks, total = _SCATTER * chance, np.zeros(_PHASES)
    lasting = np.arange(max(round(tail * _PHASES), 1), 0, -1.0)
    for kind in np.argsort(-np.bincount(species, weight), kind="stable"):
        kin, rows = species == kind, species[ids] == kind
        if not rows.any():
            continue
        # From the middle outward, each takes a share of the loop that matches its share of the picture.
        _, ring = np.unique(outward[kin], return_inverse=True)
        passed = np.cumsum(np.bincount(ring, weight[kin]))
        clocks[kin] -= _WAVES * passed[ring] / passed[-1]
        # What unevenness is left is set against that of the species before.
        drawn = (moment[rows] * (1 - tail) - clocks[ids[rows]]) % 1
        fresh = np.histogram(drawn, _PHASES, (0, 1), weights=shows[rows])[0]
        seen = np.sum([share * np.roll(fresh, age) for age, share in enumerate(lasting)], axis=0)
        delay = int(np.argmin([np.var(total + np.roll(seen, delay)) for delay in range(_PHASES)]))
        total += np.roll(seen, delay)
        clocks[kin] -= delay / _PHASES
    return clocks


def _outward(recording: Recording, frames: range, chance: Doubles) -> Doubles:
    """How far from the middle each starts, as a share of the farthest. Chance places those born later."""
    first, outward = recording.frame(frames[0]), chance.copy()
    if len(first.ids):
        distance = np.linalg.norm(first.positions - first.positions.mean(axis=0, dtype=np.float64), axis=1)
        outward[first.ids] = distance / max(distance.max(), 1e-9)
    orbits = recording.individuals.get("orbit")
    if orbits is None:
        return outward
    _, eldest, orbit = np.unique(orbits, return_index=True, return_inverse=True)
    return outward[eldest[orbit]]  # Rounding must not part symmetric copies.


def _visibility(recording: Recording, frames: range) -> tuple[Ints, Doubles, Doubles]:
    """For a sample of sightings: who, how far through the frames, and how much that mark shows."""
    moments = np.linspace(0, 1, _SAMPLES)
    sample = [recording.frame(frames[round(moment * (len(frames) - 1))]) for moment in moments]
    points = np.concatenate([frame.positions[:, :2] for frame in sample])
    low, high = np.quantile(points, [0.002, 0.998], axis=0) if len(points) else (0, 1)
    cells = ((points - low) / np.maximum(high - low, 1e-9) * _CELLS).clip(0, _CELLS - 1).astype(np.intp)
    cell = cells[:, 0] * _CELLS + cells[:, 1]
    ids = np.concatenate([frame.ids for frame in sample])
    return ids, moments.repeat([len(frame.ids) for frame in sample]), np.bincount(cell)[cell] ** -_DODGE
