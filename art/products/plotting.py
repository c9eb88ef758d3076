"""A sheet as a plot: the strokes of each pen, in millimetres."""

import math

import numpy as np

from .. import progress
from ..arrays import Reals
from ..draw.look import Look
from ..export.page import Plot
from ..export.sheet import USUAL_COATS, Sheet
from ..marks import Marks, Paths, Rect
from ..printing.coats import thinned
from ..printing.inks import boldest, hex_of, inks_for
from ..printing.polylines import Line, clipped, in_order, simplified
from ..printing.strokes import strokes_of
from .print_sheet import PrintSheet
from .printers_marks import crop_lines

TOLERANCE = 0.02
"""Millimetres that a simplified path may stray: finer than a plotter steps."""
_FINELINER = 0.3
_DRAWING, _TRAVEL, _LIFT = 40, 100, 0.3
"""Of a desktop plotter: mm/s with the pen down and up, and the seconds to lower and raise it."""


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
    if most := USUAL_COATS if settings.coats is None else settings.coats:
        before, pens = _length(pens), thinned(pens, nib, most, layout.millimetres)
        if (spared := before - _length(pens)) > 0.005 * before:
            progress.note(
                f"{spared / before:.0%} of the line is left out where the paper already has {most:g} coats. "
                "coats= changes that."
            )
    lettering = [line for shape in sheet.overlay if shape.text for line in shape.polylines()]
    pens[boldest(inks, marks.ground)] += [*lettering, *np.reshape(crop_lines(layout), (-1, 2, 2))]
    plotted = [
        (hex_of(ink), in_order([simplified(line, TOLERANCE) for line in lines]))
        for ink, lines in zip(inks, pens, strict=True)
        if lines
    ]
    progress.note(f"Pens: {len(plotted)}, of {nib:.2g} mm. {_effort([lines for _, lines in plotted])}")
    if any(layer.medium != "paint" for layer in marks.layers):
        progress.note(
            "A pen has no tone, so this style's became the spacing of lines. A .pdf keeps the tone."
        )
    if marks.underlay:
        progress.note("A plot is made on real paper, so the ground's texture or picture is left out.")
    return Plot(nib, None if settings.transparent else hex_of(marks.ground), plotted)


def _length(pens: list[list[Line]]) -> float:
    return float(sum(np.hypot(*np.diff(line, axis=0).T).sum() for lines in pens for line in lines))


def _effort(pens: list[list[Line]]) -> str:
    """Each pen starts from the corner of the sheet and returns there."""
    drawn, strokes, lifted = _length(pens), sum(map(len, pens)), 0.0
    for lines in pens:
        ends = np.vstack([(0, 0), *(line[[0, -1]] for line in lines), (0, 0)])
        lifted += np.hypot(*(ends[1::2] - ends[::2]).T).sum()
    minutes = math.ceil((drawn / _DRAWING + lifted / _TRAVEL + strokes * _LIFT) / 60)
    time = f"{minutes // 60} h {minutes % 60} min" if minutes >= 60 else f"{minutes} min"
    return (
        f"Strokes: {strokes:,}, {drawn / 1000:,.1f} m with the pen down and {lifted / 1000:,.1f} m up. "
        f"About {time} at {_DRAWING} mm/s."
    )


def _own_nib(marks: Marks, scale: float) -> float:
    widths = [mark.width for layer in marks.layers for mark in layer.marks if isinstance(mark, Paths)]
    if any(layer.medium != "paint" for layer in marks.layers) or not sum(map(len, widths)):
        return _FINELINER
    return max(round(float(np.median(np.concatenate(widths))) * scale, 2), 0.05)
