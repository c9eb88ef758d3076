"""The cairo painter: marks as strokes and fills, for pixels and PDF alike."""

import math
from dataclasses import dataclass, replace
from itertools import groupby

import cairo
import numpy as np

from ..arrays import Reals
from ..colour import encode
from ..marks import CairoMark, Dots, Mark, Marks, Paths, Wash, flat
from .culling import RUN, Fragments, fragments_of
from .grid import Grid, Window
from .spline import beziers

MOST_VECTOR_POINTS = 2_000_000
"""More would make a PDF that readers and printers choke on."""
_OPAQUE = 0.85
"""From this opacity, round ends that overlap show less than the seam between square ones."""


class MarkDrawer:
    """Draws fragments of a mark. A path is one stroke or fill, of mean width and opacity and mid shade."""

    def __init__(self, mark: Paths | Dots, scale: float) -> None:
        """Drawing units are `scale` to the canvas unit, since cairo's coordinates are fixed-point."""
        self.mark, self.scale = mark, scale
        self.size: Reals
        opacity: Reals = mark.opacity
        shade = mark.shade
        if isinstance(mark, Paths):
            lengths = np.diff(mark.starts)
            self.curves = beziers(mark.points, mark.starts) * scale
            self.shapes = self._shapes(mark)
            self.size = np.add.reduceat(mark.width, mark.starts[:-1]) / lengths * scale
            opacity = np.add.reduceat(opacity, mark.starts[:-1]) / lengths
            shade = shade[mark.starts[:-1] + lengths // 2]
        else:
            self.size = mark.radius * scale
        self.inks = np.column_stack([encode(mark.colours)[shade], opacity.clip(0, 1)])

    def draw(self, context: cairo.Context, fragments: Fragments) -> None:
        if isinstance(self.mark, Paths):
            self._stroke(context, self.mark, fragments)
        else:
            self._fill(context, self.mark, fragments)

    def _shapes(self, paths: Paths) -> dict[int, cairo.Path]:
        """Filled paths, built once, since every tile that one touches needs the whole of it."""
        context, shapes = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 0, 0)), {}
        for path in [] if paths.filled is None else np.flatnonzero(paths.filled).tolist():
            first, stop = paths.starts[path : path + 2]
            context.new_path()
            context.move_to(*(paths.points[first].astype(float) * self.scale))
            for curve in self.curves[first : stop - 1].tolist():
                context.curve_to(*curve)
            shapes[path] = context.copy_path()
        return shapes

    def _fill(self, context: cairo.Context, dots: Dots, fragments: Fragments) -> None:
        chosen = fragments.spans[:, 0]
        centres = (dots.centres[chosen] + fragments.offsets) * self.scale
        for x, y, radius, *ink in np.column_stack([centres, self.size[chosen], self.inks[chosen]]).tolist():
            context.set_source_rgba(*ink)
            context.arc(x, y, radius, 0, math.tau)
            context.fill()

    def _stroke(self, context: cairo.Context, paths: Paths, fragments: Fragments) -> None:
        context.set_line_join(cairo.LINE_JOIN_ROUND)
        order = np.lexsort((fragments.spans[:, 1], *fragments.offsets.T, fragments.spans[:, 0]))
        drawing, reached = None, None
        for (path, first), (dx, dy) in zip(
            fragments.spans[order].tolist(), (fragments.offsets[order] * self.scale).tolist(), strict=True
        ):
            if path != drawing:
                context.stroke()
                context.set_source_rgba(*self.inks[path])
                context.set_line_width(self.size[path])
                square = paths.spliced and self.inks[path, 3] < _OPAQUE
                context.set_line_cap(cairo.LINE_CAP_BUTT if square else cairo.LINE_CAP_ROUND)
                drawing = path
            if path in self.shapes:
                if first == paths.starts[path]:
                    context.save()
                    context.translate(dx, dy)
                    context.append_path(self.shapes[path])
                    context.restore()
                    context.fill()
                continue
            if reached != (first, dx, dy):
                x, y = paths.points[first].tolist()
                context.move_to(x * self.scale + dx, y * self.scale + dy)
            stop = min(first + RUN, paths.starts[path + 1] - 1)
            for curve in (self.curves[first:stop] + (dx, dy) * 3).tolist():
                context.curve_to(*curve)
            reached = (stop, dx, dy)
        context.stroke()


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
