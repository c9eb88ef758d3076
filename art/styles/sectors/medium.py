"""What lies round the colonies: the nutrient that they have left, and the walls."""

import numpy as np

from ...draw import Floats, Integers, Isolines, Paths, Wash, paths_through, trace
from ..shared.colonies.density_grid import DensityGrid

f32 = np.float32
_LEVELS = 12
_SURF = 0.2
"""Deep ink spreads a cell beyond its edge, so it stops this short of the land, under the coast's line."""
_GLASS = 0.007
"""The thickness of a wall."""


def even_lines(lines: Isolines, width: float, opacity: float, ink: Integers | int, inks: Floats) -> Paths:
    return paths_through(lines.points, lines.starts, width, opacity, inks, ink)


def nutrient(grid: DensityGrid, inside: Floats, inks: Floats, strength: float) -> tuple[Wash, Paths]:
    """Bands of the first ink, deepest where least is left, and lines between them. Both keep off the land."""
    scene = grid.scene
    richest = max(float(scene.source.group("field")["nutrient"][0].max()), 1e-6)
    left = grid.of_field(scene.recording.group("field")["nutrient"][scene.frames[-1]])
    level = grid.blur(left, 0.006) * f32(_LEVELS / richest) + f32(0.5)
    sea = np.minimum(-inside - _SURF, (grid.depth - _GLASS) * grid.per_unit / 4)
    depth = (1.2 - 0.75 * (grid.whole(level) / _LEVELS) ** 2) * grid.beyond(sea, f32(0))
    lines = even_lines(grid.isolines(level, sea, shortest=90), 0.0004, 0.6 * (strength > 0), 1, inks)
    return grid.wash(strength * depth[..., None], inks[:1]), lines


def walls(grid: DensityGrid, inks: Floats, width: float) -> list[Paths]:
    if not (width and grid.walled):
        return []
    lines = trace(np.clip(2 - grid.depth / f32(_GLASS), 0.5, 2.5))
    return [even_lines(lines._replace(points=grid.to_canvas(lines.points)), width, 1, 0, inks)]
