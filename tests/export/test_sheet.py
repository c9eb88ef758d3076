import font_source_sans_pro
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageFont

import art
from art.export.page import Space
from art.printing.lettering import Font, spelled_out
from art.printing.shapes import overprint
from art.printing.typeface import face_named
from art.products.caption import Label
from art.products.drawing import Drawing
from art.products.print_sheet import PrintSheet
from art.products.still import make_still, print_sheet_of
from art.render.grid import Window
from tests.export.made_up import mixed, sheet
from tests.helpers import SMALL, pixels_of

PAPERS = {"a0": (9933, 14043), "B2": (5906, 8350), "legal": (2550, 4200), "8x10": (2400, 3000)}
PAPERS |= {"500x700mm": (5906, 8268), "18x24in": (5400, 7200)}


@pytest.mark.parametrize(("paper", "pixels"), PAPERS.items())
def test_papers_have_their_sizes_and_turn_for_a_wide_work(paper, pixels):
    settings = sheet(paper=paper)
    assert (settings.layout(1).pixels, settings.layout(1.5).pixels) == (pixels, pixels[::-1])


def test_screens_have_names():
    assert [sheet(size=name).layout(1).pixels for name in ("1080p", "4K")] == [(1920, 1080), (3840, 2160)]


def test_a_margin_clips_a_full_bleed_work_and_crop_marks_keep_off_the_bleed():
    settings = sheet(paper="100x150mm", dpi=254, margin="10mm", border="#102030", bleed=3, crop_marks=True)
    printed = print_sheet_of(mixed((1, 1)), settings, None)
    levels = printed.paint(Window(0, 0, *printed.layout.pixels), 8)
    assert levels.shape == (1760, 1260, 3)
    rows, columns = np.nonzero((levels[100:-100, 100:-100] != (16, 32, 48)).any(axis=2))
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (130, 929, 130, 1429)
    assert np.flatnonzero(levels[50, :, 0] < 255).tolist() == [129, 130, 1129, 1130]


def test_a_sheet_is_the_same_however_it_is_cut():
    settings = sheet(size="420x500", caption=True, crop_marks=True, dpi=60)
    printed = print_sheet_of(mixed((1, 1)), settings, Label("Tide", "", "1/2", "5"))
    whole = np.concatenate(list(printed.page(16, "", Space()).bands()))
    for window in Window(0, 0, *printed.layout.pixels).split(231, 239):
        assert np.array_equal(printed.paint(window, 16), whole[window.within(Window(0, 0, 0, 0))])


@pytest.mark.parametrize("name", ["", "LightIt"])
def test_type_agrees_with_freetype(name):
    oracle = ImageFont.truetype(font_source_sans_pro.font_files_ttf[f"SourceSansPro{name}"], 100)
    for character in filter(lambda one: spelled_out(one) == one, face_named(name).glyphs):
        shape = Font(name, 100, np.zeros(3)).set(character, 0, 0)
        mask, (x, y) = oracle.getmask2(character, "L", anchor="ls")
        if box := mask.getbbox():
            points = np.concatenate(shape.polylines())
            ours = [*points.min(axis=0), *points.max(axis=0)]
            assert ours == pytest.approx(np.add(box, (x, y, x, y)), abs=2.5), character
    levels = np.full((300, 300, 3), 255, np.uint8)
    overprint(levels, Window(0, 0, 300, 300), [Font(name, 100, np.zeros(3)).set("\u00c5", 20, 120)], (2, 2))
    expected = sum(oracle.font_variant(size=200).getmask("\u00c5"))
    assert int((255 - levels[..., 0]).sum()) == pytest.approx(expected, rel=0.01)
    font = Font(name, 1, np.zeros(3))
    assert font.width("To") < font.width("T") + font.width("o") - 0.03


@pytest.fixture(scope="module")
def captioned():
    return sheet(paper="a5", caption=True)


@given(st.text(min_size=1, max_size=150))
def test_any_seed_is_lettered_inside_the_margin(captioned, seed):
    printed = print_sheet_of(mixed(), captioned, Label("Tide", "", "", spelled_out(seed)))
    area = printed.layout.area
    for line in (shape.bounds for shape in printed.overlay):
        assert area.left - 0.5 < line.left < line.right < area.right + 0.5 and line.top > area.bottom


def test_a_seed_without_letters_is_spelled_and_such_a_title_is_refused(empty_cache):
    assert spelled_out("海-é-Ж") == "[U+6D77]-é-Ж"
    recordings = empty_cache()
    with pytest.raises(art.PetriError, match="title: the typeface has no '海'"):
        art.still(*SMALL, title="海", out="a.png")
    assert not recordings.exists()


def test_the_number_is_lettered_and_reprinted_and_each_copy_has_its_own_name():
    plain, numbered = (art.still(*SMALL, size=400, caption=True, number=number) for number in (None, "7/50"))
    paths = [make_still(Drawing(one.recipe), one.settings) for one in (plain, numbered)]
    changed = np.not_equal(*(np.asarray(Image.open(path)) for path in paths)).any(axis=(1, 2))
    assert changed.any() and changed.argmax() > 360
    assert art.reprint(paths[1], out="again.png").path.read_bytes() == paths[1].read_bytes()


@pytest.mark.parametrize("title", ["[Untitled]", "${x}", "null", "{a:1}"])
def test_a_title_is_the_text_that_was_typed(title):
    assert art.still(*SMALL, f"title={title}").settings.title == title


def test_a_reprint_keeps_the_composition_at_another_size():
    keys = {"margin": "30mm", "border": "#ffffff", "title": "Tide", "style": "glow"}
    large = art.still(*SMALL, paper="200x300mm", dpi=101.6, out="a.png", **keys).path
    small = np.asarray(art.reprint(large, size="200x300").image(), int)
    assert np.abs(small - np.asarray(Image.open(large).reduce(4))).mean() < 1


@pytest.mark.parametrize("style", ["glow", "ink", "lines"])
def test_a_transparent_picture_on_its_ground_is_the_opaque_one(style):
    bold = "style.pen=0.01" if style == "lines" else "style.width=0.01"
    opaque = pixels_of(*SMALL, bold, style=style, size=200, caption=True)
    clear = pixels_of(*SMALL, bold, style=style, size=200, caption=True, transparent=True)
    alpha = clear[..., 3:] / 255
    assert alpha[0, 0] == 0 and alpha.max() > 0.5
    assert np.abs(clear[..., :3] * alpha + opaque[0, 0] * (1 - alpha) - opaque).max() < 3


def test_paint_stays_opaque_on_a_transparent_ground():
    levels = PrintSheet(mixed(), sheet(size=40).layout(1), transparent=True).paint(Window(0, 0, 40, 40), 8)
    assert levels[20, 20].tolist() == [0x20, 0x40, 0xC0, 255]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"margin": "200mm", "paper": "a4"}, "leaves no room"),
        ({"margin": "wide"}, "not a margin"),
        ({"caption": "My title"}, "title="),
        ({"transparent": True, "out": "a.jpg"}, "cannot hold a transparent ground"),
        ({"inks": "0"}, "count from 1"),
        ({"inks": ["#12", "red"]}, "not a colour"),
        ({"soft_proof": True}, "Add profile="),
    ],
)
def test_bad_sheets_are_refused(keys, message):
    with pytest.raises(art.PetriError, match=message):
        art.still(*SMALL, **{"out": "a.png"} | keys)
