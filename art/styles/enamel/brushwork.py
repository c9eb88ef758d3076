"""The fine marks that are laid over a colony's paint, and stay sharp at any size."""

import numpy as np

from ...draw import Dots, Floats, Paths, SeededRandom, paths_through, points_of, strokes
from ..shared.colonies.density_grid import DensityGrid
from .habits import Colony, Modelling

f32 = np.float32
_SILT = 250_000
"""The most grains on a plate."""
_SPORES, _HYPHAE = 800_000, 26_000
"""How many there are to each square canvas unit of a mould, and to each unit of its rim."""


def veins(colony: Colony, strength: Floats, line_width: float, ink: Floats) -> Paths:
    """Its lines of descent, which thicken with their progeny."""
    lines = colony.veins
    sway = (lines.load / f32(0.03)) ** f32(0.3)
    opacity = colony.grid.at_points(strength, lines.points) * np.minimum(0.25 + 0.4 * sway, 1.4)
    width = f32(line_width) * np.clip(sway, 0.7, 5)
    return paths_through(lines.points, lines.starts, width, opacity, ink)


def spores(colony: Colony, strength: Floats, line_width: float, ink: Floats, name: str) -> Dots:
    """Dust, shaken from where its cells have lived."""
    count, random, points = (
        round(_SPORES * np.pi * min(colony.radius, 0.4) ** 2),
        colony.random,
        colony.veins.points,
    )
    points = points if len(points) else colony.grid.points
    sources = points.take(random.many(f"{name}.sources", count, 0, len(points)).astype(int), axis=0)
    places = (sources + random.many(f"{name}.drift", 2 * count, -0.005, 0.005).reshape(count, 2)).astype(f32)
    places = places[random.many(f"{name}.kept", count) < colony.grid.at_points(strength, places)]
    radii = (line_width * (0.55 + 0.9 * random.many(f"{name}.sizes", len(places)) ** 3)).astype(f32)
    return Dots(places, radii, np.full_like(radii, 0.7), np.zeros(len(radii), np.int32), ink[None])


def silt(grid: DensityGrid, strength: Floats, line_width: float, ink: Floats) -> Dots:
    """Grains of pigment that have settled in the medium."""
    random, rect = SeededRandom(grid.scene.recording.recipe.seed, "brushwork"), grid.rect
    places = np.stack(
        [random.many(f"silt.{n}", _SILT, rect[n], rect[n + 2]) for n in range(2)], axis=1
    ).astype(f32)
    places = places[random.many("silt.kept", _SILT) < grid.at_points(strength, places)]
    radii = (line_width * (0.5 + 1.6 * random.many("silt.sizes", len(places)) ** 8)).astype(f32)
    return Dots(places, radii, np.full_like(radii, 0.4), np.zeros(len(radii), np.int32), ink[None])


def hyphae(colony: Colony, form: Modelling, line_width: float, ink: Floats) -> Paths:
    """Threads that reach out from its fringe."""
    grid, random = colony.grid, colony.random
    rim = np.argwhere((form.body > 2) & (form.body < 12) & (grid.depth > 0))[:, ::-1].astype(f32)
    count = round(_HYPHAE * len(rim) / grid.per_unit**2 / 0.02)
    roots = grid.to_canvas(rim[random.many("roots", count, 0, len(rim)).astype(int)]) @ (1, 1j)
    turns = np.angle(roots - colony.heart)[:, None] + random.many("bends", 4 * count, -0.45, 0.45).reshape(
        count, 4
    ).cumsum(1)
    lengths = (0.5 + random.many("lengths", count) ** 3) * min(0.001 + 0.014 * colony.radius, 0.0035)
    threads = roots[:, None] + (np.exp(1j * turns) * lengths[:, None]).cumsum(axis=1)
    shown = grid.at_points(grid.depth, points_of(threads.ravel()).astype(f32)) > 0.003
    return strokes(threads, line_width * np.array([1, 1, 0.8, 0.4]), 0.3 * shown.reshape(count, 4), ink)
