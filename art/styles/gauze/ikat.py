"""Gradients from four pens. Threads change pen one by one, as the dyed threads of an ikat do."""

from collections.abc import Iterator

import numpy as np

from ...draw import Floats, Ground, Palette, Reals, from_oklab, to_oklab

STRONGEST, LEAD, ACCENT = 0, 1, 3
_PURE = (0.06, 0.36, 0.68, 0.92)
"""The dye at which each pen draws every thread."""
_GOLDEN = 0.6180339887498949


def pens_of(palette: Palette, ground: Ground) -> Floats:
    """The palette's first two colours, the nearest to the second, and the farthest that is not dull."""
    lab = to_oklab(palette.on(ground, 5))
    hues = lab[:, 1:] @ (1, 1j)
    near, middle, far = 2 + np.argsort(np.abs(hues[2:] - hues[1]), kind="stable")
    chosen = [0, 1, near, far if abs(hues[far]) > 0.095 else middle]
    lab, yellow = lab[chosen], (hues[chosen] * np.exp(-1.45j)).real.clip(0, 0.13)
    if ground == "night":  # Gel pens are pale, and a yellow must be paler still or it thins to olive.
        lab[:, 0] = np.maximum(lab[:, 0], 0.66 + 1.7 * yellow)
        lab[:, 1:] *= 1.15
        lab[STRONGEST] = 0.96, *(0.25 * lab[STRONGEST, 1:])
    else:
        lab[:, 0] = np.minimum(lab[:, 0], 0.55 + 1.45 * yellow)
        lab[STRONGEST] *= 0.8
    return from_oklab(lab).astype(np.float32)


def dyed(dye: Reals) -> Iterator[tuple[int, list[Reals]]]:
    """Each pen, and levels that are positive where it draws. `dye` is from 0 to 1, a row for a thread."""
    place = np.interp(dye, _PURE, np.arange(4)) + ((np.arange(len(dye)) + 0.5) * _GOLDEN % 1)[:, None]
    for pen in range(4):
        yield pen, [place - pen, pen + 1 - place]
