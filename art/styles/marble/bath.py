"""Inks afloat on a marbler's bath, as shapes whose outlines stay smooth however they are drawn out.

A drop pushes earlier ink aside and keeps its area, as in Aubrey Jaffer's mathematical marbling.
Places are complex numbers.
"""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from ...draw import (
    Floats,
    Integers,
    Longs,
    Numbers,
    Paths,
    Places,
    Reals,
    Rect,
    in_threads,
    kernel,
    paths_through,
    points_of,
)

BAND, STONE, STREAK = 0, 1, 3
"""How sharply a shape tapers to its ends."""
_SHAPE = np.dtype(
    [(name, "f8") for name in ("along", "length", "across", "width", "taper")]
    + [("origin", "c16"), ("drops", "i8"), ("shade", "i4")]
)
_FIRST_STRIDE, _LONGEST_STRIDE, _STRAY, _HALVINGS = 0.011, 0.02, 1.6e-4, 12
_MOST_SAMPLES = 700_000
_AT_ONCE = 4096
"""So many samples stay in the processor's cache."""
_NOMINAL_WIDTH = 0.002


@dataclass
class Bath:
    shapes: list[Numbers] = field(default_factory=list)
    drops: "array[float]" = field(default_factory=lambda: array("f"))
    """The x, y and squared radius of each."""

    def drop(self, at: complex, radius: float) -> None:
        """Clear a disc. What is laid from now on is not moved by it."""
        self.drops.extend((at.real, at.imag, radius**2))

    def lay(self, origin: complex, **columns: ArrayLike) -> None:
        """Shapes, whose middles lie `along` to the right of the origin and `across` below it."""
        shapes = np.zeros(np.broadcast(*columns.values()).size, _SHAPE)
        common = {"origin": origin, "drops": len(self.drops) // 3}
        for name, values in (columns | common).items():
            shapes[name] = values
        self.shapes.append(shapes)

    def pushed(self, places: Places, drops: Longs) -> Places:
        """Where places end up, each laid after this many drops. `drops` must be in order."""
        x, y = places.real.astype(np.float32), places.imag.astype(np.float32)
        table = np.array(self.drops, np.float32).reshape(-1, 3)
        _push(x, y, table, np.searchsorted(drops, np.arange(len(table)), "right"))
        return x + 1j * y.astype(float)

    def lift(self, carry: Callable[[Places], Places], frame: Rect, colours: Floats) -> Paths:
        """The print. Outlines gain points wherever `carry` bends or stretches them within the frame."""
        shapes = np.concatenate(self.shapes)

        def sides(owner: Integers, share: Reals) -> Places:
            """(n, 2): a point on each side of a shape, this far from its first end."""
            parts = [np.s_[first : first + _AT_ONCE] for first in range(0, len(owner), _AT_ONCE)]
            return np.concatenate(in_threads(lambda part: some_sides(owner[part], share[part]), parts))

        def some_sides(owner: Integers, share: Reals) -> Places:
            one = {name: shapes[name][owner, None] for name in _SHAPE.names or ()}
            share = share[:, None]
            run = np.where(one["taper"] == STONE, -np.cos(np.pi * share), 2 * share - 1)
            half = one["width"] / 2 * (1 - run * run) ** (one["taper"] / 2)
            along, across = one["along"] + run * one["length"] / 2, one["across"] + half * (-1, 1)
            laid = (one["origin"] + along + 1j * across).ravel()
            return carry(self.pushed(laid, one["drops"].repeat(2))).reshape(-1, 2)

        counts = np.maximum(shapes["length"] / _FIRST_STRIDE, 7).astype(int)
        owner = np.arange(len(shapes)).repeat(counts)
        share = _places_within(counts) / (counts - 1)[owner]
        points, rough = sides(owner, share), np.flatnonzero(share < 1)
        for _ in range(_HALVINGS):
            halfway = (share[rough] + share[rough + 1]) / 2
            middle, here, there = sides(owner[rough], halfway), points[rough], points[rough + 1]
            chord = there - here
            stray = np.abs(((middle - here) * chord.conjugate()).imag) / (np.abs(chord) + 1e-9)
            uneven = np.abs(2 * middle - here - there) > 0.5 * np.abs(chord) + 4 * _STRAY
            beyond = np.maximum(np.abs(middle.real) - frame.width / 2, np.abs(middle.imag) - frame.height / 2)
            seen = beyond < np.abs(middle - here) + np.abs(middle - there)
            split = (seen & ((stray > _STRAY) | uneven | (np.abs(chord) > _LONGEST_STRIDE))).any(axis=1)
            after = rough[split] + 1
            if not len(after) or len(share) + len(after) > _MOST_SAMPLES:
                break
            owner, share = np.insert(owner, after, owner[after]), np.insert(share, after, halfway[split])
            points = np.insert(points, after, middle[split], axis=0)
            rough = ((after + np.arange(len(after)))[:, None] - (1, 0)).ravel()

        # Doubled ends keep a band's corners sharp.
        twice = 1 + ((share % 1 == 0) & (shapes["taper"][owner] != STONE))
        points, counts = points.repeat(twice, axis=0), np.bincount(owner.repeat(twice))
        owner, place = np.arange(len(shapes)).repeat(2 * counts), _places_within(2 * counts)
        back = place >= counts[owner]
        row = (np.cumsum(counts) - counts)[owner] + np.where(back, 2 * counts[owner] - 1 - place, place)
        outline, shade = points_of(points[row, back.astype(int)]), shapes["shade"][owner] % len(colours)
        starts, filled = np.r_[0, np.cumsum(2 * counts)], np.ones(len(shapes), bool)
        return paths_through(outline, starts, _NOMINAL_WIDTH, 1, colours, shade, filled)


def _places_within(counts: Integers) -> Integers:
    """0, 1, 2 and so on, afresh for each count."""
    return np.arange(counts.sum()) - (np.cumsum(counts) - counts).repeat(counts)


@kernel
def _push(x: Floats, y: Floats, drops: Floats, earlier: Integers) -> None:
    for drop in range(len(drops)):
        left, top, area = drops[drop, 0], drops[drop, 1], drops[drop, 2]
        for i in range(earlier[drop]):
            dx, dy = x[i] - left, y[i] - top
            spread = np.sqrt(np.float32(1) + area / (dx * dx + dy * dy + np.float32(1e-12)))
            x[i], y[i] = left + dx * spread, top + dy * spread
