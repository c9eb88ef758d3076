"""Fine lines for the plate, gathered a sheaf at a time. Places are complex numbers on the canvas."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..arrays import Floats
from ..marks import Paths

f32 = np.float32


@dataclass
class PathBuilder:
    sheaves: list[tuple[Any, ...]] = field(default_factory=list)

    def add(self, points: Any, width: Any, opacity: Any, shade: Any = 0) -> None:
        """Each line runs along the last axis of `points`. The rest broadcast to them."""
        self.sheaves.append(np.broadcast_arrays(points, width, opacity, shade))

    def dab(self, at: Any, radius: Any, opacity: Any, shade: Any = 0) -> None:
        """Touches of the tip, one at each place."""
        at, radius, opacity, shade = (np.asarray(one)[..., None] for one in (at, radius, opacity, shade))
        along = np.linspace(-1, 1, 5)
        self.add(at + radius * (0.9 + 0.4j) * along, 1.8 * radius * np.sqrt(1.1 - along**2), opacity, shade)

    def paths(self, colours: Floats) -> Paths:
        sheaves = self.sheaves or [(np.zeros((0, 2)),) * 4]
        points, width, opacity, shade = (
            np.concatenate([one.ravel() for one in column]) for column in zip(*sheaves, strict=True)
        )
        lengths = [np.full(one.size // one.shape[-1], one.shape[-1]) for one, *_ in sheaves]
        return Paths(
            points.astype(np.complex64).view(f32).reshape(-1, 2),
            np.r_[0, np.cumsum(np.concatenate(lengths))],
            np.maximum(width, 1e-5).astype(f32),
            np.maximum(opacity, 0).astype(f32),
            shade.astype(np.int32),
            colours.astype(f32),
        )
