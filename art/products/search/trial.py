"""Trying one recipe, without touching the disk."""

import math
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np

from ... import progress
from ...jit import limit_threads
from ...recipe import Recipe
from ...recording import Recording, fingerprint_of, new_rows
from ...render.style import Look
from ...sim.simulation import steps_of
from ...sim.system import system_of
from ..curation.curator import GOOD, Assessment, assess


class Trial(NamedTuple):
    fingerprint: str | None
    merit: float
    fault: str | None
    measures: dict[str, float]

    @property
    def good(self) -> bool:
        return self.fault is None and self.merit >= GOOD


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
        self.recipe, self.world, self.fingerprint = (
            recipe,
            system_of(recipe).world(),
            fingerprint_of(self.columns),
        )
        self.steps, self.individuals, self.census = (
            self.columns["steps"],
            self.group("individual"),
            self.group("census"),
        )


def try_out(threads: int | None, recipe: Recipe) -> Trial:
    limit_threads(threads)
    with progress.shown(False):
        recording = HeldRecording(recipe)
        found, _ = assess(recording, Look.of(recipe))
    merit = _merit(found, recording.world.boundary == "open")
    return Trial(recording.fingerprint, merit, found.fault, found.measures)


def _merit(found: Assessment, open_space: bool) -> float:
    """The curator's score, if structure bears it out. Left to the score, a search breeds starbursts."""
    coverage, structure, lopsided = (found.measures[name] for name in ("coverage", "structure", "lopsided"))
    boldness = min(coverage, 0.5) ** 0.35 * min(structure, 0.3) ** 0.65
    boldness *= math.exp(-(3 if open_space else 0.5) * lopsided)
    return min(found.score, round(math.tanh(boldness / 0.255), 3))
