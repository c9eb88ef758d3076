"""Ruled lines, and where the pen lifts from them. Points are complex numbers, with a row for each line."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy.ndimage import distance_transform_edt, gaussian_filter, map_coordinates

from ...arrays import Floats
from ...marks import Paths, Rect

f32 = np.float32
_CELLS = 520
"""An outline's cells to the canvas unit."""
_OPACITY = f32(0.96)
_SHORTEST = 0.7
"""A stroke that spans fewer of its line's points is not worth lowering the pen for."""


def lots(count: int) -> NDArray[Any]:
    """A column from 0 to 1. The lines whose lot is under any level are evenly spread."""
    line = np.arange(count)[:, None]
    return np.asarray(sum((line >> bit & 1) / (2 << bit) for bit in range(10)))


def within(lines: NDArray[Any], rect: Rect) -> list[NDArray[Any]]:
    """Levels that are all positive inside the rectangle."""
    return [lines.real - rect.left, rect.right - lines.real, lines.imag - rect.top, rect.bottom - lines.imag]


class Ruling(NamedTuple):
    lines: NDArray[Any]
    levels: list[Any]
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
        xy, ones = np.column_stack([points.real, points.imag]).astype(f32), np.ones(len(points), f32)
        return Paths(
            xy, starts, f32(width) * ones, _OPACITY * ones, np.full(len(xy), self.pen, np.int32), pens
        )

    def _stretches(self, room: Rect) -> tuple[NDArray[Any], ...]:
        """The line of each stroke, and where it begins and ends, counted in that line's points."""
        levels = np.broadcast_arrays(*within(self.lines, room), *self.levels)
        down = np.logical_and.reduce([level > 0 for level in levels])
        rows, columns = np.nonzero(np.diff(down, prepend=False, append=False))
        row = rows[::2]

        def crossing(inner: NDArray[Any], step: int) -> NDArray[Any]:
            outer = (inner + step).clip(0, down.shape[1] - 1)
            shares = [at[row, inner] / np.maximum(at[row, inner] - at[row, outer], 1e-12) for at in levels]
            return np.asarray(inner + (outer - inner) * np.min(shares, axis=0).clip(max=1))

        begin, end = crossing(columns[::2], -1), crossing(columns[1::2] - 1, 1)
        return tuple(values[end - begin > _SHORTEST] for values in (row, begin, end))


class Outline:
    """What a cloth covers."""

    def __init__(self, lines: NDArray[Any], frame: Rect) -> None:
        self.corner = frame.left + 1j * frame.top
        sheet = Image.new("1", (round(frame.width * _CELLS), round(frame.height * _CELLS)))
        pencil, cells = ImageDraw.Draw(sheet), (lines - self.corner) * _CELLS
        for strip in np.hstack([cells[:-1], cells[1:, ::-1]]):
            pencil.polygon(np.column_stack([strip.real, strip.imag]).ravel().tolist(), 1, 1)
        covered = np.array(sheet)
        covered[0, 0], covered[-1, -1] = True, False  # Each distance needs something to be measured from.
        gaps = distance_transform_edt(~covered) - distance_transform_edt(covered)
        self.gaps = gaussian_filter(gaps.astype(f32), 1.5) / _CELLS

    def __call__(self, points: NDArray[Any]) -> NDArray[Any]:
        """How far each lies outside it."""
        cells = (points - self.corner) * _CELLS - (0.5 + 0.5j)
        return np.asarray(map_coordinates(self.gaps, [cells.imag, cells.real], order=1, mode="nearest"))
