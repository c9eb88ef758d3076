"""Flowers as an engraver cuts them: lines that run with each petal's trail, and carry its light or shade."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from ...draw import Paths, Reals, Scene, SeededRandom
from ..shared.flower_colours import LEAF, MOSS, POLLEN, shade_of
from ..shared.splines import refined
from ..shared.translucent import Pile, coarseness_for, rim
from .daylight import Lit, daylight
from .flower import Part

Marking = Literal["heart", "tip", "flame", "velvet", "snow"]
f32 = np.float32
_PITCH, _STEP = 0.0019, 0.006
"""Canvas units between lines, and between points along one."""
_MOST_POINTS = 2_000_000
_SOFTNESS = 0.012
_STRENGTHS = {
    "petal": (1, 1),
    "sepal": (0.5, 0.9),
    "capsule": (0.6, 2.6),
    "stem": (0.45, 0.7),
    "leaf": (0.11, 0.75),
    "pad": (0.11, 0.75),
}
"""At night and on paper."""


class _Surface(NamedTuple):
    """For each point of some sheets, what stays the same however they move."""

    sheen: Reals
    """A factor on its light."""
    boldness: Reals
    """A factor on its line's width."""
    stain: Reals | np.float32
    """How deeply it is dyed."""
    dye: Reals | int


