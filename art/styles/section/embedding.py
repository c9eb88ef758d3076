"""The pith that holds a specimen for the knife: faint cells that grow coarser, and fade, away from it."""

import numpy as np

from ...draw import Integers, Places, Rect, SeededRandom, eased, points_of
from .dyes import PURE
from .packing import Packing, apart, packed
from .plane import beyond
from .staining import Stained, cloud, tide

_SPOTS, _BEYOND = 22_000, 0.3
"""So many places are tried, as far as this beyond the frame, which a wide or tall sheet shows."""
_FINEST, _COARSEST = 0.0045, 0.03


def embedding(
    rings: list[Places], frame: Rect, depth: float, random: SeededRandom
) -> tuple[Packing, Stained, Integers]:
    """Cells round these closed lines, their stain, and those of them that show."""
    area = frame.grown(_BEYOND)
    x, y = (
        random.many("pith.x", _SPOTS, area.left, area.right),
        random.many("pith.y", _SPOTS, area.top, area.bottom),
    )
    spots = np.asarray(x + 1j * y, complex)
    radii = np.minimum(
        _FINEST + random("pith.coarsening", 0.06, 0.16) * np.abs(beyond(rings, spots)), _COARSEST
    )
    radii *= random.many("pith.size", _SPOTS, 0.6, 1)
    cells = packed(spots[apart(spots, radii)], 0, 0, 2 * _COARSEST)
    count, away = len(cells.radii), beyond(rings, cells.centres)
    # It is strongest where the specimen is faintest.
    pooled = 1 - tide(cells.centres, random)
    reach = (0.03 + 0.6 * pooled) * np.exp(0.5 * cloud(cells.centres, "pith.reach", random))
    margin = (np.array([area.width, area.height]) / 2 - np.abs(points_of(cells.centres))).min(axis=1)
    strength = depth * (0.5 + pooled) * eased(1 - away / reach) * eased((margin - 0.05) / 0.2)
    tint = eased(0.1 + 0.7 * cloud(0.6 * cells.centres, "pith.tint", random))[:, None]
    mix = (0.55 * PURE["main"] + 0.45 * PURE["ink"]) * (1 - 0.6 * tint) + 0.6 * tint * PURE["accent"]
    inside = 0.7 * strength * pooled * random.many("pith.uneven", count, 0.5, 1) ** 2
    stain = Stained(mix * inside[:, None], mix * strength[:, None], 0.025 * cells.radii, np.zeros(count))
    return cells, stain, np.flatnonzero((strength > 0.03 * depth) & (away > -0.015))
