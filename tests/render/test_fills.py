import cairo
import numpy as np
import pytest

from art.draw import paths_through
from art.film.blending import weighted
from art.marks import Layer, Marks, Paths, Rect
from art.render.compositor import PlacedLayer
from art.render.grid import Grid
from art.render.painter import Painter
from art.render.spline import beziers

FRAME = Rect(-0.5, -0.5, 0.5, 0.5)


def disc(radius):
    turns = np.linspace(0, 2 * np.pi, 101)
    points = (radius * np.stack([np.cos(turns), np.sin(turns)], axis=1)).astype(np.float32)
    ones, white = np.ones(101, np.float32), np.ones((1, 3), np.float32)
    return Paths(
        points, np.array([0, 101]), ones / 100, ones, np.zeros(101, np.int32), white, np.array([True])
    )


def covered(paths, period=None):
    marks = Marks(FRAME, np.zeros(3, np.float32), (Layer("paint", (paths,)),), period)
    return Painter(marks, Grid.over(FRAME, 200, 200)).paint().mean() / 255


def test_a_shape_is_filled_even_on_tiles_that_its_outline_misses():
    assert covered(disc(0.45)) == pytest.approx(np.pi * 0.45**2, abs=0.002)


def test_shapes_repeat_on_a_periodic_canvas():
    assert covered(disc(0.2), (0.5, 0.5)) == pytest.approx(4 * np.pi * 0.2**2, abs=0.002)


def test_a_loop_thins_a_shape():
    thinned = weighted(disc(0.45), lambda points: np.full(len(points), 0.25, np.float32))
    assert covered(thinned) == pytest.approx(np.pi * 0.45**2 / 4, abs=0.002)


@pytest.mark.parametrize("seed", range(6))
def test_an_outline_that_leaves_above_and_below_fills_as_cairo_fills_it_whole(seed):
    points = np.random.default_rng(seed).normal(0, 0.35, (120, 2)).cumsum(axis=0) % 4 - 2
    shape = paths_through(points, np.array([0, 120]), 0.001, 1, np.ones(3), 0, np.array([True]))
    grid = Grid(-0.5, -0.5, 64, 64, 64)
    ours = PlacedLayer(Layer("paint", (shape,)), grid, np.zeros(3), None).raster(grid.whole).values
    surface = cairo.ImageSurface(cairo.FORMAT_A8, 64, 64)
    context = cairo.Context(surface)
    context.move_to(*(shape.points[0] + 0.5) * 64)
    for curve in beziers(shape.points, shape.starts)[:-1]:
        context.curve_to(*(curve + 0.5) * 64)
    context.fill()
    whole = np.asarray(surface.get_data(), int).reshape(64, 64)
    assert np.ptp(whole) == 255 and np.abs((ours >> 24) - whole).max() <= 20
