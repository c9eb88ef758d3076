"""A certificate: one A4 page with a work's picture, number, seed and fingerprint, to be signed."""

import math
import textwrap
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..draw.view import View
from ..errors import PetriError
from ..export.formats import PDF
from ..export.page import Backdrop, Page
from ..export.sheet import Layout, Sheet
from ..marks import Rect
from ..printing.lettering import Font, spelled_out
from ..printing.shapes import Shape, fill_all, rule
from ..traits import Traits
from .caption import Label
from .claims import claim_file
from .curation.declared import traits_in
from .drawing import Drawing
from .print_sheet import PrintSheet, window_of
from .report_page import GREY, INK, PALE
from .still import StillSettings, print_sheet_of

CERTIFICATE = "certificate"
_A4 = Layout((2480, 3508), (210, 297), 300, 0)
_LEFT, _MIDDLE, _RIGHT = 36.0, 105.0, 174.0
_VALUES = 62.0
_PICTURE = Rect(_LEFT, 37, _RIGHT, 175)
_TABLE = 204.0
_TRAIT_ROW, _TRAIT_COLUMNS = 12.0, 4
_SEED_LINE = 72
_STATEMENT = (
    "This work was grown by a simulation from the seed above. The fingerprint identifies all that the",
    "simulation recorded. The PDF of this page holds the recipe: petri verify grows it again and compares.",
)


def make_certificate(drawing: Drawing, settings: StillSettings, traits: Traits | None = None) -> Path:
    """The print's own `settings` give the title, the artist, the number and the paper.

    The work's `traits` are measured unless they are given.
    """
    settings.refuse_draft("a certificate")
    settings.use_machine()
    recipe = drawing.recipe
    path = settings.path(f"{settings.name_for(recipe)}-certificate.pdf")
    if path.suffix.lower() != ".pdf":
        raise PetriError(f"A certificate is a PDF, and {path} is not. End out= in .pdf.")
    Label.of(
        recipe, settings.title, settings.artist, settings.number
    )  # It refuses words that it cannot letter.
    claim = claim_file(path, recipe, settings.overwrite, settings.recorded(1), CERTIFICATE)

    drawing.warn_if_blank()
    provenance = drawing.provenance(settings.recorded(drawing.aspect), CERTIFICATE)
    printed = print_sheet_of(drawing.marks, settings, None, drawing.look.view.is_cropped)
    with claim.draft() as draft:
        PDF.write(draft, certificate_page(drawing, settings, printed, provenance, traits))
    return path


def certificate_page(
    drawing: Drawing, settings: Sheet, printed: PrintSheet, provenance: str = "", traits: Traits | None = None
) -> Page:
    traits = traits_in(drawing) if traits is None else traits
    lift = _TRAIT_ROW * math.ceil(len(traits) / _TRAIT_COLUMNS)  # The picture gives way to them.
    room = Rect(_LEFT + lift / 2, _PICTURE.top, _RIGHT - lift / 2, _PICTURE.bottom - lift)
    recipe, backdrop = drawing.recipe, _picture(printed, drawing.look.view, room)
    label = Label.of(recipe, settings.title, settings.artist, settings.number)
    facts = {"Edition": label.number, "Piece": spelled_out(recipe.piece), "Seed": label.seed}
    if settings.paper:
        trim = settings.model_copy(update={"panel": 1}).layout(drawing.aspect).trim
        which = f"{settings.panel} of " if settings.panel else ""
        panels = f"{which}{settings.panels} panels, each " if settings.panels > 1 else ""
        facts["Sheet"] = f"{panels}{trim.width:.5g} \u00d7 {trim.height:.5g} mm"
    facts["Fingerprint"] = drawing.recording.fingerprint
    shapes = [
        *_heading(label, backdrop.place, room),
        *_traits(traits, _TABLE - lift),
        *_table(facts),
        *_foot(),
    ]
    vectors = partial(fill_all, shapes)
    words = [(shape.text, shape.bounds) for shape in shapes if shape.text]
    return Page(_A4, 8, backdrop.bands, vectors, provenance, backdrop=backdrop, words=words)


