"""A still: one picture of one recipe."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from ..colour import from_hex
from ..errors import PetriError
from ..export.formats import SVG, check_fits, format_for
from ..export.page import Format, Page, Space
from ..export.sheet import Sheet
from ..files import require_space
from ..marks import Marks
from ..recipe import Recipe
from ..render.placement import Fitting
from .caption import Label, caption, label_for, type_colour
from .claims import claim_file
from .destination import Destination, name_for
from .drafts import DRAFT, LONGEST_SIDE, Drafted, DraftPainter
from .drawing import Drawing
from .lab import Lab, warn_of_gamut
from .plotting import plot_of
from .print_sheet import PrintSheet, aspect_of
from .printers_marks import crop_marks

SOFT_PROOF = "soft proof"


class StillSettings(Drafted, Lab, Sheet, Destination):
    @model_validator(mode="after")
    def _draft_is_no_print(self) -> Self:
        for_print = {
            "paper": self.paper,
            "a lab's profile": self.profile_data,
            "a bleed or crop marks": self.bleed or self.crop_marks,
            "a numbered work": self.number,
            f"over {LONGEST_SIDE:,} pixels": max(self.size) > LONGEST_SIDE,
        }
        for what in filter(for_print.get, for_print):
            self.refuse_draft(what)
        return self

    @property
    def purpose(self) -> str | None:
        return DRAFT if self.draft else SOFT_PROOF if self.previewed else None

    def name_for(self, recipe: Recipe) -> str:
        return name_for(recipe, self.model_dump(mode="json", exclude={DRAFT, *Destination.model_fields}))

    def encoding_for(self, kind: Format) -> tuple[Space, int]:
        """The colour space and the bits of such a file, if it can hold the picture."""
        self.check_draft_file(kind)
        if self.profile_data and kind is SVG:
            raise PetriError(
                "An SVG is for pens, which take no profile. Leave out profile=, or write a .pdf."
            )
        space, bits = self.space(self.open_profile(), self.transparent), self.bits or kind.depths[0]
        check_fits(kind, self.layout(1), bits, space.mode)
        return space, bits

    def output(self, aspect: float) -> dict[str, Any]:
        """As a file that goes through the profile carries them."""
        return self.recorded(aspect) | self.recorded_profile()


def make_still(drawing: Drawing, settings: StillSettings) -> Path:
    settings.use_machine()
    recipe, (width, height) = drawing.recipe, settings.layout(1).pixels
    path = settings.path(default_name(recipe, settings))
    kind = format_for(path)
    label_for(recipe, settings)  # It refuses words that it cannot letter.
    space, bits = settings.encoding_for(kind)
    claim = claim_file(path, recipe, settings.overwrite, settings.output(1), settings.purpose)
    require_space(path, width * height // 20, "The picture", "Free some space.")

    if settings.draft:
        drawing = drawing.drafted
    else:
        drawing.warn_if_blank()
    drawing.point_to_portrait()
    if not settings.gamut_warning and (profile := settings.open_profile()):
        warn_of_gamut(drawing.marks, profile)
    signature = [] if settings.draft else drawing.signature  # A draft vouches for no drawing.
    provenance = drawing.provenance(settings.output(drawing.aspect), settings.purpose, signature)
    page = still_page(drawing, settings, bits, space, provenance)
    with claim.draft() as draft:
        kind.write(draft, page)
    return path


def still_page(drawing: Drawing, settings: Sheet, bits: int, space: Space, provenance: str = "") -> Page:
    label = label_for(drawing.recipe, settings)
    sheet = print_sheet_of(drawing.marks, settings, label, drawing.look.view.is_cropped)
    sheet = replace(sheet, make_painter=DraftPainter if drawing.look.draft else drawing.painter)
    page = sheet.page(bits, provenance, space, settings.k_only is not False)
    return replace(page, plot=lambda: plot_of(sheet, drawing.look, settings))


def print_sheet_of(marks: Marks, sheet: Sheet, label: Label | None, cropped: bool = False) -> PrintSheet:
    layout = sheet.layout(aspect_of(marks))
    border = from_hex([sheet.border])[0] if sheet.border else None
    lettering = caption(label, layout, type_colour(marks.ground if border is None else border))
    fit = "fill" if sheet.panels > 1 and sheet.fit == "auto" else sheet.fit  # Or a panel might be blank.
    overlay = [*lettering, *crop_marks(layout)]
    return PrintSheet(marks, layout, overlay, border, sheet.transparent, Fitting(fit, cropped))


def default_name(recipe: Recipe, settings: StillSettings) -> str:
    size = "x".join(map(str, settings.layout(1).pixels if settings.paper else settings.size))
    ending = "-lab.tif" if settings.profile_data else "-draft.png" if settings.draft else ".png"
    if settings.previewed:
        ending = "-gamut.png" if settings.gamut_warning else "-soft-proof.png"
    return f"{settings.name_for(recipe)}-{size}{ending}"
