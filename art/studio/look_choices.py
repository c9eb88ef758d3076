"""Choosing styles, palettes and portraits. A style or palette that a work has had comes back as it was."""

import contextlib

from ..compose.catalogue import Catalogue
from ..draw.look import Look
from ..draw.palette import Palette
from ..errors import PetriError
from ..params import parse
from ..recipe import Section
from .editor import Editor
from .work import Work, tried_in


def with_style(editor: Editor, work: Work, number: int, name: str | None) -> Work:
    """Another style for a layer. The next free number adds a layer, and no name removes one."""
    styles = list(work.base.styles)
    if name is None:
        return editor.with_values(work, {}, {f"style.{number}": None})
    editor.require("style", name)
    if number >= len(styles):
        return editor.with_values(work, {}, {f"style.{number}": name})
    if styles[number]["name"] == name:
        return work
    work = work.but(tried=work.tried | tried_in(work.base))
    if before := work.tried.get(f"style.{number} {name}"):
        styles[number] = before
        with contextlib.suppress(PetriError):  # It may name a species that has gone.
            return editor.with_values(work, {"style": styles})
    return editor.with_values(work, {}, {f"style.{number}" if len(styles) > 1 else "style": name})


def with_layer_raised(editor: Editor, work: Work, number: int) -> Work:
    styles = list(work.base.styles)
    if number + 1 >= len(styles):
        raise PetriError(f"Layer {number} has no layer above it.")
    styles[number : number + 2] = styles[number + 1], styles[number]
    return editor.with_values(work, {"style": styles})


def with_palette(editor: Editor, work: Work, name: str) -> Work:
    if work.base.palette["name"] == name:
        return work
    work = work.but(tried=work.tried | tried_in(work.base))
    if not (palette := work.tried.get(f"palette {name}")):
        editor.require("palette", name)
        palette = {key: it for key, it in palette_named(editor.catalogue, name).items() if key != "shift"}
    return editor.with_values(work, {"palette": palette})


def with_portrait(editor: Editor, work: Work, organism: str) -> Work:
    """Of an organism in the recording's last frame, whole."""
    view = Look.of(work.base).view
    wanted = {"follow": organism, "window": [view.window[0], 1], "crop": [0, 0, 1, 1], "zoom": 1}
    wanted |= {"pan": [0, 0], "plate": None, "rest": view.rest if view.follow else "dimmed"}
    return editor.with_values(
        work, {"view": {key: it for key, it in wanted.items() if it != getattr(view, key)}}
    )


def palette_named(catalogue: Catalogue, name: str) -> Section:
    colours = catalogue.merged("palette", "_base") | catalogue.merged("palette", name)
    return parse(Palette, colours | {"name": name}).stored()
