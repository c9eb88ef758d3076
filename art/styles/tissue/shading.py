"""An engraver's two ways to show roundness: lines that swell on the far side from the light, and stipple."""

import numpy as np

from ...draw import CanvasGrid, Doubles, Places, Reals, eased, uniform
from .body_parts import BodyParts
from .strands import Spots

AWAY_FROM_LIGHT = np.exp(1j * np.radians(62))
_PLASTIC = 1.324717957244746
"""Its powers spread points evenly, however few of them are taken (Roberts' R2 sequence)."""
_PATCH = 24
"""In spacings: the side of the square of points that is repeated."""


def shaded(outward: Places) -> Doubles:
    """From 0, where an outline faces the light, to 1 where it faces away."""
    return eased(0.5 + 0.6 * (outward * AWAY_FROM_LIGHT.conjugate()).real)


def skin_tone(body: BodyParts) -> Reals:
    """How dark the flesh is: most at its edge, and on the side away from the light."""
    skin = body.skin
    down, across = np.gradient(skin.height, skin.grid.cell / body.particles.core)
    away = -(across * AWAY_FROM_LIGHT.real + down * AWAY_FROM_LIGHT.imag).clip(-1, 1)
    return (skin.height > 0.01) * np.exp(-skin.height.clip(0) / (0.075 + 0.05 * away)) * (0.7 + 0.3 * away)


def stipple(body: BodyParts, grid: CanvasGrid, tone: Reals, spacing: float, radius: float) -> Spots:
    """Dots that lie `spacing` apart at a tone of 1. They keep their places, and swell as the tone grows."""
    order, side, rect = np.arange(_PATCH**2), _PATCH * spacing, grid.rect
    columns = np.arange(rect.left // side, rect.right / side)
    corners = (columns + 1j * np.arange(rect.top // side, rect.bottom / side)[:, None]).reshape(-1, 1)
    names = (corners.real * 4099 + corners.imag).astype(np.int64) % 2**24
    shifts = [uniform("tissue", f"stipple.{axis}", names) for axis in "xy"]
    x, y = ((order / _PLASTIC**power + shift) % 1 for power, shift in zip((1, 2), shifts, strict=True))
    wander = np.exp(2j * np.pi * uniform("tissue", "stipple.way", names, order)) * 0.3 / np.sqrt(order + 9)
    places, needed = (corners + x + 1j * y + wander) * side, (order + 0.5) / len(order)
    size = eased((grid.at(tone, places) / (needed + 0.02) - 1) * 3) * (body.particles.share_at(places) >= 0.5)
    kept = size > 0
    return Spots(places[kept], radius * np.sqrt(size[kept]), np.ones(kept.sum()), np.zeros(kept.sum(), int))
