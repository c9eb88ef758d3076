"""Camera moves. Each is back where it began, and going the same way, after one loop.

All begin at the still's own angle.
"""

import math
from dataclasses import dataclass, replace

from ..draw.camera import Camera, Turns
from ..render.grid import Grid
from .motion import Move

_DRIFT = 0.02
"""Canvas units."""
_ZOOM = 0.2
"""Doublings."""
_SWAY = 9
"""Degrees."""
_STOPS = 24


@dataclass(frozen=True)
class CameraMove:
    move: Move
    travel: float

    def turn(self, phase: float) -> tuple[float, float]:
        """The change of yaw and pitch."""
        if self.move == "sway":
            reach, turn = _SWAY * self.travel, math.tau * phase
            return reach * math.sin(turn), reach * (math.cos(turn) - 1)
        return 360 * phase * (self.move == "orbit"), 0

    @property
    def turns(self) -> Turns:
        return [self.turn(step / _STOPS) for step in range(_STOPS)]

    def camera(self, camera: Camera, phase: float) -> Camera:
        return replace(camera, lens=camera.lens and camera.lens.turned(*self.turn(phase)))

    def grid(self, grid: Grid, phase: float) -> Grid:
        turn, x, y, nearer = math.tau * phase, 0.0, 0.0, 1.0
        if self.move == "drift":
            x, y = _DRIFT * self.travel * (math.cos(turn) - 1), _DRIFT * self.travel * math.sin(turn)
        elif self.move == "zoom":
            nearer = 2 ** (_ZOOM * self.travel * (1 - math.cos(turn)) / 2)
        inward = (1 - 1 / nearer) / grid.scale / 2
        left, top = grid.left + x + inward * grid.width, grid.top + y + inward * grid.height
        return Grid(left, top, grid.scale * nearer, grid.width, grid.height)
