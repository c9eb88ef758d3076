"""Descent grown as a plant. Points are complex numbers, and the crown has a radius of about 1.

The crown is scattered with places, one for each thread. At each fork the two sides share out the places
in proportion to the threads that will come of them, and each grows toward the middle of its share. So
any family tree fills its crown evenly, and kin stay together.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import kernel
from ..params import Params, param
from ..seeds import uniform
from .descent import Descent

_STEP = 0.014
_MOST_STEPS = 50
"""Between one fork and the next."""
_UP = -1j


class Habit(Params):
    """The manner of growth."""

    opening: float = param("The angle that the crown fills; at 1 it is a whorl.", 0.02, 1, "turns")
    stature: float = param("The crown's height against its width.", 0.2, 5)
    stalk: float = param("The length of the bare trunk.", 0, 3, "crown radii")
    parting: float = param("How far families draw apart into clumps.", 0, 3)
    gnarl: float = param("How crooked the boughs are.", 0, 3)
    fronds: float = param("How far each twig trails on past its place.", 0, 1.5, "crown radii")
    droop: float = param("How far light branches hang; below 0 they rise.", -20, 20)
    wind: float = param("How far they are blown to the right.", -20, 20)
    twist: float = param("How far the rim is turned about the top of the trunk.", -10, 10, "radians")


class Tree(NamedTuple):
    """Joints, each after the one that it grows from. The first is the root."""

    place: NDArray[np.complex128]
    below: NDArray[np.int64]
    heirs: NDArray[np.float64]
    """How many threads pass through it."""
    time: NDArray[np.float64]
    """The step at which growth reaches it."""
    tips: NDArray[np.int64]
    """For each thread, its last joint."""


def grow(descent: Descent, habit: Habit, seed: str) -> Tree:
    count = len(descent.tip)
    lots = uniform(seed, "lineage.threads", np.arange(count)[:, None], np.arange(4))
    branches = np.argsort(descent.stem, kind="stable")
    firsts = np.searchsorted(descent.stem[branches], np.arange(count + 1))
    force = habit.wind + 1j * habit.droop
    manner = (habit.stalk, habit.parting, habit.gnarl, habit.fronds, force)
    joints, tips = _branch(descent, branches, firsts, _crown(count, habit, seed), lots, manner)
    below, heirs, time = joints[:, 1:].real.T.copy()
    place = _bend(joints[:, 0].copy(), below.astype(np.int64), heirs / count, force)
    place *= np.exp(1j * habit.twist * np.abs(place))
    return Tree(place, below.astype(np.int64), heirs, time, tips)


def _crown(count: int, habit: Habit, seed: str) -> NDArray[np.complex128]:
    """Places in a lobed fan about 0, thickest toward its rim."""
    across, out = (uniform(seed, "lineage.crown", np.arange(count), n) for n in range(2))
    across = 2 * across - 1
    angle, waves = np.pi * habit.opening * across, np.arange(3, 12)[:, None]
    lobes = (np.sin(waves * angle + 2 * np.pi * uniform(seed, "lineage.lobes", waves)) / waves).sum(axis=0)
    rounded = 1 - 0.5 * min(4 * (1 - habit.opening), 1) * across**4
    reach = out**0.4 * rounded * (1 + 0.14 * habit.parting * lobes)
    return np.asarray(reach * (np.sin(angle) + _UP * habit.stature * np.cos(angle)))


@kernel
def _walk(joints: Any, at: int, goal: complex, length: float, heirs: int, until: float, sway: Any) -> int:
    """Add joints that steer toward `goal`, and return the last. `sway` is a size and a phase."""
    steps = min(int(length / _STEP) + 1, _MOST_STEPS)
    since, ease = joints[at][3].real, 1 - np.exp(-length / steps / (0.17 * abs(goal - joints[at][0]) + 1e-9))
    for step in range(steps):
        place, heading = joints[at][0], joints[at][4]
        wave = (9 + 30 * heirs**-0.3) * (abs(place) + 0.4 * place.real) + sway[1]
        crook = sway[0] * (0.4 * np.sin(wave) + 0.25 * np.sin(2.3 * wave))
        heading *= np.exp(1j * ease * (np.angle((goal - place) / heading) + crook))
        time = since + (until - since) * (step + 1) / steps
        joints.append((place + heading * length / steps, at + 0j, heirs + 0j, time + 0j, heading))
        at = len(joints) - 1
    return at


@kernel
def _share_out(places: Any, here: complex, heading: complex, few: int, side: int) -> None:
    """Put first the `few` places on one side: a wedge if they are many, and the nearest if not."""
    offsets = (places - here) / heading
    angle, distance = np.angle(offsets), np.abs(offsets)
    nearness = 1.2 * (1 - 2 * few / len(places)) ** 2
    keys = side * angle / (angle.std() + 1e-9) + nearness * distance / (distance.std() + 1e-9)
    places[:] = places[np.argpartition(keys, few - 1)]


@kernel
def _branch(descent: Any, branches: Any, firsts: Any, places: Any, lots: Any, manner: Any) -> Any:
    """Joints as rows of place, joint below, heirs, time and heading, and each thread's last joint."""
    stalk, parting, gnarl, fronds, force = manner
    count = len(places)
    family = np.ones(count, np.int64)
    for thread in range(count - 1, 0, -1):
        family[descent.stem[thread]] += family[thread]
    joints = [(-stalk * _UP, -1 + 0j, count + 0j, 0j, _UP)]
    joint, first = np.zeros(count, np.int64), np.zeros(count, np.int64)
    joint[0] = _walk(joints, 0, 0.3 * _UP, stalk, count, 0.0, (0.5 * gnarl, 7 * lots[0, 0]))
    for thread in range(count):
        at, sway = joint[thread], (gnarl, 7 * lots[thread, 0])
        low, high = first[thread], first[thread] + family[thread]
        for branch in branches[firsts[thread] : firsts[thread + 1]]:
            ours, here = places[low:high], joints[at][0]
            goal = ours.mean()
            few = min(family[branch], len(ours) - family[branch])
            heading = np.exp(1j * np.angle(goal - here))
            _share_out(ours, here, heading, few, 1 if lots[branch, 1] < 0.5 else -1)
            # The fork comes as late as a natural angle to the smaller share allows.
            aside, share = (ours[:few].mean() - here) / heading, few / len(ours)
            ahead = abs(goal - here)
            length = min(max(aside.real - 2 * abs(aside.imag), 0.5 * share * ahead), 0.5 * ahead)
            length *= (ahead / (np.abs(ours - here).mean() + 1e-9)) ** 3  # Amid its places, a bough waits.
            at = joint[branch] = _walk(joints, at, goal, length, len(ours), descent.start[branch], sway)
            for part in (ours[:few], ours[few:]):
                part += (part.mean() - part) * (0.14 * parting * share * len(ours) / (len(ours) + 60))
            if few == family[branch]:
                first[branch], low = low, low + few
            else:
                first[branch], high = low + few, low + few
        here = joints[at][0]
        # A twig trails past its place, outward and with the weather, so that neighbours lie alike.
        trail = 0.012 + fronds * (0.1 + 0.9 * lots[thread, 2]) * (
            0.2 + 0.8 * lots[max(descent.stem[thread], 0), 3]
        )
        goal = places[low] + trail * np.exp(1j * np.angle(places[low] + 0.35 * force))
        joint[thread] = _walk(
            joints, at, goal, 0.95 * abs(goal - here), 1, descent.end[thread], (0.3 * gnarl, sway[1])
        )
    return np.array(joints)[:, :4], joint


@kernel
def _bend(place: Any, below: Any, load: Any, force: complex) -> Any:
    """Turn each branch toward the force, the more the lighter it is, with all that it carries."""
    bent, turn = place.copy(), np.zeros(len(place))
    for joint in range(1, len(place)):
        step = (place[joint] - place[below[joint]]) * np.exp(1j * turn[below[joint]])
        turned = (0.05 + 1.5 / (1 + 30 * np.sqrt(load[joint]))) * (force * np.conj(step)).imag
        turn[joint], bent[joint] = (
            turn[below[joint]] + turned,
            bent[below[joint]] + step * np.exp(1j * turned),
        )
    return bent
