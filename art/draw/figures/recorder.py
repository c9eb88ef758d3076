"""A cairo context that keeps what is drawn on it as figures, and marks no pixel."""

import hashlib
import math
from collections.abc import Sequence
from typing import NamedTuple

import cairo
import numpy as np

from ...errors import PetriError
from ...marks import Rect
from .figure import (
    UNIT,
    Bitmap,
    Figure,
    Gradient,
    Nested,
    Patch,
    Patches,
    Pixels,
    Region,
    Solid,
    Source,
    Stroke,
)

MOST_FIGURES = 1_000_000
_FARTHEST = 200 * UNIT
EVERYWHERE = (-_FARTHEST, -_FARTHEST, _FARTHEST, _FARTHEST)
_BITMAP_COLOURS = 64
_REACH_OUTSIDE = (cairo.OPERATOR_IN, cairo.OPERATOR_OUT, cairo.OPERATOR_DEST_IN, cairo.OPERATOR_DEST_ATOP)
"""These also clear what lies outside the shape."""
Box = tuple[float, float, float, float]


class _State(NamedTuple):
    """What cairo saves and restores, and will not tell."""

    source_matrix: cairo.Matrix
    """A source stays where it was when it was set."""
    clips: tuple[Region, ...]
    clip_box: Box


class Recorder(cairo.Context):
    """Its user space begins as the canvas."""

    def __new__(cls, repeat: Rect | None) -> "Recorder":
        target = cairo.RecordingSurface(cairo.CONTENT_COLOR_ALPHA, None)
        return super().__new__(cls, target)  # type: ignore[call-arg]

    def __init__(self, repeat: Rect | None) -> None:
        """`repeat` is the part of the canvas that repeats, if it does."""
        self.rows: dict[tuple[float, ...], int] = {}
        """The row of each sRGB colour."""
        self._sheets: list[list[Figure]] = [[]]
        self._groups: dict[cairo.Surface | None, tuple[Figure, ...]] = {}
        self._bitmaps: dict[bytes, Pixels] = {}
        self._saved: list[_State] = []
        self._count = 0
        self._repeat: tuple[Region, Box] | None = None
        self.identity_matrix()
        if repeat:
            self.rectangle(repeat.left, repeat.top, repeat.width, repeat.height)
            region, box = self._region()
            self._repeat = region._replace(antialias=cairo.ANTIALIAS_NONE), box
            self.new_path()
        self._state = _State(super().get_matrix(), (), EVERYWHERE)
        options = cairo.FontOptions()
        options.set_hint_style(cairo.HINT_STYLE_NONE)
        options.set_hint_metrics(cairo.HINT_METRICS_OFF)
        self.set_font_options(options)

    def finished(self) -> list[Figure]:
        if len(self._sheets) > 1:
            raise PetriError("A style's push_group() has no pop_group(), so its drawing would be lost.")
        if self.get_target().ink_extents()[2]:
            raise PetriError(
                "A library drew on a style's context directly, and that is not recorded. Have it add a path, "
                "as PangoCairo.layout_path does, and then call fill()."
            )
        return self._sheets[0]

    # To the user, the identity is the canvas.

    def identity_matrix(self) -> None:
        super().set_matrix(cairo.Matrix(UNIT, 0, 0, UNIT))

    def get_matrix(self) -> cairo.Matrix:
        return super().get_matrix().multiply(cairo.Matrix(1 / UNIT, 0, 0, 1 / UNIT))

    def set_matrix(self, matrix: cairo.Matrix) -> None:
        super().set_matrix(matrix.multiply(cairo.Matrix(UNIT, 0, 0, UNIT)))

    def user_to_device(self, x: float, y: float) -> tuple[float, float]:
        return self.get_matrix().transform_point(x, y)

    def user_to_device_distance(self, dx: float, dy: float) -> tuple[float, float]:
        return self.get_matrix().transform_distance(dx, dy)

    def device_to_user(self, x: float, y: float) -> tuple[float, float]:
        return super().device_to_user(x * UNIT, y * UNIT)

    def device_to_user_distance(self, dx: float, dy: float) -> tuple[float, float]:
        return super().device_to_user_distance(dx * UNIT, dy * UNIT)

    # State

    def save(self) -> None:
        super().save()
        self._saved.append(self._state)

    def restore(self) -> None:
        super().restore()
        self._state = self._saved.pop()

    def set_source(self, source: cairo.Pattern) -> None:
        super().set_source(source)
        self._state = self._state._replace(source_matrix=super().get_matrix())

    def set_source_surface(self, surface: cairo.Surface, x: float = 0, y: float = 0) -> None:
        self.set_source(_pattern_at(surface, x, y))

    def clip_preserve(self) -> None:
        region, box = self._region()
        state = self._state
        self._state = state._replace(clips=(*state.clips, region), clip_box=_shared(state.clip_box, box))
        super().clip_preserve()

    def clip(self) -> None:
        self.clip_preserve()
        self.new_path()

    def reset_clip(self) -> None:
        super().reset_clip()
        self._state = self._state._replace(clips=(), clip_box=EVERYWHERE)

    def push_group(self) -> None:
        self.push_group_with_content(cairo.CONTENT_COLOR_ALPHA)

    def push_group_with_content(self, content: cairo.Content) -> None:
        self.save()
        self._sheets.append([])

    def pop_group(self) -> cairo.SurfacePattern:
        """An empty surface stands for the group, wherever its pattern is used."""
        if len(self._sheets) < 2:
            raise PetriError("A style's pop_group() has no push_group() before it.")
        self.restore()
        token = cairo.RecordingSurface(cairo.CONTENT_COLOR_ALPHA, None)
        self._groups[token] = tuple(self._sheets.pop())
        pattern = cairo.SurfacePattern(token)
        pattern.set_matrix(super().get_matrix())
        return pattern

    def pop_group_to_source(self) -> None:
        self.set_source(self.pop_group())

    # Drawing

    def fill_preserve(self) -> None:
        region, box = self._region()
        self._add(box, region)

    def fill(self) -> None:
        self.fill_preserve()
        self.new_path()

    def stroke_preserve(self) -> None:
        matrix, width, join = super().get_matrix(), self.get_line_width(), self.get_line_join()
        # cairo rounds dashes to 1/512 of their unit, so they are kept in one about as fine as the path's.
        finer = math.sqrt(abs(matrix.xx * matrix.yy - matrix.xy * matrix.yx))
        matrix, width = cairo.Matrix(1 / finer, 0, 0, 1 / finer).multiply(matrix), width * finer
        dashes, phase = self.get_dash()
        dashing = [dash * finer for dash in dashes], phase * finer
        stroke = Stroke(matrix, width, self.get_line_cap(), join, self.get_miter_limit(), *dashing)
        corner = max(stroke.miter, 1.5) if join == cairo.LINE_JOIN_MITER else 1.5
        reach = corner * width / 2 * max(math.hypot(matrix.xx, matrix.xy), math.hypot(matrix.yx, matrix.yy))
        region, (left, top, right, bottom) = self._region()
        self._add((left - reach, top - reach, right + reach, bottom + reach), region, stroke)

    def stroke(self) -> None:
        self.stroke_preserve()
        self.new_path()

    def paint(self) -> None:
        self._add(EVERYWHERE)

    def paint_with_alpha(self, alpha: float) -> None:
        self._add(EVERYWHERE, mask=min(max(float(alpha), 0), 1))

    def mask(self, pattern: cairo.Pattern) -> None:
        self._add(EVERYWHERE, mask=self._read(pattern, super().get_matrix()))

    def mask_surface(self, surface: cairo.Surface, x: float = 0, y: float = 0) -> None:
        self.mask(_pattern_at(surface, x, y))

    def show_text(self, text: str) -> None:
        start = self.get_current_point()
        held = self.copy_path()
        self.new_path()
        self.move_to(*start)
        self.text_path(text)
        end = self.get_current_point()
        self._fill_type(held)
        self.move_to(*end)

    def show_glyphs(self, glyphs: Sequence[cairo.Glyph], num_glyphs: int = -1) -> None:
        held = self.copy_path()
        self.new_path()
        self.glyph_path(list(glyphs)[: None if num_glyphs < 0 else num_glyphs])
        self._fill_type(held)

    def _fill_type(self, held: cairo.Path) -> None:
        region, box = self._region()
        self._add(box, region._replace(rule=cairo.FILL_RULE_WINDING))
        self.new_path()
        self.append_path(held)

    def _region(self) -> tuple[Region, Box]:
        matrix = super().get_matrix()
        super().identity_matrix()
        region, box = Region(self.copy_path(), self.get_fill_rule()), self.path_extents()
        super().set_matrix(matrix)
        if max(map(abs, box)) > _FARTHEST:
            raise PetriError(
                "A style drew far off the canvas, or at a place that is not a number. Its units are not "
                "pixels: the frame's short side is 1, and its middle is 0, 0."
            )
        return region, box

    def _add(
        self, box: Box, region: Region | None = None, stroke: Stroke | None = None, mask: Source | float = 1
    ) -> None:
        self._count += 1
        if self._count > MOST_FIGURES:
            raise PetriError(f"A style drew over {MOST_FIGURES:,} fills and strokes, the limit. Draw fewer.")
        state, operator = self._state, self.get_operator()
        source, clips = self._read(self.get_source(), state.source_matrix), state.clips
        if operator in _REACH_OUTSIDE:
            box = EVERYWHERE
        elif region is None and operator not in (cairo.OPERATOR_SOURCE, cairo.OPERATOR_CLEAR):
            box = _shared(_extent(source), _extent(mask))
        box = _shared(box, state.clip_box)
        if box == EVERYWHERE and self._repeat:  # Each repeat paints its own part.
            clips, box = (*clips, self._repeat[0]), self._repeat[1]
        if box[0] < box[2] and box[1] < box[3]:
            self._sheets[-1].append(Figure(box, source, clips, region, stroke, mask, operator))

    # Sources

    def _solid(self, *rgba: float) -> Solid:
        return Solid(self.rows.setdefault(rgba[:3], len(self.rows)), rgba[3])

    def _read(self, pattern: cairo.Pattern, user: cairo.Matrix) -> Source:
        """The pattern as it is now, placed in recorded units."""
        if isinstance(pattern, cairo.SolidPattern):
            return self._solid(*pattern.get_rgba())
        matrix = _inverse(user).multiply(pattern.get_matrix())
        if isinstance(pattern, cairo.LinearGradient | cairo.RadialGradient):
            stops = tuple((offset, self._solid(*rgba)) for offset, *rgba in pattern.get_color_stops_rgba())
            linear = isinstance(pattern, cairo.LinearGradient)
            shape = pattern.get_linear_points() if linear else pattern.get_radial_circles()  # type: ignore[union-attr]
            return Gradient(tuple(shape), stops, pattern.get_extend(), matrix)
        if isinstance(pattern, cairo.MeshPattern):
            return Patches(tuple(self._patch(pattern, n) for n in range(pattern.get_patch_count())), matrix)
        surface = pattern.get_surface() if isinstance(pattern, cairo.SurfacePattern) else None
        if isinstance(surface, cairo.ImageSurface) and surface.get_width() and surface.get_height():
            return Bitmap(self._pixels(surface), pattern.get_extend(), pattern.get_filter(), matrix)
        if surface in self._groups:
            return nested(self._groups[surface], _inverse(matrix))
        raise PetriError(
            "A style's source must be a colour, a gradient, a mesh, an ImageSurface or a pushed group."
        )

    def _patch(self, mesh: cairo.MeshPattern, number: int) -> Patch:
        controls = tuple(mesh.get_control_point(number, corner) for corner in range(4))
        corners = tuple(self._solid(*mesh.get_corner_color_rgba(number, corner)) for corner in range(4))
        return Patch(mesh.get_path(number), controls, corners)

    def _pixels(self, surface: cairo.ImageSurface) -> Pixels:
        from PIL import Image

        surface.flush()
        width, height = surface.get_width(), surface.get_height()
        key = hashlib.sha1(surface.get_data()).digest() + f"{width} {surface.get_format()}".encode()
        if key not in self._bitmaps:
            argb = np.zeros((height, width, 4), np.uint8)
            with cairo.ImageSurface.create_for_data(argb.data, cairo.FORMAT_ARGB32, width, height) as copy:
                context = cairo.Context(copy)
                context.set_source_surface(surface)
                context.paint()
            image = Image.frombuffer("RGBA", (width, height), argb.tobytes(), "raw", "BGRa", 0, 1)
            few = image.convert("RGB").quantize(_BITMAP_COLOURS, Image.Quantize.FASTOCTREE)
            nearest = np.asarray(few)
            colours = np.reshape(few.getpalette() or (), (-1, 3))[: nearest.max() + 1] / 255
            rows = tuple(self._solid(*colour, 1).row for colour in colours.tolist())
            commonest = rows[int(np.bincount(nearest.ravel(), argb[..., 3].ravel()).argmax())]
            self._bitmaps[key] = Pixels(
                argb, nearest, colours, rows, Solid(commonest, argb[..., 3].mean() / 255)
            )
        return self._bitmaps[key]


