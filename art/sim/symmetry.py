"""Rotation and mirror symmetry about the centre of the world.

Particles come in orbits: an original and its copies, with consecutive ids. Symmetry is kept exactly by
simulating only the originals and placing the copies anew at each step.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles
from ..jit import kernel
from .portable import cos_turns, sin_turns


@functools.lru_cache(maxsize=8)
def transforms(fold: int, mirror: bool, turned: float = 0.0) -> NDArray[np.float64]:
    """The group's 2x2 matrices, identity first. The mirror line is upright until it is `turned`."""
    turns = np.arange(fold) / fold
    cos, sin = cos_turns(turns), sin_turns(turns)
    matrices = [np.stack([cos, -sin, sin, cos], axis=1)]
    if mirror:
        cos, sin = cos_turns(turns + 2 * turned), sin_turns(turns + 2 * turned)
        matrices.append(np.stack([-cos, -sin, -sin, cos], axis=1))
    return np.concatenate(matrices).reshape(-1, 2, 2)


def with_copies(originals: Doubles, matrices: Doubles, centre: Doubles) -> Doubles:
    everyone = np.empty((len(originals) * len(matrices), originals.shape[1]))
    _place_copies(originals, matrices, centre, everyone)
    return everyone


@kernel
def _place_copies(originals: Doubles, matrices: Doubles, centre: Doubles, everyone: Doubles) -> None:
    order = len(matrices)
    for i in range(len(originals)):
        x, y = originals[i, 0] - centre[0], originals[i, 1] - centre[1]
        for copy in range(order):
            for axis in range(originals.shape[1]):
                value = originals[i, axis]
                if copy and axis < 2:
                    value = centre[axis] + (matrices[copy, axis, 0] * x + matrices[copy, axis, 1] * y)
                everyone[i * order + copy, axis] = value
