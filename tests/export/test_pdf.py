import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import art
from art.export.formats import PDF
from art.export.page import Space
from art.products.caption import Label
from art.products.still import print_sheet_of
from art.render.grid import Window
from tests.export.made_up import mixed, poppler, rendered, sheet
from tests.helpers import SMALL


def test_poppler_reads_the_boxes_and_finds_no_font():
    art.still(*SMALL, paper="a4", dpi=30, bleed="3mm", crop_marks=True, caption=True, out="a.pdf")
    found = dict(re.findall(r"(\w+)Box: +(.*)", poppler("pdfinfo", "-box", "a.pdf")))
    for box, size in {"Trim": (210, 297), "Bleed": (216, 303), "Media": (236, 323)}.items():
        corners = np.array(found[box].split(), float).reshape(2, 2) / 72 * 25.4
        assert corners[1] - corners[0] == pytest.approx(size, abs=0.01)
    assert len(poppler("pdffonts", "a.pdf").splitlines()) == 2


@pytest.mark.parametrize("transparent", [False, True])
def test_paint_over_a_plate_stays_vector_and_looks_like_the_raster(transparent):
    settings = sheet(paper="4x6", dpi=80, border="#405060", caption=True, transparent=transparent)
    printed = print_sheet_of(mixed((1, 1)), settings, Label("Tide", "", "", "1"))
    PDF.write(Path("a.pdf"), printed.page(8, "{}", Space("RGBA" if transparent else "RGB")))
    levels = printed.paint(Window(0, 0, 320, 480), 8).astype(float)
    if transparent:
        levels = 255 + (levels[..., :3] - 255) * levels[..., 3:] / 255
    assert np.abs(rendered("a.pdf", 80)[:480, :320] - levels).mean() < 3
    (image,) = PdfReader("a.pdf").pages[0].images
    red, _, blue = image.image.getpixel((160, 228))[:3]
    assert levels[228, 160, 2] > levels[228, 160, 0] and red > blue


def test_a_page_over_200_inches_has_a_larger_unit():
    art.still(*SMALL, style="dots", paper="6000x1000mm", dpi=150, out="a.pdf")
    page = PdfReader("a.pdf").pages[0]
    assert page.mediabox.width <= 14400
    assert page.mediabox.width * page.user_unit / 72 * 25.4 == pytest.approx(6000)


def test_a_certificate_shows_and_holds_the_work(petri_here):
    picture = art.still(*SMALL, seed="海-007", paper="a3", dpi=20, title="Tide", style="glow", out="a.png")
    petri_here("certificate", "a.png", "number=7/50", "out=c.pdf")
    text = poppler("pdftotext", "c.pdf", "-")
    for fact in ("Tide", "7/50", "[U+6D77]-007", picture.fingerprint, "297 \u00d7 420 mm"):
        assert fact in text
    shown = rendered("c.pdf", 127)[185:875, 180:870].reshape(69, 10, 69, 10, 3).mean(axis=(1, 3))
    bare = art.reprint("a.png", size=69, caption=False).image()
    assert np.abs(shown - np.asarray(bare)).mean() < 3
    again = art.reprint("a.png").certificate("d.pdf", "7/50")
    assert again.read_bytes() == Path("c.pdf").read_bytes() and art.verify("c.pdf")
    assert Image.open(art.reprint("c.pdf", out="b.png").path).size == Image.open("a.png").size


def test_a_certificate_and_its_print_do_not_replace_each_other():
    picture = art.still(*SMALL, size=30, out="a.pdf")
    with pytest.raises(art.PetriError, match="not its certificate"):
        picture.certificate(picture.path, "1/1")
    with pytest.raises(art.PetriError, match="this work's certificate"):
        picture.save(picture.certificate("c.pdf"))
