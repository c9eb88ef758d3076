"""DNA: how founders and custom creatures get theirs, and how children inherit it."""

from itertools import combinations_with_replacement
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from ....jit import helper
from ....seeds import uniform
from ...portable import chance, cos_turns, sin_turns
from .ecology import Arm, CreatureDesign, Ecology
from .state import CREATURE, DAMAGE, NONE, REPRODUCE

_PLACE_VALUE = (1, 64, 8)
"""Of a damage, an eat and a reproduce arm in the hashcode, which has three bits for the count of each."""

BODY_PLANS = dict(
    sorted(
        (sum(_PLACE_VALUE[arm] for arm in arms), "".join("DER"[arm] for arm in arms))
        for arms in combinations_with_replacement(range(3), 4)
    )
)
"""The fifteen species: their names, such as DDDE, by hashcode."""


def create(
    ecology: Ecology, design: CreatureDesign, seed: str, first_id: int, positions: NDArray[np.float64]
) -> NDArray[Any]:
    """Creatures without parents."""
    herd = np.zeros(len(positions), CREATURE)
    ids = herd["id"] = first_id + np.arange(len(herd))
    herd["x"], herd["y"] = positions.clip(0, ecology.size).T
    herd["hunger"] = ecology.hunger.birth
    herd["meal"] = herd["partner"] = herd["prey"] = herd["parents"] = NONE
    facing = uniform(seed, "creatures.heading", ids)
    herd["heading"] = np.stack([cos_turns(facing), sin_turns(facing)], axis=1)

    if design.arms is None:
        herd["arms"] = 3 * uniform(seed, "creatures.arms", ids[:, None], np.arange(4))
    else:
        herd["arms"] = [get_args(Arm).index(arm) for arm in design.arms]
    counts = (herd["arms"][:, :, None] == np.arange(3)).sum(axis=1)
    herd["hashcode"] = (counts * _PLACE_VALUE).sum(axis=1)
    slowest, fastest = ecology.speed
    from_left = (np.argsort(np.argsort(herd["x"], kind="stable"), kind="stable") + 0.5) / max(len(herd), 1)
    usual = {
        "ranges": counts * ecology.sight,
        "speed": slowest + (fastest - slowest) * uniform(seed, "creatures.speed", ids),
        "evilness": (2 * counts[:, DAMAGE] + 0.1) * uniform(seed, "creatures.evilness", ids),
        "fertility": 2 * counts[:, REPRODUCE] + 1,
        "tint": 0.9 * from_left + 0.1 * uniform(seed, "creatures.tint", ids),
    }
    for name, values in usual.items():
        herd[name] = values if getattr(design, name) is None else getattr(design, name)
    return herd


@helper
def arms_of(creature: Any, kind: int) -> int:
    return int(creature.hashcode // _PLACE_VALUE[kind] % 8)


@helper
def inherit(child: Any, one: Any, other: Any, law: Any, key: np.uint64) -> None:
    """Cross two parents. The one that gives the arms also gives the tint, and is the first parent."""
    lot = child.id
    first, second = (one, other) if chance(key, lot, 0) < 0.5 else (other, one)
    sighted = one if chance(key, lot, 1) < 0.5 else other
    for slot in range(4):
        child.arms[slot] = first.arms[slot]
    for kind in range(3):
        child.ranges[kind] = sighted.ranges[kind]
    child.speed = one.speed if chance(key, lot, 2) < 0.5 else other.speed
    child.parents[0], child.parents[1] = first.id, second.id
    child.generation = max(one.generation, other.generation) + 1

    mutated = int(4 * chance(key, lot, 3)) if chance(key, lot, 4) < law.mutation else NONE
    which, amount = chance(key, lot, 5), chance(key, lot, 6)
    if mutated == 0:
        child.arms[int(4 * which)] = int(3 * amount)
    elif mutated == 1:
        kind = int(3 * which)
        child.ranges[kind] = min(max(np.int64(child.ranges[kind]) + int(3 * amount) - 1, 0), 255)
    elif mutated == 2:
        nudge = (int(3 * amount) - 1) * (law.fastest - law.slowest) / 2
        child.speed = min(max(child.speed + nudge, law.slowest), law.fastest)

    child.hashcode = 0
    for slot in range(4):
        child.hashcode += _PLACE_VALUE[child.arms[slot]]
    child.fertility = 2 * arms_of(child, REPRODUCE) + 1
    child.evilness = (2 * arms_of(child, DAMAGE) + 0.1) * chance(key, lot, 7)
    if mutated == 3:
        child.evilness = max(child.evilness + 2 * amount - 1, 0.0)

    stray = law.drift if child.hashcode == first.hashcode else 0.5  # A new body plan shows as a new colour.
    child.tint = 1 - abs(1 - abs(first.tint + stray * (2 * chance(key, lot, 8) - 1)))
