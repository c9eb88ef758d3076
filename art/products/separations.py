"""Separations: a greyscale file for each ink, for risograph and screen printing."""

import re
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Reals
from ..colour import encode, to_oklab
from ..errors import PetriError
from ..export.formats import PNG, check_fits, format_for
from ..export.page import Page, Space
from ..export.sheet import Layout
from ..files import atomic, require_space
from ..marks import Marks
from ..printing.inks import boldest, hex_of
from ..printing.separator import Separator, one_ink
from ..printing.shapes import BLACK
from ..recipe import Recipe
from .caption import Label, caption, label_for
from .destination import OR_OVERWRITE, claim_file
from .drawing import Drawing
from .plotting import inks_of
from .print_sheet import PrintSheet
from .printers_marks import crop_marks, register_marks
from .still import StillSettings

_PREVIEW = 1600
_PURPOSE = "separation"
_GREY = Space("L", None, lambda levels: levels[..., :1])


def make_separations(drawing: Drawing, settings: StillSettings) -> list[Path]:
    """Write a file for each ink, palest first, then a preview of them all printed together."""
    settings.use_machine()
    recipe = drawing.recipe
    out = settings.path(f"{settings.name_for(recipe)}-separations")
    base = out / "ink.png" if out.is_dir() or not out.suffix else out
    kind, label = format_for(base), label_for(recipe, settings)
    bits, largest = settings.bits or 8, settings.layout(1)
    check_fits(kind, largest, bits, "L")
    preview = base.with_name(f"{base.stem}-preview.png")
    claim_file(preview, recipe, settings.overwrite, _PURPOSE)
    require_space(base, largest.pixels[0] * largest.pixels[1] // 20, "The separations", "Free some space.")

    marks = drawing.marks
    inks, layout = inks_of(marks, drawing.look, settings), settings.layout(drawing.aspect)
    paths = [base.with_stem(f"{base.stem}-{ink + 1}-{hex_of(colour)[1:]}") for ink, colour in enumerate(inks)]
    leftovers = _claim_set(base, paths, recipe, settings.overwrite)
    provenance = drawing.provenance(settings.recorded(drawing.aspect), _PURPOSE)
    trimmed = settings.model_copy(update={"crop_marks": False, "bleed": 0}).layout(drawing.aspect)
    with ExitStack() as drafts:  # All the files appear together, or none does.
        for ink, path in enumerate(paths):
            page = _separation(marks, inks, ink, layout, label).page(bits, provenance, _GREY)
            kind.write(drafts.enter_context(atomic(path)), page)
        PNG.write(drafts.enter_context(atomic(preview)), _preview(marks, inks, trimmed, label, provenance))
    for path in leftovers:
        path.unlink()
    return [*paths, preview]


def _claim_set(base: Path, paths: list[Path], recipe: Recipe, overwrite: bool) -> list[Path]:
    """Returns the files of an earlier set, which would otherwise be printed along with it."""
    for path in paths:
        claim_file(path, recipe, overwrite, _PURPOSE)
    pattern = re.compile(rf"{re.escape(base.stem)}-\d+-[0-9a-f]{{6}}{re.escape(base.suffix)}")
    others = [
        path for path in sorted(base.parent.glob("*")) if pattern.fullmatch(path.name) and path not in paths
    ]
    if others and not overwrite:
        raise PetriError(f"{others[0]} belongs to a set with other inks. {OR_OVERWRITE}")
    return others


def _separation(marks: Marks, inks: Reals, ink: int, layout: Layout, label: Label | None) -> PrintSheet:
    name = f"Ink {ink + 1} of {len(inks)}   {hex_of(inks[ink])}"
    lettering = caption(label, layout, BLACK) if ink == boldest(inks, marks.ground) else []
    overlay = [*lettering, *crop_marks(layout), *register_marks(layout, name)]
    return PrintSheet(one_ink(marks, inks, ink), layout, overlay, make_painter=Separator)


def _preview(marks: Marks, inks: Reals, layout: Layout, label: Label | None, provenance: str) -> Page:
    """Transparent inks on a pale stock, or opaque ones on a dark stock."""
    shrink = min(_PREVIEW / max(layout.pixels), 1)
    width, height = (max(round(side * shrink), 1) for side in layout.pixels)
    small = replace(layout, pixels=(width, height), dpi=layout.dpi * shrink)
    pale_stock = to_oklab(marks.ground)[0] > 0.55
    picture: NDArray[Any] = np.tile(encode(marks.ground), (height, width, 1))
    for ink, colour in enumerate(encode(inks)):
        sheet = _separation(marks, inks, ink, small, label)
        cover = 1 - sheet.paint(sheet.painter.grid.whole, 8) / 255
        picture += cover * ((picture * colour if pale_stock else colour) - picture)
    return Page(small, 8, lambda: iter([np.rint(picture * 255).astype(np.uint8)]), None, provenance)