@dataclass(frozen=True)
class Engraving:
    dyes: Reals
    paper: bool
    marking: Marking
    transparency: float
    scene: Scene
    random: SeededRandom

    @property
    def coarseness(self) -> float:
        return coarseness_for(self.scene)

    def marks(self, parts: list[Part], window: Reals) -> Iterator[Paths]:
        sheets = [part for part in parts if part.kind != "stamen"]
        groups = [part.points for part in sheets]
        extents = np.array([part.extent for part in sheets]).reshape(-1, 2) / (_PITCH, _STEP)
        needed = extents.prod(axis=1) @ [len(group) for group in groups]
        counts = extents / self.coarseness / max(needed / _MOST_POINTS, 1) ** 0.5
        fine = [
            np.stack([refined(group[..., axis], lines, steps) for axis in range(3)], axis=-1)
            for group, (lines, steps) in zip(groups, np.maximum(counts, (7, 14)).astype(int), strict=True)
        ]
        stamens = [part for part in parts if part.kind == "stamen"]
        anthers = [self._anthers(part) for part in stamens]
        pile = Pile([*map(_thinned, fine), *anthers], 1500 / self.coarseness, _SOFTNESS, self.scene)
        for number, (part, lit) in enumerate(zip(sheets, daylight(sheets, window, pile), strict=True)):
            yield from self._sheets(part, fine[number], lit, pile, number)
        for number, (part, own) in enumerate(zip(stamens, anthers, strict=True), len(sheets)):
            yield from self._stamens(part, own, pile, number)

    def _surface(self, part: Part, count: int, lines: int, steps: int) -> _Surface:
        breadth, length = part.extent

        def noise(name: str, across: float, along: float, octaves: int = 1) -> Reals:
            """With features of this width and length."""
            places = np.arange(count)[:, None] * 97.3 + np.linspace(0, breadth / across, lines)
            rows = self.random.noise(name, np.linspace(0, length / along, steps), places.ravel(), octaves)
            return rows.reshape(count, lines, steps)

        streak, crease = noise("streak", 0.0024, 0.2), noise("crease", 0.014, 0.07, 2)
        sheen = (1 + 0.17 * crease) * min(
            0.66 + breadth / length, 1
        )  # A quill is seen through both its sides.
        if part.kind == "petal":
            return _Surface(
                sheen, 0.62 + 0.3 * streak, self._dye(part.rank, crease + 0.3 * streak), part.pose.dye
            )
        green = np.where((streak > 0) & (part.kind not in ("leaf", "pad")), MOSS, LEAF)  # Two, by turns.
        return _Surface(sheen, 0.62 + 0.3 * streak, f32(0.7), green.astype(f32))

    def _sheets(self, part: Part, points: Reals, lit: Lit, pile: Pile, number: int) -> Iterator[Paths]:
        breadth, (count, lines, steps, _), petal = part.extent[0], points.shape, part.kind == "petal"
        surface = self.scene.once(f"surface {number}", lambda: self._surface(part, count, lines, steps))
        light = (refined(lit.light, lines, steps) * surface.sheen).clip(0)
        shadow, dye = (1 - light).clip(0), surface.stain
        if self.paper:
            deep = shadow * shadow * np.sqrt(shadow)
            depth, tone = 0.48 * dye + 0.6 * deep, 0.07 + dye * (0.1 + 0.85 * shadow) + 1.4 * deep * shadow
        else:
            depth, tone = 0.1 + 0.52 * dye + 0.7 * shadow**1.6, 3 * np.tanh(1.6 * light**2) + 0.09
        if not petal and self.paper:
            tone = 2 * tone + 0.3
        strength = part.pose.strength * self.scene.exposure * _STRENGTHS[part.kind][self.paper]
        apart = np.linalg.norm(np.gradient(part.points, axis=1), axis=3) * part.points.shape[1] / lines
        width = refined(apart * (lit.facing + 0.08) ** 0.8, lines, steps) * surface.boldness
        transparency = self.transparency if petal else self.transparency**2.5
        yield pile.lines(
            points, number, transparency, width, tone * strength, shade_of(surface.dye, depth), self.dyes
        )

        def outline(values: Reals) -> Reals:
            return values[:, :, -1] if part.kind == "pad" else rim(values)

        if part.kind not in ("stem", "capsule"):
            edge = (
                strength * min(0.3 + breadth / 0.1, 1) * (1.3 if self.paper else 0.15 + 2.2 * outline(light))
            )
            shade = shade_of(
                part.pose.dye if petal else LEAF, outline(depth) + (0.4 if self.paper else -0.25)
            )
            yield pile.lines(
                outline(points), number, transparency, 0.0009 * self.coarseness, edge, shade, self.dyes
            )

    def _dye(self, rank: Reals, streak: Reals) -> Reals:
        """How deeply each point of a petal is dyed, from 0 to 1."""
        _, lines, steps = streak.shape
        along, across = np.linspace(0, 1, steps, dtype=f32), np.linspace(-1, 1, lines, dtype=f32)[:, None]
        match self.marking:
            case "heart":
                dye = 1.35 - 1.4 * along * (0.65 + 0.35 * rank[:, None, None].astype(f32))
            case "tip":
                dye = along**4 * 0.9 + 0.15 * across**4 + (1 - 2.5 * along).clip(0)
            case "flame":
                dye = 1.15 - 0.9 * np.abs(across) - 0.5 * along**3 + 0.12 * streak
            case "velvet":
                dye = 1.25 - 0.6 * along**4
            case "snow":
                dye = 0.9 - 1.7 * along
        return (dye + 0.12 * streak).clip(0, 1.2)

    def _anthers(self, part: Part) -> Reals:
        """A small sheet at the end of each stamen."""
        tips, before = part.points[:, :, -1:], part.points[:, :, -3:-2]
        t, across = np.linspace(-1, 1, 9), np.linspace(-1, 1, 6)[:, None]
        askew = self.random.many("anther", len(tips), -0.5, 0.5)[:, None, None]
        lobes = 0.017 * t + 0.0056j * across * np.sqrt(1 - t * t) + 0.003j * t * t
        flat = _girth(part) * np.exp(1j * (np.angle((tips - before) @ (1, 1j, 0)) + askew)) * lobes
        return tips + np.stack([flat.real, flat.imag, 0 * flat.real], axis=-1)

    def _stamens(self, part: Part, anthers: Reals, pile: Pile, number: int) -> Iterator[Paths]:
        """Each filament is a bare trail."""
        points, girth, strength = part.points[:, 0], _girth(part), part.pose.strength * self.scene.exposure
        along, transparency = np.linspace(0, 1, points.shape[1]), max(self.transparency, 0.3)
        shade = shade_of(part.pose.dye, 1 - (0.1 if self.paper else 1) * along)
        width, opacity = girth * (0.004 - 0.002 * along), (1.3 if self.paper else 2) * strength * along**1.5
        yield pile.lines(points, number, transparency, width, opacity, shade, self.dyes)
        shade = shade_of(POLLEN, np.linspace(0, 0.5, anthers.shape[1])[:, None] + (0 if self.paper else 0.35))
        yield pile.lines(anthers, number, transparency**2, 0.0019 * girth, 2.4 * strength, shade, self.dyes)


def _girth(stamens: Part) -> float:
    """Those of a small flower are not quite so much smaller."""
    return (0.5 * stamens.pose.size) ** 0.75


def _thinned(sheets: Reals) -> Reals:
    """Enough of their lines to keep their shape."""
    lines = sheets.shape[1]
    return sheets[:, np.linspace(0, lines - 1, lines // 5 + 3).round().astype(int)]
