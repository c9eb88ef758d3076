"""A sheet as a plot: the strokes of each pen, in millimetres."""

import numpy as np

from .. import progress
from ..arrays import Reals
from ..draw.look import Look
from ..export.page import Plot
from ..export.sheet import Sheet
from ..marks import Marks, Paths, Rect
from ..printing.inks import boldest, hex_of, inks_for
from ..printing.polylines import Line, clipped, in_order, simplified
from ..printing.strokes import strokes_of
from .print_sheet import PrintSheet
from .printers_marks import crop_lines

TOLERANCE = 0.02
"""Millimetres that a simplified path may stray: finer than a plotter steps."""
_FINELINER = 0.3


def inks_of(marks: Marks, look: Look, settings: Sheet) -> Reals:
    return inks_for(marks, look.inks(len(look.palette.colours)), settings.inks)


def plot_of(sheet: PrintSheet, look: Look, settings: Sheet) -> Plot:
    marks, layout = sheet.marks, sheet.layout
    # Placed in millimetres, not by the pixel grid, so that dpi has no say in a plot.
    (frame, area, _, shown), scale = sheet.placement, sheet.placement.scale
    origin = (np.add(area[:2], area[2:]) - np.add(frame[:2], frame[2:]) * scale) / 2
    reach = Rect(*(np.array(shown) - np.tile(origin, 2)) / scale)
    inks, nib = inks_of(marks, look, settings), settings.nib or _own_nib(marks, scale)

    pens: list[list[Line]] = [[] for _ in inks]
    for pen, line in strokes_of(marks, inks, nib / scale, reach):
        pens[pen] += clipped(line * scale + origin, shown)
    if not any(pens):
        progress.warn(
            "The plot is blank: nothing in the picture became a stroke. Try a finer nib=, or a .pdf."
        )
    lettering = [line for shape in sheet.overlay if shape.text for line in shape.polylines()]
    pens[boldest(inks, marks.ground)] += [*lettering, *np.reshape(crop_lines(layout), (-1, 2, 2))]
    plotted = [
        (hex_of(ink), in_order([simplified(line, TOLERANCE) for line in lines]))
        for ink, lines in zip(inks, pens, strict=True)
        if lines
    ]
    lines = [line for _, drawn in plotted for line in drawn]
    metres = sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in lines) / 1000
    progress.note(f"Pens: {len(plotted)}, of {nib:.2g} mm. Strokes: {len(lines):,}, {metres:,.1f} m in all.")
    if any(layer.medium != "paint" for layer in marks.layers):
        progress.note(
            "A pen has no tone, so this style's became the spacing of lines. A .pdf keeps the tone."
        )
    if marks.underlay:
        progress.note("A plot is made on real paper, so the ground's texture or picture is left out.")
    return Plot(nib, None if settings.transparent else hex_of(marks.ground), plotted)


def _own_nib(marks: Marks, scale: float) -> float:
    widths = [mark.width for layer in marks.layers for mark in layer.marks if isinstance(mark, Paths)]
    if any(layer.medium != "paint" for layer in marks.layers) or not sum(map(len, widths)):
        return _FINELINER
    return max(round(float(np.median(np.concatenate(widths))) * scale, 2), 0.05)
