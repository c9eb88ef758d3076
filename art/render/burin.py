"""Opaque engraved shapes, filled and stroked, and stacked by height. Places are complex numbers."""

from collections.abc import Callable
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
_GOLD = (0.76, 0.018, 0.125)
IVORY, GOLD = -2, -1
"""Their rows in `tones_of`."""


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
    """How deeply its tip is waved."""
    lobes: int = 0


def tones_of(palette: Palette) -> NDArray[np.float32]:
    """For each colour, then ivory and gold, a ramp: night at tone 0, the colour at 0.5, paper at 1."""
    night, paper = to_oklab(palette.ground("night")), to_oklab(palette.ground("paper"))
    inks = to_oklab(palette.on("paper", len(palette.colours)))
    inks = np.vstack([inks, paper + _IVORY, _GOLD])[:, None]
    away = np.linspace(-1, 1, TONES)[:, None]
    lab = inks + (np.where(away < 0, night, paper) - inks) * np.abs(away) ** (1, 1.5, 1.5)
    # Chroma outlasts lightness, or tints would be grey. Yellow deepens by way of orange, not olive.
    yellowness = np.exp(-(((np.arctan2(inks[..., 2], inks[..., 1]) - 1.5) / 0.4) ** 2))
    chroma = (lab[..., 1] + 1j * lab[..., 2]) * np.exp(0.95j * yellowness * np.minimum(away[:, 0], 0))
    chroma[IVORY] += (0.03 + 0.04j) * np.sin(np.pi * np.maximum(-away[:, 0], 0))  # Its shadows are warm.
    lab[..., 1], lab[..., 2] = chroma.real, chroma.imag
    return from_oklab(lab).astype(np.float32)


def shade_of(ink: Any, tone: Any) -> NDArray[np.int32]:
    """The row of `tones_of`, laid end to end. For ivory and gold it counts back from the end."""
    return np.asarray(ink * TONES + np.rint(np.clip(tone, 0, 1) * (TONES - 1)), np.int32)


class Cut(NamedTuple):
    """Lines of one length. All but `lines` have a value for each."""

    lines: Places
    width: NDArray[Any]
    shade: NDArray[Any]
    height: NDArray[Any]
    opacity: NDArray[Any]
    filled: NDArray[Any]


