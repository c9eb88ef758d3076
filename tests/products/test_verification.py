"""The promise covers the picture."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from art.export.pixel_difference import pixel_difference
from art.export.signature import signature_of, signatures_agree
from art.release import RELEASE
from tests.helpers import ROOT, retouch

WORK = f"recipe={ROOT / 'tests/permanence/format1/recipe.yaml'}"
FILM = ("size=48", "seconds=0.16", "fps=25")


def made(name, *keys):
    if Path(name).suffix in (".png", ".jpg", ".tif", ".pdf", ".svg"):
        return art.still(WORK, "size=96", *keys, out=name).path
    return art.loop(WORK, *FILM, *keys, out=name)


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.tif", "a.pdf", "a.svg", "a.mp4", "a.webp", "frames"])
def test_another_drawing_fails_verify_and_stops_a_reprint(name, petri_here, bolder_lines):
    made(name)
    assert art.inspect(name)["release"] == RELEASE
    assert petri_here("verify", name).stdout.splitlines()[1:3] == ["simulation: same", "picture: same"]
    bolder_lines(3 if name == "a.svg" else 1.6)
    verdict = petri_here("verify", name, code=1).stdout
    assert "simulation: same" in verdict and "picture: differs" in verdict and "verified" not in verdict
    refusal = petri_here("reprint", name, "size=32", "out=b.png", code=2).stderr
    assert f"Petri Press {RELEASE}" in refusal and "redraw=true" in refusal and not Path("b.png").exists()
    petri_here("reprint", name, "size=32", "out=b.png", "redraw=true")
    assert art.verify("b.png")


def test_whatever_shows_a_stored_print_refuses_another_drawing(petri_here, bolder_lines):
    made("a.png")
    bolder_lines()
    for verb in ("proof", "certificate", "separations"):
        assert "redraw=true" in petri_here(verb, "a.png", code=2).stderr
    with pytest.raises(art.PetriError, match="redraw=true"):
        art.reprint("a.png")
    assert art.reprint("a.png", style="dots").recipe.style["name"] == "dots"
    petri_here("export", "a.png")


def all_red(pixels):
    pixels[:] = 255, 0, 0


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
@pytest.mark.parametrize("edit", [(), (all_red,)])
def test_a_retouched_master_fails_verify_and_reprints_with_a_note(name, edit, petri_here, bolder_lines):
    before = made(name, "bits=8").read_bytes()
    retouch(Path(name), *edit)
    verdict = art.verdict(name)
    assert not verdict and verdict.simulation.result == "same" and "retouched" in verdict.picture.reason
    assert "retouched" in petri_here("reprint", name, f"out=again-{name}").stderr
    assert Path(f"again-{name}").read_bytes() == before
    bolder_lines()
    assert "redraw=true" in petri_here("reprint", name, code=2).stderr


def test_another_machines_rounding_is_allowed_for(petri_here):
    def rounded(pixels):
        pixels[:] = (pixels + np.random.default_rng(1).integers(-1, 2, pixels.shape)).clip(0, 255)

    retouch(made("a.png"), rounded)
    assert art.verify("a.png") and not petri_here("reprint", "a.png").stderr


def test_an_edited_plot_page_or_film_is_noticed():
    plot = made("a.svg")
    plot.write_text(re.sub(r"<path .*\n", "", plot.read_text(), count=1))
    frames = made("frames")
    shutil.copy(frames / "frame-000001.png", "any-name.png")
    retouch(frames / "frame-000001.png")
    short = made("short")
    (short / "frame-000003.png").unlink()
    page = made("a.pdf")
    page.write_bytes(re.sub(rb"(/TrimBox \[ )0", rb"\g<1>9", page.read_bytes()))
    assert [art.verify(one) for one in (plot, frames, short, page, "any-name.png")] == [False] * 4 + [True]


def test_a_label_moved_to_another_film_is_noticed():
    ours, other = made("a.gif").read_bytes(), made("b.gif", "style=ink", "palette.paper=#808080").read_bytes()
    comment = re.compile(rb"(?s)\x21\xfe\xffpetri-press .*?}\0")
    Path("forged.gif").write_bytes(comment.sub(lambda _: comment.search(ours)[0], other))
    assert art.verdict("forged.gif").picture.reason.startswith("in frame 0")


@pytest.mark.slow
def test_every_product_verifies_and_names_its_release():
    picture = art.still(WORK, "paper=a7", "dpi=20", "number=1/2", "inks=2")
    lab = art.still(WORK, "size=40", "dpi=20", profile=ROOT / "tests/permanence/format1/lab.icc")
    layered = ("style=[lines,dots]", "style.1.opacity=0.5")
    files = [picture.certificate("a.pdf"), *picture.separations("riso"), made("layers.pdf", *layered)]
    for file in (*files, art.census(WORK, plot_width=400)[0]):
        assert (art.verdict(file).picture.result, art.inspect(file)["release"]) == ("same", RELEASE)
    verdict = art.verdict(lab.proof("proof.pdf"))
    assert verdict and "need the lab's profile" in verdict.picture.reason
    art.simulate(WORK, out="run")
    assert json.loads(Path("run/recording.json").read_text())["release"] == RELEASE


@pytest.mark.parametrize("seed", range(5))
def test_a_difference_is_found_wherever_it_lies_and_however_the_bands_are_cut(seed):
    chance = np.random.default_rng(seed)
    small = Image.fromarray(chance.integers(2, 180, (9, 9, 3), np.uint8))
    picture = np.asarray(small.resize(tuple(chance.integers(100, 200, 2)), Image.Resampling.BILINEAR))
    rounded = (picture + chance.integers(-1, 2, picture.shape)).astype(np.uint8)
    (stray, spotted, pricked), (y, x) = np.array([picture] * 3), 2 * chance.integers(50, size=2)
    stray[y, x, 1] += 60
    spotted[y : y + 2, x : x + 2, 1] += 60
    pricked[y, x, 1] ^= 128
    for other, differs in ((rounded, False), (stray, False), (spotted, True), (pricked, True)):
        bands = (np.array_split(one, chance.integers(1, 9)) for one in (picture, other))
        assert bool(pixel_difference(*bands)) == differs
    assert not signatures_agree([signature_of(picture)], [signature_of(picture + 2)])
    assert not signatures_agree(["not base64"], [signature_of(picture)])
