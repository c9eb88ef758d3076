"""What a fine brush adds once the washes are dry: reeds, stakes and trees. Points are complex numbers."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...draw import Amounts, Places, Reals, Rect, SeededRandom

Strokes = tuple[Places, Amounts]
"""Rows of points, and their widths."""


@dataclass(frozen=True)
class Foreground:
    frame: Rect
    horizon: float
    side: int
    """Things stand mostly on the other side."""
    random: SeededRandom

    def on(self, land: str) -> Iterator[Strokes]:
        return {"marsh": self.reeds, "sea": self.stakes, "fields": self.trees}.get(land, lambda: iter(()))()

    def _at(self, across: Reals) -> Reals:
        return (self.frame.left + self.frame.right) / 2 + self.side * (across - 0.5) * self.frame.width

    def reeds(self) -> Iterator[Strokes]:
        """Two beds at the foot of the picture, that lean in one wind."""
        count, many = int(self.random("reeds", 110, 240)), self.random.many
        inward, lesser = many("reed.x", count) ** 1.4, np.arange(count) % 4 == 0
        foot = self._at(np.where(lesser, 0.97 - 0.25 * inward, 0.55 * inward + 0.02)) + 1j * (
            self.frame.bottom - 0.004
        )
        tall = (0.28 - 0.22 * inward) * (0.25 + 0.75 * many("reed.y", count) ** 2) * np.where(lesser, 0.65, 1)
        lean, t = self.side * many("reed.lean", count, -0.08, 0.3), np.linspace(0, 1, 6)

        def stem(t: Amounts) -> Places:
            return foot[:, None] + tall[:, None] * (lean[:, None] * t * t - 1j * t)

        yield stem(t), 0.0015 - 0.0011 * t
        for leaf in range(3):
            way = self.side * many(f"leaf.way.{leaf}", count, -0.5, 1.1)[:, None]
            blade = (0.012 + 0.16 * tall[:, None]) * t * -1j * np.exp(1j * way * (0.6 + 0.8 * t))
            yield stem(many(f"leaf.{leaf}", count, 0.2, 0.8)[:, None]) + blade, 0.002 * np.sin(0.4 + 2.7 * t)
        for hair in range(16):
            way = lean[:, None] * 2 + self.side * many(f"hair.{hair}", count, -0.1, 1.1)[:, None] * (0.3 + t)
            yield stem(1 - 0.007 * hair) + 0.065 * tall[:, None] * t * -1j * np.exp(1j * way), 0.0004

    def stakes(self) -> Iterator[Strokes]:
        """An old groyne that runs out to sea, and the broken reflection of each post."""
        count, many = int(self.random("stakes", 14, 40)), self.random.many
        near = 1 / (1 + 0.2 * (np.arange(count) + many("stake.gap", count, -0.25, 0.25)))
        foot = self._at(0.12 + self.random("groyne", 0.25, 0.6) * (1 - near)) + 1j * (
            self.horizon + 0.62 * (self.frame.bottom - self.horizon) * near
        )
        tall = (
            0.06
            * near
            * many("stake.height", count, 0.6, 1.15)
            * np.exp(1j * many("stake.lean", count, -0.06, 0.06))
        )
        yield foot[:, None] - 1j * tall[:, None] * np.linspace(0, 1, 4), 0.0065 * near[:, None]
        down = np.linspace(0.05, 1, 22)
        sway = self.random.noise("stake.sway", down * 9, 7 * np.arange(count)) * down * 0.004
        rungs = foot[:, None] + 1j * tall.conj()[:, None] * down + sway * near[:, None]
        yield (
            (rungs[..., None] + 0.0033 * near[:, None, None] * (-1, 1)).reshape(-1, 2),
            np.outer(near, 0.0017 * (1.1 - down)).reshape(-1, 1),
        )

    def trees(self) -> Iterator[Strokes]:
        """A few bare trees. Each bough forks in two, and the twigs turn up toward the light."""
        count, many = int(self.random("trees", 2, 6)), self.random.many
        across = self.random("tree.x", 0.14, 0.24) + np.array([0, 0.085, 0.55, -0.07, 0.65])[:count] * many(
            "tree.gap", count, 0.6, 1.2
        )
        size = np.array([1, 0.68, 0.5, 0.5, 0.36])[:count] * self.random("tree.size", 0.03, 0.04)
        x = self._at(across)
        tip, way = x + 1j * (self.horizon + 2.2 * size), -1j * size
        width, t = 0.2 * size, np.linspace(0, 1, 4)
        for fork in range(11):
            bend = many(f"bend.{fork}", len(tip), -0.3, 0.3)[:, None] * (fork > 0)
            boughs = tip[:, None] + way[:, None] * t * np.exp(1j * bend * t)
            yield boughs, np.maximum(width[:, None] * (1 - 0.25 * t), 0.00016)
            share = many(f"share.{fork}", len(tip), 0.25, 0.75)
            shares = np.concatenate([share, 1 - share])
            turn = np.repeat([1, -1], len(tip)) * (1 - shares) * many(f"turn.{fork}", len(shares), 0.7, 1.4)
            tip, width = np.tile(boughs[:, -1], 2), np.tile(width, 2) * shares**0.5
            way = np.tile(way * np.exp(1j * bend[:, 0]), 2) * np.exp(1j * turn) * (0.56 + 0.4 * shares)
            way -= 0.07j * np.abs(way)
