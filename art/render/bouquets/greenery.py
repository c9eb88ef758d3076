"""Stems, leaves and sprays: the ornament round a flower. Space is the canvas, with z away from the eye."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from .blades import Array, Cut, at, blades, tubes
from .daylight import Sheets, unit
from .dyes import Dyes, ramp

_POINTS = 80
_SAGE = np.array([0.54, -0.06, 0.008])
"""In OKLab. A warmer green would turn to mud in the haze."""
_FOOT = 0.72
"""How far down the stems gather, in canvas units."""


@dataclass(frozen=True)
class Greenery:
    dyes: Dyes
    leaf: Cut
    root: float
    """How far to the right the stems gather."""
    bow: float
    """How far to the right they bend on their way up."""
    chance: Callable[[Array, str], Array]

    def stem(self, heart: Array, axis: Array, size: float, leaves: int) -> Iterator[Sheets]:
        """For a flower with petals of this size."""
        dyes, sway = self.dyes, self.chance(np.arange(2), "sway").ravel() - 0.5
        neck = heart - axis * (0.13 + 0.42 * size)
        root = np.array([self.root + 0.06 * neck[0] + 0.06 * sway[0], max(_FOOT, neck[1] + 0.4), neck[2]])
        knee = np.add(0.55 * neck + 0.45 * root, (self.bow + 0.08 * sway[1] - 0.1 * axis[0], 0, 0))
        ends = heart + 0.01 * size * axis, heart - 0.14 * size * axis
        spine = _smooth(np.array([*ends, neck, knee, root, root * (1.6, 3, 1)]))
        shares = np.linspace(0, 1, 260) ** 1.5
        radii = (0.002 + 0.011 * size) * (0.9 + 1.1 * shares) + 0.07 * size * np.exp(-((shares / 0.1) ** 2))
        stem = tubes(spine[None], shares, (radii * (shares > 0))[None], 14)
        green = ramp(stem.along, np.add(dyes.leaf, (0.14, 0, 0.03)), dyes.leaf, 0.7 * dyes.leaf)
        yield stem.dyed(
            green + (dyes.deep - green) * (1.5 - stem.along[..., None] / 0.04).clip(0, 1), 0.1, 0.1
        )
        top = max(heart[1] + 0.6 * size, neck[1] + 0.08, 0)
        if count := min(leaves, max(int((0.5 - top) / 0.09), 0)):
            which = np.arange(count)
            heights = top + (0.5 - top) * (which + 0.3 + 0.5 * self.chance(which, "node").ravel()) / count
            nodes = 25 + np.searchsorted(np.maximum.accumulate(spine[25:, 1]), heights).clip(max=_POINTS - 27)
            length = (0.2 + 0.3 * size) * (0.28 / self.leaf.width) ** 0.3 * (0.8 + 0.3 * heights / 0.5)
            yield self._leaves(spine, nodes, length, self.leaf, 1.3, dyes.leaf)

    def spray(self, tip: Array, cut: Cut, haze: float) -> Iterator[Sheets]:
        """A leafy shoot that arches to `tip`, with this share of the colour of the air."""
        root = np.array([self.root * 1.2 - 0.06 * tip[0], _FOOT + 0.1, tip[2]])
        shoulder = tip + (root - tip) * (0.4, 0.07, 0) + (self.bow, 0, 0)
        waist = tip + (root - tip) * (0.8, 0.55, 0) + (self.bow, 0, 0)
        spine = _smooth(np.array([tip, shoulder, waist, root, root * (1.6, 3, 1)]))
        green = _SAGE + (self.dyes.air - _SAGE) * (haze, 0.3 * haze, 0.3 * haze)
        shares = np.linspace(0, 1, 120)
        yield tubes(spine[None], shares, 0.0008 + 0.004 * shares[None], 8).dyed(green, 0.3, 0)
        way = np.linalg.norm(np.diff(spine, axis=0), axis=1).cumsum()
        slimness = (0.27 / cut.width) ** 0.4
        gone = np.linspace(0, 0.95, int(21 * slimness))
        length = (0.075 + 0.14 * gone.clip(max=0.6) ** 0.7) * slimness
        yield self._leaves(spine, np.searchsorted(way, gone).clip(max=_POINTS - 2), length, cut, 0.3, green)

    def _leaves(
        self, spine: Array, nodes: Array, length: Array, cut: Cut, droop: float, green: Array
    ) -> Sheets:
        """On alternate sides of a stem that runs downward."""
        which = np.arange(len(nodes))
        chance, t = partial(self.chance, which), np.linspace(0, 1, 24)[:, None]
        up = spine[nodes] - spine[nodes + 1]
        side = np.where((which + len(which)) % 2, 1, -1)[:, None, None] * np.copysign(
            1, spine[0, 0] - self.root
        )
        opening = 0.15 + (0.45 + 0.35 * chance("rise")) * t**0.5 + droop * (0.2 + chance("droop")) * t**2
        rise = np.arctan2(up[:, 0], -up[:, 1])[:, None, None] + side * opening
        away = 0.5 * np.sin(3 * t + 6 * chance("away")) * droop
        steps = unit(np.dstack([np.sin(rise), -np.cos(rise), away]))
        length = length[:, None, None] * (0.8 + 0.4 * chance("leaf"))
        ribs = spine[nodes, None] + (steps.cumsum(axis=1) - steps[:, :1]) * length / len(t)
        sideways = np.c_[np.cos(rise[:, 0]), np.sin(rise[:, 0]), (chance("roll")[:, 0] - 0.5) * 1.4]
        leaf = blades(ribs, sideways, cut, chance, 1.7 * float(length.mean()), foot=0.02)
        out = np.abs(leaf.across)
        veins = 0.5 * np.exp(-out / 0.03) + 0.16 * np.cos(36 * leaf.along - 7 * out) ** 8
        tones = np.add(green, np.outer((-0.09, 0, 0.13), (1, 0, 0.15)) * min(2 * droop, 1))
        return leaf.dyed(ramp(0.45 * leaf.along + veins + 0.25 * chance("age"), *tones), 0.6, 0.08 * droop)


def _smooth(guide: Array) -> Array:
    return at(guide[None], np.linspace(0, 1, _POINTS)[None, :, None])[0, :, 0]
