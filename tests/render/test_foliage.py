from typing import get_args

import numpy as np
import pytest
from PIL import Image

import art
from art.render.burin import TONES, Burin
from art.render.camera import aim
from art.render.film.choice import design_for
from art.render.gardens.beds import Bed, BedName
from art.render.gardens.initial import Initial
from art.render.style import Look
from art.render.styles.foliage import PlantName
from tests.helpers import PLAIN, pixels_of

ONE = (*PLAIN, "species={a:1}", "steps=20", "system.gravity=[0.001,0]", "style=foliage")
SPARSE = ("piece=inscription", "style.stems=12", "view.zoom=1", "style.bed=sheet", "start.radius=0.25")


def staged(*overrides):
    recording, look = art.simulate(*overrides), Look.of(art.recipe_for(*overrides))
    return recording, look, aim(recording, range(len(recording)), look.view)


def test_strokes_are_stacked_by_height_and_then_in_order():
    burin = Burin()
    burin.stroke(np.array([[0, 1], [2, 3]], complex), [0.1, 0.2], 0, 0, [2, 1])
    burin.stroke(np.array([4, 5, 6], complex), 0.3, 1, 1, 1)
    paths = burin.paths(np.zeros((2, TONES, 3), np.float32))
    assert paths.points[:, 0].tolist() == [2, 3, 4, 5, 6, 0, 1]
    assert paths.starts.tolist() == [0, 2, 5, 7]
    assert paths.width[paths.starts[:-1]] == pytest.approx([0.2, 0.3, 0.1])
    assert paths.shade[paths.starts[:-1]].tolist() == [0, 2 * TONES - 1, 0]


@pytest.mark.parametrize("plant", get_args(PlantName))
def test_a_plant_grows_along_its_trail(plant):
    recording, look, camera = staged(*ONE, f"style.plants=[{plant}]", "view.margin=0.2")
    root, tip = camera.project(recording.columns["positions"][[0, -1]])
    points = look.draw(recording).layers[0].marks[0].points
    assert 0.02 < np.abs(points[:, 1] - root[1]).max() < 0.13
    assert 0.39 < tip[0] - points[:, 0].min() < 0.53 and -0.01 < points[:, 0].max() - tip[0] < 0.13


@pytest.mark.parametrize("placing", ["start.stretch=[1,1]", "start.stretch=[-1.3,0.6]"])
def test_the_initial_lies_under_the_seeds(placing):
    recording, _, camera = staged(*SPARSE, "text=F", "steps=0", "start.offset=[0.1,-0.2]", placing)
    initial, seeds = Initial.of(recording, camera), camera.project(recording.columns["positions"]) @ (1, 1j)
    assert initial.depth_at(seeds).min() > -0.002
    assert (initial.depth_at(seeds + 0.06) < 0).mean() > 0.2


@pytest.mark.parametrize("shape", [(3, 3), (1, 300), (200, 200)])
def test_any_image_is_gilded(shape):
    picture = np.pad(np.zeros(shape, np.uint8), 9, constant_values=255)
    Image.fromarray(picture).save("figure.png")
    look = (
        "style.face=gold",
        "style.bouquets=[]",
        "style.ground=night",
        "palette=cyanotype",
        "style.stems=1",
        "start.offset=[0,0]",
    )
    pixels = pixels_of(*SPARSE, "mask=figure.png", *look, size=400).astype(int)
    red, _, blue = pixels[190:210, 150:170].transpose(2, 0, 1)
    assert (red - blue).max() > 20


def test_a_loop_grows_through_the_still():
    recording, look, camera = staged(*SPARSE)
    assert design_for(recording, range(len(recording)), look, camera, True) == "growth"


@pytest.mark.parametrize("name", [name for name in get_args(BedName) if Bed(name, "stars").mounted])
def test_a_mat_hides_the_garden_outside_its_window(name):
    look = (f"style.bed={name}", "style.ground=paper", "style.mat=rays", "style.bouquets=[]")
    garden = ("piece=inscription", "view.zoom=1", "style.plants=[laurel]", "style.stems=40", "palette=fern")
    red, green, _ = pixels_of(*garden, *look, size="160x200").astype(int).transpose(2, 0, 1)
    row, column = np.indices(red.shape)
    depth = Bed(name, "rays").depth_at((column - 79.5 + 1j * (row - 99.5)) / 160)
    leafy = green - red > 25
    assert leafy[depth > 0].mean() > 0.05 and leafy[(depth < -0.04) & (np.abs(column - 79.5) > 44)].sum() == 0


@pytest.mark.parametrize("ground", ["paper", "night"])
@pytest.mark.parametrize("bed", ["sheet", "oval"])
def test_the_letter_stands_out_from_what_is_behind_it(bed, ground):
    work = (*SPARSE, "text=I", f"style.bed={bed}", f"style.ground={ground}", "start.offset=[0,0]")
    grey = pixels_of(*work, "style.bouquets=[]", "style.plants=[laurel]", size="160x200").mean(axis=2)
    assert abs(np.median(grey[80:120, 76:84]) - np.median(grey[80:120, 56:64])) > 80
