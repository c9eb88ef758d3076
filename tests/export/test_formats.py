import getpass
import os
import socket
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image
from pypdf import PdfReader

import art
from tests.helpers import SMALL

SUFFIXES = ["png", "jpg", "tif", "pdf", "svg"]
AWKWARD = "</metadata>&(海\\🌊${x}"


@pytest.mark.parametrize("style", ["glow", "lines"])
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_file_alone_makes_the_same_bytes_again(suffix, style, empty_cache):
    picture = art.still(*SMALL, seed=AWKWARD, style=style, size="90x70", out=f"a.{suffix}")
    renamed = picture.path.rename("renamed.dat")
    empty_cache()
    found = art.inspect(renamed)
    assert (found["seed"], found["fingerprint"]) == (AWKWARD, picture.fingerprint)
    assert art.verify(renamed)
    assert art.reprint(renamed, out=f"b.{suffix}").path.read_bytes() == renamed.read_bytes()
    for private in (str(Path.cwd()), os.environ["PETRI_CACHE"], socket.gethostname(), getpass.getuser()):
        assert f'"{private}' not in str(found).replace("'", '"')


def test_rasters_agree_and_carry_resolution_and_profile():
    picture = art.still(*SMALL, size=120, dpi=254)
    png, jpeg = Image.open(picture.save("a.png")), Image.open(picture.save("a.jpg"))
    deep = tifffile.imread(picture.save("a.tif"))
    assert deep.dtype == np.uint16 and np.abs(deep / 257 - np.asarray(png)).max() <= 1
    assert np.abs(np.asarray(jpeg, int) - np.asarray(png)).mean() < 3
    for image in (png, jpeg, Image.open("a.tif")):
        assert image.info["dpi"] == pytest.approx((254, 254)) and image.info["icc_profile"]


def test_paper_has_its_size_and_bleed():
    picture = art.still(*SMALL, style="lines", paper="a4", dpi=30, bleed="3mm")
    page = PdfReader(picture.save("a.pdf")).pages[0]
    sides = [side / 72 * 25.4 for box in (page.trimbox, page.bleedbox) for side in (box.width, box.height)]
    assert sides == pytest.approx([210, 297, 216, 303], abs=0.01)
    assert not page.images
    assert Image.open(picture.save("a.png")).size == (255, 358)
    assert ET.parse(picture.save("a.svg")).getroot().get("width") == "216mm"


def test_a_recipe_larger_than_a_jpeg_segment_survives():
    species = {f"s{index}": 1 for index in range(100)}
    picture = art.still("piece=_bare", species=species, steps=1, size=20, out="a.jpg")
    assert art.inspect("a.jpg")["recipe"] == picture.recipe.plain()


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_cut_file_is_refused(suffix):
    path = art.still(*SMALL, size=50, out=f"a.{suffix}").path
    whole = path.read_bytes()
    for length in (20, 200, len(whole) // 2, len(whole) - 40):
        path.write_bytes(whole[:length])
        with pytest.raises(art.PetriError, match="damaged or incomplete"):
            art.verify(path)
