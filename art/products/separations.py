"""Separations: a greyscale file for each ink, for risograph and screen printing."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Reals
from ..colour import encode, to_oklab
from ..errors import PetriError
from ..export.formats import PNG, check_fits, format_for
from ..export.page import Page, Space
from ..export.sheet import Layout, Sheet
from ..files import require_space
from ..printing.inks import boldest, hex_of
from ..printing.separator import Separator, one_ink
from ..printing.shapes import BLACK
from .caption import caption, label_for
from .claims import claim_file
from .destination import OR_OVERWRITE
from .drawing import Drawing
from .plotting import inks_of
from .print_sheet import PrintSheet
from .printers_marks import crop_marks, register_marks
from .still import StillSettings

_PREVIEW = 1600
SEPARATION = "separation"
_GREY = Space("L", None, lambda levels: levels[..., :1])


def make_separations(drawing: Drawing, settings: StillSettings) -> list[Path]:
    """Write a file for each ink, palest first, then a preview of them all printed together."""
    settings.refuse_draft("separations")
    settings.use_machine()
    recipe = drawing.recipe
    out = settings.path(f"{settings.name_for(recipe)}-separations")
    base = out / "ink.png" if out.is_dir() or not out.suffix else out
    kind = format_for(base)
    label_for(recipe, settings)  # It refuses words that it cannot letter.
    bits, largest = settings.bits or 8, settings.layout(1)
    check_fits(kind, largest, bits, "L")
    claim = partial(
        claim_file,
        recipe=recipe,
        overwrite=settings.overwrite,
        output=settings.recorded(1),
        purpose=SEPARATION,
    )
    preview = claim(base.with_name(f"{base.stem}-preview.png"))
    require_space(base, largest.pixels[0] * largest.pixels[1] // 20, "The separations", "Free some space.")

    drawing.warn_if_blank()
    inks = inks_of(drawing.marks, drawing.look, settings)
    paths = [base.with_stem(f"{base.stem}-{ink + 1}-{hex_of(colour)[1:]}") for ink, colour in enumerate(inks)]
    claims, leftovers = [*map(claim, paths)], _earlier_set(base, paths, settings.overwrite)
    provenance = drawing.provenance(settings.recorded(drawing.aspect), SEPARATION)
    with ExitStack() as drafts:  # No file appears until all are written.
        pages: Iterable[Page] = plate_pages(drawing, settings, provenance)
        kept = None
        if bits == 8 and settings.layout(drawing.aspect) == _preview_layout(drawing, settings):
            pages = kept = [*map(_painted, pages)]
        PNG.write(drafts.enter_context(preview.draft()), preview_page(drawing, settings, provenance, kept))
        for plate, page in zip(claims, pages, strict=True):
            kind.write(drafts.enter_context(plate.draft()), page)
    for path in leftovers:
        path.unlink()
    return [*paths, preview.path]


def _painted(page: Page) -> Page:
    return replace(page, bands=partial(iter, [*page.bands()]))


def plate_pages(drawing: Drawing, settings: Sheet, provenance: str = "") -> Iterator[Page]:
    inks, layout = inks_of(drawing.marks, drawing.look, settings), settings.layout(drawing.aspect)
    for ink in range(len(inks)):
        yield _separation(drawing, settings, inks, ink, layout).page(settings.bits or 8, provenance, _GREY)


def _earlier_set(base: Path, paths: list[Path], overwrite: bool) -> list[Path]:
    """The files of a set with other inks, which would otherwise be printed along with this one."""
    pattern = re.compile(rf"{re.escape(base.stem)}-\d+-[0-9a-f]{{6}}{re.escape(base.suffix)}")
    others = [
        path for path in sorted(base.parent.glob("*")) if pattern.fullmatch(path.name) and path not in paths
    ]
    if others and not overwrite:
        raise PetriError(f"{others[0]} belongs to a set with other inks. {OR_OVERWRITE}")
    return others


def _separation(drawing: Drawing, settings: Sheet, inks: Reals, ink: int, layout: Layout) -> PrintSheet:
    marks, label = drawing.marks, label_for(drawing.recipe, settings)
    name = f"Ink {ink + 1} of {len(inks)}   {hex_of(inks[ink])}"
    lettering = caption(label, layout, BLACK) if ink == boldest(inks, marks.ground) else []
    overlay = [*lettering, *crop_marks(layout), *register_marks(layout, name)]
    fitting = drawing.fitting(settings.fit)
    return PrintSheet(one_ink(marks, inks, ink), layout, overlay, fitting=fitting, make_painter=Separator)


def _preview_layout(drawing: Drawing, settings: Sheet) -> Layout:
    layout = settings.model_copy(update={"crop_marks": False, "bleed": 0}).layout(drawing.aspect)
    shrink = min(_PREVIEW / max(layout.pixels), 1)
    width, height = (max(round(side * shrink), 1) for side in layout.pixels)
    return replace(layout, pixels=(width, height), dpi=layout.dpi * shrink)


def preview_page(
    drawing: Drawing, settings: Sheet, provenance: str = "", plates: Iterable[Page] | None = None
) -> Page:
    """Transparent inks on a pale stock, or opaque ones on a dark stock. `plates` are of its own size."""
    marks, inks = drawing.marks, inks_of(drawing.marks, drawing.look, settings)
    small = _preview_layout(drawing, settings)
    plates = plates or (
        _separation(drawing, settings, inks, ink, small).page(8, "", _GREY) for ink in range(len(inks))
    )
    pale_stock = to_oklab(marks.ground)[0] > 0.55
    picture: NDArray[Any] = np.tile(encode(marks.ground), (*small.pixels[::-1], 1))
    for plate, colour in zip(plates, encode(inks), strict=True):
        cover = 1 - np.vstack([*plate.bands()]) / 255
        picture += cover * ((picture * colour if pale_stock else colour) - picture)
    return Page(small, 8, lambda: iter([np.rint(picture * 255).astype(np.uint8)]), None, provenance)
