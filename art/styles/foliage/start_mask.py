"""The mask that a run started from, as a shape on the canvas."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from ...draw import (
    Camera,
    CanvasGrid,
    Flags,
    Floats,
    Places,
    Reals,
    Recording,
    gaussian_blur,
    points_of,
    signed_distance,
    trace,
)


@dataclass(frozen=True)
class StartMask:
    depth: Floats
    """For each cell, how far inside the outline it lies, in canvas units. Outside it is negative."""
    grid: CanvasGrid

    @classmethod
    def of(cls, recording: Recording, camera: Camera) -> Self | None:
        """None unless the run began from one mask, in a plane."""
        start: dict[str, Any] = recording.recipe.start
        size = np.array(recording.world.size)
        if start.get("shape") != "mask" or start["fold"] > 1 or start["mirror"] or camera.lens:
            return None
        cells, longest = _cells_inside(start["mask"])
        cell = 2 * start["radius"] * size.min() / longest * camera.scale * np.array(start["stretch"][:2])
        if not cell.all():
            return None
        middle = camera.project(size / 2 + np.array(start["offset"][:2]) * size.min())
        corner = middle - cell * (np.array(cells.shape[::-1]) - 1) / 2
        return cls(
            (cells * np.abs(cell).min()).astype(np.float32),
            CanvasGrid.starting_at(complex(*corner), complex(*cell), *cells.shape),
        )

    def depth_at(self, places: Places) -> Floats:
        return self.grid.at(self._exact_depth, places).astype(np.float32)

    @cached_property
    def _exact_depth(self) -> Reals:
        """Which sprigs grow is decided on what is read from it, so that is rounded only once."""
        return self.depth.astype(float)

    def grain_at(self, places: Places) -> Places:
        """The way that its strokes run at these places: upward, or to the right if they are level."""
        ways = np.exp(2j * np.pi * np.arange(16) / 16)
        reached = sum(
            self.depth_at(places[:, None] + share * self.depth.max() * ways) for share in (0.5, 1, 1.5)
        )
        # Squaring makes opposite ways agree.
        grain = np.exp(0.5j * np.angle(reached @ ways**2))
        return np.where(grain.imag > 0.3, -grain, grain)

    def encloses(self, places: Places) -> Flags:
        """Whether it lies on most sides of each place, as it does round its counters."""
        rays = np.exp(2j * np.pi * np.arange(8) / 8)[:, None] * np.linspace(0, 0.35, 12)
        return (self.depth_at(places[:, None, None] + rays) > 0).any(axis=2).sum(axis=1) > 4

    def outlines(self) -> list[Places]:
        lines = trace(np.clip(1 + self.depth * 8, 0.5, 1.5))
        places = self.grid.place_of(lines.points @ (1, 1j))
        loops = (line[:-1] for line in np.split(places, lines.starts[1:]) if len(line) > 6)
        smooth = (gaussian_blur(points_of(loop), 1.5, "wrap", axes=[0]) @ (1, 1j) for loop in loops)
        return [np.r_[loop[::2], loop[0]] for loop in smooth]


NO_MASK = StartMask(np.full((2, 2), -1, np.float32), CanvasGrid.starting_at(0, 1 + 1j, 2, 2))


def _cells_inside(mask: str) -> tuple[Reals, int]:
    """How many cells inside the outline each cell lies, with a border; and the mask's longer side."""
    digits = np.array([np.frombuffer(row.encode(), np.uint8) for row in mask.split()]) - ord("0")
    inside = np.pad(2 * digits > digits.max(), max(digits.shape) // 2 + 4)
    cells = signed_distance(inside) - np.where(inside, 0.5, -0.5)
    # Smoothing takes out the cells' steps, and a little weight keeps it from taking hairlines too.
    smooth = gaussian_blur(cells, 1.2)
    return smooth + max(0.3, 0.8 - smooth.max()), max(digits.shape)
