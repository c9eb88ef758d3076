"""Layers and grounds in pictures, and in every product."""

import io
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import art
from art.draw.ground import PICTURE_BYTES, GroundKeys
from art.draw.look import Look
from art.errors import PetriError
from art.importers.inputs import background
from art.marks import Marks, Rect
from art.render.grid import Grid, Window
from art.render.painter import Painter
from tests.helpers import PLAIN

WALLED = (*PLAIN, "steps=24", "system.boundary=bounce", "start=uniform")
"""Its frame does not depend on what is drawn."""
CLASSIC = (*WALLED, "style=[ink,dots]", "style.0.opacity=0.4", "style.1.dot=0.02", "style.1.species=a")
TEXTURES = ("rag", "wove", "laid", "washi", "linen")


def painted(*keys):
    recipe = art.recipe_for(*WALLED, *keys)
    marks = Look.of(recipe).draw(art.simulate(recipe=recipe))
    return Painter(marks, Grid.over(marks.frame, 200, 200), draft=True).paint().astype(float)


def bare(ground, side, window=None):
    frame = Rect(0, 0, 1, 1)
    marks = Marks(frame, np.full(3, 0.7, "f4"), (), None, GroundKeys(**ground).underlay("1"))
    return Painter(marks, Grid.over(frame, side, side), draft=True).paint(window).astype(float)


def quartered(path, size=(64, 32)):
    """Red and green above, blue and white below."""
    colours = np.array([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [255, 255, 255]]], np.uint8)
    Image.fromarray(colours).resize(size, Image.Resampling.NEAREST).save(path)
    return f"background={path}"


def test_opacity_mixes_the_pictures_with_and_without_a_layer():
    under, both = painted("style=ink"), painted("style=[ink,dots]", "style.1.dot=0.02")
    faded = painted("style=[ink,dots]", "style.1.dot=0.02", "style.1.opacity=0.25")
    assert np.abs(both - under).max() > 100
    assert np.abs(faded - (0.75 * under + 0.25 * both)).max() <= 2
    assert np.array_equal(painted("style=[ink,dots]", "style.1.opacity=0"), under)


@pytest.mark.parametrize(("key", "value"), [("window", "[0.25,0.5]"), ("exposure", "-1.5")])
def test_a_layer_s_window_and_exposure_act_as_the_view_s_and_on_it_alone(key, value):
    alone = painted("style=ink", f"view.{key}={value}")
    assert np.array_equal(painted("style=[ink,dots]", f"style.0.{key}={value}", "style.1.opacity=0"), alone)
    assert not np.array_equal(alone, painted("style=ink"))
    other = painted("style=[ink,dots]", f"style.1.{key}={value}", "style.1.opacity=0")
    assert np.array_equal(other, painted("style=ink"))


def test_a_layer_draws_only_its_species_in_their_usual_colours():
    def dots(*keys):
        recipe = art.recipe_for(*WALLED, "style=dots", *keys)
        (mark,) = Look.of(recipe).draw(art.simulate(recipe=recipe)).layers[0].marks
        return set(map(tuple, np.column_stack([mark.centres, mark.colours[mark.shade]]).tolist()))

    some, rest = dots("style.species=[a,c]"), dots("style.species=b")
    assert (len(some), len(rest)) == (130, 70) and some | rest == dots()


@pytest.mark.parametrize("texture", TEXTURES)
def test_a_paper_keeps_its_colour_and_is_the_same_in_any_window(texture):
    flat, paper = bare({}, 600), bare({"texture": texture}, 600)
    assert abs(paper.mean() - flat.mean()) < 0.5 and 1 < paper.std() < 10
    assert np.array_equal(bare({"texture": texture}, 600, Window(350, 390, 99, 40)), paper[390:430, 350:449])
    reduced = bare({"texture": texture}, 1200).reshape(150, 8, 150, 8, 3).mean((1, 3))
    assert np.corrcoef(reduced.ravel(), paper.reshape(150, 4, 150, 4, 3).mean((1, 3)).ravel())[0, 1] > 0.8


def test_a_picture_covers_the_work_unstretched():
    corners = painted("style=dots", "style.opacity=0.001", quartered("wide.png"))[[20, 180]][:, [20, 180]]
    assert np.abs(corners - [[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [255, 255, 255]]]).max() <= 1


def test_a_crop_cuts_the_picture_with_the_work():
    keys = ("style=dots", "style.opacity=0.001", quartered("wide.png"), "view.crop=[0.6,0,1,0.4]")
    assert np.abs(painted(*keys) - [0, 255, 0]).max() <= 4


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["png", "jpg", "tif", "pdf", "svg"])
def test_a_background_is_reprinted_from_the_file_alone(petri_here, suffix):
    noise = np.random.default_rng(0).integers(128, 256, (700, 700, 3), np.uint8)
    Image.fromarray(noise).save("private name.png")
    keys = (*CLASSIC, "background=private name.png", "size=96")
    petri_here("still", *keys, f"out=work.{suffix}")
    expected = np.asarray(art.still(*keys).image())
    Path("private name.png").unlink()
    assert b"private name" not in Path(f"work.{suffix}").read_bytes()
    assert np.array_equal(art.reprint(f"work.{suffix}").image(), expected)


