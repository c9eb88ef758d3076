"""Seeing in depth: perspective, fog and focus."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Reals


@dataclass(frozen=True)
class Lens:
    radius: float
    """Of the subject, in world units."""
    yaw: float
    pitch: float
    perspective: float
    fog: float
    focus: float
    blur: float

    @property
    def outline(self) -> float:
        """The radius that the subject's sphere appears to have."""
        return self.radius / math.sqrt(1 - self.perspective**2)

    def turned(self, yaw: float, pitch: float) -> "Lens":
        return replace(self, yaw=self.yaw + yaw, pitch=self.pitch + pitch)

    @property
    def rotation(self) -> Reals:
        """Rows of offsets, times this, are as the camera sees them before perspective."""
        return np.stack(self._rotated(np.eye(3)), axis=1)

    def _rotated(self, offsets: Reals) -> tuple[Reals, Reals, Reals]:
        yaw, pitch = math.radians(self.yaw), math.radians(self.pitch)
        x, y, z = offsets.T
        x, z = x * math.cos(yaw) + z * math.sin(yaw), z * math.cos(yaw) - x * math.sin(yaw)
        return x, y * math.cos(pitch) - z * math.sin(pitch), z * math.cos(pitch) + y * math.sin(pitch)

    def project(self, offsets: Reals, scale: float) -> Reals:
        x, y, z = self._rotated(offsets)
        depth = (z / self.radius).clip(-1.1, 3)  # Nothing comes as near as the camera.
        magnified = self.magnification(depth) * scale
        return np.stack([x * magnified, y * magnified, depth], axis=1)

    def magnification(self, depth: Reals) -> Reals:
        return 1 / (1 + self.perspective * depth)

    def effect(self, depth: Reals) -> tuple[Reals, Reals]:
        """Factors on a mark's width and opacity. Out of focus, the same ink spreads wider."""
        spread = 1 + self.blur * (depth - self.focus) ** 2
        clear = 1 - self.fog * ((depth + 1) / 2).clip(0, 1)
        return self.magnification(depth) * spread, clear * clear / spread
