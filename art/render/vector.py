"""The cairo painter: marks as strokes and fills, for pixels and PDF alike."""

from dataclasses import dataclass, replace
from itertools import groupby

import cairo
import numpy as np

from ..arrays import Doubles, Flags, Floats, Longs, Reals
from ..colour import encode
from ..jit import helper, kernel
from ..marks import CairoMark, Dots, Mark, Marks, Paths, Wash, flat
from . import cairo_calls as calls
from .culling import RUN, Fragments, fragments_of
from .grid import Grid, Window
from .spline import handles

MOST_VECTOR_POINTS = 2_000_000
"""More would make a PDF that readers and printers choke on."""
_OPAQUE = 0.85
"""From this opacity, round ends that overlap show less than the seam between square ones."""
_BUTT, _ROUND = int(cairo.LINE_CAP_BUTT), int(cairo.LINE_CAP_ROUND)


class MarkDrawer:
    """Draws fragments of a mark. A path is one stroke or fill, of mean width and opacity and mid shade."""

    def __init__(self, mark: Paths | Dots, scale: float) -> None:
        """Drawing units are `scale` to the canvas unit, since cairo's coordinates are fixed-point."""
        self.mark, self.scale = mark, float(scale)
        opacity: Reals = mark.opacity
        size: Reals
        shade = mark.shade
        if isinstance(mark, Paths):
            lengths = np.diff(mark.starts)
            size = np.add.reduceat(mark.width, mark.starts[:-1]) / lengths * scale
            opacity = np.add.reduceat(opacity, mark.starts[:-1]) / lengths
            shade = shade[mark.starts[:-1] + lengths // 2]
            self.filled = np.zeros(len(lengths), bool) if mark.filled is None else mark.filled
        else:
            size = mark.radius * scale
        self.pens = np.empty((len(size), 5))
        """For each path or dot: red, green, blue, opacity, and its width or radius."""
        self.pens[:, :3], self.pens[:, 3], self.pens[:, 4] = (
            encode(mark.colours)[shade],
            opacity.clip(0, 1),
            size,
        )

    def draw(self, context: cairo.Context, fragments: Fragments) -> None:
        mark, spans, offsets = self.mark, fragments.spans, fragments.offsets
        if isinstance(mark, Paths):
            context.set_line_join(cairo.LINE_JOIN_ROUND)
            order = np.lexsort((spans[:, 1], *offsets.T, spans[:, 0]))
            runs, paths = (spans[order], offsets[order]), (mark.points, mark.starts, self.filled)
            _, top, _, bottom = context.clip_extents()
            how = self.pens, self.scale, bool(mark.spliced), top - 1, bottom + 1
            _draw_paths(calls.address_of(context), *runs, *paths, *how)
        else:
            chosen = spans[:, 0]
            centres = (mark.centres[chosen] + offsets) * self.scale
            _draw_dots(calls.address_of(context), centres, self.pens[chosen])
        context.new_path()  # pycairo raises here, if cairo has failed.


@kernel
def _draw_dots(context: int, centres: Doubles, pens: Doubles) -> None:
    for i in range(len(centres)):
        calls.set_source_rgba(context, pens[i, 0], pens[i, 1], pens[i, 2], pens[i, 3])
        calls.arc(context, centres[i, 0], centres[i, 1], pens[i, 4], 0.0, 2 * np.pi)
        calls.fill(context)


@helper
def _placed(x: float, y: float, place: tuple[float, float, float, bool]) -> tuple[float, float]:
    """A shape is rounded as cairo would before it is moved, so that all its copies are alike."""
    scale, dx, dy, rounded = place
    if rounded:
        return np.rint(x * scale * 256) / 256 + dx, np.rint(y * scale * 256) / 256 + dy
    return x * scale + dx, y * scale + dy


@kernel
def _draw_paths(
    context: int,
    spans: Longs,
    offsets: Doubles,
    points: Floats,
    starts: Longs,
    filled: Flags,
    pens: Doubles,
    scale: float,
    spliced: bool,
    top: float,
    bottom: float,
) -> None:
    """The runs of each path, and of each copy of it, must come together and in order."""
    drawing, reached = -1, (-1, 0.0, 0.0)
    for run in range(len(spans)):
        path, first, dx, dy = spans[run, 0], spans[run, 1], offsets[run, 0] * scale, offsets[run, 1] * scale
        begin, last = starts[path], starts[path + 1] - 1
        if filled[path] and first != begin:  # Its first run stands for the whole shape.
            continue
        if path != drawing:
            calls.stroke(context)
            calls.set_source_rgba(context, pens[path, 0], pens[path, 1], pens[path, 2], pens[path, 3])
            calls.set_line_width(context, pens[path, 4])
            calls.set_line_cap(context, _BUTT if spliced and pens[path, 3] < _OPAQUE else _ROUND)
            drawing = path
        place = (scale, dx, dy, filled[path])
        x, y = _placed(points[first, 0], points[first, 1], place)
        if reached != (first, dx, dy):
            calls.move_to(context, x, y)
        stop, unseen = last if filled[path] else min(first + RUN, last), False
        for i in range(first, stop):
            ax, ay, bx, by = handles(points, i, begin, last)
            ax, ay = _placed(points[i, 0] + ax, points[i, 1] + ay, place)
            bx, by = _placed(points[i + 1, 0] + bx, points[i + 1, 1] + by, place)
            to_x, to_y = _placed(points[i + 1, 0], points[i + 1, 1], place)
            # Above or below what is seen, a straight line fills the same. Beside it, cairo would round anew.
            hidden = filled[path] and (max(y, ay, by, to_y) < top or min(y, ay, by, to_y) > bottom)
            if unseen and not hidden:
                calls.line_to(context, x, y)
            unseen, x, y = hidden, to_x, to_y
            if not unseen:
                calls.curve_to(context, ax, ay, bx, by, x, y)
        if unseen:
            calls.line_to(context, x, y)
        reached = (stop, dx, dy)
        if filled[path]:
            calls.fill(context)
    calls.stroke(context)


@dataclass(frozen=True)
class PartDrawer:
    """Draws fragments of a mark that knows how to draw itself."""

    mark: CairoMark
    scale: float

    def draw(self, context: cairo.Context, fragments: Fragments) -> None:
        for part, offset in zip(fragments.spans[:, 0].tolist(), fragments.offsets.tolist(), strict=True):
            context.save()
            context.scale(self.scale, self.scale)
            context.translate(*offset)
            self.mark.draw(context, part)
            context.restore()
            context.new_path()


def drawer_for(mark: Mark, scale: float) -> MarkDrawer | PartDrawer:
    assert isinstance(mark, Paths | Dots | CairoMark), "cairo draws no washes or meshes"
    return PartDrawer(mark, scale) if isinstance(mark, CairoMark) else MarkDrawer(mark, scale)


def draw_vectors(context: cairo.Context, marks: Marks, grid: Grid, window: Window) -> None:
    """Draw the layers, which must all be paint, clipped to `window`, in units of the grid's pixels."""
    context.rectangle(*window)
    context.clip()
    context.translate(-grid.left * grid.scale, -grid.top * grid.scale)
    for group, layers in groupby(marks.layers, lambda layer: layer.group):
        if group:
            context.push_group()
        for mark in (mark for layer in layers for mark in layer.marks):
            drawer_for(mark, grid.scale).draw(
                context, fragments_of(mark, grid.reach_of(window), marks.period)
            )
        if group:
            context.pop_group_to_source()
            context.paint_with_alpha(group.opacity)


def split_off_vectors(marks: Marks) -> tuple[Marks, Marks]:
    """The layers that need pixels, and the paint on top of them all, which can stay vector."""
    first, points = len(marks.layers), 0
    for layer in reversed(marks.layers):
        points += sum(len(mark.opacity) for mark in map(flat, layer.marks) if not isinstance(mark, Wash))
        if layer.medium != "paint" or points > MOST_VECTOR_POINTS:
            break
        first -= 1
    groups = [layer.group for layer in marks.layers]
    while 0 < first < len(groups) and groups[first] and groups[first] == groups[first - 1]:
        first += 1  # A group fades as one, so it cannot be part pixels and part vector.
    return replace(marks, layers=marks.layers[:first]), replace(marks, layers=marks.layers[first:])
