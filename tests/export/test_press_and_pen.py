"""What a press, Photoshop and a pen need of a file."""

import re
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image
from pypdf import PdfReader

import art
from art import progress
from art.printing.coats import thinned
from tests.helpers import ROOT, SMALL

SHEET = (*SMALL, "style=ink", "paper=a7", "dpi=200", "title=Tide", "crop_marks=true", "palette.paper=#ffffff")


@pytest.mark.parametrize("bits", [8, 16])
def test_a_cmyk_caption_is_black_ink_alone_and_crop_marks_are_solid(cmyk_icc, bits):
    art.still(*SHEET, profile=cmyk_icc, bits=bits, out="a.tif")
    inks = tifffile.imread("a.tif") / (2**bits - 1)  # This press's profile never uses its black.
    slug, caption = inks[:70], inks[-200:-85, 85:-85]
    assert set(np.unique(slug[..., 3])) == {0, 1} and not slug[slug[..., 3] == 1][:, :3].any()
    assert caption[..., 3].max() > 0.6 and caption[..., :3].max() < 0.03
    assert art.verify("a.tif")


def test_a_cmyk_pdf_sets_them_in_k_unless_told(cmyk_icc):
    for k_only in (None, False):
        art.still(*SHEET, profile=cmyk_icc, k_only=k_only, out="a.pdf", overwrite=True)
        colours = set(
            re.findall(rb"(?:[\d.]+ ){4}k\b", PdfReader("a.pdf").pages[0].get_contents().get_data())
        )
        assert colours and (colours == {b"0 0 0 1 k"}) == (k_only is None)


@pytest.mark.parametrize("bits", [8, 16])
def test_a_transparent_tiff_has_associated_alpha(bits):
    for name in ("a.tif", "a.png"):
        art.still(*SMALL, size=90, transparent=True, bits=bits if name == "a.tif" else 8, out=name)
    with tifffile.TiffFile("a.tif") as file:
        assert file.pages.first.extrasamples == (tifffile.EXTRASAMPLE.ASSOCALPHA,)
        stored = file.asarray() / (2**bits - 1)
    straight = np.asarray(Image.open("a.png")) / 255
    assert stored[..., :3] == pytest.approx(straight[..., :3] * straight[..., 3:], abs=0.006)
    assert art.verify("a.tif")


def coats_of(lines, nib):
    """On each square millimetre."""
    share = (np.arange(400)[:, None, None] + 0.5) / 400
    starts, steps = (
        np.vstack([line[:-1] for line in lines]),
        np.vstack([np.diff(line, axis=0) for line in lines]),
    )
    weights = np.tile(np.hypot(*steps.T) * nib / 400, 400)
    return np.histogram2d(*(starts + share * steps).reshape(-1, 2).T, 40, [[0, 40]] * 2, weights=weights)[0]


@pytest.mark.parametrize(("nib", "most"), [(0.3, 5), (0.1, 3), (0.3, 10)])
def test_a_star_is_thinned_only_at_its_heart_and_keeps_both_pens(nib, most):
    turns = np.linspace(0, np.pi, 200, endpoint=False)
    rays = [20.5 + np.outer([-18, 18], [np.cos(turn), np.sin(turn)]) for turn in turns]
    pens = thinned([rays[::2], rays[1::2]], nib, most, (40, 40))
    before, after = coats_of(rays, nib), coats_of(pens[0] + pens[1], nib)
    assert before.max() > 4 * most and 0.7 * most < after.max() < 1.2 * most
    assert after[before < 0.5 * most] == pytest.approx(before[before < 0.5 * most], abs=0.15)
    assert all(coats_of(lines, nib)[19:22, 19:22].sum() > 1.5 * most for lines in pens)


def test_one_stroke_that_scribbles_in_place_is_thinned_too():
    scribble = 20.5 + np.random.default_rng(0).uniform(-0.4, 0.4, (900, 2))
    assert coats_of(thinned([[scribble]], 0.3, 5, (40, 40))[0], 0.3).max() < 6


def test_a_plot_states_its_distances_and_time():
    import vpype

    with progress.collected() as notes:
        art.still(*SMALL, style="lines", paper="a3", out="a.svg")
    down, up, minutes = re.search(
        r"([\d.]+) m with the pen down and ([\d.]+) m up. About (\d+) min", str(notes)
    ).groups()
    plot, metre = vpype.read_multilayer_svg("a.svg", 0.1), vpype.convert_length("100cm")
    assert float(down) == pytest.approx(plot.length() / metre, abs=0.06)
    assert 0 <= float(up) - plot.pen_up_length() / metre + 0.06 < len(plot.layers)
    assert int(minutes) > float(down) / 0.04 / 60


def test_a_plot_of_the_first_release_is_not_thinned_and_one_from_its_picture_is():
    stored = ROOT / "tests/permanence/format1"
    for source, coats in (("still.svg", 0), ("still.png", None)):
        art.reprint(stored / source, out=f"{source}.svg")
        assert art.inspect(f"{source}.svg")["output"]["coats"] == coats
    strokes = [
        re.findall("<path.*", Path(file).read_text()) for file in (stored / "still.svg", "still.svg.svg")
    ]
    assert strokes[0] == strokes[1]