def _picture(printed: PrintSheet, view: View, room: Rect) -> Backdrop:
    """What the print shows of the work, as large as fits, in the middle of its place."""
    shown = printed.placement.shown.inside(printed.layout.area)
    if view.zoom <= 1 and not view.is_cropped:  # Beyond the whole frame there is only ground.
        shown = shown.inside(printed.placement.on_sheet(printed.marks.frame))
    zoom = room.width / max(shown.width, shown.height)
    width, height, middle = shown.width * zoom, shown.height * zoom, (room.top + room.bottom) / 2
    place = Rect(_MIDDLE - width / 2, middle - height / 2, _MIDDLE + width / 2, middle + height / 2)
    columns, rows = (max(round(side * zoom * _A4.scale[0]), 1) for side in printed.layout.millimetres)
    small = replace(
        printed, layout=replace(printed.layout, pixels=(columns, rows)), overlay=(), transparent=False
    )
    window = window_of(shown, small.layout)
    return Backdrop(place, (window.width, window.height), lambda: iter([small.paint(window, 8)]))


def _heading(label: Label, picture: Rect, place: Rect) -> list[Shape]:
    room, below = _RIGHT - _LEFT, (picture.bottom + place.bottom) / 2
    lines = (
        ("CERTIFICATE OF AUTHENTICITY", Font("", 3.1, INK, 0.28), 27.0),
        (label.title, Font("LightIt", 9, INK), below + 14.5),
        (label.artist, Font("", 3.5, INK, 0.08), below + 21.5),
    )
    return [font.within(text, room).set(text, _MIDDLE, y, 0.5) for text, font, y in lines if text]


def _traits(traits: Traits, top: float) -> list[Shape]:
    """In rows that are as full as each other."""
    rows = math.ceil(len(traits) / _TRAIT_COLUMNS)
    shapes = [rule(_LEFT, y, _RIGHT, y, 0.12, PALE) for y in (top + _TRAIT_ROW * row for row in range(rows))]
    for index, (name, value) in enumerate(traits.items()):
        columns = math.ceil(len(traits) / rows)
        (row, column), width = divmod(index, columns), (_RIGHT - _LEFT) / columns
        lines = ((name.upper(), Font("", 2.2, GREY, 0.18), 4.4), (str(value), Font("", 3.3, INK, 0.01), 9.0))
        for words, font, drop in lines:
            text = spelled_out(textwrap.shorten(words, 60) or " ")
            shapes.append(
                font.within(text, width - 3).set(text, _LEFT + width * column, top + _TRAIT_ROW * row + drop)
            )
    return shapes


def _table(facts: dict[str, str]) -> list[Shape]:
    rows = {name: value for name, value in facts.items() if value}
    lines = {
        name: textwrap.wrap(value, max(_SEED_LINE, len(value) // 3 + 1), drop_whitespace=False)
        for name, value in rows.items()
    }
    extra = sum(len(parts) - 1 for parts in lines.values())
    top, pitch = _TABLE, min(7.6, (39 - 3.4 * extra) / len(rows))
    shapes = [rule(_LEFT, top, _RIGHT, top, 0.12, PALE)]
    for name, parts in lines.items():
        baseline = top + pitch / 2 + 1.05
        shapes.append(Font("", 2.2, GREY, 0.18).set(name.upper(), _LEFT, baseline - 0.1))
        font = min(
            (Font("", 3.3, INK, 0.01).within(part, _RIGHT - _VALUES) for part in parts),
            key=lambda font: font.size,
        )
        shapes += [font.set(part, _VALUES, baseline + 3.4 * line) for line, part in enumerate(parts)]
        top += pitch + 3.4 * (len(parts) - 1)
        shapes.append(rule(_LEFT, top, _RIGHT, top, 0.12, PALE))
    return shapes


def _foot() -> list[Shape]:
    shapes = []
    for name, left, right in (("SIGNATURE", _LEFT, 124.0), ("DATE", 134.0, _RIGHT)):
        shapes += [rule(left, 262, right, 262, 0.15, INK), Font("", 2.2, GREY, 0.18).set(name, left, 266)]
    small = Font("It", 2.6, GREY, 0.01)
    return shapes + [small.set(text, _MIDDLE, 277 + 3.7 * line, 0.5) for line, text in enumerate(_STATEMENT)]
