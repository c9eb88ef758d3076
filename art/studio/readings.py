"""What the page can ask about the run. A reading changes nothing."""

from collections.abc import Callable
from typing import Any, get_args

import numpy as np

from ..arrays import Integers
from ..errors import PetriError
from ..sim.systems.creatures.dna import BODY_PLANS
from ..sim.systems.creatures.ecology import Arm
from ..sim.systems.creatures.run import CreatureRun
from ..sim.systems.microbes.genome import COMMAND
from ..sim.systems.microbes.run import MicrobeRun
from ..sim.systems.particle_life import ParticleLife
from .session import Session

_CURVE_POINTS, _MOST_KINDS = 160, 4


def force_curves(session: Session, row: int, column: int) -> dict[str, Any]:
    """The force on species `row` from species `column`, and the other way, by distance. Positive attracts."""
    step = session.live.position + 1
    system = session.work.system_at(step)
    if not isinstance(system, ParticleLife) or not {row, column} <= {*range(len(system.species))}:
        raise PetriError("There is no such pair of species.")
    radius = np.array(system.rules_at(step).radius)
    reach = 1.08 * float(max(radius[row, column], radius[column, row]))
    forces = system.forces_at(np.linspace(0, reach, _CURVE_POINTS), step)
    return {"reach": reach, "forth": forces[row, column].tolist(), "back": forces[column, row].tolist()}


def commonest_kinds(session: Session) -> list[dict[str, Any]]:
    """Body plans or genomes, each with the design that places more like its youngest."""
    run = session.live.simulation.run
    if isinstance(run, CreatureRun):
        return [
            _creature(run.herd[row]) | {"share": share} for row, share in _commonest(run.herd["hashcode"])
        ]
    if isinstance(run, MicrobeRun):
        living, energy = run.living, run.culture.founders.energy
        return [
            _microbe(living[row], energy) | {"share": share}
            for row, share in _commonest(living["genome_number"])
        ]
    return []


def _commonest(labels: Integers) -> list[tuple[int, float]]:
    """For each of the commonest labels, its last row and its share."""
    _, from_end, counts = np.unique(labels[::-1], return_index=True, return_counts=True)
    ranked = np.argsort(-counts, kind="stable")[:_MOST_KINDS]
    return [(len(labels) - 1 - int(from_end[one]), int(counts[one]) / len(labels)) for one in ranked]


def _creature(one: np.void) -> dict[str, Any]:
    design = {name: one[name].tolist() for name in ("ranges", "speed", "evilness", "fertility", "tint")}
    design["arms"] = [get_args(Arm)[arm] for arm in one["arms"]]
    return {"name": BODY_PLANS[int(one["hashcode"])], "design": design}


def _microbe(one: np.void, energy: float) -> dict[str, Any]:
    return {
        "name": f"{int(one['genome_number']):08x}",
        "commands": COMMAND[one["genes"]].tolist(),
        "design": {"genome": one["genes"].tolist(), "energy": energy},
    }


READINGS: dict[str, Callable[..., object]] = {"curves": force_curves, "kinds": commonest_kinds}
