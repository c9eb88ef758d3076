"""Topography: a survey as heights to draw contours of, with the land that they cover and its colours."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ....arrays import Floats
from ....errors import PetriError, suggest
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


def topography_of(survey: Survey, field: str, softness: float, interval: float) -> Topography:
    """Heights are scaled so that contours are usually `interval` apart."""
    scene = survey.scene
    fields = scene.recording.group("field") if scene.camera.lens is None else {}
    name = next(iter(fields), "density") if field == "auto" else field
    land: Floats = np.full(survey.shape, 2, f32)
    if name in fields:
        values = fields[name][scene.frames[-1]].astype(f32)
        heights = survey.field(values.reshape(*values.shape[:2], -1).sum(axis=2))
        heights = survey.blur(heights, max(softness, 0.6 / min(values.shape[:2])))
    elif name == "arrival":
        heights, land = _islands(survey, softness)
    elif name == "density":
        density = survey.blur(survey.count(), softness)
        crowd = (density + 0.3 * survey.blur(density, 3 * softness)) / _typical(density, 0.5)
        heights = np.log(crowd + 0.03, dtype=f32)
    else:
        known = [*fields, "auto", "arrival", "density"]
        raise PetriError(f"This recording has no field {name!r}. {suggest(name, known)}")
    slope = np.hypot(*survey.slopes(heights)) * (survey.depth > 0) * (land > 1.5)
    steep = max(_typical(slope, 0.5), f32(1e-3))
    return Topography((heights - heights.min()) / f32(steep * interval) + f32(0.5), land)


def _islands(survey: Survey, softness: float) -> tuple[Floats, Floats]:
    """Heights and land. A colony's summit is where it began, and its ground falls away to the coast."""
    arrival, visited = survey.least(survey.times(), softness)
    land = visited / _SETTLED / _typical(visited, 0.8)
    # Latecomers fill the gaps between first arrivals, and would leave the ground pimpled.
    reach, mode = 2 * round(2 * softness * survey.per_unit) + 1, "wrap" if survey.wraps else "nearest"
    arrival = ndimage.minimum_filter(np.where(land > 1, arrival, f32(1)), reach, mode=mode)
    inland = distance_from(survey, land <= 1) + f32(0.006)
    return (1.7 - survey.blur(arrival, 3 * softness)) * inland ** f32(0.8), land


def _typical(values: Floats, quantile: float) -> np.float32:
    return f32(usual(values * (values > 0.01 * values.max()), quantile))


def ink_shares(survey: Survey, softness: float) -> Floats:
    """Each ink's share of each cell, nearly all of it the commonest's."""
    lived = survey.blur(survey.tally(), softness)
    lived[..., survey.strongest] += f32(1e-3) * _typical(lived.sum(axis=2), 0.5)
    shares = (lived / lived.max(axis=2, keepdims=True)).clip(0.01, 1)
    for _ in range(3):
        shares *= shares
    return shares / shares.sum(axis=2, keepdims=True)


def distance_from(survey: Survey, region: NDArray[np.bool_]) -> Floats:
    """In canvas units, and 0 if the region is empty. Like a swell, it forgets the details of a far coast."""
    if not region.any():
        return np.zeros(survey.shape, f32)
    rows, columns = survey.shape
    margin = min(rows, columns) // 4 if survey.wraps else 0
    away = ndimage.distance_transform_edt(np.pad(~region, margin, "wrap"))
    away = (away[margin : margin + rows, margin : margin + columns] / survey.per_unit).astype(f32)
    far = np.minimum(away / f32(0.05), 1)
    return np.maximum(survey.blur(away, 0.002) * (1 - far) + survey.blur(away, 0.011) * far, 0)
