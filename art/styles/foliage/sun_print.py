"""A sun print, such as a cyanotype: plants leave the paper white where they lay on a brushed coat."""

import functools

import numpy as np

from ...colour import from_hex, from_oklab, to_oklab
from ...draw.easing import eased
from ...draw.randomness import SeededRandom
from ...marks import Field, Rect, Wash
from ..shared.flower_colours import POLLEN
from ..shared.translucent import Array

_WHITE = from_hex(["#efefe9"])
_LIGHTNESS, _CHROMA = 0.37, 0.075
"""Of the coat, in OKLab. Its hue is the palette's."""
_CELLS = 700
"""To the canvas unit."""


def bleached(dyes: Array) -> Array:
    """Only the pollen is coloured, as if by hand."""
    return np.where(np.arange(len(dyes))[:, None, None] == POLLEN, dyes, _WHITE)


@functools.lru_cache(1)  # A film asks in every frame.
def coat(frame: Rect, ink: str, dice: SeededRandom) -> Wash:
    x, y = (
        np.linspace(-side / 2, side / 2, int(side * _CELLS), dtype="f4")
        for side in (frame.width, frame.height)
    )
    # Each stroke stops short in its own place, and each bristle of it.
    bristles, strokes = dice.noise("bristles", 5 * x, 330 * y, 2), dice.noise("strokes", 1.5 * x, 13 * y, 2)
    sides = (frame.width / 2 - 0.027 - np.abs(x) + 0.009 * strokes + 0.005 * bristles) / 0.006
    ends = (
        frame.height / 2
        - 0.025
        - np.abs(y[:, None])
        + 0.005 * dice.noise("ends", 4 * x, y, 3)
        + 0.004 * bristles
    ) / 0.003
    tooth = dice.many("tooth", sides.size, -1, 1).reshape(sides.shape)
    density = 3.2 + 0.3 * strokes + 0.2 * bristles + 0.5 * tooth + 0.6 * dice.noise("cloud", 4 * x, 4 * y, 3)
    density *= eased(np.minimum(sides, ends) + 0.5 * tooth)
    hue = np.angle(complex(*to_oklab(from_hex([ink]))[0, 1:]))
    colour = from_oklab(np.array([[_LIGHTNESS, _CHROMA * np.cos(hue), _CHROMA * np.sin(hue)]]))
    return Wash(Field(frame, density[..., None].astype("f4")), colour.astype("f4"))
