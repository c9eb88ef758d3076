import numpy as np
import pytest

import art
from art.colour import to_oklab
from art.draw.look import Look
from tests.helpers import PLAIN, SMALL, pixels_of

PARTICLE_STYLES = [
    "glow",
    "ink",
    "lines",
    "dots",
    "sand",
    "threads",
    "stipple",
    "beads",
    "foliage",
]
every_style = pytest.mark.parametrize("style", PARTICLE_STYLES)


@pytest.mark.slow
@every_style
def test_the_subject_is_centred_inside_a_clean_margin(style):
    pixels = pixels_of(*SMALL, seed=3, style=style, size=300, palette={"paper": "#ffffff", "night": "#000"})
    rows, columns = np.nonzero(np.abs(pixels.astype(int) - pixels[0, 0]).max(axis=2) > 24)
    assert pixels[0, 0].tolist() in ([0] * 3, [255] * 3)
    assert 110 < np.hypot(rows - 149.5, columns - 149.5).max() < 142
    assert abs(rows.mean() - 149.5) < 2 and abs(columns.mean() - 149.5) < 2


def test_a_crop_or_zoom_is_a_part_of_the_same_print():
    whole = pixels_of(*SMALL, size=1600).astype(int)
    assert np.abs(pixels_of(*SMALL, "view.crop=[0.5,0,1,0.25]", size=800) - whole[:400, 800:]).max() <= 1
    assert np.abs(pixels_of(*SMALL, "view.zoom=2", size=800) - whole[400:1200, 400:1200]).max() <= 1


@pytest.mark.slow
def test_exposure_and_window_act():
    dim, usual, bright = (pixels_of(*SMALL, f"view.exposure={n}", style="glow", size=100) for n in (-1, 0, 1))
    assert dim.mean() < usual.mean() < bright.mean()
    early = pixels_of(*SMALL, "view.window=[0,0.5]", size=100)
    assert np.array_equal(early, pixels_of(*SMALL, "steps=20", size=100))


@every_style
def test_a_periodic_world_tiles_without_a_seam(style):
    world = ("system.boundary=periodic", "start=uniform", "start.speed=0.02", "steps=40")
    pixels = pixels_of(*PLAIN, *world, style=style, size=200).astype(int)
    moved = pixels_of(*PLAIN, *world, "view.zoom=0.5", style=style, size=400)
    assert np.abs(np.roll(np.tile(pixels, (2, 2, 1)), 100, axis=(0, 1)) - moved).mean() < 0.5


@pytest.mark.parametrize("name", art.options("palette"))
def test_every_colour_shows_on_both_grounds(name):
    palette = Look.of(art.recipe_for(palette=name)).palette
    for ground in ("paper", "night"):
        contrast = to_oklab(palette.on(ground, 9))[:, 0] - to_oklab(palette.ground(ground))[0]
        assert np.abs(contrast).min() > 0.17
