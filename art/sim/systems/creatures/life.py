"""A step in the creatures' lives: they swim, eat, fight, breed and die, always in id order."""

from typing import Any

import numpy as np

from ....jit import helper, kernel
from ...portable import chance
from .dna import arms_of, inherit
from .state import CREATURE, DAMAGE, EAT, NONE

_BIRTH_SCATTER = 10.0
_LEAST_ROAM = 20.0
"""Even the blind wander this far."""


@helper
def _roam(one: Any, law: Any, key: np.uint64, number: int) -> None:
    """Pick a point in sight to wander to, and allow the time that it should take."""
    span = max(float(max(one.ranges[0], one.ranges[1], one.ranges[2])), _LEAST_ROAM)
    dx, dy = (
        span * (2 * chance(key, one.id, 2 * number) - 1),
        span * (2 * chance(key, one.id, 2 * number + 1) - 1),
    )
    one.goal_x = min(max(one.x + dx, 0.0), law.width) - one.x
    one.goal_y = min(max(one.y + dy, 0.0), law.height) - one.y
    one.patience = 1 + int(np.sqrt(one.goal_x * one.goal_x + one.goal_y * one.goal_y) / max(one.speed, 0.01))


@kernel
def steer(herd: Any, larder: Any, laws: Any, key: np.uint64, number: int) -> None:
    law = laws[0]
    for one in herd:
        pursued = one.partner if one.partner != NONE else one.prey
        if pursued != NONE:
            dx, dy, one.patience = herd[pursued].x - one.x, herd[pursued].y - one.y, 0
        elif one.meal != NONE:
            morsel = larder[one.meal % len(larder)]
            dx, dy, one.patience = morsel.x - one.x, morsel.y - one.y, 0
        else:
            if one.patience == 0:
                _roam(one, law, key, number)
            one.patience -= 1
            dx, dy = one.goal_x, one.goal_y
        pace = one.speed / max(np.sqrt(dx * dx + dy * dy), one.speed, 1e-9)
        one.swim_x += (dx * pace - one.swim_x) * law.agility
        one.swim_y += (dy * pace - one.swim_y) * law.agility


@kernel
def move(herd: Any, current: Any, laws: Any) -> None:
    """`current` is empty, or how far the water carries each creature."""
    law = laws[0]
    for i in range(len(herd)):
        one = herd[i]
        dx, dy = one.swim_x, one.swim_y
        if len(current):
            dx, dy = dx + current[i, 0], dy + current[i, 1]
        length = np.sqrt(dx * dx + dy * dy)
        if length > 1e-9:
            one.heading[0], one.heading[1] = dx / length, dy / length
        x, y = one.x + dx, one.y + dy
        one.x, one.y = min(max(x, 0.0), law.width), min(max(y, 0.0), law.height)
        if one.x != x:
            one.swim_x, one.patience = -one.swim_x, 0
        if one.y != y:
            one.swim_y, one.patience = -one.swim_y, 0
        one.hunger -= law.burn
        one.age += 1


@helper
def _touch(one: Any, other: Any, law: Any) -> bool:
    dx, dy = other.x - one.x, other.y - one.y
    return bool(dx * dx + dy * dy < law.reach * law.reach)


@kernel
def feed(herd: Any, larder: Any, laws: Any) -> None:
    law = laws[0]
    for one in herd:
        if one.dead:
            continue
        if one.meal != NONE and _touch(one, larder[one.meal % len(larder)], law):
            larder[one.meal % len(larder)].serial = one.meal = NONE
            one.hunger += arms_of(one, EAT) + 1
        elif one.prey != NONE and not herd[one.prey].dead and _touch(one, herd[one.prey], law):
            if arms_of(herd[one.prey], DAMAGE) > arms_of(one, DAMAGE):
                one.dead = True
            else:
                herd[one.prey].dead = True
                one.hunger += 2 * arms_of(one, DAMAGE) + 1


@kernel
def breed(herd: Any, laws: Any, key: np.uint64, first_id: int) -> Any:
    """The children of the partners that have met."""
    law = laws[0]
    meeting, count = np.empty(len(herd), np.int64), 0
    for i in range(len(herd)):
        one = herd[i]
        if one.partner > i and len(herd) + count < law.most:
            other = herd[one.partner]
            if not one.dead and not other.dead and _touch(one, other, law):
                meeting[count] = i
                count += 1
    children = np.zeros(count, CREATURE)
    for n in range(count):
        child, one = children[n], herd[meeting[n]]
        other = herd[one.partner]
        child.id, child.hunger = first_id + n, law.birth
        child.meal = child.partner = child.prey = one.partner = other.partner = NONE
        inherit(child, one, other, law, key)
        child.x = min(max(one.x + _BIRTH_SCATTER * (2 * chance(key, child.id, 9) - 1), 0.0), law.width)
        child.y = min(max(one.y + _BIRTH_SCATTER * (2 * chance(key, child.id, 10) - 1), 0.0), law.height)
        child.heading[0], child.heading[1] = one.heading[0], one.heading[1]
        for parent in (one, other):
            parent.hunger -= law.child
            parent.fertility -= 1
    return children


@kernel
def bury(herd: Any, laws: Any) -> Any:
    """Close the herd's ranks over the killed, the starved and the old. Returns the dead."""
    law = laws[0]
    moved_to, living = np.full(len(herd), NONE), 0
    for i in range(len(herd)):
        one = herd[i]
        one.hunted = False
        if not (one.dead or one.hunger < law.starved or one.age > law.lifespan):
            moved_to[i] = living
            living += 1
    dead, count = np.empty(len(herd) - living, CREATURE), 0
    for i in range(len(herd)):
        if moved_to[i] == NONE:
            dead[count] = herd[i]
            count += 1
        elif count:
            herd[moved_to[i]] = herd[i]
    for one in herd[:living]:
        if one.partner != NONE:
            one.partner = moved_to[one.partner]
        if one.prey != NONE:
            one.prey = moved_to[one.prey]
        if one.prey != NONE:
            herd[one.prey].hunted = True
    return dead
