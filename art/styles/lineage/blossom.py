"""The living, as flowers, leaves or tufts of needles. Each is a fan of strokes, turned its own way."""

import numpy as np

from ...draw import Integers, PathBuilder, Places, Reals, uniform
from .kinds import Bloom
from .tree import Buds

INK = 0
"""The shade of stamens and sepals."""
_STROKE = 0.0016
"""The width of one at a petal's rim."""


class Blossom:
    def __init__(self, bloom: Bloom, buds: Buds, scale: float, youth: Reals, wind: float, seed: str) -> None:
        """`youth` runs from 1 for the newborn, which are still in bud, to 0 for the full grown."""
        self.bloom, self.buds, self.seed, self.youth = bloom, buds, seed, youth[:, None, None]
        self.radius = bloom.radius * scale
        self.size = self.radius * (0.7 + 0.6 * self._luck("size")) * (1 - 0.62 * self.youth)
        way = buds.heading[:, None, None] * np.exp(3j * (self._luck("turn") - 0.5)) + bloom.facing + wind
        self.way = np.exp(1j * np.angle(way))
        self.at = buds.at[:, None, None] + 0.8 * self.size * self.way * self._luck("stalk") * (
            bloom.solid == 1
        )
        self.tilt = 1 - 0.6 * self._luck("tilt") ** 1.5

    def _luck(self, name: str, part: Integers | int = 0) -> Reals:
        return uniform(self.seed, f"lineage.{name}", self.buds.ids[:, None, None], part)

    def _placed(self, own: Places) -> Places:
        """From each one's own axes, in which it points along the real and is seen aslant."""
        skew = np.exp(1j * np.pi * self._luck("skew")) if self.bloom.is_flower else 1j
        own = own * skew
        return self.at + self.size * self.way * (own.real * self.tilt + 1j * own.imag) / skew

    def paint(
        self, white: PathBuilder, colour: PathBuilder, body: Reals, strength: Reals, shade: Reals
    ) -> None:
        """`body` is how thick each one's ground of shell white is, and `strength` how deep its colour."""
        bloom = self.bloom
        body, strength, shade = (one[:, None, None] for one in (body, strength, shade))
        each = int(np.clip(2 * np.pi * bloom.opening * self.radius / _STROKE / bloom.lobes, 1, 14)) | 1
        strength = strength * (0.3 + 1.5 * self._luck("tone") ** 1.5)
        if bloom.solid < 1:
            each = 11
        ray = np.arange(bloom.lobes * each)[:, None]
        lobe, off = ray // each, np.abs((ray % each + 0.5) / each * 2 - 1)
        turn = 2 * np.pi * bloom.opening * ((ray + 0.5) / len(ray) - 0.5)
        reach = (1 - bloom.notch * off ** (1.3 / bloom.point**1.6)) * (0.82 + 0.3 * self._luck("lobe", lobe))
        reach = reach * (1 + (1.06 - bloom.solid) * 0.6 * (self._luck("ray", ray) - 0.5))
        if not bloom.is_flower and bloom.lobes > 2:
            reach = reach * (1.1 - 0.22 * np.abs(turn))
        out = np.array([0.08, 0.4, 0.7, 0.95])
        turn = (
            turn
            + (0.25 * (self._luck("curl", lobe) - 0.5) + (1 - bloom.solid) * 0.25 * self._luck("splay", ray))
            * out
        )
        points = self._placed(reach * out * np.exp(1j * turn))
        gap = 2 * np.pi * bloom.opening / len(ray) * self.size * reach
        if bloom.solid < 1:
            width = gap * bloom.solid * (1.2 - 0.9 * out)
        else:
            width = np.minimum(1.25 * gap, 0.8 * self.size) * np.minimum(
                out + 0.1, (1.9 - out) / bloom.point**2
            )
        white.add(points, width, body * bloom.solid * 2.6 * (0.5 + 0.5 * self._luck("white", lobe)))
        loaded = (0.5 + self._luck("load", lobe)) * (0.85 + 0.3 * self._luck("hair", ray))
        if bloom.is_flower:  # Deep flowers pool at the rim, and pale ones blush at the heart.
            loaded = loaded * np.where(strength > 0.7, 0.3 + 1.2 * out**2, 0.15 + 2.4 * (1 - out) ** 1.5)
        if bloom.solid < 1:
            shade = np.where(self._luck("inked", ray) < 0.55, INK, shade)
        colour.add(points, width, strength * loaded * (1 + 1.5 * self.youth), shade)
        if not bloom.is_flower and bloom.lobes > 1:
            stalks = np.concatenate([self.buds.at[:, None, None], self.at], axis=-1)
            colour.add(stalks, 0.03 * self.radius, 1.5 * body, INK)
        if bloom.is_flower and self.radius > 0.008:
            self._stamens(colour, np.sqrt(body))
        elif bloom.lobes > 2 and self.radius > 0.016:
            colour.add(points[:, each // 2 :: each], 0.0006 * (1.1 - out), 1.2 * body, INK)

    def _stamens(self, colour: PathBuilder, strength: Reals) -> None:
        stamen, opened = np.arange(9)[:, None], self.youth[:, 0, 0] < 0.5
        ends = (0.28 + 0.3 * self._luck("stamen", stamen)) * np.exp(
            0.7j * (stamen + self._luck("lean", stamen))
        )
        lines = self._placed(ends * np.array([0.25, 1]) + np.array([0, 0.12]))[opened]
        colour.add(lines, self.radius * np.array([0.01, 0.022]), 1.5 * strength[opened], INK)
        colour.dab(lines[..., 1], 0.05 * self.radius, 2 * strength[opened, 0], INK)
        colour.dab(
            (self.at - 0.7 * self.size * self.way)[~opened], 0.1 * self.radius, 2 * strength[~opened], INK
        )
