"""Opaque paint: shapes and lines, stacked by height. Places are complex numbers, and colours are OKLab."""

from dataclasses import dataclass, field

import numpy as np

from ..arrays import Amounts, Numbers, Places, Reals, Spots
from ..colour import from_oklab
from ..marks import Paths
from .path_builder import paths_through, points_of

_HAIRLINE = 0.00055


@dataclass
class OpaquePaths:
    """Higher marks hide lower ones, and at one height the later hide the earlier.

    Points run along the last axis. Every other argument is broadcast against the axes before it.
    """

    scenery: bool = False
    """Whether its shapes stay whole while a loop grows the rest."""
    marks: list[tuple[Numbers, ...]] = field(default_factory=list)

    def line(
        self, points: Places, width: Amounts, colour: Reals, height: Amounts, opacity: Amounts = 1
    ) -> None:
        self._add(points, width, colour, height, opacity, False)

    def dot(self, at: Spots, radius: Amounts, colour: Reals, height: Amounts, opacity: Amounts = 1) -> None:
        self.line(np.asarray(at)[..., None] + np.array([0, 1e-5]), 2 * radius, colour, height, opacity)

    def shape(
        self, outline: Places, colour: Reals, height: Amounts, opacity: Amounts = 1, edge: Reals | None = None
    ) -> None:
        """`edge` is the colour of a hairline round it."""
        closed = np.concatenate([outline, outline[..., :1]], axis=-1)
        self._add(closed, 0 if self.scenery else 2 * _HAIRLINE, colour, height, opacity, True)
        if edge is not None:
            self.line(closed, _HAIRLINE, edge, height, opacity)

    def _add(
        self, points: Places, width: Amounts, colour: Reals, height: Amounts, opacity: Amounts, filled: bool
    ) -> None:
        each = (points.shape[-1], width, height, opacity, filled)
        colours = np.broadcast_to(colour, (*points.shape[:-1], 3)).reshape(-1, 3)
        self.marks.append(
            (points.ravel(), colours, *(np.broadcast_to(one, points.shape[:-1]).ravel() for one in each))
        )

    def paths(self) -> Paths:
        places, colours, counts, width, height, opacity, filled = map(
            np.concatenate, zip(*self.marks, strict=True)
        )
        order = np.argsort(height, kind="stable")
        starts, path = np.r_[0, np.cumsum(counts[order])], order.repeat(counts[order])
        moved = (np.cumsum(counts) - counts)[order] - starts[:-1]
        places = places[np.arange(len(path)) + moved.repeat(counts[order])]
        points, table = points_of(places), from_oklab(colours)
        return paths_through(points, starts, width[path], opacity[path], table, path, filled[order])


def mix(one: Reals, other: Reals, share: Amounts) -> Reals:
    return np.asarray(one + (other - one) * np.clip(share, 0, 1)[..., None])


def shaded(colour: Reals, depth: Amounts) -> Reals:
    """Darker, and as vivid. Yellows turn toward rust on the way, or they would be olive."""
    depth, hue = np.asarray(depth), colour[..., 1] + 1j * colour[..., 2]
    hue = hue * np.exp(-1.5j * depth * np.exp(-np.square((np.angle(hue) - 1.45) / 0.5))) * (1 - depth**2)
    return np.stack(np.broadcast_arrays(colour[..., 0] * (1 - depth), hue.real, hue.imag), axis=-1)
