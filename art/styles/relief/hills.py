"""The land under a light that can swing: its wash, its hachures and the edges of its shadows."""

import numpy as np

from ...draw import Floats, Paths, Wash, eased
from ..shared.colonies.density_grid import DensityGrid, usual
from ..shared.colonies.gouache import Coat, inked, ramp
from . import tints
from .engraving import hachures

f32 = np.float32
_TIER = 0.003
"""The fall of one hachure, in canvas units."""
_CREST = 0.008
"""Above this height, a line gives each shadow a sharp edge."""
_SHORE = 4
"""The cells of sea that are kept round the land's bounds."""


class Hills:
    def __init__(self, whole: DensityGrid, heights: Floats, dry: Floats, grain: Floats, nib: float) -> None:
        """`dry` is the share of each cell that is land."""
        tiers = np.maximum(whole.blur(heights, 0.0018) / f32(_TIER), 0.01)
        self.strokes, self.nib = hachures(whole, tiers, np.minimum(heights, whole.depth), 4.5 * nib), nib
        points, facing = self.strokes.points, _facing(whole, heights)
        ashore = (whole.at_points(heights, points) > 0) & (whole.at_points(whole.depth, points) > 0)
        self.opacity, self.taper = f32(1.1) * ashore, np.array([0.8, 1.1, 0.9, 0.45], f32)[self.strokes.level]
        self.strokes_facing = [whole.at_points(one, points) for one in facing]
        self.grid = grid = whole.around_region(dry > 0, _SHORE)
        altitude, grain = heights[grid.window] / f32(usual(heights, 0.99)), grain[grid.window]
        self.facing, self.dry = [one[grid.window].copy() for one in facing], dry[grid.window]
        self.altitude, self.crests = (
            altitude + f32(0.04) * grain,
            np.minimum(heights[grid.window] - _CREST, grid.depth),
        )
        # As through haze, the lowlands have less contrast.
        self.contrast = (f32(0.7) + f32(0.3) * eased(altitude * 2)) * (1 + f32(0.1) * grain)

    def lit(self, sun: float, pots: Floats, paper: Floats, ink: Floats) -> tuple[Wash, list[Paths]]:
        """Warm in the sun and cool in shadow, where hachures swell. They taper downhill."""
        light, on_strokes = (
            f32(np.sin(sun)) * down + f32(np.cos(sun)) * across
            for down, across in (self.facing, self.strokes_facing)
        )
        seen, levels = (
            light * self.contrast,
            ramp((0, 0.22, 0.7), (tints.SHORE, tints.HILL, tints.PEAK), tints.SHADE + 1),
        )
        stirred = {tints.SUN: np.clip(f32(0.7) * seen, 0, 1), tints.SHADE: np.clip(f32(-0.72) * seen, 0, 1)}
        width = self.nib * np.clip(0.9 - 2.3 * on_strokes, 0.4, 2.2) * self.taper
        edges = self.grid.isolines(np.clip(1.12 + light, 0.5, 1.5), self.crests, 40)
        wash = Coat.mixed(self.grid, self.altitude, levels, stirred, self.dry).wash(pots, paper)
        return wash, [inked(self.strokes, width, self.opacity, ink), inked(edges, self.nib, 0.7, ink)]


def _facing(grid: DensityGrid, heights: Floats) -> list[Floats]:
    """How far the ground faces up the sheet, and left. Great slopes count for more than small ones."""
    ground = np.maximum(heights, 0)
    down, across = grid.slopes(f32(0.7) * ground + f32(1.2) * grid.blur(ground, 0.008))
    length = np.sqrt(f32(1) + down * down + across * across)
    return [down / length, across / length]
