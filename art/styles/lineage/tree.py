"""A family grown as a tree. Places are complex numbers on the canvas.

Each member has a place in the crown. A limb heads for the middle of its family's places, and at each birth
they are shared out between the two lines that part there. The larger line carries the limb on.
"""

import cmath
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...draw import Doubles, Ints, Places, Reals, SeededRandom, uniform
from ..shared.splines import interpolated
from .kinds import TreeHabit
from .pedigree import Descent

_SPAN, _SPREAD = 5.6, 0.42
"""A family reaches no farther than so many radii of the crown, times its share of the tree to this power."""
_SHED = 40
"""Old wood has shed any branch that is this many times smaller."""


class Limb(NamedTuple):
    joints: Places
    load: Doubles
    """How many of the living each joint bears."""
    depth: Doubles
    """From about -1 at the front of the crown to 1 at the back."""
    step: Doubles
    """When growth reaches each joint."""


class Buds(NamedTuple):
    """The living."""

    ids: Ints
    at: Places
    heading: Places
    depth: Doubles


def crown(
    count: int, middle: complex, reach: complex, tiers: float, random: SeededRandom
) -> tuple[Places, Reals]:
    """Places and depths, spread evenly through ragged masses. `reach` is half its width and height."""
    spot, cells = np.arange(3 * count), np.arange(64)
    disc = np.sqrt((spot + 0.5) / len(spot)) * np.exp(2.39996j * spot)
    places = 1.22 * (disc.real * reach.real + 1j * disc.imag * reach.imag)
    size = 0.34 * np.sqrt(reach.real * reach.imag) * (count / 500) ** -0.12
    across = places.real / size / tiers**0.35
    down = (places.imag + 0.15 * np.abs(places.real)) / size * tiers**0.55

    def noise(name: str, grain: float) -> Reals:
        lattice = random.noise(name, cells, cells)
        return interpolated(lattice, grain * down + 32, grain * across + 32)

    leafy = noise("masses", 1) + 0.35 * noise("tufts", 2.5) - 1.3 * np.abs(disc) ** 8 + 0.5 * np.abs(disc)
    chosen = np.argsort(-leafy, kind="stable")[:count]
    places = places[chosen] - 0.8 * places[chosen].mean()
    return middle + places, 1.3 * noise("depth", 1.4)[chosen].clip(-0.8, 0.8)


class Joint(NamedTuple):
    at: complex
    load: float
    depth: float
    step: float


class Branch(NamedTuple):
    """A family that has yet to grow, from its `fork` toward its share of the crown."""

    family: Descent
    fork: Joint
    places: Places
    depths: Reals


class Stub(NamedTuple):
    """A limb as far as its last fork, and the `way` from there to the `family` that is left."""

    family: Descent
    joints: list[Joint]
    way: complex
    depth: float
    length: float
    curl: float
    """Its twig's chances, from 0 to 1."""


