"""The cuts of a gouge: lines that swell and thin, and keep their distance however they crowd."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import (
    Floats,
    Isolines,
    Paths,
    Places,
    Reals,
    Rect,
    bilinear,
    eased,
    eased_in_kernel,
    kernel,
    paths_through,
    points_of,
    trace,
)

f32 = np.float32
CELLS = 520
"""To the canvas unit, in grids over the sheet. Their first cell is on its corner."""
_THINNEST = 0.05
"""Of the spacing."""


@dataclass(frozen=True)
class Cuts:
    frame: Rect
    spacing: float
    lines: Isolines
    """In cells."""
    normals: Places
    room: Reals
    """For each point, the share of its full width that its neighbours leave it."""

    @classmethod
    def level(cls, levels: Reals, patches: Reals, frame: Rect, spacing: float) -> Self:
        """The lines on which `levels` is whole. They end where `patches` changes."""
        lines = trace(levels.astype(f32), shortest=8)
        before, after = (tuple(side(lines.points).astype(np.intp).T[::-1]) for side in (np.floor, np.ceil))
        slopes = _slope(levels.T).T + 1j * _slope(levels)
        slope = np.nan_to_num(
            slopes[before] + (slopes[after] - slopes[before]) * (lines.points % 1).sum(axis=1)
        )
        steepness = np.abs(slope) + 1e-9
        # Where lines crowd, every other one tapers away, and then every other one of the rest.
        number = lines.level.astype(np.int64) + 2**20
        rank, whim = (number & -number).clip(max=16), number * 0.618034 % 1
        room = eased((np.log2(rank / (steepness * CELLS * spacing)) + 0.85 + 0.3 * whim) / 0.4)
        return cls(frame, spacing, lines, slope / steepness, room * (patches[before] == patches[after]))

    @classmethod
    def along(cls, strands: Places, frame: Rect, spacing: float) -> Self:
        """A line for each row of places, with its number as its level. It tapers near an earlier one."""
        cells, length = (strands - complex(*frame[:2])) * CELLS, strands.shape[1]
        taken = np.zeros((int(2 * CELLS * frame.height), int(2 * CELLS * frame.width)), f32)
        room = _jostle(2 * cells, taken, 2 * CELLS * spacing)
        wanted = room.max(axis=1, initial=0) > 0.3
        cells, count = cells[wanted], int(wanted.sum())
        points = points_of(cells.ravel()).astype(f32)
        lines = Isolines(
            points, length * np.arange(count + 1), np.flatnonzero(wanted).repeat(length).astype(np.int32)
        )
        normals = 1j * np.exp(1j * np.angle(np.gradient(cells, axis=1)))
        return cls(frame, spacing, lines, normals.ravel(), room[wanted].ravel())

    def read(self, grid: Reals) -> Reals:
        """A grid's value at each point."""
        return bilinear(grid, *self.lines.points.T[::-1])

    def printed(self, cover: Reals, colour: Floats) -> Paths:
        """Shapes that ink about the share `cover` at each point, out along one side and back."""
        width = cover * self.room
        lines, point = self.lines.cut(np.where(width > _THINNEST, 0, -1))
        counts = np.diff(lines.starts)
        whole = (counts // 2 + 1) * (counts > 4)  # Half of the points are enough, with both ends.
        whole, first, last = whole[whole > 0], lines.starts[:-1][whole > 0], counts[whole > 0] - 1
        starts, owner = np.r_[0, np.cumsum(2 * whole)], np.arange(len(whole)).repeat(2 * whole)
        place = np.arange(len(owner)) - starts[owner]
        back = place >= whole[owner]
        place = np.minimum(2 * np.where(back, 2 * whole[owner] - 1 - place, place), last[owner])
        row = first[owner] + place
        taper = np.sqrt(np.minimum(np.minimum(place, last[owner] - place) / 4, 1))
        width = self.spacing * width[point[row]] * taper
        side = self.normals[point[row]] * np.where(back, -width, width) / 2
        points = lines.points[row] / CELLS + self.frame[:2] + points_of(side)
        points = points.clip(self.frame[:2], self.frame[2:])
        return paths_through(points, starts, width + 1e-5, 1, colour, filled=np.ones(len(whole), bool))


def _slope(grid: Reals) -> Reals:
    """Down the columns, on the gentler side, so that a cliff between patches does not count."""
    steps = np.pad(np.diff(grid, axis=0), ((1, 1), (0, 0)), "edge")
    return np.where(np.abs(steps[1:]) < np.abs(steps[:-1]), steps[1:], steps[:-1])


@kernel
def _jostle(strands: Places, taken: Floats, gap: float) -> Reals:
    """The room at each point. Nothing here is all or nothing, so the cuts do not jump in a film."""
    room, reach, (rows, columns) = np.zeros(strands.shape), int(gap) + 1, taken.shape
    for one in range(len(strands)):
        line, free = strands[one], room[one]
        for i in range(1, len(line) - 1):
            if 0 <= line[i].real < columns - 1 and 0 <= line[i].imag < rows - 1:
                free[i] = eased_in_kernel(1.7 - 3.6 * taken[int(line[i].imag + 0.5), int(line[i].real + 0.5)])
        for i in range(1, len(line)):  # A gouge goes in and comes out by degrees.
            free[i], free[-1 - i] = min(free[i], free[i - 1] + 0.09), min(free[-1 - i], free[-i] + 0.09)
        worth = eased_in_kernel(free.max() / 0.4 - 1.0)
        for i in range(len(line)):
            free[i] = eased_in_kernel(free[i]) * worth
            if not free[i]:
                continue
            x, y, claim = line[i].real, line[i].imag, np.sqrt(free[i])
            for row in range(max(int(y) - reach, 0), min(int(y) + reach + 2, rows)):
                for column in range(max(int(x) - reach, 0), min(int(x) + reach + 2, columns)):
                    near = 1 - np.sqrt((column - x) ** 2 + (row - y) ** 2) / gap
                    taken[row, column] = max(taken[row, column], claim * near)
    return room
