"""Painting once whatever stays the same from frame to frame.

A frame is made in order: the ground and then its layers, and in each layer its marks. If a frame begins as
the one before it did, what that beginning paints is kept, and later frames go on from it. Every frame is
compared with the last, so nothing goes stale, and the pixels are those that painting afresh would give.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import fields
from itertools import takewhile
from typing import NamedTuple, TypeVar, cast

import numpy as np

from ..marks import Dots, Field, Layer, Mesh, Paths, Wash
from ..render.grid import Grid

Part = TypeVar("Part")
Painted = TypeVar("Painted")
_MOST_PIXELS = 25e6
"""Kept in all, at 16 bytes each: twelve rasters at 1080p. One is kept whatever its size."""


class _Seen(NamedTuple):
    grid: Grid
    parts: Sequence[object]
    still: int
    """How many of the first parts were also in the frame before."""
    painted: object


class StillParts:
    """Threads may share one. At worst, two paint the same thing."""

    def __init__(self) -> None:
        self._seen: dict[Hashable, _Seen] = {}

    def first_of(
        self, name: Hashable, parts: Sequence[Part], grid: Grid, paint: Callable[[Sequence[Part]], Painted]
    ) -> tuple[int, Painted | None]:
        """How many of the first `parts` stand still, and what `paint` makes of those, which is shared."""
        if not parts:
            return 0, None
        last, still, painted = self._seen.get(name), 0, None
        if last and last.grid == grid and (last.still or self._has_room(grid)):
            still = sum(takewhile(bool, map(_same, last.parts, parts)))
            if still:
                painted = cast(Painted, last.painted) if still == last.still else paint(parts[:still])
        self._seen[name] = _Seen(grid, parts, still, painted)
        return still, painted

    def _has_room(self, grid: Grid) -> bool:
        kept = sum(seen.painted is not None for seen in list(self._seen.values()))
        return not kept or (kept + 1) * grid.width * grid.height <= _MOST_PIXELS


def _same(one: object, other: object) -> bool:
    """By value, except for a `CairoMark`, whose drawing may depend on anything."""
    if one is other or type(one) is not type(other):
        return one is other
    if isinstance(one, np.ndarray):
        return np.array_equal(one, cast(np.ndarray, other))
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    if isinstance(one, Layer | Field | Paths | Dots | Wash | Mesh):
        return all(_same(getattr(one, key.name), getattr(other, key.name)) for key in fields(one))
    return isinstance(one, str | int | float | np.number) and one == other
