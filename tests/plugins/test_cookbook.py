from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from docs.make_pictures import cookbook, save_look
from tests.batches.plates import contents

pytestmark = pytest.mark.slow
SMALLER = (
    "species={hunters:10,nuclei:15,cells:30,dust:45}",
    "warmup=0",
    "steps=40",
    "start.speed=0.02",
    "system.friction=0.01",
)


def levels(path):
    return np.asarray(Image.open(path).convert("RGB"), int)


def test_there_are_ten_short_looks():
    lengths = ["".join(code.values()).count("\n") for code in cookbook().values()]
    assert len(lengths) == 10 and max(lengths) <= 10


@pytest.mark.parametrize("name", cookbook())
def test_each_look_draws_the_one_recording(petri_here, name):
    done = petri_here(*save_look(name, Path()), *SMALLER, "size=80", "out=a.png")
    assert "no effect" not in done.stderr and np.ptp(levels("a.png"), axis=(0, 1)).max() > 20
    assert art.inspect("a.png")["fingerprint"] == art.simulate(*SMALLER, piece="hunt.yaml").fingerprint


def test_one_draw_sets_several_values():
    save_look("moods", Path())
    recipes = [art.recipe_for(piece="moods", config_dir=".", seed=seed) for seed in (1, 2, 3)]
    moods = {(one.ground["colour"], one.style[0]["name"]) for one in recipes}
    assert moods == {("#f6f0e4", "stipple"), ("#ece5d3", "ink"), ("#141b2d", "lines")}


def test_a_look_with_a_layer_of_ones_own_is_made_editioned_looped_and_reprinted(petri_here):
    work = (
        *save_look("chase", Path())[1:],
        *SMALLER,
        "style.1.size=0.015",
        "style.2.dot=0.02",
        "ground.strength=2",
    )
    plugin = ("--plugin", "swimmers.py")

    def made(*changes, verb="still", out="changed.png"):
        petri_here(verb, *work, "size=160", *changes, f"out={out}", "overwrite=true")
        return Path(out)

    still = levels(made(out="a.png"))
    for hunters_or_cells in ((0x1A, 0x1A, 0x24), (0x17, 0x60, 0x6E)):
        assert (np.abs(still - hunters_or_cells).max(axis=2) <= 2).sum() > 20
    for part in ("style.0.colour_by=age", "style.1.opacity=0", "background=none"):
        assert (np.abs(levels(made(part)) - still).max(axis=2) > 2).sum() > 100, part

    made("seeds=3..4", "workers=0", verb="edition", out="edition")
    first, second = sorted(Path("edition/works").glob("*.png"))
    assert np.array_equal(levels(first), still) and not np.array_equal(levels(second), still)

    film = ("size=64", "seconds=1", "fps=4")
    petri_here("loop", *work, *film, "out=frames")
    frames = sorted(Path("frames").glob("*.png"))
    assert len(frames) == 4 and not np.array_equal(levels(frames[0]), levels(frames[1]))

    for piece in Path().glob("*.yaml"):
        piece.unlink()
    petri_here("reprint", second, *plugin, "out=b.png")
    assert np.array_equal(levels("b.png"), levels(second))
    petri_here("reprint", frames[0], *plugin, "out=again")
    assert contents("again") == contents("frames")
    assert "--plugin swimmers.py" in petri_here("reprint", "a.png", code=2).stderr
