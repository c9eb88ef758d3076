"""The edges of the world. They fold a position back however far it has gone, so they hold at any speed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..jit import helper, kernel

OPEN, PERIODIC, BOUNCE, DISH = range(4)
BOUNDARIES = {"open": OPEN, "periodic": PERIODIC, "bounce": BOUNCE, "dish": DISH}
_INSIDE = 1 - 1e-6
"""The dish's wall stands this much within its radius, so that rounding to float32 stays inside."""


@helper
def _fold(value: float, length: float) -> tuple[float, bool]:
    """Reflect between 0 and `length`, and tell whether the direction is now reversed."""
    within = value - np.floor(value / (2 * length)) * (2 * length)
    reversed_ = within > length
    return min(max(2 * length - within if reversed_ else within, 0.0), length), reversed_


@helper
def confine(boundary: int, size: Any, positions: Any, velocities: Any, i: int) -> None:
    """Bounce particle `i` off the walls. Periodic positions stay unwrapped until they are observed."""
    if boundary == BOUNCE:
        for axis in range(len(size)):
            if not 0 <= positions[i, axis] <= size[axis]:
                positions[i, axis], reversed_ = _fold(positions[i, axis], size[axis])
                if reversed_:
                    velocities[i, axis] = -velocities[i, axis]
    elif boundary == DISH:
        radius, squared, outward = np.inf, 0.0, 0.0
        for axis in range(len(size)):
            offset = positions[i, axis] - size[axis] / 2
            radius = min(radius, size[axis] / 2 * _INSIDE)
            squared += offset * offset
            outward += offset * velocities[i, axis]
        if squared > radius * radius:
            distance = np.sqrt(squared)
            across, reversed_ = _fold(distance + radius, 2 * radius)
            for axis in range(len(size)):
                offset = positions[i, axis] - size[axis] / 2
                positions[i, axis] = size[axis] / 2 + offset * ((across - radius) / distance)
                if reversed_ and outward > 0:
                    velocities[i, axis] -= 2 * offset * (outward / squared)


@kernel
def confine_all(boundary: int, size: Any, positions: Any, velocities: Any) -> None:
    for i in range(len(positions)):
        confine(boundary, size, positions, velocities, i)


@kernel
def wrap(positions: NDArray[np.float64], size: NDArray[np.float64]) -> tuple[Any, Any]:
    """Float32 positions in [0, size), and how often each has wrapped."""
    inside, wraps = np.empty(positions.shape, np.float32), np.empty(positions.shape, np.int32)
    for i in range(len(positions)):
        for axis in range(len(size)):
            turns = np.floor(positions[i, axis] / size[axis])
            value = np.float32(max(positions[i, axis] - turns * size[axis], 0.0))
            if value >= size[axis]:
                value, turns = np.float32(0), turns + 1
            inside[i, axis], wraps[i, axis] = value, turns
    return inside, wraps
