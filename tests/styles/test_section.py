"""The section style: its cells, their skin, and the tissues that species become."""

from itertools import permutations

import numpy as np
import pytest
from scipy.spatial import KDTree

import art
from art.draw import points_of
from art.draw.look import Look
from art.draw.randomness import SeededRandom
from art.marks import Mesh
from art.render.grid import Grid
from art.render.painter import Painter
from art.styles.section.packing import apart, packed
from art.styles.section.plane import beyond, spokes
from art.styles.section.poses import Pose, posed
from art.styles.section.seasons import Seasons
from art.styles.section.skin import skinned
from art.styles.section.slide import Slice
from art.styles.section.tissues import neighbours, ranked
from tests import helpers

SMALL = (*helpers.PLAIN, "style=section", "steps=5")


def marks_of(*overrides):
    recipe = art.recipe_for(*overrides)
    return Look.of(recipe).draw(art.simulate(recipe=recipe))


def scattered(count, inner=0.0, outer=1.0, seed=0):
    area, turn = np.random.default_rng(seed).uniform([inner**2, 0], [outer**2, 1], (count, 2)).T
    return np.sqrt(area) * np.exp(2j * np.pi * turn)


@pytest.mark.parametrize("seed", range(3))
def test_cells_are_those_of_the_power_diagram(seed):
    cells = packed(scattered(300, seed=seed), 0, 0, 0.2)
    inner, ways = np.flatnonzero(np.abs(cells.centres) < 0.7), spokes(20)
    walls = ways * cells.reaches(inner, ways, 0, 60)

    def own(share):
        places = cells.centres[inner, None] + share * walls
        power = np.abs(places[..., None] - cells.centres) ** 2 - cells.radii**2
        return (power.argmin(axis=2) == inner[:, None]).mean()

    assert own(0.97) > 0.99 and own(1.05) < 0.01


def test_a_hollow_is_filled_with_larger_cells():
    cells = packed(scattered(1500, inner=0.3), 0, 0, 0.1)
    central = np.abs(cells.centres) < 0.2
    assert central.any() and cells.radii[central].mean() > 2 * np.median(cells.radii)


def test_circles_that_are_kept_apart_neither_overlap_nor_leave_room_for_another():
    places, radii = scattered(200), np.random.default_rng(1).uniform(0.02, 0.15, 200)
    kept = apart(places, radii)
    overlaps = np.abs(places[:, None] - places[kept]) < radii[:, None] + radii[kept]
    assert (overlaps[kept].sum(axis=1) == 1).all() and overlaps.any(axis=1).all()


def test_the_skin_follows_the_body_and_leaves_out_a_straggler():
    skin, held = skinned(np.r_[0.98, scattered(6000, outer=0.6)], 0.02, SeededRandom("1", "test"))
    (cuticle,) = skin.cuticles
    assert np.allclose(np.abs(cuticle), 0.63, atol=0.04) and not held[0] and held.mean() > 0.85
    assert (np.abs(skin.ghosts) > np.abs(cuticle)).all() and np.abs(skin.cells).max() < np.abs(cuticle).max()


def test_species_take_their_tissues_by_how_tightly_they_pack():
    places = np.concatenate(
        [3 * number + scattered(200, outer=size) for number, size in enumerate([0.5, 1, 0.1])]
    )
    cut = Slice(places, np.arange(600), None, None, 1, 0)
    assert ranked(cut, neighbours(cut.places)[0], np.arange(3).repeat(200), 5).tolist() == [2, 0, 4]


def test_the_turns_of_a_coil_do_not_run_through_each_other():
    ring = scattered(4000, inner=0.6)
    coil = posed(ring, Pose(wind=3, fan=0, pleats=1, stretch=1, lean=0, warp=0), SeededRandom("1", "test"))
    nearest = KDTree(points_of(coil.places)).query(points_of(coil.places), 2)[1][:, 1]
    assert len(coil.rows) == 3 * len(ring)
    assert (np.abs(ring[coil.rows] - ring[coil.rows[nearest]]) < 0.2).mean() > 0.97


def test_growth_rings_stretch_cells_but_never_fold_them_or_move_the_far_ground():
    out = np.linspace(0, 1, 2000)
    moved = Seasons(0.1j, 0.5, 3, 0.7).moved(0.1j + out) - 0.1j
    strain = np.diff(moved.real) / np.diff(out)
    assert 0.2 < strain.min() < 0.4 and strain.max() > 1.6 and np.allclose(moved[1200:], out[1200:])


@pytest.mark.slow
def test_sections_on_one_sheet_do_not_touch():
    marks = marks_of(*SMALL, "style.slide.size=0.3", "style.slide.earlier=4", "style.pith=0")
    skins = [mark.points @ (1, 1j) for mark in marks.layers[-1].marks[-5:]]
    for one, other in permutations(skins, 2):
        assert beyond([one[:-1]], other).min() > 0


@pytest.mark.slow
def test_cells_leave_no_ground_showing_under_the_skin():
    marks = marks_of(*SMALL, "species={a:900,b:900}", "style.pith=0")
    alpha = Painter(marks, Grid.over(marks.frame, 300, 300), transparent=True, draft=True).paint()[..., 3]
    assert alpha[90:210, 90:210].min() > 250 and alpha[:10, :10].max() == 0


@pytest.mark.parametrize(
    "case",
    [
        ("species={a:1}", "style.pose.wind=2", "style.slide.earlier=2"),
        ("species={a:2}", "start.radius=0", "style.pose.fan=0.3", "style.hairs=0.1"),
        ("system.boundary=periodic", "steps=0", "style.field=fluorescent", "style.pose.wind=0.01"),
        (
            "start=line",
            "style.field=dark",
            "style.slide.size=0.05",
            "style.slide.earlier=3",
            "palette.colours=['#000000']",
        ),
    ],
)
def test_degenerate_recordings_give_finite_marks(case):
    for mark in (mark for layer in marks_of(*SMALL, *case).layers for mark in layer.marks):
        places = mark.points if hasattr(mark, "points") else mark.centres
        assert np.isfinite(places).all() and np.isfinite(mark.colours).all()
        assert not isinstance(mark, Mesh) or len(places) == 3 or np.abs(places).max(initial=0) < 3


def test_a_stem_gives_each_species_a_ring_of_equal_area():
    stem = ("start=stem", "start.lobes=0", "start.patches=0", "start.radius=0.4", "start.fold=1")
    frame = art.simulate(*helpers.PLAIN, *stem, "species={a:200,b:2000}", "steps=0").frame(0)
    area = ((frame.positions - 0.5) ** 2).sum(axis=1) / 0.4**2
    assert np.bincount(frame.species).tolist() == [200, 2000]
    assert area[frame.species == 0].max() == pytest.approx(0.5, abs=0.04)
    assert area[frame.species == 1].min() == pytest.approx(0.5, abs=0.04) and area.max() < 1.001
