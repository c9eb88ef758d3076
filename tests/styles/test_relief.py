import numpy as np
import pytest
from scipy.spatial import KDTree

import art
from art.draw import resampled
from art.draw.look import Look
from art.marks import Marks
from art.render.grid import Grid
from art.render.painter import Painter
from art.styles.relief.engraving import hachures
from art.styles.relief.erosion import streams, weathered
from art.styles.relief.ranges import carved
from art.styles.shared.colonies.veins import grow
from tests.styles.cultures import LONE, SEA, density_of

GRIDS = {
    "relief._FINE": 240,
    "relief._MODEL": 160,
    "relief._COARSE": 100,
}


@pytest.fixture(autouse=True)
def coarse_grids(monkeypatch):
    for name, cells in GRIDS.items():
        monkeypatch.setattr(f"art.styles.{name}", cells)
    monkeypatch.setattr("art.render.painter.FINEST", 240)


@pytest.fixture
def grid():
    return density_of(LONE)


@pytest.fixture
def cone(grid):
    return (0.4 - np.hypot(*grid.axes)).astype(np.float32)


@pytest.mark.slow
def test_weathering_cuts_valleys_down_a_cone_and_leaves_it_standing(grid, cone):
    whims = np.random.default_rng(1).random(cone.shape, np.float32)
    worn = weathered(cone, np.full_like(cone, 2 / 300), whims)
    assert (worn[cone <= 0] <= 0).all() and (worn[cone > 0.05] > 0).all()
    assert worn[np.abs(cone - 0.2) < 0.002].std() > 0.004


def test_every_stream_runs_to_the_sea_even_from_a_hollow(grid, cone):
    crater = np.minimum(cone, 0.45 - cone)
    rivers = streams(grid, crater, np.zeros_like(cone))
    heads = rivers.points[rivers.starts[:-1]]
    on_others = KDTree(rivers.points).query(heads, 2)[0][:, 1] < 0.01
    assert (on_others | (np.hypot(*heads.T) > 0.39)).all() and np.hypot(*rivers.points.T).min() < 0.05
    assert np.hypot(*rivers.points[rivers.load.argmax()]) > 0.38


def test_hachures_stand_evenly_and_run_downhill_within_their_tier(grid, cone):
    strokes = hachures(grid, np.maximum(cone / 0.008, 0.01), cone, 0.004)
    places = strokes.points.reshape(-1, 4, 2) @ (1, 1j)
    places = places[np.abs(places[:, 0]) > 0.05]
    fall = (places[:, -1] - places[:, 0]) * np.abs(places[:, 0]) / places[:, 0]
    assert fall == pytest.approx(0.0074, abs=0.0004)
    assert len(places) == pytest.approx(np.pi * (0.396**2 - 0.05**2) / 0.008 / 0.004, rel=0.03)


def test_the_great_lines_of_descent_lie_low():
    grid = density_of(SEA)
    veins, heights = grow(grid, 2, 0.002), carved(grid, 1, 2)[0]
    under = grid.at_points(heights, veins.points)
    assert (under[veins.load > 2] < 0).mean() > 0.6 > 2 * (under[veins.load < 0.02] < 0).mean()


@pytest.mark.parametrize("land", [0.15, 0.3])
def test_the_sea_rises_to_leave_its_share_of_land_inside_the_border(land):
    marks = Look.of(art.recipe_for(*SEA, f"style.land={land}")).draw(art.simulate(*SEA))
    sea, hills = (wash.density for wash in marks.layers[0].marks)
    dry = resampled(hills, sea.rect, *sea.values.shape[:2], wraps=False).sum(axis=2) > 1.5
    charted = dry[12:-12, 12:-12]
    assert charted.mean() == pytest.approx(land, rel=0.3) and dry.sum() == dry[10:-10, 10:-10].sum()


@pytest.mark.slow
def test_in_a_loop_light_and_ripples_move_and_come_back_to_the_still():
    grid = density_of(SEA)
    moment = Look.of(art.recipe_for(*SEA)).style.moments(grid.scene, 2)
    paper, pixels = grid.scene.palette.ground("paper"), Grid.over(grid.rect, 300, 200)
    still, swung, last = (
        Painter(Marks(grid.rect, paper, tuple(moment(phase))), pixels).paint().astype(int)
        for phase in (0, 0.25, 0.999)
    )
    assert np.abs(swung - still).mean() > 1 > 5 * np.abs(last - still).mean()
