import numpy as np
import pytest
from PIL import Image

import art
from art.export.video.seam import Seam
from tests.helpers import PLAIN, SMALL

STEADY = (*PLAIN, "system.boundary=periodic", "start=uniform", "warmup=60", "steps=60")
CLASSIC = ("style=[ink,dots]", "style.0.opacity=0.4", "style.1.species=a", "style.1.dot=0.015")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("design", "keys"), [("flow", SMALL), ("handover", STEADY), ("growth", (*SMALL, "film=growth"))]
)
def test_layers_loop_together(reel_of, design, keys):
    reel = reel_of(*keys, *CLASSIC, "style.0.window=[0.5,1]", "background=linen", count=24)
    frames = [reel.frame(index) for index in range(25)]
    assert reel.design_name == design
    assert np.abs(frames.pop().astype(int) - frames[0]).mean() < 0.002
    assert 0.6 < Seam.of(frames).ratio < 1.4
    lowest, highest = (
        {slot[0] for slot, layer in reel.layers(0.3, reel.camera).items() if bool(layer.group) == faded}
        for faded in (True, False)
    )
    assert (lowest, highest) == ({0}, {1})


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["mp4", "webm", "gif", "webp"])
def test_a_film_lies_on_its_background_and_carries_it(film, suffix):
    noise = np.random.default_rng(0).integers(0, 40, (700, 700, 3)) + np.array([0, 200, 0])
    Image.fromarray(noise.astype(np.uint8)).save("green.png")
    keys = (*SMALL, *CLASSIC, "background=green.png")
    made = film(*keys, "size=64", "seconds=0.2", f"out=a.{suffix}")
    assert art.inspect(made.path)["recipe"]["ground"] == art.recipe_for(*keys).ground
    if suffix == "gif":
        assert np.abs(np.asarray(Image.open(made.path).convert("RGB"))[1, 1] - [20, 220, 20]).max() < 12
