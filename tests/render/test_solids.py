from itertools import pairwise

import numpy as np
import pytest

from art.draw import PathBuilder
from art.marks import Layer, Marks, Mesh, Rect
from art.printing.separator import Separator, one_ink
from art.render.grid import Grid
from art.render.painter import Painter

f32 = np.float32
FRAME, WHITE = Rect(-0.5, -0.5, 0.5, 0.5), np.ones(3, f32)
PLAIN = np.array([[[1, 1, 1, 0, 0, 0]]], f32)


def solid(corners, colours):
    points = np.array(corners, f32).reshape(-1, 3)
    ones, triangles = np.ones(len(points), f32), np.arange(len(points), dtype=np.int32).reshape(-1, 3)
    colours, texels = np.array(colours, f32).repeat(3, axis=0), np.zeros((len(points), 2), f32)
    mesh = Mesh(points, triangles, colours, ones, 0 * ones, texels, PLAIN, PathBuilder().paths(WHITE))
    return Marks(FRAME, WHITE, (Layer("solid", (mesh,)),))


@pytest.mark.parametrize("seed", range(3))
def test_the_nearest_triangle_shows(seed):
    corners = np.random.default_rng(seed).uniform(-0.6, 0.6, (3, 3, 3))
    picture = Painter(solid(corners, np.eye(3)), Grid.over(FRAME, 200, 200), draft=True).paint()
    y, x = (np.mgrid[:200, :200] + 0.5) / 200 - 0.5
    depths = []
    for triangle in corners:
        weights = np.dstack([x, y, 1 + 0 * x]) @ np.linalg.inv(np.c_[triangle[:, :2], np.ones(3)])
        depths.append(np.where((weights >= 0).all(axis=2), weights @ triangle[:, 2], np.inf))
    expected = np.where(
        np.isinf(depths).all(axis=0)[..., None], 255, 255 * np.eye(3)[np.argmin(depths, axis=0)]
    )
    flat = np.isin(picture, (0, 255)).all(axis=2)
    assert flat.mean() > 0.9 and np.array_equal(picture[flat], expected[flat])


def test_triangles_that_share_edges_leave_no_crack():
    rim = 0.9 * np.exp(2j * np.pi * np.arange(58) / 57)
    fan = [[(0.013, 0.007, 0), (a.real, a.imag, 0), (b.real, b.imag, 0)] for a, b in pairwise(rim)]
    painter = Painter(solid(fan, np.zeros((57, 3))), Grid.over(FRAME, 300, 300), transparent=True, draft=True)
    assert (painter.paint() == (0, 0, 0, 255)).all()


def test_a_mesh_is_printed_in_its_own_ink():
    marks = solid([[(-1, -1, 0), (0, -1, 0), (0, 9, 0)]], [(1, 0, 0)])
    inks, grid = np.array([(1, 0, 0), (0, 0, 1)], f32), Grid.over(FRAME, 20, 20)
    red, blue = (Separator(one_ink(marks, inks, ink), grid, draft=True).paint() for ink in range(2))
    assert red[:, :9].max() < 3 and red[:, 11:].min() == 255 and blue.min() > 252
