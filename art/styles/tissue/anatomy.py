"""The geometry that every finish draws."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import CanvasGrid, Field, Places, Reals, Wash, eased
from . import cells
from .bonds import bonds, tethers
from .neighbourhood import local_means
from .organs import Organs, stain_shares
from .sample import Sample
from .skin import Skin
from .strands import Spots, Strands
from .wake import fringe, wake

_ORGAN_PART = 0.7
"""In cores: the radius of the part of an organ that is taken to move as one."""


@dataclass(frozen=True)
class Anatomy:
    sample: Sample
    organs: Organs
    skin: Skin
    granules: Spots
    walls: Strands
    currents: Strands
    bonds: Strands
    wake: Strands
    fringe: Strands

    @classmethod
    def of(cls, sample: Sample, bond_strength: float, wake_length: float, fringe_length: float) -> Self:
        far = tethers(sample)
        organs, skin = Organs.of(sample), Skin.of(sample, far)
        radius, weights = _ORGAN_PART * sample.core, sample.presence
        carried = local_means(sample.places, sample.species, radius, sample.past, weights).astype(complex)
        currents, stirred = cells.currents(sample, carried)
        fibres, hairs = (
            Strands.joined([bonds(sample), far]).times(bond_strength),
            fringe(sample, carried, skin, fringe_length),
        )
        clear = 0.3 if sample.depth.any() else 1  # In 3D they pass in front of organs as often as behind.

        def between_organs(lines: Strands) -> Strands:
            return lines.times(1 - clear * eased(2 * organs.grid.at(organs.inside, lines.places) - 1))

        return cls(
            sample,
            organs,
            skin,
            cells.granules(sample),
            cells.walls(sample, organs.reach, stirred),
            currents.times(organs.grid.at(organs.inside, currents.places)),
            between_organs(fibres.times(sample.share_at(fibres.places))),
            wake(sample, carried, skin, wake_length),
            between_organs(hairs),
        )

    def once(self, outlines: Strands) -> Strands:
        """Where the world repeats, outlines run on beyond the frame. This fades what a repeat will draw."""
        return outlines.times(self.sample.share_at(outlines.places))

    def wash(self, grid: CanvasGrid, density: Reals, colours: Reals) -> Wash:
        """`density` is in one colour, or in stains; then `colours` has a row for each species."""
        if density.ndim == 3:
            colours = colours[stain_shares(len(self.sample.pulls)).argmax(axis=0)]
        field = grid.field(density)
        if self.sample.tile:
            field = Field(
                field.rect, field.values * self.sample.share_at(_centres(grid))[..., None].astype(np.float32)
            )
        return Wash(field, colours.astype(np.float32))


def _centres(grid: CanvasGrid) -> Places:
    across, down = (np.arange(count) + 0.5 for count in (grid.columns, grid.rows))
    return complex(grid.left, grid.top) + grid.cell * (across + 1j * down[:, None])
