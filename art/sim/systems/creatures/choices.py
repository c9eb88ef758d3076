"""What each creature wants: a partner before all else, then food, then prey. The eldest choose first."""

from typing import Any

import numpy as np

from ....jit import helper, kernel
from .dna import arms_of
from .sight import claim_nearest
from .state import DAMAGE, EAT, NONE, REPRODUCE


@kernel
def _places(rows: Any, chosen: Any, places: Any) -> Any:
    for i in range(len(chosen)):
        places[i, 0], places[i, 1] = rows[chosen[i]].x, rows[chosen[i]].y
    return places[: len(chosen)]


@kernel
def _look(herd: Any, seekers: Any, kind: int, selves: Any, things: Any) -> Any:
    ranges = np.empty(len(seekers))
    for i in range(len(seekers)):
        ranges[i] = herd[seekers[i]].ranges[kind]
    places = _places(herd, seekers, np.empty((len(seekers), 2)))
    return claim_nearest(places, ranges, selves, things, kind == REPRODUCE)


@kernel
def choose_partners(herd: Any, laws: Any) -> None:
    law = laws[0]
    singles, count = np.empty(len(herd), np.int64), 0
    for i in range(len(herd)):
        one = herd[i]
        if one.partner != NONE and one.hunger < law.parting:
            herd[one.partner].partner = NONE
            one.partner = NONE
    for i in range(len(herd)):
        one = herd[i]
        if one.partner == NONE and one.hunger > law.courting and one.age > law.maturity and one.fertility > 0:
            singles[count] = i
            count += 1
    singles = singles[:count]
    found = _look(herd, singles, REPRODUCE, np.arange(count), _places(herd, singles, np.empty((count, 2))))
    for i in range(count):
        if found[i] != NONE:
            one, other = herd[singles[i]], herd[singles[found[i]]]
            one.partner, other.partner = singles[found[i]], singles[i]
            one.meal = other.meal = one.prey = other.prey = NONE


@helper
def _craves(one: Any, law: Any) -> bool:
    idle = one.partner == NONE and one.meal == NONE and one.prey == NONE
    return bool(idle and one.hunger <= law.sated + arms_of(one, EAT))


@kernel
def choose_food(herd: Any, larder: Any, laws: Any) -> None:
    spoken_for = np.zeros(len(larder), np.bool_)
    seekers, count = np.empty(len(herd), np.int64), 0
    for i in range(len(herd)):
        one = herd[i]
        if one.meal != NONE and larder[one.meal % len(larder)].serial != one.meal:
            one.meal = NONE
        if one.meal != NONE:
            spoken_for[one.meal % len(larder)] = True
        elif _craves(one, laws[0]):
            seekers[count] = i
            count += 1
    morsels, left = np.empty(len(larder), np.int64), 0
    for row in range(len(larder)):
        if larder[row].serial != NONE and not spoken_for[row]:
            morsels[left] = row
            left += 1
    places = _places(larder, morsels[:left], np.empty((left, 2)))
    found = _look(herd, seekers[:count], EAT, np.full(count, NONE), places)
    for i in range(count):
        if found[i] != NONE:
            herd[seekers[i]].meal = larder[morsels[found[i]]].serial


@kernel
def choose_prey(herd: Any, laws: Any) -> None:
    hunted = np.zeros(len(herd), np.bool_)
    for one in herd:
        if one.prey != NONE:
            hunted[one.prey] = True
    hunters, selves, count = np.empty(len(herd), np.int64), np.empty(len(herd), np.int64), 0
    quarry, free = np.empty(len(herd), np.int64), 0
    for i in range(len(herd)):
        if herd[i].hunger < herd[i].evilness and _craves(herd[i], laws[0]):
            hunters[count], selves[count] = i, NONE if hunted[i] else free
            count += 1
        if not hunted[i]:
            quarry[free] = i
            free += 1
    places = _places(herd, quarry[: free if count else 0], np.empty((free, 2)))
    found = _look(herd, hunters[:count], DAMAGE, selves[:count], places)
    for i in range(count):
        if found[i] != NONE:
            herd[hunters[i]].prey = quarry[found[i]]
