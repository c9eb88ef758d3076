"""A family tree as a stand of trees with roots. Points are complex numbers, and the nearest foot is at 0."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..params import Params, param
from ..recording import NOBODY
from ..seeds import uniform
from .descent import Descent
from .tree import Habit, Tree, grow

_ROOTED = 0.11
"""The share of a tree's threads, earliest first, that its roots repeat."""
_ROOTS = Habit(
    opening=0.5, stature=1, stalk=0.03, parting=1.1, gnarl=1.2, fronds=0.2, droop=0, wind=0, twist=0
)


class Stand(Params):
    trees: int = param("The largest clans stand apart as trees of their own, up to this many in all.", 1, 9)
    recession: float = param("Each tree's size against the one before it.", 0.2, 1)
    spacing: float = param(
        "How far apart they stand; below 0 the second is on the left.", -3, 3, "crown radii"
    )
    spread: float = param("How far roots reach sideways; 0 for none.", 0, 3, "crown radii")
    depth: float = param("How far they reach down.", 0.01, 3, "crown radii")


class Plant(NamedTuple):
    size: float
    ids: NDArray[np.int64]
    """The last individual of each thread."""
    crown: Tree
    roots: Tree | None

    def moved(self, scale: Any, to: complex) -> "Plant":
        """`scale` is across and down."""

        def move(tree: Tree) -> Tree:
            return tree._replace(place=tree.place.real * scale[0] + 1j * tree.place.imag * scale[1] + to)

        return self._replace(crown=move(self.crown), roots=self.roots and move(self.roots))


def plant(descent: Descent, habit: Habit, stand: Stand, seed: str) -> list[Plant]:
    """From the nearest to the farthest."""
    sizes, plants = stand.recession ** np.arange(stand.trees), []
    for rank, clan in enumerate(clans(descent, sizes**1.5 / (sizes**1.5).sum())):
        size, own_seed = float(sizes[rank]), f"{seed}.{rank}"
        crown = grow(clan, habit, own_seed)
        crown = crown._replace(place=crown.place - crown.place[0])
        roots = _roots(clan, stand, own_seed) if stand.spread and habit.stalk else None
        # They stand on alternate sides, and nearer the horizon as they get smaller.
        aside = (-1) ** (rank + 1) * 0.74 * rank**0.33 * (0.9 + 0.2 * uniform(seed, "lineage.stand", rank))
        foot = stand.spacing * float(aside) - 0.6j * (1 - size)
        plants.append(Plant(size, clan.tip, crown, roots).moved((size, size), foot))
    return plants


def clans(descent: Descent, shares: NDArray[Any]) -> list[Descent]:
    """Whole families as near to the later shares as there are, after what is left of the tree."""
    stems, count = descent.stem.tolist(), len(descent.stem)
    clan = [0] * count
    for number, share in enumerate(shares[1:count], 1):
        family = [0 if taken else 1 for taken in clan]
        for thread in range(count - 1, 0, -1):
            family[stems[thread]] += family[thread]
        misfit = np.abs(np.log((np.array(family[1:]) + 1e-9) / (share * count)))
        founder = 1 + int(misfit.argmin())
        if family[founder]:
            clan[founder] = number
            for thread in range(founder + 1, count):
                if not clan[thread] and clan[stems[thread]] == number:
                    clan[thread] = number
    return [_only(descent, np.flatnonzero(np.equal(clan, number))) for number in np.unique(clan)]


def _only(descent: Descent, threads: NDArray[Any]) -> Descent:
    stem = np.searchsorted(threads, descent.stem[threads])
    stem[0] = NOBODY
    return Descent(descent.tip[threads], stem, descent.start[threads], descent.end[threads])


def _roots(clan: Descent, stand: Stand, seed: str) -> Tree:
    count = min(len(clan.tip), 500 + int(_ROOTED * len(clan.tip)))
    roots = grow(_only(clan, np.arange(count)), _ROOTS, f"{seed}.roots")
    place = roots.place - roots.place[0]
    # However shallow they are, they leave the trunk going straight down.
    buttress = np.tanh(np.abs(place) / 0.2)
    down = -place.imag * stand.depth + 0.14 * buttress
    # They are there from the start, like the trunk, so that films leave the ground alone.
    return roots._replace(
        time=np.zeros(len(place)), place=place.real * (0.6 + 0.4 * buttress) * stand.spread + 1j * down
    )
