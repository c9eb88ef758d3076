import numpy as np
import pytest

from art.colour import encode, from_hex, to_oklab
from art.marks import Layer, Marks
from art.render.grid import Grid
from art.render.painter import Painter
from art.styles.shared.colonies.families import colonies_of
from art.styles.shared.colonies.gouache import Coat, ramp, toned
from art.styles.shared.colonies.tents import tents
from tests.styles.cultures import LONE, density_of


@pytest.fixture(autouse=True)
def coarse_grids(monkeypatch):
    monkeypatch.setattr("art.render.painter.FINEST", 240)


@pytest.fixture
def grid():
    return density_of(LONE)


@pytest.mark.slow
def test_tents_match_the_highest_cone_over_every_point_of_their_poles():
    random = np.random.default_rng(1)
    points = (40 + random.normal(0, 2, (60, 2)).cumsum(axis=0)).astype(np.float32)
    crests = np.linspace(20, 3, 60, dtype=np.float32)
    steps = np.linspace(0, 59, 1200)
    x, y, crest = (np.interp(steps, np.arange(60), values) for values in (*points.T, crests))
    rows, columns = np.mgrid[:80, :90, :1][:2]
    expected = (crest - np.hypot(columns - x, rows - y)).max(axis=2).clip(0)
    error = np.abs(tents(points, np.arange(60) == 59, crests, 80, 90) - expected)
    assert expected.max() > 19 and error.mean() < 0.05 and error.max() < 1


def test_a_coat_shows_its_pots_own_colours_to_the_edge(grid):
    pots, paper = from_hex(["#203050", "#e0a030"]).astype(np.float32), grid.scene.palette.ground("paper")
    upper, ones = (np.indices(grid.shape)[0] < 150).astype(float), np.ones(grid.shape)
    coat = Coat.mixed(grid, ones, ramp((0, 1), (0, 1), 2), {0: upper}, ones)
    marks = Marks(grid.rect, paper, (Layer("ink", (coat.wash(pots, paper),)),))
    pixels = Painter(marks, Grid.over(marks.frame, 300, 300)).paint()
    assert pixels[[0, -1], [0, -1]] == pytest.approx(255 * encode(pots), abs=1.5)


def test_a_darkened_gold_turns_brown_and_not_olive():
    lightness, red, yellow = to_oklab(toned(from_hex(["#d9a620"])[0], 0.4))
    assert lightness == pytest.approx(0.4, abs=0.01) and red > 0.5 * yellow > 0


def test_a_mould_beside_a_swarm_is_a_colony_of_its_own():
    drops = "system.drops={count:2,sown:[0,3],largest:0.2,hierarchy:1,stray:0,margin:0}"
    grid = density_of((*LONE, drops, "steps=900"))
    species, rank = grid.scene.recording.individuals["species"][grid.ids], colonies_of(grid).rank
    assert set(species) == {0, 3} and not set(rank[species == 0]) & set(rank[species == 3])
