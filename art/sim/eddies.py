"""The eddies behind a boat, by the vortex blob method. They roll one another up into a street."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ..arrays import Doubles
from ..jit import helper, kernel
from ..parallel import by_rows
from .portable import TAU, sin_turns

f32 = np.float32
_MOST_BLOBS = 400
"""Older ones have died away."""
_CORE, _REACH, _YAW, _WAVELENGTH = 0.45, 12.0, 0.35, 7.0
"""In radii: a blob's soft core, how far it is felt, how far the stern swings, and the way made in a swing."""
_NODES, _SUBSTEPS = 128, 3
"""The flow is summed on a lattice this many nodes across, and followed in so many strides a step."""


class Eddies:
    def __init__(self, course: Callable[[int], Doubles], radius: float, strength: float) -> None:
        """`course` gives the boat's place after so many steps."""
        self.course, self.radius, self.strength = course, radius, strength
        self._launch()

    def carry(self, age: int, positions: Doubles, period: Doubles | None) -> Doubles:
        """How far the water at each position moves in the step that follows `age` others."""
        if age + 1 < self.age:
            self._launch()
        while self.age <= age:
            self._advance(period)
        if not len(positions):
            return np.zeros((0, 2))
        corner = np.array([axis.min() for axis in positions.T]) - self.radius
        cell = (max(np.ptp(axis) for axis in positions.T) + 2 * self.radius) / (_NODES - 1)
        x, y = corner[:, None] + cell * np.indices((_NODES, _NODES)).reshape(2, -1)
        flow = by_rows(lambda nodes: self._flow(nodes, period), np.array([x, y]).T)
        lattice = np.ascontiguousarray(flow.reshape(_NODES, _NODES, 2) / cell)
        return by_rows(lambda some: _follow(lattice, some, *corner, cell), np.ascontiguousarray(positions))

    def _launch(self) -> None:
        # Boats that set out from different places are out of step, so their streets differ.
        self.age, self.travelled = 0, 5 * float(self.course(0)[1])
        self.places, self.spins = np.zeros((0, 2)), np.zeros(0)

    def _advance(self, period: Doubles | None) -> None:
        """The blobs move one another, and each side of the stern sheds one more."""
        for _ in range(_SUBSTEPS):
            start = self.places
            self.places = start + self._flow(start, period) / (2 * _SUBSTEPS)
            self.places = start + self._flow(self.places, period) / _SUBSTEPS
        stern = self.course(self.age)
        dx, dy = self.course(self.age + 1) - stern
        speed = math.sqrt(dx * dx + dy * dy)
        self.age, self.travelled = self.age + 1, self.travelled + speed
        # An uneven stroke, so that the eddies differ in size.
        swings = self.travelled / (_WAVELENGTH * self.radius)
        swing = sin_turns(swings + 0.22 * sin_turns(0.31 * swings))
        sides, abeam = np.array([1.0, -1.0]), np.array([-dy, dx]) * (self.radius / max(speed, 1e-30))
        shed = stern + (0.7 * sides + _YAW * swing)[:, None] * abeam
        spins = self.strength * speed * speed / TAU * (sides + 0.8 * swing)
        self.places = np.concatenate([self.places, shed])[-_MOST_BLOBS:]
        self.spins = np.concatenate([self.spins, spins])[-_MOST_BLOBS:]

    def _flow(self, at: Doubles, period: Doubles | None) -> Doubles:
        """Biot and Savart's sum, worked in radii so that float32 suits a world of any size."""
        x, y = np.ascontiguousarray((at / self.radius).T, f32)
        blobs = np.column_stack([self.places, self.spins / self.radius]) / self.radius
        width, height = (f32(1e9),) * 2 if period is None else (period[:2] / self.radius).astype(f32)
        return _induced(x, y, blobs.astype(f32), width, height).T.astype(np.float64) * self.radius


@kernel
def _induced(x: Any, y: Any, blobs: Any, width: Any, height: Any) -> Any:
    reach = min(f32(_REACH), width / f32(2), height / f32(2))
    per_width, per_height, per_area = f32(1) / width, f32(1) / height, f32(1) / (reach * reach)
    flow = np.zeros((2, len(x)), f32)
    across, down = flow[0], flow[1]
    for blob in range(len(blobs)):
        left, top, spin = blobs[blob, 0], blobs[blob, 1], blobs[blob, 2]
        for i in range(len(x)):
            dx, dy = x[i] - left, y[i] - top
            dx -= width * np.floor(dx * per_width + f32(0.5))
            dy -= height * np.floor(dy * per_height + f32(0.5))
            squared = dx * dx + dy * dy
            near = max(f32(1) - squared * per_area, f32(0))
            turn = spin * near * near / (squared + f32(_CORE * _CORE))
            across[i] -= dy * turn
            down[i] += dx * turn
    return flow


@helper
def _between_nodes(lattice: Any, x: float, y: float) -> tuple[float, float]:
    x, y = min(max(x, 0.0), _NODES - 1.001), min(max(y, 0.0), _NODES - 1.001)
    column, row = np.uint32(x), np.uint32(y)
    x, y = x - column, y - row
    across = down = 0.0
    for j in range(2):
        for k in range(2):
            share = (x if j else 1 - x) * (y if k else 1 - y)
            across += share * lattice[column + j, row + k, 0]
            down += share * lattice[column + j, row + k, 1]
    return across, down


@kernel
def _follow(lattice: Doubles, places: Doubles, left: float, top: float, cell: float) -> Doubles:
    """By the midpoint rule. Plain strides would fling everything out of the eddies."""
    moves = np.empty((len(places), 2))
    for i in range(len(places)):
        x, y = start_x, start_y = (places[i, 0] - left) / cell, (places[i, 1] - top) / cell
        dx, dy = _between_nodes(lattice, x, y)
        strides = 1 + min(int(_SUBSTEPS * (dx * dx + dy * dy)), _SUBSTEPS - 1)
        for stride in range(strides):
            if stride:
                dx, dy = _between_nodes(lattice, x, y)
            dx, dy = _between_nodes(lattice, x + dx / (2 * strides), y + dy / (2 * strides))
            x, y = x + dx / strides, y + dy / strides
        moves[i, 0], moves[i, 1] = (x - start_x) * cell, (y - start_y) * cell
    return moves
