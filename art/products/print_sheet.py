"""A work in its place on a sheet, with the border, the caption and the printer's marks round it."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import cairo
import numpy as np
from numpy.typing import NDArray

from ..arrays import Reals
from ..colour import decode, encode
from ..export.page import K_ALONE, Backdrop, Bands, Page, Space
from ..export.sheet import Layout
from ..marks import Fit, Marks, Rect
from ..printing.shapes import WHITE, Shape, block, fill_all, overprint, print_in_k, surround
from ..render.grid import Grid, Window
from ..render.painter import Painter
from ..render.placement import Fitting, Placement, Room
from ..render.vector import draw_vectors, split_off_vectors


def window_of(rect: Rect, layout: Layout) -> Window:
    """The pixels of a part of the sheet: at least one."""
    left, top, right, bottom = (round(side) for side in np.multiply(rect, layout.scale * 2).tolist())
    left, top = min(left, layout.pixels[0] - 1), min(top, layout.pixels[1] - 1)
    return Window(left, top, max(right - left, 1), max(bottom - top, 1))


def aspect_of(marks: Marks) -> float:
    return marks.frame.width / marks.frame.height


@dataclass(frozen=True)
class PrintSheet:
    marks: Marks
    layout: Layout
    overlay: Sequence[Shape] = ()
    border: Reals | None = None
    transparent: bool = False
    fitting: Fitting = field(default_factory=Fitting)
    make_painter: Callable[[Marks, Grid, bool], Painter] = Painter

    @cached_property
    def painter(self) -> Painter:
        return self.make_painter(self.marks, self.grid, self.transparent)

    @property
    def grid(self) -> Grid:
        """Of the whole sheet."""
        return self._in_pixels.grid(*self.layout.pixels)

    @property
    def placement(self) -> Placement:
        """In millimetres."""
        return self._placed(lambda rect: rect, 1 / min(self.layout.scale))

    @property
    def picture_area(self) -> Window:
        """The pixels that show the work, less margins and bleed."""
        return window_of(self.placement.shown.inside(self.layout.area), self.layout)

    @cached_property
    def _in_pixels(self) -> Placement:
        def pixels(rect: Rect) -> Rect:
            x, y, width, height = window_of(rect, self.layout)
            return Rect(x, y, x + width, y + height)

        return self._placed(pixels, 1)

    def _placed(self, measured: Callable[[Rect], Rect], pixel: float) -> Placement:
        layout = self.layout
        room = Room(
            measured(layout.across_panels),
            measured(layout.shown),
            pixel,
            (*map(measured, layout.unlettered),),
        )
        own = self.marks.fit or Fit(self.marks.frame, self.marks.period is not None)
        placed = self.fitting.placed(own, room)
        return placed._replace(shown=placed.shown.inside(room.shown)) if any(layout.beside) else placed

    def paint(self, window: Window, bits: int) -> NDArray[Any]:
        """The sRGB levels of any part of the sheet."""
        shown = self._in_pixels.window.overlap(window)
        if shown == window:
            levels = self.painter.paint(window, bits)
        else:
            levels = self._blank(window, bits)
            if shown:
                levels[shown.within(window)] = self.painter.paint(shown, bits)
        overprint(levels, window, self.overlay, self.layout.scale)
        return levels

    def page(self, bits: int, provenance: str, space: Space, k_only: bool = False) -> Page:
        """For the writers. With `k_only`, the overlay's dark shapes take only the black ink of CMYK."""
        in_k = [
            k_only and space.mode == "CMYK" and encode(shape.colour).max() < 0.5 for shape in self.overlay
        ]
        black = [*itertools.compress(self.overlay, in_k)]
        rest = [shape for shape, is_black in zip(self.overlay, in_k, strict=True) if not is_black]
        under, over = split_off_vectors(self.marks)
        backdrop = None
        if under.layers or (under.underlay and not self.transparent):
            bands = _converted(replace(self, marks=under, overlay=()), bits, space)
            backdrop = Backdrop(Rect(0, 0, *self.layout.millimetres), self.layout.pixels, bands)

        def vectors(context: cairo.Context) -> None:
            if backdrop is None:
                self._fill_paper(context)
            context.save()
            context.scale(*(1 / scale for scale in self.layout.scale))
            draw_vectors(context, over, self.grid, self._in_pixels.window)
            context.restore()
            fill_all([*rest, *(replace(shape, colour=decode(np.array(K_ALONE))) for shape in black)], context)

        whole = _converted(replace(self, overlay=rest) if black else self, bits, space, black)
        return Page(self.layout, bits, whole, vectors, provenance, space, backdrop)

    def _blank(self, window: Window, bits: int) -> NDArray[Any]:
        def level(colour: Reals, alpha: float) -> NDArray[Any]:
            return np.rint(np.array([*encode(colour), alpha]) * (2**bits - 1))[: 3 + self.transparent]

        levels = np.empty((window.height, window.width, 3 + self.transparent), f"uint{bits}")
        levels[:] = level(WHITE, 0)
        if bled := window_of(self.layout.bled, self.layout).overlap(window):
            border = level(self.marks.ground, 0) if self.border is None else level(self.border, 1)
            levels[bled.within(window)] = border
        return levels

    def _fill_paper(self, context: cairo.Context) -> None:
        if not self.transparent:
            block(self.layout.bled, self.marks.ground).fill(context)
        if self.border is not None:
            surround(self.layout.bled, self.placement.shown, self.border).fill(context)


def _converted(sheet: PrintSheet, bits: int, space: Space, black: Sequence[Shape] = ()) -> Bands:
    def convert(window: Window) -> NDArray[Any]:
        band = sheet.paint(window, bits)
        if space.convert is None:
            return band
        colour = space.convert(np.ascontiguousarray(band[..., :3]))
        if black:
            print_in_k(colour := colour.copy(), window, black, sheet.layout.scale)
        return np.dstack([colour, band[..., 3]]) if sheet.transparent else colour

    return lambda: map(convert, sheet.painter.band_windows())
