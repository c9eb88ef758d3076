"""The grain of a paper: specks where ink missed it, or where pigment settled."""

import numpy as np

from ..arrays import Floats, Reals
from ..marks import Dots, Field, Layer, Medium, Rect, Wash
from .randomness import SeededRandom

f32 = np.float32
_CLUMP = 3
"""Specks that touch, so that none is round."""


def strewn_specks(
    random: SeededRandom,
    name: str,
    area: Rect,
    chance: Reals,
    count: int,
    radius: float,
    opacity: float,
    colour: Floats,
) -> Dots:
    """At most `count` clumps, strewn over an area. `chance` is a grid of how likely each is to stay."""
    x, y, stays, size = random.many(name, 4 * count).reshape(4, -1)
    kept = stays < chance[(y * chance.shape[0]).astype(int), (x * chance.shape[1]).astype(int)]
    size = radius * (0.55 + 1.7 * size[kept] ** 7)
    middles = np.stack([area.left + x[kept] * area.width, area.top + y[kept] * area.height], axis=1)
    strays = (
        random.many(f"{name}.clumps", _CLUMP * middles.size, -1.5, 1.5).reshape(_CLUMP, -1, 2) * size[:, None]
    )
    radii = (np.linspace(1, 0.6, _CLUMP)[:, None] * size).ravel().astype(f32)
    centres = (middles + strays).reshape(-1, 2).astype(f32)
    return Dots(centres, radii, np.full_like(radii, opacity), np.zeros(len(radii), np.int32), colour[None])


def tint_layer(medium: Medium, area: Rect, density: Reals, colour: Floats) -> Layer:
    """A colour laid over an area, as thickly as a grid says. As a gain, the grid costs a film nothing."""
    even = Wash(Field(area, np.ones((128, 128, 1), f32)), colour[None])
    return Layer(medium, (even,), Field(area, np.asarray(density, f32)[..., None]))
