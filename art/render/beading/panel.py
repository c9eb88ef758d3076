"""The cloth that beadwork is sewn on: its outline, its weave, and the strings of beads that edge it."""

import functools
from collections.abc import Iterator
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...marks import Floats, Mesh
from ...params import Params, param
from ...seeds import uniform
from .lustre import NO_SKETCH
from .stuffs import Stuff

f32 = np.float32
Array = NDArray[Any]
Like = tuple[Array, float, Stuff]
"""The places of some beads, as complex numbers, with their radius and stuff."""
_THREADS = 520
"""To the canvas unit."""


class Row(Params):
    radius: float = param("Of its beads.", 0.002, 0.05, "canvas units")
    stuffs: list[Stuff] = param(
        "What they are made of, in turn from the middle of a side.", min_length=1, max_length=50
    )

    def threaded(self, sides: Array) -> Iterator[Like]:
        """Beads at these places, (sides, beads), as large as their spacing allows."""
        turn = np.abs(np.arange(sides.shape[1]) - sides.shape[1] // 2) % len(self.stuffs)
        radius = min(1.06 * self.radius, float(np.median(np.abs(np.diff(sides)))) / 1.95)
        return ((sides[:, turn == number].ravel(), radius, stuff) for number, stuff in enumerate(self.stuffs))


def rosette(centre: complex, rows: list[Row]) -> Iterator[Like]:
    """A stone, which is the first row, and strings round it."""
    reached = 0.0
    for row in rows:
        if reached:
            repeat = 2 * len(row.stuffs)
            count = repeat * max(round(np.pi * (reached / row.radius + 1) / repeat), 1)
            turns = np.angle(centre or 1j) + 2 * np.pi * np.arange(count) / count
            yield from row.threaded(centre + (reached + row.radius) * np.exp(1j * turns)[None])
        else:
            yield np.array([centre], complex), row.radius, row.stuffs[0]
        reached += row.radius * (2 if reached else 1)


class Panel(Params):
    sides: int = param("How many sides it has.", 3, 64)
    bulge: float = param(
        "0 makes them straight, 1 a circle, and more scallops; below 0 they are hollow.", -2, 10
    )
    upright: Literal["side", "corner"] = param("Which is at the top.")
    border: list[Row] = param("The strings round its edge, from the inside.", max_length=20)
    boss: list[Row] = param("A stone in the middle, and the strings round it.", max_length=20)
    cloth: Literal["bright", "accent", "dark"] = param("The colour of the cloth and the field.")

    @property
    def hem(self) -> float:
        return 2 * sum(row.radius for row in self.border)

    def edge(self, turns: Array, size: float, out: float = 0) -> Array:
        """The distance at these bearings to a line `out` beyond a field whose corners are `size` away."""
        half = np.pi / self.sides
        off = (turns - self._first + half) % (2 * half) - half
        sag = size * (1 - np.cos(half)) * (self.bulge or 1e-4)
        radius = ((size * np.sin(half)) ** 2 + sag**2) / (2 * sag)
        centre = size * np.cos(half) + sag - radius
        reach = np.sqrt(((radius + out) ** 2 - (centre * np.sin(off)) ** 2).clip(0))
        return np.asarray(centre * np.cos(off) + np.sign(sag) * reach)

    def size_within(self, half_width: float) -> float:
        turns, size = np.linspace(0, 2 * np.pi, 8 * self.sides + 1), half_width
        for _ in range(6):
            rim = self.edge(turns, size, self.hem) * np.exp(1j * turns)
            size = max(size * half_width / max(np.abs(rim.real).max(), np.abs(rim.imag).max()), 0.02)
        return size

    def middle(self, size: float) -> complex:
        """Of the box round it. With an odd number of sides, that is not its centre."""
        up, down = (
            self.edge(turns, size, self.hem) * np.abs(np.sin(turns))
            for turns in np.linspace((-np.pi, 0), (0, np.pi), 360).T
        )
        return 0.5j * float(down.max() - up.max())

    def room(self, places: Array, size: float) -> Array:
        """The distance to the border or the boss."""
        turns = np.linspace(-np.pi, np.pi, 7200)
        edge = self.edge(turns, size)
        slant = np.hypot(1, np.gradient(edge, turns) / edge)
        far, bearing = np.abs(places), np.angle(places)
        boss = sum(2 * row.radius for row in self.boss) - (self.boss[0].radius if self.boss else 1)
        return np.minimum(
            (np.interp(bearing, turns, edge) - far) / np.interp(bearing, turns, slant), far - boss
        )

    def trimmings(self, size: float) -> Iterator[Like]:
        """The border and the boss."""
        out, half = 0.0, np.pi / self.sides
        turns = self._first + np.linspace(-half, half, 201)
        for row in self.border:
            side = self.edge(turns, size, out + row.radius) * np.exp(1j * turns)
            way = np.append(0, np.abs(np.diff(side)).cumsum())
            count = 2 * max(round(way[-1] / 4 / row.radius), 1)
            at = np.interp(np.arange(count) / count * way[-1], way, side)
            yield from row.threaded(at * np.exp(2j * half * np.arange(self.sides))[:, None])
            out += 2 * row.radius
        yield from rosette(0, self.boss)

    def woven(self, size: float, colour: Array, middle: complex) -> Mesh:
        """The cloth, a little brighter in the middle, with the shadow that it casts."""
        turns = np.linspace(0, 2 * np.pi, 48 * self.sides + 1)
        rim = self.edge(turns, size, self.hem - (self.border[-1].radius if self.border else 0)) * np.exp(
            1j * turns
        )
        fall = np.linspace(0, 1, 8)
        rings = np.concatenate(
            [
                [0 * rim, rim],
                rim + 0.022 * fall[:, None] * np.exp(1j * turns) + (0.007 + 0.012j) * fall[:, None],
            ]
        )
        rings += middle
        depth = np.arange(len(rings)).repeat(len(turns))
        points = np.c_[rings.real.ravel(), rings.imag.ravel(), depth].astype(f32)
        corner = (np.arange(len(rings) - 1)[:, None] * len(turns) + np.arange(len(turns) - 1)).reshape(-1, 1)
        triangles = corner + np.array([0, 1, len(turns), 1, len(turns) + 1, len(turns)])
        colours = np.array([1.15, 0.9, *[0.08] * len(fall)])[depth, None] * colour
        opacity = np.array([1, 1, *(0.6 * (1 - fall) ** 2.5)])[depth]
        return Mesh(
            points,
            triangles.reshape(-1, 3).astype(np.int32),
            colours.astype(f32),
            opacity.astype(f32),
            np.zeros(len(depth), f32),
            points[:, :2] * f32(8 * _THREADS),
            _weave(),
            NO_SKETCH,
        )

    @property
    def _first(self) -> float:
        """The direction of the middle of a side."""
        return -np.pi / 2 + np.pi / self.sides * (self.upright == "corner")


@functools.cache
def _weave() -> Floats:
    y, x = np.mgrid[:512, :512]
    over = (x // 8 + y // 8) % 2
    across, along = np.where(over, x, y), np.where(over, y, x)
    thread = np.sin(np.pi * (across % 8 + 0.5) / 8) * (0.7 + 0.3 * np.sin(np.pi * (along % 8 + 0.5) / 8))
    tone = (0.6 + 0.7 * thread) * (0.86 + 0.28 * uniform("weave", "thread", across // 8, over))
    return np.dstack([tone] * 3 + [0 * tone] * 3).astype(f32)
