"""A soft bell, caught in its stroke.

Points are complex numbers in bell radii: the real part runs back from the apex, and the imaginary across.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...draw import Amounts, Places, Reals, Value, bilinear

_DOWN = np.linspace(0, 1, 40)


class BellShape(NamedTuple):
    curl: float
    """How far its wall turns from apex to margin, in radians: 1.4 is a saucer, and 3 an egg."""
    height: float
    lobes: int
    scallop: float
    tilt: float
    """How far it is turned from a side view, in radians. Below 0 we look into it."""
    softness: float = 1


class Bell:
    def __init__(self, shape: BellShape, beat: float, quirk: float, columns: int) -> None:
        """A stroke squeezes it from the shoulder down, and the margin flares as that passes."""
        turn = np.linspace(0, 2 * np.pi, columns + 1)[:, None]
        lobe = np.abs(np.sin(shape.lobes * turn / 2)) ** 0.55 - 0.7
        billow = (
            np.sin(2 * turn + quirk)
            + 0.7 * np.sin(3 * turn + 2 * quirk + beat)
            + 0.5 * np.sin(7 * turn - quirk)
        )
        stroke = (
            0.17 * (0.8 + np.sin(beat - 1.2 * _DOWN)) * _DOWN
            - (0.5 + 0.5 * np.cos(beat + 0.7 * np.sin(turn + quirk))) * _DOWN**6
        )
        slope = (
            shape.curl * _DOWN**0.85
            + shape.softness * (stroke + 0.2 * billow * _DOWN**2.5)
            + shape.scallop * lobe * (7 * _DOWN**8 - 2.5 * _DOWN**2)
        )
        steps = np.exp(1j * slope) * (1 + 5 * shape.scallop * lobe * _DOWN**9)
        wall = (np.cumsum(steps, axis=1) - steps[:, :1]) / np.cumsum(np.cos(shape.curl * _DOWN**0.85)).max()
        back, near = shape.height * wall.imag, wall.real * np.cos(turn)
        self.skin = back * np.cos(shape.tilt) + near * np.sin(shape.tilt) + 1j * wall.real * np.sin(turn)
        self.skin -= self.skin.real.min()
        self.facing = np.sin(slope) * np.cos(turn) * np.cos(shape.tilt) + np.cos(slope) * np.sin(shape.tilt)
        self.light = 0.7 * np.sin(slope) * np.sin(turn) + 0.7 * np.cos(slope)
        self.mouth = complex(self.skin[:, -1].mean())

    def at(self, down: Amounts, turn: Amounts, inner: float = 0) -> Places:
        """From apex to margin, and in radians from the near side; or on a lining, `inner` of the way in."""
        skin = self._sampled(self.skin, down, turn)
        return skin + (self.mouth - skin) * inner * (1 - 0.75 * down**2)

    def shown(self, down: Amounts, turn: Amounts) -> Reals:
        """1 on the side that faces us, and faint on the other."""
        return 0.6 + 0.4 * np.tanh(6 * self._sampled(self.facing, down, turn) + 1)

    def lit(self, down: Amounts, turn: Amounts) -> Reals:
        return self._sampled(self.light, down, turn)

    def _sampled(self, values: NDArray[Value], down: Amounts, turn: Amounts) -> NDArray[Value]:
        return bilinear(values, turn / (2 * np.pi) % 1 * (len(values) - 1), down * (len(_DOWN) - 1))
