"""Near neighbours on the canvas."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def nearest(
    points: NDArray[Any], count: int, reach: float, period: tuple[float, float] | None
) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """Distances to each point's `count` nearest others, and their indices. Beyond `reach`, inf and -1."""
    from scipy.spatial import KDTree

    places = points.astype(np.float64)
    if period:
        places = (places % period) % period  # A tiny negative number comes to the period itself at first.
    distances, others = KDTree(places, boxsize=period).query(places, count + 1, distance_upper_bound=reach)
    return distances[:, 1:], np.where(np.isfinite(distances), others, -1)[:, 1:]
