"""The sea in a loop: a swell runs through the print, and each place goes round a small circle."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...draw import Dots, Floats, Paths, Places, Rect, eased, points_of

_ORBIT = 0.011
"""The radius of that circle, in canvas units."""


@dataclass
class Rolling:
    mark: Paths | Dots
    sea: Rect

    def after(self, swells: float) -> Paths | Dots:
        """After a whole number of swells, all is where it began. The horizon and the edges never move."""
        mark, turn = self.mark, np.complex64(np.exp(2j * np.pi * (swells % 1)) - 1)
        if not turn:
            return mark
        moved = self._points + points_of(self._orbits * turn).astype(np.float32)
        return replace(mark, points=moved) if isinstance(mark, Paths) else replace(mark, centres=moved)

    @property
    def _points(self) -> Floats:
        return self.mark.points if isinstance(self.mark, Paths) else self.mark.centres

    @cached_property
    def _orbits(self) -> Places:
        sea, (x, y) = self.sea, self._points.T
        inside = np.minimum(np.minimum(x - sea.left, sea.right - x), np.minimum(y - sea.top, sea.bottom - y))
        return np.asarray(_ORBIT * eased(inside / 0.12) * np.exp(1j * (9 * x + 7 * y + 1.2 * np.sin(6 * y))))
