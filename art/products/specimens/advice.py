"""What to change when a run has no organisms, or only thin ones."""

import math

import numpy as np

from ...organisms import Organisms, Scales
from ...recording import Recording
from ...sim.system import system_of
from ...sim.systems.particle_life import ParticleLife

_ENOUGH_STEPS = 300
_ENOUGH_NEIGHBOURS = 12
_ENOUGH_MEMBERS = 1000
"""From about here, a body shows its organs."""
_EASY_PARTICLES = 20_000
"""More than this are not offered, since the time grows with their square."""


def why_nothing_lives(recording: Recording, frame: int, scales: Scales) -> str:
    step, system = int(recording.steps[frame]), system_of(recording.recipe)
    said = f"Nothing lives here: at step {step:,}, no body holds together."
    if not isinstance(system, ParticleLife):
        return f"{said} Specimens are for individuals that cling to each other, as in piece=cambrian."
    return " ".join(
        [said, *(_causes(system, recording, frame, scales) or ["Try another seed, or rules=smooth."])]
    )


def _causes(system: ParticleLife, recording: Recording, frame: int, scales: Scales) -> list[str]:
    matrix, size = np.array(system.rules.matrix), np.array(system.system.size)
    if (matrix + matrix.T).max() <= 0:
        own = f"rules.matrix.0.0={np.abs(matrix).max() or 0.5:.2g}"
        return [f"No two particles attract each other on balance. Let a species attract itself: {own}"]
    causes, step, count = [], int(recording.steps[frame]), len(recording.frame(frame).ids)
    neighbours = count * min(float(np.prod(1.7 * scales.reach / size)), 1)
    if neighbours < _ENOUGH_NEIGHBOURS:
        factor = min(math.ceil(2 * _ENOUGH_NEIGHBOURS / max(neighbours, 0.01)), 8)
        causes.append(f"Each particle has few others within reach: add grow={factor}, or raise rules.radius.")
    if frame and _usual_stride(recording, frame) > scales.core / 2:
        causes.append("Particles rush through each other: lower system.force, or raise system.friction.")
    if step < _ENOUGH_STEPS:
        causes.append(f"Bodies take time to form: add warmup={2 * _ENOUGH_STEPS}.")
    return causes


def _usual_stride(recording: Recording, frame: int) -> float:
    before, after = (recording.frame(index).positions for index in (frame - 1, frame))
    return float(np.median(np.linalg.norm(after[: len(before)] - before, axis=1))) / recording.recipe.every


def offer_to_grow(recording: Recording, found: Organisms, grown: int) -> str | None:
    if not isinstance(system := system_of(recording.recipe), ParticleLife):
        return None
    largest, everyone = max(one.count for one in found), sum(one.count for one in system.species)
    factor = min(round(_ENOUGH_MEMBERS / largest), _EASY_PARTICLES // everyone, 8)
    if factor < 2:
        return None
    return (
        f"The largest body has only {largest:,} particles. Add grow={factor * grown} to run the same rules "
        f"with {factor} times as many, which simulates for up to {factor * factor} times as long."
    )
