"""The pith that holds a specimen for the knife: faint cells that grow coarser, and fade, away from it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...marks import Rect
from ..dice import Dice
from ..easing import eased
from .dyes import PURE
from .packing import Packing, apart, packed
from .plane import outward, pairs
from .staining import Stained, cloud

_SPOTS, _BEYOND = 22_000, 0.3
"""So many places are tried, as far as this beyond the frame, which a wide or tall sheet shows."""
_FINEST, _COARSEST = 0.0045, 0.03


def embedding(
    rings: list[NDArray[Any]], frame: Rect, depth: float, dice: Dice
) -> tuple[Packing, Stained, NDArray[np.intp]]:
    """Cells round these closed lines, their stain, and those of them that show."""
    from scipy.spatial import KDTree

    edge, out = np.concatenate(rings), np.concatenate([outward(ring) for ring in rings])
    area, tree = frame.grown(_BEYOND), KDTree(pairs(edge))

    def beyond(places: NDArray[Any]) -> NDArray[Any]:
        """The distance from the nearest skin, negative under it."""
        distance, nearest = tree.query(pairs(places))
        return np.asarray(distance * np.sign(((places - edge[nearest]) / out[nearest]).real))

    spots = dice.many("pith.x", _SPOTS, area.left, area.right)
    spots = spots + 1j * dice.many("pith.y", _SPOTS, area.top, area.bottom)
    radii = np.minimum(_FINEST + 0.085 * np.abs(beyond(spots)), _COARSEST)
    radii *= dice.many("pith.size", _SPOTS, 0.6, 1)
    cells = packed(spots[apart(spots, radii)], 0, 0, 2 * _COARSEST)
    count, away = len(cells.radii), beyond(cells.centres)
    reach = 0.3 * np.exp(0.8 * cloud(0.6 * cells.centres, "pith.reach", dice))
    margin = (np.array([area.width, area.height]) / 2 - np.abs(pairs(cells.centres))).min(axis=1)
    strength = depth * eased(1 - away / reach) * eased((margin - 0.05) / 0.2)
    tint = eased(0.1 + 0.7 * cloud(0.6 * cells.centres, "pith.tint", dice))[:, None]
    mix = (0.55 * PURE["main"] + 0.45 * PURE["ink"]) * (1 - 0.6 * tint) + 0.6 * tint * PURE["accent"]
    inside = 0.2 * strength * dice.many("pith.uneven", count, 0.3, 1) ** 2
    stain = Stained(mix * inside[:, None], mix * strength[:, None], 0.025 * cells.radii, np.zeros(count))
    return cells, stain, np.flatnonzero((strength > 0.03 * depth) & (away > -0.015))
