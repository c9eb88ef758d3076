"""Ruled lines, and where the pen lifts from them. Points are complex numbers, with a row for each line."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from ...draw import (
    CanvasGrid,
    Floats,
    Integers,
    Numbers,
    Paths,
    Places,
    Reals,
    Rect,
    gaussian_blur,
    paths_through,
    points_of,
    signed_distance,
)

f32 = np.float32
_CELLS = 520
"""An outline's cells to the canvas unit."""
_OPACITY = f32(0.96)
_SHORTEST = 0.7
"""A stroke that spans fewer of its line's points is not worth lowering the pen for."""


def thresholds(count: int) -> Reals:
    """A column from 0 to 1. The lines whose threshold is under any level are evenly spread."""
    line = np.arange(count)[:, None]
    return np.asarray(sum((line >> bit & 1) / (2 << bit) for bit in range(10)))


def within(lines: Places, rect: Rect) -> list[Reals]:
    """Levels that are all positive inside the rectangle."""
    return [lines.real - rect.left, rect.right - lines.real, lines.imag - rect.top, rect.bottom - lines.imag]


class Ruling(NamedTuple):
    lines: Places
    levels: list[Reals]
    """The pen is down where all of these are positive."""
    pen: int
    stride: float
    """About how many of the lines' points go to one of a path's."""

    def paths(self, room: Rect, width: float, pens: Floats) -> Paths:
        row, begin, end = self._stretches(room)
        lengths = np.ceil((end - begin) / self.stride).astype(np.int64) + 1
        starts = np.append(0, lengths.cumsum())
        steps = np.arange(starts[-1]) - starts[:-1].repeat(lengths)
        at = begin.repeat(lengths) + steps * ((end - begin) / (lengths - 1)).repeat(lengths)
        row, before = row.repeat(lengths), at.astype(int).clip(max=self.lines.shape[1] - 2)
        points = self.lines[row, before] * (before + 1 - at) + self.lines[row, before + 1] * (at - before)
        return paths_through(points_of(points), starts, width, _OPACITY, pens, self.pen)

    def _stretches(self, room: Rect) -> tuple[Numbers, ...]:
        """The line of each stroke, and where it begins and ends, counted in that line's points."""
        levels = np.broadcast_arrays(*within(self.lines, room), *self.levels)
        down = np.logical_and.reduce([level > 0 for level in levels])
        rows, columns = np.nonzero(np.diff(down, prepend=False, append=False))
        row = rows[::2]

        def crossing(inner: Integers, step: int) -> Reals:
            outer = (inner + step).clip(0, down.shape[1] - 1)
            shares = [at[row, inner] / np.maximum(at[row, inner] - at[row, outer], 1e-12) for at in levels]
            return np.asarray(inner + (outer - inner) * np.min(shares, axis=0).clip(max=1))

        begin, end = crossing(columns[::2], -1), crossing(columns[1::2] - 1, 1)
        return tuple(values[end - begin > _SHORTEST] for values in (row, begin, end))


class Silhouette:
    """What a cloth covers."""

    def __init__(self, lines: Places, frame: Rect) -> None:
        corner, cell = complex(frame.left, frame.top), (1 + 1j) / _CELLS
        self.grid = CanvasGrid.starting_at(corner + cell / 2, cell, *CanvasGrid.over(frame, _CELLS).shape)
        sheet = Image.new("1", self.grid.shape[::-1])
        pencil, cells = ImageDraw.Draw(sheet), (lines - corner) * _CELLS
        for strip in np.hstack([cells[:-1], cells[1:, ::-1]]):
            pencil.polygon(points_of(strip).ravel().tolist(), 1, 1)
        covered = np.array(sheet)
        covered[0, 0], covered[-1, -1] = True, False  # Each distance needs something to be measured from.
        self.gaps = gaussian_blur(signed_distance(~covered), 1.5) / _CELLS

    def __call__(self, points: Places) -> Reals:
        """How far each lies outside it."""
        return self.grid.at(self.gaps, points)
