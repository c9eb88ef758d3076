"""Organs: where one species is packed together."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import CanvasGrid, Doubles, Floats, Places, eased
from .neighbourhood import local_means
from .sample import Sample
from .strands import Strands

_LEVEL = 0.42
_MOST_STAINS = 6


def stain_shares(kinds: int) -> Doubles:
    """(species, stains). Shading is kept in a few stains, and a species between two takes some of each."""
    stains = min(kinds, _MOST_STAINS)
    return np.maximum(1 - np.abs(np.linspace(0, stains - 1, kinds)[:, None] - np.arange(stains)), 0)


def coverage(grid: CanvasGrid, places: Places, weights: Doubles, spread: Doubles | float) -> Floats:
    """Near the particles' weight wherever they lie, however closely they are packed."""
    return grid.splat(
        places, weights / np.maximum(grid.at(grid.splat(places, weights, spread), places), 1), spread
    )


@dataclass(frozen=True)
class Organs:
    grid: CanvasGrid
    outlines: Strands
    """Closed, species by species, with the furthest first in 3D."""
    outward: Places
    """At each place of the outlines, a unit vector."""
    inside: Floats
    """1 in an organ, and 0 outside."""
    height: Floats
    """0.5 at an organ's edge, and rising to 1 toward its middle."""
    stains: Floats
    """`inside`, shared out among the stains, and fainter in fog."""
    reach: Doubles
    """For each particle, how far beyond it the outline would lie."""

    @classmethod
    def of(cls, sample: Sample) -> Self:
        spread = np.maximum(
            0.62 * sample.gap, max(0.024 * sample.core, 0.3 * sample.lengths.gap, 1.1 * sample.cell)
        )
        spread = np.minimum(spread, max(0.13 * sample.core, 0.5 * sample.lengths.gap, 2 * sample.cell))
        # Evened out along each organ, or its outline would be lumpy.
        nearby = local_means(
            sample.places, sample.species, 0.3 * sample.core, spread[:, None], sample.presence
        )
        spread = np.maximum(nearby[:, 0].real, 0.8 * spread)
        margin, weights = 4 * float(spread.max()), sample.packed * sample.presence
        grid, shares = CanvasGrid.around(sample.places, margin, sample.cell), stain_shares(len(sample.pulls))
        inside, stains, parts = grid.zeros(), grid.zeros(shares.shape[1]), []
        for kind in np.unique(sample.species):
            rows = np.flatnonzero(sample.species == kind)
            places = sample.places[rows]
            own = CanvasGrid.around(places, 4 * float(spread[rows].max()), sample.cell)
            field = coverage(own, places, weights[rows], spread[rows])
            lines = Strands.of_outlines(own.outlines(field, _LEVEL), kind)
            cover = eased((field - np.float32(_LEVEL - 0.12)) / np.float32(0.24))
            np.maximum(inside[grid.part(own)], cover, out=inside[grid.part(own)])
            if sample.depth.any():
                bells = (own.splat(places, one, spread[rows]) for one in (sample.clearness[rows], 1))
                clearness = next(bells) / (next(bells) + np.float32(1e-6))
                lines, cover = lines.times(own.at(clearness, lines.places)), cover * clearness
            for stain in np.flatnonzero(shares[kind]):
                stains[(*grid.part(own), stain)] += cover * np.float32(shares[kind, stain])
            slope = own.slope(field, lines.places)
            parts.append((-sample.depth[rows].mean(), lines, -slope / (np.abs(slope) + 1e-12)))
        parts.sort(key=lambda part: part[0])
        height = grid.smoothed(inside, 2.2 * sample.cell)
        outlines = Strands.joined([lines for _, lines, _ in parts])
        return cls(
            grid, outlines, np.concatenate([way for *_, way in parts]), inside, height, stains, 1.3 * spread
        )

    @property
    def rim(self) -> Floats:
        """1 at an organ's edge, and 0 in its middle."""
        return self.inside * np.clip(2.2 * (1 - self.height), 0, 1)

    @property
    def shadow(self) -> Floats:
        """Like `rim`, for a light from the upper left."""
        return self.inside * np.clip(1.7 * (1 - np.roll(self.height, (-2, -1), axis=(0, 1))), 0, 1)
