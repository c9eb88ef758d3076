import io
import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

import art
from art.draw.look import Look
from art.importers.imported import points_text
from art.products.specimens.arrangement import arranged
from art.products.specimens.growth import grown
from art.products.specimens.outline import along
from art.products.specimens.plate import plate_of
from art.studio.darkroom import paint_proof
from tests.helpers import MICROBES

SMALL_FILES = ("size=150", "portrait_size=60")
QUICK = (*SMALL_FILES, "style=dots")


def planted(*more):
    """A cell with a nucleus, two balls alike and one of another species, far apart."""
    random = np.random.default_rng(0)

    def ball(count, x, y):
        return random.normal((x, y), 0.006, (count, 2))

    points = [
        ball(60, 0.5, 0.5),
        ball(120, 0.5, 0.5),
        ball(50, 0.2, 0.2),
        ball(50, 0.8, 0.2),
        ball(70, 0.5, 0.9),
    ]
    return art.recipe_for(
        "piece=_bare",
        "species={nucleus:60,shell:120,twin:100,odd:70}",
        "rules.matrix=[[1,0.2,0,0],[0.6,0.1,0,0],[0,0,1,0],[0,0,0,1]]",
        "rules.radius=0.1",
        "system={pace:null,force:0.00005,friction:0.4}",
        *("warmup=150", "steps=12", "every=4", *more),
        start={"shape": "points", "points": points_text(np.vstack(points)), "speed": 0},
    )


@pytest.fixture
def work():
    return art.export_(recipe=planted(), out="work.yaml")


def pixels(file):
    return np.asarray(Image.open(file))


@pytest.mark.slow
def test_the_folder_holds_each_kind_and_every_file_reprints(petri_here, work):
    done = petri_here("specimens", work, *SMALL_FILES, "out=found")
    listed = json.loads(Path("found/specimens.json").read_text())
    assert done.stdout == "found\n" and "grow=" in done.stderr
    assert [one["count"] for one in listed if one["figure"] == "1"] == [180]
    assert sorted((one["count"], one["of_its_kind"]) for one in listed) == [
        (50, 2),
        (50, 2),
        (70, 1),
        (180, 1),
    ]
    assert {organ["species"] for organ in listed[0]["organs"]} == {"nucleus", "shell"}
    assert {*map(str, Path("found").iterdir())} == {
        f"found/{name}" for name in ("plate.png", "specimens.json", *(one["portrait"] for one in listed))
    }
    for name in ("plate.png", listed[0]["portrait"], listed[-1]["portrait"]):
        assert art.inspect(f"found/{name}")["traits"]["style"] == "tissue"
        petri_here("reprint", f"found/{name}", f"out={name}")
        assert np.array_equal(pixels(name), pixels(f"found/{name}"))


def test_figures_are_true_to_their_magnifications_and_whole():
    recipe = planted("style=dots", "view.plate=13")
    plate = plate_of(Look.of(recipe), art.simulate(recipe=recipe))
    scales = []
    for figure in plate.figures:
        drawn, real = figure.layers()[0].marks[0].centres, figure.portrait.specimen.organism.positions
        assert len(drawn) == len(real)
        assert (drawn > plate.marks.frame[:2]).all() and (drawn < plate.marks.frame[2:]).all()
        scales.append(np.sqrt(drawn.var(axis=0).sum() / real.var(axis=0).sum()))
    assert np.divide(scales, scales[0]) == pytest.approx([*map(plate.magnification, plate.figures)], rel=1e-3)
    assert plate.figures[0].centre[0] == 0


