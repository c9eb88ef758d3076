"""Near neighbours on the canvas."""

from ..arrays import Doubles, Integers, Reals
from ..organisms.point_tree import PointTree


def nearest(
    points: Reals, count: int, reach: float, period: tuple[float, float] | None
) -> tuple[Doubles, Integers]:
    """Distances to each point's `count` nearest others, and their indices. Beyond `reach`, inf and -1."""
    distances, others = PointTree(points, period or None).nearest(points, count + 1, reach)
    return distances[:, 1:], others[:, 1:]
