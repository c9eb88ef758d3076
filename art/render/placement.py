"""Where a work's frame lies on its sheet or screen, and how much of the canvas shows."""

from typing import Any, Literal, NamedTuple

from ..marks import Fit, Rect
from ..params import param
from .grid import Grid, Window

FitName = Literal["auto", "whole", "fill", "loose"]
_SLACK = 1.01
"""Pixels by which a size that was worked out from the frame's shape may miss it."""


def fit_param() -> Any:
    return param(
        "For a work of another shape than its sheet: show it `whole`, or cut it to `fill` the sheet. `auto` "
        "fills with a work that wraps round. Files of 0.1.0 have `loose`, where a caption may cut such a "
        "work and a crop does not clip.",
        before="loose",
    )


class Room(NamedTuple):
    """What a sheet offers a picture, in one unit."""

    area: Rect
    """Where the frame is fitted."""
    shown: Rect
    """Where marks may fall."""
    pixel: float
    unlettered: tuple[Rect, ...] = ()
    """If there is a caption, the areas that the picture would have without it."""


class Placement(NamedTuple):
    frame: Rect
    """On the canvas."""
    area: Rect
    """The frame is centred on this."""
    cover: bool
    """Whether it covers `area`, or lies within it."""
    shown: Rect
    """Marks are clipped to this."""

    @property
    def scale(self) -> float:
        return _scale(self.frame, self.area, self.cover)

    def on_sheet(self, rect: Rect) -> Rect:
        """Where a part of the canvas lies."""
        area, frame = self.area, self.frame
        x = (area.left + area.right - (frame.left + frame.right) * self.scale) / 2
        y = (area.top + area.bottom - (frame.top + frame.bottom) * self.scale) / 2
        return Rect(*(origin + side * self.scale for origin, side in zip((x, y, x, y), rect, strict=True)))

    def grid(self, width: int, height: int) -> Grid:
        """For a placement in pixels."""
        frame, area, scale = self.frame, self.area, self.scale
        left = (frame.left + frame.right - (area.left + area.right) / scale) / 2
        top = (frame.top + frame.bottom - (area.top + area.bottom) / scale) / 2
        return Grid(left, top, scale, width, height)

    @property
    def window(self) -> Window:
        """The pixels that are shown, for a placement in pixels: at least one."""
        left, top, right, bottom = map(round, self.shown)
        return Window(left, top, max(right - left, 1), max(bottom - top, 1))


class Fitting(NamedTuple):
    fit: FitName = "auto"
    cropped: bool = False
    """Whether the frame is a crop. If not, strays and backdrops beyond it may show where there is room."""

    def placed(self, own: Fit, room: Room) -> Placement:
        """`own` is how the work lies unless told."""
        frame, wraps = own
        area, cover = room.area, self.fit == "fill" or (wraps and self.fit != "whole")
        scale = _scale(frame, area, cover)
        if cover and self.fit == "auto":  # Lettering may shrink a work, but takes nothing from it.
            for bare in room.unlettered:
                scale = min(scale, _scale(frame, bare, True) * _scale(bare, area, False))
        if self.fit == "loose" or not (wraps or self.cropped):
            return Placement(frame, area, cover, room.shown)
        across, down = (area.width - frame.width * scale) / 2, (area.height - frame.height * scale) / 2
        lies = Rect(area.left + across, area.top + down, area.right - across, area.bottom - down)
        shown = room.shown
        if 2 * across > _SLACK * room.pixel:
            shown = shown._replace(left=lies.left, right=lies.right)
        if 2 * down > _SLACK * room.pixel:
            shown = shown._replace(top=lies.top, bottom=lies.bottom)
        shrunk = cover and shown != room.shown
        return Placement(frame, lies if shrunk else area, cover, shown)


def _scale(frame: Rect, area: Rect, cover: bool) -> float:
    return (max if cover else min)(area.width / frame.width, area.height / frame.height)
