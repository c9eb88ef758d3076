"""Specimens of format 1, as a release wrote them. They must open for ever: never make them again."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from art.export.video.codecs import codec_for
from art.export.video.seam import decoded
from tests.helpers import retouch

SPECIMENS = Path(__file__).with_name("format1")
RECIPE = f"recipe={SPECIMENS / 'recipe.yaml'}"
RASTERS = ["still.png", "still.jpg", "still.tif", "captioned.tif", "clear.png", "cropped.png", "wrapped.png"]
FILMS = ["loop.mp4", "loop.mov", "loop.webm", "loop.gif", "loop.webp", "frames", "cropped.mp4"]
OTHERS = [
    *("still.pdf", "ink.pdf", "still.svg", "lab.tif", "certificate.pdf", "census.png"),
    *("separations/ink-2-c23b6b.png", "separations/ink-preview.png"),
    *("frames/frame-000002.png", "edition/works/0001-1.png"),
    pytest.param("proof.png", marks=pytest.mark.slow),
]


@pytest.mark.parametrize("name", [*RASTERS, *FILMS, *OTHERS])
def test_a_stored_output_verifies_with_its_picture(name):
    assert art.inspect(SPECIMENS / name)["release"] == "0.1.0"
    verdict = art.verdict(SPECIMENS / name)
    assert (verdict.simulation.result, verdict.picture.result) == ("same", "same")


@pytest.mark.parametrize(("name", "reason"), [("recording", "no picture"), ("soft-proof.png", "profile")])
def test_the_verdict_says_when_a_picture_cannot_be_checked(name, reason):
    verdict = art.verdict(SPECIMENS / name)
    assert verdict and verdict.picture.result == "not checked" and reason in verdict.picture.reason


def assert_alike(first, second, most):
    assert np.shape(first) == np.shape(second)
    assert np.abs(np.asarray(first, int) - np.asarray(second, int)).mean(axis=-1).max() <= most


@pytest.mark.parametrize("name", [*RASTERS, "lab.tif"])
def test_a_stored_still_reprints_as_it_was_made(name):
    lab = {"profile": SPECIMENS / "lab.icc", "intent": "absolute"} if name == "lab.tif" else {}
    art.reprint(SPECIMENS / name, out=name, **lab)
    assert_alike(Image.open(name), Image.open(SPECIMENS / name), 8 if name == "still.jpg" else 2)


@pytest.mark.parametrize("name", FILMS)
def test_a_stored_film_reprints_as_it_was_made(name):
    size, codec = (48, 64 if name == "cropped.mp4" else 48), codec_for(Path(name), "auto")
    size = tuple(art.inspect(SPECIMENS / name)["output"]["size"] * 2)[:2] if name == "loop.mp4" else size
    films = art.reprint(SPECIMENS / name, out=name), SPECIMENS / name
    ours, stored = (np.array([*decoded(film, codec, size)], int) for film in films)
    assert ours.shape == stored.shape and np.abs(ours - stored).mean() < 0.5


def test_a_stored_plot_reprints_stroke_for_stroke():
    def strokes(path):
        return [line for line in path.read_text().splitlines() if not line.startswith("<metadata")]

    assert strokes(art.reprint(SPECIMENS / "still.svg", out="a.svg").path) == strokes(SPECIMENS / "still.svg")


@pytest.mark.parametrize(
    ("name", "print_name"),
    [
        ("certificate.pdf", "captioned.tif"),
        ("still.pdf", "still.png"),
        ("recording", None),
        ("census.png", None),
    ],
)
def test_any_stored_file_gives_its_print_again(name, print_name):
    expected = Image.open(SPECIMENS / (print_name or "still.png"))
    assert_alike(art.reprint(SPECIMENS / name, **({} if print_name else {"size": 48})).image(), expected, 2)


def test_a_stored_crop_clips_on_a_new_sheet_unless_it_was_made_without():
    def bare_rows(name, *keys):
        pixels = np.asarray(art.reprint(SPECIMENS / name, "size=64x80", *keys).image(), int)
        return np.ptp(pixels[55:], axis=(0, 1)).max() <= 2

    assert bare_rows("strip.png") and not bare_rows("cropped.png")
    assert bare_rows("cropped.png", "fit=auto") and bare_rows("cropped.png", "view.crop=[0.1,0.05,0.9,0.31]")


def test_a_stored_profile_is_asked_for_again(petri_here):
    for name in ("lab.tif", "soft-proof.png"):
        assert "needs it again" in petri_here("reprint", SPECIMENS / name).stderr
    assert "profile" not in petri_here("reprint", SPECIMENS / "still.tif").stderr


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("strip.png", ("still", "view.crop=[0.1,0.05,0.9,0.3]", "size=64")),
        ("ink.pdf", ("still", "style=ink", "size=64")),
        ("loop.gif", ("loop", "size=48", "seconds=0.16", "fps=25")),
        ("frames", ("loop", "size=48", "seconds=0.16", "fps=25")),
        ("recording", ("simulate",)),
    ],
)
def test_the_command_that_made_a_stored_file_leaves_it_as_it_is(name, words, petri_here):
    (shutil.copytree if "." not in name else shutil.copy)(SPECIMENS / name, name)
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    petri_here(*words, RECIPE, f"out={name}")
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == before


def test_a_stored_file_tells_retouching_from_another_drawing(petri_here, bolder_lines):
    retouch(Path(shutil.copy(SPECIMENS / "still.png", "retouched.png")))
    assert not art.verify("retouched.png")
    assert "retouched" in petri_here("reprint", "retouched.png").stderr
    bolder_lines()
    for name in ("still.png", "still.tif", "still.jpg", "still.pdf", "loop.mp4"):
        assert "Petri Press 0.1.0" in petri_here("reprint", SPECIMENS / name, code=2).stderr
        assert not art.verify(SPECIMENS / name)


def test_a_stored_recipe_makes_the_stored_recording():
    recording = art.load(SPECIMENS / "recording")
    assert len(recording) == 9 and recording.frame(0).ids.tolist() == list(range(60))
    assert art.simulate(recipe=SPECIMENS / "recipe.yaml").fingerprint == recording.fingerprint


def test_a_stored_edition_grows_and_its_picks_print():
    shutil.copytree(SPECIMENS / "edition", "edition")
    first = Path("edition/works/0001-1.png")
    made = first.stat().st_mtime_ns
    grown = art.edition(
        f"recipe={SPECIMENS / 'recipe.yaml'}", "seeds=1..3", "size=48", "workers=1", out="edition"
    )
    assert len(grown.works) == 3 and first.stat().st_mtime_ns == made
    picked = art.edition(f"picks={SPECIMENS / 'edition/proposal.json'}", "size=64", "workers=1", out="prints")
    assert len(picked.works) == 1 and not picked.failed
