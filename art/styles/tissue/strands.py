"""Lines and spots with a strength, before a finish gives them ink."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ...draw import (
    Dots,
    Flags,
    Integers,
    Isolines,
    Longs,
    Numbers,
    Paths,
    Places,
    Reals,
    paths_through,
    points_of,
)

_FAINTEST = 0.01


def _each(value: Reals | Integers | float, count: int, kind: type) -> Numbers:
    return np.ascontiguousarray(np.broadcast_to(value, count), kind)


@dataclass(frozen=True)
class Strands:
    """Line n is `places[starts[n]:starts[n + 1]]`. The other arrays have an entry for each place."""

    places: Places
    starts: Longs
    strength: Reals
    species: Integers
    chance: Reals
    """The same all along a line. A finish that has no greys thins lines out by it."""

    @classmethod
    def of_rows(cls, places: Places, strength: Reals, species: Integers, chance: Reals) -> Self:
        """One line for each row of `places`, unless it is too faint to see."""
        strength = np.broadcast_to(strength, places.shape)
        seen, length = strength.max(axis=1, initial=0) > _FAINTEST, places.shape[1]
        along = (np.repeat(one[seen], length) for one in (species, chance))
        return cls(places[seen].ravel(), np.arange(seen.sum() + 1) * length, strength[seen].ravel(), *along)

    @classmethod
    def of_outlines(cls, lines: Isolines, species: int = 0) -> Self:
        count = len(lines.points)
        places = lines.points.view(np.complex64)[:, 0].astype(complex)
        return cls(places, lines.starts, np.ones(count), np.full(count, species), np.zeros(count))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        lengths = np.concatenate([np.diff(part.starts) for part in parts])
        columns = zip(*((one.places, one.strength, one.species, one.chance) for one in parts), strict=True)
        places, *rest = map(np.concatenate, columns)
        return cls(places, np.append(0, np.cumsum(lengths)), *rest)

    def times(self, factor: Reals | float) -> Self:
        return replace(self, strength=self.strength * factor)

    def moved(self, by: Places) -> Self:
        return replace(self, places=self.places + by)

    def where(self, kept: Flags) -> Self:
        """The stretches of its lines whose places are kept."""
        numbers = np.arange(len(self.places), dtype=np.int32)
        lines = Isolines(points_of(self.places), self.starts, numbers).cut(kept - 1)[0]
        rows = lines.level
        return type(self)(
            self.places[rows], lines.starts, self.strength[rows], self.species[rows], self.chance[rows]
        )

    def paths(self, width: Reals | float, opacity: Reals | float, colours: Reals) -> Paths:
        """With one colour, every species takes it."""
        width, opacity, shade = np.maximum(width, 1e-6), np.maximum(opacity, 0), self.species % len(colours)
        return paths_through(points_of(self.places), self.starts, width, opacity, colours, shade)


@dataclass(frozen=True)
class Spots:
    places: Places
    radius: Reals
    strength: Reals
    species: Integers

    def dots(self, size: Reals | float, opacity: Reals | float, colours: Reals) -> Dots:
        """`size` is a factor on the radius. With one colour, every species takes it."""
        count = len(self.places)
        radius, opacity = _each(self.radius * size, count, np.float32), _each(opacity, count, np.float32)
        seen = (radius > 1e-5) & (opacity > _FAINTEST)
        shade = (self.species[seen] % len(colours)).astype(np.int32)
        centres = points_of(self.places[seen]).astype(np.float32)
        return Dots(centres, radius[seen], opacity[seen], shade, colours.astype(np.float32))
