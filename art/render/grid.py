"""Pixel grids laid over the canvas."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..arrays import Numbers
from ..marks import Rect

REACH = 2
"""Pixels beyond its box that a mark may touch."""


class Window(NamedTuple):
    """A block of a grid's pixels."""

    x: int
    y: int
    width: int
    height: int

    def split(self, width: int, height: int) -> Iterator["Window"]:
        for y in range(self.y, self.y + self.height, height):
            for x in range(self.x, self.x + self.width, width):
                yield Window(x, y, min(width, self.x + self.width - x), min(height, self.y + self.height - y))

    def finer(self, factor: int) -> "Window":
        return Window(*(value * factor for value in self))

    def within(self, outer: "Window") -> tuple[slice, slice]:
        """The index of this block in an array that holds `outer`."""
        x, y = self.x - outer.x, self.y - outer.y
        return slice(y, y + self.height), slice(x, x + self.width)

    def overlap(self, other: "Window") -> "Window | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        width = min(self.x + self.width, other.x + other.width) - x
        height = min(self.y + self.height, other.y + other.height) - y
        return Window(x, y, width, height) if width > 0 and height > 0 else None

    def joined(self, other: "Window") -> "Window":
        """The smallest that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        right, bottom = (
            max(self.x + self.width, other.x + other.width),
            max(self.y + self.height, other.y + other.height),
        )
        return Window(x, y, right - x, bottom - y)

    def grown(self, margin: int, step: int) -> "Window":
        """By `margin`, and then out to multiples of `step`."""
        x, y = (self.x - margin) // step * step, (self.y - margin) // step * step
        right, bottom = self.x + self.width + margin, self.y + self.height + margin
        return Window(x, y, right + -right % step - x, bottom + -bottom % step - y)


class Block(NamedTuple):
    """The values of a window's pixels, in a contiguous array of rows."""

    window: Window
    values: Numbers

    def part(self, window: Window) -> Numbers:
        return self.values[window.within(self.window)]

    def corner_of(self, window: Window) -> tuple[int, int]:
        """The column and row in `values` at which a window begins."""
        return window.x - self.window.x, window.y - self.window.y


@dataclass(frozen=True)
class Grid:
    left: float
    top: float
    scale: float
    """Pixels per canvas unit."""
    width: int
    height: int

    @classmethod
    def over(
        cls, frame: Rect, width: int, height: int, cover: bool = False, area: Window | None = None
    ) -> "Grid":
        """Centre `frame` on the picture or an `area` of it. It shows whole, unless it must `cover` that."""
        area = area or Window(0, 0, width, height)
        scale = (max if cover else min)(area.width / frame.width, area.height / frame.height)
        left = (frame.left + frame.right - (2 * area.x + area.width) / scale) / 2
        top = (frame.top + frame.bottom - (2 * area.y + area.height) / scale) / 2
        return cls(left, top, scale, width, height)

    @classmethod
    def fitted(cls, frame: Rect, longer_side: int, cover: bool = False) -> "Grid":
        """In the frame's own shape."""
        scale = longer_side / max(frame.width, frame.height)
        return cls.over(frame, max(round(frame.width * scale), 1), max(round(frame.height * scale), 1), cover)

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.width, self.height)

    def finer(self, factor: int) -> "Grid":
        return Grid(self.left, self.top, self.scale * factor, self.width * factor, self.height * factor)

    def rect_of(self, window: Window) -> Rect:
        left, top = self.left + window.x / self.scale, self.top + window.y / self.scale
        return Rect(left, top, left + window.width / self.scale, top + window.height / self.scale)

    def reach_of(self, window: Window) -> Rect:
        """The part of the canvas whose marks can touch the window's pixels."""
        return self.rect_of(window).grown(REACH / self.scale)

    def window_over(self, rect: Rect) -> Window:
        """The pixels that marks within `rect` can touch. A few may lie beyond the grid."""
        rect = rect.inside(self.reach_of(self.whole))
        left, right = ((side - self.left) * self.scale for side in rect[::2])
        top, bottom = ((side - self.top) * self.scale for side in rect[1::2])
        x, y = math.floor(left) - REACH, math.floor(top) - REACH
        return Window(x, y, math.ceil(right) + REACH - x, math.ceil(bottom) + REACH - y)
