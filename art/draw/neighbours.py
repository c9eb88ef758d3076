"""Near neighbours on the canvas."""

from ..arrays import Doubles, Integers, Reals
from ..organisms.point_tree import PointTree


def nearest(
    points: Reals, count: int, reach: float, period: tuple[float, float] | None
) -> tuple[Doubles, Integers]:
    """Distances to each point's `count` nearest others, and their indices. Beyond `reach`, inf and -1."""
    distances, others = PointTree(points, period or None).nearest(points, count + 1, reach)
    return distances[:, 1:], others[:, 1:]


def pairs_within(points: Reals, reach: float) -> tuple[Integers, Integers]:
    """The lower and the higher index of every two points that are nearer than `reach`."""
    return PointTree(points, None).pairs(reach)