def test_a_picture_too_large_for_a_recipe_is_reduced_and_a_false_one_refused(monkeypatch):
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (300, 600, 3), np.uint8)).save("big.png")
    monkeypatch.setattr(background, "PICTURE_BYTES", 30_000)
    ground = Look.of(art.recipe_for(*WALLED, "background=big.png")).ground
    rows, columns, _ = ground.underlay("1").picture.shape
    assert len(ground.picture) <= 40_000 < PICTURE_BYTES and abs(columns - 2 * rows) <= 3
    with pytest.raises(PetriError, match="background=FILE"):
        painted("ground.picture=AAAA")


@pytest.mark.slow
def test_a_pdf_keeps_the_top_layer_as_vectors_over_the_rest(petri_here):
    petri_here("still", *CLASSIC, "background=rag", "size=200", "out=a.pdf")
    page = PdfReader("a.pdf").pages[0]
    (under,) = (np.asarray(image.image.convert("RGB"), float) for image in page.images)
    expected = art.still(*CLASSIC, "style.1.opacity=0", "background=rag", "size=200").image()
    assert np.abs(under - np.asarray(expected)).max() <= 1
    streams = [page, *(one.get_object() for one in page["/Resources"]["/XObject"].values())]
    drawn = b"".join(one.get_contents().get_data() if one is page else one.get_data() for one in streams)
    assert drawn.count(b" c f\n") + drawn.count(b" c\nf\n") >= 80


@pytest.mark.slow
def test_a_plot_and_separations_hold_every_layer(petri_here):
    def made(name, *keys):
        petri_here("still", *CLASSIC, *keys, "paper=a5", f"out={name}.svg")
        petri_here("separations", *CLASSIC, *keys, "size=96", "inks=[#203040]", f"out={name}")
        plot = "".join(one.get("d", one.get("points", "")) for one in ElementTree.parse(f"{name}.svg").iter())
        return len(plot), 255 - np.asarray(Image.open(next(Path(name).glob("ink-1-*"))), float)

    both, trails, bodies = made("both"), made("a", "style.1.opacity=0"), made("b", "style.0.opacity=0")
    assert both[0] > max(trails[0], bodies[0]) and min(trails[0], bodies[0]) > 0
    assert both[1].sum() > max(trails[1].sum(), bodies[1].sum()) > 0
    assert np.array_equal(made("paper", "background=linen")[1], both[1]), "Paper is no ink."


@pytest.mark.slow
def test_a_proof_and_an_edition_show_the_layers(petri_here):
    keys = (*CLASSIC, "background=#dfeedd", "ground.texture=wove")
    petri_here("proof", *keys, "paper=a5", "dpi=60", "out=proof.png")
    assert (np.abs(np.asarray(Image.open("proof.png"), int) - [0xDF, 0xEE, 0xDD]).max(2) < 8).mean() > 0.1
    petri_here("edition", *keys, "seeds=1", "size=96", "workers=1", "out=edition")
    work = next(Path("edition/works").glob("*.png"))
    assert art.inspect(work)["traits"]["style"] == "ink + dots"
    assert np.array_equal(
        Image.open(io.BytesIO(work.read_bytes())), art.still(*keys, seed=1, size=96).image()
    )


@pytest.mark.slow
def test_a_look_with_a_layer_of_one_s_own_is_made_editioned_looped_and_reprinted(petri_here):
    Path("seal.py").write_text(
        "from art.draw import cairo_style\n"
        "@cairo_style\n"
        "def seal(context, scene):\n"
        "    context.set_source_rgb(0, 0, 1)\n"
        "    context.arc(0, 0, 0.1, 0, 7)\n"
        "    context.fill()\n"
    )
    look = ("style=[ink,dots,seal]", "style.0.opacity=0.3", "style.0.colour_by=speed", "style.1.dot=0.04")
    keys = (*WALLED, *look, "palette.colours.a=#ff0000", "background=rag", "size=96", "--plugin", "seal.py")
    petri_here("edition", *keys, "seeds=1", "workers=1", "out=edition")
    petri_here("reprint", next(Path("edition/works").glob("*.png")), "--plugin", "seal.py", "out=again.png")
    petri_here("loop", *keys, "seconds=0.1", "codec=png", "out=frames")
    for file in ("again.png", min(Path("frames").glob("*.png"))):
        pixels = np.asarray(Image.open(file), int)
        assert np.abs(pixels[48, 48] - [0, 0, 255]).max() < 8
        assert np.abs(pixels - [255, 0, 0]).max(axis=2).min() < 60
