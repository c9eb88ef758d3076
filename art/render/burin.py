"""Opaque engraved shapes, built of strokes and stacked by height. Places are complex numbers."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..marks import Paths
from .colour import from_oklab, to_oklab
from .palette import Palette

Places = NDArray[np.complex128]
HAIR = 0.00042
LIGHT = complex(-0.6, -0.8)
"""The way to the light."""
TONES = 128
_IVORY = (-0.13, 0.012, 0.03)
"""From the paper, in OKLab."""
_BRUSH = 0.0034
"""The distance between the strokes that fill a blade."""


class Form(NamedTuple):
    """The outline of a leaf or petal."""

    breadth: float
    """Half its width over its length."""
    shoulder: float
    """Above 1 it is widest toward the tip, and below 1 toward the base."""
    point: float
    """0.5 is round and 1 is pointed."""
    veined: bool
    """Whether it is hatched outward from a midrib, or else upward from the base."""
    frill: float = 0
    """How deeply its edge is waved."""


def tones_of(palette: Palette) -> NDArray[np.float32]:
    """For each colour and then ivory, a ramp: night at tone 0, the colour itself at 0.5, paper at 1."""
    night, paper = to_oklab(palette.ground("night")), to_oklab(palette.ground("paper"))
    inks = to_oklab(palette.on("paper", len(palette.colours)))
    inks = np.vstack([inks, paper + _IVORY])[:, None]
    away = np.linspace(-1, 1, TONES)[:, None]
    end = np.where(away < 0, night, paper)
    # Chroma outlasts lightness, or tints would be grey and shadows muddy.
    lab = inks + (end - inks) * np.abs(away) ** (1, 1.4, 1.4)
    return from_oklab(lab).astype(np.float32)


@dataclass
class Burin:
    """Collects strokes. Higher ones hide lower ones, and at one height the later hide the earlier."""

    cuts: list[tuple[NDArray[Any], ...]] = field(default_factory=list)

    def stroke(self, lines: Any, width: Any, ink: int, tone: Any, height: Any) -> None:
        """Lines run along the last axis, and the other arguments are broadcast against the rest."""
        shade = ink * TONES + np.rint(np.clip(tone, 0, 1) * (TONES - 1))
        each = (lines.shape[-1], width, shade, height)
        self.cuts.append((lines.ravel(), *(np.broadcast_to(one, lines.shape[:-1]).ravel() for one in each)))

    def dot(self, at: Any, radius: Any, ink: int, tone: Any, height: Any) -> None:
        self.stroke(np.asarray(at)[..., None] + np.array([0, 1e-5]), 2 * radius, ink, tone, height)

    def blades(self, base: Any, axis: Any, bend: Any, form: Form, ink: int, tone: Any, height: Any) -> None:
        """Leaves or petals, each from its `base` along its `axis`, and bowed sideways by `bend`."""
        base, axis, bend, tone, height = (
            one.reshape(-1, 1) for one in np.broadcast_arrays(base, axis, bend, tone, height)
        )
        if not len(base):
            return
        half = np.abs(axis) * form.breadth

        def at(along: Any, across: Any, inset: Any = 0) -> Places:
            """`along` runs from 0 to 1, through 0.5 at the widest, and `across` from -1 to 1."""
            t, bow = along ** (1 / form.shoulder) * (1 - 0.8 * inset * form.breadth), 1j * bend[..., None]
            side = np.maximum(np.abs(np.sin(np.pi * along)) ** form.point - inset, 0) * form.breadth * across
            shape = t + bow * t * t + 1j * side * (1 + 1.5 * bow * t)
            if form.frill:
                shape = shape * (1 + form.frill * t * np.sin(17 * np.angle(shape) + 90 * bend[..., None]))
            return base[..., None] + axis[..., None] * shape

        count = 2 * int(np.clip(np.ceil(half.max() / _BRUSH), 2, 8))
        inset, across = 1.25 / count, np.linspace(-1, 1, count)
        ease = (1 - np.cos(np.linspace(0, np.pi, 17 if form.frill else 9))) / 2
        round_trip, sides = np.r_[ease, ease[::-1]], np.repeat([1, -1], len(ease))
        lit = (1j * axis * LIGHT.conjugate()).real / np.abs(axis)
        shading = (
            np.sign(lit) * (0.075 * np.sign(across) - 0.05 * across)
            if form.veined
            else 0.06 * lit * across + 0.03 * across * across
        )
        first = np.arcsin(inset ** (1 / form.point)) / np.pi
        self.stroke(at(round_trip, 0.85 * sides, 0.5 * inset), inset * half, ink, tone, height)
        fill = at(first + (1 - 2 * first) * ease, across[:, None], inset)
        self.stroke(fill, 2 * inset * half, ink, tone + shading, height)

        hatches = int(np.clip(half.max() / (0.0011 if form.veined else 0.0007), 3, 36))
        run = np.linspace(0, 1, 4)
        if form.veined:
            roots = np.linspace(0.04, 0.8, hatches)[:, None]
            for side in (1, -1):
                veins = at(roots + 0.2 * run**1.5 * (1 - 0.3 * roots), side * 0.94 * run)
                self.stroke(veins, HAIR * 0.8, ink, tone + np.where(side * lit > 0, 0.17, -0.19), height)
            self.stroke(at(0.93 * ease[::2], 0), HAIR * 1.5, ink, tone + 0.27, height)
        else:
            reach = 0.16 + 0.6 * (np.arange(hatches)[:, None] * 0.618 % 1) ** 2
            fan = np.linspace(-0.9, 0.9, hatches)[:, None]
            self.stroke(
                at(0.02 + 1.2 * reach * run**2, fan), HAIR * 1.1, ink, np.minimum(tone - 0.13, 0.46), height
            )
            self.stroke(
                at(0.02 + 0.7 * reach[::-1] * run**2, fan), HAIR * 1.3, ink, 0.5 * tone - 0.02, height
            )
        self.stroke(at(round_trip, sides), HAIR * 1.5, ink, 0.4 * tone - 0.03, height)

    def paths(self, tones: NDArray[np.float32]) -> Paths:
        places, counts, width, shade, height = map(np.concatenate, zip(*self.cuts, strict=True))
        order = np.argsort(height, kind="stable")
        starts, stroke = np.r_[0, np.cumsum(counts[order])], order.repeat(counts[order])
        moved = (np.cumsum(counts) - counts)[order] - starts[:-1]
        places = places[np.arange(len(stroke)) + moved.repeat(counts[order])]
        points = np.stack([places.real, places.imag], axis=1).astype(np.float32)
        opaque = np.ones(len(points), np.float32)
        return Paths(
            points,
            starts,
            width[stroke].astype(np.float32),
            opaque,
            shade[stroke].astype(np.int32),
            tones.reshape(-1, 3),
        )
