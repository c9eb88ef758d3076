"""Camera moves. Each is back where it began, and going the same way, after one loop.

All begin at the still's own framing.
"""

import math
from dataclasses import dataclass, replace

from ..camera import Camera
from ..grid import Grid
from .motion import Move

_DRIFT = 0.02
"""Canvas units."""
_ZOOM = 0.2
"""Doublings."""
_SWAY = 9
"""Degrees."""


@dataclass(frozen=True)
class Dolly:
    move: Move
    travel: float

    def camera(self, camera: Camera, phase: float) -> Camera:
        lens, turn = camera.lens, math.tau * phase
        if lens and self.move == "orbit":
            lens = replace(lens, yaw=lens.yaw + 360 * phase)
        elif lens and self.move == "sway":
            reach = _SWAY * self.travel
            lens = replace(
                lens, yaw=lens.yaw + reach * math.sin(turn), pitch=lens.pitch + reach * (math.cos(turn) - 1)
            )
        return replace(camera, lens=lens)

    def grid(self, grid: Grid, phase: float) -> Grid:
        turn, x, y, nearer = math.tau * phase, 0.0, 0.0, 1.0
        if self.move == "drift":
            x, y = _DRIFT * self.travel * (math.cos(turn) - 1), _DRIFT * self.travel * math.sin(turn)
        elif self.move == "zoom":
            nearer = 2 ** (_ZOOM * self.travel * (1 - math.cos(turn)) / 2)
        inward = (1 - 1 / nearer) / grid.scale / 2
        left, top = grid.left + x + inward * grid.width, grid.top + y + inward * grid.height
        return Grid(left, top, grid.scale * nearer, grid.width, grid.height)
