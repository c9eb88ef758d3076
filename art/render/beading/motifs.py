"""Sewing a symmetric design: rows of beads that follow the edges of its regions.

Places are complex numbers, in canvas units.
"""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..isolines import trace

Array = NDArray[Any]
CELLS = 900


def places() -> Array:
    """The middle of each cell of a grid over the canvas."""
    steps = (np.arange(CELLS) + 0.5) / CELLS - 0.5
    return np.asarray(steps + 1j * steps[:, None])


def depth_of(region: Array) -> Array:
    """How far each cell lies inside the region."""
    from scipy import ndimage

    inside = np.maximum(ndimage.distance_transform_edt(region) - 0.5, 0) / CELLS
    return np.asarray(ndimage.gaussian_filter(inside, 1.5))


def without_slivers(depth: Array, least: float) -> Array:
    """Less the islands that are nowhere deeper than `least`."""
    from scipy import ndimage

    islands = ndimage.label(depth > 0.0005)[0]
    return np.where(np.isin(islands, islands[depth > least]), depth, 0)


def summits(depth: Array, wedge: "Wedge") -> list[tuple[complex, float]]:
    """The deepest place of each island in the wedge, and its depth."""
    from scipy import ndimage

    grid = places()
    islands, count = ndimage.label((depth > 0.003) & wedge.holds(grid))
    return (
        [(grid[at], depth[at]) for at in ndimage.maximum_position(depth, islands, range(1, count + 1))]
        if count
        else []
    )


def distance_to(centres: Array) -> Array:
    """From each cell to the nearest of these."""
    grid = places()
    return functools.reduce(np.minimum, (np.abs(grid - centre) for centre in centres))


@dataclass(frozen=True)
class Wedge:
    """The part of a symmetric design of which the rest is copies and mirror images. It begins straight up."""

    fold: int

    def holds(self, points: Array) -> Array:
        return np.angle(points * 1j) % (2 * np.pi) <= np.pi / self.fold

    def copies(self, points: Array) -> Array:
        """Of places or of directions: (copies, points)."""
        both = np.array([points, -points.conj()])
        return np.concatenate([both * np.exp(2j * np.pi * turn / self.fold) for turn in range(self.fold)])

    def settled(self, at: Array, radius: float) -> Array:
        """Beads that would lie on their own mirror images are moved onto the mirror line."""
        copies = self.copies(at)
        twins = np.abs(copies - at) < 1.2 * radius
        return np.asarray((copies * twins).sum(axis=0) / twins.sum(axis=0))

    def distinct(self, place: complex, radius: float) -> Array:
        """Its copies, once it has settled."""
        return np.unique(self.copies(self.settled(np.array([place]), max(radius, 1e-3))).round(5))

    def row(self, depth: Array, inward: float, pitch: float) -> tuple[Array, Array]:
        """Evenly spaced places on the lines that lie this far inside a region, and the way along each."""
        lines = trace(((depth - inward) / 4).astype(np.float32), shortest=8)
        points = ((lines.points + 0.5) / CELLS - 0.5) @ (1, 1j)
        found = [np.zeros((2, 0), complex)]
        for line in np.split(points, lines.starts[1:-1]) if len(points) else []:
            line = np.roll(line[:-1], -np.argmin(self.holds(line))) if not self.holds(line).all() else line
            for first, stop in np.flatnonzero(np.diff(self.holds(line), prepend=0, append=0)).reshape(-1, 2):
                part = line[first:stop]
                way = np.append(0, np.abs(np.diff(part)).cumsum())
                count = round(way[-1] / pitch)
                along = (np.arange(count) + 0.5) * way[-1] / max(count, 1)
                ahead = np.interp(along + pitch, way, part) - np.interp(along - pitch, way, part)
                found.append(np.array([np.interp(along, way, part), np.exp(1j * np.angle(ahead))]))
        at, ahead = np.hstack(found)
        return at, ahead


class Sewing:
    """Keeps account of the beads sewn in a wedge, so that none lands on another."""

    def __init__(self, wedge: Wedge) -> None:
        self.wedge = wedge
        self.free = np.full((CELLS, CELLS), 1.0)
        """The distance to the nearest bead, where that is small."""
        self._grid = places()

    def sew(self, at: Array, radius: float, squeeze: float) -> Array:
        """Which of these beads find room, if each may lose the share `squeeze` of its radius."""
        sewn, reach = np.zeros(len(at), bool), int((radius + 0.008) * CELLS)
        for index, copies in enumerate(self.wedge.copies(at).T):
            cells = ((np.c_[copies.imag, copies.real] + 0.5) * CELLS).astype(int).clip(0, CELLS - 1)
            if self.free[tuple(cells[0])] > radius * (1 - squeeze):
                sewn[index] = True
                near = np.abs(copies - copies[0]) < 0.05
                for (row, column), place in zip(cells[near], copies[near], strict=True):
                    box = np.s_[max(row - reach, 0) : row + reach, max(column - reach, 0) : column + reach]
                    np.minimum(self.free[box], np.abs(self._grid[box] - place) - radius, out=self.free[box])
        return sewn

    def gaps(self, depth: Array, radius: float) -> tuple[Array, Array]:
        """Places in a region where a bead of this radius might fit, roomiest first, and their depths."""
        from scipy import ndimage

        room = np.minimum(self.free, depth)
        cells = np.flatnonzero((room > radius) & (room == ndimage.maximum_filter(room, 3)))
        cells = cells[self.wedge.holds(self._grid.flat[cells])]
        cells = cells[np.argsort(-room.flat[cells], kind="stable")]
        return self._grid.flat[cells], depth.flat[cells]
