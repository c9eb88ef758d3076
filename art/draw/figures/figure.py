"""One fill, stroke or paint, with all that cairo needs to do it again.

Nothing here is changed by being drawn, so threads can share it; cairo's own recording surface is not so.
Colours are rows of a table, which a separation replaces.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cairo
import numpy as np

from ...arrays import Bytes, Doubles

UNIT = 16384
"""Recorded units to the canvas unit. cairo keeps a path to 1/256 of a unit, within 8 million."""
Inks = Sequence[Sequence[float]]
"""sRGB, a row for each colour."""


class Solid(NamedTuple):
    row: int
    alpha: float

    @property
    def main(self) -> "Solid":
        """The one colour that stands for a source, as on a plotter."""
        return self

    def pattern(self, context: cairo.Context, inks: Inks) -> cairo.Pattern:
        red, green, blue = inks[self.row]
        return cairo.SolidPattern(red, green, blue, self.alpha)


def _strongest(colours: Sequence[Solid]) -> Solid:
    boldest = max(colours, key=lambda colour: colour.alpha, default=Solid(0, 0))
    return Solid(boldest.row, sum(colour.alpha for colour in colours) / max(len(colours), 1))


@dataclass(frozen=True)
class Gradient:
    shape: tuple[float, ...]
    """Two points, or two circles."""
    stops: tuple[tuple[float, Solid], ...]
    extend: cairo.Extend
    matrix: cairo.Matrix

    @property
    def main(self) -> Solid:
        return _strongest([colour for _, colour in self.stops])

    def pattern(self, context: cairo.Context, inks: Inks) -> cairo.Pattern:
        made = (cairo.LinearGradient if len(self.shape) == 4 else cairo.RadialGradient)(*self.shape)
        for offset, (row, alpha) in self.stops:
            red, green, blue = inks[row]
            made.add_color_stop_rgba(offset, red, green, blue, alpha)
        made.set_extend(self.extend)
        made.set_matrix(self.matrix)
        return made


class Patch(NamedTuple):
    outline: cairo.Path
    controls: tuple[tuple[float, float], ...]
    corners: tuple[Solid, ...]


@dataclass(frozen=True)
class Patches:
    patches: tuple[Patch, ...]
    matrix: cairo.Matrix

    @property
    def main(self) -> Solid:
        return _strongest([colour for patch in self.patches for colour in patch.corners])

    def pattern(self, context: cairo.Context, inks: Inks) -> cairo.Pattern:
        made = cairo.MeshPattern()
        for patch in self.patches:
            made.begin_patch()
            for kind, points in patch.outline:
                (made.move_to if kind == cairo.PATH_MOVE_TO else made.curve_to)(*points)
            for corner, (row, alpha) in enumerate(patch.corners):
                red, green, blue = inks[row]
                made.set_control_point(corner, *patch.controls[corner])
                made.set_corner_color_rgba(corner, red, green, blue, alpha)
            made.end_patch()
        made.set_matrix(self.matrix)
        return made


@dataclass(frozen=True)
class Pixels:
    argb: Bytes
    """(rows, columns, 4), as cairo lays them out."""
    nearest: Bytes
    """For each pixel, the nearest of a few `colours`. A separation recolours it through them."""
    colours: Doubles
    rows: tuple[int, ...]
    main: Solid

    def in_inks(self, inks: Inks) -> Bytes:
        colours = np.array([inks[row] for row in self.rows])
        if np.allclose(colours, self.colours, atol=1e-4):
            return self.argb
        alpha = self.argb[..., 3:]
        return np.dstack([np.rint(colours[self.nearest][..., ::-1] * alpha).astype(np.uint8), alpha])


@dataclass(frozen=True)
class Bitmap:
    pixels: Pixels
    extend: cairo.Extend
    filter: cairo.Filter
    matrix: cairo.Matrix

    @property
    def main(self) -> Solid:
        return self.pixels.main

    def pattern(self, context: cairo.Context, inks: Inks) -> cairo.Pattern:
        argb = self.pixels.in_inks(inks)
        made = cairo.SurfacePattern(
            cairo.ImageSurface.create_for_data(argb.data, cairo.FORMAT_ARGB32, argb.shape[1], len(argb))
        )
        made.set_extend(self.extend)
        made.set_filter(self.filter)
        made.set_matrix(self.matrix)
        return made


@dataclass(frozen=True)
class Nested:
    """Figures that are drawn on a clear sheet, which then serves as a source."""

    figures: tuple["Figure", ...]
    boxes: Doubles
    """Of each figure, before `placing`."""
    placing: cairo.Matrix

    @property
    def main(self) -> Solid:
        return _strongest([figure.source.main for figure in self.figures])

    def pattern(self, context: cairo.Context, inks: Inks) -> cairo.Pattern:
        context.push_group()
        context.transform(self.placing)
        context.set_operator(cairo.OPERATOR_OVER)
        seen = np.array(context.clip_extents())
        touches = (self.boxes[:, :2] <= seen[2:]).all(axis=1) & (self.boxes[:, 2:] >= seen[:2]).all(axis=1)
        for index in np.flatnonzero(touches).tolist():
            context.save()
            self.figures[index].draw(context, inks)
            context.restore()
        return context.pop_group()


Source = Solid | Gradient | Patches | Bitmap | Nested


class Region(NamedTuple):
    path: cairo.Path
    rule: cairo.FillRule
    antialias: cairo.Antialias = cairo.ANTIALIAS_DEFAULT


class Stroke(NamedTuple):
    matrix: cairo.Matrix
    """From the units of its width and dashes to recorded ones. It keeps areas."""
    width: float
    cap: cairo.LineCap
    join: cairo.LineJoin
    miter: float
    dashes: Sequence[float]
    phase: float


class Figure(NamedTuple):
    """Paths and boxes are in recorded units."""

    box: tuple[float, float, float, float]
    source: Source
    clips: tuple[Region, ...] = ()
    region: Region | None = None
    """What is filled or stroked. Without one, the source is painted everywhere."""
    stroke: Stroke | None = None
    mask: Source | float = 1
    """For paint."""
    operator: cairo.Operator = cairo.OPERATOR_OVER

    def draw(self, context: cairo.Context, inks: Inks) -> None:
        """It leaves the context changed."""
        for clip in self.clips:
            context.append_path(clip.path)
            context.set_fill_rule(clip.rule)
            context.set_antialias(clip.antialias)
            context.clip()
            context.set_antialias(cairo.ANTIALIAS_DEFAULT)
        if isinstance(self.source, Nested):  # A sheet no larger than is needed, out to whole pixels.
            left, top, right, bottom = self.box
            spare = float(np.hypot(*context.device_to_user_distance(2, 2)))
            context.rectangle(left - spare, top - spare, right - left + 2 * spare, bottom - top + 2 * spare)
            context.clip()
        mask = self.mask if isinstance(self.mask, int | float) else self.mask.pattern(context, inks)
        context.set_source(self.source.pattern(context, inks))
        context.set_operator(self.operator)
        if self.region is None:
            return context.mask(mask) if isinstance(mask, cairo.Pattern) else context.paint_with_alpha(mask)
        context.append_path(self.region.path)
        if (stroke := self.stroke) is None:
            context.set_fill_rule(self.region.rule)
            return context.fill()
        context.transform(stroke.matrix)
        context.set_line_width(stroke.width)
        context.set_line_cap(stroke.cap)
        context.set_line_join(stroke.join)
        context.set_miter_limit(stroke.miter)
        context.set_dash(stroke.dashes, stroke.phase)
        return context.stroke()
