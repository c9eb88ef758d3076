"""The parts of a creature, drawn as an engraver would. Points are complex numbers.

An arm runs from 0 to 1 along the real axis, and may trail a thread.
A head, and the marks on it, have a radius of 1.
`detail` is about how many ribs a part has: large specimens get more and finer lines.
"""

import functools
from dataclasses import dataclass, field
from typing import Any

import numpy as np

OWN, DEEP, PALE, GROUND = range(4)
"""The tones of a part's colour."""
LONGEST = 1.5
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


@dataclass
class Part:
    """Strokes as (points, width, tone, opacity), and dots, which lie on top, as (centre, radius, tone)."""

    strokes: list[tuple[Any, float, int, float]] = field(default_factory=list)
    dots: list[tuple[complex, float, int]] = field(default_factory=list)

    def stroke(self, points: Any, width: float, tone: int = OWN, opacity: float = 1) -> None:
        self.strokes.append((np.asarray(points, complex), width, tone, opacity))

    def spot(self, centres: Any, radii: Any, tone: int = OWN) -> None:
        self.dots += [(centre, radius, tone) for centre, radius in np.broadcast(centres, radii)]

    def blade(self, spine: Any, half_width: Any, lines: int, tone: int, opacity: float = 1) -> None:
        """Fill a shape about `spine` with one stroke that runs to and fro, so that its tone is even."""
        across = 1j * np.gradient(spine) / np.abs(np.gradient(spine)) * half_width
        rows = [(spine + side * across)[:: (-1) ** n] for n, side in enumerate(np.linspace(-1, 1, lines))]
        self.stroke(np.concatenate(rows), 2.3 * float(np.max(half_width)) / (lines - 1), tone, opacity)


def ring(start: float = 0, turns: float = 1) -> Any:
    return np.exp(2j * np.pi * (start + np.linspace(0, turns, 3 + int(48 * turns))))


def _spiral(count: int) -> Any:
    """Points that fill the unit disc like a sunflower's seeds."""
    return np.sqrt((np.arange(count) + 0.5) / count) * np.exp(1j * _GOLDEN_ANGLE * np.arange(count))


def _tendril(part: Part, start: float, width: float, beads: int) -> None:
    """The thread that ends an arm."""
    part.stroke(np.linspace(start, LONGEST, 24), width)
    along = np.linspace(0, 1, beads + 1)[1:]
    part.spot(start + (LONGEST - start) * along**0.8 + 0j, 0.024 - 0.016 * along)


