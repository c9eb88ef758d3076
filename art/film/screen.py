"""The screen that a film fills: its size, and the part of the canvas that it shows."""

from collections.abc import Callable
from dataclasses import dataclass

from ..draw.camera import Camera
from ..draw.view import View
from ..marks import Rect
from ..render.placement import FitName, Fitting, Placement, Room

Sizer = Callable[[float], tuple[int, int]]
"""It gives the pixels for a shape of frame."""
_NARROWER = 1.3
"""A screen that differs in shape from a walled world by more than this factor shows a part of it."""


@dataclass(frozen=True)
class Screen:
    pixels_for: Sizer
    view: View
    fit: FitName

    def placed(self, camera: Camera, fills: bool = False) -> tuple[Placement, tuple[int, int]]:
        frame = self.view.cut(camera.frame)
        size = self.pixels_for(frame.width / frame.height)
        room = Room(Rect(0, 0, *size), Rect(0, 0, *size), 2)  # A side that is worked out is made even.
        fitting = Fitting("fill" if fills else self.fit, self.view.is_cropped)
        return fitting.placed(camera.fit(self.view), room), size

    def shown(self, camera: Camera) -> Rect:
        placement, size = self.placed(camera)
        grid = placement.grid(*size)
        return grid.rect_of(grid.whole)

    def is_too_narrow(self, camera: Camera) -> bool:
        """Whether it had better be filled with a part of a walled world, and pan with the life."""
        if camera.following or camera.lens or self.view.is_cropped or self.fit != "auto":
            return False
        shape = camera.frame.width / camera.frame.height
        width, height = self.pixels_for(shape)
        return shape > _NARROWER * width / height and width <= height
