import numpy as np
import pytest

from art.styles.shared.splines import refined
from art.styles.shared.translucent import Pile
from art.styles.shared.whole_trails import evenly


def square(left, right, depth, steps=9):
    y, x = np.meshgrid(np.linspace(-0.2, 0.2, 5), np.linspace(left, right, steps), indexing="ij")
    return np.dstack([x, y, np.full_like(x, depth)])[None]


def test_each_sheet_in_front_counts_once_and_none_hides_itself():
    sheets = [square(-0.4, 0.4, 0.3, 81), square(-0.205, 0.4, 0.2), square(0.105, 0.4, 0.1)]
    pile, back = Pile(sheets, 1000, 0.001), sheets[0][:, 1:-1, 1:-1]
    before = 1.0 * (back[..., 0] > -0.205) + (back[..., 0] > 0.105)
    assert pile.passed(back, 0, 0.5) == pytest.approx(0.5**before)
    assert (pile.passed(sheets[2], 2, 0.5) == 1).all()


@pytest.mark.parametrize("slope", [0, 0.01])
def test_a_crumpled_sheet_counts_once_for_each_of_its_triangles_over_a_place(slope):
    sheet = square(-0.3, 0.3, 0.1)
    sheet[..., :2] += np.random.default_rng(3).normal(0, 0.04, sheet[..., :2].shape)
    sheet[..., 2] += slope * sheet[..., 0]
    behind = square(-0.5, 0.5, 0.5)
    behind[..., 1] *= 2.5
    axis = (np.arange(-45, 45) + 0.5) / 100  # The middles of cells.
    places, corners = axis + 1j * axis[:, None], sheet[0] @ (1, 1j, 0)
    over = np.zeros(places.shape)
    for i, j, k in np.ndindex(4, 8, 2):
        a, b, c = corners[i, j], corners[i + 1, j + 1], corners[i + k, j + 1 - k]
        sides = [np.sign(((q - p).conjugate() * (places - p)).imag) for p, q in ((a, b), (b, c), (c, a))]
        over += abs(sum(sides)) == 3
    points = np.dstack([places.real, places.imag, np.full(places.shape, 0.3)])[None]
    assert over.max() > 2
    assert Pile([sheet, behind], 100, 0.001).passed(points, 1, 0.5)[0] == pytest.approx(
        0.5 ** over.clip(0, 5)
    )


@pytest.mark.parametrize("transparency", [0, 0.25])
def test_a_line_dims_sharply_where_it_passes_behind_an_edge(transparency):
    sheets = [square(-0.4, 0.4, 0.3), square(0.03, 0.5, 0.1)]
    line = Pile(sheets, 1000, 0.001).lines(sheets[0][:, 2:3], 0, transparency, 0.001, 1, 0, np.ones((1, 3)))
    x = line.points[:, 0]
    assert line.opacity == pytest.approx(np.where(x < 0.03, 1, transparency), abs=1e-6)
    assert np.abs(x - 0.03).min() < 0.011 and x.max() == pytest.approx(0.4 if transparency else 0.1)


def test_refining_keeps_a_plane_and_its_edges():
    plane = np.add.outer(np.linspace(0, 1, 4), np.linspace(0, 3, 6))
    assert refined(plane, 9, 20) == pytest.approx(
        np.add.outer(np.linspace(0, 1, 9), np.linspace(0, 3, 20)), abs=1e-5
    )


def test_points_are_spaced_evenly_along_each_curve():
    curves, lengths = evenly(np.array([[[0, 0], [1, 0], [1, 3]], [[5, 5], [5, 12], [5, 13]]], float), 5)
    assert lengths.tolist() == [4, 8]
    assert np.allclose(curves[0], [[0, 0], [1, 0], [1, 1], [1, 2], [1, 3]])
    assert np.allclose(curves[1, :, 1], [5, 7, 9, 11, 13])
