"""The skin of a section: a smooth line round the body of the colony, and rows of cells along it."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...draw.isolines import trace
from ...draw.randomness import SeededRandom
from .plane import outward

Array = NDArray[Any]
_CELLS, _REACH = 300, 1.25
"""The map of the body has so many cells across, and reaches this far from the middle."""
_STEP = 2 * _REACH / _CELLS
_SPARSE = 0.06
"""The colony ends where its density falls to this share of the usual."""


class Skin(NamedTuple):
    """Each outermost cell forms its wall against a ghost, which is never drawn."""

    cells: Array
    ghosts: Array
    cuticles: list[Array]

    def moved(self, factor: float, shift: complex) -> "Skin":
        cells, ghosts, *cuticles = (
            part * factor + shift for part in (self.cells, self.ghosts, *self.cuticles)
        )
        return Skin(cells, ghosts, cuticles)


def skinned(places: Array, thickness: float, dice: SeededRandom) -> tuple[Skin, Array]:
    """The skin round places in the unit circle, and which of them lie under it."""
    depth = _depth_in_body(places)
    lines, rings = trace(1 + depth.clip(-0.5, 0.5).astype(np.float32)), []
    for first, stop in pairwise(lines.starts):
        line = (lines.points[first:stop] @ (1, 1j) + 0.5 + 0.5j) * _STEP - _REACH * (1 + 1j)
        along = np.r_[0, np.abs(np.diff(line)).cumsum()]
        count = max(round(along[-1] / (0.6 * thickness)), 6)
        rings.append(np.interp(np.arange(count) * along[-1] / count, along, line))
    edge, half = np.concatenate(rings), np.concatenate([outward(ring) for ring in rings]) * thickness / 2
    # Cork lies two rows deep under some stretches of the skin, and not at all under others.
    cork = dice("cork", -0.5, 0.3) + dice.noise("cork", np.arange(len(edge)) / 90)[0]
    under = np.r_[(edge - 2.7 * half)[cork > -0.1], (edge - 4.2 * half)[cork > 0.25][::2]]
    cells = np.r_[edge - half, under[_read(depth, under) > 1.1 * thickness]]
    inland = _read(depth, places)
    return Skin(cells, edge + half, rings), inland >= min(1.9 * thickness, inland.max())


def _depth_in_body(places: Array) -> Array:
    """A map of the distance from the edge, negative outside. Stragglers and crumbs are left out."""
    from scipy import ndimage

    crowd = np.histogram2d(places.imag, places.real, _CELLS, [(-_REACH, _REACH)] * 2)[0]
    crowd = ndimage.gaussian_filter(crowd, np.clip(0.9 / np.sqrt(len(places)) / _STEP, 2, 8))
    body = ndimage.binary_fill_holes(crowd > _SPARSE * np.median(_read(crowd, places)))
    rounded = ndimage.gaussian_filter(body.astype(float), 5.5)
    parts = ndimage.label(ndimage.binary_fill_holes(rounded > 0.45 * rounded.max()))[0]
    areas = np.bincount(parts.ravel())
    body = (parts > 0) & (areas[parts] >= 0.1 * areas[1:].max())
    depth = ndimage.distance_transform_edt(body) - ndimage.distance_transform_edt(~body)
    return np.asarray(ndimage.gaussian_filter(depth * _STEP, 1.5))


def _read(values: Array, places: Array) -> Array:
    from scipy.ndimage import map_coordinates

    at = (np.stack([places.imag, places.real]) + _REACH) / _STEP - 0.5
    return np.asarray(map_coordinates(values, at, order=1))
