"""Drift: how far each place on the canvas is carried, by the individuals who begin near it."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..recording import Recording
from .camera import Camera

_CELLS = 520
"""To the canvas unit."""


@dataclass(frozen=True)
class Drift:
    corner: NDArray[np.float64]
    cells: NDArray[np.float64]
    """The width and height of a cell, in canvas units."""
    shifts: NDArray[np.float64]
    """(2, rows, columns)."""
    covered: NDArray[np.bool_]
    """The cells where someone began."""
    wraps: bool

    @property
    def cell(self) -> float:
        return float(self.cells[0])

    @classmethod
    def of(cls, recording: Recording, frames: range, camera: Camera) -> Self:
        from scipy.ndimage import gaussian_filter

        began, ended = _journeys(recording, frames, camera)
        frame, wraps = camera.frame, camera.period is not None
        corner, size = np.array(frame[:2]), np.array([frame.width, frame.height])
        shape = np.rint(size * _CELLS).astype(int)
        places = (began - corner) * (shape / size)
        sums = np.zeros((3, shape[1] * shape[0]))
        for step in ((0, 0), (0, 1), (1, 0), (1, 1)):
            cell = np.floor(places).astype(int) + step
            share = (1 - np.abs(places - cell)).prod(axis=1)
            column, row = (cell % shape if wraps else cell.clip(0, shape - 1)).T
            for total, values in zip(sums, (1, *(ended - began).T), strict=True):
                total += np.bincount(row * shape[0] + column, share * values, len(total))
        sums = sums.reshape(3, shape[1], shape[0])
        mode = "wrap" if wraps else "constant"
        crowding = gaussian_filter(sums[0], 8, mode=mode)
        spacing = np.sqrt(crowding.sum() / (crowding * crowding).sum())
        sums = gaussian_filter(sums, np.clip(0.8 * spacing, 1.5, 12), mode=mode, axes=(1, 2))
        covered = sums[0] > (0.05 if wraps else 0.5) * np.average(sums[0], weights=sums[0])
        return cls(corner, size / shape, sums[1:] / np.maximum(sums[0], 1e-30), covered, wraps)

    def at(self, places: NDArray[Any]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Where these places, as (column, row), lie on the canvas, and where they are carried to."""
        from scipy.ndimage import map_coordinates

        mode = "grid-wrap" if self.wraps else "nearest"
        shifts = [map_coordinates(axis, places.T[::-1], order=2, mode=mode) for axis in self.shifts]
        laid = self.corner + places * self.cells
        return laid.astype(np.float32), (laid + np.stack(shifts, axis=1)).astype(np.float32)


def _journeys(recording: Recording, frames: range, camera: Camera) -> tuple[NDArray[Any], NDArray[Any]]:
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
