"""Specimens: medusae laid along their spines, as marks. Points are complex numbers."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...marks import Dots, Floats, Paths
from ..palette import SHADES, ramps
from .anatomy import HEAD, Medusa
from .harmony import toward
from .shoal import Spine

f32 = np.float32


class Specimen(NamedTuple):
    body: Medusa
    spine: Spine
    colour: Floats
    """Of its bell."""
    strength: float
    sunk: float
    """How far its colours go toward the water's."""


def draw(specimens: Iterable[Specimen], inks: Floats, water: Floats, nib: float) -> tuple[Paths, Dots]:
    """`inks` are the colours of damage, eat and reproduce arms."""
    lines: list[Any] = []
    dots: list[Any] = []
    tables: list[Floats] = []
    for body, spine, colour, strength, sunk in specimens:
        for part in body.parts():
            points = spine.place(part.points)
            opacity = part.opacity * strength
            ink = (HEAD + 1) * len(tables) + part.ink
            shade = ink * SHADES + np.minimum(part.deep, 1) * (SHADES - 1)
            size = part.weight * (nib if points.ndim == 2 else spine.radius)
            (lines if points.ndim == 2 else dots).append(np.broadcast_arrays(points, size, opacity, shade))
        own = toward(np.array([*inks, colour]), water, sunk)
        tables.append(ramps(own, own[:1]))
    table = np.concatenate(tables)
    starts = np.cumsum([0, *(len(row) for points, *_ in lines for row in points)])
    points, width, opacity, shade = _joined(lines)
    return Paths(points, starts, width, opacity, shade, table), Dots(*_joined(dots), table)


def _joined(parts: list[Any]) -> tuple[Floats, Floats, Floats, NDArray[np.int32]]:
    points, size, opacity, shade = (
        np.concatenate([one.ravel() for one in column]) for column in zip(*parts, strict=True)
    )
    return (
        np.column_stack([points.real, points.imag]).astype(f32),
        size.astype(f32),
        opacity.astype(f32),
        shade.astype(np.int32),
    )
