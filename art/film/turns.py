"""When each body takes its turn to be renewed.

The run is seen twice, one loop apart: the young generation comes into sight as the old goes out. Each body
in each sighting has had its turn or not, and the least cut through the graph of them decides which.
So no body is ever divided, and all else is a matter of cost.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..arrays import Doubles, Flags, Floats, Integers
from ..organisms import DUST
from ..organisms.lattice import grouped
from .exchange import Passage, Sighting

_NEVER = 2**29
_MISTIMED, _SEEN, _UNDONE, _COLLIDING, _TOUCHING, _MISSING = 24, 4, 60, 40, 12, 6
"""The cost, for each individual: of being a whole loop early or late, in each sighting; of coming or going in
sight, in a body of the usual size; of a turn that is taken back; of lying on a body of the other generation;
of touching one of its own that shows when it does not; and of being in neither generation."""
_SAME = 0.4
"""Two bodies are one, a loop apart, if they share this much of the larger."""
_START, _END = 0, 1
"""The nodes of all that has had its turn, and of all that has not."""
Links = tuple[Integers, Integers, Doubles | Integers]
"""What it costs if each first node has had its turn, and each second has not."""


@dataclass(frozen=True)
class Stage:
    """What the choice needs to know of the picture."""

    due: Callable[[Floats], Doubles]
    """The share of the passage at which each place should be renewed."""
    in_sight: Callable[[Floats], Flags]
    cells: Callable[[Floats], Integers]
    """A number for each place, which those that touch share."""


@dataclass(frozen=True)
class _Nodes:
    """The bodies of one sighting."""

    seen: Sighting
    first: int

    @property
    def members(self) -> Integers:
        return np.flatnonzero(self.seen.body != DUST)

    def of(self, ids: Integers) -> Integers:
        return self.seen.body[ids].astype(np.int64) + self.first


def passages(young: Sequence[Sighting], old: Sequence[Sighting], stage: Stage) -> tuple[Passage, Passage]:
    """The coming of the young and the going of the old, from as many sightings of each."""
    firsts = 2 + np.cumsum([0, *(len(one.sizes) for one in (*young, *old))])
    nodes = [_Nodes(*pair) for pair in zip((*young, *old), firsts.tolist(), strict=False)]
    new, former = nodes[: len(young)], nodes[len(young) :]
    links = [*_in_time(new, stage, True), *_in_time(former, stage, False), *_between(new, former, stage)]
    turned = _least_cut(links, int(firsts[-1]))
    leaves = _own_turns(old, stage).clip(1, len(old) - 2)
    both = np.any([one.alive for one in young], axis=0) & np.any([one.alive for one in old], axis=0)
    enters = np.maximum(_own_turns(young, stage), both * leaves + 1)
    return Passage([*young], _by_id(new, turned, enters)), Passage([*old], ~_by_id(former, turned, leaves))


def _in_time(generation: list[_Nodes], stage: Stage, young: bool) -> Iterator[Links]:
    """Each should turn when the front passes, once, and where it is small or out of sight."""
    last = len(generation) - 1
    for index, nodes in enumerate(generation):
        members = nodes.members
        own, late = nodes.of(members), index / last - stage.due(nodes.seen.places[members])
        if index in (0, last):
            own = np.unique(own)
            late = np.full(len(own), _NEVER if index else -_NEVER)
        yield np.where(late > 0, _START, own), np.where(late > 0, own, _END), _MISTIMED * np.abs(late)
    for before, after in pairwise(generation):
        ids = np.intersect1d(before.members, after.members)
        if len(ids):
            seen = (after if young else before).seen
            size = seen.sizes[seen.body[ids]]
            plainly = stage.in_sight(seen.places[ids]) * (1 + size / np.median(size))
            yield after.of(ids), before.of(ids), _SEEN * (0.2 + plainly)
            yield before.of(ids), after.of(ids), np.full(len(ids), _UNDONE)


def _between(young: list[_Nodes], old: list[_Nodes], stage: Stage) -> Iterator[Links]:
    """A body has gone before it comes again, and the two generations keep out of each other's way."""
    for new, former in zip(young[1:], old, strict=False):
        ids = np.intersect1d(new.members, former.members)
        pair, first = grouped(new.of(ids), former.of(ids))
        larger = np.maximum(*(one.seen.sizes[one.seen.body[ids[first]]] for one in (new, former)))
        shared = np.bincount(pair)
        same = shared >= _SAME * larger
        yield new.of(ids[first[same]]), former.of(ids[first[same]]), np.full(same.sum(), _NEVER)
        yield former.of(ids[first[same]]), new.of(ids[first[same]]), _MISSING * shared[same]
    for new, former in zip(young, old, strict=True):
        mine, theirs = _occupied(new, stage), _occupied(former, stage)
        for one, other, cost in (
            (mine, theirs, _COLLIDING),
            (mine, mine, _TOUCHING),
            (theirs, theirs, _TOUCHING),
        ):
            yield _meetings(one, other, cost)


