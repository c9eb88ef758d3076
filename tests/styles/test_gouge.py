import numpy as np
import pytest
from scipy.spatial import KDTree

from art.marks import Dots, Rect
from art.styles.gouge.cuts import CELLS, Cuts
from art.styles.gouge.outlook import Outlook
from art.styles.gouge.rolling import Rolling
from tests.helpers import pixels_of

FRAME, INK = Rect(-0.5, -0.5, 0.5, 0.5), np.zeros(3, np.float32)


def area_of(paths):
    outlines = np.split(paths.points.astype(float) @ [1, 1j], paths.starts[1:-1])
    return sum(abs((line.conjugate() * np.roll(line, 1)).imag.sum()) / 2 for line in outlines)


def test_the_outlook_can_be_undone():
    outlook, sheet = Outlook(0.1j, 1.4 * np.exp(2j), 1), np.random.default_rng(0).uniform(-0.5, 0.5, (50, 2))
    assert outlook.seen(outlook.under(sheet @ [1, 1j])) == pytest.approx(sheet @ [1, 1j])


@pytest.mark.parametrize("crowding", [1, 2, 4])
def test_cuts_ink_the_share_that_is_asked_for_however_their_levels_crowd(crowding):
    levels = np.indices((CELLS + 1, CELLS + 1))[0] / CELLS / 0.01 * crowding + 0.3
    cuts = Cuts.level(levels, 0 * levels, FRAME, 0.01)
    assert area_of(cuts.printed(0.4, INK)) == pytest.approx(0.4, rel=0.06)


def test_strands_keep_their_distance():
    strands = np.linspace(-0.2, 0.2, 160) + 1j * np.random.default_rng(1).uniform(-0.3, 0.3, (400, 1))
    cuts = Cuts.along(strands, FRAME, 0.02)
    middles = (cuts.lines.points / CELLS)[80::160][cuts.room[80::160] > 0.8]
    assert len(middles) > 20 and KDTree(middles).query(middles, 2)[0][:, 1].min() > 0.01


@pytest.mark.slow
def test_foam_lies_behind_the_boat_and_not_ahead():
    boat = {
        "kind": "boat",
        "step": 1,
        "steps": 20,
        "path": [[0.1, 0.5], [0.7, 0.5]],
        "radius": 0.05,
        "strength": 0.5,
    }
    sea = (
        "piece=_bare",
        "species={a:9000}",
        "start=uniform",
        "system.boundary=periodic",
        "rules.radius=0.002",
    )
    sea += ("system.force=0", "system.pace=null", "system.friction=1", "steps=20", "every=2", "style=gouge")
    pixels = pixels_of(*sea, "style.tones=[0.1]", "style.spacing=0.02", events=[boat], size=100).mean(axis=2)
    assert pixels[40:60, 35:70].mean() > max(pixels[40:60, 93:].mean(), pixels[:25].mean()) + 20


def test_a_swell_rocks_the_sea_but_not_the_sky_and_comes_round():
    places = np.random.default_rng(2).uniform(-0.5, 0.5, (500, 2)).astype(np.float32)
    dots, sky = Dots(places, *np.ones((3, 500)), INK[None]), places[:, 1] < -0.2
    half, whole = (Rolling(dots, FRAME._replace(top=-0.2)).after(swells).centres for swells in (2.5, 3))
    assert np.array_equal(whole, places) and np.array_equal(half[sky], places[sky])
    assert np.hypot(*(half - places)[~sky].T).mean() > 0.01 and np.abs(half).max() <= 0.5


@pytest.mark.slow
def test_the_boat_is_whole_on_upright_paper():
    calm = "piece=wake", "species={water:3000,bubble:9,boil:9}", "style.heading=0", "style.nearness=2"
    red, green, _ = np.moveaxis(pixels_of(*calm, "palette=cyanotype", size="140x198").astype(int), 2, 0)
    columns = np.flatnonzero((red - green > 90).any(axis=0))
    assert 70 < columns.min() < columns.max() < 137
