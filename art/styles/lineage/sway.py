"""Gusts that run through a tree's crown."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from ...draw import Floats, Layer, Mark, Paths

_SWAY = 0.022
"""How far the farthest twigs move."""


class Swaying:
    def __init__(self, layer: Layer, root: complex) -> None:
        self.layer, self.root = layer, root

    def at(self, phase: float) -> Layer:
        """After a whole gust, all is where it began."""
        turn = 2 * np.pi * (phase % 1)
        if not turn:
            return self.layer
        shares = np.array(
            [np.sin(turn), 1 - np.cos(turn), np.sin(2 * turn), 1 - np.cos(2 * turn)], np.float32
        )
        marks = (
            replace(mark, points=mark.points + (shares @ moves).reshape(-1, 2))
            if isinstance(mark, Paths)
            else mark
            for mark, moves in zip(self.layer.marks, self._moves, strict=True)
        )
        return replace(self.layer, marks=tuple(marks))

    @cached_property
    def _moves(self) -> list[Floats]:
        return [_moves_of(mark, self.root) for mark in self.layer.marks]


def _moves_of(mark: Mark, root: complex) -> Floats:
    """A wave and a flutter travel across it, and are sums of these four standing ones: (4, points * 2)."""
    x, y = mark.points.T if isinstance(mark, Paths) else np.zeros((2, 0), np.float32)
    give = _SWAY * np.minimum((x - root.real) ** 2 + (y - root.imag) ** 2, 1)
    wave, flutter = 4 * x + 2 * y, 23 * x + 9 * np.sin(7 * y)
    moves = np.zeros((4, len(x), 2), np.float32)
    moves[:, :, 0] = give * np.array(
        [np.cos(wave), np.sin(wave), 0.2 * np.cos(flutter), 0.2 * np.sin(flutter)]
    )
    moves[:2, :, 1] = 0.5 * give * np.array([np.sin(2 * wave), -np.cos(2 * wave)])
    return moves.reshape(4, -1)