def _occupied(nodes: _Nodes, stage: Stage) -> tuple[Integers, Integers, Integers]:
    """Cells in order, with each body that has members in them, and how many."""
    cells, own = stage.cells(nodes.seen.places[nodes.members]), nodes.of(nodes.members)
    group, first = grouped(cells, own)
    return cells[first], own[first], np.bincount(group)


def _meetings(one: tuple[Integers, ...], other: tuple[Integers, ...], cost: int) -> Links:
    low, high = (np.searchsorted(other[0], one[0], side) for side in ("left", "right"))
    mine = np.arange(len(low)).repeat(high - low)
    theirs = np.arange(len(mine)) - np.searchsorted(mine, mine) + low[mine]
    return one[1][mine], other[1][theirs], cost * np.minimum(one[2][mine], other[2][theirs])


def _least_cut(links: list[Links], count: int) -> Flags:
    """For each node, whether it has had its turn. Costs are whole numbers, so every machine agrees."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order, maximum_flow

    first, second, costs = (np.concatenate(part) for part in zip(*links, strict=True))
    apart = first != second
    graph = csr_array((costs[apart].astype(float), (first[apart], second[apart])), shape=(count, count))
    graph.data = np.rint(graph.data.clip(max=_NEVER))
    graph = graph.astype(np.int32)
    spare = graph - maximum_flow(graph, _START, _END).flow
    turned = np.zeros(count, bool)
    turned[breadth_first_order(spare > 0, _START, return_predecessors=False)] = True
    return turned


def _own_turns(generation: Sequence[Sighting], stage: Stage) -> Integers:
    """By id, the sighting by which one that is in no body has turned: at the front, or else out of sight."""
    last, index = len(generation) - 1, np.arange(len(generation))[:, None]
    alive = np.array([one.alive for one in generation])
    passed = alive & (np.array([stage.due(one.places) for one in generation]) <= index / last)
    passed[-1] = True
    turn, ids = passed.argmax(axis=0), np.arange(alive.shape[1])
    turn -= (turn > 1) & ~alive[turn - 1, ids] & alive[turn, ids]  # One born behind the front turns unborn.
    seen = alive & np.array([stage.in_sight(one.places) for one in generation])
    unseen = (alive & ~seen)[1:] & ~seen[:-1]
    return (np.abs(index[1:] - turn) - last * unseen).argmin(axis=0) + 1


def _by_id(generation: list[_Nodes], turned: Flags, own_turns: Integers) -> Flags:
    """(sightings, ids): who has had their turn. One that leaves a body keeps that body's state, or turns."""
    table = np.zeros((len(generation), len(own_turns)), bool)
    for index, nodes in enumerate(generation[1:], 1):
        table[index] = table[index - 1] | (index >= own_turns)
        table[index, nodes.members] = turned[nodes.of(nodes.members)]
    table[-1] = True
    return table
