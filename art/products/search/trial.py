"""Trying recipes, without touching the disk."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ... import progress
from ...draw.look import Look
from ...recipe import Recipe
from ...recording import Recording, fingerprint_of, new_rows
from ...sim.simulation import steps_of
from ...sim.system import system_of
from ..batch.pools import Failure, Pool
from ..curation.anatomy import ANATOMY, anatomy_of, is_portrait
from ..curation.curator import assess
from ..destination import Machine


class Trial(NamedTuple):
    fingerprint: str | None
    score: float
    fault: str | None
    measures: dict[str, float]


class HeldRecording(Recording):
    """The recording that the cache would hold, column for column, but in memory."""

    def __init__(self, recipe: Recipe) -> None:
        parts: dict[str, list[Any]] = defaultdict(list)
        deaths, rows = [], 0
        for step in steps_of(recipe):
            for name, data, dtype in new_rows(step, rows):
                parts[name].append(np.array(data, parts[name][0].dtype if parts[name] else dtype))
            rows += len(step.frame.ids) if step.frame else 0
            if step.deaths is not None and len(step.deaths):
                deaths.append((np.array(step.deaths), step.number))
        self.columns = {name: np.concatenate(parts.pop(name)) for name in sorted(parts)}
        for ids, number in deaths:
            self.columns["individual.death"][ids] = number
        for column in self.columns.values():
            column.flags.writeable = False  # As mapped columns are, or kernels would be compiled twice.
        self.recipe, self.world = recipe, system_of(recipe).world()
        self.fingerprint, self.steps = fingerprint_of(self.columns), self.columns["steps"]
        self.individuals, self.census = self.group("individual"), self.group("census")


def try_each(
    recipes: Sequence[Recipe], axes: Sequence[str], pool: Pool, machine: Machine
) -> Iterator[tuple[Recipe, Trial]]:
    """In the order that they finish. A recipe that cannot be made has the cause as its fault."""
    for recipe, trial in pool.run(partial(_try_out, machine, axes), recipes):
        yield recipe, Trial(None, 0, trial.public, {}) if isinstance(trial, Failure) else trial


def _try_out(machine: Machine, axes: Sequence[str], recipe: Recipe) -> Trial:
    machine.use_machine()
    with progress.collected():
        recording, look = HeldRecording(recipe), Look.of(recipe)
        anatomy = anatomy_of(recording, look) if {*axes} & {*ANATOMY} else None
        if anatomy and is_portrait(recipe) and {*axes} <= {*ANATOMY}:  # Nothing is asked of its picture.
            fault, _ = anatomy.fault or (None, None)
            return Trial(recording.fingerprint, anatomy.score, fault, anatomy.measures)
        found, _ = assess(recording, look)
    measures = found.measures | (anatomy.measures if anatomy else {})
    if not {*axes} <= {*measures}:
        return Trial(recording.fingerprint, 0, "Nothing has a body to measure.", {})
    return Trial(recording.fingerprint, found.score, found.fault, measures)
