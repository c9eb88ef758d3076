"""Gauze: veils of ruled threads, over a ruled ground. Points are complex numbers.

Each line is close to the last, so a veil can fold but never tangle.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Literal

import numpy as np

from ...draw import (
    BreathingStyle,
    GroundedStyle,
    Layer,
    Paths,
    Places,
    Reals,
    Rect,
    Scene,
    SeededRandom,
    eased,
    follow,
    gaussian_blur,
    in_threads,
    param,
)
from .ikat import ACCENT, LEAD, STRONGEST, dyed, pens_of
from .ruling import Ruling, Silhouette, thresholds, within
from .shuttles import Shuttles
from .veil import Hang, Veil

_ALONG = np.linspace(0, 1, 259)
_SAMPLED = np.linspace(0, 1, 240)
"""The threads from which a veil's outline and spread are judged."""
_HEM = [-1, -2, -3, -5, -8]
"""The places along the threads at which those of a hem cross them."""
_MOST_SHUTTLES, _MOST_THREADS = 64, 2400
_SOLID = 1.25
"""Lines to the pen's width. They overlap, so that no paper shows between them."""
_RESERVE = 0.0002
"""Bare paper between a veil and the ground, which keeps a dark edge from being lost."""
_SWAY = 0.025
"""How far a loop moves the veils."""
_SHOWING_THROUGH = 0.0625
"""The share of a veil's threads that show through one in front."""


class Gauze(GroundedStyle, BreathingStyle):
    name: Literal["gauze"]
    hang: Hang = param("How the veils are hung. The seed may mirror it.")
    tip: float = param("From 0, for a blunt hem, to 1, for a veil that closes to a point.", 0, 1)
    pleats: float = param("How often a veil a unit broad turns over; each turn has five pleats.", 0.1, 12)
    hatch: float = param("About how much of the ground the darkest pen covers; 0 leaves it bare.", 0, 1)
    pen: float = param("The width of every stroke.", 1e-4, 0.02, "canvas units")
    pitch: float = param("The gap between threads where a veil lies open.", 3e-4, 0.05, "canvas units")
    border: float = param("Bare sheet round the drawing.", 0, 0.4, "canvas units")

    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        shuttles = Shuttles(follow(scene.recording, scene.frames, scene.camera, _MOST_SHUTTLES, smoothing=2))
        frame, random = scene.camera.frame, SeededRandom(scene.recording.recipe.seed, "gauze")
        room = frame.grown(-self.border)
        veils = [
            Veil(number, self.hang, self.tip, self.pleats, shuttles, frame, random)
            for number in range(self.hang.veils)
        ]
        samples = [veil.grid(_SAMPLED, _ALONG[::3]) for veil in veils]
        outlines = in_threads(lambda sample: Silhouette(sample, frame), samples)
        rulings = list(self._hatching(room, outlines))

        def ruled(veil: Veil) -> list[Ruling]:
            count = self._count(samples[veil.number], room)
            return list(self._threads(veil, count, outlines[veil.number + 1 :]))

        rulings += chain.from_iterable(in_threads(ruled, veils))
        pens = pens_of(scene.palette, self.on)
        rulings.sort(key=lambda ruling: -pens[ruling.pen].sum())  # As it is plotted: the palest pen first.
        marks = [ruling.paths(room, self.pen * scene.exposure, pens) for ruling in rulings]
        return lambda phase: [
            Layer("paint", tuple(_swayed(mark, room, phase) for mark in marks if len(mark.points)))
        ]

    def _hatching(self, room: Rect, outlines: list[Silhouette]) -> Iterator[Ruling]:
        """A solid ground of one pen, under darker lines that open out toward the veils' root."""
        if not self.hatch:
            return
        for pen, cover, opening in ((LEAD, _SOLID, 0), (STRONGEST, self.hatch, 0.22)):
            s = np.linspace(0, 1, round(cover * room.height / self.pen) + 3)[:, None]
            down = 0.9999 * (s + opening * (s**3 - s) - 0.5) * (1 if self.hang.root[1] > 0.5 else -1)
            lines = room.left + room.width * _ALONG + 1j * (room.top + room.height * (0.5 + down))
            clear = np.min([outline(lines) for outline in outlines], axis=0) - _RESERVE
            yield Ruling(lines, [clear], pen, len(_ALONG))

    def _count(self, sample: Places, room: Rect) -> int:
        """Enough threads for the part of a veil that is seen."""
        gaps, seen = _gaps(sample), np.min(within(sample, room), axis=0) > 0
        count = np.quantile(gaps[seen] if seen.any() else gaps, 0.85) * len(sample) / self.pitch
        return int(np.clip(count, 8, _MOST_THREADS))

    def _threads(self, veil: Veil, count: int, before: list[Silhouette]) -> Iterator[Ruling]:
        """`before` are the outlines of the veils in front."""
        s, threshold = np.linspace(0, 1, count), thresholds(count)
        lines = veil.grid(s, _ALONG)
        spacing = gaussian_blur(_gaps(lines), count / 90, axes=[0])
        clear = np.min([np.ones(lines.shape), *(outline(lines) for outline in before)], axis=0)
        # As threads converge, every other one ends, and then again, lest the pen blot.
        levels = [
            spacing / (1.15 * self.pen) + 0.04 - threshold,
            np.where(threshold < (_SHOWING_THROUGH if self.hang.taper else 2 * _SHOWING_THROUGH), 1, clear),
        ]
        if self.hang.taper:
            dye: Reals = _ALONG * (1 + 0.15 * self.tip)
        else:
            dye = (1.3 if veil.number == self.hang.veils // 2 else 0.8) - 0.62 * s[:, None]
        crowding = 1 / (1 + (spacing / (0.3 * self.pitch)) ** 2)
        dye = dye * (1 - 0.25 * crowding) * (1 - 0.45 * np.exp(np.minimum(-clear / 0.05, clear / 0.012)))
        if self.hang.stalk:  # It takes the last pen, or it would be lost against the ground.
            dye = np.maximum(dye, eased((self.hang.stalk - _ALONG) / 0.25 + 0.8))
        for pen, stretches in dyed(dye):
            yield Ruling(lines, levels + stretches, pen, 4)
        if self.hang.taper:
            yield Ruling(lines[:, _HEM].T, [clear[:, _HEM].T], ACCENT, 3)


def _swayed(paths: Paths, room: Rect, phase: float) -> Paths:
    """A wave that passes up the sheet. It moves things only sideways, so level lines stay level."""
    x, y = paths.points.T
    free = np.sin(np.pi * (x - room.left) / room.width)
    wave = np.sin(2 * np.pi * phase + 6 * y + 2 * x) - np.sin(6 * y + 2 * x)
    return replace(paths, points=np.column_stack([x + _SWAY * free * wave, y]).astype(np.float32))


def _gaps(grid: Places) -> Reals:
    """The distance from each point to the next thread, which is 0 on a fold."""
    across, along = np.gradient(grid)
    return np.asarray(np.abs((across * along.conj()).imag) / (np.abs(along) + 1e-12))


STYLE = Gauze
