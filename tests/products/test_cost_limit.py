from pathlib import Path

import numpy as np
import pytest
import yaml

import art
from art.draw import Dots, GroundedStyle, Layer, Paths, Rect
from art.draw.look import Look
from art.errors import PetriError
from art.render.cost import cost_of
from art.render.grid import Grid
from art.render.painter import Painter
from tests.helpers import PLAIN

f32 = np.float32
UNIT, GREY = Rect(0, 0, 1, 1), np.full((1, 3), 0.5, f32)
TINY = (*PLAIN, "steps=20", "size=32")
SAND = ("style=sand", "style.grains=20000000", "style.grain=0.01")
FAT = ("style.width_by=speed", "style.width_ramp=[20]")


def dots(centres, radius):
    count = len(centres)
    return Dots(f32(centres), np.full(count, radius, f32), np.ones(count, f32), np.zeros(count, "i4"), GREY)


class Blots(GroundedStyle):
    blots: int = 200_000

    def layers(self, scene):
        return [Layer("ink", (dots(np.zeros((self.blots, 2)), 0.5),))]


def veils(context, scene):
    for _ in range(12_000):
        context.arc(0, 0, 1, 0, 7)
        context.fill()


@pytest.fixture
def unpainted(monkeypatch):
    monkeypatch.setattr("art.render.compositor.PlacedLayer.__init__", lambda *_: pytest.fail("It painted."))


@pytest.mark.parametrize("verb", ["still", "loop", "proof", "separations"])
def test_heaps_of_sand_are_refused_before_anything_is_simulated(petri_here, empty_cache, verb):
    recordings = empty_cache()
    message = petri_here(verb, *PLAIN, *SAND, code=2).stderr
    assert "style sand would cost" in message and "PETRI_COST_LIMIT" in message
    assert not list(recordings.glob("*")) and not list(Path().rglob("*.*"))


def test_a_stranger_s_recipe_is_refused_too():
    recipe = art.recipe_for(*PLAIN, "style=sand").plain()
    recipe["style"] |= {"grains": 20_000_000, "grain": 0.01}
    Path("gift.yaml").write_text(yaml.safe_dump(recipe))
    with pytest.raises(PetriError, match="would cost"):
        art.still(recipe="gift.yaml", size=100)


@pytest.mark.parametrize(
    "keys",
    [
        ("style=sand", "style.grains=20000000", "style.grain={others:0.00001,a:0.01,b:0.01,c:0.01}"),
        ("style=sand", "style.grain=0.01", *FAT),
        ("style=threads", "style.neighbours=24", "style.span=0.5", "style.thread=0.02", *FAT),
        ("style=glow", "style.width=0.02", "steps=600", *FAT),
        ("style=[sand,sand]", "style.0.grains=20000000", "style.1.grains=20000000"),
        ("style=beads", "style.largest=0.25", "style.smallest=0.25", "species={a:2000}"),
        ("style=sand", "style.grains=2000000", "style.grain=0.01", *FAT, "view.zoom=20"),
    ],
)
@pytest.mark.slow
def test_its_relatives_are_refused_unpainted(unpainted, keys):
    with pytest.raises(PetriError, match="would cost"):
        art.still(*TINY, *keys).image()


@pytest.mark.parametrize("film", ["loop", "growth", "buildup"])
def test_a_plugin_obeys_it_in_stills_and_films(unpainted, film):
    with pytest.raises(PetriError, match="style blots would cost"):
        art.still(*TINY, style=Blots).image()
    with pytest.raises(PetriError, match="style blots would cost"):
        art.loop(*TINY, style=Blots, film=film, seconds=1)


def test_only_the_environment_moves_the_limit_and_layers_count_together(monkeypatch):
    def draw(*styles):
        recipe = art.recipe_for(*PLAIN, "steps=2", style=list(styles))
        return Look.of(recipe).draw(art.simulate(recipe=recipe))

    half = {"name": Blots, "blots": 2500}
    assert len(draw(half).layers) == 1
    with pytest.raises(PetriError, match="with the layers under it"):
        draw(half, half)
    monkeypatch.setenv("PETRI_COST_LIMIT", "2")
    assert len(draw(half, half).layers) == 2
    monkeypatch.setenv("PETRI_COST_LIMIT", "0.1")
    with pytest.raises(PetriError, match="style veils would cost"):
        draw(veils)
    monkeypatch.setenv("PETRI_COST_LIMIT", "lots")
    with pytest.raises(PetriError, match="cannot be 'lots'"):
        draw(half)


@pytest.mark.parametrize("period", [None, (1.0, 1.0)])
@pytest.mark.parametrize("shown", [UNIT, Rect(0.1, 0.1, 0.4, 0.4)])
@pytest.mark.parametrize("kind", ["dots", "lines"])
def test_the_estimate_of_coats_is_the_ink_that_a_plate_gets(kind, shown, period):
    random = np.random.default_rng(1)
    places = random.normal(0.3, 0.3, (20_000, 2))
    mark = dots(places, 0.02)
    if kind == "lines":
        places[1::2] = places[::2] + random.normal(0, 0.08, (10_000, 2))
        mark = Paths(f32(places), np.arange(0, 20_001, 2), mark.radius / 2, mark.opacity, mark.shade, GREY)
    layers, grid = (Layer("ink", (mark,)),), Grid.over(shown, 64, 64)
    placed = Painter.PLACED(layers[0], grid, np.ones(3, f32), period)
    assert 0.8 < cost_of(layers, shown, period).coats / placed.raster(grid.whole).values[..., 3].mean() < 1.5