@dataclass
class Burin:
    """Collects strokes and shapes. Higher ones hide lower ones, and at one height the later the earlier."""

    cuts: list[Cut] = field(default_factory=list)

    def stroke(self, lines: Any, width: Any, ink: Any, tone: Any, height: Any, opacity: float = 1) -> None:
        """Lines run along the last axis, and the other arguments are broadcast against the rest."""
        self._cut(lines, width, shade_of(ink, tone), height, opacity, False)

    def fill(self, lines: Any, ink: Any, tone: Any, height: Any, opacity: float = 1) -> None:
        self._cut(lines, 4 * HAIR, shade_of(ink, tone), height, opacity, True)

    def flood(self, outlines: list[Places], ink: int, tone: float, height: float, opacity: float = 1) -> None:
        """One shape of several closed outlines, of which holes run the other way. It stays through a loop."""
        if outlines:
            # Straight bridges lead to each outline and back, and so enclose nothing.
            home = outlines[0][0]
            joined = np.concatenate([np.r_[home, line[0], line, line[-1], home] for line in outlines])
            self._cut(joined, 0, shade_of(ink, tone), height, opacity, True)

    def dot(self, at: Any, radius: Any, ink: Any, tone: Any, height: Any, opacity: float = 1) -> None:
        self.stroke(np.asarray(at)[..., None] + np.array([0, 1e-5]), 2 * radius, ink, tone, height, opacity)

    def repeat(self, move: Callable[[Places], Places]) -> None:
        """Add a moved copy of everything so far."""
        self.cuts += [cut._replace(lines=move(cut.lines), height=cut.height + 1e-4) for cut in self.cuts]

    def blades(
        self, base: Any, axis: Any, bend: Any, form: Form, ink: Any, tone: Any, height: Any, skew: Any = 1
    ) -> None:
        """Leaves or petals, each from its `base` along its `axis`, and bowed sideways by `bend`.

        `skew` turns and scales the crosswise direction of one that is seen aslant.
        """
        base, axis, bend, ink, tone, height, skew = (
            one.reshape(-1, 1) for one in np.broadcast_arrays(base, axis, bend, ink, tone, height, skew)
        )
        if not len(base):
            return
        half = float(np.abs(axis * skew).max()) * form.breadth

        def at(along: Any, across: Any, scale: Any = 1) -> Places:
            """`along` runs from 0 to 1, through 0.5 at the widest, and `across` from -1 to 1."""
            t, bow = scale * along ** (1 / form.shoulder), 1j * bend[..., None]
            side = np.abs(np.sin(np.pi * along)) ** form.point * form.breadth * across * np.sqrt(scale)
            if form.lobes:
                side = side * (0.42 + 0.58 * np.abs(np.sin(np.pi * form.lobes * along)))
                t = t + 0.55 * np.abs(side)
            if form.frill:
                t = t * (1 + form.frill * t * np.sin(8 * side / form.breadth + 90 * bend[..., None]))
            shape = t + bow * t * t + 1j * side * skew[..., None] * (1 + 1.2 * bow * t)
            return base[..., None] + axis[..., None] * shape

        ease = (1 - np.cos(np.linspace(0, np.pi, 15 if form.frill else 8))) / 2
        if form.lobes:
            ease = np.linspace(0, 1, 5 * form.lobes + 1)
        round_trip, sides = np.r_[ease, ease[::-1]], np.repeat([1, -1], len(ease))
        outline, run = at(round_trip, sides), np.linspace(0, 1, 4)
        self.fill(outline - LIGHT * 0.3 * min(half, 0.012), ink, 0.04, height, 0.24)
        if form.veined:
            lit = np.where((1j * axis * LIGHT.conjugate()).real > 0, 1, -1)
            self.fill(outline, ink, tone - 0.055, height)
            self.fill(at(round_trip, lit[..., None] * (sides > 0)), ink, tone + 0.045, height)
            roots = np.linspace(0.06, 0.76, int(np.clip(half / 0.0016, 3, 9)))[:, None]
            if form.lobes:
                roots = (np.arange(form.lobes)[:, None] + 0.5) / form.lobes
            along = (
                roots - 0.05 * (1 - run[::3]) if form.lobes else roots + 0.2 * run**1.5 * (1 - 0.3 * roots)
            )
            for side in (1, -1):
                veins = at(along, side * 0.9 * np.linspace(0, 1, along.shape[1]))
                self.stroke(veins, HAIR * 0.9, ink, tone + np.where(side * lit > 0, 0.17, -0.19), height)
            self.stroke(at(0.93 * run, 0), HAIR * 1.6, ink, tone + 0.25, height)
        else:
            # Each smaller copy is deeper, so a petal darkens toward the heart of its flower.
            scales = np.linspace(1, 0.42, int(np.clip(half / 0.0014, 3, 8)))
            self.fill(at(round_trip, sides, scales[:, None]), ink, tone + 0.5 * (scales - 0.9), height)
            hatches = int(np.clip(half / 0.0011, 3, 17))
            reach = 0.3 + 0.55 * (np.arange(hatches)[:, None] * 0.618 % 1)
            fan = np.linspace(-0.85, 0.85, hatches)[:, None]
            self.stroke(
                at(0.02 + reach * run**1.5, fan), HAIR, ink, np.minimum(tone - 0.2, 0.42), height, 0.55
            )
        self.stroke(outline, HAIR * 1.3, ink, 0.5 * tone - 0.03, height)

    def paths(self, tones: NDArray[np.float32]) -> Paths:
        places = np.concatenate([cut.lines.ravel() for cut in self.cuts])
        counts = np.concatenate([np.full(len(cut.lines), cut.lines.shape[1]) for cut in self.cuts])
        width, shade, height, opacity, filled = map(np.concatenate, list(zip(*self.cuts, strict=True))[1:])
        order = np.argsort(height, kind="stable")
        starts, stroke = np.r_[0, np.cumsum(counts[order])], order.repeat(counts[order])
        moved = (np.cumsum(counts) - counts)[order] - starts[:-1]
        places = places[np.arange(len(stroke)) + moved.repeat(counts[order])]
        colours = tones.reshape(-1, 3)
        return Paths(
            np.stack([places.real, places.imag], axis=1).astype(np.float32),
            starts,
            width[stroke].astype(np.float32),
            opacity[stroke].astype(np.float32),
            shade[stroke] % len(colours),
            colours,
            filled[order],
        )

    def _cut(self, lines: Places, *each: Any) -> None:
        spread = (np.broadcast_to(one, lines.shape[:-1]).ravel() for one in each)
        self.cuts.append(Cut(lines.reshape(-1, lines.shape[-1]), *spread))
