import numpy as np
import pytest
from PIL import Image

import art
from art.marks import Layer, Marks
from art.render.camera import aim
from art.render.colour import encode, from_hex, to_oklab
from art.render.cultures.gouache import coat, toned
from art.render.cultures.habits import FORMS, Colony
from art.render.cultures.ranges import eroded, tents
from art.render.cultures.survey import Survey
from art.render.cultures.veins import grow
from art.render.grid import Grid
from art.render.painter import Painter
from art.render.style import Look, Scene
from tests.helpers import PLAIN, pixels_of

LONE = (
    "piece=agar",
    "system.size=[120,120]",
    "steps=400",
    "vary.plate=[lone,1,1,0.7,1,0,0,[2],1]",
    "system.drops.swell=0",
)
SEA = (
    "piece=archipelago",
    "system.size=[180,120]",
    "steps=600",
    "vary.land=[lone,1,0,1,1.3,1,0,0.5,0,1,0.055]",
)


@pytest.fixture(autouse=True)
def coarse_grids(monkeypatch):
    monkeypatch.setattr("art.render.styles.relief._FINE", 240)
    monkeypatch.setattr("art.render.styles.relief._COARSE", 100)
    monkeypatch.setattr("art.render.styles.enamel._CELLS", 240)
    monkeypatch.setattr("art.render.painter.FINEST", 240)


@pytest.fixture
def survey():
    recording, look = art.simulate(*LONE), Look.of(art.recipe_for(*LONE))
    frames = range(len(recording))
    return Survey(Scene(recording, frames, aim(recording, frames, look.view), look.palette, 1), "paper", 300)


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


def test_gullies_run_downhill(survey):
    ramp = np.broadcast_to(0.5 + 0.4 * survey.axes[0], survey.shape).astype(np.float32)
    down, across = (slope.std() for slope in survey.slopes(eroded(survey, ramp, 0.01) - ramp))
    assert down > 0.05 and down > 1.5 * across


def test_a_coat_shows_its_pots_own_colours_to_the_edge(survey):
    pots, paper = from_hex(["#203050", "#e0a030"]).astype(np.float32), survey.scene.palette.ground("paper")
    mix = np.zeros((*survey.shape, 2), np.float32)
    mix[:150, :, 0] = mix[150:, :, 1] = 1
    marks = Marks(survey.rect, paper, (Layer("ink", (coat(survey, mix, pots, paper),)),))
    pixels = Painter(marks, Grid.over(marks.frame, 300, 300)).paint()
    assert pixels[[0, -1], [0, -1]] == pytest.approx(255 * encode(pots), abs=1.5)


def test_a_darkened_gold_turns_brown_and_not_olive():
    lightness, red, yellow = to_oklab(toned(from_hex(["#d9a620"])[0], 0.4))
    assert lightness == pytest.approx(0.4, abs=0.01) and red > 0.5 * yellow > 0


@pytest.mark.parametrize("habit", FORMS)
def test_every_habit_covers_the_ground_where_its_colony_lived(survey, habit):
    part = survey.part(np.ones(len(survey.ids), bool), 0.05)
    sides = np.where(part.points[:, 0] > 0, 1, -1).astype(np.float32)
    form = FORMS[habit](Colony(part, grow(survey, 3, 0.0015), sides, 0j, 0))
    reach = np.hypot(*part.points.T).max()
    assert (part.at(form.body, part.points) > 1).mean() > 0.5
    assert (form.body[np.hypot(*part.axes) > reach + 0.02] < 1).all()
    assert np.isfinite(form.hue + form.light).all()


@pytest.mark.parametrize("land", [0.1, 0.25])
def test_the_sea_rises_to_leave_its_share_of_land_and_a_margin(land):
    marks = Look.of(art.recipe_for(*SEA, f"style.land={land}")).draw(art.simulate(*SEA))
    dry = marks.layers[0].marks[1].density.values.sum(axis=2) > 1.5
    assert dry.mean() == pytest.approx(land, abs=0.02) and dry.sum() == dry[8:-8, 8:-8].sum()


@pytest.mark.parametrize("style", ["relief", "enamel"])
@pytest.mark.parametrize(
    "case", ["steps=0", "species={a:1}", "start.radius=0", "system.size=[1,1,1]", "system.boundary=periodic"]
)
def test_particles_and_degenerate_recordings_show_something(style, case):
    pixels = pixels_of(*PLAIN, "steps=10", f"style={style}", case, size=100).astype(int)
    assert np.ptp(pixels, axis=(0, 1)).max() > 4


def test_in_a_loop_the_colony_pulses_and_the_dish_holds_still(tmp_path, monkeypatch):
    monkeypatch.setattr("art.render.film.growth._STATES", 4)
    monkeypatch.setattr("art.render.film.reel._FINEST_KEPT", 100)
    art.loop(*LONE, seconds=1, fps=4, size=100, out=tmp_path / "frames")
    frames = np.array([Image.open(path) for path in sorted((tmp_path / "frames").rglob("*.png"))], int)
    change = np.ptp(frames, axis=0).max(axis=2)
    assert change[35:65, 35:65].mean() > 15 and change[:, :10].max() <= 2
