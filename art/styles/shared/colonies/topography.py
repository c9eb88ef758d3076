"""Topography: heights to draw contours of, with the land that they cover and its colours."""

from dataclasses import dataclass

import numpy as np

from ....draw import Flags, Floats, PetriError, distance_to, suggest
from .density_grid import DensityGrid, usual
from .regions import greatest_near

f32 = np.float32
_SETTLED = 0.16
"""Land has at least this share of the usual sightings."""


@dataclass(frozen=True)
class Topography:
    heights: Floats
    """Contours lie at whole numbers."""
    land: Floats
    """Above 1 where the heights mean something."""


def topography_of(grid: DensityGrid, field: str, softness: float, interval: float) -> Topography:
    """Heights are scaled so that contours are usually `interval` apart."""
    scene = grid.scene
    fields = scene.recording.group("field") if scene.camera.lens is None else {}
    name = next(iter(fields), "density") if field == "auto" else field
    land: Floats = np.full(grid.shape, 2, f32)
    if name in fields:
        values = fields[name][scene.frames[-1]].astype(f32)
        heights = grid.of_field(values.reshape(*values.shape[:2], -1).sum(axis=2))
        heights = grid.blur(heights, max(softness, 0.6 / min(values.shape[:2])))
    elif name == "arrival":
        heights, land = _islands(grid, softness)
    elif name == "density":
        density = grid.blur(grid.count(), softness)
        crowd = (density + 0.3 * grid.blur(density, 3 * softness)) / _typical(density, 0.5)
        heights = np.log(crowd + 0.03, dtype=f32)
    else:
        known = [*fields, "auto", "arrival", "density"]
        raise PetriError(f"This recording has no field {name!r}. {suggest(name, known)}")
    slope = np.hypot(*grid.slopes(heights)) * (grid.depth > 0) * (land > 1.5)
    steep = max(_typical(slope, 0.5), f32(1e-3))
    return Topography((heights - heights.min()) / f32(steep * interval) + f32(0.5), land)


def _islands(grid: DensityGrid, softness: float) -> tuple[Floats, Floats]:
    """Heights and land. A colony's summit is where it began, and its ground falls away to the coast."""
    arrival, visited = grid.least(grid.times(), softness)
    land = visited / _SETTLED / _typical(visited, 0.8)
    # Latecomers fill the gaps between first arrivals, and would leave the ground pimpled.
    reach = round(2 * softness * grid.per_unit)
    arrival = -greatest_near(-np.where(land > 1, arrival, f32(1)), reach, grid.wraps)
    inland = distance_from(grid, land <= 1) + f32(0.006)
    return (1.7 - grid.blur(arrival, 3 * softness)) * inland ** f32(0.8), land


def _typical(values: Floats, quantile: float) -> np.float32:
    return f32(usual(values * (values > 0.01 * values.max()), quantile))


def ink_shares(grid: DensityGrid, softness: float) -> Floats:
    """Each ink's share of each cell, nearly all of it the commonest's."""
    lived = grid.blur(grid.tally(), softness)
    lived[..., grid.strongest] += f32(1e-3) * _typical(lived.sum(axis=2), 0.5)
    shares = (lived / lived.max(axis=2, keepdims=True)).clip(0.01, 1)
    for _ in range(3):
        shares *= shares
    return shares / shares.sum(axis=2, keepdims=True)


def distance_from(grid: DensityGrid, region: Flags) -> Floats:
    """In canvas units, and 0 if the region is empty. Like a swell, it forgets the details of a far coast."""
    if not region.any():
        return np.zeros(grid.shape, f32)
    rows, columns = grid.shape
    margin = min(rows, columns) // 4 if grid.wraps else 0
    away = distance_to(np.pad(region, margin, "wrap"))
    away = (away[margin : margin + rows, margin : margin + columns] / grid.per_unit).astype(f32)
    far = np.minimum(away / f32(0.05), 1)
    return np.maximum(grid.blur(away, 0.002) * (1 - far) + grid.blur(away, 0.011) * far, 0)
