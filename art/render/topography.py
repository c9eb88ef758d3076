"""Topography: a survey as heights to draw contours of, with the land that they cover and its colours."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..errors import PetriError, suggest
from ..marks import Floats
from .survey import Survey, usual

f32 = np.float32
_SETTLED = 0.16
"""Land has at least this share of the usual sightings."""


@dataclass(frozen=True)
class Topography:
    heights: Floats
    """Contours lie at whole numbers."""
    land: Floats
    """Above 1 where the heights mean something."""
    shares: Floats
    """Each ink's share of each cell, nearly all of it the commonest's."""


def topography_of(survey: Survey, field: str, softness: float, interval: float) -> Topography:
    """Heights are scaled so that contours are usually `interval` apart."""
    scene = survey.scene
    fields = scene.recording.group("field") if scene.camera.lens is None else {}
    name = next(iter(fields), "density") if field == "auto" else field
    lived = survey.blur(survey.tally(), softness)
    density = lived.sum(axis=2)
    typical = f32(usual(density * (density > 0.01 * density.max()), 0.5))
    land: Floats = np.full(survey.shape, 2, f32)
    if name in fields:
        values = fields[name][scene.frames[-1]].astype(f32)
        heights = survey.field(values.reshape(*values.shape[:2], -1).sum(axis=2))
        heights = survey.blur(heights, max(softness, 0.6 / min(values.shape[:2])))
    elif name == "arrival":
        first = survey.earliest()
        visited = survey.blur(np.isfinite(first).astype(f32), softness)
        heights = survey.blur(np.nan_to_num(first, posinf=0), softness)
        heights /= np.maximum(visited, f32(1e-6))
        land = (visited / _SETTLED / usual(visited * (visited > 0.01 * visited.max()), 0.8)).astype(f32)
    elif name == "density":
        heights = np.log((density + 0.3 * survey.blur(density, 3 * softness)) / typical + f32(0.03))
    else:
        known = [*fields, "auto", "arrival", "density"]
        raise PetriError(f"This recording has no field {name!r}. {suggest(name, known)}")

    slope = np.hypot(*slopes(survey, heights)) * (survey.depth > 0) * (land > 1.5)
    steep = max(usual(slope * (slope > 0.01 * slope.max()), 0.5), 1e-3)
    heights = (heights - heights.min()) / f32(steep * interval) + f32(0.5)
    lived[..., survey.darkest] += f32(1e-3) * typical
    shares = (lived / lived.max(axis=2, keepdims=True)).clip(0.01, 1)
    for _ in range(3):
        shares *= shares
    return Topography(heights, land, shares / shares.sum(axis=2, keepdims=True))


def slopes(survey: Survey, heights: Floats) -> list[Floats]:
    """The rise for each canvas unit, downward and across."""
    weights, mode = np.array([-0.5, 0, 0.5]) * survey.per_unit, "wrap" if survey.wraps else "nearest"
    return [ndimage.correlate1d(heights, weights, axis, mode=mode) for axis in (0, 1)]


def offshore(survey: Survey, land: Floats) -> Floats:
    """How far each cell lies from land, in canvas units."""
    if land.max() <= 1:
        return np.zeros(survey.shape, f32)
    rows, columns = survey.shape
    margin = min(rows, columns) // 3 if survey.wraps else 0
    away = ndimage.distance_transform_edt(np.pad(land <= 1, margin, "wrap"))
    return (away[margin : margin + rows, margin : margin + columns] / survey.per_unit).astype(f32)
