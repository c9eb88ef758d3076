"""One moment of a run, read as water: where each individual is, where it has been, and how it flows."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...draw import (
    CanvasGrid,
    Doubles,
    Floats,
    Places,
    Reals,
    Scene,
    Value,
    box_blur,
    gaussian_blur,
    points_of,
    spline_at,
)

_CELLS = 320
"""Along each side of the frame."""


def smoothed(grid: Places, spread: float, reach: float = 4) -> Places:
    parts = gaussian_blur(points_of(grid), spread, reach=reach)
    return parts.view(np.complex64)[..., 0].astype(complex)


class Water:
    def __init__(self, scene: Scene) -> None:
        recording, self.camera, self.frame = scene.recording, scene.camera, scene.camera.frame
        now, self.run, last = recording.frame(scene.frames[-1]), scene.source, len(scene.source) - 1
        self._time = last if scene.time is None else min(max(scene.time, 0), last)
        self.step = float(np.interp(self._time, np.arange(len(self.run)), self.run.steps))
        self.ids, self.species, self.places = now.ids, now.species, self._on_canvas(now.positions)
        self.began = self.places - self.come(self.step)
        self.moves = self.come(self.run.recipe.every) / self.run.recipe.every
        """In one step."""
        self._grid = CanvasGrid(self.frame, _CELLS, _CELLS)
        cells = self._grid.cells(self.places)
        column, row = (part.round().clip(0, _CELLS - 1).astype(np.intp) for part in (cells.real, cells.imag))
        self._cells, self._crowds = row * _CELLS + column, dict[int, Doubles]()

    def history(self) -> Iterator[tuple[float, Places]]:
        """Steps up to now, and where everyone was then."""
        for index in range(int(np.ceil(self._time))):
            yield self.run.steps[index], self._then(index)
        yield self.step, self.places

    def come(self, steps: float) -> Places:
        """How far each has come in so many steps, the short way round a world that wraps."""
        time = max(self._time - steps / self.run.recipe.every, 0)
        ways = np.array([self.places - self._then(int(index)) for index in (time, np.ceil(time))])
        if self.camera.period:
            width, height = self.camera.period
            ways -= width * np.rint(ways.real / width) + 1j * height * np.rint(ways.imag / height)
        return np.asarray(ways[0] + (ways[1] - ways[0]) * (time % 1))

    def mean(self, values: NDArray[Value], radius: int) -> NDArray[Value]:
        """A grid of the values of the individuals about each cell. It reaches farther across gaps."""
        if radius not in self._crowds:
            self._crowds[radius] = np.abs(self._spread(np.ones(len(self.ids)), radius)) + 1e-9
        if np.iscomplexobj(values):
            return self.mean(values.real, radius) + 1j * self.mean(values.imag, radius)
        return np.asarray(self._spread(values.real, radius) / self._crowds[radius])

    def read(self, grid: NDArray[Value], at: Places) -> NDArray[Value]:
        """A grid's values at places. Beyond the frame it keeps its edge's."""
        values = spline_at(np.asarray(grid, complex), self._grid.cells(at).ravel()).reshape(at.shape)
        return np.asarray(values if np.iscomplexobj(grid) else values.real)

    def within(self, at: Places) -> Doubles:
        """How far places lie inside the frame."""
        middle = at - complex(self.frame.left + self.frame.right, self.frame.top + self.frame.bottom) / 2
        return np.minimum(
            self.frame.width / 2 - np.abs(middle.real), self.frame.height / 2 - np.abs(middle.imag)
        )

    def _then(self, index: int) -> Places:
        """Where they were in a frame of the run. Those who were not alive are where they are now."""
        rows, everyone = self.run.rows(index, index), np.zeros(len(self.run.individuals["species"]), complex)
        everyone[self.ids] = self.places
        everyone[self.run.columns["ids"][rows]] = self._on_canvas(self.run.columns["positions"][rows])
        return everyone[self.ids]

    def _on_canvas(self, positions: Floats) -> Places:
        return self.camera.project(positions)[:, :2].astype(float, order="C").view(complex)[:, 0]

    def _spread(self, weights: Reals, radius: int) -> Doubles:
        near = np.asarray(np.bincount(self._cells, weights, _CELLS**2), float).reshape(_CELLS, _CELLS)
        near = box_blur(near, radius, wraps=True, passes=2 if radius == 1 else 3)
        return near + 0.03 * box_blur(near, 8, wraps=True, passes=1)
