"""Depth. Inks and lights only add up, so a veil holds back marks where nearer ones lie."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy import ndimage

from ...marks import Dots, Field, Floats, Paths, Rect, Wash
from ..meter import small_plate
from ..mount import OVERLAP

_CELLS = 560
"""Along the longer side."""
_HIDING = 4.5


class Veil:
    """Give it bodies from the nearest to the farthest."""

    def __init__(self, frame: Rect) -> None:
        self.area = frame.grown(OVERLAP)
        self.cell = max(self.area.width, self.area.height) / _CELLS
        self.density = small_plate((), self.area, None, _CELLS)[..., 3]

    def behind(self, lines: Paths, dots: Dots) -> tuple[Paths, Dots]:
        """The marks, fainter where earlier ones hide them."""
        clear = self._clear()
        self.density = self.density + small_plate((lines,), self.area, None, _CELLS)[..., 3]

        def at(points: Floats) -> Any:
            return ndimage.map_coordinates(
                clear, ((points - self.area[:2]) / self.cell - 0.5).T[::-1], order=1, mode="nearest"
            )

        return (
            replace(lines, opacity=lines.opacity * at(lines.points)),
            replace(dots, opacity=dots.opacity * at(dots.centres)),
        )

    def blurred(self, marks: tuple[Paths, Dots], blur: float, colour: Floats) -> Wash:
        """The marks out of focus, in one colour."""
        density = ndimage.gaussian_filter(
            small_plate(marks, self.area, None, _CELLS)[..., 3], blur / self.cell
        )
        wash = Wash(Field(self.area, (density * self._clear())[..., None]), colour)
        self.density = self.density + 0.5 * density
        return wash

    def glow(self) -> Field:
        """The light that the bodies so far would shed on the water."""
        cover = 1 - np.exp(-self.density[::2, ::2])
        near, far = (ndimage.gaussian_filter(cover, reach / self.cell / 2) for reach in (0.018, 0.09))
        return Field(self.area, np.stack([near, far], axis=-1))

    def _clear(self) -> Floats:
        return np.exp(-_HIDING * ndimage.gaussian_filter(self.density, 0.003 / self.cell))
