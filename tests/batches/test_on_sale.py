"""Tokens, and pictures and picks that are true to the files."""

import json
import shlex
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from art.export.video.process import running
from art.products.batch import making
from art.products.drawing import Drawing
from tests.batches.plates import TINY, contents, edition, manifest, sweep

pytestmark = pytest.mark.slow


def token(file):
    return json.loads(Path("out/tokens", file).read_text())


def medium(uri, base):
    assert uri.startswith(base)
    return Path("out/tokens/media", uri.removeprefix(base))


def test_tokens_are_found_by_number_and_a_new_address_renders_nothing(out, monkeypatch):
    monkeypatch.setattr(making, "make", None)
    monkeypatch.setattr(Drawing, "marks", None)
    edition("seeds=1..6", "publish=true")
    media = contents("out/tokens/media")
    for typed, base in (
        ("ipfs://first", "ipfs://first/"),
        ("https://example.org/a/", "https://example.org/a/"),
    ):
        assert not edition("seeds=1..6", f"base_uri={typed}").altered
        for number, work in enumerate(manifest()["works"], 1):
            erc, tzip = token(f"erc721/{number}"), token(f"tzip21/{number}.json")
            assert erc == token(f"erc721/{number}.json") and erc["name"] == tzip["name"] == f"Tiny #{number}"
            assert medium(erc["image"], base).read_bytes() == (out / work["file"]).read_bytes()
            assert erc["attributes"] == [{"trait_type": k, "value": v} for k, v in work["traits"].items()]
            assert tzip["attributes"] == [{"name": k, "value": str(v)} for k, v in work["traits"].items()]
            assert max(Image.open(medium(tzip["thumbnailUri"], base)).size) <= 350
            for one in tzip["formats"]:
                assert Image.open(medium(one["uri"], base)).get_format_mimetype() == one["mimeType"]
    assert contents("out/tokens/media") == media


def test_proofs_follow_the_edition_and_tokens_go_with_their_works():
    keys = ("format=tif", "seeds=1", "base_uri=ar://x")
    with pytest.raises(art.PetriError, match="Add of=1"):
        edition(*keys, "proofs=[2]")
    edition(*keys, "proofs=[2]", "of=5")
    assert token("erc721/6")["name"] == "Tiny AP 1"
    assert Image.open(medium(token("erc721/6")["image"], "ar://x/")).format == "JPEG"
    with pytest.raises(art.PetriError, match="Add of=5"):
        edition("format=tif", "seeds=1", "proofs=[2]")
    edition("format=tif", "seeds=1", "overwrite=true")
    assert {path.name for path in Path("out/tokens/erc721").iterdir()} == {"1", "1.json"}


@pytest.mark.parametrize("typed", ["media", "/var/www", "ipfs://", "https://a b", "https://a/?b"])
def test_an_address_that_no_marketplace_could_follow_is_refused(typed):
    with pytest.raises(art.PetriError, match="ipfs://CID"):
        edition("seeds=1", f"base_uri={typed}")


def test_a_wide_loop_has_a_wide_poster_and_a_film_that_browsers_play():
    edition(
        "seeds=1", "format=mov", "size=64x36", "seconds=1", "fps=2", "transparent=true", "base_uri=ar://x"
    )
    erc = token("erc721/1")
    assert Image.open(medium(erc["image"], "ar://x/")).size == (560, 315)
    film = medium(erc["animation_url"], "ar://x/")
    assert film.suffix == ".mp4" and b"avc1" in film.read_bytes()
    with running(["-i", str(film), "-f", "rawvideo", "-pix_fmt", "gray", "-"], "decoding") as frames:
        assert len(frames.read()) == 2 * 64 * 36


def test_a_sweep_of_sheets_shows_them_and_its_picks_and_commands_make_them_again(petri_here):
    sweep("border=#ff0000,#0000ff", "size=90x60", "margin=20%", "format=tif", "keep=2")
    works = manifest()["works"]
    for work in works:
        printed = Image.open(Path("out", work["file"])).convert("RGB")
        thumbnail = Image.open(f"out/gallery/thumbnails/{work['name']}.jpg")
        assert thumbnail.size == (560, 373)
        assert np.abs(np.subtract(thumbnail.resize(printed.size), printed, dtype=int)).mean() < 8
    assert works[0]["command"].endswith(".tif")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir("out")
        again = Path(petri_here(*shlex.split(works[0]["command"])[1:]).stdout.strip())
        assert again.read_bytes() == Path(works[0]["file"]).read_bytes()
    art.edition("picks=out/proposal.json", "size=30", "workers=0", "out=prints")
    picked = manifest("prints")["works"]
    assert [Image.open(Path("prints", one["file"])).getpixel((4, 4)) for one in picked] == [
        (255, 0, 0),
        (0, 0, 255),
    ]
    assert {one["verdict"] for one in picked} <= {"good", "accepted"}


@pytest.mark.parametrize("sheet", [(), ("bleed=2mm", "crop_marks=true")])
def test_panels_are_cut_from_one_picture_less_the_gaps(petri_here, sheet):
    keys = (TINY[0], "dpi=25.4")  # A pixel is a millimetre.
    whole = np.asarray(art.still(*keys, "size=140x60", "fit=fill").image(), int)
    paths = petri_here(
        "still", *keys, "paper=40x60mm", "panels=3", "gap=10mm", *sheet, "out=a.png"
    ).stdout.split()
    assert paths == ["a-1.png", "a-2.png", "a-3.png"]
    edge = 12 if sheet else 0
    for left, path in zip((0, 50, 100), paths, strict=True):
        panel = np.asarray(Image.open(path), int)
        assert panel.shape[:2] == (60 + 2 * edge, 40 + 2 * edge)
        assert np.abs(panel[edge:, edge:][:60, :40] - whole[:, left : left + 40]).max() <= 2
    assert art.verify("a-2.png")
    assert art.reprint("a-3.png", out="b.png").path.read_bytes() == Path("a-3.png").read_bytes()


def test_an_edition_of_triptychs_lists_every_panel_and_shows_them_hung():
    outcome = edition("seeds=1", "size=140x60", "dpi=25.4", "panels=3", "gap=10")
    assert [path.name for path in outcome.works] == [f"0001-1-{panel}.png" for panel in "123"]
    assert Image.open("out/gallery/thumbnails/0001-1.jpg").size == (560, 240)


def test_a_gap_that_leaves_no_panel_is_refused():
    with pytest.raises(art.PetriError, match="no room for 3 panels"):
        art.still(*TINY, "panels=3", "gap=20mm", out="a.png")
