"""A stained medium: washes where life has been, veins of descent through them, and the living on top."""

from typing import Literal

import numpy as np

from ..draw import (
    SHADES,
    Dots,
    Floats,
    GroundedStyle,
    Isolines,
    Layer,
    Mark,
    Scene,
    blends,
    lot,
    param,
    paths_through,
    resampled,
    trace,
)
from .shared.colonies.density_grid import DensityGrid, usual
from .shared.colonies.families import ColonyRanks, colonies_of
from .shared.colonies.regions import patch_sizes
from .shared.colonies.topography import distance_from
from .shared.colonies.veins import grow

f32 = np.float32
_FINE, _COARSE = 1500, 360
"""Cells across the grids of the crisp wash and of the soft one."""
_SHORE = 0.25
"""The wash reaches wherever there is this share of the usual sightings."""
_HOLE = 0.002
"""Bare ground of less than this share of the canvas is a hole in a colony, which its bands ignore."""


class Stain(GroundedStyle):
    LOOPS = ("growth",)

    name: Literal["stain"]
    wash: float = param("The depth of colour where individuals have lived.", 0, 4)
    rings: float = param("How many bands of growth, pale and deep, a colony has.", 0, 100)
    halo: float = param("The depth of the secretions round them; with none recorded, of a soft bleed.", 0, 4)
    tidelines: int = param("Fine lines that ring the halo.", 0, 40)
    veins: float = param("The width of the finest lines of descent; 0 for none.", 0, 0.005, "canvas units")
    trunks: float = param("How much a vein thickens with all that descends from it.", 0, 4)
    cells: float = param(
        "The radius of the dot for each living individual; 0 for none.", 0, 0.02, "canvas units"
    )
    walls: float = param("The width of the line round a dish or box; 0 for none.", 0, 0.02, "canvas units")

    def shown(self, frames: range) -> range:
        return frames[len(frames) // 2 :]

    def layers(self, scene: Scene) -> list[Layer]:
        fine, coarse = DensityGrid(scene, self.on, _FINE), DensityGrid(scene, self.on, _COARSE)
        medium: Literal["ink", "light"] = "ink" if self.on == "paper" else "light"
        strength = scene.exposure * (1 if self.on == "paper" else 1.1)
        colonies = colonies_of(fine)
        ripeness = _ripeness(fine, coarse, colonies)
        tones = self._tones(fine, ripeness)
        total = fine.blur(fine.count(), 0.0009)
        amount = total / f32(_SHORE * usual(total, 0.6))
        washes = [*self._halo(coarse, strength), *self._body(fine, amount, ripeness, tones, strength)]
        lines = [*self._walls(coarse), *self._veins(fine, amount, tones, strength), *self._cells(fine)]
        return [Layer(medium, tuple(marks)) for marks in (washes, lines) if marks]

    def _bands(self, ripeness: Floats) -> Floats:
        """Whole numbers lie where one band of growth ends and the next begins."""
        return np.maximum((1 - ripeness) * f32(self.rings), f32(1e-3))

    def _tones(self, grid: DensityGrid, ripeness: Floats) -> Floats:
        """How deep each cell stains: a colony has a dark heart, and deepens outward in bands."""
        depth: Floats | np.float32 = f32(1.15)
        if self.rings:
            bands = self._bands(ripeness)
            nearest = np.rint(bands)
            past = np.where(nearest > 0, grid.beyond(bands, nearest), 1)
            within, without = 1 - np.maximum(bands - nearest, 0), np.maximum(nearest - bands, 0)
            depth = 0.4 + 2.2 * (past * within * within * within + (1 - past) * without * without * without)
        heart = 5 * np.exp(-np.square(ripeness / 0.11))
        return (heart + (0.7 + 2.7 * ripeness * ripeness * ripeness) * depth).astype(f32)

    def _body(
        self, grid: DensityGrid, amount: Floats, ripeness: Floats, tones: Floats, strength: float
    ) -> list[Mark]:
        """Watercolour: an even film that dries to a hard edge, as does each band."""
        if not self.wash:
            return []
        lived = grid.blur(grid.tally(), 0.0009)
        # Squaring draws its edge in, behind the outline.
        depth = grid.beyond(amount, f32(1)) ** 2 * tones * f32(0.6 * self.wash * strength)
        for _ in range(2):  # Where inks meet, the stronger has the place.
            lived *= lived
            lived /= np.maximum(np.einsum("...i->...", lived), f32(1e-20))[..., None]
        edges = (
            grid.isolines(np.clip(amount, 0.01, 1.99)),
            grid.isolines(self._bands(ripeness), amount - 1),
        )
        outlines = (_hairlines(grid, edge, lived, 0.00028, 2.5 * self.wash * strength) for edge in edges)
        return [grid.wash(lived * depth[..., None], grid.inks), *outlines]

    def _halo(self, grid: DensityGrid, strength: float) -> list[Mark]:
        stains = grid.blur(_secretions(grid), 0.012)
        total = np.maximum(stains.sum(axis=2), f32(1e-9))
        shares = stains / total[..., None]
        reach = np.log(total / f32(usual(total * (total > 0.02), 0.7)) + f32(0.004))
        reach = np.clip(1 + (reach + 0.3 * grid.noise("stain.bleed", 0.014)) / 4.2, 0, 1.3)
        depth = shares * (0.2 * self.halo * strength * np.minimum(reach, 0.9) ** 1.5)[..., None]
        depth[..., grid.strongest] *= 0.45  # Thinned, it would grey the gaps between fronds.
        if self.walls and grid.walled:  # The medium climbs the glass.
            meniscus = 0.025 + 0.1 * np.exp(-np.maximum(grid.depth, 0) / f32(0.012))
            depth[..., grid.strongest] += meniscus * strength * (1 if self.on == "paper" else 0.7)
        lines = grid.isolines(np.clip(reach / 0.8, 0.01, 1) * self.tidelines + f32(0.49), shortest=50)
        return [grid.wash(depth, grid.inks), _hairlines(grid, lines, shares, 0.0003, 0.9 * strength)]

    def _veins(self, grid: DensityGrid, amount: Floats, tones: Floats, strength: float) -> list[Mark]:
        if not self.veins:
            return []
        veins = grow(grid, 3, 0.0012)
        sway = (veins.load / f32(0.02)) ** f32(0.3)
        trunk = np.maximum(sway - 1, 0) * f32(self.trunks)
        width = f32(self.veins) * np.minimum(np.minimum(0.5 + sway, 1) + trunk, 14)
        # Where very many veins overlap, the fine ones are held back.
        crowd = grid.blur(grid.count(), 0.004)
        crowd *= f32(veins.length * self.veins * grid.per_unit**2 / len(grid.ids))
        faint = 1 / np.hypot(1, grid.at_points(crowd, veins.points) / 0.5)
        opacity = strength * np.minimum(
            (0.5 + 0.5 * sway) * grid.at_points(tones, veins.points) * faint + trunk, 3.5
        )
        opacity *= grid.presence[veins.sighting]
        if self.wash:  # Fine veins end inside the outline.
            opacity *= np.clip(grid.at_points(amount, veins.points) - 1 + trunk, 0, 1)
        # The stouter a vein, the more it takes of the strongest ink.
        colours = blends(grid.inks, grid.inks[[grid.strongest]])
        shade = grid.ink[veins.sighting] * SHADES + (np.minimum(0.45 * trunk, 0.8) * SHADES).astype(np.int32)
        return [paths_through(veins.points, veins.starts, width, opacity, colours, shade)]

    def _cells(self, grid: DensityGrid) -> list[Mark]:
        if not self.cells:
            return []
        now = slice(grid.ends[-2] if len(grid.ends) > 1 else 0, None)
        size = 0.6 + 0.6 * lot(grid.scene.recording, grid.ids[now], "stain.cells") ** 3
        radius, opacity = (self.cells * size * grid.presence[now]).astype(f32), np.full(len(size), 2, f32)
        return [Dots(grid.points[now], radius, opacity, grid.ink[now], grid.inks)]

    def _walls(self, grid: DensityGrid) -> list[Mark]:
        if not (self.walls and grid.walled):
            return []
        lines = trace(np.clip(1 - grid.depth / f32(0.007), 0.5, 2.5))
        width = self.walls * np.where(lines.level == 1, 0.4, 1)
        return [
            paths_through(grid.to_canvas(lines.points), lines.starts, width, 1.5, grid.inks, grid.strongest)
        ]


def _ripeness(fine: DensityGrid, coarse: DensityGrid, colonies: ColonyRanks) -> Floats:
    """From 0 at a colony's heart to 1 all round its edge, even where a neighbour has stopped it short."""
    radius, visited = coarse.least(colonies.radius, 0.002)
    outside = patch_sizes(visited < 0.5) > _HOLE * visited.size
    far = distance_from(coarse, outside) / np.maximum(radius, f32(1e-3))
    to_go = resampled(coarse.field(far), fine.rect, *fine.shape, wraps=False)[..., 0]
    grown, visited = fine.least(colonies.ripeness, 0.0022)
    return np.where(visited > 1e-4, grown / (grown + to_go + f32(1e-6)), f32(1))


def _secretions(grid: DensityGrid) -> Floats:
    """What has seeped into the medium within the time window, by ink, from 0 to about 1."""
    lived = _saturating(grid.tally())
    recorded = grid.scene.recording.group("field").get("secretions")
    if recorded is None:
        return lived
    first, last = (recorded[grid.scene.frames[end]].astype(f32) for end in (0, -1))
    secreted = _saturating(last - first if len(grid.frames) > 1 else last)
    nearest = np.linspace(0, len(grid.inks) - 1, secreted.shape[2]).round()
    by_ink = np.stack([secreted[..., nearest == ink].sum(axis=2) for ink in range(len(grid.inks))], axis=2)
    return 0.3 * lived + grid.of_field(by_ink)


def _saturating(amounts: Floats) -> Floats:
    total = amounts.sum(axis=2, keepdims=True)
    return amounts / (total + f32(usual(total, 0.5)))


def _hairlines(grid: DensityGrid, lines: Isolines, shares: Floats, width: float, opacity: float) -> Mark:
    ink = grid.at_points(shares, lines.points).argmax(axis=1)
    return paths_through(lines.points, lines.starts, width, opacity, grid.inks, ink)


STYLE = Stain
