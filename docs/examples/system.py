"""A system: petri still --plugin system.py piece=_bare system=swarmalators style.colour_by=phase

The model is O'Keeffe, Hong and Strogatz's, from "Oscillators that sync and swarm" (2017).
"""

from collections.abc import Iterator

import numpy as np

from art.system import TAU, Doubles, FrameSystem, State, World, cos_turns, kernel, param, sin_turns, uniform


class Swarmalators(FrameSystem):
    """Each has a phase. Like phases attract, and neighbours pull at each other's phase."""

    count: int = param("How many there are.", 1, 20_000, default=700)
    likeness: float = param("How strongly like phases attract.", -1, 1, default=1.0)
    coupling: float = param("How phases pull together; below 0 they push apart.", -2, 2, default=-0.6)

    def world(self) -> World:
        return World(boundary="open", size=[3, 3], species=["oscillator"])

    def frames(self, seed: str) -> Iterator[State]:
        each = np.arange(self.count)
        positions = 0.5 + 2 * uniform(seed, "place", each[:, None], [0, 1])
        phase, velocities = uniform(seed, "phase", each), np.zeros((self.count, 2))
        while True:
            yield State(positions, velocities=velocities, channels={"phase": phase})
            moves, turns = pulls(positions, sin_turns(phase), cos_turns(phase), self.likeness)
            velocities = 0.5 * velocities + 0.15 * moves
            positions, phase = positions + velocities, (phase + 0.3 * self.coupling * turns / TAU) % 1


@kernel
def pulls(positions: Doubles, sin: Doubles, cos: Doubles, likeness: float) -> tuple[Doubles, Doubles]:
    count = len(positions)
    moves, turns = np.zeros((count, 2)), np.zeros(count)
    for i in range(count):
        for j in range(count):
            x, y = positions[j, 0] - positions[i, 0], positions[j, 1] - positions[i, 1]
            nearness = 1 / np.sqrt(x * x + y * y + 1e-4)
            pull = (1 + likeness * (cos[i] * cos[j] + sin[i] * sin[j]) - nearness) * nearness
            moves[i, 0] += pull * x
            moves[i, 1] += pull * y
            turns[i] += (sin[j] * cos[i] - cos[j] * sin[i]) * nearness
    return moves / count, turns / count
