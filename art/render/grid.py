"""Pixel grids laid over the canvas."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..marks import Rect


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
        return self.rect_of(window).grown(2 / self.scale)
