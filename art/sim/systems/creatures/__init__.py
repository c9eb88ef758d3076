"""Creatures: a head and four arms, which graze, hunt, court and evolve.

After FrappaF's MyLifeEngine.
"""

from typing import ClassVar

from ....params import Params
from ....recording import World
from ...system import Run, System
from .dna import BODY_PLANS
from .ecology import CreatureDesign, Ecology
from .run import CreatureRun

_ROW_BYTES, _FOOD_BYTES = 26, 8


class Creatures(System):
    AGAINST_EXTINCTION: ClassVar = "Try another seed, or more system.food.rate."
    LIVE: ClassVar = (
        "system.food.rate",
        "system.food.meadows",
        "system.hunger",
        "system.maturity",
        "system.lifespan",
        "system.mutation",
        "system.agility",
        "system.reach",
    )

    system: Ecology

    def world(self) -> World:
        return World(boundary="bounce", size=self.system.size, species=list(BODY_PLANS.values()))

    def frame_bytes(self) -> int:
        ecology = self.system
        fed = 5 * ecology.food.rate / max(ecology.hunger.burn, 1e-9)
        population = min(max(ecology.founders, fed), ecology.most)
        return int(population * _ROW_BYTES + ecology.food.most * _FOOD_BYTES)

    def design_model(self) -> type[Params]:
        return CreatureDesign

    def begin(self, seed: str) -> Run:
        return CreatureRun(self.system, seed)


SYSTEM = Creatures
