"""The glass skeleton of `glow` and `ink`."""

import numpy as np
import pytest
from scipy.spatial import KDTree, Voronoi

import art
from art.styles.shared.skeleton.plan import ColonySample
from art.styles.shared.skeleton.pores import Fences, spaced
from tests.helpers import HERD, PLAIN, SMALL, pixels_of

SHELL = (
    "style=glow",
    "style.skeleton.radius=0.5",
    "style.skeleton.aperture=0.4",
    "style.skeleton.needles=20",
)


def plane(places):
    return np.column_stack([places.real, places.imag])


def scattered(seed, count=150):
    radii, turns = np.random.default_rng(seed).random((2, count))
    return 0.98 * np.sqrt(radii) * np.exp(2j * np.pi * turns)


@pytest.mark.parametrize("seed", range(3))
def test_pores_meet_at_the_corners_of_the_voronoi_diagram(seed):
    pores = spaced(scattered(seed), 10)
    corners = Voronoi(plane(pores)).vertices
    outlines = pores[:, None] + Fences.round(pores, 256).outlines()
    missed = KDTree(plane(outlines.ravel())).query(corners[np.hypot(*corners.T) < 0.9])[0]
    assert np.quantile(missed, 0.97) < 1e-9 and np.abs(outlines).max() < 1.02


def test_spacing_closes_gaps_and_parts_crowds():
    before = plane(scattered(0))
    after = plane(spaced(scattered(0), 10))
    gaps = [KDTree(one).query(one, 2)[0][:, 1] for one in (before, after)]
    assert gaps[1].std() / gaps[1].mean() < 0.4 * gaps[0].std() / gaps[0].mean()


@pytest.mark.parametrize("fold", [5, 8, 14])
def test_pores_and_spines_keep_the_colonys_symmetry(fold):
    colony = ColonySample.of(art.simulate(*SMALL, f"start.fold={fold}"))
    for places in (colony.pores(200), colony.spines(3)[1]):
        turned = places * np.exp(2j * np.pi / fold)
        assert len(places) >= fold and KDTree(plane(places)).query(plane(turned))[0].max() < 1e-3


@pytest.mark.slow
def test_the_shell_changes_the_picture_only_where_it_stands():
    bare = pixels_of(*SMALL, "style=glow", size=120).astype(int)
    shelled = pixels_of(*SMALL, "style=glow", "style.skeleton={radius:0.5,spines:0}", size=120)
    rows, columns = np.nonzero(np.abs(shelled - bare).max(axis=2) > 2)
    assert 25 < np.hypot(rows - 59.5, columns - 59.5).max() < 31 and len(rows) > 1500


@pytest.mark.parametrize("work", [PLAIN, HERD, (*PLAIN, "species={a:3}"), (*SMALL, "steps=0")])
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_any_recording_can_be_asked_for_a_skeleton(work):
    assert pixels_of(*work, *SHELL, size=40).std() > 0
