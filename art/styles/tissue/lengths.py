"""The lengths that a portrait is built to. They come from the whole recording, so a film keeps them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import Scene, nearest
from ...organisms import Scales

_CELLS_ACROSS = 1100
_LARGEST_CORE = 1.0
"""A camera that frames a mere point would make cores, and so grids, many canvases wide."""


@dataclass(frozen=True)
class Lengths:
    """In canvas units."""

    core: float
    """The distance within which particles repel, and so about the distance between organs."""
    gap: float
    """The usual distance between particles."""
    loosest: float
    """Particles further apart than this are dust."""
    cell: float
    """The side of the finest grid that is worth making."""

    @classmethod
    def of(cls, scene: Scene, scales: Scales) -> Self:
        camera = scene.camera
        core, gap, widest = scales.core, scales.gap, min(2 * scales.gap, 0.5 * scales.reach)
        if camera.following:  # However loose it is, it is a body.
            body = camera.following.organism
            core, gaps = min(core, body.size), nearest(body.positions, 3, np.inf, None)[0].mean(axis=1)
            gap, widest = float(np.median(gaps)), 1.4 * float(np.quantile(gaps, 0.9))
        core = max(core, 1.2 * widest) or scales.core
        loosest = max(min(5 * gap, 0.6 * core), 0.22 * core, widest)
        finest = max(camera.frame.width, camera.frame.height) / _CELLS_ACROSS
        scale = min(camera.scale, _LARGEST_CORE / core)
        core = max(core * scale, 8 * finest)
        cell = min(max(0.018 * core, finest), 3 * finest)
        return cls(core, gap * scale, max(loosest * scale, 2 * cell), cell)
