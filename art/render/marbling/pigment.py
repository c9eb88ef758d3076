"""What tells floated ink from a flat fill: an unsteady hand, and pigment that settles in grains."""

from collections.abc import Callable

import numpy as np

from ...marks import Field, Floats, Layer, Rect, Wash
from ...seeds import uniform
from ..burin import Places
from ..meter import blur
from ..palette import Ground, Palette
from .drift import spline_at

_GRAINS, _CLOUDS = 6_500_000, 63_000
"""Cells to the frame."""
_SPAN = 2.0


def unevenness(seed: str, name: str, places: Places, scale: float) -> Places:
    """Smooth noise, within about 1 each way, whose features are `scale` across."""
    cells = np.arange(int(2 * _SPAN / scale) + 3)
    x, y = (uniform(seed, f"pigment.{name}.{axis}", cells[:, None], cells) for axis in "xy")
    return spline_at(3 * (x + 1j * y - (0.5 + 0.5j)), (places + _SPAN * (1 + 1j)) / scale)


def grain(
    seed: str, carry: Callable[[Places], Places], frame: Rect, palette: Palette, strength: float
) -> list[Layer]:
    """Pigment lies thick here and thin there, in clouds that are drawn out with the ink."""
    rows, columns = _cells(frame, _CLOUDS)
    across, down = (
        np.linspace(frame.left, frame.right, 2 * columns),
        np.linspace(frame.top, frame.bottom, 2 * rows),
    )
    laid = (across + 1j * down[:, None]).ravel()
    depth = (unevenness(seed, "cloud", laid, 0.06) + unevenness(seed, "mottle", laid, 0.013)).real
    at, edges = carry(laid), [(frame.top, frame.bottom), (frame.left, frame.right)]
    total, count = (
        blur(np.histogram2d(at.imag, at.real, (rows, columns), edges, weights=weights)[0], 1, False)
        for weights in (np.exp(0.6 * depth), None)
    )
    cloud = ((total + 0.1) / (count + 0.1))[..., None].astype(np.float32)
    row, column = np.indices(_cells(frame, _GRAINS), sparse=True)
    tooth = uniform(seed, "pigment.tooth", row, column)[..., None].astype(np.float32)

    def wash(density: Floats, ground: Ground) -> tuple[Wash]:
        return (Wash(Field(frame, (density * strength).astype(np.float32)), palette.ground(ground)[None]),)

    return [
        Layer("light", wash(0.2 * tooth**8, "paper"), Field(frame, np.reciprocal(cloud))),
        Layer("ink", wash(0.36 * (1 - tooth) ** 6, "night"), Field(frame, cloud)),
    ]


def _cells(frame: Rect, count: int) -> tuple[int, int]:
    """Rows and columns."""
    rows = int(np.sqrt(count * frame.height / frame.width)) + 1
    return rows, count // rows + 1
