"""Ridges along lines, as the heights of tents pitched over them."""

import numpy as np

from ....draw import Flags, Floats, helper, kernel

f32 = np.float32


@helper
def _height(points: Floats, crests: Floats, pole: int, x: int, y: int) -> np.float32:
    """Of the tent over the pole that joins this point to the next."""
    dx, dy = points[pole + 1, 0] - points[pole, 0], points[pole + 1, 1] - points[pole, 1]
    across, down = f32(x) - points[pole, 0], f32(y) - points[pole, 1]
    share = min(max((across * dx + down * dy) / (dx * dx + dy * dy + f32(1e-9)), f32(0)), f32(1))
    across, down = across - share * dx, down - share * dy
    return crests[pole] + (crests[pole + 1] - crests[pole]) * share - np.sqrt(across * across + down * down)


@kernel
def tents(points: Floats, ends: Flags, crests: Floats, rows: int, columns: int) -> Floats:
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
