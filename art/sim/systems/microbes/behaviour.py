"""The first half of a step: each organism runs its genome and moves, changing nothing but itself."""

from typing import Any

import numpy as np
from numba import prange

from ....jit import helper, parallel_kernel
from ...boundaries import PERIODIC
from . import genome
from .genome import COMMAND, GENES
from .organism import COMPASS, HEADINGS, VACANT, Laws, patch_at, pay, put
from .terrain import AGILITY, REPULSION, VISCOSITY

_BATCH = 1024
_DIAGONAL = 0.5
"""The push along each axis from a neighbour at a corner."""


@helper
def _gene(one: Any, ahead: int) -> Any:
    return np.int64(one.genes[(one.pointer + ahead) & (GENES - 1)])


@helper
def _go_on(one: Any, ahead: int) -> None:
    one.pointer = (one.pointer + ahead) & (GENES - 1)


@helper
def _rises(laws: Laws, field: Any, one: Any, operand: int) -> Any:
    """Whether there is more of `field` in the direction that the operand names than here. 64 is ahead."""
    bearing = (one.heading + operand * (HEADINGS // GENES)) & (HEADINGS - 1)
    x, y = one.x + laws.reach * COMPASS[bearing, 0], one.y + laws.reach * COMPASS[bearing, 1]
    return field[patch_at(laws, x, y)] > field[patch_at(laws, one.x, one.y)]


@helper
def _think(laws: Laws, one: Any, nutrient: Any, pheromone: Any, agility: float) -> None:
    """Run commands up to the first deed, which ends the turn."""
    one.deed = genome.JUMP
    for _ in range(laws.instructions):
        command, operand = COMMAND[_gene(one, 0)], _gene(one, 1)
        if command == genome.TURN:
            turn = (operand - GENES // 2) * agility * (2 * HEADINGS / GENES)
            one.heading = (one.heading + int(np.floor(turn + 0.5))) & (HEADINGS - 1)
            _go_on(one, 2)
        elif command <= genome.SECRETE:
            one.deed, one.operand = command, operand
            _go_on(one, 2 if command >= genome.DIVIDE else 1)
            return
        elif command == genome.JUMP:
            one.pointer = operand - 1
        else:
            if command == genome.CHECK_BALANCE:
                holds = one.energy > one.last_checked
                one.last_checked = one.energy
            elif command == genome.IF_ENERGY:
                holds = np.int64(one.energy) * GENES > laws.capacity * operand
            elif command == genome.IF_NUTRIENT:
                holds = _rises(laws, nutrient, one, operand)
            else:
                holds = _rises(laws, pheromone, one, operand)
            one.pointer = _gene(one, 2 if holds else 3) - 1


@helper
def _beside(laws: Laws, at: int, side: int) -> tuple[int, int]:
    """The cells before and after `at`. At a wall that is the cell itself, whose tenant pushes inward."""
    if laws.boundary == PERIODIC:
        return at - 1 if at else side - 1, at + 1 if at + 1 < side else 0
    return max(at - 1, 0), min(at + 1, side - 1)


@helper
def _crowding(laws: Laws, one: Any, tenants: Any) -> tuple[float, float]:
    """The direction away from the neighbours in the eight cells around."""
    x, y = int(one.x), int(one.y)
    (left, right), (up, down) = _beside(laws, x, laws.width), _beside(laws, y, laws.height)
    falling = int(tenants[up, left] != VACANT) - int(tenants[down, right] != VACANT)
    rising = int(tenants[down, left] != VACANT) - int(tenants[up, right] != VACANT)
    across = int(tenants[y, left] != VACANT) - int(tenants[y, right] != VACANT)
    along = int(tenants[up, x] != VACANT) - int(tenants[down, x] != VACANT)
    return across + _DIAGONAL * (falling + rising), along + _DIAGONAL * (falling - rising)


@helper
def _move(laws: Laws, one: Any, tenants: Any, viscosity: float, repulsion: float) -> float:
    """Returns the distance travelled."""
    kept = max(1 - viscosity, 0.0) * (0.5 if one.deed == genome.DECELERATE else 1.0)
    thrust = laws.thrust if one.deed == genome.ACCELERATE else 0.0
    away_x, away_y = _crowding(laws, one, tenants)
    vx = one.vx * kept + thrust * COMPASS[one.heading, 0] + repulsion * away_x
    vy = one.vy * kept + thrust * COMPASS[one.heading, 1] + repulsion * away_y
    speed = np.sqrt(vx * vx + vy * vy)
    if speed > laws.top_speed:
        vx, vy, speed = vx * laws.top_speed / speed, vy * laws.top_speed / speed, laws.top_speed
    elif speed < 1e-6:  # Subnormal numbers are slow.
        vx = vy = 0.0
    one.vx, one.vy = vx, vy
    put(laws, one, one.x + vx, one.y + vy)
    return float(speed)


@parallel_kernel
def behave(laws: Laws, organisms: Any, tenants: Any, nutrient: Any, pheromone: Any, terrain: Any) -> int:
    """Returns the quanta spent on upkeep and motion."""
    spent = 0
    for batch in prange((len(organisms) + _BATCH - 1) // _BATCH):
        for i in range(batch * _BATCH, min((batch + 1) * _BATCH, len(organisms))):
            one = organisms[i]
            row, column = patch_at(laws, one.x, one.y)
            _think(laws, one, nutrient, pheromone, laws.agility * terrain[row, column, AGILITY])
            viscosity = laws.viscosity * terrain[row, column, VISCOSITY]
            distance = _move(laws, one, tenants, viscosity, laws.repulsion * terrain[row, column, REPULSION])
            spent += pay(one, laws.upkeep + int(laws.motion * distance))
    return spent
