from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from art.colour import from_hex, to_oklab

INKS = ["#14325a", "#c83c1e", "#2d8c5a", "#e6aa28", "#8c46a0"]


def lab(colours):
    return to_oklab(from_hex(colours))


def swatches():
    """Mostly white paper, with unequal stripes of noisy inks."""
    levels = np.full((200, 300, 3), 250.0)
    for ink, (left, right) in zip(INKS, [(0, 60), (60, 90), (90, 105), (105, 112), (112, 116)], strict=True):
        levels[:, left:right] = list(bytes.fromhex(ink[1:]))
    noise = np.random.default_rng(0).normal(0, 2, levels.shape)
    return Image.fromarray((levels + noise).clip(0, 255).astype(np.uint8))


@pytest.mark.parametrize(
    ("suffix", "mode"), [("png", "RGB"), ("jpg", "RGB"), ("tif", "CMYK"), ("png", "RGBA")]
)
def test_the_inks_are_found_and_only_they_reach_the_recipe(suffix, mode):
    swatches().convert(mode).save(f"holiday.{suffix}", quality=98, subsampling=0)
    recipe = art.recipe_for(f"palette_from=holiday.{suffix}")
    gaps = np.linalg.norm(lab(INKS)[:, None] - lab(recipe.palette["colours"]), axis=2)
    assert gaps.min(axis=1).max() < 0.03
    paper, night = lab([recipe.palette["paper"], recipe.palette["night"]])
    assert paper[0] > 0.93 and night[0] < 0.2 and night[2] < -0.01
    assert "holiday" not in str(recipe.plain())


@pytest.mark.parametrize("level", [0, 30000, 65535])
def test_a_blank_16_bit_picture_still_gives_five_tones(level):
    Image.fromarray(np.full((1, 1), level, np.uint16)).save("grey.png")
    assert len(set(art.recipe_for(palette_from="grey.png").palette["colours"])) == 5


def test_bad_pictures_are_refused():
    Path("words.png").write_text("no picture")
    Image.new("RGBA", (4, 4)).save("clear.png")
    for name, message in {
        "absent.png": "no such",
        "words.png": "cannot be read",
        "clear.png": "transparent",
    }.items():
        with pytest.raises(art.PetriError, match=message):
            art.recipe_for(palette_from=name)
