"""The water: dye brushed on paper, streaked where the drifting food shows its currents."""

from typing import Any

import numpy as np

from ...arrays import Floats
from ...draw.easing import eased
from ...draw.mount import OVERLAP
from ...draw.paper_texture import PaperTexture
from ...draw.path_builder import PathBuilder

_MARGIN = 0.03
_NO_COLOUR = np.zeros((1, 3), np.float32)


def coat(rag: PaperTexture) -> Floats:
    """1 where the dye was brushed, and 0 on the margin. The brush's hairs show at the ends of its strokes."""
    sheet = rag.area.grown(-OVERLAP - _MARGIN)
    across = (
        sheet.right
        - np.abs(rag.x)
        + 0.008 * rag.noise("ends", 0.11, 3, 9)
        + 0.008 * rag.noise("hairs", 0.0025, 2, 14) * eased(0.5 + 2 * rag.noise("dry", 0.1))
    )
    down = (
        sheet.bottom
        - np.abs(rag.y[:, None])
        + 0.009 * rag.noise("sides", 0.1, 2, 4)
        + 0.008 * rag.noise("skips", 0.002, 2, 30)
    )
    return eased(np.minimum(across / 0.012, down / 0.006) + 0.5)


def currents(rag: PaperTexture, drifts: Any) -> Floats:
    """From about -1 to 1. Each morsel, a row of places in `drifts`, drags along the tone where it began."""
    tones, covers = rag.at(rag.noise("tones", 0.22, 3), drifts[:, :1]), []
    tones = tones + 0.5 * rag.dice.many("tones", len(drifts), -1, 1)[:, None]
    for weight in (tones + 2, 1):
        hairs = PathBuilder()
        hairs.add(drifts, 0.014, weight * np.sin(np.linspace(0, np.pi, drifts.shape[1])) ** 2)
        covers.append(rag.blurred(rag.cover(hairs.paths(_NO_COLOUR)), 0.001))
    return (covers[0] + 1) / (covers[1] + 0.5) - 2


def dyed(rag: PaperTexture, streaks: Floats, clearing: Floats) -> Floats:
    """The density of a dye of depth 1. It is thinner toward the surface, and where `clearing` nears 1."""
    deep = (rag.y[:, None] + 0.4 * rag.dice.sign("slant") * rag.x) / rag.area.height + 0.3 * rag.noise(
        "deeps", 0.5, 2
    )
    calm = rag.dice("calm", 0, 0.8)
    streaks = (1 - calm) * streaks + 0.4 * calm * rag.noise("clouds", 0.25, 4, 1.6)
    density = 0.55 + 0.4 * deep + 0.22 * streaks + 0.04 * rag.noise("brushing", 0.006, 3, 30)
    for layer in range(2):
        density = density + 0.22 * rag.puddle(f"water.{layer}", 2 * streaks + 1.4 * deep + 0.45 - 0.7 * layer)
    return np.maximum(density, 0.15) * (1 - clearing)