@settings(max_examples=10)
@given(seed=st.integers(0, 2**32), count=st.integers(1, 16), wide=st.floats(0.4, 2.5))
def test_a_layout_is_symmetric_and_nothing_touches(seed, count, wide):
    random, turns = np.random.default_rng(seed), np.linspace(0, 2 * np.pi, 200)
    circle, half = np.stack([np.cos(turns), np.sin(turns)], axis=1), np.array([wide, 1])
    radii = random.uniform(0.08, 0.3, (count, 2)) * np.r_[2, np.ones(count - 1)][:, None]
    outlines = np.array([along(circle * one).max(axis=0) for one in radii])
    places = arranged([outlines[:1], *(outlines[nth : nth + 2] for nth in range(1, count, 2))], half)
    centres = np.array([place.centre for place in places])
    radii *= 0.93 * np.array([[place.scale] for place in places])
    assert (np.abs(centres) + radii < half).all()
    assert centres[0, 0] == 0
    assert sorted(centres.tolist()) == sorted((centres * (-1, 1)).tolist())
    for one, other in itertools.permutations(range(count), 2):
        rim = centres[one] + circle * radii[one]
        assert np.linalg.norm((rim - centres[other]) / radii[other], axis=1).min() > 1


@pytest.mark.slow
def test_the_plate_is_a_print(work):
    made = art.specimens("style=dots", "paper=a2", "format=PDF", "portrait_size=40", "kinds=2", recipe=work)
    page = PdfReader(made.plate).pages[0]
    assert np.array(page.mediabox[2:], float) * 25.4 / 72 == pytest.approx([420, 594], abs=0.1)
    assert not page.images
    assert [one["figure"] for one in made.measures] == ["1", "2"]
    assert max(Image.open(made.portraits[0]).size) == 40


@pytest.mark.slow
def test_nothing_finished_is_overwritten(petri_here, work):
    command = ("specimens", work, *QUICK, "kinds=1", "out=found")
    petri_here(*command)
    petri_here(*command)
    plate = Path("found/plate.png").read_bytes()
    assert "overwrite=true" in petri_here(*command, "palette=reef", code=2).stderr
    for own in (Path("found/plate.tif"), Path("found/notes.txt")):
        own.write_text("mine")
        assert "new folder" in petri_here(*command, "overwrite=true", code=2).stderr
        own.unlink()
    assert Path("found/plate.png").read_bytes() == plate
    petri_here(*command, "palette=reef", "overwrite=true")
    assert Path("found/plate.png").read_bytes() != plate


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        (("species=3x60", "rules.matrix=0"), "rules.matrix.0.0="),
        (("species=2x20", "rules.matrix=0.5", "rules.radius=0.01", "start=uniform"), "grow="),
    ],
)
def test_where_nothing_lives_it_says_what_to_change(petri_here, keys, advice):
    said = petri_here("specimens", "piece=_bare", "steps=20", *keys, "out=none", code=2).stderr
    assert "Nothing lives here" in said and advice in said
    assert not list(Path().iterdir())


def test_growing_keeps_the_bodies_and_their_size():
    few = planted()
    before, after = (art.organisms(art.simulate(recipe=one)) for one in (few, grown(few, 3)))
    assert sorted(one.count for one in after) == [3 * count for count in sorted(one.count for one in before)]
    assert after[0].size == pytest.approx(before[0].size, rel=0.1)
    assert len(np.unique(after[0].positions.round(5), axis=0)) == after[0].count


def test_what_cannot_be_is_refused_at_once(petri_here, work):
    assert "particle life" in petri_here("specimens", *MICROBES, "grow=2", code=2).stderr
    assert "Lower it" in petri_here("specimens", "piece=_bare", "species=3x90000", "grow=999", code=2).stderr
    assert "Choose from" in petri_here("specimens", work, "format=mp4", code=2).stderr
    assert "out=a format=pdf" in petri_here("specimens", work, "out=a.pdf", code=2).stderr
    assert "does not move" in petri_here("loop", f"recipe={work}", "view.plate=3", code=2).stderr


def test_import_points_here(petri_here):
    Path("m.csv").write_text("0.5,0.1\n-0.2,0.4\n")
    done = petri_here("import", "m.csv", "out=my rules.yaml")
    assert done.stdout == "my rules.yaml\n"
    assert done.stderr.endswith("petri specimens 'my rules.yaml'\n")


def test_the_studio_shows_a_plate_as_it_will_print():
    proof = paint_proof(planted("style=dots", "view.plate=3", "view.plate_aspect=2"), 100, 100, draft=True)
    assert Image.open(io.BytesIO(proof.picture)).size == (100, 50)
