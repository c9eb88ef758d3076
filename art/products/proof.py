"""A proof: one A4 sheet that shows how a print will look close up, and with more or less exposure.

The sheet has the print's resolution, so its crops are the print's own pixels, at their true size on paper.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .. import progress
from ..arrays import Reals
from ..errors import PetriError
from ..export.formats import SVG, check_fits, format_for
from ..export.sheet import MM_PER, Layout, Sheet
from ..marks import Rect
from ..printing.close_ups import places_to_check
from ..printing.inks import hex_of
from ..printing.lettering import Font, spelled_out
from ..printing.profile import Profile
from ..printing.shapes import WHITE, block, rule, surround
from ..recipe import Recipe
from ..render.grid import Window
from .caption import DOT, Label, label_for
from .claims import claim_file
from .drawing import Drawing, marks_of
from .plotting import inks_of
from .print_sheet import PrintSheet, aspect_of, window_of
from .report_page import INK, NOTE, PALE, ReportPage
from .still import StillSettings, print_sheet_of

PROOF = "proof"
STOPS = (-1, -0.5, 0, 0.5, 1)
_LEFT, _RIGHT, _GUTTER = 14.0, 196.0, 3.0
_HEADING = Font("", 2.3, INK, 0.2)
_RESOLUTIONS = (150, 1200)
"""Outside these the sheet would be illegible or huge. Its crops then keep their pixels, not their size."""
_SURVEY = 360
_FINER = 3


def make_proof(drawing: Drawing, settings: StillSettings) -> Path:
    """Write the proof of the print that `settings` describe, and return its path."""
    settings.refuse_draft("a proof")
    settings.use_machine()
    recipe = drawing.recipe
    path = settings.path(f"{settings.name_for(recipe)}-proof.png")
    kind = format_for(path)
    label_for(recipe, settings)  # It refuses words that it cannot letter.
    if kind is SVG:
        raise PetriError("A proof is made of pixels. End out= in .png, .tif, .jpg or .pdf.")
    bits, profile = settings.bits or kind.depths[0], settings.open_profile()
    check_fits(kind, _layout_for(settings), bits)
    settings.layout(1)  # Refuses a margin that is too wide.
    claim = claim_file(path, recipe, settings.overwrite, settings.output(1), PROOF)

    drawing.warn_if_blank()
    page = proof_page(drawing, settings, bits, profile)
    with claim.draft() as draft:
        kind.write(draft, page.for_writers(drawing.provenance(settings.output(drawing.aspect), PROOF)))
    return path


def profile_area(settings: Sheet) -> Rect:
    """The pixels of a proof that depend on a lab's profile."""
    area = _overview_cell(1)._replace(right=_RIGHT).grown(1)
    return Rect(*np.multiply(area._replace(bottom=area.bottom + 5), _layout_for(settings).scale * 2))


def _layout_for(settings: Sheet) -> Layout:
    dpi = min(max(settings.dpi, _RESOLUTIONS[0]), _RESOLUTIONS[1])
    return Layout((round(210 / MM_PER["in"] * dpi), round(297 / MM_PER["in"] * dpi)), (210, 297), dpi, 0)


def proof_page(drawing: Drawing, settings: Sheet, bits: int, profile: Profile | None) -> ReportPage:
    recipe, look, layout = drawing.recipe, drawing.look, _layout_for(settings)
    page, label = ReportPage(layout, bits), label_for(recipe, settings)

    def exposed(stops: float) -> PrintSheet:
        view = look.view.model_copy(update={"exposure": look.view.exposure + stops})
        marks = marks_of(replace(look, view=view), drawing.recording) if stops else drawing.marks
        return replace(print_sheet_of(marks, settings, label, view.is_cropped), transparent=False)

    sheet = exposed(0)
    crops = _choose_crops(sheet, window_of(_crop_cell(0), layout))
    _add_heading(page, recipe, settings, sheet.layout)
    overview = _fitted(page, sheet, _overview_cell(0))
    _add_map(page, overview, sheet.layout, crops)
    if profile:
        _add_soft_proof(page, sheet, profile)
    else:
        _add_inks(page, overview, [sheet.marks.ground, *inks_of(sheet.marks, look, settings)])
    for index, (name, window) in enumerate(crops.items()):
        page.place(sheet.paint(window, page.bits), _crop_cell(index), f"{index + 1}   {name}")
    for column, stops in enumerate(progress.track(STOPS, "bracketing", len(STOPS))):
        bracket = exposed(stops) if stops else sheet
        _add_bracket(page, bracket, column, crops["Finest detail"], look.view.exposure + stops)
    return page


