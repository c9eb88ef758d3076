"""A mount for a picture that runs past its frame, so that it ends cleanly on a sheet of another shape."""

import numpy as np

from ..arrays import Floats, Places
from ..colour import to_oklab
from ..marks import Layer, Rect
from .opaque_paths import OpaquePaths

OVERLAP = 0.04
"""How far past its frame such a picture should be painted."""
_BLEED = 0.025


def mount_around(frame: Rect, ground: Floats) -> Layer:
    return surround(corners(frame.grown(_BLEED)), frame, ground)


def surround(opening: Places, frame: Rect, colour: Floats) -> Layer:
    """One colour far beyond the frame, but for an opening whose closed outline runs clockwise."""
    brush = OpaquePaths(scenery=True)
    brush.shape(np.r_[opening, corners(frame.grown(3))[::-1]].repeat(2), to_oklab(colour), 0)
    return Layer("paint", (brush.paths(),))


def corners(rect: Rect) -> Places:
    left, top, right, bottom = rect
    return np.array([left, right, right, left, left]) + 1j * np.array([top, top, bottom, bottom, top])
