from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image, ImageDraw

import art
from tests.helpers import CASES, PLAIN, frames_of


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


def mask(path):
    return grid(art.recipe_for(*PLAIN, mask=path))


def test_a_badge_gives_its_letter():
    assert np.count_nonzero(mask(CASES / "badge.png")) == 5400
    assert np.array_equal(mask(CASES / "badge.png"), mask(CASES / "badge.right.png"))


@pytest.mark.parametrize("kind", ["lettered", "outlined", "halves", "cross"])
def test_a_cut_out_is_its_silhouette_unless_it_carries_a_design(kind):
    image = Image.new("RGBA", (200, 200))
    draw = ImageDraw.Draw(image)
    if kind == "cross":
        draw.rectangle((70, 0, 130, 199), "navy")
        draw.rectangle((0, 70, 199, 130), "navy")
    else:
        draw.ellipse((0, 0, 199, 199), "navy", "white" if kind == "outlined" else None, 6)
    if kind == "halves":
        draw.pieslice((0, 0, 199, 199), 0, 150, "orange")
    elif kind != "outlined":
        draw.rectangle((80, 80, 119, 119), "white")
    image.save("a.png")
    opaque = np.count_nonzero(image.getchannel("A"))
    assert np.count_nonzero(mask("a.png")) == (1600 if kind == "lettered" else opaque)


def test_turned_and_float_tiffs():
    upright = mask(CASES / "mask-float32.tif")
    assert 0.45 < np.mean(upright > 0) < 0.55
    assert np.array_equal(mask(CASES / "mask-exif6.tif"), np.rot90(upright, -1))


@pytest.mark.parametrize(
    ("kind", "high", "channels"),
    [("f2", 1, 1), ("f4", 900, 1), ("f8", 1, 1), ("f4", 1, 3), ("i4", 10**6, 1), ("u2", 1, 1), ("u1", 1, 1)],
)
@pytest.mark.parametrize(("orientation", "turns"), [(1, 0), (8, 1)])
def test_every_depth_of_tiff(kind, high, channels, orientation, turns):
    figure = np.pad(np.tri(30, 20, dtype=int), 5)
    levels = np.dstack([figure * high] * channels).squeeze().astype(kind)
    model = "rgb" if channels == 3 else "minisblack"
    tifffile.imwrite("a.tif", levels, photometric=model, extratags=[(274, "H", 1, orientation)])
    assert np.array_equal(mask("a.tif"), 9 * np.rot90(figure[5:-5, 5:-5], turns))


def test_a_figure_of_the_grounds_own_grey():
    image = Image.new("RGB", (40, 40), (0, 130, 0))
    image.paste((255, 0, 0), (10, 10, 30, 20))
    image.save("a.png")
    assert mask("a.png").tolist() == [[9] * 20] * 10


@pytest.mark.parametrize(
    "edit",
    [
        ("", ""),
        ('viewBox="0 0 100 100"', 'width="210mm" height="297mm" viewBox="-50 -50 210 297"'),
        (' xmlns="http://www.w3.org/2000/svg"', ""),
        ("<svg", '\ufeff<?xml version="1.0"?>\r\n<svg'),
        ("<circle", '<rect width="100" height="100" fill="white"/><circle'),
    ],
)
def test_an_svg_ring_has_its_hole(edit):
    Path("a.svg").write_text((CASES / "ring.svg").read_text().replace(*edit))
    ring = mask("a.svg")
    assert len(ring) > 300 and np.mean(ring[len(ring) // 2] < 5) == pytest.approx(5 / 9, abs=0.01)


@pytest.mark.parametrize(
    ("inside", "message"),
    [
        ("<text>A</text>", "outlines"),
        ('<image href="b.png"/>', "another file"),
        ("<g>", "as SVG"),
        ("", "blank"),
    ],
)
def test_an_svg_that_is_not_whole_is_refused(inside, message):
    Path("a.svg").write_text(f'<svg viewBox="0 0 9 9">{inside}</svg>')
    with pytest.raises(art.PetriError, match=message):
        mask("a.svg")