def nested(figures: Sequence[Figure], placing: cairo.Matrix) -> Nested:
    return Nested(tuple(figures), np.reshape([figure.box for figure in figures], (-1, 4)), placing)


def _extent(source: Source | float) -> Box:
    """Outside this, it is clear."""
    if isinstance(source, Nested):
        if not source.figures:
            return 0, 0, 0, 0
        placing, box = source.placing, (*source.boxes[:, :2].min(axis=0), *source.boxes[:, 2:].max(axis=0))
    elif isinstance(source, Bitmap) and source.extend == cairo.EXTEND_NONE:
        height, width = source.pixels.nearest.shape
        placing, box = _inverse(source.matrix), (-1, -1, width + 1, height + 1)
    else:
        return EVERYWHERE
    xs, ys = zip(*(placing.transform_point(x, y) for x in box[::2] for y in box[1::2]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _shared(one: Box, other: Box) -> Box:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def _inverse(matrix: cairo.Matrix) -> cairo.Matrix:
    inverse = matrix.multiply(cairo.Matrix())
    inverse.invert()
    return inverse


def _pattern_at(surface: cairo.Surface, x: float, y: float) -> cairo.Pattern:
    pattern = cairo.SurfacePattern(surface)
    pattern.set_matrix(cairo.Matrix(x0=-x, y0=-y))
    return pattern
