import numpy as np
import pytest
from PIL import Image, ImageDraw

import art
from tests.helpers import PLAIN, frames_of


def grid(recipe):
    return np.array([list(map(int, row)) for row in recipe.start["mask"].split()])


def test_text_has_the_shape_of_its_letters():
    ring, ell = (grid(art.recipe_for(*PLAIN, text=letter)) > 0 for letter in "OL")
    rows, columns = ring.shape
    assert not ring[rows // 2, columns // 2] and ring[rows // 2, 3] and ring[2, columns // 2]
    assert ell[2:-2, ell.shape[1] // 4].all() and ell[-5, 5:-5].all() and not ell[:100, -5].any()
    one, two = (grid(art.recipe_for(*PLAIN, text=text)) for text in ("AB", "A/B"))
    assert len(two) > 1.8 * len(one)


@pytest.mark.parametrize(
    ("mode", "ground", "figure"),
    [("L", 255, 0), ("RGB", "black", "yellow"), ("RGBA", (0, 0, 0, 0), "black"), ("I;16", 1000, 50_000)],
)
def test_particles_start_on_an_images_figure(mode, ground, figure):
    image = Image.new(mode, (300, 200), ground)
    ImageDraw.Draw(image).polygon([(50, 50), (250, 50), (50, 150)], fill=figure)
    image.save("private-name.png")
    recipe = art.recipe_for(*PLAIN, "species={a:9000}", "mask=private-name.png", "start.radius=0.5", steps=0)
    x, y = (frames_of(recipe=recipe)[0].positions - [0, 0.25]).T
    assert x.min() > -0.01 and y.min() > -0.01 and 0.98 < (x + 2 * y).max() < 1.02
    assert (x.mean(), y.mean()) == pytest.approx((1 / 3, 1 / 6), abs=0.01)
    assert "private-name" not in str(recipe)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("text= ", "1 to 200"),
        ("text=海", "typeface"),
        ("mask=absent.png", "no such file"),
        ("mask=blank.png", "blank"),
    ],
)
def test_a_shapeless_input_is_refused(override, message):
    Image.new("L", (9, 9)).save("blank.png")
    with pytest.raises(art.PetriError, match=message):
        art.recipe_for(override)
