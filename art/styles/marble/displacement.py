"""How far each place on the canvas is carried, by the individuals who begin near it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import (
    Camera,
    CanvasGrid,
    Doubles,
    Floats,
    Places,
    Recording,
    Rect,
    kernel,
    nearest_marked,
    spline_at,
)

_MOST_CELLS = 600
"""Across the bath."""
_BLUR, _TAPS = 1.15, 5
"""In cells: how far an individual's journey is shared, and where that is cut off."""
_STEEP = -0.5 / _BLUR**2


@dataclass(frozen=True)
class Displacement:
    """Places are counted from the middle of the canvas, in widths of the bath."""

    width: float
    """Of the bath, in canvas units. It is the least that holds the start."""
    bath: Rect
    grid: CanvasGrid
    turn: complex
    """How the whole turns and grows, as a factor. This holds beyond the individuals too."""
    shifts: Places
    """The rest, by row and column. A cell where nobody began moves with the nearest where someone did."""

    @classmethod
    def of(cls, recording: Recording, frames: range, camera: Camera) -> Self:
        began, ended = (places @ (1, 1j) for places in _journeys(recording, frames, camera))
        width = max(2 * float(np.abs(began.real).max()), 0.2 * camera.frame.width)
        half = float(np.clip(np.abs(began.imag).max() / width, 0.25, 2))
        began, ended, frame = began / width, ended / width, Rect(-0.5, -half, 0.5, half)
        corner, cell = complex(*frame[:2]), max(0.7 * np.sqrt(2 * half / len(began)), 1 / _MOST_CELLS)
        rows, columns = int(frame.height / cell) + 2, int(frame.width / cell) + 2
        grid = CanvasGrid.starting_at(corner, cell * (1 + 1j), rows, columns)
        offsets = (began - began.mean()).conjugate()
        turn = ((ended * offsets).sum() + 1e-3) / ((began * offsets).sum() + 1e-3)
        weights, across, down = _shared_out(grid.cells(began), ended - turn * began, rows, columns)
        nearest = nearest_marked(weights >= 0.1 * weights.max())
        return cls(
            width, frame, grid, turn, ((across + 1j * down) / np.maximum(weights, 1e-30)).take(nearest)
        )

    def carry(self, places: Places) -> Places:
        return self.turn * places + spline_at(self.shifts, self.grid.cells(places))


@kernel
def _shared_out(places: Places, journeys: Places, rows: int, columns: int) -> Doubles:
    """For each cell: the weight of those who began near it, and their weighted journeys' two parts."""
    sums, bells = np.zeros((3, rows, columns)), np.empty((2, 2 * _TAPS))
    for i in range(len(places)):
        left, top = int(np.floor(places[i].real)) + 1 - _TAPS, int(np.floor(places[i].imag)) + 1 - _TAPS
        for axis, away in enumerate((left - places[i].real, top - places[i].imag)):
            height, ratio = np.exp(_STEEP * away * away), np.exp(_STEEP * (2 * away + 1))
            for tap in range(2 * _TAPS):
                bells[axis, tap], height, ratio = height, height * ratio, ratio * np.exp(2 * _STEEP)
        across, down = journeys[i].real, journeys[i].imag
        for row in range(max(top, 0), min(top + 2 * _TAPS, rows)):
            for column in range(max(left, 0), min(left + 2 * _TAPS, columns)):
                y, x = np.uintp(row), np.uintp(column)
                weight = bells[1, np.uintp(row - top)] * bells[0, np.uintp(column - left)]
                sums[0, y, x] += weight
                sums[1, y, x] += weight * across
                sums[2, y, x] += weight * down
    return sums


def _journeys(recording: Recording, frames: range, camera: Camera) -> tuple[Floats, Floats]:
    """Where each individual is first and last seen, unwrapped."""
    columns, everyone = recording.columns, len(recording.individuals["species"])
    first, last = np.full((2, everyone), -1)
    for frame in frames:
        rows = recording.rows(frame, frame)
        ids = columns["ids"][rows]
        last[ids] = np.arange(rows.start, rows.stop)
        first[ids] = np.where(first[ids] < 0, last[ids], first[ids])
    first, last = first[first >= 0], last[last >= 0]
    began, ended = columns["positions"][first], columns["positions"][last]
    if camera.period:
        ended = ended + (columns["wraps"][last] - columns["wraps"][first]) * np.array(recording.world.size)
    return camera.project(began)[:, :2], camera.project(ended)[:, :2]
