"""Which points of a surface can be seen from far away in a direction."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...jit import kernel
from ...marks import Floats
from ..solids import fill

f32 = np.float32
_REACH = 1.0
"""Canvas units. What lies farther from the middle is taken to be in the open."""


def unshaded(
    points: Floats, normals: Floats, triangles: NDArray[np.int32], toward: Any, cells: int
) -> Floats:
    """From 0 to 1 for each point. A sheet does not hide itself, whichever face is turned `toward` the eye."""
    across = np.cross(toward, (0.36, 0.48, 0.8) if abs(toward[2]) < 0.5 else (0.8, 0.6, 0))
    across /= np.linalg.norm(across)
    axes = np.array([across, np.cross(toward, across), np.negative(toward)], f32).T
    return _unshaded(
        points @ (axes * f32(cells / 2 / _REACH)) + f32(cells / 2), normals @ axes, triangles, cells
    )


def spread(count: int) -> NDArray[np.float64]:
    """Directions spaced evenly over a sphere, from z = 1 down."""
    height, turn = 1 - (2 * np.arange(count) + 1) / count, np.arange(count) * np.pi * (3 - 5**0.5)
    return np.column_stack([np.sqrt(1 - height**2)[:, None] * np.c_[np.cos(turn), np.sin(turn)], height])


@kernel
def _unshaded(points: Any, normals: Any, triangles: Any, cells: int) -> Any:
    nearest, owners = np.full((cells, cells), np.inf, f32), np.empty((cells, cells), np.int8)
    for t in range(len(triangles)):
        i, j, k = triangles[t, 0], triangles[t, 1], triangles[t, 2]
        a, b = (points[i, 0], points[i, 1], points[i, 2]), (points[j, 0], points[j, 1], points[j, 2])
        fill(nearest, owners, 0, 0, 0, a, b, (points[k, 0], points[k, 1], points[k, 2]))
    seen = np.ones(len(points), f32)
    for i in range(len(points)):
        # Looking from just above the surface keeps it from speckling itself with shade.
        lift = f32(1.4) if normals[i, 2] < 0 else f32(-1.4)
        x, y = points[i, 0] + lift * normals[i, 0] - f32(0.5), points[i, 1] + lift * normals[i, 1] - f32(0.5)
        if 0 <= x < cells - 1 and 0 <= y < cells - 1:
            depth, left, top, total = points[i, 2] + lift * normals[i, 2], int(x), int(y), f32(0)
            for row in range(top, top + 2):
                for column in range(left, left + 2):
                    share = min(max(nearest[row, column] - depth + f32(1), f32(0)), f32(1))
                    total += share * (f32(1) - abs(x - f32(column))) * (f32(1) - abs(y - f32(row)))
            seen[i] = total
    return seen
