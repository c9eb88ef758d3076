from typing import get_args

import numpy as np
import pytest
from PIL import Image

import art
from art.draw.camera import aim
from art.draw.look import Look
from art.film.choice import designs_for
from art.film.motion import Motion
from art.render.grid import Grid
from art.render.painter import Painter
from art.styles.foliage.plants import PlantName
from art.styles.foliage.start_mask import StartMask
from tests.helpers import PLAIN

ONE = (*PLAIN, "species={a:1}", "steps=20", "system.gravity=[0.001,0]", "style=foliage")
SPARSE = ("piece=inscription", "style.stems=12", "steps=10")


def staged(*overrides):
    recording, look = art.simulate(*overrides), Look.of(art.recipe_for(*overrides))
    return recording, look, aim(recording, range(len(recording)), look.view)


@pytest.mark.parametrize("plant", get_args(PlantName))
def test_a_plant_grows_along_its_trail(plant):
    recording, look, camera = staged(*ONE, f"style.plants=[{plant}]", "view.margin=0.2")
    root, tip = camera.project(recording.columns["positions"][[0, -1]])
    points = np.concatenate([mark.points for mark in look.draw(recording).layers[0].marks])
    assert 0.005 < np.abs(points[:, 1] - root[1]).max() < 0.1
    assert 0.33 < tip[0] - points[:, 0].min() < 0.37 and -0.01 < points[:, 0].max() - tip[0] < 0.1


@pytest.mark.parametrize("placing", ["start.stretch=[1,1]", "start.stretch=[-1.3,0.6]"])
def test_the_letter_lies_under_the_seeds(placing):
    recording, _, camera = staged(*SPARSE, "text=F", "steps=0", "start.offset=[0.1,-0.2]", placing)
    letter, seeds = StartMask.of(recording, camera), camera.project(recording.columns["positions"]) @ (1, 1j)
    assert letter.depth_at(seeds).min() > -0.002
    assert (letter.depth_at(seeds + 0.06) < 0).mean() > 0.2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("way", "ground", "text"),
    [
        ("grown", "paper", "K"),
        ("gilt", "night", "Moss"),
        ("clearing", "sun", "Moss"),
        ("twined", "paper", "K"),
    ],
)
def test_the_letter_stands_out_from_what_is_beside_it(way, ground, text):
    look = (f"style.way={way}", f"style.ground={ground}", f"text={text}")
    recording, look, camera = staged("piece=inscription", *look)
    grid = Grid.over(camera.frame, round(200 * camera.frame.width), round(200 * camera.frame.height))
    grey = Painter(look.draw(recording), grid, draft=True).paint().mean(axis=2)
    row, column = np.indices(grey.shape) + 0.5
    depth = StartMask.of(recording, camera).depth_at(grid.left + column / 200 + 1j * (grid.top + row / 200))
    assert abs(grey[depth > 0.005].mean() - grey[(depth < -0.005) & (depth > -0.04)].mean()) > 40


@pytest.mark.parametrize("way", ["grown", "gilt", "clearing", "twined"])
@pytest.mark.parametrize("shape", [(3, 3), (1, 300)])
def test_any_image_and_a_few_short_trails_make_a_picture(shape, way):
    Image.fromarray(np.pad(np.zeros(shape, np.uint8), 9, constant_values=255)).save("figure.png")
    recording, look, _ = staged(*SPARSE, "mask=figure.png", f"style.way={way}", "style.ground=night")
    points = np.concatenate([mark.points for mark in look.draw(recording).layers[0].marks])
    assert len(points) and np.isfinite(points).all()


def test_the_sheet_turns_to_suit_a_word_unless_told_otherwise():
    letter, word = (art.recipe_for("piece=inscription", text=text) for text in ("R", "Moss"))
    assert letter.system["size"] == [1, 1.25] and word.system["size"] == [1.5, 1]
    assert word.start["radius"] > 1.5 * letter.start["radius"]
    assert art.recipe_for("piece=inscription", "system.size=[1,1]", text="Moss").system["size"] == [1, 1]


def test_a_loop_keeps_the_garden_whole():
    recording, look, _ = staged(*SPARSE)
    motion = Motion.model_construct(film="loop", tempo=None)
    assert designs_for([look.style], recording, range(len(recording)), motion, followed=False) == ["flow"]
