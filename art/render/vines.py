"""A vine that rises from the garden and winds round an initial's thickest stroke."""

from typing import Any

import numpy as np

from ..seeds import uniform
from .burin import HAIR, LIGHT, Burin, Places
from .initial import Initial
from .plants import LAUREL, MYRTLE, OAK, RISE, WILLOW, Sprig

_THINNEST, _STRIDE, _ROOT, _TIP = 0.025, 0.004, 34, 13
"""The least half-width of a stroke that a vine would not hide, and then strides beyond the stroke's ends."""
_LEAVES = ((LAUREL, 0.62, 1), (MYRTLE, 0.42, 0.62), (OAK, 0.9, 1.15), (WILLOW, 0.45, 1.2))
"""With the distance between them and their length."""


def entwine(burin: Burin, initial: Initial, green: int, tone: float, height: float, seed: str) -> None:
    """`height` is the initial's."""
    if initial.depth.max() < _THINNEST:
        return
    hand, pitch, leaf = uniform(seed, "vines", np.arange(3))
    stem, front = winding(initial, 1 if hand < 0.5 else -1, 0.17 + 0.1 * pitch)
    form, apart, scale = _LEAVES[int(leaf * len(_LEAVES))]
    size = min(0.9 * float(initial.depth.max()), 0.048)
    sprig, along = Sprig(stem, size, green, green, tone, height, f"{seed}.vine"), np.linspace(0, 1, len(stem))
    pieces = np.lib.stride_tricks.sliding_window_view(stem, 3)
    girth = size * np.interp(along[1:-1], (0, 0.15, 1), (0.02, 0.22, 0.06))
    level = height + np.where(front[1:-1], 1, -1)
    burin.stroke(pieces - 0.05 * size * LIGHT, girth, green, 0.05, level - RISE, 0.16)
    burin.stroke(pieces, girth + 4 * HAIR, green, 0.25 * tone, level - RISE)
    burin.stroke(pieces, girth, green, tone, level)
    burin.stroke(pieces + 0.2 * girth[:, None] * LIGHT, 0.3 * girth, green, tone + 0.2, level + RISE)

    at, heading, side, back = sprig.nodes(apart)
    side[:1] = 0
    reach = scale * size * np.interp(back, (0, 0.4), (0.6, 1)) * (1 + 0.2 * sprig.lots("size", len(at)))
    level = np.where(np.interp(1 - back, along, front) > 0.5, height + 1.1, height - 0.9) + RISE * np.arange(
        len(at)
    )
    tones = tone + 0.07 * sprig.lots("tone", len(at))
    burin.blades(at, heading * np.exp(0.85j * side) * reach, 0.14 * side, form, green, tones, level)


def winding(initial: Initial, hand: int, pitch: float) -> tuple[Places, Any]:
    """Evenly spaced joints from root to tip, and whether each lies before the letter."""
    from scipy.ndimage import gaussian_filter1d

    ridge = _ridge(initial)
    girth = np.pad(initial.depth_at(ridge).clip(np.median(initial.depth_at(ridge))), (_ROOT, _TIP), "edge")
    below, above = (np.arange(1, count + 1) * _STRIDE * 1j for count in (_ROOT, _TIP))
    spine = gaussian_filter1d(np.r_[ridge[0] + below[::-1], ridge, ridge[-1] - above], 5, mode="nearest")
    # It first crosses in front a little way up the stroke.
    phase = 2 * np.pi * ((np.arange(len(spine)) - _ROOT) * _STRIDE / pitch - 0.15)
    swing = np.interp(np.arange(len(spine)), (0, _ROOT), (0.4, 1)) * (gaussian_filter1d(girth, 8) + 0.02)
    line = spine + 1j * hand * np.exp(1j * np.angle(np.gradient(spine))) * swing * np.sin(phase)
    along = np.r_[0, np.cumsum(np.abs(np.diff(line)))]
    joints = np.arange(0, along[-1], _STRIDE)
    stem, front = np.interp(joints, along, line).astype(complex), np.interp(joints, along, np.cos(phase)) > 0
    # It can change sides only where it is clear of the letter.
    clear = initial.depth_at(stem) < -0.004
    return stem, front[np.maximum.accumulate(np.where(clear, np.arange(len(stem)), 0))]


def _ridge(initial: Initial) -> Places:
    """The middle of the longest thick stroke that climbs, from its foot up."""
    thickest = float(initial.depth.max())
    row, column = np.nonzero(initial.depth > 0.8 * thickest)
    starts = (initial.corner + column * initial.cell.real + 1j * row * initial.cell.imag)[
        :: len(row) // 24 + 1
    ]
    ways = (
        _STRIDE
        * np.exp(1j * np.array([0, -0.2, 0.2, -0.45, 0.45, -0.75, 0.75]))
        * np.array([[[1j]], [[-1j]]])
    )
    walks = [np.stack([starts, starts])]
    for _ in range(150):
        ahead = initial.depth_at(walks[-1][..., None] + 4 * ways)
        walks.append(walks[-1] + np.take_along_axis(ways, ahead.argmax(axis=2)[..., None], 2)[..., 0])
    paths = np.stack(walks, axis=-1)
    lengths = np.logical_and.accumulate(initial.depth_at(paths) > 0.45 * thickest, axis=-1).sum(axis=-1)
    best = lengths.sum(axis=0).argmax()
    return np.r_[paths[0, best, : lengths[0, best]][::-1], paths[1, best, 1 : lengths[1, best]]]
