"""What fills an organ: a granule for each particle, cell walls where it is loose, and its currents."""

import numpy as np

from ...draw import Doubles, Places, eased
from .sample import MOMENTS, Sample
from .strands import Spots, Strands

_RAYS = np.exp(2j * np.pi * (np.arange(13) + 0.5) / 12)
_RECENT = MOMENTS // 3


def roominess(sample: Sample) -> Doubles:
    """From 0, where particles are too close to show walls between them, to 1."""
    return eased((sample.gap / sample.cell - 1.5) / 0.9) * sample.packed


def granules(sample: Sample) -> Spots:
    """In a cell it is the nucleus. Dust is drawn as specks."""
    radius = np.clip(
        0.27 * sample.gap, 0.16 * sample.cell, max(0.75 * sample.cell, 0.16 * sample.lengths.gap)
    ) * (1 - 0.3 * roominess(sample))
    radius *= (0.8 + 0.4 * sample.chance) * (0.5 + 0.5 * sample.clearness)
    return Spots(sample.places, radius, sample.strength, sample.species)


def walls(sample: Sample, reach: Doubles, stirred: Doubles) -> Strands:
    """Each cell takes the room that is nearer to it than to its neighbours, with its corners rounded."""
    strength = roominess(sample) * (1 - stirred) * sample.strength
    rows = np.flatnonzero(strength > 0.01)
    others = sample.neighbours[rows]
    apart = sample.places[others] - sample.places[rows, None]
    layered = (sample.depth[others] - sample.depth[rows, None]) ** 2
    facing = 2 * apart / (np.abs(apart) ** 2 + layered + 1e-18) * (others >= 0)
    nearness = np.maximum((facing.conj()[:, None] * _RAYS[:, None]).real, 0)
    radius = 0.88 * ((nearness**8).sum(axis=2) + (0.9 * reach[rows, None]) ** -8) ** (-1 / 8)
    rings = sample.places[rows, None] + radius * _RAYS
    return Strands.of_rows(rings, strength[rows, None], sample.species[rows], sample.chance[rows])


def currents(sample: Sample, carried: Places) -> tuple[Strands, Doubles]:
    """Each particle's recent path within its organ, and how stirred the organ is there, from 0 to 1.

    `carried` is the path of the part of the organ round it.
    """
    within = sample.past[:, :_RECENT] - (carried[:, :_RECENT] - carried[:, :1])
    travelled = np.abs(np.diff(within, axis=1, prepend=within[:, :1])).cumsum(axis=1)
    stirred = eased(travelled[:, -1] / (0.12 * sample.core + sample.gap) - 0.6) * sample.packed
    fading = (1 - np.linspace(0, 1, _RECENT)) * eased(1 - travelled / (0.6 * sample.core))
    strength = (stirred * sample.strength)[:, None] * fading
    return Strands.of_rows(within, strength, sample.species, sample.chance), stirred
