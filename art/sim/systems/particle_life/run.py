"""Particle life in motion."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....jit import kernel
from ....recording import Births, Frame, Step
from ...boundaries import BOUNDARIES, PERIODIC, confine, confine_all, wrap
from ...forces import sum_forces
from ...laws import make_law
from ...neighbours import sort_into_cells
from ...portable import cos_turns, sin_turns
from ...rules import Rules
from ...starts import Start, place
from ...symmetry import transforms, with_copies
from .physics import Physics

_GAIN_RISE = 1.03
"""The pace's gain may rise by this factor in a step, so a settling colony is not shaken apart."""
_FASTEST = 64
"""World sizes per step. No run at this speed can overflow a wrap count."""


class ParticleRun:
    """Holds the particles that are simulated: everyone or, when symmetry is kept, the originals."""

    seen: NDArray[np.float32]
    wraps: NDArray[np.int32] | None

    def __init__(self, physics: Physics, counts: list[int], rules: Rules, start: Start, seed: str) -> None:
        self.physics, self.start = physics, start
        self.size = np.array(physics.size)
        self.period = self.size * (physics.boundary == "periodic")
        self.law = make_law(physics.law, np.array(rules.matrix), np.array(rules.radius), physics.core)
        self.gain = np.inf
        self.swirl = (float(cos_turns(physics.swirl)), float(sin_turns(physics.swirl)))
        self.copies = transforms(start.fold, start.mirror)
        self.kept = start.symmetry == "keep" and start.order > 1

        originals = [count // start.order for count in counts]
        self.positions, self.velocities, self.species = place(start, originals, self.size, seed)
        self.all_species = np.repeat(self.species, start.order)
        if not self.kept:
            self.positions = with_copies(self.positions, self.copies, self.size / 2)
            self.velocities = with_copies(self.velocities, self.copies, np.zeros_like(self.size))
            self.species = self.all_species
        confine_all(BOUNDARIES[physics.boundary], self.size, self.positions, self.velocities)
        self.ids = np.arange(len(self.all_species), dtype=np.int32)
        self.founders = Births(self.all_species, traits={"orbit": self.ids // start.order})
        self._observe()

    def advance(self, number: int, events: Any) -> Step:
        physics, reach = self.physics, float(self.law.reach.max())
        sources = moved = sort_into_cells(self.seen, self.all_species, reach)
        if self.kept:
            moved = sort_into_cells(self.seen[:: self.start.order].copy(), self.species, reach)
        forces = sum_forces(moved, sources, self.law, self.period)
        drive = self._gain(forces) * self.law.quantum
        boundary = BOUNDARIES[physics.boundary]
        _move(
            self.positions,
            self.velocities,
            forces,
            1 - physics.friction,
            drive,
            physics.dt,
            self.swirl,
            boundary,
            self.size,
        )
        if self.kept and self.start.mirror and physics.swirl:
            self.copies = transforms(self.start.fold, True, physics.swirl * number)
        self._observe()
        return Step(number)

    def retune(self, system: Any) -> None:
        self.physics = system.system

    def frame(self) -> Frame:
        return Frame(self.ids, self.all_species, self.seen, self.wraps)

    def _observe(self) -> None:
        everyone = with_copies(self.positions, self.copies, self.size / 2) if self.kept else self.positions
        self.seen, self.wraps = (
            wrap(everyone, self.size) if self.period[0] else (everyone.astype(np.float32), None)
        )

    def _gain(self, forces: NDArray[np.int64]) -> float:
        physics = self.physics
        if physics.pace is None:
            return physics.force
        typical = max(_root_mean_square(forces), 1.0) * self.law.quantum
        wanted = physics.pace / physics.dt * max(physics.friction, 0.01) / typical
        self.gain = min(wanted, self.gain * _GAIN_RISE, physics.force)
        return self.gain


@kernel
def _root_mean_square(forces: NDArray[np.int64]) -> float:
    total = 0.0
    for i in range(len(forces)):  # In id order: a float sum depends on its order.
        for axis in range(forces.shape[1]):
            total += float(forces[i, axis]) * float(forces[i, axis])
    return float(np.sqrt(total / len(forces)))


@kernel
def _move(
    positions: Any,
    velocities: Any,
    forces: Any,
    retained: float,
    drive: float,
    dt: float,
    swirl: tuple[float, float],
    boundary: int,
    size: Any,
) -> None:
    cos, sin = swirl
    for i in range(len(positions)):
        for axis in range(len(size)):
            limit = _FASTEST * size[axis] / dt
            velocity = velocities[i, axis] * retained + forces[i, axis] * drive
            velocities[i, axis] = min(max(velocity, -limit), limit)
            positions[i, axis] += velocities[i, axis] * dt
        if sin != 0:
            x, y = positions[i, 0] - size[0] / 2, positions[i, 1] - size[1] / 2
            if boundary == PERIODIC:
                x, y = x - size[0] * np.floor(x / size[0] + 0.5), y - size[1] * np.floor(y / size[1] + 0.5)
            positions[i, 0] += x * cos - y * sin - x
            positions[i, 1] += x * sin + y * cos - y
        confine(boundary, size, positions, velocities, i)
