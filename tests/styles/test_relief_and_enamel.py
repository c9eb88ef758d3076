import numpy as np
import pytest
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

import art
from art.colour import encode, from_hex, to_oklab
from art.draw.camera import aim
from art.draw.look import Look
from art.draw.randomness import SeededRandom
from art.draw.style import Scene
from art.marks import Layer, Marks
from art.render.grid import Grid
from art.render.painter import Painter
from art.styles.enamel.habits import MODELLINGS, Colony, beads
from art.styles.relief.engraving import hachures
from art.styles.relief.erosion import streams, weathered
from art.styles.relief.ranges import carved
from art.styles.shared.colonies.density_grid import DensityGrid
from art.styles.shared.colonies.families import colonies_of
from art.styles.shared.colonies.gouache import coat, toned
from art.styles.shared.colonies.tents import tents
from art.styles.shared.colonies.veins import grow
from tests.helpers import PLAIN, pixels_of

LONE = (
    "piece=agar",
    "system.size=[120,120]",
    "steps=400",
    "system.drops={count:1,sown:[3],largest:0.7,shift:0,streak:0}",
    "style={closeness:1,medium:dark}",
)
SEA = (
    "piece=archipelago",
    "system.size=[180,120]",
    "steps=900",
    "system.drops={figure:lone,count:1,largest:1.3,bleed:0.5,shift:0}",
    "system.founders.count=8",
    "style.scale=1",
)
GRIDS = {
    "relief._FINE": 240,
    "relief._MODEL": 160,
    "relief._COARSE": 100,
    "enamel._CELLS": 240,
    "enamel._COARSE": 100,
}


@pytest.fixture(autouse=True)
def coarse_grids(monkeypatch):
    for name, cells in GRIDS.items():
        monkeypatch.setattr(f"art.styles.{name}", cells)
    monkeypatch.setattr("art.styles.enamel.brushwork._SPORES", 20_000)
    monkeypatch.setattr("art.styles.enamel.brushwork._SILT", 2000)
    monkeypatch.setattr("art.render.painter.FINEST", 240)


def density_of(overrides):
    recording, look = art.simulate(*overrides), Look.of(art.recipe_for(*overrides))
    frames = range(len(recording))
    return DensityGrid(
        Scene(recording, frames, aim(recording, frames, look.view), look.palette, 1), "paper", 300
    )


@pytest.fixture
def grid():
    return density_of(LONE)


@pytest.fixture
def cone(grid):
    return (0.4 - np.hypot(*grid.axes)).astype(np.float32)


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


def test_a_coat_shows_its_pots_own_colours_to_the_edge(grid):
    pots, paper = from_hex(["#203050", "#e0a030"]).astype(np.float32), grid.scene.palette.ground("paper")
    mix = np.zeros((*grid.shape, 2), np.float32)
    mix[:150, :, 0] = mix[150:, :, 1] = 1
    marks = Marks(grid.rect, paper, (Layer("ink", (coat(grid, mix, pots, paper),)),))
    pixels = Painter(marks, Grid.over(marks.frame, 300, 300)).paint()
    assert pixels[[0, -1], [0, -1]] == pytest.approx(255 * encode(pots), abs=1.5)


def test_a_darkened_gold_turns_brown_and_not_olive():
    lightness, red, yellow = to_oklab(toned(from_hex(["#d9a620"])[0], 0.4))
    assert lightness == pytest.approx(0.4, abs=0.01) and red > 0.5 * yellow > 0


@pytest.mark.parametrize("habit", MODELLINGS)
def test_every_habit_covers_the_ground_where_its_colony_lived(grid, habit):
    part = grid.narrowed(np.ones(len(grid.ids), bool), 0.05)
    sides = np.where(part.points[:, 0] > 0, 1, -1).astype(np.float32)
    form = MODELLINGS[habit](
        Colony(part, grow(grid, 3, 0.0015), sides, grid.times(), 0j, SeededRandom("1", "test"))
    )
    reach = np.hypot(*part.points.T).max()
    assert (part.at_points(form.body, part.points) > 1).mean() > 0.4
    assert (form.body[np.hypot(*part.axes) > reach + 0.02] < 1).all()
    assert np.isfinite(form.tone + form.light).all()


