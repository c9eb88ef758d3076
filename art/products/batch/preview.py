"""A work's file as one small picture."""

from dataclasses import replace

from PIL import Image

from ...colour import encode
from ...marks import Rect
from ...render.painter import FINEST
from ..caption import label_for
from ..drawing import Drawing
from ..loop import Film
from ..panels import panels_of
from ..still import StillSettings, print_sheet_of

_WALL = "#fbfaf7"
"""The gallery's, which shows between panels."""


def poster_of(drawing: Drawing, film: Film) -> Image.Image:
    """A frame of it, on the work's ground if it has none."""
    frame = Image.fromarray(film.poster).convert("RGBA")
    ground = Image.new(
        "RGBA", frame.size, tuple(round(255 * level) for level in encode(drawing.marks.ground))
    )
    return Image.alpha_composite(ground, frame).convert("RGB")


def preview_of(drawing: Drawing, settings: StillSettings) -> Image.Image:
    """The print with its sheet, margin, border and caption, and its panels side by side."""
    whole, (_, proof) = settings.layout(drawing.aspect), drawing.assessed
    width, height = whole.millimetres
    same_shape = abs(width / height / drawing.aspect - 1) * max(whole.pixels) <= 1
    if same_shape and settings.panels == 1 and whole.area == Rect(0, 0, width, height):
        return proof
    panels, label = panels_of(settings), label_for(drawing.recipe, settings)
    sheets = [print_sheet_of(drawing.marks, one, label, drawing.look.view.is_cropped) for one in panels]
    (width, height), gap = sheets[0].layout.millimetres, settings.gap
    scale = FINEST / max(len(sheets) * (width + gap) - gap, height)
    columns, rows = max(round(width * scale), 1), max(round(height * scale), 1)
    pitch = columns + round(gap * scale)
    preview = Image.new("RGB", (pitch * (len(sheets) - 1) + columns, rows), _WALL)
    for index, sheet in enumerate(sheets):
        small = replace(sheet, layout=replace(sheet.layout, pixels=(columns, rows)), transparent=False)
        preview.paste(Image.fromarray(small.paint(small.grid.whole, 8)), (index * pitch, 0))
    return preview
