"""Following an organism in the live run, where it is found from the last few frames."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..errors import PetriError
from ..organisms import Organism, Organisms, find
from ..recipe import Recipe
from ..recording import NOBODY, Recording
from .live import Live

_MEASURED_EVERY = 150
"""Steps, while the run plays."""


class _RecentPast(Recording):
    """The live run's glimpses and its present, in memory. Nothing is known of descent."""

    def __init__(self, live: Live, recipe: Recipe) -> None:
        steps, frames = zip(*live.glimpses, (live.number, live.simulation.run.frame()), strict=True)
        self.recipe, self.world, self.fingerprint, self.steps = recipe, live.world, "", np.array(steps)
        names = ("ids", "positions", *(() if frames[0].wraps is None else ("wraps",)))
        self.columns = {name: np.concatenate([getattr(frame, name) for frame in frames]) for name in names}
        self.columns |= {"steps": self.steps, "ends": np.cumsum([len(frame.ids) for frame in frames])}
        species = np.zeros(self.columns["ids"].max(initial=0) + 1, np.uint16)
        species[self.columns["ids"]] = np.concatenate([frame.species for frame in frames])
        self.individuals = {
            "species": species,
            "birth": np.zeros(len(species), np.int32),
            "parents": np.full((len(species), 2), NOBODY, np.int32),
        }
        self.census = {}


@dataclass(frozen=True)
class Followed:
    organism: Organism
    step: int
    """When it was measured."""

    def is_outdated(self, live: Live, moving: bool) -> bool:
        return live.number - self.step >= (_MEASURED_EVERY if moving else 1)

    def found_again(self, live: Live, recipe: Recipe) -> "Followed | None":
        """The body that now has most of its members, if any has some."""
        found = _organisms_in(live, recipe)
        shared = [np.isin(one.members, self.organism.members).sum() for one in found]
        return Followed(found[int(np.argmax(shared))], live.number) if any(shared) else None

    def describe(self) -> dict[str, Any]:
        return self.organism.plain() | {"step": self.step}


def organism_at(live: Live, recipe: Recipe, at: list[float], within: float) -> Followed:
    """The one with the nearest member."""
    found, size = _organisms_in(live, recipe), np.array(live.world.size[:2])

    def distance(one: Organism) -> float:
        offsets = one.positions[:, :2] - at
        if live.world.boundary == "periodic":
            offsets = (offsets + size / 2) % size - size / 2
        return float(np.hypot(*offsets.T).min())

    if not found:
        raise PetriError("Nothing holds together as an organism yet. Let it run, or try another seed.")
    if distance(nearest := min(found, key=distance)) > within:
        raise PetriError("There is no organism there. Click on a body.")
    return Followed(nearest, live.number)


def _organisms_in(live: Live, recipe: Recipe) -> Organisms:
    recent = _RecentPast(live, recipe)
    return find(recent, range(len(recent) - 1, len(recent)))
