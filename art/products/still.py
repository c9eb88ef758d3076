"""A still: one picture of one recipe."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..errors import PetriError
from ..export.formats import check_fits, format_for
from ..export.page import Format, Page
from ..export.provenance import Provenance
from ..export.sheet import Layout, Sheet
from ..files import atomic, require_space
from ..marks import Marks
from ..recipe import Recipe
from ..recording import Recording
from ..render.grid import Grid
from ..render.painter import Painter
from ..render.style import Look
from ..render.vector import draw_vectors
from ..sim.cache import record
from .destination import OUTPUTS, Destination, claim_file, name_for


class StillSettings(Sheet, Destination):
    pass


def make_still(recipe: Recipe, settings: StillSettings, fingerprint: str | None = None) -> Path:
    """Write the picture and return its path. With a `fingerprint`, refuse to draw any other recording."""
    settings.use_threads()
    path = (settings.out or OUTPUTS / f"{name_for(recipe)}-{_size_label(settings)}.png").expanduser()
    kind, look = format_for(path), Look.of(recipe)
    largest = settings.layout(1)
    check_fits(kind, largest, settings.bits or kind.depths[0])
    claim_file(path, recipe, settings.overwrite)
    require_space(path, largest.pixels[0] * largest.pixels[1] // 20, "The picture", "Free some space.")

    recording = recording_of(recipe, fingerprint)
    page = page_of(look.draw(recording), recipe, recording.fingerprint, settings, kind)
    with atomic(path) as draft:
        kind.write(draft, page)
        claim_file(path, recipe, settings.overwrite)  # Another run may have taken it meanwhile.
    return path


def recording_of(recipe: Recipe, fingerprint: str | None) -> Recording:
    recording = record(recipe)
    if fingerprint not in (None, recording.fingerprint):
        raise PetriError(
            "The file's recipe does not give the file's fingerprint, so one of them was altered. "
            "To draw the recipe anyway: petri still recipe=FILE"
        )
    return recording


def grid_for(marks: Marks, layout: Layout) -> Grid:
    return Grid.over(marks.frame, *layout.pixels, marks.period is not None, layout.bleed_pixels)


def page_of(marks: Marks, recipe: Recipe, fingerprint: str, sheet: Sheet, kind: Format) -> Page:
    layout = sheet.layout(marks.frame.width / marks.frame.height)
    grid, bits = grid_for(marks, layout), sheet.bits or kind.depths[0]
    vectors: Callable[..., None] | None = None
    if all(layer.medium == "paint" for layer in marks.layers):
        vectors = partial(draw_vectors, marks=marks, grid=grid)
    output = sheet.model_dump(mode="json", include=set(Sheet.model_fields))
    provenance = Provenance(recipe, fingerprint, output).text()
    return Page(layout, bits, lambda: Painter(marks, grid).bands(bits), vectors, provenance)


def _size_label(sheet: Sheet) -> str:
    if sheet.paper is None:
        return "x".join(map(str, sheet.size))
    return "x".join(map(str, sheet.layout(1).pixels))