class Tree:
    def __init__(self, habit: TreeHabit, wind: float, random: SeededRandom) -> None:
        self.habit, self.wind, self.random = habit, wind, random
        self.limbs: list[Limb] = []
        self.shed: list[int] = []
        self._buds: list[tuple[ArrayLike, ...]] = []

    @property
    def buds(self) -> Buds:
        return Buds(*(np.concatenate(column) for column in zip(*self._buds, strict=True)))

    def grow(self, family: Descent, root: complex, places: Places, depths: Reals, bole: float) -> None:
        """The trunk goes the share `bole` of its way to the crown before its first fork."""
        span = _SPAN * float(np.abs(places - places.mean()).mean()) / family.size**_SPREAD
        trunk = Branch(family, Joint(root, family.size, float(depths.mean()), 0), places, depths)
        chances = uniform(self.random.seed, self.random.owner, np.c_[family.members], np.arange(64))
        luck = dict(zip(family.members, chances, strict=True))
        waiting, stubs = [trunk], list[Stub]()
        while waiting:
            branch = waiting.pop()
            stub, branches = self._limb(
                branch, span, 0 if stubs else bole, luck[branch.family.members[0]].tolist()
            )
            stubs.append(stub)
            waiting += branches
        self._end(stubs)

    def _limb(self, branch: Branch, span: float, bole: float, luck: list[float]) -> tuple[Stub, list[Branch]]:
        """With what branches from it. `span` is the farthest that a family of one could reach."""
        family, fork, places, depths = branch
        habit, joints, branches = self.habit, [fork], []
        at, depth, gone, side = fork.at, fork.depth, 0.0, 1 if luck[0] < 0.5 else -1
        goal = _middle(places)
        tack = (0.34 if bole else 0.22) * abs(goal - at) + 0.012
        crook = habit.crook * (1 if bole else 0.62)
        while family.parts and family.size > habit.shoot:
            (larger, smaller), side = family.parts, -side
            order = np.argsort(_outwardness(places - goal, goal - at, side), kind="stable")
            taken, kept = order[: smaller.size], order[smaller.size :]
            # It goes on until the branch can leave at a wide angle, or they would run side by side.
            aside = _middle(places[taken])
            toward, chance = (aside - at) / (goal - at + 1e-12), luck[len(joints) % 64]
            least = 0.012 + 0.35 * smaller.size / family.size
            share = min(max(toward.real - (0.7 + 0.7 * chance) * abs(toward.imag), least), 0.2 + 2 * least)
            share = max(share, bole) if len(joints) == 1 else share
            depth += (float(depths.sum()) / len(depths) - depth) * share
            strides = 1 + int(4 * share * abs(goal - at) / tack)
            stride = (1 + 0.4 * crook) * share * abs(goal - at) / strides
            began = joints[-1].step
            for done in range(1, strides + 1):
                swerve = min(max(crook * self._swerve(gone / tack, luck), -0.85), 0.85)
                at, gone = at + cmath.rect(stride, cmath.phase(goal - at) + swerve), gone + stride
                joints.append(Joint(at, family.size, depth, began + (family.step - began) * done / strides))
            if smaller.size * _SHED > family.size:
                offsets = places[taken] - at
                offsets *= min(span * smaller.size**_SPREAD / (abs(aside - at) + 1e-9), 1)
                branches.append(
                    Branch(smaller, joints[-1]._replace(load=smaller.size), at + offsets, depths[taken])
                )
            else:
                self.shed += smaller.members
            family, places, depths = larger, places[kept], depths[kept]
            goal = _middle(places)
        return Stub(family, joints, goal - at, float(depths.sum()) / len(depths), luck[1], luck[2]), branches

    def _swerve(self, tacks: float, luck: list[float]) -> float:
        """A limb tacks toward its goal, now to one side and now to the other."""
        number, part = divmod(tacks + luck[3] + 0.4 * math.sin(2.1 * tacks + 7 * luck[4]), 1)
        swerve = (-1) ** (int(number) + (luck[5] < 0.5)) * (1.1 + 1.6 * luck[int(number) % 50 + 6])
        return float(swerve * (1 + self.habit.supple * (1.3 * math.sin(part * math.pi) - 1)))

    def _end(self, stubs: list[Stub]) -> None:
        """Give each its last twig, with the family along it."""
        habit, along = self.habit, np.linspace(0, 1, 7)
        counts, births = np.array([(stub.family.size, stub.family.step) for stub in stubs]).T
        way, depth, length, curl = (
            np.array(column) for column in zip(*(stub[2:] for stub in stubs), strict=True)
        )
        fork, step = (
            np.array([stub.joints[-1].at for stub in stubs]),
            np.array([stub.joints[-1].step for stub in stubs]),
        )
        ways = np.exp(1j * (np.angle(way)[:, None] + (curl[:, None] - 0.5) * along * (0.4 + habit.supple)))
        ways += (1j * habit.droop + self.wind * (2 + 0.4 * abs(habit.droop))) * along**1.3
        ways /= np.abs(ways) + 1e-9
        foot, length = fork + 0.35 * way, habit.node * (counts + 0.5) * (0.6 + 0.9 * length**2)
        twigs = foot[:, None] + ways.cumsum(axis=1) * length[:, None] / len(along)
        ends = np.stack(
            [
                np.c_[foot, twigs],
                np.c_[
                    np.minimum(counts, 0.5 * habit.shoot + 1), np.linspace(np.minimum(counts, 3), 0.2, 7).T
                ],
                np.c_[[stub.joints[-1].depth for stub in stubs], depth[:, None].repeat(7, axis=1)],
                np.c_[step, np.linspace(step, np.maximum(step, births), 7).T],
            ],
            axis=2,
        )
        for stub, end in zip(stubs, ends, strict=True):
            joints = np.concatenate([stub.joints, end]).T
            self.limbs.append(Limb(joints[0], *joints[1:].real))
        twig = np.arange(len(stubs)).repeat(counts)
        rank = np.arange(len(twig)) - (counts.cumsum() - counts)[twig]
        spots = 7 * twig + 6 * (1 - 0.85 * rank / counts[twig])
        places, headings = (np.interp(spots, np.arange(one.size), one.ravel()) for one in (twigs, ways))
        self._buds.append(
            ([one for stub in stubs for one in stub.family.members], places, headings, depth[twig])
        )


def _middle(places: Places) -> complex:
    return complex(np.add.reduce(places)) / len(places)


def _outwardness(spread: Places, middle: complex, side: int) -> Reals:
    """How far along the length of their spread places lie, from the end that is near the fork.

    They are given from their `middle`, and that from the fork.
    """
    ahead, axis = cmath.rect(1, cmath.phase(middle)), cmath.rect(1, 0.5 * cmath.phase(np.dot(spread, spread)))
    if (axis * (ahead * (1 + 0.5j * side)).conjugate()).real < 0:
        axis = -axis
    return (spread * (0.8 * axis + ahead * (0.3 + 0.9j * side)).conjugate()).real
