"""Opaque paint: shapes and lines, stacked by height. Places are complex numbers, and colours are OKLab."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..colour import from_oklab
from ..marks import Paths

f32 = np.float32
_HAIR = 0.00055


@dataclass
class Brush:
    """Higher marks hide lower ones, and at one height the later hide the earlier.

    Points run along the last axis. Every other argument is broadcast against the axes before it.
    """

    scenery: bool = False
    """Whether its shapes stay whole while a loop grows the rest."""
    marks: list[tuple[NDArray[Any], ...]] = field(default_factory=list)

    def line(self, points: Any, width: Any, colour: Any, height: Any, opacity: Any = 1) -> None:
        self._add(points, width, colour, height, opacity, False)

    def dot(self, at: Any, radius: Any, colour: Any, height: Any, opacity: Any = 1) -> None:
        self.line(np.asarray(at)[..., None] + np.array([0, 1e-5]), 2 * radius, colour, height, opacity)

    def shape(self, outline: Any, colour: Any, height: Any, opacity: Any = 1, edge: Any = None) -> None:
        """`edge` is the colour of a hairline round it."""
        closed = np.concatenate([outline, outline[..., :1]], axis=-1)
        self._add(closed, 0 if self.scenery else 2 * _HAIR, colour, height, opacity, True)
        if edge is not None:
            self.line(closed, _HAIR, edge, height, opacity)

    def recede(self, haze: Callable[[Any], Any]) -> None:
        """Lower all that is painted so far, and pass its colours through the `haze`."""
        self.marks = [
            (places, haze(colours), counts, width, 0.5 * height, *rest)
            for places, colours, counts, width, height, *rest in self.marks
        ]

    def _add(self, points: Any, width: Any, colour: Any, height: Any, opacity: Any, filled: bool) -> None:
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
        return Paths(
            np.column_stack([places.real, places.imag]).astype(f32),
            starts,
            width[path].astype(f32),
            opacity[path].astype(f32),
            path.astype(np.int32),
            from_oklab(colours).astype(f32),
            filled[order],
        )


def mix(one: Any, other: Any, share: Any) -> NDArray[Any]:
    return np.asarray(one + (other - one) * np.clip(share, 0, 1)[..., None])


def shaded(colour: Any, depth: Any) -> NDArray[Any]:
    """Darker, and as vivid. Yellows turn toward rust on the way, or they would be olive."""
    depth, hue = np.asarray(depth), colour[..., 1] + 1j * colour[..., 2]
    hue = hue * np.exp(-1.5j * depth * np.exp(-np.square((np.angle(hue) - 1.45) / 0.5))) * (1 - depth**2)
    return np.stack(np.broadcast_arrays(colour[..., 0] * (1 - depth), hue.real, hue.imag), axis=-1)
