"""Microbes: single cells that run their genome as a program, feed, divide, mutate and eat each other.

After Ivan Dianov's simulation, which takes its genome from TechnoShaman.
"""

from typing import ClassVar

from ....params import Params
from ....recording import World
from ...system import Run, System
from .culture import Culture, MicrobeDesign
from .genome import PIGMENTS
from .run import MicrobeRun

_USUAL_OCCUPANCY = 0.1


class Microbes(System):
    AGAINST_EXTINCTION: ClassVar = (
        "Try another seed, or more system.founders.count or system.medium.richness."
    )
    LIVE: ClassVar = tuple(
        f"system.{key}"
        for key in ("body", "costs", "mutation", "medium.regrowth", "medium.diffusion", "medium.evaporation")
    )

    system: Culture

    def world(self) -> World:
        species = [f"strain{number}" for number in range(len(self.system.strains))] or ["microbe"]
        return World(boundary=self.system.boundary, size=list(self.system.size), species=species)

    def frame_bytes(self) -> int:
        width, height = self.system.size
        rows, columns = self.system.recorded_shape
        each = 22 if self.system.boundary == "periodic" else 14
        return int(width * height * _USUAL_OCCUPANCY) * each + rows * columns * 2 * (2 + PIGMENTS)

    def design_model(self) -> type[Params]:
        return MicrobeDesign

    def begin(self, seed: str) -> Run:
        return MicrobeRun(self.system, seed)


SYSTEM = Microbes
