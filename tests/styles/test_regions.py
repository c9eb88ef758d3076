import numpy as np
import pytest
from scipy import ndimage

from art.draw import gaussian_blur
from art.styles.shared.colonies.regions import greatest_near, patch_sizes, without_holes
from art.styles.shared.splines import interpolated

SHAPES = [(1, 9), (9, 1), (31, 40)]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("share", [0, 0.4, 0.6, 1])
def test_patches_and_holes_are_scipys(shape, share):
    for region in (np.random.default_rng(4).random(shape) < share, np.indices(shape).sum(axis=0) % 2 == 0):
        labels = ndimage.label(region)[0]
        assert np.array_equal(patch_sizes(region), np.bincount(labels.ravel())[labels] * region)
        assert np.array_equal(without_holes(region), ndimage.binary_fill_holes(region))


@pytest.mark.parametrize("radius", [0, 1, 3, 6])
@pytest.mark.parametrize("wraps", [False, True])
def test_the_greatest_near_each_cell_is_scipys(radius, wraps):
    values = np.random.default_rng(5).random((17, 23))
    expected = ndimage.maximum_filter(values, 2 * radius + 1, mode="wrap" if wraps else "nearest")
    assert np.array_equal(greatest_near(values, radius, wraps), expected)


def test_a_precise_blur_has_scipys_bits():
    values = np.random.default_rng(6).normal(size=(60, 70)).astype(np.float32)
    expected = ndimage.gaussian_filter(values, 2.4, mode="nearest", truncate=3)
    assert np.array_equal(gaussian_blur(values, 2.4, "edge", 3, precise=True), expected)


def test_the_spline_through_a_grid_is_scipys_within_it_and_beyond():
    random = np.random.default_rng(7)
    values, places = random.normal(size=(12, 12)), random.uniform(-30, 30, (2, 300))
    expected = ndimage.map_coordinates(values, places, mode="wrap")
    assert interpolated(values, *places) == pytest.approx(expected, abs=1e-6)