@functools.cache
def harpoon(detail: int) -> Part:
    """A damage arm: a barbed spear."""
    part, along, barb = Part(), np.linspace(0, 1, 8 + detail // 2), np.linspace(0, 1, 5)
    lines = 3 + detail // 4
    stations = np.linspace(0.1, 0.92, 4 + detail // 5)
    lengths = 0.035 + stations * (1 - stations) ** 1.4
    if detail > 8:  # A web of rays joins the barbs.
        for n, at in enumerate(np.linspace(0.1, 0.92, 4 * len(stations) - 3)):
            length = np.interp(at, stations, lengths) * (0.68 if n % 2 else 0.58)
            for side in (-1, 1):
                part.stroke(at + length * _hook(barb * 0.9, side), 0.1 / (detail + 4), OWN, 0.7)
    part.blade(1.2 * along + 0j, 0.036 * (1 - along), 2 * lines, OWN)
    for at, length in zip(stations, lengths, strict=True):
        for side in (-1, 1):
            part.blade(at + length * _hook(barb, side), 0.06 * length * (1 - barb), lines, OWN)
    if detail > 8:
        pores = np.linspace(0.08, 0.8, detail // 2)
        part.spot(pores + 0j, 0.015 * (1 - pores), GROUND)
    return part


def _hook(along: Any, side: int) -> Any:
    return side * 1j * along * (1.15 - 0.25 * along) + along * (0.15 + 0.6 * along)


@functools.cache
def plume(detail: int) -> Part:
    """An eat arm: a feather that combs the water."""
    part, along, barb = Part(), np.linspace(0, 1, 12), np.linspace(0, 1, 5)
    hair = 0.15 / (detail + 6)
    part.blade(0.08 + 0.9 * along + 0j, 0.135 * np.sin(np.pi * along).clip(0) ** 0.8, 9, PALE, 0.6)
    for n, at in enumerate(np.linspace(0, 1, detail + 3)):
        length = (0.07 + 0.24 * np.sin(np.pi * (0.03 + 0.94 * at))) * (0.82 if n % 2 else 1)
        for side in (-1, 1):
            angle = side * (0.55 + 0.55 * barb**1.5) * (1.15 - 0.5 * at)
            points = 0.06 + 0.84 * at + length * barb * np.exp(1j * angle)
            part.stroke(points, hair)
            if detail > 8:
                part.spot(points[-1:], hair * (1.1 if n % 2 else 1.9), DEEP)
    part.blade(along + 0j, 0.011 * (1 - along) + 1e-4, 4, DEEP)
    _tendril(part, 0.9, hair, 0)
    return part


@functools.cache
def pod(detail: int) -> Part:
    """A reproduce arm: a ribbed sac of eggs on a stalk, with a string of beads."""
    part, along = Part(), np.linspace(0, 1, 15)
    hair = 0.12 / (detail + 6)
    spine, girth = 0.95 * along + 0j, 0.005 + 0.17 * np.sin(np.pi * along**1.15).clip(0) ** 2.2
    part.blade(spine[2:-2], (girth[2:-2] - 0.02).clip(0.001), 11, PALE, 0.7)
    for side in np.sin(np.linspace(-np.pi / 2, np.pi / 2, 3 + detail // 2)):
        part.stroke(spine + 1j * side * girth, hair, DEEP if abs(side) > 0.9999 else OWN)
    count = 1 + detail * detail // 28
    eggs = _spiral(count) * (count > 1)
    eggs, size = 0.52 + 0.16 * eggs.real + 0.11j * eggs.imag, 0.09 / np.sqrt(count)
    part.spot(eggs, size, DEEP)
    if detail > 8:
        part.spot(eggs, 0.72 * size, OWN)
        part.spot(eggs, 0.3 * size, GROUND)
        for at in np.linspace(0.24, 0.8, detail // 2):
            edge = np.interp(at, spine.real, girth)
            for side in (-1j, 1j):
                tip = at + side * 1.36 * edge + 0.22 * (at - 0.5)
                part.stroke([at + side * edge, tip], hair)
                part.spot([tip], 1.8 * hair, DEEP)
    _tendril(part, 0.93, 1.3 * hair, 3 + detail // 5)
    return part


@functools.cache
def head(detail: int) -> Part:
    """A pierced shell with a fringe."""
    part = Part()
    if detail > 5:
        for n, spoke in enumerate(np.exp(2j * np.pi * np.arange(3 * detail) / (3 * detail))):
            reach = 2.2 if n % 3 == 0 else 1.65
            part.stroke(spoke * np.array([1, reach]), 0.55 / (detail + 6))
            if n % 3 == 0:
                part.spot([spoke * reach], 1.3 / (detail + 6), DEEP)
    part.spot([0j], 1, DEEP)
    part.spot([0j], 0.94, OWN)
    if detail > 8:
        pores = 0.86 * _spiral(detail * detail // 8)
        pores = pores[np.abs(pores) > 0.5]
        part.spot(pores, (2.7 - 1.5 * np.abs(pores)) / detail, PALE)
    part.spot([0j], 0.42, GROUND)
    return part


@functools.cache
def nucleus(detail: int) -> Part:
    part = Part()
    part.spot([0j], 0.22, DEEP)
    return part


@functools.cache
def cross(detail: int) -> Part:
    """The mark of the hunted: an X, and a broken ring round the whole body."""
    part = Part()
    for corner in (1 + 1j, 1 - 1j):
        part.stroke(0.18 * np.array([corner, -corner]), 0.1)
    dashes = 2 * detail
    for start in np.arange(dashes) / dashes:
        part.stroke(6.3 * ring(start, 0.55 / dashes), 0.8 / (detail + 4))
    return part


@functools.cache
def heart(detail: int) -> Part:
    """The mark of the courting: a heart, and a ring of pearls."""
    part, turn = Part(), np.linspace(0, 2 * np.pi, 25)
    rise = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
    outline = (np.sin(turn) ** 3 - 1j * (rise + 1.5) / 16) * 0.22
    for scale in (1, 0.65, 0.3):
        part.stroke(outline * scale, 0.09)
    part.spot(6.3 * np.exp(2j * np.pi * np.arange(3 * detail) / (3 * detail)), 1.1 / (detail + 4))
    return part
