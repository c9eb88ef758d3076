"""Birds as brush strokes. Points are complex numbers."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...draw import Floats, Paths, Places, rows_of, strokes

f32 = np.float32
_SPECK, _NEAR = 0.0026, 0.008
"""A bird with less than the first span is only a tick, and one with more than the second has feathers."""


class Birds(NamedTuple):
    """Each field is a column, with a row for each bird."""

    places: Places
    heading: Places
    """Of length 1."""
    bank: Floats
    """At 0 a bird is seen from the side, and at a right angle from below."""
    beat: Floats
    span: Floats
    opacity: Floats

    def strokes(self, ink: Floats) -> tuple[Paths, ...]:
        span = self.span[:, 0]
        specks, middling, near = (
            rows_of(self, np.flatnonzero((span >= least) & (span < most)))
            for least, most in ((0, _SPECK), (_SPECK, _NEAR), (_NEAR, np.inf))
        )
        out = np.linspace(-1, 1, 13, dtype=f32)
        reach = np.abs(out)
        wrist = 0.08 + 0.5 * reach - 0.95 * reach**2
        chord = (1 - reach**1.7) * 0.42
        return (
            specks.wings([-1, 0, 1], [-0.3, 0.1, -0.3], [0.1, 0.3, 0.1], ink),
            middling.wings(
                [-1, -0.45, 0, 0.45, 1], [-0.33, 0.1, 0.04, 0.1, -0.33], [0.02, 0.13, 0.19, 0.13, 0.02], ink
            ),
            middling.body([0.45, 0.1, -0.56], [0.05, 0.17, 0.05], ink),
            *(near.wings(out, wrist - back * chord, 0.008 + 0.2 * chord, ink) for back in (0, 0.3, 0.6)),
            near.body(
                [0.56, 0.43, 0.32, 0.2, 0, -0.25, -0.45, -0.62],
                [0.005, 0.04, 0.11, 0.12, 0.16, 0.12, 0.06, 0.08],
                ink,
            ),
        )

    def wings(self, out: ArrayLike, ahead: ArrayLike, width: ArrayLike, ink: Floats) -> Paths:
        """From tip to tip, through places so far `out` and `ahead`."""
        out, ahead, width = (np.asarray(values, f32) for values in (out, ahead, width))
        raised = 0.2 + 0.75 * np.sin(2 * np.pi * self.beat - 0.9 * np.abs(out))  # Tips lag behind wrists.
        aside = out * np.cos(raised) * np.sin(self.bank) + np.abs(out) * np.sin(raised) * np.cos(self.bank)
        offsets = self.span / 2 * self.heading * (ahead - 1j * aside * np.sign(self.heading.real))
        return strokes(self.places + offsets, self.span * width, self.opacity, ink)

    def body(self, ahead: ArrayLike, width: ArrayLike, ink: Floats) -> Paths:
        offsets = self.span / 2 * self.heading * np.asarray(ahead, f32)
        return strokes(self.places + offsets, self.span * np.asarray(width, f32), self.opacity, ink)