@pytest.mark.parametrize("habit", MODELLINGS)
def test_the_last_bit_of_a_colony_s_radius_does_not_change_its_rings(grid, habit):
    part, veins = grid.narrowed(np.ones(len(grid.ids), bool), 0.05), grow(grid, 3, 0.0015)
    sides, times = np.ones(len(part.ids), np.float32), grid.times()
    ours, theirs = (Colony(part, veins, sides, times, 0j, SeededRandom("1", "test")) for _ in range(2))
    theirs.radius *= 1 + 1e-12
    assert np.abs(MODELLINGS[habit](ours).tone - MODELLINGS[habit](theirs).tone).mean() < 1e-4


def test_beads_have_their_radius_and_merge_where_they_touch(grid):
    body = beads(grid, np.array([-0.3, 0.1, 0.2]) + 0j, np.full(3, 0.05), SeededRandom("1", "test")).body > 1
    assert ndimage.label(body)[1] == 2 and body[:, :150].mean() / 2 == pytest.approx(np.pi * 0.05**2, rel=0.1)


def test_a_mould_beside_a_swarm_is_a_colony_of_its_own():
    drops = "system.drops={count:2,sown:[0,3],largest:0.2,hierarchy:1,stray:0,margin:0}"
    grid = density_of((*LONE, drops, "steps=900"))
    species, rank = grid.scene.recording.individuals["species"][grid.ids], colonies_of(grid).rank
    assert set(species) == {0, 3} and not set(rank[species == 0]) & set(rank[species == 3])


def test_a_close_view_is_a_part_of_the_whole_plate_enlarged():
    whole, close = (
        Look.of(art.recipe_for(*LONE, f"style.closeness={n}")).draw(art.simulate(*LONE)) for n in (1, 1.2)
    )
    coats = [marks.layers[0].marks[1].density for marks in (whole, close)]
    covered = [coat.values.sum(axis=2).mean() * coat.rect.width * coat.rect.height for coat in coats]
    assert close.frame == whole.frame and covered[1] / covered[0] == pytest.approx(1.2**2, rel=0.05)


def test_the_table_and_a_close_dish_run_on_across_a_taller_sheet():
    whole = pixels_of(*LONE, "style.table=night", size="100x140")
    assert np.ptp(whole[:22], axis=(0, 1)).max() <= 2 and whole[:22].max() < 80
    close = pixels_of(*LONE, "style.table=paper", "style.closeness=2", size="100x140")
    assert min(close[:18].mean(), close[-18:].mean()) < 150


@pytest.mark.parametrize("land", [0.15, 0.3])
def test_the_sea_rises_to_leave_its_share_of_land_inside_the_border(land):
    marks = Look.of(art.recipe_for(*SEA, f"style.land={land}")).draw(art.simulate(*SEA))
    dry = marks.layers[0].marks[1].density.values.sum(axis=2) > 1.5
    charted = dry[12:-12, 12:-12]
    assert charted.mean() == pytest.approx(land, rel=0.3) and dry.sum() == dry[10:-10, 10:-10].sum()


@pytest.mark.parametrize("style", ["relief", "enamel"])
@pytest.mark.parametrize(
    "case", ["steps=0", "species={a:1}", "start.radius=0", "system.size=[1,1,1]", "system.boundary=periodic"]
)
def test_particles_and_degenerate_recordings_show_something(style, case):
    pixels = pixels_of(*PLAIN, "steps=10", f"style={style}", case, size=100).astype(int)
    assert np.ptp(pixels, axis=(0, 1)).max() > 4


def test_in_a_loop_the_colony_pulses_and_the_dish_holds_still(tmp_path, monkeypatch):
    monkeypatch.setattr("art.film.growth._STATES", 4)
    monkeypatch.setattr("art.film.reel._FINEST_KEPT", 100)
    art.loop(*LONE, seconds=1, fps=4, size=100, out=tmp_path / "frames")
    frames = np.array([Image.open(path) for path in sorted((tmp_path / "frames").rglob("*.png"))], int)
    change = np.ptp(frames, axis=0).max(axis=2)
    assert change[35:65, 35:65].mean() > 15 and change[:, :10].max() <= 2


def test_in_a_loop_light_and_ripples_move_and_come_back_to_the_still():
    grid = density_of(SEA)
    moment = Look.of(art.recipe_for(*SEA)).style.moments(grid.scene, 2)
    paper, pixels = grid.scene.palette.ground("paper"), Grid.over(grid.rect, 300, 200)
    still, swung, last = (
        Painter(Marks(grid.rect, paper, tuple(moment(phase))), pixels).paint().astype(int)
        for phase in (0, 0.25, 0.999)
    )
    assert np.abs(swung - still).mean() > 1 > 5 * np.abs(last - still).mean()
