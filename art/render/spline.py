"""The curve through a path's points, shared by both painters."""

import numpy as np

from ..arrays import Doubles, Floats, Longs
from ..jit import helper, kernel


@helper
def handles(points: Floats, i: int, first: int, last: int) -> tuple[float, float, float, float]:
    """The Bezier handles of the segment from point i, each as an offset from its own end.

    Tangents are Catmull-Rom's, shortened where the pace changes so fast that the curve would loop.
    """
    before, after = max(i - 1, first), min(i + 2, last)
    dx, dy = points[i + 1, 0] - points[i, 0], points[i + 1, 1] - points[i, 1]
    ax, ay = (points[i + 1, 0] - points[before, 0]) / 6, (points[i + 1, 1] - points[before, 1]) / 6
    bx, by = (points[i, 0] - points[after, 0]) / 6, (points[i, 1] - points[after, 1]) / 6
    limit = (dx * dx + dy * dy) / 4
    if ax * ax + ay * ay > limit:
        shorter = np.sqrt(limit / (ax * ax + ay * ay))
        ax, ay = ax * shorter, ay * shorter
    if bx * bx + by * by > limit:
        shorter = np.sqrt(limit / (bx * bx + by * by))
        bx, by = bx * shorter, by * shorter
    return ax, ay, bx, by


@helper
def most_bend(points: Floats, i: int, first: int, last: int) -> float:
    """A bound on the areas that the segment from point i spans with its two handles, added up."""
    here, next_, before, after = (
        np.uintp(i),
        np.uintp(i + 1),
        np.uintp(max(i - 1, first)),
        np.uintp(min(i + 2, last)),
    )
    dx, dy = points[next_, 0] - points[here, 0], points[next_, 1] - points[here, 1]
    ax, ay = points[here, 0] - points[before, 0], points[here, 1] - points[before, 1]
    bx, by = points[after, 0] - points[next_, 0], points[after, 1] - points[next_, 1]
    return float(abs(ax * dy - ay * dx) + abs(bx * dy - by * dx)) * (1 / 6)


@kernel
def beziers(points: Floats, starts: Longs) -> Doubles:
    """For each point but a path's last, the two control points and the end of the curve that leaves it."""
    curves = np.zeros((len(points), 6))
    for path in range(len(starts) - 1):
        for i in range(starts[path], starts[path + 1] - 1):
            ax, ay, bx, by = handles(points, i, starts[path], starts[path + 1] - 1)
            x, y = points[i + 1, 0], points[i + 1, 1]
            curves[i, 0], curves[i, 1] = points[i, 0] + ax, points[i, 1] + ay
            curves[i, 2], curves[i, 3], curves[i, 4], curves[i, 5] = x + bx, y + by, x, y
    return curves
