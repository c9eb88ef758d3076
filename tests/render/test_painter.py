import colorsys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from art.colour import from_hex
from art.marks import Dots, Layer, Marks, Paths, Rect
from art.render.culling import fragments_of
from art.render.grid import Grid
from art.render.painter import Painter
from art.render.plate import expose

UNIT = Rect(0, 0, 1, 1)
ORANGE = from_hex(["#ff8800"]).astype("f4")


def paths(curves, width, opacity=1.0):
    points = np.concatenate(curves).astype("f4")
    starts = np.cumsum([0, *map(len, curves)])
    same = np.ones(len(points), "f4")
    return Paths(points, starts, same * width, same * opacity, np.zeros(len(points), "i4"), ORANGE)


def density(mark, size=200):
    grid, plate = Grid.over(UNIT, size, size), np.zeros((size, size, 4), "f4")
    expose(plate, grid, grid.whole, mark, mark.colours, fragments_of(mark, UNIT, None))
    return plate[..., 3]


def painted(medium, mark, ground, period=None):
    marks = Marks(UNIT, np.full(3, ground, "f4"), (Layer(medium, (mark,)),), period)
    return Painter(marks, Grid.over(UNIT, 100, 100)).paint()


@pytest.mark.slow
@pytest.mark.parametrize(("medium", "ground"), [("light", 0), ("ink", 1)])
def test_a_thousand_faint_deposits_show_in_their_hue(medium, ground):
    line = np.array([[0.1, 0.5], [0.9, 0.5]])
    pixel = painted(medium, paths([line] * 1000, 0.05, 0.001), ground)[50, 50]
    hue, _, _ = colorsys.rgb_to_hsv(*pixel / 255)
    assert hue * 360 == pytest.approx(32, abs=2)
    assert np.ptp(pixel) == pytest.approx(255 * (1 - np.exp(-1)), abs=8)


@given(st.integers(2, 900), st.floats(0.2, 14))
def test_a_line_has_no_beads_however_it_is_sampled(samples, width):
    along = 0.05 + 0.9 * np.linspace(0, 1, samples) ** 1.5
    plate = density(paths([np.stack([along, np.full(samples, 0.503)], axis=1)], width / 200))
    assert plate[:, 30:170].sum(axis=0) == pytest.approx(width, rel=0.06)


@given(st.floats(0, 6.3), st.floats(0.2, 10))
def test_ink_is_length_times_width_at_any_angle(angle, width):
    line = 0.5 + np.linspace(-0.4, 0.4, 9)[:, None] * [np.cos(angle), np.sin(angle)]
    assert density(paths([line], width / 200)).sum() == pytest.approx(160 * width, rel=0.08)


@pytest.mark.parametrize("width", [2, 4, 6.5, 8.5, 12])
def test_a_circle_is_even_where_the_nib_changes_axis(width):
    angles = np.linspace(0, 2 * np.pi, 200)
    plate = density(paths([0.5 + 0.4 * np.stack([np.cos(angles), np.sin(angles)], axis=1)], width / 200))
    rows, columns = np.indices(plate.shape) - 99.5
    ideal = np.clip(width / 2 + 0.5 - np.abs(np.hypot(rows, columns) - 80), 0, 1)
    assert np.abs(plate - ideal)[:, :160].max() < 0.4


def test_sparse_samples_are_joined_by_a_curve():
    angles = np.linspace(0, 4 * np.pi, 25)
    plate = density(paths([0.5 + 0.4 * np.stack([np.cos(angles), np.sin(angles)], axis=1)], 0.004))
    rows, columns = np.nonzero(plate[:100, :100] > 0.5)
    assert np.abs(np.hypot(rows - 99.5, columns - 99.5) - 80).max() < 1


@given(st.floats(0.1, 20))
def test_a_dot_has_its_area(radius):
    one = np.ones(1, "f4")
    dot = Dots(np.array([[0.5013, 0.4987]], "f4"), one * radius / 200, one, np.zeros(1, "i4"), ORANGE)
    assert density(dot).sum() == pytest.approx(np.pi * radius**2, rel=0.06)


@pytest.mark.parametrize("medium", ["light", "paint"])
def test_a_wrapped_path_leaves_no_streak_and_no_gap(medium):
    line = np.stack([np.linspace(0.7, 1.3, 40), np.full(40, 0.5)], axis=1)
    red = painted(medium, paths([line], 0.04), 0, period=(1.0, 1.0))[50, :, 0].astype(int)
    inked = np.concatenate([red[75:], red[:25]])
    assert inked.min() > 150 and np.ptp(inked) <= 2
    assert red[35:65].max() == 0


def test_both_painters_put_a_curve_in_the_same_place():
    curve = paths([np.array([[0.1, 0.2], [0.4, 0.8], [0.6, 0.3], [0.9, 0.7]])], 0.03, 3)
    plate, cairo = (painted(medium, curve, 0)[..., 0] > 140 for medium in ("light", "paint"))
    assert (plate & cairo).sum() / (plate | cairo).sum() > 0.88
