"""Nesting petals: each gives way to those inside it, so that none passes through another."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...jit import helper, kernel
from ..solids import fill

_AROUND, _OUTWARD = 360, 140
_GAP = 0.021
"""Radians between one petal and the next."""
_SMOOTHING = 6


def nested(petals: NDArray[Any]) -> NDArray[Any]:
    """Grids of points, innermost first, swung away from the z axis as far as each must be."""
    flat = petals[..., 0] + 1j * petals[..., 1]
    far, slant = np.linalg.norm(petals, axis=3), np.arctan2(np.abs(flat), petals[..., 2])
    bearing = flat.mean(axis=(1, 2), keepdims=True)
    turn = np.angle(flat * bearing.conj()) + np.angle(bearing)
    _swing(turn * (_AROUND / 2 / np.pi), far * ((_OUTWARD - 2) / far.max()), slant)
    return far[..., None] * np.stack(
        [np.sin(slant) * np.cos(turn), np.sin(slant) * np.sin(turn), np.cos(slant)], -1
    )


@helper
def _relax(push: Any, least: Any, firm: bool) -> None:
    rows, columns = push.shape
    for i in range(rows):
        for j in range(columns):
            mean = push[max(i - 1, 0), j] + push[min(i + 1, rows - 1), j]
            mean = (mean + push[i, max(j - 1, 0)] + push[i, min(j + 1, columns - 1)]) / 4
            push[i, j] = max(mean, least[i, j]) if firm else mean


@kernel
def _swing(turn: Any, far: Any, slant: Any) -> None:
    # The depth buffer keeps the least, so it holds the pile's greatest slant with its sign changed.
    pile, owners = np.zeros((_OUTWARD, _AROUND), np.float32), np.empty((_OUTWARD, _AROUND), np.int8)
    petals, rows, columns = slant.shape
    least = np.empty((rows, columns))
    for p in range(petals):
        for i in range(rows):
            for j in range(columns):
                y, x, top = int(far[p, i, j]), int(np.floor(turn[p, i, j])), 0.0
                for row in range(max(y - 1, 0), y + 2):
                    for column in range(x - 1, x + 2):
                        top = max(top, -pile[row, column % _AROUND])
                least[i, j] = top + _GAP - slant[p, i, j]
        push = np.maximum(least, 0)
        for _ in range(rows * columns // 25):  # Like a stiff sheet, laid over what pushes it.
            _relax(push, least, True)
        for _ in range(2):
            for _ in range(_SMOOTHING):
                _relax(push, least, False)
            # Smoothing lets it sag through again, most of all at its edges.
            sag = np.maximum(least - push, 0)
            floor = sag.copy()
            for _ in range(_SMOOTHING):
                _relax(sag, floor, True)
            push += sag
        _relax(push, least, False)
        slant[p] += push
        for i in range(rows - 1):
            for j in range(columns - 1):
                if abs(turn[p, i, j] - turn[p, i + 1, j + 1]) < _AROUND / 8:  # Not across the axis.
                    for lap in (-_AROUND, 0, _AROUND):
                        a = turn[p, i, j] + lap, far[p, i, j], -slant[p, i, j]
                        b = turn[p, i + 1, j + 1] + lap, far[p, i + 1, j + 1], -slant[p, i + 1, j + 1]
                        for k, m in ((i, j + 1), (i + 1, j)):
                            fill(
                                pile,
                                owners,
                                0,
                                0,
                                0,
                                a,
                                b,
                                (turn[p, k, m] + lap, far[p, k, m], -slant[p, k, m]),
                            )
