"""A mount for a picture that runs past its frame, so that it ends cleanly on a sheet of another shape."""

import numpy as np

from ..marks import Floats, Layer, Rect
from .brush import Brush
from .colour import to_oklab

OVERLAP = 0.04
"""How far past its frame such a picture should be painted."""
_BLEED = 0.025


def mount(frame: Rect, ground: Floats) -> Layer:
    inner, outer = (
        np.array(
            [left + 1j * top, right + 1j * top, right + 1j * bottom, left + 1j * bottom, left + 1j * top]
        )
        for left, top, right, bottom in (frame.grown(_BLEED), frame.grown(3))
    )
    brush = Brush(scenery=True)
    brush.shape(np.r_[inner, outer[::-1]].repeat(2), to_oklab(ground), 0)
    return Layer("paint", (brush.paths(),))
