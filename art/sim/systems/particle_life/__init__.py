"""Particle life: species that attract and repel each other by a matrix of rules.

After Jeffrey Ventrella's Clusters, and the programs of Hunar Ahmad, CodeParade and Tom Mohr.
"""

from typing import Any, ClassVar, Literal, Self

import numpy as np
from pydantic import create_model, model_validator

from .... import progress
from ....arrays import Doubles
from ....by_species import species_index
from ....errors import PetriError
from ....params import Params, param, parse
from ....recording import World
from ...rule_generators import settle_rules, spelt_out
from ...rules import ChangingRules, Rules
from ...species import Population
from ...starts import Start
from ...system import Run, System
from .physics import Physics
from .run import ParticleRun

MOST_PAIRS = 1e14
"""About a day's work for two cores."""
_PAIRS_PER_MOVE = 20


class _Species(Params):
    species: Population


class _Cast(Params):
    system: Physics
    species: Population
    start: Start


class ParticleLife(System):
    LIVE: ClassVar = (
        *(
            f"system.{key}"
            for key in Physics.model_fields
            if key not in ("name", "order", "passes", "boundary", "size")
        ),
        "rules",
    )

    system: Physics
    species: Population
    rules: Rules
    start: Start

    @classmethod
    def settle(cls, sections: dict[str, Any], seed: str) -> Self:
        names = [one.name for one in parse(_Species, {"species": sections.get("species")}).species]
        sections = sections | {"system": _with_numbered_passes(sections.get("system"), names)}
        cast = parse(_Cast, {key: sections.get(key) for key in _Cast.model_fields})
        settled = cast.plain()
        order = cast.start.order
        for one in settled["species"]:
            one["count"] = one["count"] and max(1, (one["count"] + order // 2) // order) * order
        if cast.start.symmetry == "keep" and not cast.system.allows_symmetry(cast.start):
            progress.note("This world or update order breaks the start's symmetry, so it is not kept.")
            settled["start"]["symmetry"] = "break"
        rules = settle_rules(sections.get("rules"), names, seed, cast.system.core_share)
        return parse(cls, sections | settled | {"rules": rules})

    def revised(self, sections: dict[str, Any]) -> Self:
        rules = spelt_out(sections["rules"], self.world().species, self.system.core_share)
        return super().revised(sections | {"rules": rules})

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        self.rules.check_size(len(self.species))
        if any(one.count % self.start.order for one in self.species):
            raise ValueError(
                f"With this symmetry, each species' count must be a multiple of {self.start.order}"
            )
        if self.start.symmetry == "keep" and not self.system.allows_symmetry(self.start):
            raise ValueError(
                "This world or update order breaks the start's symmetry; set start.symmetry=break"
            )
        if any(index >= len(self.species) for pair in self.system.passes or [] for index in pair):
            raise ValueError(
                f"system.passes goes past species {len(self.species) - 1}; mend it or set it to null"
            )
        if self.start.shape == "points":
            self.start.listed_points(
                sum(one.count for one in self.species) // self.start.order, len(self.system.size)
            )
        return self

    @property
    def reaches_round(self) -> bool:
        """Whether a radius passes half a world that wraps, so that a neighbour could be in reach two ways."""
        longest = max(map(max, self.rules.radius))
        return self.system.boundary == "periodic" and longest > min(self.system.size) / 2

    def world(self) -> World:
        names = [one.name for one in self.species]
        return World(boundary=self.system.boundary, size=self.system.size, species=names)

    def frame_bytes(self) -> int:
        columns = 2 if self.system.boundary == "periodic" else 1
        return sum(one.count for one in self.species) * (4 + 4 * len(self.system.size) * columns)

    def check_effort(self, steps: int) -> None:
        count, size = sum(one.count for one in self.species), self.system.size
        across = 2 * self.start.radius * min(size) if self.start.shape != "points" else max(size)
        near = min(2 * float(np.max(self.rules.radius)) / max(across, 1e-9), 1) ** len(size)
        near = 1 if self.reaches_round else near
        pairs = count * (count * near + _PAIRS_PER_MOVE) * steps
        if pairs > MOST_PAIRS or count * count * near > MOST_PAIRS / 100:
            raise PetriError(
                f"This run would weigh about {pairs:.0e} pairs of particles; the limit is "
                f"{MOST_PAIRS:.0e}, and a hundredth of that in one step. "
                "Use fewer particles or steps, or a shorter rules.radius."
            )

    def rules_at(self, step: int) -> ChangingRules:
        """Where their keyframes have taken them, without rhythm or mutation."""
        still = {
            "rhythm": self.rules.rhythm.model_copy(update={"depth": 0}),
            "mutation": self.rules.mutation.model_copy(update={"chance": 0}),
        }
        rules = ChangingRules(self.rules.model_copy(update=still), "")
        rules.advance(min(step, max((frame.step for frame in self.rules.keyframes), default=0)))
        return rules

    def forces_at(self, distances: Doubles, step: int = 0) -> Doubles:
        """Under any law, by (moved species, neighbour's species, distance). Positive attracts."""
        return self.system.law_under(self.rules_at(step)).forces_at(distances)

    def design_model(self) -> type[Params]:
        names: Any = Literal[tuple(one.name for one in self.species)]
        return create_model(
            "Design", __base__=Params, species=(names, param("The species of the newcomers."))
        )

    def begin(self, seed: str) -> Run:
        return ParticleRun(self, seed)


def _with_numbered_passes(physics: Any, names: list[str]) -> Any:
    if not isinstance(physics, dict) or not isinstance(physics.get("passes"), list):
        return physics
    passes = [
        [species_index(one, names, "system.passes") for one in pair] if isinstance(pair, list) else pair
        for pair in physics["passes"]
    ]
    return physics | {"passes": passes}


SYSTEM = ParticleLife
