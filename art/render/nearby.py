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


def adjoining(
    points: NDArray[Any], reach: float, period: tuple[float, float] | None
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]:
    """Each pair whose Voronoi cells touch, both ways round, with the offset from the first to the second."""
    from scipy.spatial import Delaunay

    places, source = points.astype(np.float64), np.arange(len(points))
    if period:
        copies = np.array([(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]) * period
        places = (places % period + copies[:, None]).reshape(-1, 2)
        near = ((places > -reach) & (places < np.add(period, reach))).all(axis=1)
        places, source = places[near], np.tile(source, 9)[near]
    # Three far corners make a triangulation possible, however few or straight the points are.
    corners = places[0] + (np.ptp(places) + 2 * reach) * np.array([(-9, -9), (9, -9), (0, 9)])
    starts, other = Delaunay(np.concatenate([places, corners])).vertex_neighbor_vertices
    one = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
    kept = (one < len(points)) & (other < len(places))
    one, other = one[kept], other[kept]
    return one, source[other], places[other] - places[one]
