"""Flat filled shapes on a sheet, such as type, rules and crop marks. Their unit is the millimetre."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cairo
import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Bytes, Doubles, Integers, Reals
from ..colour import encode
from ..marks import Rect
from ..render.grid import Window
from .typeface import Contour

BLACK, WHITE = np.zeros(3), np.ones(3)
_TILE = 1024
_FLAT_STEPS = 4


@dataclass(frozen=True)
class Shape:
    contours: tuple[Contour, ...]
    colour: Reals
    text: str = ""
    """What it says, if it is type."""

    @property
    def bounds(self) -> Rect:
        points = np.concatenate(self.contours or [np.zeros((1, 3, 2))]).reshape(-1, 2)
        return Rect(*points.min(axis=0), *points.max(axis=0))

    def fill(self, context: cairo.Context) -> None:
        context.set_source_rgb(*encode(self.colour))
        for contour in self.contours:
            context.move_to(*contour[0, 0])
            for start, control, end in contour:
                if (control == start).all():
                    context.line_to(*end)
                else:
                    context.curve_to(*(start + 2 * control) / 3, *(end + 2 * control) / 3, *end)
            context.close_path()
        context.fill()

    def polylines(self) -> list[Doubles]:
        t = np.arange(_FLAT_STEPS)[:, None] / _FLAT_STEPS
        weights = np.hstack([(1 - t) ** 2, 2 * t * (1 - t), t**2])
        return [np.vstack([(weights @ contour).reshape(-1, 2), contour[0, 0]]) for contour in self.contours]


def fill_all(shapes: Iterable[Shape], context: cairo.Context) -> None:
    for shape in shapes:
        shape.fill(context)


def _polygon(corners: ArrayLike) -> Contour:
    corners = np.array(corners, float)
    return np.stack([corners, corners, np.roll(corners, -1, axis=0)], axis=1)


def _corners(rect: Rect) -> list[tuple[float, float]]:
    return [
        (rect.left, rect.top),
        (rect.right, rect.top),
        (rect.right, rect.bottom),
        (rect.left, rect.bottom),
    ]


def block(rect: Rect, colour: Reals) -> Shape:
    return Shape((_polygon(_corners(rect)),), colour)


def rule(x0: float, y0: float, x1: float, y1: float, weight: float, colour: Reals) -> Shape:
    """A level or upright line."""
    return block(Rect(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)).grown(weight / 2), colour)


def surround(outer: Rect, inner: Rect, colour: Reals) -> Shape:
    return Shape((_polygon(_corners(outer)), _polygon(_corners(inner)[::-1])), colour)


def ring(x: float, y: float, radius: float, weight: float, colour: Reals) -> Shape:
    turns = np.linspace(0, math.tau, 48, endpoint=False)
    circle = np.stack([np.cos(turns), np.sin(turns)], axis=1)
    outer, inner = circle * (radius + weight / 2) + (x, y), circle[::-1] * (radius - weight / 2) + (x, y)
    return Shape((_polygon(outer), _polygon(inner)), colour)


def overprint(levels: Integers, window: Window, shapes: Iterable[Shape], scale: tuple[float, float]) -> None:
    """Lay shapes on the RGB or RGBA `levels` of a window of a sheet with `scale` pixels to the millimetre."""
    for shape, part, cover in _covers(window, shapes, scale):
        _blend(levels[part.within(window)], cover, encode(shape.colour))


def print_in_k(levels: Integers, window: Window, shapes: Iterable[Shape], scale: tuple[float, float]) -> None:
    """Like `overprint`, on CMYK and in black ink alone. Rules take whole pixels, so that none is a tint."""
    solid = np.array([0, 0, 0, np.iinfo(levels.dtype).max])
    snapped = [shape if shape.text else _on_whole_pixels(shape, scale) for shape in shapes]
    for _, part, cover in _covers(window, snapped, scale):
        inks, touched = levels[part.within(window)], cover > 0
        inks[touched] = np.rint(inks[touched] + (solid - inks[touched]) * (cover[touched][:, None] / 255))


def _on_whole_pixels(rule: Shape, scale: tuple[float, float]) -> Shape:
    low, high = np.reshape(rule.bounds, (2, 2)) * scale
    size = np.maximum(np.rint(high - low), 1)
    corner = np.rint((low + high - size) / 2)
    return block(Rect(*corner / scale, *(corner + size) / scale), rule.colour)


def _covers(
    window: Window, shapes: Iterable[Shape], scale: tuple[float, float]
) -> Iterator[tuple[Shape, Window, Bytes]]:
    for shape in shapes:
        left, top, right, bottom = np.multiply(shape.bounds, scale * 2)
        x, y = math.floor(left), math.floor(top)
        # The tiles belong to the shape, so cairo rounds the same way whatever the window.
        for tile in Window(x, y, math.ceil(right) - x, math.ceil(bottom) - y).split(_TILE, _TILE):
            if shared := tile.overlap(window):
                yield shape, shared, _cover(shape, tile, scale)[shared.within(tile)]


def _cover(shape: Shape, tile: Window, scale: tuple[float, float]) -> Bytes:
    cover = np.zeros((tile.height, _TILE), np.uint8)
    with cairo.ImageSurface.create_for_data(cover.data, cairo.FORMAT_A8, _TILE, tile.height) as surface:
        context = cairo.Context(surface)
        context.translate(-tile.x, -tile.y)
        context.scale(*scale)
        shape.fill(context)
    return cover


def _blend(levels: Integers, cover: Bytes, colour: Reals) -> None:
    top, touched = np.iinfo(levels.dtype).max, cover > 0
    below, share = levels[touched] / top, cover[touched][:, None] / 255
    if levels.shape[2] == 4:
        below[:, 3:] += (1 - below[:, 3:]) * share
        share = share / below[:, 3:]
    below[:, :3] += (colour - below[:, :3]) * share
    levels[touched] = np.rint(below * top)
