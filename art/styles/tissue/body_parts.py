"""The geometry that every finish draws."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import CanvasGrid, Reals, Wash, eased
from . import cells
from .bonds import bonds, tethers
from .neighbourhood import local_means
from .organs import Organs, stain_shares
from .particles import Particles
from .skin import Skin
from .strands import Spots, Strands
from .wake import fringe, wake

_ORGAN_PART = 0.7
"""In cores: the radius of the part of an organ that is taken to move as one."""


@dataclass(frozen=True)
class BodyParts:
    particles: Particles
    organs: Organs
    skin: Skin
    granules: Spots
    walls: Strands
    currents: Strands
    bonds: Strands
    wake: Strands
    fringe: Strands

    @classmethod
    def of(cls, particles: Particles, bond_strength: float, wake_length: float, fringe_length: float) -> Self:
        far = tethers(particles)
        organs, skin = Organs.of(particles), Skin.of(particles, far)
        radius, weights = _ORGAN_PART * particles.core, particles.presence
        carried = local_means(particles.places, particles.species, radius, particles.past, weights)
        currents, stirred = cells.currents(particles, carried)
        fibres = Strands.joined([bonds(particles), far]).times(bond_strength)
        clear = 0.3 if particles.depth.any() else 1  # In 3D they pass in front of organs as often as behind.

        def between_organs(lines: Strands) -> Strands:
            return lines.times(1 - clear * eased(2 * organs.grid.at(organs.inside, lines.places) - 1))

        return cls(
            particles,
            organs,
            skin,
            cells.granules(particles),
            cells.walls(particles, organs.reach, stirred),
            currents.times(organs.grid.at(organs.inside, currents.places)),
            between_organs(fibres.times(particles.share_at(fibres.places))),
            wake(particles, carried, skin, wake_length),
            between_organs(fringe(particles, carried, skin, fringe_length)),
        )

    def once(self, outlines: Strands) -> Strands:
        """Where the world repeats, outlines run on beyond the frame. This fades what a repeat will draw."""
        return outlines.times(self.particles.share_at(outlines.places))

    def wash(self, grid: CanvasGrid, density: Reals, colours: Reals) -> Wash:
        """`density` is in one colour, or in stains; then `colours` has a row for each species."""
        if density.ndim == 3:
            colours = colours[stain_shares(len(self.particles.pulls)).argmax(axis=0)]
        if self.particles.tile:
            across, down = (one.astype(np.float32) for one in self.particles.shares_along(grid.x, grid.y))
            density = np.atleast_3d(density) * np.outer(down, across)[..., None]
        return Wash(grid.field(density), colours.astype(np.float32))
