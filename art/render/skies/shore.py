"""The land under a flock, in silhouette: ridges in mist, water, trees, reeds and stakes. All is ornament.

Points are complex numbers, and `across` runs from 0 to 1 over the frame, from the side that the seed chose.
"""

from collections.abc import Iterator
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter, map_coordinates, minimum_filter

from ...marks import Field, Floats, Paths, Rect, Wash
from ..dice import Dice
from .sky import cells, with_bleed

f32 = np.float32
Land = Literal["lake", "marsh", "sea", "isles", "fields", "hills", "peak"]
_DEPTHS = {
    "lake": 0.25,
    "marsh": 0.17,
    "sea": 0.19,
    "isles": 0.22,
    "fields": 0.09,
    "hills": 0.17,
    "peak": 0.11,
}
"""From the horizon to the foot of the picture."""
_CELL = 0.0005
Strokes = tuple[NDArray[Any], Any]
"""Rows of points, and their widths."""


class Shore:
    def __init__(self, frame: Rect, land: Land, dice: Dice) -> None:
        self.frame, self.land, self.dice = frame, land, dice
        self.horizon = frame.bottom - _DEPTHS[land] * dice("horizon", 0.85, 1.15)
        self.water = land in ("lake", "marsh", "sea", "isles")
        self.x, self.side = cells(with_bleed(frame), _CELL, 1)[0], dice.sign("side")
        self.across = 0.5 + self.side * (self.x - self.x.mean()) / frame.width
        self.ridges = list(self._ridges())
        self.skyline = np.minimum(
            self.horizon - np.max([rise for rise, _ in self.ridges], axis=0), self.horizon
        )
        planted = {"marsh": self._reeds, "sea": self._stakes, "fields": self._trees}
        self.standing = list(planted[land]()) if land in planted else []
        tops = self.skyline.copy()
        for points, _ in self.standing:
            np.minimum.at(tops, np.searchsorted(self.x[:-1], points.real), points.imag)
        self.outline = minimum_filter(tops, round(0.1 / _CELL))
        """The top of whatever stands at or near each `x`."""

    def wash(self, birds: NDArray[Any], ink: Floats) -> Wash:
        """Each ridge is darkest at its crest. Water mirrors the ridges and the birds, through ripples."""
        rect = with_bleed(self.frame)._replace(top=float(self.skyline.min()) - 0.005)
        y = cells(rect, 1, _CELL)[1]
        up = (self.horizon - y).astype(f32)[:, None]
        wet = (up[:, 0] < 0) & self.water
        depth = -up[wet]
        ripples = (
            self.dice.noise("ripples", self.x / 0.06, np.sqrt(depth[:, 0]) * 300, 2) if self.water else 0
        )
        height = np.repeat(up, len(self.x), axis=1)
        height[wet] = depth * (1 + 0.13 * ripples)
        density = np.zeros_like(height)
        for rise, dark in self.ridges:
            below = (gaussian_filter(rise.astype(f32), 40) - height).clip(0)  # Mist ignores single trees.
            misty = dark * (0.35 + 0.65 * np.exp(below / f32(-0.022 - 0.03 * dark)))
            inside = ((rise.astype(f32) - height) / _CELL).clip(0, 1)
            density += (np.maximum(misty, 0.5 * density) - density) * inside
        if self.water:
            density[wet] *= 0.75 * np.tanh(depth / 0.003)
            density[wet] += (0.1 + 0.9 * depth) * (1 + 0.3 * ripples) + self._mirrored(
                birds, depth * (1 + 0.1 * ripples)
            )
        return Wash(Field(rect, density[..., None]), ink[None])

    def _mirrored(self, birds: NDArray[Any], depth: NDArray[Any]) -> NDArray[Any]:
        """The flock as a blur, foreshortened so that it fits on the water."""
        span = ((self.frame.top, self.horizon), (self.x[0], self.x[-1]))
        counts = np.histogram2d(birds.imag, birds.real, (120, 260), span)[0][::-1] * (
            1500 / max(len(birds), 1e4)
        )
        at = np.broadcast_arrays(
            depth * 100 / (self.frame.bottom - self.horizon), np.linspace(0, 259, len(self.x))
        )
        return np.asarray(0.45 * np.tanh(0.7 * map_coordinates(gaussian_filter(counts, 1), at, order=1)))

    def _ridges(self) -> Iterator[tuple[NDArray[Any], float]]:
        """From far to near: the height of each above the horizon, and its darkness."""
        across, dice = self.across, self.dice

        def rolling(name: str, width: float, octaves: int = 5) -> NDArray[Any]:
            return dice.noise(name, across / width + 9, octaves=octaves)[0]

        def woods(name: str, size: float) -> NDArray[Any]:
            crowns = np.abs(rolling(f"{name}.crowns", size * 0.7, 4)) ** 0.7
            return np.asarray(
                size * (0.5 + 0.45 * crowns) * np.tanh(2.5 * rolling(name, 0.09, 3) + 1.5).clip(0.15)
            )

        def mound(middle: float, width: float) -> NDArray[Any]:
            return np.asarray(1 - np.square((across - middle) / width)).clip(0) ** 1.3

        if self.land == "lake":
            yield (0.06 + 0.03 * rolling("far", 0.2, 7)) * (1.15 - across), 0.35
            yield (0.03 + 0.02 * rolling("middle", 0.17, 7)) * (0.2 + across), 0.7
            yield woods("woods", 0.016) * np.tanh(7 * abs(across - 0.6)), 1.7
        elif self.land == "marsh":
            yield 0.016 + 0.01 * rolling("far", 0.3), 0.3
            yield woods("woods", 0.014), 1.0
        elif self.land == "sea":
            yield 0.035 * mound(1.05, dice("cape", 0.25, 0.45)) * (1 + 0.3 * rolling("cape", 0.07)), 0.6
        elif self.land == "isles":
            for isle, (middle, dark) in enumerate(((0.8, 0.3), (0.42, 0.45), (0.95, 0.9), (0.12, 1.6))):
                bulk = mound(middle + dice(f"isle.{isle}", -0.08, 0.08), dice(f"width.{isle}", 0.12, 0.24))
                yield (
                    dice(f"height.{isle}", 0.035, 0.08) * bulk * (1 + 0.4 * rolling(f"isle.{isle}", 0.06, 6)),
                    dark,
                )
        elif self.land == "fields":
            yield 0.02 + 0.014 * rolling("far", 0.3), 0.3
            yield woods("woods", 0.018), 0.75
            yield woods("hedge", 0.013) - 0.022 + 0.008 * rolling("hedge.line", 0.4, 1), 1.4
            yield -0.05 + 0.012 * rolling("field", 0.6, 1) + 0.0015 * rolling("grass", 0.002, 2), 3.2
        else:
            count = 5 if self.land == "hills" else 3
            if self.land == "peak":
                slope = np.hypot(across - dice("peak", 0.12, 0.36), 0.012)
                yield (
                    dice("peak.height", 0.11, 0.18)
                    * np.exp(-slope / dice("peak.width", 0.09, 0.2))
                    * (1 + 0.1 * rolling("peak", 0.04, 6)),
                    0.7,
                )
            for hill in range(count):
                near = (hill + 1) / count
                level = 0.06 - near * (self.frame.bottom - self.horizon + 0.025)
                rise = (
                    level
                    + 0.032 * rolling(f"hill.{hill}", 0.17 + 0.2 * near, 7)
                    + 0.05 * (across - 0.5) * (-1) ** hill
                )
                firs = 0.009 * near**2 * (1 - np.abs(rolling(f"firs.{hill}", 0.004 * near, 2))) ** 2
                yield (
                    rise + firs * (rolling(f"forest.{hill}", 0.12, 2) * 3 + 0.6).clip(0, 1),
                    0.25 + 2.4 * near**2.5,
                )

    def _at(self, across: Any) -> Any:
        return self.x.mean() + self.side * (across - 0.5) * self.frame.width

    def _reeds(self) -> Iterator[Strokes]:
        """Two beds at the foot of the picture, that lean in one wind."""
        count, many = 400, self.dice.many
        inward, lesser = many("reed.x", count) ** 1.4, np.arange(count) % 4 == 0
        foot = self._at(np.where(lesser, 1.1 - 0.3 * inward, 0.6 * inward - 0.11)) + 1j * (
            self.frame.bottom + 0.01
        )
        tall = (0.28 - 0.22 * inward) * (0.25 + 0.75 * many("reed.y", count) ** 2) * np.where(lesser, 0.65, 1)
        lean, t = self.side * many("reed.lean", count, -0.08, 0.3), np.linspace(0, 1, 6)

        def stem(t: Any) -> Any:
            return foot[:, None] + tall[:, None] * (lean[:, None] * t * t - 1j * t)

        yield stem(1.4 * t - 0.4) + 0.08j * (t == 0), 0.0013 - 0.0009 * t
        for leaf in range(3):
            way = self.side * many(f"leaf.way.{leaf}", count, -0.5, 1.1)[:, None]
            blade = (0.012 + 0.16 * tall[:, None]) * t * -1j * np.exp(1j * way * (0.6 + 0.8 * t))
            yield stem(many(f"leaf.{leaf}", count, 0.2, 0.8)[:, None]) + blade, 0.0016 * np.sin(0.4 + 2.7 * t)
        for hair in range(16):
            way = lean[:, None] * 2 + self.side * many(f"hair.{hair}", count, -0.1, 1.1)[:, None] * (0.3 + t)
            yield stem(1 - 0.007 * hair) + 0.065 * tall[:, None] * t * -1j * np.exp(1j * way), 0.0004

    def _stakes(self) -> Iterator[Strokes]:
        """An old groyne that runs out to sea, and the broken reflection of each post."""
        count, many = int(self.dice("stakes", 14, 40)), self.dice.many
        near = 1 / (1 + 0.2 * (np.arange(count) + many("stake.gap", count, -0.25, 0.25)))
        foot = self._at(0.12 + self.dice("groyne", 0.25, 0.6) * (1 - near)) + 1j * (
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
        sway = self.dice.noise("stake.sway", down * 9, 7 * np.arange(count)) * down * 0.004
        rungs = foot[:, None] + 1j * tall.conj()[:, None] * down + sway * near[:, None]
        yield (
            (rungs[..., None] + 0.0033 * near[:, None, None] * (-1, 1)).reshape(-1, 2),
            np.outer(near, 0.0017 * (1.1 - down)).reshape(-1, 1),
        )

    def _trees(self) -> Iterator[Strokes]:
        """A few bare trees. Each bough forks in two, and the twigs turn up toward the light."""
        count, many = int(self.dice("trees", 3, 6)), self.dice.many
        across = self.dice("tree.x", 0.1, 0.2) + np.array([0, 0.085, 0.55, -0.07, 0.65])[:count] * many(
            "tree.gap", count, 0.6, 1.2
        )
        size = np.array([1, 0.68, 0.5, 0.5, 0.36])[:count] * self.dice("tree.size", 0.034, 0.042)
        x = self._at(across)
        tip, way = x + 1j * (self.horizon - np.interp(x, self.x, self.ridges[-1][0]) + 0.003), -1j * size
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


def strokes(points: NDArray[Any], width: Any, opacity: Any, ink: Floats) -> Paths:
    """A path for each row of points."""
    width, opacity = (
        np.broadcast_to(values, points.shape).ravel().astype(f32) for values in (width, opacity)
    )
    return Paths(
        np.column_stack([points.real.ravel(), points.imag.ravel()]).astype(f32),
        np.arange(len(points) + 1) * points.shape[1],
        width,
        opacity,
        np.zeros(points.size, np.int32),
        ink[None],
    )
