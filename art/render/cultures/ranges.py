"""Mountain ranges raised on lines of descent: each vein is a ridge, as high as its progeny is great."""

from typing import Any

import numpy as np

from ...jit import helper, kernel
from ...marks import Floats
from ...seeds import uniform
from .survey import Survey
from .veins import grow

f32 = np.float32
_ORDERS = ((0.004, 0.006, 0.25), (0.03, 0.017, 0.65), (0.25, 0.042, 0.62), (1.6, 0.11, 0.5))
"""For each order of ridge, from gullies to ranges: the load at which it begins, its half width, its slope."""
_GULLIES = ((0.04, 0.42), (0.019, 0.33), (0.009, 0.14))
"""Their spacing, and their depth as a share of it."""


def uplift(survey: Survey, coarse: Survey) -> Floats:
    """Heights in canvas units: ridges of every order, on a low plain wherever life has been."""
    settled = coarse.blur((coarse.blur(coarse.count(), 0.003) > 0.05).astype(f32), 0.022)
    knolls = 0.0016 * coarse.noise("relief.knolls", 0.025) + 0.0007 * coarse.noise("relief.rocks", 0.01)
    plain = 0.012 * settled**3 * (1 + 0.3 * coarse.noise("relief.plains", 0.12)) + settled * knolls
    heights, veins = survey.blur(survey.resampled(plain), 0.002), grow(survey, 2, 0.002)
    # Straight, level ridges would look like fur.
    folds = (
        0.007 * coarse.noise(f"ranges.folds.{axis}", 0.05)
        + 0.0022 * coarse.noise(f"ranges.kinks.{axis}", 0.016)
        for axis in "xy"
    )
    points = survey.to_grid(veins.points + coarse.at(np.dstack(list(folds)), veins.points))
    peaks = 0.8 + 0.2 * np.tanh(coarse.at(coarse.noise("ranges.peaks", 0.035), veins.points))
    for least, width, slope in _ORDERS:
        reach = f32(width * survey.per_unit)
        crests = peaks * reach * (1 - np.sqrt(f32(least) / np.maximum(veins.load, f32(least))))
        rise = tents(points, veins.ends, crests, *survey.shape) / reach
        heights += rise * (0.25 + 0.75 * rise) * f32(width * slope)
    return heights


def eroded(survey: Survey, heights: Floats, above: float) -> Floats:
    """Ground `above` a height, with gullies that run downhill, and finer ones down the sides of those."""
    seed = survey.scene.recording.recipe.seed
    for order, (spacing, depth) in enumerate(_GULLIES):
        down, across = survey.slopes(survey.blur(heights, spacing / 6))
        apart = spacing * survey.per_unit
        rows, columns = (np.arange(int(side / apart) + 2) for side in survey.shape)
        phases = uniform(seed, f"ranges.gullies.{order}", rows[:, None], columns).astype(f32)
        strength = np.clip(heights / f32(above) - 0.5, 0, 1) * f32(spacing * depth)
        heights = heights + _furrows(down, across, strength, phases, f32(apart))
    return heights


@kernel
def _furrows(down: Any, across: Any, strength: Any, phases: Any, apart: Any) -> Any:
    """Each point of a lattice sends a wave along the hillside. Their blend is sharpened to a zigzag."""
    furrows = np.zeros_like(down)
    for y in range(down.shape[0]):
        for x in range(down.shape[1]):
            if strength[y, x] > 0:
                slope = np.sqrt(down[y, x] * down[y, x] + across[y, x] * across[y, x]) + f32(1e-9)
                u, v, real, imaginary = f32(x) / apart, f32(y) / apart, f32(0), f32(0)
                for row in range(int(v), int(v) + 2):
                    for column in range(int(u), int(u) + 2):
                        du, dv = u - f32(column), v - f32(row)
                        turns = (du * down[y, x] - dv * across[y, x]) / slope + phases[row, column]
                        weight = (f32(1) - du * du) * (f32(1) - dv * dv)
                        real += weight * weight * np.cos(f32(2 * np.pi) * turns)
                        imaginary += weight * weight * np.sin(f32(2 * np.pi) * turns)
                zigzag = abs(np.arctan2(imaginary, real)) / np.pi - 0.5
                agreed = min(3 * (real * real + imaginary * imaginary), 1)
                furrows[y, x] = zigzag * agreed * strength[y, x] * min(slope, 0.6)
    return furrows


@helper
def _height(points: Any, crests: Any, pole: int, x: int, y: int) -> Any:
    """Of the tent over the pole that joins this point to the next."""
    dx, dy = points[pole + 1, 0] - points[pole, 0], points[pole + 1, 1] - points[pole, 1]
    across, down = f32(x) - points[pole, 0], f32(y) - points[pole, 1]
    share = min(max((across * dx + down * dy) / (dx * dx + dy * dy + f32(1e-9)), f32(0)), f32(1))
    across, down = across - share * dx, down - share * dy
    return crests[pole] + (crests[pole + 1] - crests[pole]) * share - np.sqrt(across * across + down * down)


@kernel
def tents(points: Any, ends: Any, crests: Any, rows: int, columns: int) -> Any:
    """Ground that falls away from lines with a slope of 1, down to 0. Lengths are in cells.

    Each cell tries the poles that hold up its neighbours, in a sweep each way.
    """
    heights, poles = np.zeros((rows, columns), np.float32), np.full((rows, columns), -1, np.int32)
    for pole in range(len(points)):
        if crests[pole] > 0 and not ends[pole]:
            x, y = min(max(int(points[pole, 0]), 0), columns - 1), min(max(int(points[pole, 1]), 0), rows - 1)
            height = _height(points, crests, pole, x, y)
            if height > heights[y, x]:
                heights[y, x], poles[y, x] = height, pole
    for down in (1, -1):
        for y in range(0 if down > 0 else rows - 1, rows if down > 0 else -1, down):
            behind = min(max(y - down, 0), rows - 1)
            for across in (1, -1):
                for x in range(0 if across > 0 else columns - 1, columns if across > 0 else -1, across):
                    beside = min(max(x - across, 0), columns - 1)
                    for pole in (poles[y, beside], poles[behind, x], poles[behind, beside]):
                        if pole >= 0 and pole != poles[y, x]:
                            height = _height(points, crests, pole, x, y)
                            if height > heights[y, x]:
                                heights[y, x], poles[y, x] = height, pole
    return heights
