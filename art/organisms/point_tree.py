"""A k-d tree. Importing SciPy's takes longer than finding an animal."""

import math
from collections.abc import Sequence

import numpy as np

from ..arrays import Doubles, Integers, Longs, Reals
from ..jit import helper, kernel

_LEAF = 16
_HALVINGS = 40
"""The most times that a side is halved, which bounds the tree's depth."""


class PointTree:
    def __init__(self, points: Reals, period: Doubles | Sequence[float] | None) -> None:
        """`period` is the size of a world that wraps."""
        count, sides = points.shape
        self.period = np.full(sides, math.inf) if period is None else np.array(period, float)
        self.points, self.order = self._placed(points), np.arange(count)
        # For each node: its first point, the one after its last, and the first of its two children, or 0.
        self.nodes, self.boxes = np.zeros((2 * count + 1, 3), np.int64), np.empty((2 * count + 1, 2, sides))
        _split(self.points, self.order, self.nodes, self.boxes)

    def nearest(self, places: Reals, count: int, reach: float = math.inf) -> tuple[Doubles, Integers]:
        """Distances from each place to its nearest points, and which they are. Past `reach`, inf and -1."""
        squares, found = np.full((len(places), count), reach * reach), np.full((len(places), count), -1)
        _search(self._placed(places), *self._parts(), squares, found, False)
        return np.where(found < 0, math.inf, np.sqrt(squares)), found

    def pairs(self, reach: float) -> tuple[Integers, Integers]:
        """The lower and the higher index of every two points that are nearer than `reach`."""
        squares, room = np.full((len(self.points), 1), reach * reach), 32 * len(self.points)
        while True:
            found = np.empty((room, 2), np.int64)
            if (room := _search(self.points, *self._parts(), squares, found, True)) <= len(found):
                return found[:room, 0], found[:room, 1]

    def _placed(self, points: Reals) -> Doubles:
        placed = np.array(points, float, order="C")
        return placed if np.isinf(self.period).all() else placed % self.period

    def _parts(self) -> tuple[Doubles, Longs, Longs, Doubles, Doubles]:
        return self.points, self.order, self.nodes, self.boxes, self.period


@kernel
def _split(points: Doubles, order: Longs, nodes: Longs, boxes: Doubles) -> None:
    """Sort the points into nodes, each cut across the middle of its longest side."""
    node, count, finest, nodes[0, 1] = 0, 1, 0.0, len(points)
    while node < count:
        start, stop, axis, longest = nodes[node, 0], nodes[node, 1], 0, 0.0
        for side in range(points.shape[1]):
            low, high = math.inf, -math.inf
            for i in range(start, stop):
                low, high = min(low, points[i, side]), max(high, points[i, side])
            boxes[node, 0, side], boxes[node, 1, side] = low, high
            if high - low > longest:
                axis, longest = side, high - low
        finest = max(finest, longest / 2**_HALVINGS)
        cut, middle = start, boxes[node, 0, axis] + longest / 2
        if stop - start > _LEAF and longest > finest and middle > boxes[node, 0, axis]:
            for i in range(start, stop):
                if points[i, axis] < middle:
                    order[i], order[cut] = order[cut], order[i]
                    for side in range(points.shape[1]):
                        points[i, side], points[cut, side] = points[cut, side], points[i, side]
                    cut += 1
            nodes[node, 2], nodes[count, 0], nodes[count, 1] = count, start, cut
            nodes[count + 1, 0], nodes[count + 1, 1] = cut, stop
            count += 2
        node += 1


@helper
def _squared_gap(place: float, low: float, high: float, period: float) -> float:
    gap = min(max(max(low - place, place - high), 0.0), period - max(place - low, high - place))
    return gap * gap


@helper
def _insert(squares: Doubles, found: Longs, row: int, square: float, point: int) -> None:
    """Into a row that is in order, whose last drops out."""
    for rank in range(squares.shape[1] - 1, -1, -1):
        if rank == 0 or squares[row, rank - 1] <= square:
            squares[row, rank], found[row, rank] = square, point
            return
        squares[row, rank], found[row, rank] = squares[row, rank - 1], found[row, rank - 1]


@kernel
def _search(
    places: Doubles,
    points: Doubles,
    order: Longs,
    nodes: Longs,
    boxes: Doubles,
    period: Doubles,
    squares: Doubles,
    found: Longs,
    pairing: bool,
) -> int:
    """Visit the points that are nearer to each place than the last of its `squares`.

    They displace farther ones in its rows of `squares` and `found`. Or, when `pairing`, the places are the
    points, and `found` gets as many pairs as it has room for. It returns the number of pairs.
    """
    waiting, last, pairs = np.empty((_HALVINGS + 2) * points.shape[1], np.int64), squares.shape[1] - 1, 0
    for at in range(len(places)):
        depth, waiting[0] = 1, 0
        while depth > 0:
            depth -= 1
            node, square = waiting[depth], 0.0
            for side in range(points.shape[1]):
                square += _squared_gap(
                    places[at, side], boxes[node, 0, side], boxes[node, 1, side], period[side]
                )
            if square >= squares[at, last] or (pairing and nodes[node, 1] <= at):
                continue
            child = nodes[node, 2]
            if child > 0:
                beyond = 0  # The nearer child comes first, and then rules out most of the other.
                for side in range(points.shape[1]):
                    beyond |= boxes[child, 1, side] < min(places[at, side], boxes[child + 1, 0, side])
                waiting[depth], waiting[depth + 1] = child + 1 - beyond, child + beyond
                depth += 2
                continue
            for i in range(nodes[node, 0], nodes[node, 1]):
                square = 0.0
                for side in range(points.shape[1]):
                    square += _squared_gap(places[at, side], points[i, side], points[i, side], period[side])
                if square >= squares[at, last]:
                    continue
                if not pairing:
                    _insert(squares, found, at, square, order[i])
                elif i > at:
                    if pairs < len(found):
                        found[pairs, 0], found[pairs, 1] = min(order[at], order[i]), max(order[at], order[i])
                    pairs += 1
    return pairs
