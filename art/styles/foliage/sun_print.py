"""A sun print, such as a cyanotype: plants leave the paper white where they lay on a brushed coat."""

import numpy as np

from ...draw import Field, Reals, Rect, SeededRandom, Wash, eased, from_hex, from_oklab, to_oklab
from ..shared.flower_colours import POLLEN

_WHITE = from_hex(["#efefe9"])
_LIGHTNESS, _CHROMA = 0.37, 0.075
"""Of the coat, in OKLab. Its hue is the palette's."""
_CELLS = 700
"""To the canvas unit."""


def bleached(dyes: Reals) -> Reals:
    """Only the pollen is coloured, as if by hand."""
    return np.where(np.arange(len(dyes))[:, None, None] == POLLEN, dyes, _WHITE)


def coat(frame: Rect, ink: str, random: SeededRandom) -> Wash:
    x, y = (
        np.linspace(-side / 2, side / 2, int(side * _CELLS), dtype="f4")
        for side in (frame.width, frame.height)
    )
    # Each stroke stops short in its own place, and each bristle of it.
    bristles, strokes = (
        random.noise("bristles", 5 * x, 330 * y, 2),
        random.noise("strokes", 1.5 * x, 13 * y, 2),
    )
    sides = (frame.width / 2 - 0.027 - np.abs(x) + 0.009 * strokes + 0.005 * bristles) / 0.006
    ends = (
        frame.height / 2
        - 0.025
        - np.abs(y[:, None])
        + 0.005 * random.noise("ends", 4 * x, y, 3)
        + 0.004 * bristles
    ) / 0.003
    grain = random.many("tooth", sides.size, -1, 1).reshape(sides.shape)
    density = (
        3.2 + 0.3 * strokes + 0.2 * bristles + 0.5 * grain + 0.6 * random.noise("cloud", 4 * x, 4 * y, 3)
    )
    density *= eased(np.minimum(sides, ends) + 0.5 * grain)
    hue = np.angle(complex(*to_oklab(from_hex([ink]))[0, 1:]))
    colour = from_oklab(np.array([[_LIGHTNESS, _CHROMA * np.cos(hue), _CHROMA * np.sin(hue)]]))
    return Wash(Field(frame, density[..., None].astype("f4")), colour.astype("f4"))
