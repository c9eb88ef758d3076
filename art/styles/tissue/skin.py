"""The skin: the outline of all that holds together, stretched from organ to organ like a web."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import CanvasGrid, Doubles, Floats, Places, eased
from .organs import coverage, shared_out, stain_shares
from .particles import Particles
from .strands import Strands

_CELL, _SPREAD, _SLACK = 0.045, 0.27, 0.15
"""In cores: the grid, the scale of the bays that the skin spans, and how far it stands off the organs."""
_SPANNED = 2.5
"""In spreads: the radius of the smallest bay that it dips into."""
_DEVIATIONS = np.linspace(-3.719, 3.719, 2049)
_BELOW = np.array([math.erfc(-one / math.sqrt(2)) / 2 for one in _DEVIATIONS.tolist()])
"""The normal distribution, from 0.0001 to 0.9999. SciPy's takes longer to import than a skin to draw."""


@dataclass(frozen=True)
class Skin:
    grid: CanvasGrid
    outline: Strands
    outward: Places
    """At each place of the outline, a unit vector."""
    height: Floats
    """About how far inside the skin each place lies, in cores. It is negative outside."""
    stains: Floats
    """The stains of the organs nearby. They add up to 1 in the body, and fade away round it."""

    @classmethod
    def of(cls, particles: Particles, tethers: Strands) -> Self:
        """A closing, in the sense of morphology: the organs are swollen until they meet, and shrunk back."""
        core, places, weights = particles.core, particles.places, particles.packed * particles.presence
        grid = CanvasGrid.around(places, 1.5 * core, max(_CELL * core, 1.6 * particles.cell))
        spread, slack = _SPREAD * core, _SLACK * core + 0.6 * particles.gap.clip(0, 0.4 * core)
        parts = shared_out(grid, places, weights, spread)
        nearness = grid.splat(places, parts, spread)
        spanned = nearness + coverage(grid, tethers.places, tethers.strength.clip(0, 1), 0.95 * spread)
        distance = np.sqrt(-2 * np.log(spanned.clip(1e-9, 1)))
        water = grid.smoothed(eased((distance - _SPANNED) / 0.4 + 0.5), spread)
        webbed = (-np.interp(water, _BELOW, _DEVIATIONS) - _SPANNED) * _SPREAD + _SLACK
        close = coverage(grid, places, weights, slack / 1.3)
        snug = (1 - np.sqrt(-2 * np.log(close.clip(1e-9, 1))) / 1.3) * _SLACK
        height = (np.logaddexp(webbed * 30, snug * 30) / 30).astype(np.float32)
        outline = Strands.of_outlines(grid.outlines(height, 0))
        slope = grid.slope(height, outline.places)

        shares = (
            stain_shares(len(particles.pulls))[particles.species] * (parts * particles.clearness)[:, None]
        )
        stains = np.stack([grid.splat(places[one > 0], one[one > 0], spread) for one in shares.T], axis=2)
        stains /= nearness[..., None] + np.float32(0.03)
        return cls(grid, outline, -slope / (np.abs(slope) + 1e-12), height, stains)

    @property
    def inside(self) -> Floats:
        return eased(self.height / np.float32(0.06) + np.float32(0.5))

    def outside_at(self, places: Places) -> Doubles:
        return eased(0.5 - self.grid.at(self.height, places) / 0.06)
