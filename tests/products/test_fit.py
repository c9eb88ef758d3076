"""How a work lies on a sheet or screen of another shape."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from art.export.pdf_reading import read_pdf
from art.export.vector_reading import painted_pdf
from art.marks import Fit, Rect
from art.render.placement import Fitting, Room
from tests.helpers import ROOT, pixels_of

WORK = f"recipe={ROOT / 'tests/permanence/format1/recipe.yaml'}"
CROP = "view.crop=[0.1,0.2,0.9,0.4]"
WRAPPED = (
    "piece=_bare",
    "species={a:400}",
    "steps=0",
    "system.boundary=periodic",
    "start=uniform",
    "style=dots",
)


def marked(pixels):
    """The box round all that is not the corner's colour: left, top, right, bottom."""
    rows, columns = np.nonzero(np.abs(pixels.astype(int) - pixels[0, 0]).max(axis=2) > 3)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def off(first, second):
    return np.abs(np.asarray(first, int) - np.asarray(second, int)).mean()


def test_a_crop_clips_on_a_sheet_of_another_shape():
    tall = pixels_of(WORK, CROP, "size=80x120")
    _, top, _, bottom = marked(tall)
    assert 50 <= top < bottom <= 70 and off(tall[50:70], pixels_of(WORK, CROP, "size=80")) < 0.5
    assert marked(pixels_of(WORK, CROP, "size=80x120", "fit=loose"))[3] > 80


def test_a_crop_clips_in_a_film_a_plot_a_pdf_and_separations():
    frames = art.loop(WORK, CROP, "size=80x120", "seconds=0.1", "move=zoom", out="frames")
    picture = art.still(WORK, CROP, "paper=80x120mm", "orientation=portrait", "dpi=25.4")
    for file in (frames / "frame-000001.png", *picture.separations("riso")):
        _, top, _, bottom = marked(np.asarray(Image.open(file).convert("RGB")))
        assert 50 <= top < bottom <= 70
    downs = [
        float(y)
        for y in re.findall(r"\d,([\d.]+)[ \"]", picture.save("a.svg").read_text().split("</metadata>")[1])
    ]
    assert 50 <= min(downs) < max(downs) <= 70
    page = read_pdf(picture.save("a.pdf"))
    painted = painted_pdf(page.operators, page.size, page.opacities).pixels[5:-5, 5:-5]
    top, bottom = np.multiply(marked(painted)[1::2], 120 / len(painted))
    assert 49.5 <= top < bottom <= 70.5


def test_any_work_is_shown_whole_or_fills_its_sheet():
    for work, usual in (((WORK,), "whole"), (WRAPPED, "fill")):
        small, large = pixels_of(*work, "size=60"), pixels_of(*work, "size=120")
        shown = {fit: pixels_of(*work, "size=60x120", f"fit={fit}") for fit in ("auto", "whole", "fill")}
        assert off(shown["whole"][30:90], small) < 0.5 and off(shown["fill"], large[:, 30:90]) < 0.5
        assert np.array_equal(shown["auto"], shown[usual])
    assert marked(shown["whole"])[1::2] == (30, 90)


def test_a_caption_takes_nothing_from_a_wrapping_work():
    # 7% of margin and 7.5% for the caption leave 157 pixels of height, from row 14.
    lettered = pixels_of(*WRAPPED, "size=200", "number=1/2")
    left, top, right, bottom = marked(lettered[:173])
    assert (top, bottom, right - left) == pytest.approx((14, 171, 157), abs=1)


@pytest.mark.parametrize("seed", range(20))
def test_lettering_never_shows_less_than_the_bare_sheet(seed):
    def seen(placement):
        return np.array([placement.shown.width, placement.shown.height]) / placement.scale

    width, height, across, down = np.random.default_rng(seed).uniform(1, 4, 4)
    work, sheet = Fit(Rect(0, 0, across, down), True), Rect(0, 0, width, height)
    area = sheet.grown(-0.07)._replace(bottom=height - 0.2)
    bare = seen(Fitting().placed(work, Room(sheet, sheet, 1e-9)))
    lettered = seen(Fitting().placed(work, Room(area, area, 1e-9, (sheet,))))
    assert (lettered >= bare - 1e-9).all() and (lettered <= np.add((across, down), 1e-9)).all()


@pytest.mark.slow
@pytest.mark.parametrize("keys", [(*WRAPPED, "size=60x120"), (WORK, CROP, "size=60x120", "fit=fill")])
def test_a_certificate_shows_what_its_print_shows(keys, petri_here):
    printed = art.still(*keys, out="a.png")
    petri_here("certificate", "a.png", "number=1/2", "out=a.pdf")
    shown = Image.fromarray(np.vstack([*read_pdf(Path("a.pdf")).images[0].bands()]))
    assert shown.height == 2 * shown.width
    assert off(shown.resize((30, 60), Image.Resampling.BOX), printed.image().reduce(2)) < 1.5
    assert printed.certificate("b.pdf", "1/2").read_bytes() == Path("a.pdf").read_bytes()
