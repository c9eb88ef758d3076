"""Ornament in the distance behind a bough. Each view rises `depth` above the foot of the frame."""

from typing import Any

import numpy as np

from ...marks import Rect
from ...seeds import uniform
from ..brush import Brush, mix, shaded
from ..mount import OVERLAP
from .backdrop import clouds
from .pigments import GOLD, Pigments


def _closed(ridge: Any, frame: Rect) -> Any:
    """Rows of points, each carried round the foot of the frame."""
    foot = np.repeat([frame.right + 0.05, frame.left - 0.05], 2) + 1j * (frame.bottom + 0.3)
    return np.concatenate([ridge, np.broadcast_to(foot, (*ridge.shape[:-1], 4))], axis=-1)


def paint_sea(brush: Brush, frame: Rect, depth: float, inks: Pigments, seed: str) -> None:
    """Swells, one before another, each combed into lines."""
    x, rows = np.linspace(frame.left - OVERLAP, frame.right + OVERLAP, 60), 3 + int(depth / 0.045)
    chop, lines = 0.8 + 1.1 * uniform(seed, "lineage.chop"), np.arange(22)
    for row in range(rows):
        near, (phase, pace) = row / (rows - 1), uniform(seed, "lineage.waves", row, np.arange(2))
        turn = x * (11 - 5 * near) * (0.8 + 0.4 * pace) * chop + 2.9 * row + 1.5 * phase
        swell = (0.008 + 0.046 * near) * np.sin(turn + 0.45 * np.sin(turn))
        crest = x + 1j * (frame.bottom - depth * (1 - near**1.25) + swell)
        combed = crest + 1j * lines[:, None] * (0.003 + 0.003 * near) * (1 - 0.3 * np.sin(turn + 0.6))
        brush.shape(_closed(crest, frame), shaded(inks.deep, 0.55 * near - 0.4), 0)
        fading = np.exp(-lines / 6)
        brush.line(combed, 0.0004 + 0.0013 * fading, mix(GOLD, inks.white, 0.5), 0, fading)


def paint_peaks(brush: Brush, frame: Rect, depth: float, inks: Pigments, seed: str) -> None:
    """Ranges, each deeper than the one behind it, and each fading down into mist."""
    x, down = np.linspace(frame.left - OVERLAP, frame.right + OVERLAP, 260), np.linspace(0, 1, 36)
    for row, near in enumerate(np.linspace(0, 1, 4)):
        octave = np.arange(6)[:, None]
        waves = (4.2 - near) * 2.1**octave * x + 7 * uniform(seed, "lineage.peaks", row, octave)
        relief = ((np.sqrt(np.sin(waves) ** 2 + 0.012) - 0.64) * 0.075 / 2.15**octave).sum(axis=0)
        level = frame.bottom - depth * (0.92 - 0.72 * near)
        ridges = x + 1j * (level + relief * (1 - 0.6 * down[:, None]) + 0.15 * down[:, None])
        colour = mix(
            inks.mist,
            shaded(inks.deep, 0.6 * near - 0.45),
            (0.5 + 0.5 * near) * (1 - down * (1 - 0.6 * near**3)) ** 1.6,
        )
        brush.shape(_closed(ridges, frame), colour, 0)
        brush.line(ridges[0], 0.0008, GOLD, 0, 0.8)


def paint_grass(brush: Brush, frame: Rect, depth: float, inks: Pigments, seed: str) -> None:
    """A moor of arching blades, paler with distance and bowed by one wind."""
    count, along = 1100, np.linspace(0, 1, 12)
    x, tall, lean, bow = uniform(
        seed, "lineage.grass", np.arange(count)[:, None], np.arange(4)[:, None, None]
    )
    near, wind = np.linspace(0, 1, count)[:, None], np.sign(uniform(seed, "lineage.wind") - 0.5)
    root = (frame.width + 0.3) * (x - 0.5) + 1j * (frame.bottom + 0.025)
    length = (
        depth
        * (1.55 - 0.75 * near)
        * (0.3 + 0.7 * tall**1.5)
        * (1 + 0.35 * clouds(seed, "lineage.tufts", root, 0.25))
    )
    ways = -1j * np.exp(1j * (0.5 * (lean - 0.5) + wind * (2.6 * bow - 0.6) * along**2))
    blades = root + length * (np.cumsum(ways, axis=1) - ways) / len(along)
    swell = 1j * ways * (0.0008 + 0.0016 * near) * (1 - along**2)
    if inks.ground[0] < 0.7:
        colour = mix(inks.deep, mix(GOLD, inks.white, 0.2), 0.1 + 0.85 * near[:, 0] ** 3 + 0.25 * lean[:, 0])
    else:
        colour = mix(mix(inks.mist, inks.green, 0.3), mix(inks.green, inks.deep, 0.6), near[:, 0] ** 1.3)
    brush.shape(np.c_[blades + swell, (blades - swell)[:, -2::-1]], colour, 0)


SCENERY = {"sea": paint_sea, "peaks": paint_peaks, "grass": paint_grass}
