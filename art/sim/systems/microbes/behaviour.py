"""The first half of a step: each organism runs its genome and moves, changing nothing but itself."""

from typing import Any

import numpy as np
from numba import prange

from ....jit import helper, parallel_kernel
from ...boundaries import PERIODIC
from . import genome
from .genome import COMMAND, GENES
from .organism import COMPASS, HEADINGS, Laws, patch_at, pay, put
from .terrain import AGILITY, REPULSION, VISCOSITY

_BATCH = 256
"""Sensing, thinking and moving are separate loops over this many, so that reads from the grids overlap."""
_LOCAL_AGILITY, _LOCAL_VISCOSITY, _PUSH_X, _PUSH_Y, _SENSES = range(5)
_DIAGONAL = 0.5
"""The push along each axis from a neighbour at a corner."""


@helper
def _beside(laws: Laws, at: int, side: int) -> Any:
    """The cells before, at and after `at`. At a wall one is the cell itself, whose tenant pushes inward."""
    if laws.boundary == PERIODIC:
        before, after = at - 1 if at else side - 1, at + 1 if at + 1 < side else 0
    else:
        before, after = max(at - 1, 0), min(at + 1, side - 1)
    return np.uintp(before), np.uintp(at), np.uintp(after)


@helper
def _sense(laws: Laws, one: Any, taken: Any, terrain: Any, senses: Any, i: int) -> None:
    """The medium's qualities here, and the push from the neighbours in the eight cells around."""
    row, column = patch_at(laws, one.x, one.y)
    left, x, right = _beside(laws, int(one.x), laws.width)
    up, y, down = _beside(laws, int(one.y), laws.height)
    falling, rising = taken[up, left] - taken[down, right], taken[down, left] - taken[up, right]
    repulsion = laws.repulsion * terrain[row, column, REPULSION]
    senses[i, _PUSH_X] = repulsion * (taken[y, left] - taken[y, right] + _DIAGONAL * (falling + rising))
    senses[i, _PUSH_Y] = repulsion * (taken[up, x] - taken[down, x] + _DIAGONAL * (falling - rising))
    senses[i, _LOCAL_AGILITY] = laws.agility * terrain[row, column, AGILITY]
    senses[i, _LOCAL_VISCOSITY] = laws.viscosity * terrain[row, column, VISCOSITY]


@helper
def _gene(one: Any, place: int) -> Any:
    return np.int64(one.genes[np.uintp(place & (GENES - 1))])


@helper
def _rises(laws: Laws, field: Any, one: Any, operand: int) -> Any:
    """Whether there is more of `field` in the direction that the operand names than here. 64 is ahead."""
    bearing = (one.heading + operand * (HEADINGS // GENES)) & (HEADINGS - 1)
    x, y = one.x + laws.reach * COMPASS[bearing, 0], one.y + laws.reach * COMPASS[bearing, 1]
    return field[patch_at(laws, x, y)] > field[patch_at(laws, one.x, one.y)]


@helper
def _think(laws: Laws, one: Any, nutrient: Any, pheromone: Any, agility: float) -> None:
    """Run commands up to the first deed, which ends the turn."""
    one.deed, place = genome.JUMP, np.int64(one.pointer)
    for _ in range(laws.instructions):
        command, operand = COMMAND[np.uintp(_gene(one, place))], _gene(one, place + 1)
        if command <= genome.SECRETE and command != genome.TURN:
            one.deed, one.operand = command, operand
            place += 2 if command >= genome.DIVIDE else 1
            break
        if command == genome.TURN:
            turn = (operand - GENES // 2) * agility * (2 * HEADINGS / GENES)
            one.heading = (one.heading + int(np.floor(turn + 0.5))) & (HEADINGS - 1)
            place += 2
        elif command == genome.JUMP:
            place = operand - 1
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
            place = _gene(one, place + 3 - holds) - 1
    one.pointer = place & (GENES - 1)


@helper
def _move(laws: Laws, one: Any, viscosity: float, push_x: float, push_y: float) -> float:
    """Returns the distance travelled."""
    kept = max(1 - viscosity, 0.0) * (1 - 0.5 * (one.deed == genome.DECELERATE))
    thrust = laws.thrust * (one.deed == genome.ACCELERATE)
    vx = one.vx * kept + thrust * COMPASS[one.heading, 0] + push_x
    vy = one.vy * kept + thrust * COMPASS[one.heading, 1] + push_y
    speed = np.sqrt(vx * vx + vy * vy)
    if speed > laws.top_speed:
        vx, vy, speed = vx * laws.top_speed / speed, vy * laws.top_speed / speed, laws.top_speed
    moving = speed > 1e-6  # Subnormal numbers are slow.
    one.vx, one.vy = vx * moving, vy * moving
    put(laws, one, one.x + vx, one.y + vy)
    return float(speed)


@parallel_kernel
def behave(laws: Laws, organisms: Any, taken: Any, nutrient: Any, pheromone: Any, terrain: Any) -> int:
    """`taken` is 1 in each occupied cell. Returns the quanta spent on upkeep and motion."""
    spent = 0
    for number in prange((len(organisms) + _BATCH - 1) // _BATCH):
        batch, senses = organisms[number * _BATCH : (number + 1) * _BATCH], np.empty((_BATCH, _SENSES))
        for i in range(len(batch)):
            _sense(laws, batch[i], taken, terrain, senses, i)
        for i in range(len(batch)):
            _think(laws, batch[i], nutrient, pheromone, senses[i, _LOCAL_AGILITY])
        for i in range(len(batch)):
            if batch[i].dormant:
                continue
            distance = _move(
                laws, batch[i], senses[i, _LOCAL_VISCOSITY], senses[i, _PUSH_X], senses[i, _PUSH_Y]
            )
            spent += pay(batch[i], laws.upkeep + int(laws.motion * distance))
    return spent
