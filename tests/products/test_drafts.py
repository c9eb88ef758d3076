import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from art.draw import Scene
from tests.helpers import MICROBES, SMALL, retouch


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image).astype(int)


def test_a_draft_says_what_it_is_and_reprints_as_the_work(petri_here):
    draft = Path(petri_here("still", *SMALL, "draft=true", "size=64").stdout.strip())
    assert draft.name.endswith("-64-draft.png")
    assert json.loads(petri_here("inspect", draft).stdout)["output"]["purpose"] == "draft"
    verdict = petri_here("verify", draft).stdout
    assert "picture: same" in verdict and "draft: this is a rough picture" in verdict

    work, again = art.still(*SMALL, size=64, out="work.png").path, art.reprint(draft, out="again.png").path
    assert again.read_bytes() == work.read_bytes()
    assert 0.9 < np.corrcoef(pixels(draft).ravel(), pixels(work).ravel())[0, 1] < 0.9999
    assert "gets no certificate" in petri_here("certificate", draft, code=2).stderr
    with pytest.raises(art.PetriError, match="holds this work, but not its draft"):
        art.still(*SMALL, size=64, draft=True, out=work)
    retouch(draft)
    assert not art.verify(draft)


def test_a_draft_is_small_unless_told_and_keeps_its_shape():
    Path("wide.yaml").write_text("defaults: [_bare]\nsize: 3000x1500\nsteps: 4\nspecies: {a: 30}\n")
    assert art.still(piece="wide.yaml", draft=True).image().size == (400, 200)
    assert art.still(piece="wide.yaml", draft=False).settings.size == [3000, 1500]


@pytest.mark.parametrize(
    "words",
    [
        *(f"still {key}" for key in ("paper=a4", "bleed=3mm", "crop_marks=true", "number=1/5", "size=1001")),
        *(f"still out=a.{ending}" for ending in ("tif", "pdf", "svg")),
        *("proof", "separations", "specimens", "edition count=2", "sweep seed=1,2", "search budget=2"),
    ],
)
def test_a_draft_never_becomes_a_print(petri_here, words):
    assert (
        "A draft is only for a quick look" in petri_here(*words.split(), *SMALL, "draft=true", code=2).stderr
    )
    assert not [*Path().iterdir()]


def test_a_drafts_picture_gets_no_certificate_and_a_piece_cannot_ask_for_one():
    with pytest.raises(art.PetriError, match="not for a certificate"):
        art.still(*SMALL, draft=True).certificate("a.pdf")
    Path("rough.yaml").write_text("draft: true\n")
    with pytest.raises(art.PetriError, match="a piece cannot set draft"):
        art.still(piece="rough.yaml")


@pytest.mark.parametrize("stride", [1, 3, 50])
def test_a_sparser_scene_keeps_whole_frames_and_the_last(stride):
    drawing = art.still(*MICROBES, steps=12, every=1).drawing
    recording, frames, camera = drawing.look.framed(drawing.recording)
    scene = Scene(recording, frames[2:], camera, drawing.look.palette, 1).every(stride)
    for index, whole in zip(scene.frames, sorted(range(12, 1, -stride)), strict=True):
        ours, theirs = scene.recording.frame(index), recording.frame(whole)
        assert scene.recording.steps[index] == recording.steps[whole] and ours.census == theirs.census
        assert np.array_equal(ours.ids, theirs.ids) and np.array_equal(ours.positions, theirs.positions)
