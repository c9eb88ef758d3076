"""How far each place on the canvas is carried, by the individuals who begin near it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import Camera, CanvasGrid, Doubles, Floats, Places, Recording, Rect, kernel, spline_at

_MOST_CELLS = 600
"""Across the bath."""
_BLUR, _TAPS = 1.15, 5
"""In cells: how far an individual's journey is shared, and where that is cut off."""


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
        from scipy.ndimage import distance_transform_edt

        began, ended = (places @ (1, 1j) for places in _journeys(recording, frames, camera))
        width = max(2 * float(np.abs(began.real).max()), 0.2 * camera.frame.width)
        half = float(np.clip(np.abs(began.imag).max() / width, 0.25, 2))
        began, ended, frame = began / width, ended / width, Rect(-0.5, -half, 0.5, half)
        corner, cell = complex(*frame[:2]), max(0.7 * np.sqrt(2 * half / len(began)), 1 / _MOST_CELLS)
        rows, columns = int(frame.height / cell) + 2, int(frame.width / cell) + 2
        grid, weights = (
            CanvasGrid.starting_at(corner, cell * (1 + 1j), rows, columns),
            np.zeros((rows, columns)),
        )
        sums = weights.astype(complex)
        offsets = (began - began.mean()).conjugate()
        turn = ((ended * offsets).sum() + 1e-3) / ((began * offsets).sum() + 1e-3)
        _share_out(grid.cells(began), ended - turn * began, weights, sums)
        nearest = distance_transform_edt(
            weights < 0.1 * weights.max(), return_distances=False, return_indices=True
        )
        return cls(width, frame, grid, turn, (sums / np.maximum(weights, 1e-30))[*nearest])

    def carry(self, places: Places) -> Places:
        return self.turn * places + spline_at(self.shifts, self.grid.cells(places))


@kernel
def _share_out(places: Places, journeys: Places, weights: Doubles, sums: Places) -> None:
    rows, columns = weights.shape
    across = np.empty(2 * _TAPS)
    for i in range(len(places)):
        x, y = places[i].real, places[i].imag
        left, top = int(np.floor(x)) + 1 - _TAPS, int(np.floor(y)) + 1 - _TAPS
        for tap in range(2 * _TAPS):
            across[tap] = np.exp(-0.5 * ((left + tap - x) / _BLUR) ** 2)
        for row in range(max(top, 0), min(top + 2 * _TAPS, rows)):
            down = np.exp(-0.5 * ((row - y) / _BLUR) ** 2)
            for column in range(max(left, 0), min(left + 2 * _TAPS, columns)):
                weights[row, column] += down * across[column - left]
                sums[row, column] += down * across[column - left] * journeys[i]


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
