"""The grid, sampler, filters and path builder that styles share, against scipy and plain sums."""

import numpy as np
import pytest
from scipy import ndimage

from art.draw import (
    CanvasGrid,
    PathBuilder,
    Rect,
    bilinear,
    box_blur,
    gaussian_blur,
    nearest_marked,
    running_mean,
    signed_distance,
    strokes,
)


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("shape", [(1, 1), (9, 4), (30, 41, 3)])
def test_box_blur_is_three_uniform_filters(shape, wraps):
    values = expected = np.random.default_rng(1).random(shape, np.float32) ** 8
    for _ in range(3):
        expected = ndimage.uniform_filter(expected, 13, mode="wrap" if wraps else "nearest", axes=(0, 1))
    blurred = box_blur(values, 6, wraps)
    assert blurred.dtype == np.float32 and blurred == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("shape", [(1, 1), (9, 4), (70, 41, 3)])
def test_smoothing_is_a_gaussian_filter(shape, wraps):
    values = np.random.default_rng(1).random(shape, np.float32) ** 8
    expected = ndimage.gaussian_filter(values, 2.7, mode="wrap" if wraps else "nearest", axes=(0, 1))
    grid = CanvasGrid(Rect(0, 0, shape[1] / 10, shape[0] / 10), *shape[:2], wraps)
    assert grid.smoothed(values, 0.27) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("wraps", [False, True])
def test_bilinear_reads_as_scipy_does_within_and_beyond_the_grid(wraps):
    random = np.random.default_rng(2)
    values, at = random.random((5, 8, 2)), random.uniform(-12, 20, (2, 7, 30))
    mode = "grid-wrap" if wraps else "nearest"
    expected = [ndimage.map_coordinates(values[..., n], at, order=1, mode=mode) for n in range(2)]
    assert bilinear(values, *at, wraps) == pytest.approx(np.dstack(expected))
    assert bilinear(values, np.zeros(0), np.zeros(0)).shape == (0, 2)


@pytest.mark.parametrize("shape", [(1, 1), (9, 4), (70, 41, 2)])
def test_blurs_of_one_axis_or_with_a_mirrored_edge_are_scipys(shape):
    values = np.random.default_rng(4).random(shape)
    for axes in ((0,), (1,), (0, 1)):
        expected = ndimage.gaussian_filter(values, 3.3, truncate=2.5, axes=axes)
        assert gaussian_blur(values, 3.3, reach=2.5, axes=axes) == pytest.approx(expected, rel=1e-5)
    assert running_mean(values, 5) == pytest.approx(ndimage.uniform_filter1d(values, 11, mode="nearest"))


def test_the_nearest_marked_cell_is_the_one_that_scipy_finds_even_in_a_tie():
    random = np.random.default_rng(5)
    for _ in range(200):
        marked = random.random(random.integers(1, 25, 2)) < random.random() ** 3
        marked.flat[random.integers(marked.size)] = True
        expected = ndimage.distance_transform_edt(~marked, return_distances=False, return_indices=True)
        assert (nearest_marked(marked) == np.ravel_multi_index(expected, marked.shape)).all()


def test_sums_by_cell_are_a_histogram():
    x, y, weights = np.random.default_rng(6).normal(size=(3, 500))
    expected = np.histogram2d(y, x, (5, 7), [(-1, 2), (-0.5, 1)], weights=weights)[0]
    assert CanvasGrid(Rect(-0.5, -1, 1, 2), 5, 7).summed(x + 1j * y, weights) == pytest.approx(expected)


def test_signed_distance_is_that_to_the_nearest_cell_across_the_outline():
    inside = np.random.default_rng(3).random((9, 12)) < 0.7
    cells = (np.arange(12) + 1j * np.arange(9)[:, None]).ravel()
    apart = np.where(inside.ravel()[:, None] != inside.ravel(), np.abs(cells[:, None] - cells), np.inf)
    assert signed_distance(inside).ravel() == pytest.approx(
        np.where(inside.ravel(), 1, -1) * apart.min(axis=1)
    )


@pytest.mark.parametrize(
    "grid",
    [
        CanvasGrid.over(Rect(-0.5, -0.7, 0.5, 0.73), 11),
        CanvasGrid.around(np.array([-0.2 - 0.3j, 0.4 + 0.3j]), 0.1, 0.03),
        CanvasGrid.starting_at(0.6 - 0.5j, -0.1 + 0.2j, 6, 12),
    ],
)
def test_a_grid_gives_back_a_plane_and_its_places(grid):
    places = np.array([0.013 + 0.2j, -0.17 - 0.21j])
    plane = 3 * grid.places.real - 2 * grid.places.imag
    assert grid.at(plane, places) == pytest.approx(3 * places.real - 2 * places.imag)
    points = places.astype(np.complex64).view(np.float32).reshape(-1, 2)
    assert grid.at_points(plane, points) == pytest.approx(points @ (3, -2), abs=1e-5)
    assert grid.place_of(grid.cells(places)) == pytest.approx(places)
    assert grid.to_canvas(grid.to_grid(points)) == pytest.approx(points, abs=1e-6)


def test_strokes_of_different_lengths_become_one_mark():
    rows, builder = np.array([[0, 1, 1 + 1j], [2j, 3j, 4j]]), PathBuilder()
    alone = strokes(rows, [[0.1], [0.2]], 0.5, np.ones(3))
    builder.add(rows, np.array([[0.1], [0.2]]), 0.5)
    builder.add(np.array([5, 5j]), 0.3, 1, 1)
    both = builder.paths(np.eye(3))
    assert alone.starts.tolist() == [0, 3, 6] and both.starts.tolist() == [0, 3, 6, 8]
    assert (both.points @ (1, 1j)).tolist() == [*rows.ravel(), 5, 5j] and (
        both.points[:6] == alone.points
    ).all()
    assert both.width == pytest.approx([0.1] * 3 + [0.2] * 3 + [0.3] * 2) and both.shade.tolist()[5:] == [
        0,
        1,
        1,
    ]
