"""SciPy is the oracle."""

import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from art.organisms.lattice import components
from art.organisms.point_tree import PointTree


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize(
    ("count", "sides", "spread"),
    [(0, 2, 9), (1, 2, 9), (90, 2, 0), (700, 2, 40), (900, 3, 4e5), (200, 5, 30)],
)
def test_it_finds_what_scipy_finds(count, sides, spread, wraps):
    random = np.random.default_rng(count)
    points = np.rint(random.normal(size=(count, sides)) ** 3 * spread)
    period = np.rint(random.uniform(2, 4, sides) * (spread + 1)) if wraps else None
    inside = points % period if wraps else points
    ours, theirs = PointTree(points, period), KDTree(inside, boxsize=period)
    for reach in (spread // 8 + 0.5, 2 * spread + 0.5):
        assert sorted(zip(*ours.pairs(reach), strict=True)) == sorted(theirs.query_pairs(reach))
    for reach in (spread // 8 + 0.5, np.inf):
        distances, found = ours.nearest(points, 7, reach)
        assert np.array_equal(distances, theirs.query(inside, 7, distance_upper_bound=reach)[0])
        offsets = np.abs(inside[found] - inside[:, None])
        offsets = np.minimum(offsets, period - offsets) if wraps else offsets
        assert np.array_equal(distances, np.where(found < 0, np.inf, np.sqrt((offsets**2).sum(axis=2))))


@pytest.mark.parametrize("links", [0, 40, 250, 2000])
def test_components_are_numbered_as_scipy_numbers_them(links):
    first, second = np.random.default_rng(links).integers(300, size=(2, links))
    graph = coo_array((np.ones(links), (first, second)), shape=(300, 300))
    assert np.array_equal(components(300, first, second), connected_components(graph, directed=False)[1])
