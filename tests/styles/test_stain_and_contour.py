import numpy as np
import pytest

import art
from art.draw.camera import aim
from art.draw.look import Look
from art.draw.style import Scene
from art.errors import PetriError
from art.marks import Wash
from art.recording import Births, Frame, Recording, Step, World, write
from art.styles.shared.colonies.density_grid import DensityGrid
from art.styles.shared.colonies.families import colonies_of
from art.styles.shared.colonies.veins import grow
from tests.helpers import PLAIN, each_line, pixels_of

DISH = (
    "piece=_bare",
    "system=microbes",
    "system.size=[120,120]",
    "steps=120",
    "style=stain",
    "view.margin=0.05",
)
SEA = (*DISH, "system.boundary=periodic", "system.size=[150,100]", "style=contour", "style.field=arrival")


@pytest.fixture(autouse=True)
def coarse_grids(monkeypatch):
    monkeypatch.setattr("art.styles.stain._FINE", 300)
    monkeypatch.setattr("art.styles.stain._COARSE", 120)
    monkeypatch.setattr("art.styles.contour._CELLS", 240)
    monkeypatch.setattr("art.render.painter.FINEST", 300)


def recorded(folder, frames, parents, **fields):
    """A box of side 100, where each frame maps ids to positions."""
    recipe = art.recipe_for(*DISH, "view.margin=0")
    births = Births(np.zeros(len(parents)), np.array([[parent, -1] for parent in parents]))
    steps = (
        Step(
            n, None if n else births, None, Frame(np.array([*at]), 0, np.array([*at.values()]), fields=fields)
        )
        for n, at in enumerate(frames)
    )
    write(folder / "made", recipe, World(boundary="bounce", size=[100, 100], species=["a"]), steps)
    recording, look = Recording(folder / "made"), Look.of(recipe)
    frames = range(len(frames))
    return Scene(recording, frames, aim(recording, frames, look.view), look.palette, 1)


def test_veins_join_a_child_to_its_nearest_recorded_ancestor(tmp_path):
    frames = [{0: (50, 50)}, {0: (52, 50)}, {0: (54, 50), 2: (52, 53)}, {0: (56, 50)}]
    veins = grow(DensityGrid(recorded(tmp_path, frames, [-1, 0, 1]), "paper", 50), 0, 0.001)
    trunk, twig = (np.round(100 * line).tolist() for line in each_line(veins))
    assert trunk == [[0, 0], [2, 0], [4, 0], [6, 0]] and twig == [[2, 0], [2, 3]]
    assert veins.length == pytest.approx(0.09) and veins.load == pytest.approx(
        [0.09, 0.09, 0.04, 0.02, 0.03, 0.03]
    )


def test_families_that_began_together_are_one_colony(tmp_path):
    frames = [{0: (20, 20), 1: (70, 70), 2: (71, 70)}, {0: (22, 20), 1: (70, 90), 2: (72, 70), 3: (50, 70)}]
    colonies = colonies_of(DensityGrid(recorded(tmp_path, frames, [-1, -1, -1, 1]), "paper", 50))
    assert colonies.rank.tolist() == [1, 0, 0, 1, 0, 0, 0]
    assert colonies.heart == pytest.approx([0.205 + 0.2j, -0.3 - 0.3j])
    assert colonies.ripeness**2 == pytest.approx([0.5, 0.4, 0.4, 1, 1, 1, 1])


def test_contours_follow_the_recorded_field(tmp_path):
    y, x = np.mgrid[:50, :50] + 0.5
    scene = recorded(tmp_path, [{0: (50, 50)}], [-1], nutrient=np.hypot(x - 20, y - 30))
    (layer,) = Look.of(art.recipe_for("style=contour", "style.interval=0.05")).style.layers(scene)
    radii = [np.hypot(*(line - (-0.1, 0.1)).T) for line in each_line(layer.marks[0])]
    near = sorted((radius for radius in radii if 0.08 < radius.mean() < 0.36), key=np.mean)
    assert layer.medium == "paint" and len(near) >= 5 and max(map(np.ptp, near)) < 0.002
    assert np.diff(np.unique([radius.mean().round(3) for radius in near])) == pytest.approx(0.05, abs=0.003)


def test_secretions_of_the_window_stain_where_they_lie(tmp_path):
    secretions = np.zeros((20, 20, 5), np.float16)
    secretions[2:6, 13:17, 3] = 1
    scene = recorded(tmp_path, [{0: (20, 80)}], [-1], secretions=secretions)
    halo = Look.of(art.recipe_for(*DISH, "style.walls=0", "style.halo=1")).style.layers(scene)[0].marks[0]
    assert isinstance(halo, Wash)
    values = halo.density.values
    assert values[24, 90].sum() > 0.05 and values[90, 90].sum() < 0.005


@pytest.mark.parametrize("piece", [DISH, SEA])
def test_time_windows_differ(piece):
    early, whole = (pixels_of(*piece, f"view.window=[0,{end}]", size=100).astype(int) for end in (0.3, 1))
    assert np.abs(early - whole).mean() > 3


@pytest.mark.parametrize("style", ["stain", "contour"])
def test_a_world_that_wraps_has_no_seam(style):
    pixels = pixels_of(*SEA[:-2], "system.founders.spread=1", style=style, size=300).astype(float)
    for axis in (0, 1):
        jumps = np.abs(pixels - np.roll(pixels, 1, axis)).mean(axis=(1 - axis, 2))
        assert jumps[0] < 1.2 * jumps[1:].max()


@pytest.mark.parametrize("style", ["stain", "contour", "glow", "ink", "lines", "dots"])
def test_every_style_draws_microbes_within_the_dish(style):
    pixels = pixels_of(*DISH, style=style, size=200).astype(int)
    rows, columns = np.nonzero(np.abs(pixels - pixels[0, 0]).max(axis=2) > 12)
    assert len(rows) > 300 and np.hypot(rows - 99.5, columns - 99.5).max() < 93


@pytest.mark.parametrize("case", ["steps=0", "species={a:1}", "system.size=[1,1,1]", "style.ground=night"])
def test_arrival_in_relief_shows_something_of_any_recording(case):
    keys = ("style=contour", "style.field=arrival", "style.relief=1")
    pixels = pixels_of(*PLAIN, "steps=10", *keys, case, size=300).astype(int)
    assert np.ptp(pixels, axis=(0, 1)).max() > 4


def test_an_unknown_field_is_named():
    with pytest.raises(PetriError, match="Did you mean nutrient"):
        pixels_of(*SEA, "style.field=nutriant", size=50)
