"""The marks of the colonies: washes, borders, rings of growth, veins of descent, founders and the living."""

import numpy as np

from ...draw import SHADES, Dots, Floats, Integers, Isolines, PathBuilder, Paths, Wash, blends, eased, uniform
from ..shared.colonies.density_grid import DensityGrid
from ..shared.colonies.veins import grow
from .descent import Sectors, sectors_of
from .land import land_of
from .medium import even_lines

f32 = np.float32
_SPREAD = 0.0018
"""How far round a line of descent the ground counts as settled."""
_SEAM = 0.24
"""How far inside its land a sector's border runs. The rest is a bare seam."""
_FAILED = 40
"""A founder with fewer offspring has come to nothing."""
_DARKEST, _STOCK = 0, 1
_CIRCLE = np.exp(2j * np.pi * np.arange(17) / 16)


class Colonies:
    def __init__(self, grid: DensityGrid, least: float, shares: list[float], inks: Floats) -> None:
        self.grid, self.inks, recording = grid, inks, grid.scene.recording
        self.sectors = sectors_of(recording, int(grid.ids.max(initial=0)) + 1, least)
        self.ink = _dealt(self.sectors, shares)
        """For each sector."""
        self.tone = uniform("", "sectors.tone", recording.individuals["genome"][self.sectors.first])
        self.sector = self.sectors.of[grid.ids]
        """For each sighting."""
        self.descent = grow(grid, 6, 0.0012)
        failed = (self.sectors.host < 0) & (self.sectors.offspring < _FAILED)
        self.failed = failed[self.sector]
        self.land = land_of(grid, self.descent.of(~self.failed), self.sector, self.sectors.colony, _SPREAD)
        self.cover = grid.beyond(self.land.inside, f32(_SEAM))

    def wash(self, strength: float, rings: int, medium: float) -> Wash:
        """Each sector has a tone of its own, and deepens toward its border and its youngest ground."""
        grid, land = self.grid, self.land
        band = grid.blur(np.square(land.arrival * rings % 1), 0.0005)
        border = 1 - grid.blur(self.cover, 0.005)
        tone = np.where(self.sectors.host < 0, 0.42, 1.15) * (0.55 + 1.0 * self.tone)
        tone[self.ink == _DARKEST] /= 1 + 2.5 * medium  # In a deep medium of the same ink they are left pale.
        depth = tone.astype(f32)[land.sector] * (0.22 + 0.55 * band + 0.9 * land.arrival**4 + 1.2 * border)
        mine = self.ink[land.sector][..., None] == np.arange(len(self.inks))
        return grid.wash((strength * self.cover * depth)[..., None] * mine, self.inks)

    def borders(self, strength: float) -> Paths:
        return self._in_their_ink(self.land.borders(self.grid, _SEAM), 0.00036, 4 * strength)

    def coasts(self) -> Paths:
        """A line of the bare ground round all the land."""
        bare = self.grid.scene.palette.ground(self.grid.scene.ground)[None]
        return even_lines(self.land.borders(self.grid, -0.08), 0.0008, 1, 0, bare)

    def rings(self, count: int, strength: float) -> Paths:
        lines = self.grid.isolines(self.land.arrival * count + f32(1e-3), self.land.inside - _SEAM)
        return self._in_their_ink(lines, 0.00024, 2.2 * strength)

    def veins(self, finest: float, strength: float) -> Paths:
        """A vein thickens and darkens with all that descends from it."""
        grid, veins = self.grid, self.descent
        weight = (veins.load / f32(0.02)) ** f32(0.25)
        trunk = np.maximum(weight - 1.2, 0)
        # Where very many veins overlap, the fine ones are held back.
        crowd = grid.blur(grid.count(), 0.004)
        crowd *= f32(veins.length * finest * grid.per_unit**2 / max(len(grid.ids), 1))
        opacity = (0.6 + weight) / np.hypot(1, grid.at_points(crowd, veins.points) / 0.4) + 1.5 * trunk
        opacity *= eased(grid.at_points(self.land.inside, veins.points) / 0.4 + trunk)
        failed = self.failed[veins.sighting]
        opacity = np.where(failed, 1.5, np.minimum(opacity, 4.5)) * grid.presence[veins.sighting]
        ink = np.where(failed, _DARKEST, self.ink[self.sector[veins.sighting]])
        return Paths(
            veins.points,
            veins.starts,
            (max(finest, 1e-5) * np.minimum(0.4 + 0.6 * weight + 0.7 * trunk, 12)).astype(f32),
            (opacity * strength * (finest > 0)).astype(f32),
            (ink * SHADES + np.minimum(0.4 * trunk, 0.85) * SHADES).astype(np.int32),
            blends(self.inks, self.inks[[_DARKEST]]),
        )

    def origins(self) -> Paths:
        """A cross for each founder that failed and is not overgrown, and a ring where each sector began."""
        grid, pen = self.grid, PathBuilder()
        seen, sighting = np.unique(grid.ids, return_index=True)
        sighting = sighting[np.isin(seen, self.sectors.first)]
        places, sector = grid.points[sighting] @ np.array([1, 1j]), self.sector[sighting]
        failed, founder = self.failed[sighting], self.sectors.host[sector] < 0
        bare = grid.at_points(grid.blur(self.cover, 0.003), grid.points[sighting]) < 0.04
        accent = len(self.inks) - 1
        for way in (1, 1j):
            pen.add(places[failed & bare, None] + [-0.004 * way, 0.004 * way], 0.0008, 1, accent)
        radius = np.where(founder, 0.003, 0.0016)[~failed, None]
        pen.add(places[~failed, None] + radius * _CIRCLE, radius / 4, 1, _DARKEST)
        return pen.paths(self.inks)

    def living(self, strength: float) -> Dots:
        """A dot for each that is alive at the end, by its energy. Straits are left clear."""
        grid = self.grid
        now = slice(grid.ends[-2] if len(grid.ends) > 1 else 0, None)
        energy = grid.column("channel.energy")[now].astype(f32)
        fed = np.sqrt(energy / (energy + energy.mean() + f32(1e-6))) if len(energy) else energy
        ink = self.ink[self.sector[now]].astype(np.int32)
        ashore = (grid.at_points(self.land.inside, grid.points[now]) > 0) | self.failed[now]
        radius = 0.00085 * ashore * (0.2 + fed) * grid.presence[now]
        return Dots(grid.points[now], radius, np.full(len(ink), 3 * strength, f32), ink, self.inks)

    def _in_their_ink(self, lines: Isolines, width: float, opacity: float) -> Paths:
        cells = np.rint(self.grid.to_grid(lines.points)).astype(np.intp)
        across, down = cells.clip(0, np.subtract(self.grid.shape[::-1], 1)).T
        return even_lines(lines, width, opacity, self.ink[self.land.sector[down, across]], self.inks)


def _dealt(sectors: Sectors, shares: list[float]) -> Integers:
    """In order of birth, each mutant takes the ink that is furthest below its share, but not its host's."""
    ink, area = np.full(len(sectors.first), _STOCK), np.bincount(sectors.of)
    used = np.zeros(len(shares))
    for one in np.flatnonzero(sectors.host >= 0):
        full = (used + area[one] / 2) / shares
        full[ink[sectors.host[one]]] = np.inf
        ink[one] = full.argmin()
        used[ink[one]] += area[one]
    return ink
