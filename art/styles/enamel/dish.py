"""The medium in its glass, stained by what grows on it."""

import numpy as np

from ...draw import Floats, Places, Rect, Scene, corners, eased
from ..shared.colonies.density_grid import DensityGrid
from ..shared.colonies.gouache import Coat, ramp
from .media import BODY, COOL_STAIN, GLEAM, TABLE, THICK, THIN, WARM_STAIN

f32 = np.float32
GLASS = 0.004
"""A third of the thickness of the dish's wall, in canvas units."""


def poured(
    grid: DensityGrid, coarse: DensityGrid, cover: Floats, pigments: list[Floats], grain: Floats
) -> Coat:
    """The mix of pots round the colonies' `cover`. `pigments`, on `coarse`, are the cool and the warm."""
    depth, per_unit = grid.depth, f32(grid.per_unit)
    eaten = coarse.blur(coarse.resampled(cover), 0.03)
    thickness = 0.62 - 0.6 * eaten + 0.13 * coarse.noise("dish.clouds", 0.25)
    thickness += 0.45 * np.exp(-np.abs(coarse.depth) / f32(0.022))  # The medium climbs the glass.
    stirred = dict[int, Floats]()
    blooms = 0.16 * coarse.noise("dish.blooms", 0.05) + 0.03 * coarse.noise("dish.frills", 0.011)
    settling = np.clip(f32(0.9) + f32(0.09) * grain, 0, 1)
    for pot, source in zip((COOL_STAIN, WARM_STAIN), pigments, strict=True):
        seeped = 1.1 * coarse.blur(source, 0.04) + 0.5 * coarse.blur(source, 0.014)
        seeped = np.sqrt(np.maximum(seeped + 0.1 * coarse.blur(source, 0.11), 0)) * np.exp(blooms)
        seeped = grid.resampled(seeped) * (1 + f32(0.012) * grain)
        # It dries to tide lines, each deepest at its outer edge.
        tides = seeped * f32(4.5)
        passed = grid.whole(tides)
        edge = np.minimum(passed, 1) * np.square(np.square(1 - np.clip(tides - passed, 0, 1)))
        stirred[pot] = np.minimum(f32(0.85) * eased(seeped) + f32(0.14) * edge, 1) * settling
    stirred[THICK] = f32(0.35) * grid.blur(cover, 0.002)
    if grid.walled:
        glass = np.clip((f32(GLASS) - depth) * per_unit + f32(0.5), 0, 1)
        gleam = np.clip(grid.resampled(0.66 + 0.11 * coarse.noise("dish.gleam", 0.2)), 0, 1)
        ridges = np.cos(depth * f32(4.2 / GLASS), out=grid.zeros(), where=glass > 0)
        stirred[GLEAM] = glass * gleam * (f32(0.75) + f32(0.25) * ridges)
        stirred[TABLE] = np.clip((-depth - f32(2 * GLASS)) * per_unit + f32(0.5), 0, 1)
    agar = ramp((0, 0.5, 1.15), (THIN, BODY, THICK), TABLE + 1)
    return Coat.mixed(
        grid, grid.resampled(thickness) + f32(0.05) * grain, agar, stirred, np.maximum(1 - cover, 0)
    )


def rim(scene: Scene) -> Places:
    """The outside of the glass, in a world with walls."""
    world = scene.recording.world
    across, down = np.array(world.size) * scene.camera.scale / 2 + 2 * GLASS
    if world.boundary == "dish":
        return np.asarray(min(across, down) * np.exp(2j * np.pi * np.linspace(0, 1, 721)))
    return corners(Rect(-across, -down, across, down))
