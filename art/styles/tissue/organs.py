"""Organs: where one species is packed together."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import CanvasGrid, Doubles, Flags, Floats, Integers, Places, eased
from .neighbourhood import local_means
from .particles import Particles
from .strands import Strands

_LEVEL = 0.42
_MOST_STAINS = 6


def stain_shares(kinds: int) -> Doubles:
    """(species, stains). Shading is kept in a few stains, and a species between two takes some of each."""
    stains = min(kinds, _MOST_STAINS)
    return np.maximum(1 - np.abs(np.linspace(0, stains - 1, kinds)[:, None] - np.arange(stains)), 0)


def shared_out(grid: CanvasGrid, places: Places, weights: Doubles, spread: Doubles | float) -> Doubles:
    """Each weight, divided among the crowd round it."""
    return weights / np.maximum(grid.at(grid.splat(places, weights, spread), places), 1)


def coverage(grid: CanvasGrid, places: Places, weights: Doubles, spread: Doubles | float) -> Floats:
    """Near the particles' weight wherever they lie, however closely they are packed."""
    return grid.splat(places, shared_out(grid, places, weights, spread), spread)


def _spreads(particles: Particles) -> Doubles:
    """How wide a bell each particle adds to its organ: enough to meet its neighbours'."""
    core, gap, cell = particles.core, particles.lengths.gap, particles.cell
    least, most = max(0.024 * core, 0.3 * gap, 1.1 * cell), max(0.13 * core, 0.5 * gap, 2 * cell)
    spread = np.clip(0.62 * particles.gap, least, most)
    # Evened out along each organ, or its outline would be lumpy.
    nearby = local_means(
        particles.places, particles.species, 0.3 * core, spread[:, None] + 0j, particles.presence
    )
    return np.maximum(nearby[:, 0].real, 0.8 * spread)


def _patches(particles: Particles, solid: Flags, gap: float) -> list[Integers]:
    """The rows of each species in turn. In a world they are cut wherever a `gap` runs across them."""
    rows = np.flatnonzero(solid | particles.followed | (not solid.any()))
    patch, places = particles.species[rows], particles.places
    for along in (places.real, places.imag) * 2:
        order = np.lexsort((along[rows], patch))
        rows, patch = rows[order], patch[order]
        cuts = (np.diff(patch) != 0) | ((np.diff(along[rows]) > gap) & (not particles.followed))
        patch = np.append(0, np.cumsum(cuts))
    return np.split(rows, np.flatnonzero(cuts) + 1)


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
    def of(cls, particles: Particles) -> Self:
        spread = _spreads(particles)
        margin, weights = 4 * float(spread.max()), particles.packed * particles.presence
        grid, shares = (
            CanvasGrid.around(particles.places, margin, particles.cell),
            stain_shares(len(particles.pulls)),
        )
        inside, stains, parts = grid.zeros(), grid.zeros(shares.shape[1]), []
        layering = np.bincount(particles.species, particles.depth) / np.bincount(particles.species).clip(1)
        for rows in _patches(particles, weights > 0, 2 * margin):
            kind, places = particles.species[rows[0]], particles.places[rows]
            own = CanvasGrid.around(places, 4 * float(spread[rows].max()), particles.cell)
            field = coverage(own, places, weights[rows], spread[rows])
            if particles.followed:  # Close up, the pinholes of an unevenly packed organ would show.
                surrounded = own.smoothed(np.minimum(2 * field, 1), 4 * float(np.median(spread[rows])))
                field += 2.5 * np.maximum(surrounded - 0.6, 0)
            lines = Strands.of_outlines(own.outlines(field, _LEVEL), kind)
            cover = eased((field - np.float32(_LEVEL - 0.12)) / np.float32(0.24))
            np.maximum(inside[grid.part(own)], cover, out=inside[grid.part(own)])
            if particles.depth.any():
                bells = (own.splat(places, one, spread[rows]) for one in (particles.clearness[rows], 1))
                clearness = next(bells) / (next(bells) + np.float32(1e-6))
                lines, cover = lines.times(own.at(clearness, lines.places)), cover * clearness
            for stain in np.flatnonzero(shares[kind]):
                stains[(*grid.part(own), stain)] += cover * np.float32(shares[kind, stain])
            slope = own.slope(field, lines.places)
            parts.append((-layering[kind], lines, -slope / (np.abs(slope) + 1e-12)))
        parts.sort(key=lambda part: part[0])
        height = grid.smoothed(inside, 2.2 * particles.cell)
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