def _cell(column: int, columns: int, top: float, height: float) -> Rect:
    pitch = (_RIGHT - _LEFT + _GUTTER) / columns
    return Rect(_LEFT + column * pitch, top, _LEFT + (column + 1) * pitch - _GUTTER, top + height)


def _crop_cell(index: int) -> Rect:
    return _cell(index % 3, 3, 104 + index // 3 * 51, 44)


def _overview_cell(column: int) -> Rect:
    return _cell(column, 3, 29, 61)


def _reduced(sheet: PrintSheet, width: int, height: int, bits: int) -> NDArray[Any]:
    full = sheet.layout.millimetres
    scale = min(width / full[0], height / full[1])
    pixels = (max(round(full[0] * scale), 1), max(round(full[1] * scale), 1))
    return replace(sheet, layout=replace(sheet.layout, pixels=pixels)).paint(Window(0, 0, *pixels), bits)


def _fitted(page: ReportPage, sheet: PrintSheet, cell: Rect) -> NDArray[Any]:
    room = window_of(cell, page.layout)
    return _reduced(sheet, room.width, room.height, page.bits)


def _around(x: float, y: float, size: Window, layout: Layout) -> Window:
    """A window of the print, no larger than `size`, as near to having this middle as it can."""
    width, height = min(size.width, layout.pixels[0]), min(size.height, layout.pixels[1])
    left = min(max(round(x - width / 2), 0), layout.pixels[0] - width)
    return Window(left, min(max(round(y - height / 2), 0), layout.pixels[1] - height), width, height)


def _choose_crops(sheet: PrintSheet, size: Window) -> dict[str, Window]:
    layout, (columns, rows) = sheet.layout, sheet.layout.pixels
    small = _reduced(replace(sheet, overlay=()), _SURVEY, _SURVEY, 8)
    area = replace(sheet, layout=replace(layout, pixels=(small.shape[1], small.shape[0]))).picture_area
    side, full = round(size.height * len(small) / rows), sheet.picture_area
    places = places_to_check(small[area.within(Window(0, 0, 0, 0))], sheet.marks.ground, side)
    middles = {name: (full.x + x * full.width, full.y + y * full.height) for name, (x, y) in places.items()}
    if lines := [shape.bounds for shape in sheet.overlay if shape.text]:
        title, last = lines[0], lines[-1]
        middles["Caption"] = (columns / 2, (title.top + last.bottom) / 2 * layout.scale[1])
    else:
        middles["Middle"] = (full.x + full.width / 2, full.y + full.height / 2)
    return {name: _around(x, y, size, layout) for name, (x, y) in middles.items()}


def _add_heading(page: ReportPage, recipe: Recipe, settings: Sheet, layout: Layout) -> None:
    label = Label.of(recipe, settings.title, None, None)
    paper = f"{layout.trim.width:.0f} \u00d7 {layout.trim.height:.0f} mm at {layout.dpi:g} dpi"
    pixels = f"{layout.pixels[0]:,} \u00d7 {layout.pixels[1]:,} pixels"
    looks = [spelled_out(name) for name in (recipe.style_name, str(recipe.palette.get("name")))]
    facts = DOT.join([f"seed {label.short_seed}", *looks, paper, pixels])
    true_size = "print this sheet at 100%" if layout.dpi == page.layout.dpi else "not at their size on paper"
    page.shapes += [
        Font("LightIt", 7.5, INK).within(label.title, 160).set(label.title, _LEFT, 18.5),
        Font("", 2.8, INK, 0.28).set("PROOF", _RIGHT, 18.5, 1),
        NOTE.within(facts, _RIGHT - _LEFT).set(facts, _LEFT, 24),
    ]
    for heading, note, y in (
        ("PIXEL FOR PIXEL", true_size, 101.5),
        ("EXPOSURE", "the whole, and crop 2", 212.5),
    ):
        page.shapes += [_HEADING.set(heading, _LEFT, y), NOTE.set(note, _RIGHT, y, 1)]
        page.shapes.append(rule(_LEFT, y - 4.2, _RIGHT, y - 4.2, 0.12, PALE))


def _add_soft_proof(page: ReportPage, sheet: PrintSheet, profile: Profile) -> None:
    """Judged on a finer copy, since in a small one the colours of lines blend with the ground."""
    room = window_of(_overview_cell(1), page.layout)
    fine = _reduced(sheet, room.width * _FINER, room.height * _FINER, 8)
    notes = (
        f"Soft proof: {spelled_out(profile.name[:60])}",
        f"Out of gamut, in green: {profile.out_of_gamut(fine).mean():.1%} of the sheet",
    )
    for column, view, note in zip((1, 2), (profile.soft_proof, profile.with_warning), notes, strict=True):
        small = np.asarray(Image.fromarray(view(fine)).reduce(_FINER), f"uint{page.bits}")
        page.place(small * ((2**page.bits - 1) // 255), _overview_cell(column), note, 0)


def _add_inks(page: ReportPage, overview: NDArray[Any], colours: list[Reals]) -> None:
    beside = page.place(overview, _overview_cell(1), "The sheet", 0)
    cell = _overview_cell(2)
    if beside.height > 3 * len(colours):
        cell = cell._replace(top=beside.top, bottom=beside.bottom)
    pitch = cell.height / len(colours)
    for row, colour in enumerate(colours):
        swatch = Rect(cell.left, cell.top + row * pitch, cell.right - 12, cell.top + (row + 1) * pitch)
        page.shapes += [
            block(swatch, colour),
            NOTE.set(hex_of(colour), swatch.right + 2, swatch.top + pitch / 2 + 0.8),
        ]
    swatches = cell._replace(right=cell.right - 12)
    page.shapes += [
        surround(swatches.grown(0.1), swatches, PALE),
        NOTE.set("Ground and inks", cell.left, cell.bottom + 3.4),
    ]


def _add_map(page: ReportPage, overview: NDArray[Any], layout: Layout, crops: dict[str, Window]) -> None:
    place = page.place(overview, _overview_cell(0), "Where the crops lie", 0)
    scale = place.width / layout.pixels[0]
    for number, crop in enumerate(crops.values(), 1):
        left, top = place.left + crop.x * scale, place.top + crop.y * scale
        outline = Rect(left, top, left + crop.width * scale, top + crop.height * scale)
        tag = Rect(left - 0.3, top - 2.6, left + 1.9, top - 0.2)
        page.shapes += [
            surround(outline.grown(0.3), outline, WHITE),
            surround(outline.grown(0.15), outline, INK),
        ]
        page.shapes += [block(tag, WHITE), Font("", 2.3, INK).set(str(number), left + 0.8, top - 0.65, 0.5)]


def _add_bracket(page: ReportPage, sheet: PrintSheet, column: int, crop: Window, exposure: float) -> None:
    whole, close = _cell(column, len(STOPS), 215, 34), _cell(column, len(STOPS), 251, 30)
    bare = Layout((1, 1), (34 * aspect_of(sheet.marks), 34), sheet.layout.dpi, 0)
    page.place(_fitted(page, PrintSheet(sheet.marks, bare), whole), whole)
    size = window_of(close, page.layout)
    window = _around(crop.x + crop.width / 2, crop.y + crop.height / 2, size, sheet.layout)
    page.place(sheet.paint(window, page.bits), close, f"view.exposure={exposure:g}")
