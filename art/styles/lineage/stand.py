"""A stand: one tree or a grove, grown on the sheet and inked. Places are complex numbers on the canvas."""

from collections.abc import Callable, Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from ...draw import Numbers, Params, Reals, Rect, SeededRandom, param
from .kinds import TreeHabit
from .pedigree import Descent, clans
from .sumi import Sumi
from .tree import Buds, Tree, crown

Place = Annotated[list[Annotated[float, Field(ge=-1, le=2)]], Field(min_length=2, max_length=2)]
Reach = Annotated[list[Annotated[float, Field(ge=0.02, le=2)]], Field(min_length=2, max_length=2)]
_FALLING = 50
"""The most blossoms that are in the air, at a scale of 1."""


class Stand(Params):
    """A place is [x, y], from [0, 0] at the top left to [1, 1]."""

    root: Place = param("The foot of the trunk. Off the sheet, the tree is a bough that reaches in.")
    crown: Place = param("The middle of the crown.")
    reach: Reach = param("Half the crown's width and height.", unit="shares of the frame")
    scale: float = param("How near we stand. Nearer, all is larger, and fewer of the living show.", 0.5, 6)
    trunks: int = param("More than 1 makes a grove, with a tree for each of the largest clans.", 1, 12)

    @property
    def rooted(self) -> bool:
        """Whether its foot is on the sheet."""
        return all(0 < share < 1 for share in self.root)

    def beyond(self) -> "Stand":
        """A wood to set far behind it."""
        y, size = self.root[1], 0.4 if self.rooted else 0.85
        crown, reach = [0.5, y - 0.7 * size], [0.36 * size, 0.3 * size]
        return Stand(root=[0.5, y - 0.02], crown=crown, reach=reach, scale=0.4 + 0.5 * size, trunks=6)


def placed(frame: Rect, place: list[float]) -> complex:
    return complex((place[0] - 0.5) * frame.width, (place[1] - 0.5) * frame.height)


def nearness(depth: Reals) -> Reals:
    """What the air leaves of a tone."""
    return np.exp(-1.5 * np.maximum(depth, 0))


def plant(
    stand: Stand,
    family: Descent,
    habit: TreeHabit,
    wind: float,
    frame: Rect,
    random: SeededRandom,
    grown: Callable[[Reals], Reals],
) -> tuple[Sumi, Buds]:
    """`grown` tells how much shows of what grows at each step."""
    grove, root = clans(family, stand.trunks), placed(frame, stand.root)
    many, reach = len(grove) > 1, complex(stand.reach[0] * frame.width, stand.reach[1] * frame.height)
    habit = habit._replace(crook=habit.crook / len(grove) ** 0.45, node=habit.node * stand.scale)
    hang = min(0.36 * habit.shoot * habit.node, 0.55 * reach.imag) * (habit.droop > 1)
    rise = placed(frame, stand.crown) - 1j * hang - root
    tree, sumi = Tree(habit, wind, random), Sumi(random, habit.supple)
    order = np.argsort(np.argsort((0.618 * np.arange(len(grove)) + 0.3) % 1, kind="stable"), kind="stable")
    for rank, clan in enumerate(grove):
        own, first, size = (
            SeededRandom(random.seed, f"{random.owner}.{rank}"),
            len(tree.limbs),
            1 - 0.3 * rank / len(grove),
        )
        aside = 0.9 * ((order[rank] + own("aside", 0.2, 0.8)) / len(grove) - 0.5)
        foot = root + many * aside * frame.width
        top = foot + rise * size + many * own("lean", -0.05, 0.05)
        places, depths = crown(clan.size, top, size * (reach - 0.6j * hang), habit.tiers, own)
        depths = 0.5 * depths + 2.2 * rank / len(grove) - 0.5 if many else 0.8 * depths
        tree.grow(clan, foot, places, depths, own("bole", 0.15, 0.3) + 0.17 * many)
        girth = 0.1 * size**2 * np.sqrt(reach.real * reach.imag) * habit.girth / len(grove) ** 0.26
        sizes = np.array([len(limb.joints) for limb in tree.limbs[first:]])
        joints, load, depth, step = map(np.concatenate, zip(*tree.limbs[first:], strict=True))
        radii = girth * (load / clan.size) ** 0.68 + 0.00026 * stand.scale**0.8 * load**0.15
        flare = (np.arange(len(joints)) < sizes[0]) * np.exp(-np.abs(joints - foot) / 0.22)
        numbers = first + np.arange(len(sizes))
        sumi.limbs(numbers, sizes, joints, radii * (0.66 + 0.8 * flare), nearness(depth) * grown(step))
        if stand.rooted and not many:
            sumi.roots(tree.limbs[first].joints[0], girth)
    both: Iterator[tuple[Numbers, Numbers]] = zip(
        tree.buds, _falling(tree, int(habit.sheds * _FALLING / stand.scale), random), strict=True
    )
    return sumi, Buds(*(np.concatenate(pair) for pair in both))


def _falling(tree: Tree, most: int, random: SeededRandom) -> Buds:
    """Some of those whose branches were shed."""
    ids, places = np.array(tree.shed[:most], int), tree.buds.at
    above = places[(random.many("fall", len(ids)) * len(places)).astype(int)]
    drop = random.many("drop", len(ids), 0.1, 0.45) * (0.25 + tree.wind + 1j)
    return Buds(ids, above + drop, np.ones(len(ids), complex), np.full(len(ids), 0.3))
