"""The measures that a trait or a rule can name. Each is taken only if it is asked for."""

from collections.abc import Callable, Collection
from dataclasses import asdict

import numpy as np

from ...organisms import find
from ...traits import Traits
from ..drawing import Drawing
from .anatomy import ANATOMY, anatomy_of, has_anatomy
from .behaviour import behaviour_of
from .curator import GOOD, Assessment

Measured = dict[str, str | int | float | None]
"""None where the work has no such measure, as microbes have no organs."""


def form_of(assessment: Assessment) -> str:
    fold, symmetry = assessment.measures["fold"], assessment.measures["symmetry"]
    return f"{fold}-fold" if fold > 1 else "mirrored" if symmetry > 0.8 else "free"


def _of_picture(drawing: Drawing) -> Traits:
    found, _ = drawing.assessed
    verdict = found.fault or ("good" if found.score >= GOOD else "weak")
    return {**found.measures, "score": found.score, "form": form_of(found), "verdict": verdict}


def _of_run(drawing: Drawing) -> Traits:
    return asdict(behaviour_of(drawing.recording, drawing.look.view.frames_of(drawing.recording)))


def _of_animal(drawing: Drawing) -> Traits:
    anatomy = anatomy_of(drawing.recording, drawing.look)
    return {**anatomy.measures} if anatomy else {}


def _of_bodies(drawing: Drawing) -> Traits:
    if not has_anatomy(drawing.recipe):
        return {}
    found = find(drawing.recording, drawing.look.view.frames_of(drawing.recording)[-1:])
    return {"bodies": len(found), "kinds": len(found.kinds)}


def _of_population(drawing: Drawing) -> Traits:
    recording = drawing.recording
    alive = recording.frame(drawing.look.view.frames_of(recording)[-1]).ids
    own = recording.individuals
    found: Traits = {"population": len(alive), "lineages": len(np.unique(own["species"][alive]))}
    for column in {"genome", "hashcode"} & {*own}:
        found["genomes"] = len(np.unique(own[column][alive]))
    if "generation" in own:
        found["generations"] = int(own["generation"][alive].max(initial=0))
    return found


_TAKEN_BY: dict[Callable[[Drawing], Traits], tuple[str, ...]] = {
    _of_animal: ANATOMY,
    _of_bodies: ("bodies", "kinds"),
    _of_population: ("population", "lineages", "genomes", "generations"),
    _of_run: ("organisms", "motion", "persistence", "survival"),
    _of_picture: ("coverage", "structure", "symmetry", "form", "score", "verdict"),
}
MEASURES = tuple(name for names in _TAKEN_BY.values() for name in names)
WORDED = ("form", "verdict")
"""The measures that are not numbers."""


def measures_of(drawing: Drawing, wanted: Collection[str]) -> Measured:
    """With those that come at no further cost. They are rounded, so that machines agree on a band."""
    measured: Measured = {}
    for take, names in _TAKEN_BY.items():
        if not {*names}.isdisjoint(wanted):
            found = take(drawing)
            measured |= {name: found.get(name) for name in names}
    return {name: round(it, 3) if isinstance(it, float) else it for name, it in measured.items()}
