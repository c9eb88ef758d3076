"""The colours of the dish and its matrix: the palette's, if they tell the species apart."""

from typing import Any

import numpy as np
from scipy.spatial.distance import pdist

from ..arrays import Reals
from ..colour import encode, from_oklab, to_oklab
from ..draw.look import Look
from .live import TINTS, Live

_ALIKE = 0.045
"""In OKLab. Small dots of two colours nearer than this look the same."""
_LIGHTNESS = {"paper": (0.66, 0.44, 0.55), "night": (0.85, 0.62, 0.74)}


def inks_of(look: Look, live: Live) -> dict[str, Any]:
    tinted, count = len(live.tints) > 0, len(live.world.species)
    colours = look.inks(TINTS if tinted else max(count, len(look.palette.colours)))
    if not tinted and pdist(to_oklab(colours[:count])).min(initial=1) < _ALIKE:
        colours = _distinct(count, _LIGHTNESS[look.on])
    levels = (encode(colours) * 255).round().astype(int)
    return {"on": look.on, "ground": look.ground_hex, "colours": levels.tolist(), "tinted": tinted}


def _distinct(count: int, lightness: tuple[float, ...]) -> Reals:
    """Hues in the species' order. Neighbours differ in lightness too."""
    hue = 0.5 + 1.75 * np.pi * np.arange(count) / count
    return from_oklab(
        np.stack([np.resize(lightness, count), 0.125 * np.cos(hue), 0.125 * np.sin(hue)], axis=1)
    )
