from typing import get_args

import numpy as np
import pytest

import art
from art.draw.camera import aim
from art.draw.look import Look
from art.draw.randomness import SeededRandom
from art.draw.tracks import follow
from art.marks import Rect
from art.styles import flock
from art.styles.flock.pigments import Hour
from art.styles.flock.pose import StagedFlock
from art.styles.flock.shore import Land
from art.styles.flock.staging import Flight
from art.styles.flock.watercolour import Watercolour
from tests.helpers import pixels_of

FEW = ("piece=murmuration", "seed=5", "species.starling=1500")
SKY = Rect(0, 0, 1.5, 0.8)


@pytest.fixture(autouse=True)
def coarse_paper(monkeypatch):
    monkeypatch.setattr(flock, "_FINENESS", 120)


def posed(flight):
    recording = art.simulate(*FEW)
    camera = aim(recording, range(2), Look.of(art.recipe_for(*FEW)).view)
    pose = StagedFlock(recording, follow(recording, range(2), camera, 1500), flight, 0.16, SKY, 1)
    return pose, follow(recording, range(1, 2), camera, 1500)


@pytest.mark.parametrize("flight", get_args(Flight))
def test_birds_keep_to_the_sky(flight):
    pose, tracks = posed(flight)
    places = pose.birds(tracks, 0.003, 1)(0, 0).places
    assert (
        len(places) > 500 and (abs(places.real - 0.75) < 0.75).all() and (abs(places.imag - 0.4) < 0.4).all()
    )


def test_a_flock_overhead_is_cut_by_the_edge_and_a_distant_one_is_small_and_low():
    near, far = posed("overhead")[0], posed("distant")[0]
    assert (near.places.real < 0).any() and near.size.mean() > 1.5 * far.size.mean()
    assert np.ptp(far.places.real) < 1 and far.places.imag.min() > near.places.imag.min() + 0.1


def test_staging_is_only_a_perspective_on_where_the_simulation_left_the_birds():
    pose, tracks = posed("wheeling")
    true, staged = np.column_stack([tracks.points, np.ones(1500)]), pose.places[:, None]
    terms = np.hstack([true, -staged * tracks.points])
    assert np.abs(terms @ np.linalg.lstsq(terms, staged)[0] - staged).mean() < 0.002


def test_birds_wheel_forward_and_come_home():
    pose, tracks = posed("distant")
    pose.sky = SKY.grown(9)
    start, soon, half, end = (pose.birds(tracks, 0.003, 1)(turn, 0) for turn in (0, 0.01, 0.5, 1))
    assert np.abs(end.places - start.places).max() < 1e-6 < 0.01 < np.abs(half.places - start.places).mean()
    assert (((soon.places - start.places) / start.heading).real > 0).all()


@pytest.mark.slow
def test_a_glaze_pools_at_a_dry_edge_and_fades_at_a_wet_one():
    paper = Watercolour(Rect(0, 0, 0.4, 0.4), 500, 2, SeededRandom("1", "paper"))
    paper.glaze(paper.x - 0.2, 1, (1, 0), dry=0)
    paper.glaze(paper.x - 0.2, 1, (0, 1), soft=0.05)
    dry, wet = paper.paint.mean(axis=0)
    assert dry[:98].max() == 0 and dry[101] > 1.3 and dry[-1] == pytest.approx(1, abs=0.02)
    assert 0.05 < wet[88] < wet[112] < 0.95 and wet.max() < 1.02


def test_the_border_is_bare_paper():
    paper = Watercolour(Rect(0, 0, 0.4, 0.4), 500, 1, SeededRandom("1", "paper"))
    paper.wet(0.5, [1])
    paper.trim(Rect(0.1, 0.1, 0.3, 0.3))
    density = paper.dried([0.2]).values
    assert density[:45, :, 0].max() < 1e-4 < density[60:140, 60:140, 0].min()
    assert np.ptp(density.sum(axis=2)) < 1e-4


@pytest.mark.slow
@pytest.mark.parametrize(("hour", "land"), list(zip(get_args(Hour), get_args(Land), strict=True)))
def test_birds_stand_out_from_the_sky_at_every_hour(hour, land):
    keys = (*FEW, f"style.hour={hour}", f"style.land={land}", "style.flight=wheeling", "style.span=0.02")
    grey = pixels_of(*keys, "view.crop=[0.1,0.1,0.9,0.6]", size=120).mean(axis=2)
    assert np.median(grey) - grey.min() > 80
