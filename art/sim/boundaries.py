"""The edges of the world. They fold a position back however far it has gone, so they hold at any speed."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles, Floats, Ints
from ..jit import helper, kernel

OPEN, PERIODIC, DISH, REFLECT, REBOUND, CLAMP, FLIP, TURN = range(8)
Wall = Literal["reflect", "rebound", "clamp", "flip", "turn"]
BOUNDARIES = {"open": OPEN, "periodic": PERIODIC, "dish": DISH, "bounce": REFLECT}
WALLS = {"reflect": REFLECT, "rebound": REBOUND, "clamp": CLAMP, "flip": FLIP, "turn": TURN}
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
    if REFLECT <= boundary <= FLIP:
        for axis in range(len(size)):
            value = positions[i, axis]
            if not 0 < value < size[axis]:
                reversed_ = boundary != CLAMP
                if boundary == REFLECT:
                    positions[i, axis], reversed_ = _fold(value, size[axis])
                elif boundary != FLIP:
                    positions[i, axis] = min(max(value, 0.0), size[axis])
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


@helper
def intrusion(boundary: int, size: Any, margin: float, positions: Any, i: int, axis: int) -> float:
    """How far along an axis particle `i` must go to leave the margin inside the walls."""
    value = positions[i, axis]
    if boundary >= REFLECT:
        return float(max(margin - value, 0.0) - max(value - (size[axis] - margin), 0.0))
    if boundary != DISH:
        return 0.0
    radius, squared = np.inf, 0.0
    for other in range(len(size)):
        offset = positions[i, other] - size[other] / 2
        radius, squared = min(radius, size[other] / 2), squared + offset * offset
    return float(
        (size[axis] / 2 - value) * max(1 - max(radius - margin, 0.0) / max(np.sqrt(squared), 1e-300), 0.0)
    )


@kernel
def confine_all(boundary: int, size: Any, positions: Any, velocities: Any) -> None:
    for i in range(len(positions)):
        confine(boundary, size, positions, velocities, i)


@helper
def wrapped(value: float, length: float) -> tuple[Any, float]:
    """A float32 in [0, length), and how often the value has wrapped."""
    turns = 0.0
    if not 0 <= value < length:
        turns = np.floor(value / length)
        value = max(value - turns * length, 0.0)
    inside = np.float32(value)
    return (np.float32(0), turns + 1) if inside >= length else (inside, turns)


def wrap(positions: NDArray[np.float64], size: NDArray[np.float64]) -> tuple[Any, Any]:
    """Float32 positions in [0, size), and how often each has wrapped."""
    inside, wraps = np.empty(positions.shape, np.float32), np.empty(positions.shape, np.int32)
    _wrap(positions, size, inside, wraps)
    return inside, wraps


@kernel
def _wrap(positions: Doubles, size: Doubles, inside: Floats, wraps: Ints) -> None:
    for i in range(len(positions)):
        for axis in range(len(size)):
            inside[i, axis], wraps[i, axis] = wrapped(positions[i, axis], size[axis])
