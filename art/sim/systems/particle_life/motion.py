"""One move of one particle, and the kernels that move everyone at once."""

import functools
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....arrays import Doubles, Floats, Ints, Longs, Numbers
from ....jit import helper, kernel
from ....seeds import stream_key
from ...boundaries import BOUNDARIES, PERIODIC, TURN, WALLS, confine, intrusion, wrapped
from ...portable import chance, cos_turns, sin_turns
from .physics import Physics

_FASTEST = 64
"""World sizes per move. No run at this speed can overflow a wrap count."""
_COPIED = ("dt", "drag", "wall_margin", "wall_push", "probability")
_MOTION = np.dtype(
    [(name, "f8") for name in (*_COPIED, "retained", "drive", "limit", "max_speed")]
    + [(name, "i8") for name in ("boundary", "skipped", "out_of", "step", "move")]
    + [("gravity", "f8", 3), ("wind", "f8", 3), ("key", "u8"), ("plain", "?")],
    align=True,
)


class Particles(NamedTuple):
    """What a move reads and changes, with a row for each particle. `kicks` has no rows if there are none."""

    positions: Doubles
    velocities: Doubles
    kicks: Doubles
    ids: Ints
    species: NDArray[np.uint16]
    seen: Floats


def motion_of(physics: Physics, seed: str) -> NDArray[Any]:
    """The physics as one record that kernels read. The run sets `drive`, `step` and `move` as it goes."""
    motion = np.zeros(1, _MOTION)
    for name in _COPIED:
        motion[name] = getattr(physics, name)
    motion["retained"], motion["key"] = 1 - physics.friction, stream_key(seed, "system.probability")
    motion["limit"] = _FASTEST * min(physics.size) / physics.dt
    motion["max_speed"] = np.inf if physics.max_speed is None else physics.max_speed
    motion["boundary"] = WALLS[physics.wall] if physics.boundary == "bounce" else BOUNDARIES[physics.boundary]
    motion["skipped"], motion["out_of"] = Fraction(physics.skip).limit_denominator(100).as_integer_ratio()
    motion["gravity"], motion["wind"] = ([*vector, 0][:3] for vector in (physics.gravity, physics.wind))
    extras = (physics.drag, physics.wall_push, physics.skip, 1 - physics.probability, *physics.gravity)
    motion["plain"] = not any(extras) and physics.max_speed is None and motion["boundary"] <= PERIODIC
    return motion


@helper
def takes_part(m: Any, who: int) -> bool:
    return bool(m.probability == 1 or chance(m.key, who, m.move) < m.probability)


@helper
def move(
    dimensions: int,
    m: Any,
    size: Any,
    positions: Any,
    velocities: Any,
    kicks: Any,
    i: int,
    who: int,
    force: Any,
) -> None:
    """Move the particle stored at `i`, whose id is `who`, under a force in quanta. Its kick is spent."""
    drive, squared = m.drive, 0.0
    if m.skipped and (who - m.step) * m.skipped % m.out_of < m.skipped:
        drive = 0.0
    for axis in range(dimensions):
        velocity = velocities[i, axis] * m.retained + force[axis] * drive + m.gravity[axis]
        if m.wall_push:
            velocity += m.wall_push * intrusion(m.boundary, size, m.wall_margin, positions, i, axis)
        velocity += m.drag * (m.wind[axis] - velocity)
        if m.boundary == TURN and velocity * intrusion(TURN, size, 0.0, positions, i, axis) < 0:
            velocity = -velocity
        if len(kicks) and axis < 2:
            velocity += kicks[i, axis] / m.dt
            kicks[i, axis] = 0.0
        velocities[i, axis] = velocity = min(max(velocity, -m.limit), m.limit)
        squared += velocity * velocity
    if squared > m.max_speed * m.max_speed:
        for axis in range(dimensions):
            velocities[i, axis] *= m.max_speed / np.sqrt(squared)
    for axis in range(dimensions):
        positions[i, axis] += velocities[i, axis] * m.dt
    if m.boundary > PERIODIC:
        confine(m.boundary, size, positions, velocities, i)


@helper
def observe(dimensions: int, boundary: int, size: Any, positions: Any, seen: Any, i: int) -> None:
    """Set the float32 position that others feel."""
    for axis in range(dimensions):
        value = positions[i, axis]
        seen[i, axis] = wrapped(value, size[axis])[0] if boundary == PERIODIC else np.float32(value)


def move_together(motion: Numbers, size: Doubles, particles: Particles, forces: Longs) -> None:
    positions, velocities, kicks, ids, _, seen = particles
    plain = bool(motion["plain"][0]) and not len(kicks)
    _move_together(len(size), plain)(motion, size, positions, velocities, kicks, ids, seen, forces)


@functools.cache
def _move_together(dimensions: int, plain: bool) -> Callable[..., None]:
    def moves(
        motion: Numbers,
        size: Doubles,
        positions: Doubles,
        velocities: Doubles,
        kicks: Doubles,
        ids: Ints,
        seen: Floats,
        forces: Longs,
    ) -> None:
        m = motion[0]
        retained, drive, limit, dt, boundary = m.retained, m.drive, m.limit, m.dt, m.boundary
        for i in range(len(ids)):
            if plain:  # The same arithmetic as `move`, less the terms that are zero.
                for axis in range(dimensions):
                    velocity = velocities[i, axis] * retained + forces[i, axis] * drive
                    velocities[i, axis] = velocity = min(max(velocity, -limit), limit)
                    positions[i, axis] += velocity * dt
            elif takes_part(m, ids[i]):
                force = forces[i, 0], forces[i, 1], forces[i, dimensions - 1]
                move(dimensions, m, size, positions, velocities, kicks, i, ids[i], force)
            observe(dimensions, boundary, size, positions, seen, i)

    return kernel(moves, variant=f"_{dimensions}_{plain}")


def swirl(turns: float, motion: Any, size: Any, positions: Any, velocities: Any) -> None:
    _swirl(
        float(cos_turns(turns)),
        float(sin_turns(turns)),
        int(motion["boundary"][0]),
        size,
        positions,
        velocities,
    )


@kernel
def _swirl(cos: float, sin: float, boundary: int, size: Any, positions: Any, velocities: Any) -> None:
    for i in range(len(positions)):
        x, y = positions[i, 0] - size[0] / 2, positions[i, 1] - size[1] / 2
        if boundary == PERIODIC:
            x, y = x - size[0] * np.floor(x / size[0] + 0.5), y - size[1] * np.floor(y / size[1] + 0.5)
        positions[i, 0] += x * cos - y * sin - x
        positions[i, 1] += x * sin + y * cos - y
        confine(boundary, size, positions, velocities, i)


@kernel
def mean_square(rows: Any) -> float:
    """Summed in the order given, since a float sum depends on it."""
    total = 0.0
    for i in range(len(rows)):
        for axis in range(rows.shape[1]):
            total += rows[i, axis] * rows[i, axis]
    return total / len(rows)
