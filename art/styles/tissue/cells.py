"""What fills an organ: a granule for each particle, cell walls where it is loose, and its currents."""

import numpy as np

from ...draw import Doubles, Places, eased
from .particles import MOMENTS, Particles
from .strands import Spots, Strands

_RAYS = np.exp(2j * np.pi * (np.arange(13) + 0.5) / 12)
_RECENT = MOMENTS // 3


def roominess(particles: Particles) -> Doubles:
    """From 0, where particles are too close to show walls between them, to 1."""
    return eased((particles.gap / particles.cell - 1.5) / 0.9) * particles.packed


def granules(particles: Particles) -> Spots:
    """In a cell it is the nucleus. Dust is drawn as specks."""
    radius = np.clip(
        0.27 * particles.gap, 0.16 * particles.cell, max(0.75 * particles.cell, 0.16 * particles.lengths.gap)
    ) * (1 - 0.3 * roominess(particles))
    radius *= (0.8 + 0.4 * particles.chance) * (0.5 + 0.5 * particles.clearness)
    return Spots(particles.places, radius, particles.strength, particles.species)


def walls(particles: Particles, reach: Doubles, stirred: Doubles) -> Strands:
    """Each cell takes the room that is nearer to it than to its neighbours, with its corners rounded."""
    strength = roominess(particles) * (1 - stirred) * particles.strength
    rows = np.flatnonzero(strength > 0.01)
    others = particles.neighbours[rows]
    apart = particles.places[others] - particles.places[rows, None]
    layered = (particles.depth[others] - particles.depth[rows, None]) ** 2
    facing = 2 * apart / (np.abs(apart) ** 2 + layered + 1e-18) * (others >= 0)
    nearness = np.maximum((facing.conj()[:, None] * _RAYS[:, None]).real, 0)
    radius = 0.88 * ((nearness**8).sum(axis=2) + (0.9 * reach[rows, None]) ** -8) ** (-1 / 8)
    rings = particles.places[rows, None] + radius * _RAYS
    return Strands.of_rows(rings, strength[rows, None], particles.species[rows], particles.chance[rows])


def currents(particles: Particles, carried: Places) -> tuple[Strands, Doubles]:
    """Each particle's recent path within its organ, and how stirred the organ is there, from 0 to 1.

    `carried` is the path of the part of the organ round it.
    """
    within = particles.past[:, :_RECENT] - (carried[:, :_RECENT] - carried[:, :1])
    travelled = np.abs(np.diff(within, axis=1, prepend=within[:, :1])).cumsum(axis=1)
    stirred = eased(travelled[:, -1] / (0.12 * particles.core + particles.gap) - 0.6) * particles.packed
    fading = (1 - np.linspace(0, 1, _RECENT)) * eased(1 - travelled / (0.6 * particles.core))
    strength = (stirred * particles.strength)[:, None] * fading
    return Strands.of_rows(within, strength, particles.species, particles.chance), stirred
