from pathlib import Path

import numpy as np
import pytest
import shapely
import vpype
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import art
from art.marks import Layer, Marks, Rect
from art.printing.polylines import clipped, in_order, simplified
from art.printing.strokes import strokes_of
from tests.export.made_up import CREAM, RED_BLUE, UNIT, dot, paths, wash
from tests.helpers import PLAIN, SMALL

MM = 96 / 25.4


def walk(seed, steps=60):
    return np.random.default_rng(seed).normal(size=(steps, 2)).cumsum(axis=0)


def length(lines):
    return sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in lines)


def strokes(medium, mark, nib):
    return [
        line for _, line in strokes_of(Marks(UNIT, CREAM, (Layer(medium, (mark,)),)), RED_BLUE, nib, UNIT)
    ]


@given(st.integers(0, 9999))
def test_clipping_and_simplifying_agree_with_geos(seed):
    line, rect = walk(seed), Rect(-3, -2, 4, 3)
    inside = shapely.clip_by_rect(shapely.LineString(line), *rect)
    assert length(clipped(line, rect)) == pytest.approx(inside.length)
    expected = shapely.LineString(line).simplify(0.7, preserve_topology=False)
    assert np.array_equal(simplified(line, 0.7), expected.coords)


def test_ordering_keeps_every_line_and_saves_travel():
    lines = list(np.random.default_rng(1).random((2000, 1, 2)) + walk(2, 4000).reshape(-1, 2, 2) / 1e4)
    ordered = in_order(lines)
    assert sorted(line.sum() for line in ordered) == pytest.approx(sorted(line.sum() for line in lines))
    assert length([np.concatenate(ordered)]) < length([np.concatenate(lines)]) / 15


@pytest.mark.parametrize("style", ["lines", "ink", "dots"])
def test_vpype_reads_a_layer_for_each_pen_inside_the_margin(style):
    keys = {"paper": "a5", "margin": "15mm", "view": {"zoom": 2}, "inks": 2}
    art.still(*SMALL, style=style, out="a.svg", **keys)
    plot = vpype.read_multilayer_svg("a.svg", 0.1, crop=False)
    assert np.divide(plot.page_size, MM) == pytest.approx((148, 210), abs=0.01)
    assert len({str(layer.property("vp_color")) for layer in plot.layers.values()}) == len(plot.layers) == 2
    bounds = np.divide(plot.bounds(), MM)
    assert (bounds[:2] > 14.99).all() and (bounds[2:] < (133.01, 195.01)).all()
    assert "<image" not in Path("a.svg").read_text()


def test_a_plot_lies_where_the_picture_does_even_across_a_wrap():
    picture = art.still(*PLAIN, "system.boundary=periodic", "style=lines", steps=30, paper="4x6", dpi=127)
    levels = np.asarray(Image.open(picture.save("a.png")), int)
    marked = np.abs(levels - np.median(levels, axis=(0, 1))).sum(axis=2) > 4
    plot = vpype.read_multilayer_svg(str(picture.save("a.svg")), 0.1)
    points = np.concatenate([(line[1:] + line[:-1]) / 2 for layer in plot.layers.values() for line in layer])
    x, y = (np.array([points.real, points.imag]) / MM * 5).astype(int)
    assert marked[y.clip(0, 761), x.clip(0, 507)].mean() > 0.97 and marked.mean() < 0.5


def test_faint_trails_become_fewer_lines_of_the_same_tone():
    lines = [np.array([[0.1, y], [0.5, y], [0.8 + y / 10, y]]) for y in np.linspace(0, 1, 1000)]
    faint, dense = (length(strokes("ink", paths(lines, 0.001, opacity), 0.002)) for opacity in (0.2, 0.8))
    assert dense / faint == pytest.approx(4, rel=0.15)
    assert dense * 0.002 == pytest.approx(0.75 * 0.8 * length(lines) * 0.001, rel=0.1)
    assert len(strokes("paint", paths(lines, 0.001, 0.2), 0.002)) == 1000


def test_a_wash_is_hatched_closer_where_it_is_deeper():
    lines = strokes("ink", wash([0] * 20 + [0.5] * 20 + [3] * 20), 0.002)
    thirds = [Rect(left, 0.1, left + 0.25, 0.9) for left in (0.02, 0.37, 0.72)]
    none, pale, deep = (length([part for line in lines for part in clipped(line, rect)]) for rect in thirds)
    assert none == 0 and pale / deep == pytest.approx(3 / 8, abs=0.05)


@given(st.floats(0.001, 0.03))
def test_a_dot_is_filled_to_its_edge(radius):
    (line,) = strokes("paint", dot(0.5, 0.5, radius), 0.002)
    inked, disc = shapely.LineString(line).buffer(0.001), shapely.Point(0.5, 0.5).buffer(radius)
    assert inked.symmetric_difference(disc).area < 0.22 * disc.area
