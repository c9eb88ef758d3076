"""Rings of ink floated on the start, and carried wherever the individuals under them go."""

from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from ...marks import Layer, Paths
from ...params import param
from ...seeds import uniform
from ..drift import Drift
from ..isolines import trace
from ..meter import metered
from ..style import GroundedStyle, Scene

f32 = np.float32
_LEVEL = {"paper": 2.3, "night": 1.6}
_RIPPLES = 0.11
_RUN = 4
_MENISCUS = 0.02
_BROADEST = 9
"""In pitches. Where rings are drawn further apart than this, the ground shows between them."""


class Marble(GroundedStyle):
    GROWS: ClassVar = False

    name: Literal["marble"]
    drops: int = param("How many drops of ink, in a row down the middle, spread into rings.", 1, 100)
    pitch: float = param("The distance between rings before they move.", 3e-4, 0.05, "canvas units")
    band: float = param("The usual width of a band of one colour.", 1e-3, 1, "canvas units")
    spread: float = param("The radius of a drop. Beyond it, rings are faint.", 0, 10, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        seed, drift = scene.recording.recipe.seed, Drift.of(scene.recording, scene.frames, scene.camera)
        rings = trace(self._distances(drift) / self.pitch, drift.wraps)
        if not len(rings.points):
            return []
        laid, carried = drift.at(rings.points)
        # Ink keeps its area, so a ring that is drawn out grows thin.
        thinning = _stride(laid, rings.starts) / np.maximum(_stride(carried, rings.starts), 1e-9)
        width = self.pitch * np.minimum(thinning, _BROADEST)
        colours = scene.palette.on(self.on, len(scene.palette.colours))
        shade, depth = self._bands(rings.level.max() + 1, len(colours), seed)
        paths = Paths(
            carried, rings.starts, width.astype(f32), depth[rings.level], shade[rings.level], colours
        )
        layer = Layer("ink" if self.ground == "paper" else "light", (paths,))
        return [metered(layer, scene.camera, _LEVEL[self.ground] * scene.exposure, 0)]

    def _distances(self, drift: Drift) -> NDArray[np.float32]:
        """From each cell to the nearest drop, rounded off where two meet. Drops lie in an upright row."""
        row, column = (axis.mean() for axis in np.nonzero(drift.covered))
        rows, columns = drift.covered.shape
        apart = 1.5 * self.spread / drift.cell

        def away(at: float, cells: int) -> Any:
            offsets = np.arange(cells) - at
            return drift.cell * (cells / np.pi * np.sin(np.pi / cells * offsets) if drift.wraps else offsets)

        across, nearness = away(column + 0.5, columns), np.full((rows, columns), -np.inf)
        for place in np.arange(self.drops) - (self.drops - 1) / 2:
            down = away(row + place * apart, rows)
            nearness = np.logaddexp(nearness, -np.hypot(down[:, None], across) / _MENISCUS)
        return np.where(drift.covered, np.maximum(-_MENISCUS * nearness, 0), np.nan).astype(f32)

    def _bands(self, rings: int, inks: int, seed: str) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
        """The ink of each ring, and its depth. A band is deepest at its outer edge, where it met the next."""
        number = np.arange(rings + 1)
        width, accent, any_ink, clear, grain = (
            uniform(seed, f"marble.{name}", number) for name in ("band", "accent", "ink", "clear", "ring")
        )
        edges = np.cumsum(np.maximum(self.band / self.pitch * (0.15 + 2.5 * width**2), 1))
        band = np.searchsorted(edges, number)
        share = np.interp(number, [0, *edges], np.arange(rings + 2)) - band
        # Runs of the first ink part runs of the others, which gives the drop its large forms.
        run = number // _RUN
        ink = np.where(run % 2, 1 + (run // 2) % max(inks - 3, 1), 0)
        ink = np.where(accent < 0.22, inks * any_ink, ink).astype(np.int32) % inks
        faint = (edges * self.pitch > self.spread) | (clear < 0.12)
        # Beyond the drop, its colours ripple out and die away.
        spent = np.clip((edges * self.pitch - self.spread) / _RIPPLES, 0, 1)
        ink[spent == 1] = 0
        echo = (1 - spent) ** 2 * (spent > 0)
        least = 0.2 if self.ground == "paper" else 0.04
        depth = np.where(
            faint[band], 0.012 + 0.3 * share**6 + 0.7 * echo[band] * share**3, least + 1.3 * share**2
        )
        return ink[band], (depth * (0.45 + 1.1 * grain)).astype(f32)


def _stride(points: NDArray[Any], starts: NDArray[np.int64]) -> NDArray[np.float64]:
    """The length of line about each point."""
    steps = np.hypot(*np.diff(points, axis=0).T)
    steps[starts[1:-1] - 1] = 0
    return np.pad(steps, (1, 0)) + np.pad(steps, (0, 1))


STYLE = Marble
