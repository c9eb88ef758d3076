"""Meshes, and the styles that make them: petals and beads."""

import xml.etree.ElementTree as ET
from itertools import pairwise

import numpy as np
import pytest

import art
from art.marks import Layer, Marks, Mesh, Rect
from art.render.bouquets.arrangement import arranged
from art.render.bouquets.nesting import nested
from art.render.bouquets.shadows import unshaded
from art.render.grid import Grid, Window
from art.render.histology.washes import NO_SKETCH
from art.render.painter import Painter
from art.render.separator import Separator, one_ink
from art.render.style import Look
from tests import helpers

f32 = np.float32
FRAME, WHITE = Rect(-0.5, -0.5, 0.5, 0.5), np.ones(3, f32)
PLAIN = np.array([[[1, 1, 1, 0, 0, 0]]], f32)
ONE_FLOWER = (
    "piece=lotus",
    "species={stamen:20,petal:8}",
    "style.flowers=1",
    "style.buds=0",
    "style.spread=0.5",
    "style.sprays=0",
)


def marks_of(*overrides, **keys):
    recipe = art.recipe_for(*overrides, **keys)
    return Look.of(recipe).draw(art.simulate(recipe=recipe))


def solid(corners, colours):
    points = np.array(corners, f32).reshape(-1, 3)
    ones, triangles = np.ones(len(points), f32), np.arange(len(points), dtype=np.int32).reshape(-1, 3)
    colours, texels = np.array(colours, f32).repeat(3, axis=0), np.zeros((len(points), 2), f32)
    mesh = Mesh(points, triangles, colours, ones, 0 * ones, texels, PLAIN, NO_SKETCH)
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


def test_a_roof_shades_what_lies_under_it():
    floor = np.c_[np.linspace(-0.5, 0.5, 41), np.zeros(41), np.full(41, 0.2)]
    points = np.r_[[(0, -2, 0), (0, 2, 0), (2, 0, 0)], floor].astype(f32)
    normals = np.tile(f32([0, 0, -1]), (len(points), 1))
    seen = unshaded(points, normals, np.int32([[0, 1, 2]]), np.array([1, 0, -1]) / 2**0.5, 400)[3:]
    assert (seen[floor[:, 0] < -0.22] > 0.99).all() and (seen[floor[:, 0] > -0.18] < 0.01).all()


def test_nested_petals_do_not_cross():
    far, turn = np.meshgrid(np.linspace(0.2, 1, 30), np.linspace(-0.5, 0.5, 30) + 3, indexing="ij")
    slant = np.array([1 + 0.3 * (turn - 3), 1 - 0.3 * (turn - 3)])
    petals = far[..., None] * np.stack(
        [np.sin(slant) * np.cos(turn), np.sin(slant) * np.sin(turn), np.cos(slant)], -1
    )
    inner, outer = nested(petals)
    assert np.allclose(inner, petals[0]) and (outer[..., 2] < inner[..., 2]).all()
    assert np.allclose(np.linalg.norm(outer, axis=2), far)


@pytest.mark.parametrize("seed", range(8))
def test_a_bouquet_fits_its_spread_and_no_head_hides_another(seed):
    x, y, width = np.array(arranged(1 + seed, seed % 4, 0.9, str(seed))).T[:3]
    assert (np.abs([x, y]) + width / 2).max() < 0.48
    apart = np.hypot(x - x[:, None], y - y[:, None]) + np.eye(len(x))
    assert (apart > 0.37 * (width + width[:, None]) * (1 - np.eye(len(x)))).all()


def test_the_simulation_shapes_the_flower():
    def height_over_width(lift):
        side_on = ("style.tilt=-6", "style.tiers=0", "style.inner=1", "events=[]")
        mesh = marks_of(*ONE_FLOWER, *side_on, f"system.gravity=[0,0,{lift}]").layers[-1].marks[0]
        petals = mesh.sketch.points[mesh.sketch.starts[20] : mesh.sketch.starts[28]]
        return np.ptp(petals[:, 1]) / np.ptp(petals[:, 0])

    assert height_over_width(0.001) > 1.5 * height_over_width(0.00003)


def test_a_window_of_a_flower_has_the_bytes_of_the_whole():
    marks = marks_of(*ONE_FLOWER)
    painter, window = Painter(marks, Grid.over(marks.frame, 700, 600), draft=True), Window(211, 97, 301, 333)
    assert np.array_equal(painter.paint(window), painter.paint()[window.within(painter.grid.whole)])


@pytest.mark.parametrize("case", ["steps=0", "species={a:1}", "system.boundary=periodic"])
@pytest.mark.parametrize("style", ["petals", "beads"])
def test_degenerate_recordings_give_finite_meshes(style, case):
    meshes = marks_of(*helpers.PLAIN, "steps=5", case, style=style).layers[-1].marks
    assert all(np.isfinite(mesh.points).all() and np.isfinite(mesh.colours).all() for mesh in meshes)


def test_a_flower_can_be_plotted(tmp_path):
    art.still(*ONE_FLOWER, paper="a5").save(tmp_path / "flower.svg")
    strokes = [
        node for node in ET.parse(tmp_path / "flower.svg").iter() if node.tag.endswith(("path", "polyline"))
    ]
    assert len(strokes) >= 8


@pytest.mark.parametrize("boundary", ["periodic", "bounce"])
def test_beads_swell_until_they_touch(boundary):
    world = (f"system.boundary={boundary}", "start=uniform", "start.evenness=0.7", "steps=0")
    rings = (
        marks_of(*helpers.PLAIN, *world, "style=beads", "style.largest=0.2", "style.smallest=0")
        .layers[0]
        .marks[0]
        .sketch
    )
    rings = (rings.points @ (1, 1j)).reshape(200, -1)[:, 1:]
    centres, radii = rings.mean(axis=1), np.ptp(rings.real, axis=1) / 2
    gaps = (np.abs(centres - centres[:, None]) - radii - radii[:, None] + np.eye(200)).min(axis=1)
    assert gaps.min() > -1e-4 and np.median(gaps) < 0.001
