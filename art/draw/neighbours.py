"""Near neighbours on the canvas."""

import numpy as np

from ..arrays import Doubles, Integers, Reals


def nearest(
    points: Reals, count: int, reach: float, period: tuple[float, float] | None
) -> tuple[Doubles, Integers]:
    """Distances to each point's `count` nearest others, and their indices. Beyond `reach`, inf and -1."""
    from scipy.spatial import KDTree

    places = points.astype(np.float64)
    if period:
        places = (places % period) % period  # A tiny negative number comes to the period itself at first.
    distances, others = KDTree(places, boxsize=period).query(places, count + 1, distance_upper_bound=reach)
    return distances[:, 1:], np.where(np.isfinite(distances), others, -1)[:, 1:]
