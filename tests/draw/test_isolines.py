import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from art.draw.isolines import trace
from tests.helpers import each_line


def test_the_contours_of_a_cone_are_circles():
    y, x = np.mgrid[:81, :81]
    lines = trace(np.minimum(np.hypot(x - 40.2, y - 39.7) / 10 + 0.001, 3.5))
    assert sorted(lines.level[lines.starts[:-1]]) == [1, 2, 3]
    assert np.hypot(*(lines.points - (40.2, 39.7)).T) == pytest.approx(10 * lines.level, abs=0.03)
    for line, level in zip(each_line(lines), lines.level[lines.starts[:-1]], strict=True):
        assert np.hypot(*np.diff(line, axis=0).T).sum() == pytest.approx(20 * np.pi * level, rel=0.01)


@given(st.integers(0, 999), st.integers(2, 9), st.integers(2, 9))
def test_every_crossing_is_on_one_line_that_closes_or_reaches_the_edge(seed, rows, columns):
    heights = np.random.default_rng(seed).uniform(-3, 3, (rows, columns)).astype(np.float32)
    lines = trace(heights)
    closed = [np.array_equal(line[0], line[-1]) for line in each_line(lines) if len(line)]
    crossings = sum(np.abs(np.diff(np.floor(heights), axis=axis)).sum() for axis in (0, 1))
    assert len(lines.points) - sum(closed) == crossings
    for line, loops in zip(each_line(lines), closed, strict=False):
        assert np.abs(np.diff(line, axis=0)).max() <= 1
        assert loops or all(x in (0, columns - 1) or y in (0, rows - 1) for x, y in line[[0, -1]])
