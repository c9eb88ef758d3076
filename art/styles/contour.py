"""Contour lines, as on a survey map: of a recorded field, of crowding, or of the time when life arrived."""

from typing import Literal

import numpy as np

from ..draw import (
    Floats,
    GroundedStyle,
    Integers,
    Isolines,
    Layer,
    Mark,
    Paths,
    Reals,
    Scene,
    param,
    paths_through,
)
from .shared.colonies.density_grid import DensityGrid
from .shared.colonies.topography import Topography, distance_from, ink_shares, topography_of

f32 = np.float32
_CELLS = 1100
_HALVINGS = 2
"""How many times an engraving may halve a wide gap with finer lines."""
_LIGHT = (-0.6, -0.8)
"""It comes from the upper left."""


class Contour(GroundedStyle):
    LOOPS = ("growth",)

    name: Literal["contour"]
    field: str = param(
        "What is mapped: a field of the recording, such as `nutrient`; `density`; `arrival`, the time when "
        "life first came; or `auto`, which is the first field or, with none, density.",
        max_length=100,
    )
    interval: float = param("The usual gap between lines.", 0.001, 0.2, "canvas units")
    softness: float = param("How far the field is smoothed.", 0.001, 0.1, "canvas units")
    nib: float = param("The usual width of a line.", 1e-5, 0.02, "canvas units")
    index: int = param("Every line of this many is bolder; 0 for none.", 0, 100)
    ripples: int = param("With `field: arrival`, lines in the empty ground round each island.", 0, 100)
    relief: float = param(
        "How much lines swell on slopes in shadow. Above 0, the picture is not vector.", 0, 1
    )

    def shown(self, frames: range) -> range:
        return frames[len(frames) // 2 :]

    def layers(self, scene: Scene) -> list[Layer]:
        grid = DensityGrid(scene, self.on, _CELLS)
        terrain = topography_of(grid, self.field, self.softness, self.interval)
        shares, shores = ink_shares(grid, self.softness), self._shores(grid, terrain)
        if not self.relief:
            return [Layer("paint", (self._strokes(grid, terrain, shares), *shores))]
        medium: Literal["ink", "light"] = "ink" if self.on == "paper" else "light"
        return [Layer(medium, (self._engraving(grid, terrain, shares), *shores))]

    def _widths(self, level: Integers, every: int) -> Floats:
        bold = level % every == 0 if every else np.zeros(len(level), bool)
        return np.where(bold, f32(2.2 * self.nib), f32(self.nib))

    def _shadow(self, down: Floats, across: Floats) -> Floats:
        """How much more ink a slope takes for the way that it faces, from -1 to 1."""
        facing = (_LIGHT[0] * across + _LIGHT[1] * down) / np.hypot(
            np.hypot(down, across), 0.3 / self.interval
        )
        return np.asarray(facing * (self.relief if self.on == "paper" else -self.relief), f32)

    def _inked(self, grid: DensityGrid, lines: Isolines, width: Reals, ink: Integers) -> Paths:
        width, opacity = width * grid.scene.exposure, 3.6 if self.relief else 1
        return paths_through(lines.points, lines.starts, width, opacity, grid.inks, ink)

    def _strokes(self, grid: DensityGrid, terrain: Topography, shares: Floats) -> Mark:
        """Each stroke has one ink and one width, as a pen's has."""
        lines = _on_land(grid, terrain, 1)
        ink, width = _ink_below(grid, terrain, shares, lines), self._widths(lines.level, self.index)
        lines, owner = lines.cut(ink)
        return self._inked(grid, lines, width[owner], ink[owner])

    def _engraving(self, grid: DensityGrid, terrain: Topography, shares: Floats) -> Mark:
        """Lines that swell in shadow. Finer ones taper in where gaps are wide, which evens the tone."""
        parts = 1 << _HALVINGS
        lines = _on_land(grid, terrain, parts)
        down, across = (grid.at_points(slope, lines.points) for slope in grid.slopes(terrain.heights))
        steepness = np.hypot(down, across) * f32(self.interval) + f32(1e-6)
        rank = np.gcd(lines.level, parts).astype(f32) / parts
        room = np.where(
            rank == 1, np.minimum(1 / steepness, 1), np.clip(2.5 * rank / steepness - 0.8, 0, 0.6)
        )
        width = self._widths(lines.level, self.index * parts) * room * (1 + 0.85 * self._shadow(down, across))
        lines, owner = lines.cut(np.where(room > 0, 0, -1))
        return self._inked(grid, lines, width[owner], _ink_below(grid, terrain, shares, lines))

    def _soundings(self, grid: DensityGrid, terrain: Topography) -> Floats:
        """Whole numbers lie close along the coast, and open out to sea."""
        away = distance_from(grid, terrain.land > 1)
        return np.clip((away / f32(0.65 * self.interval)) ** f32(0.8), 0.5, self.ripples + 0.5)

    def _shores(self, grid: DensityGrid, terrain: Topography) -> list[Paths]:
        """The coast, and water lines that thin away from it."""
        if terrain.land.min() >= 1:
            return []
        soundings = self._soundings(grid, terrain)
        coast, water = grid.isolines(np.clip(terrain.land, 0.01, 1.99)), grid.isolines(soundings)
        thinning = self._widths(water.level, self.index) * (0.6 + 1.3 * 0.88**water.level)
        return [
            self._inked(grid, lines, width, np.full(len(width), grid.strongest))
            for lines, width in ((coast, np.full(len(coast.level), 3 * self.nib)), (water, thinning))
        ]


def _ink_below(grid: DensityGrid, terrain: Topography, shares: Floats, lines: Isolines) -> Integers:
    """The commonest ink a cell downhill, so that a line between two colonies keeps to one."""
    rise = np.column_stack(
        [grid.at_points(slope, lines.points) for slope in grid.slopes(terrain.heights)[::-1]]
    )
    step = rise / (np.hypot(*rise.T)[:, None] * f32(grid.per_unit) + f32(1e-6))
    return grid.at_points(shares, lines.points - step).argmax(axis=1)


def _on_land(grid: DensityGrid, terrain: Topography, parts: int) -> Isolines:
    """Contours at every `parts`th of a level."""
    return grid.isolines(terrain.heights * f32(parts), np.minimum(terrain.land - 1, grid.depth))


STYLE = Contour
