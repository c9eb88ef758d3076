"""A still: one picture of one recipe."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ..colour import from_hex
from ..errors import PetriError
from ..export.formats import SVG, check_fits, format_for
from ..export.page import Format, Space
from ..export.sheet import Sheet
from ..files import require_space
from ..marks import Marks
from ..recipe import Recipe
from .caption import Label, caption, label_for, type_colour
from .destination import Destination, claim_file, claimed, name_for
from .drawing import Drawing
from .lab import Lab, warn_of_gamut
from .plotting import plot_of
from .print_sheet import PrintSheet, aspect_of
from .printers_marks import crop_marks


class StillSettings(Lab, Sheet, Destination):
    def name_for(self, recipe: Recipe) -> str:
        return name_for(recipe, self.model_dump(mode="json", exclude={*Destination.model_fields}))

    def encoding_for(self, kind: Format) -> tuple[Space, int]:
        """The colour space and the bits of such a file, if it can hold the picture."""
        if self.profile_data and kind is SVG:
            raise PetriError(
                "An SVG is for pens, which take no profile. Leave out profile=, or write a .pdf."
            )
        space, bits = self.space(self.open_profile(), self.transparent), self.bits or kind.depths[0]
        check_fits(kind, self.layout(1), bits, space.mode)
        return space, bits


def make_still(drawing: Drawing, settings: StillSettings) -> Path:
    settings.use_machine()
    recipe, (width, height) = drawing.recipe, settings.layout(1).pixels
    path = settings.path(_default_name(recipe, settings))
    kind, label = format_for(path), label_for(recipe, settings)
    space, bits = settings.encoding_for(kind)
    purpose = "soft proof" if settings.previewed else None
    claim = partial(claim_file, path, recipe, settings.overwrite, purpose)
    claim()
    require_space(path, width * height // 20, "The picture", "Free some space.")

    if not settings.gamut_warning and (profile := settings.open_profile()):
        warn_of_gamut(drawing.marks, profile)
    sheet = print_sheet_of(drawing.marks, settings, label)
    page = sheet.page(bits, drawing.provenance(settings.recorded(drawing.aspect), purpose), space)
    with claimed(path, claim) as draft:
        kind.write(draft, replace(page, plot=lambda: plot_of(sheet, drawing.look, settings)))
    return path


def print_sheet_of(marks: Marks, sheet: Sheet, label: Label | None) -> PrintSheet:
    layout = sheet.layout(aspect_of(marks))
    border = from_hex([sheet.border])[0] if sheet.border else None
    lettering = caption(label, layout, type_colour(marks.ground if border is None else border))
    return PrintSheet(marks, layout, [*lettering, *crop_marks(layout)], border, sheet.transparent)


def _default_name(recipe: Recipe, settings: StillSettings) -> str:
    size = "x".join(map(str, settings.layout(1).pixels if settings.paper else settings.size))
    ending = "-lab.tif" if settings.profile_data else ".png"
    if settings.previewed:
        ending = "-gamut.png" if settings.gamut_warning else "-soft-proof.png"
    return f"{settings.name_for(recipe)}-{size}{ending}"
