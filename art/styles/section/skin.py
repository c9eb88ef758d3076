"""The skin of a section: a smooth line round the body of the colony, and rows of cells along it."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...draw import CanvasGrid, Flags, Places, Reals, Rect, SeededRandom, signed_distance, trace
from .plane import outward

_CELLS, _REACH = 300, 1.25
"""The map of the body has so many cells across, and reaches this far from the middle."""
_MAP = CanvasGrid(Rect(0, 0, 0, 0).grown(_REACH), _CELLS, _CELLS)
_SPARSE = 0.06
"""The colony ends where its density falls to this share of the usual."""


class Epidermis(NamedTuple):
    """Each outermost cell forms its wall against a ghost, which is never drawn."""

    cells: Places
    ghosts: Places
    cuticles: list[Places]

    def moved(self, factor: float, shift: complex) -> "Epidermis":
        cells, ghosts = self.cells * factor + shift, self.ghosts * factor + shift
        return Epidermis(cells, ghosts, [cuticle * factor + shift for cuticle in self.cuticles])


def skinned(places: Places, thickness: float, random: SeededRandom) -> tuple[Epidermis, Flags]:
    """The skin round places in the unit circle, and which of them lie under it."""
    depth = _depth_in_body(places)
    lines, rings = trace(1 + depth.clip(-0.5, 0.5).astype(np.float32)), []
    for first, stop in pairwise(lines.starts):
        line = _MAP.place_of(lines.points[first:stop] @ (1, 1j))
        along = np.r_[0, np.abs(np.diff(line)).cumsum()]
        count = max(round(along[-1] / (0.6 * thickness)), 6)
        rings.append(np.interp(np.arange(count) * along[-1] / count, along, line))
    edge, half = np.concatenate(rings), np.concatenate([outward(ring) for ring in rings]) * thickness / 2
    # Cork lies two rows deep under some stretches of the skin, and not at all under others.
    cork = random("cork", -0.5, 0.3) + random.noise("cork", np.arange(len(edge)) / 90)[0]
    under = np.r_[(edge - 2.7 * half)[cork > -0.1], (edge - 4.2 * half)[cork > 0.25][::2]]
    cells = np.r_[edge - half, under[_MAP.at(depth, under) > 1.1 * thickness]]
    inland = _MAP.at(depth, places)
    return Epidermis(cells, edge + half, rings), inland >= min(1.9 * thickness, inland.max())


def _depth_in_body(places: Places) -> Reals:
    """A map of the distance from the edge, negative outside. Stragglers and crumbs are left out."""
    from scipy import ndimage

    crowd = np.histogram2d(places.imag, places.real, _CELLS, [(-_REACH, _REACH)] * 2)[0]
    crowd = ndimage.gaussian_filter(crowd, np.clip(0.9 / np.sqrt(len(places)) / _MAP.cell, 2, 8))
    body = ndimage.binary_fill_holes(crowd > _SPARSE * np.median(_MAP.at(crowd, places)))
    rounded = ndimage.gaussian_filter(body.astype(float), 5.5)
    parts = ndimage.label(ndimage.binary_fill_holes(rounded > 0.45 * rounded.max()))[0]
    areas = np.bincount(parts.ravel())
    body = (parts > 0) & (areas[parts] >= 0.1 * areas[1:].max())
    return np.asarray(ndimage.gaussian_filter(signed_distance(body) * _MAP.cell, 1.5))
