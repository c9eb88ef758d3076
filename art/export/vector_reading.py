"""The strokes and fills of our own SVG and PDF, painted so that they can be compared as pixels.

Their text cannot be compared: its digits and the order of its strokes vary between machines and cairos.
"""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import cairo
import numpy as np

from ..arrays import Bytes

_PIXELS = 1500
_PDF_WORD = re.compile(rb"<[0-9a-fA-F]+>|[^\s\[\]<>]+")
_LEFT_TO_CAIRO = {b"J", b"j", b"M", b"d", b"ri", b"i"}
"""Operators that change next to nothing, and that cairo's versions write at different places."""


class Painted(NamedTuple):
    pixels: Bytes
    rest: Counter[object]
    """What is in the drawing besides, which must be exactly the same."""


class _Canvas:
    """Mid-grey, on which both dark and pale marks show."""

    def __init__(self, width: float, height: float) -> None:
        scale = _PIXELS / max(width, height)
        self.levels = np.zeros((max(round(height * scale), 1), max(round(width * scale), 1), 4), np.uint8)
        surface = cairo.ImageSurface.create_for_data(
            self.levels.data, cairo.FORMAT_RGB24, self.levels.shape[1], len(self.levels)
        )
        self.context = cairo.Context(surface)
        self.context.set_source_rgb(0.5, 0.5, 0.5)
        self.context.paint()
        self.context.scale(scale, scale)
        self.context.set_line_cap(cairo.LINE_CAP_ROUND)
        self.context.set_line_join(cairo.LINE_JOIN_ROUND)

    def finish(self, rest: Counter[object]) -> Painted:
        self.context.get_target().flush()
        return Painted(self.levels[..., :3], rest)


def painted_svg(path: Path) -> Painted:
    root = ElementTree.parse(path).getroot()
    canvas = _Canvas(*map(float, root.attrib["viewBox"].split()[2:]))
    context, rest = canvas.context, Counter[object]()
    for element in root.iter():
        tag, attributes = element.tag.rpartition("}")[2], dict(element.attrib)
        if tag == "g" and (colour := re.fullmatch("#([0-9a-f]{6})", attributes.pop("stroke", ""))):
            context.set_source_rgb(*(level / 255 for level in bytes.fromhex(colour[1])))
            context.set_line_width(float(attributes["stroke-width"]))
            del attributes["{http://www.inkscape.org/namespaces/inkscape}label"]  # It repeats the colour.
        if tag == "path" and [*attributes] == ["d"] and re.fullmatch(r"M[-\d., ]+", attributes["d"]):
            for point in attributes["d"][1:].split():
                context.line_to(*map(float, point.split(",")))
            context.stroke()
        else:
            rest[tag, *sorted(attributes.items())] += 1
    return canvas.finish(rest)


def painted_pdf(content: bytes, size: tuple[float, float], opacities: dict[bytes, float]) -> Painted:
    """`content` is a page's operators, and `opacities` are those of its named graphics states."""
    canvas = _Canvas(*size)
    context, rest = canvas.context, Counter[object]()
    inks: dict[str, list[float]] = {"fill": [0, 0, 0], "stroke": [0, 0, 0], "opacity": [1]}
    saved: list[dict[str, list[float]]] = []
    plain = {b"m": context.move_to, b"l": context.line_to, b"c": context.curve_to, b"re": context.rectangle}
    plain |= {b"h": context.close_path, b"n": context.new_path, b"w": context.set_line_width}
    operands: list[bytes] = []
    for found in _PDF_WORD.finditer(content):
        if not (word := found[0])[:1].isalpha():
            operands.append(word)
            continue
        if word in plain:
            plain[word](*map(float, operands))  # type: ignore[operator]
        elif word.lower() in (b"g", b"rg", b"k"):
            inks["fill" if word.islower() else "stroke"] = _rgb([*map(float, operands)])
        elif word == b"gs":
            inks["opacity"] = [opacities.get(operands[0], 1)]
        elif word == b"cm":
            context.transform(cairo.Matrix(*map(float, operands)))
        elif word == b"q":
            saved.append(dict(inks))
            context.save()
        elif word == b"Q":
            inks = saved.pop()
            context.restore()
        elif word in (b"f", b"f*", b"S", b"W", b"W*", b"Do"):
            context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD if b"*" in word else cairo.FILL_RULE_WINDING)
            context.set_source_rgba(*inks["stroke" if word == b"S" else "fill"], *inks["opacity"])
            if word == b"Do":  # An image, which is compared apart. Its place is compared here.
                context.set_source_rgb(0.4, 0.4, 0.4)
                context.rectangle(0, 0, 1, 1)
            {b"S": context.stroke, b"W": context.clip_preserve}.get(word[:1], context.fill)()
        elif word not in _LEFT_TO_CAIRO:
            rest[word, *(operand for operand in operands if operand.startswith(b"<"))] += 1
        operands.clear()
    return canvas.finish(rest)


def _rgb(colour: list[float]) -> list[float]:
    if len(colour) == 4:
        return [(1 - ink) * (1 - colour[3]) for ink in colour[:3]]
    return colour * 3 if len(colour) == 1 else colour
