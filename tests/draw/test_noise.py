import numpy as np
import pytest

from art.draw import SeededRandom, eased, uniform


def test_many_are_the_seeds_own_numbers():
    assert np.array_equal(
        SeededRandom("s", "o").many("n", 50, -2, 3), -2 + 5 * uniform("s", "o.n", range(50))
    )


def test_noise_blends_its_lattice_in_any_order_and_across_its_repeat():
    x, y = np.array([0.3, 1.2, 1.9, -0.5, 4095.5, 7.0]), np.array([[2.5], [-0.25], [2.75], [3.5], [4097.1]])
    expected = 0
    for right, below in np.ndindex(2, 2):
        corner = uniform("s", "o.n.0", (np.floor(y) + below) % 4096, (np.floor(x) + right) % 4096)
        expected += (2 * corner - 1) * (1 - abs(right - eased(x % 1))) * (1 - abs(below - eased(y % 1)))
    assert SeededRandom("s", "o").noise("n", x, y[:, 0]) == pytest.approx(expected, abs=1e-6)
