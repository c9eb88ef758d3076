"""Building `Paths`. Places are complex numbers on the canvas, and one number serves for every point."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Amounts, Flags, Integers, Numbers, Places, Reals, Spots
from ..marks import Paths

f32 = np.float32


def points_of(places: Places) -> Reals:
    """With a last axis of x and y."""
    return np.stack([places.real, places.imag], axis=-1)


def paths_through(
    points: Reals,
    starts: Integers,
    width: ArrayLike,
    opacity: ArrayLike,
    colours: Reals,
    shade: ArrayLike = 0,
    filled: Flags | None = None,
) -> Paths:
    """Path p runs through `points[starts[p]:starts[p + 1]]`. `colours` is a table, or one colour."""
    count = len(points)
    return Paths(
        np.ascontiguousarray(points, f32),
        np.asarray(starts, np.int64),
        np.full(count, width, f32),
        np.full(count, opacity, f32),
        np.full(count, shade, np.int32),
        np.array(colours, f32, ndmin=2),
        filled,
    )


def strokes(
    places: Places, width: ArrayLike, opacity: ArrayLike, colours: Reals, shade: ArrayLike = 0
) -> Paths:
    """A path along the last axis of `places`, for each row. The rest broadcast to them."""
    width, opacity, shade = (np.broadcast_to(one, places.shape).ravel() for one in (width, opacity, shade))
    starts = np.arange(0, places.size + 1, places.shape[-1])
    return paths_through(points_of(places.ravel()), starts, width, opacity, colours, shade)


@dataclass
class PathBuilder:
    """Gathers `strokes` of different lengths into one mark."""

    batches: list[tuple[Numbers, ...]] = field(default_factory=list)

    def add(self, points: Places, width: Amounts, opacity: Amounts, shade: ArrayLike = 0) -> None:
        """Each line runs along the last axis of `points`. The rest broadcast to them."""
        self.batches.append(np.broadcast_arrays(points, width, opacity, shade))

    def dab(self, at: Spots, radius: Amounts, opacity: Amounts, shade: ArrayLike = 0) -> None:
        """Touches of the tip, one at each place."""
        at, radius, opacity, shade = (np.asarray(one)[..., None] for one in (at, radius, opacity, shade))
        along = np.linspace(-1, 1, 5)
        self.add(at + radius * (0.9 + 0.4j) * along, 1.8 * radius * np.sqrt(1.1 - along**2), opacity, shade)

    def paths(self, colours: Reals) -> Paths:
        batches = self.batches or [(np.zeros((0, 2)),) * 4]
        places, width, opacity, shade = (
            np.concatenate([one.ravel() for one in column]) for column in zip(*batches, strict=True)
        )
        lengths = [np.full(one.size // one.shape[-1], one.shape[-1]) for one, *_ in batches]
        starts = np.r_[0, np.cumsum(np.concatenate(lengths))]
        width, opacity = np.maximum(width, 1e-5), np.maximum(opacity, 0)
        return paths_through(points_of(places), starts, width, opacity, colours, shade)
