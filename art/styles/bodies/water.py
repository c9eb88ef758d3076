"""The water: dye brushed on paper, streaked where the drifting food shows its currents."""

import numpy as np

from ...draw import OVERLAP, Floats, PaperTexture, PathBuilder, Places, eased

_MARGIN = 0.03
_NO_COLOUR = np.zeros((1, 3), np.float32)


def coat(texture: PaperTexture) -> Floats:
    """1 where the dye was brushed, and 0 on the margin. The brush's hairs show at the ends of its strokes."""
    sheet = texture.area.grown(-OVERLAP - _MARGIN)
    across = (
        sheet.right
        - np.abs(texture.x)
        + 0.008 * texture.noise("ends", 0.11, 3, 9)
        + 0.008 * texture.noise("hairs", 0.0025, 2, 14) * eased(0.5 + 2 * texture.noise("dry", 0.1))
    )
    down = (
        sheet.bottom
        - np.abs(texture.y[:, None])
        + 0.009 * texture.noise("sides", 0.1, 2, 4)
        + 0.008 * texture.noise("skips", 0.002, 2, 30)
    )
    return eased(np.minimum(across / 0.012, down / 0.006) + 0.5)


def currents(texture: PaperTexture, drifts: Places) -> Floats:
    """From about -1 to 1. Each morsel, a row of places in `drifts`, drags along the tone where it began."""
    tones, covers = texture.at(texture.noise("tones", 0.22, 3), drifts[:, :1]), []
    tones = tones + 0.5 * texture.random.many("tones", len(drifts), -1, 1)[:, None]
    for weight in (tones + 2, 1):
        lines = PathBuilder()
        lines.add(drifts, 0.014, weight * np.sin(np.linspace(0, np.pi, drifts.shape[1])) ** 2)
        covers.append(texture.blurred(texture.cover(lines.paths(_NO_COLOUR)), 0.001))
    return (covers[0] + 1) / (covers[1] + 0.5) - 2


def dyed(texture: PaperTexture, streaks: Floats, clearing: Floats) -> Floats:
    """The density of a dye of depth 1. It is thinner toward the surface, and where `clearing` nears 1."""
    deep = (
        texture.y[:, None] + 0.4 * texture.random.sign("slant") * texture.x
    ) / texture.area.height + 0.3 * texture.noise("deeps", 0.5, 2)
    calm = texture.random("calm", 0, 0.8)
    streaks = (1 - calm) * streaks + 0.4 * calm * texture.noise("clouds", 0.25, 4, 1.6)
    density = 0.55 + 0.4 * deep + 0.22 * streaks + 0.04 * texture.noise("brushing", 0.006, 3, 30)
    for layer in range(2):
        density = density + 0.22 * texture.puddle(
            f"water.{layer}", 2 * streaks + 1.4 * deep + 0.45 - 0.7 * layer
        )
    return np.maximum(density, 0.15) * (1 - clearing)
