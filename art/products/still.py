"""A still: one picture of one recipe."""

from dataclasses import replace
from pathlib import Path

from ..errors import PetriError
from ..export.formats import SVG, check_fits, format_for
from ..export.provenance import Provenance
from ..export.sheet import Sheet
from ..files import atomic, require_space
from ..marks import Marks
from ..recipe import Recipe
from ..recording import Recording
from ..render.colour import from_hex
from ..render.style import Look
from ..sim.cache import record
from .destination import OUTPUTS, Destination, name_for
from .furniture import Label, caption, crop_marks, label_for, type_colour
from .impression import Impression, aspect_of, grid_for
from .lab import Lab, warn_of_gamut
from .plotting import plot_of
from .purpose import PURPOSE, claim_for

__all__ = ["StillSettings", "grid_for", "impression_of", "make_still", "recording_of"]


class StillSettings(Lab, Sheet, Destination):
    pass


def make_still(
    recipe: Recipe, settings: StillSettings, fingerprint: str | None = None, number: str | None = None
) -> Path:
    """Write the picture and return its path. With a `fingerprint`, refuse to draw any other recording.

    `number`, such as "7/50", goes into the caption if there is one.
    """
    settings.use_machine()
    if number and settings.captioned:
        settings = settings.model_copy(update={"number": number})
    path = (settings.out or OUTPUTS / _default_name(recipe, settings)).expanduser()
    kind, look, label = format_for(path), Look.of(recipe), label_for(recipe, settings)
    profile, largest = settings.open_profile(), settings.layout(1)
    if profile and kind is SVG:
        raise PetriError("An SVG is for pens, which take no profile. Leave out profile=, or write a .pdf.")
    space, bits = settings.space(profile, settings.transparent), settings.bits or kind.depths[0]
    purpose = "soft proof" if settings.previewed else None
    check_fits(kind, largest, bits, space.mode)
    claim_for(purpose, path, recipe, settings.overwrite)
    require_space(path, largest.pixels[0] * largest.pixels[1] // 20, "The picture", "Free some space.")

    recording = recording_of(recipe, fingerprint)
    marks = look.draw(recording)
    if profile and not settings.gamut_warning:
        warn_of_gamut(marks, profile)
    impression = impression_of(marks, settings, label)
    output = settings.recorded(aspect_of(marks)) | ({PURPOSE: purpose} if purpose else {})
    page = impression.page(bits, Provenance(recipe, recording.fingerprint, output).text(), space)
    with atomic(path) as draft:
        kind.write(draft, replace(page, plot=lambda: plot_of(impression, look, settings)))
        claim_for(purpose, path, recipe, settings.overwrite)  # Another run may have taken it meanwhile.
    return path


def recording_of(recipe: Recipe, fingerprint: str | None) -> Recording:
    recording = record(recipe)
    if fingerprint not in (None, recording.fingerprint):
        raise PetriError(
            "The file's recipe does not give the file's fingerprint, so one of them was altered. "
            "To draw the recipe anyway: petri still recipe=FILE"
        )
    return recording


def impression_of(marks: Marks, sheet: Sheet, label: Label | None) -> Impression:
    layout = sheet.layout(aspect_of(marks))
    border = from_hex([sheet.border])[0] if sheet.border else None
    lettering = caption(label, layout, type_colour(marks.ground if border is None else border))
    return Impression(marks, layout, [*lettering, *crop_marks(layout)], border, sheet.transparent)


def _default_name(recipe: Recipe, settings: StillSettings) -> str:
    """A preview or a lab's file never takes the master's name."""
    size = "x".join(map(str, settings.layout(1).pixels if settings.paper else settings.size))
    if settings.previewed:
        return f"{name_for(recipe)}-{size}-{'gamut' if settings.gamut_warning else 'soft-proof'}.png"
    return f"{name_for(recipe)}-{size}{'-lab.tif' if settings.profile_data else '.png'}"
