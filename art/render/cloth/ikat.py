"""Gradients from four pens. Threads change pen one by one, as the dyed threads of an ikat do."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...marks import Floats, Paths
from ..colour import from_oklab, to_oklab
from ..palette import Ground, Palette

f32 = np.float32
LIFTED, LEAD, ACCENT = -1, 1, 3
_PURE = {"paper": (0.1, 0.42, 0.72, 0.9), "night": (0.08, 0.4, 0.88, 1.08)}
"""The dye at which each pen draws every thread. On a dark sheet a thin accent is drab, so it is rare."""
_WIDEST = 1.0
"""Hues farther apart than this many radians turn grey where they overlap."""
_GOLDEN = 0.6180339887498949


def pens_of(palette: Palette, ground: Ground, contrast: bool) -> Floats:
    """The palette's first two colours, the nearest to the second, and the farthest that is not dull.

    Without `contrast`, the last two are turned toward the second in hue, so that all can overlap cleanly.
    """
    lab = to_oklab(palette.on(ground, 5))
    hues = lab[:, 1:] @ (1, 1j)
    near, middle, far = 2 + np.argsort(np.abs(hues[2:] - hues[1]))
    chosen = [0, 1, near, far if abs(hues[far]) > 0.095 else middle]
    lab, hues = lab[chosen], hues[chosen]
    if not contrast:
        turns = np.angle(hues[2:] * hues[1].conj()).clip(-_WIDEST, _WIDEST)
        hues[2:] = np.abs(hues[2:]).clip(0.12) * np.exp(1j * (np.angle(hues[1]) + turns))
        lab[:, 1], lab[:, 2] = hues.real, hues.imag
    yellow = (hues * np.exp(-1.45j)).real.clip(0, 0.13)
    if ground == "night":  # Gel pens are pale, and a yellow must be paler still or it thins to olive.
        lab[:, 0] = np.maximum(lab[:, 0], 0.66 + 1.7 * yellow)
        lab[:, 1:] *= 1.15
        lab[0] = 0.96, *(0.25 * lab[0, 1:])
    else:
        lab[:, 0] = np.minimum(lab[:, 0], 0.55 + 1.45 * yellow)
    return from_oklab(lab).astype(f32)


def dyed(dye: NDArray[Any], ground: Ground) -> NDArray[np.int32]:
    """The pen at each point of each thread, for a dye from 0 to 1."""
    lots = (np.arange(len(dye)) * _GOLDEN % 1)[:, None]
    return (np.interp(dye, _PURE[ground], np.arange(4)) + lots).astype(np.int32)


def strokes(points: NDArray[Any], pen: NDArray[np.int32], width: float, pens: Floats) -> Paths:
    """A path for each stretch of a thread that one pen draws. `points` is (threads, places, 2)."""
    pen = pen[:, :-1]
    begins = np.flatnonzero(np.diff(pen, prepend=LIFTED - 1))
    lengths = np.diff(begins, append=pen.size) + 1
    down = pen.ravel()[begins] != LIFTED
    begins, lengths = begins[down], lengths[down]
    starts = np.append(0, lengths.cumsum())
    at = np.arange(starts[-1]) + (begins + begins // pen.shape[1] - starts[:-1]).repeat(lengths)
    ones, shade = np.ones(len(at), f32), pen.ravel()[begins].repeat(lengths)
    return Paths(points.reshape(-1, 2)[at].astype(f32), starts, f32(width) * ones, ones, shade, pens)
