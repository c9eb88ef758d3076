"""The second half of a step: meals, births, collisions and deaths, settled from eldest to youngest."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....arrays import Ints
from ....jit import helper, kernel
from ...portable import chance
from . import genome
from .genome import GENES, PIGMENTS, number_of, tint_of
from .organism import COMPASS, HEADINGS, UNNAMED, VACANT, Laws, patch_at, pay, put
from .terrain import AGILITY, MUTATION

_BIRTH_GAP = 1.42
"""Just over a cell's diagonal, so that no child is born into its parent's cell."""
_SIDE, _MUTATES, _PLACE, _VALUE, _DRAWS = range(5)
_NO_STEP = 0
"""Nothing divides in step 0, so its lots say who will become a spore."""


@helper
def _identify(one: Any) -> None:
    one.tint, one.genome_number = tint_of(one.genes), number_of(one.genes)


@kernel
def introduce(laws: Laws, newcomers: Any, positions: Any) -> None:
    """Place organisms that come from outside, and read their genomes."""
    for i in range(len(newcomers)):
        one = newcomers[i]
        put(laws, one, positions[i, 0], positions[i, 1])
        one.wraps_x = one.wraps_y = 0
        _identify(one)


@helper
def _divide(laws: Laws, parent: Any, child: Any, local: Any, key: Any, step: int) -> None:
    """`child` starts as a copy of its parent. `local` is the terrain where they stand."""
    lot = np.int64(parent.id) * _DRAWS
    child.id, child.parent, child.age, child.pointer = UNNAMED, parent.id, 0, 0
    child.energy = child.last_checked = parent.energy // 2
    parent.energy -= child.energy
    side = int((chance(key, lot + _SIDE, step) - 0.5) * HEADINGS * laws.agility * local[AGILITY])
    child.heading = (parent.heading + side) & (HEADINGS - 1)
    x, y = COMPASS[child.heading, 0], COMPASS[child.heading, 1]
    put(laws, child, parent.x + _BIRTH_GAP * x, parent.y + _BIRTH_GAP * y)
    if chance(key, lot + _MUTATES, step) * GENES < laws.mutation * local[MUTATION] * parent.operand:
        place = int(chance(key, lot + _PLACE, step) * GENES)
        if place < laws.conserved:
            return
        child.genes[place] = 1 + (child.genes[place] + int(chance(key, lot + _VALUE, step) * 63)) % GENES
        _identify(child)


@kernel
def act(
    laws: Laws,
    organisms: Any,
    count: int,
    medium: tuple[Any, Any, Any, Any],
    key: Any,
    step: int,
) -> tuple[int, int]:
    """Do each one's deed, adding children after the first `count`. Returns the new count and the cost."""
    nutrient, pheromone, pigments, terrain = medium
    total, spent = count, 0
    for i in range(count):
        one = organisms[i]
        one.age += 1
        if 0 < one.energy <= 2 * laws.upkeep and chance(key, np.int64(one.id), _NO_STEP) < laws.spores:
            one.dormant = True
        if one.energy == 0 or one.dormant:
            continue
        row, column = patch_at(laws, one.x, one.y)
        if one.age >= laws.lifespan:
            spent += pay(one, one.energy)
        elif one.deed == genome.FEED:
            meal = max(min(int(nutrient[row, column] * laws.bite), laws.capacity - one.energy), 0)
            nutrient[row, column] -= meal
            one.energy += meal
        elif one.deed == genome.SECRETE:
            spent += pay(one, laws.secretion)
            amount = np.float32(one.operand / GENES)
            pheromone[row, column] += amount
            pigments[row, column, int(one.tint * (PIGMENTS - 1) + 0.5)] += amount
        elif one.deed == genome.DIVIDE:
            spent += pay(one, laws.division)
            if one.energy > 1:
                organisms[total] = one
                _divide(laws, one, organisms[total], terrain[row, column], key, step)
                total += 1
    return total, spent


@kernel
def collide(laws: Laws, organisms: Any, tenants: Ints, taken: NDArray[np.int8]) -> int:
    """In each cell the one with most energy, or the eldest of equals, eats the rest. Returns the waste.

    Occupied cells are marked in `taken`. `tenants` is room to work in, found and left all VACANT.
    """
    losers, lost, wasted = np.empty(len(organisms), np.int32), 0, 0
    for i in range(len(organisms)):
        one = organisms[i]
        if one.energy > 0:
            rival = tenants[one.cell]
            wins = rival == VACANT or one.energy > organisms[rival].energy
            if wins:
                tenants[one.cell] = i
            if rival != VACANT:
                losers[lost] = rival if wins else i
                lost += 1
    for i in losers[:lost]:
        victim = organisms[i]
        winner = organisms[tenants[victim.cell]]
        meal = max(min(int(victim.energy * laws.digestion), laws.capacity - winner.energy), 0)
        winner.energy += meal
        wasted += victim.energy - meal
        victim.energy = 0
    for one in organisms:
        if tenants[one.cell] != VACANT:
            tenants[one.cell], taken[one.cell] = VACANT, 1
    return wasted


@kernel
def bury(organisms: Any) -> tuple[int, Any]:
    """Close the ranks over those with no energy. Returns how many live, and the ids of the dead."""
    dead, died, living = np.empty(len(organisms), np.int32), 0, 0
    for i in range(len(organisms)):
        if organisms[i].energy > 0:
            organisms[living] = organisms[i]
            living += 1
        elif organisms[i].id != UNNAMED:
            dead[died] = organisms[i].id
            died += 1
    return living, dead[:died].copy()
