from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from art.marks import Layer, Marks
from art.printing.inks import inks_for
from art.printing.separator import Separator, one_ink
from art.printing.strokes import strokes_of
from art.render.grid import Grid
from art.render.painter import Painter
from tests.export.made_up import CREAM, RED_BLUE, UNIT, dot, rendered, wash
from tests.helpers import SMALL


def holds(whole, part):
    """Whether `part` occurs in `whole`, pixel for pixel."""
    y, x = np.unravel_index(part.sum(axis=2).argmin(), part.shape[:2])
    height, width, _ = part.shape
    corners = np.argwhere((whole == part[y, x]).all(axis=2)) - (y, x)
    return any(np.array_equal(whole[top : top + height, left : left + width], part) for top, left in corners)


def test_a_proof_has_the_prints_own_pixels_and_brackets_them(petri_here):
    work = (*SMALL, "style=ink", "paper=a4", "dpi=150", "caption=true")
    petri_here("proof", *work, "out=proof.png")
    proof, whole = np.asarray(Image.open("proof.png")), np.asarray(art.still(*work, out="a.png").image())
    for left in (100, 460, 830):
        assert holds(whole, proof[630:860, left : left + 300])
    brackets = [proof[1490:1650, left : left + 180].mean() for left in range(90, 1000, 218)]
    assert (np.diff(brackets) < 0).all()
    assert art.reprint("proof.png", out="b.png").path.read_bytes() == Path("a.png").read_bytes()


def test_a_proof_of_a_huge_print_paints_little(monkeypatch, cmyk_icc):
    painted, paint_tile = [], Painter._paint_tile

    def counted(painter, tile, near):
        painted.append(tile.width * tile.height)
        return paint_tile(painter, tile, near)

    monkeypatch.setattr(Painter, "_paint_tile", counted)
    picture = art.still(*SMALL, style="dots", paper="5000x7000mm", dpi=150, profile=cmyk_icc)
    path = picture.proof("proof.pdf")
    assert sum(painted) < 0.01 * np.prod(picture.settings.layout(1).pixels)
    assert rendered(path, 20).std() > 3


def test_paint_knocks_out_and_a_plate_keeps_its_tone():
    layers = (Layer("ink", (wash([0.7] * 32),)), Layer("paint", (dot(0.5, 0.5, 0.2),)))
    plates = [one_ink(Marks(UNIT, CREAM, layers), RED_BLUE, ink) for ink in (0, 1)]
    red, blue = (Separator(plate, Grid.over(UNIT, 40, 40)).paint()[..., 0] for plate in plates)
    assert (red[20, 20], blue[20, 20], blue[8, 8]) == (255, 0, 255)
    assert red[8, 8] == pytest.approx(255 * np.exp(-0.7), abs=1)


def test_paint_of_the_grounds_colour_takes_no_ink_and_no_pen():
    mask = replace(dot(0.5, 0.5, 0.2, shade=0), colours=CREAM[None])
    marks = Marks(UNIT, CREAM, (Layer("paint", (dot(0.5, 0.5, 0.4), mask)),))
    inks = inks_for(marks, RED_BLUE, None)
    assert np.array_equal(inks, RED_BLUE[1:])
    plate = Separator(one_ink(marks, inks, 0), Grid.over(UNIT, 40, 40)).paint()[..., 0]
    assert (plate[20, 20], plate[20, 8]) == (255, 0)
    assert len(list(strokes_of(marks, inks, 0.01, UNIT))) == 1


def test_each_ink_has_a_plate_and_together_they_cover_the_picture(petri_here):
    work = (*SMALL, "style=dots", "style.dot=0.02", "size=200", "palette.colours=[#c02020,#2040c0,#207030]")
    *plates, preview = petri_here("separations", *work, "out=riso").stdout.split()
    assert sorted(name[-10:-4] for name in plates) == ["2040c0", "207030", "c02020"]
    picture = np.asarray(art.still(*work).image(), int)
    for name in plates:
        solid = np.asarray(Image.open(name)) == 0
        assert solid.any() and np.abs(picture[solid] - list(bytes.fromhex(name[-10:-4]))).max() <= 2
        assert art.inspect(name)["recipe"] == art.still(*work).recipe.plain()
    assert np.abs(np.asarray(Image.open(preview)) - picture).mean() < 2


@pytest.mark.parametrize("suffix", ["tif", "pdf", "jpg"])
def test_a_set_repeats_and_never_mixes_with_another(suffix):
    two, one = (art.still(*SMALL, style="lines", size=80, dpi=50, inks=n, crop_marks=True) for n in (2, 1))
    out = f"set/a.{suffix}"
    first = [path.read_bytes() for path in two.separations(out)]
    assert [path.read_bytes() for path in two.separations(out)] == first
    with pytest.raises(art.PetriError, match="other inks"):
        one.separations(out)
    paths = one.separations(out, overwrite=True)
    assert sorted(Path("set").iterdir()) == sorted(paths) and len(paths) == 2
