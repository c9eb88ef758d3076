import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from art.sim.forces import Space, sum_forces
from art.sim.laws import QUANTA, make_law
from art.sim.neighbours import sort_into_cells
from tests.sim.oracle import brute_forces

CURVE = ((0, -2), (0.2, -0.5), (0.3, 0.5), (0.5, 1.5), (0.7, -1), (0.9, 0))


def space_of(law, period):
    return Space(len(period), (*map(float, period), 0.0)[:3], bool(0 < min(period) < 2 * law.reach.max()))


def forces(positions, species, law, period, cell=1.0):
    cells = sort_into_cells(positions, species, float(law.reach.max()) * cell)
    return sum_forces(cells, cells, law, space_of(law, period))


def scene(seed, count, dimensions):
    random = np.random.default_rng(seed)
    size = random.uniform(2, 9, dimensions)
    positions = (random.random((count, dimensions)) ** random.uniform(1, 3) * size * 0.9999).astype("f4")
    kinds = random.integers(1, 12)
    matrix, radius = random.uniform(-2, 2, (kinds, kinds)), random.uniform(0.2, 1, (kinds, kinds))
    return positions, random.integers(0, kinds, count).astype("u2"), matrix, radius, size


@pytest.mark.parametrize(("name", "dimensions"), [("tent", 2), ("constant", 2), ("tent", 3)])
@given(seed=st.integers(0, 2**32), count=st.integers(1, 400), wraps=st.booleans())
def test_forces_match_brute_force(name, dimensions, seed, count, wraps):
    positions, species, matrix, radius, size = scene(seed, count, dimensions)
    law = make_law(name, matrix, radius, 0.3 * radius)
    expected = brute_forces(positions, species, matrix, radius, name, period=size if wraps else None)
    assert forces(positions, species, law, size * wraps) * law.quantum == pytest.approx(expected, abs=2e-3)


@given(seed=st.integers(0, 2**32), count=st.integers(1, 300))
def test_past_half_the_world_a_pair_meets_once_by_the_shortest_way(seed, count):
    positions, species, matrix, radius, size = scene(seed, count, 2)
    radius *= size.min() * (0.51 + seed % 3 / 2) / radius.max()
    law = make_law("tent", matrix, radius, 0.3 * radius)
    expected = brute_forces(positions, species, matrix, radius, "tent", period=size)
    assert forces(positions, species, law, size) * law.quantum == pytest.approx(expected, abs=2e-3)


@given(seed=st.integers(0, 2**32), cell=st.floats(0.1, 20), wraps=st.booleans())
def test_neither_order_nor_grid_changes_a_bit(seed, cell, wraps):
    positions, species, matrix, radius, size = scene(seed, 900, 2)
    law, order = make_law("tent", matrix, radius, 0.3 * radius), np.random.default_rng(seed).permutation(900)
    shuffled = forces(positions[order], species[order], law, size * wraps, cell)
    assert np.array_equal(shuffled, forces(positions, species, law, size * wraps)[order])


def test_a_dense_clump_does_not_overflow():
    positions = np.zeros((20_001, 2), "f4")
    positions[0, 0] = -0.5
    law = make_law("constant", np.ones((1, 1)), np.ones((1, 1)), np.full((1, 1), 0.3))
    assert forces(positions, np.zeros(20_001, "u2"), law, np.zeros(2))[0].tolist() == [20_000 * QUANTA, 0]


def test_a_runaway_leaves_the_rest_alone():
    positions, species, matrix, radius, _ = scene(5, 300, 2)
    law = make_law("tent", matrix, radius, 0.3 * radius)
    expected = forces(positions[1:], species[1:], law, np.zeros(2))
    positions[0] = 1e14, -1e14
    assert np.array_equal(forces(positions, species, law, np.zeros(2))[1:], expected)
