"""The finish of a pen drawing: one ink and no greys, for a plotter, a letterpress or a screen."""

from dataclasses import replace

import numpy as np

from ...draw import Layer, Mark, Paths, Scene, eased
from .body_parts import BodyParts
from .inks import TissueInks
from .shading import shaded, skin_tone, stipple
from .strands import Strands


def line(scene: Scene, body: BodyParts, inks: TissueInks, pen: float) -> list[Layer]:
    organs, skin, key = body.organs, body.skin, inks.key[None]
    pen *= 1.35  # With no colour, the line must carry the form.

    def thinned(lines: Strands, share: float, width: float) -> Paths:
        """A faint sheaf becomes fewer lines, and a fading one ends line by line."""
        needed = 0.02 + lines.chance * 977 % 1  # Its later digits, since its first decide its length.
        excess = lines.strength * share * scene.exposure / needed - 1
        kept = replace(lines, strength=excess).where(excess > 0)
        return kept.paths(width * pen * (0.3 + 0.7 * eased(4 * kept.strength)), 1, key)

    def outline(lines: Strands) -> Paths:
        shown = lines.where(body.particles.share_at(lines.places) > 0.2)
        return shown.paths(pen * shown.strength, 1, key)

    dark_sides = [
        lines.moved(0.75 * pen * outward * shaded(outward))
        for lines, outward in ((organs.outlines, organs.outward), (skin.outline, skin.outward))
    ]
    darkness = organs.stains @ np.linspace(1, 0.2, organs.stains.shape[2], dtype=np.float32)
    marks: tuple[Mark, ...] = (
        thinned(body.wake, 0.1, 0.35),
        thinned(body.fringe, 0.8, 0.4),
        thinned(body.bonds, 0.36, 0.32),
        stipple(body, skin.grid, skin_tone(body), 1.45 * pen, 0.33 * pen).dots(1, 1, key),
        stipple(body, organs.grid, darkness * organs.shadow**2, 0.9 * pen, 0.28 * pen).dots(1, 1, key),
        outline(organs.outlines),
        outline(skin.outline),
        *map(outline, dark_sides),
        thinned(body.walls, 1.6, 0.35),
        thinned(body.currents, 0.5, 0.35),
        body.granules.dots(0.6 * body.granules.strength, 1, key),
    )
    return [Layer("paint", marks)]
