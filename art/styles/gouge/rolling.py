"""The sea in a loop: a swell runs through the print, and each place goes round a small circle."""

from dataclasses import replace

import numpy as np

from ...draw import Dots, Floats, Paths, Rect, eased, points_of

_ORBIT = 0.011
"""The radius of that circle, in canvas units."""


def rolled(mark: Paths | Dots, sea: Rect, swells: float) -> Paths | Dots:
    """After a whole number of swells, all is where it began. The horizon and the edges never move."""
    turn = np.complex64(np.exp(2j * np.pi * (swells % 1)) - 1)

    def moved(points: Floats) -> Floats:
        x, y = points.T
        inside = np.minimum(np.minimum(x - sea.left, sea.right - x), np.minimum(y - sea.top, sea.bottom - y))
        way = _ORBIT * eased(inside / 0.12) * turn * np.exp(1j * (9 * x + 7 * y + 1.2 * np.sin(6 * y)))
        return points + points_of(way).astype(np.float32)

    if not turn:
        return mark
    if isinstance(mark, Paths):
        return replace(mark, points=moved(mark.points))
    return replace(mark, centres=moved(mark.centres))
