"""Smooth curves through evenly spaced values. scipy has them, but takes longer to import than to draw."""

import numpy as np

from ...draw import Integers, Places, Reals

_SWEEPS = 50
"""Each halves the error in a spline's bends."""


def analytic(signals: Reals) -> Places:
    """Each row, with its Hilbert transform as the imaginary part."""
    count = signals.shape[1]
    spectrum = np.fft.rfft(signals)
    spectrum[:, 1 : (count + 1) // 2] *= 2
    return np.fft.ifft(spectrum, count)


class CubicSplines:
    """One through each row of values, from 0 to 1. Their ends are not-a-knot."""

    def __init__(self, values: Places) -> None:
        self.values, self.bends = values, np.zeros_like(values)
        if values.shape[1] > 2:
            bends = np.diff(values, 2)
            pulls = 6 * bends[:, 1:-1]
            for _ in range(_SWEEPS):
                bends[:, 1:-1] = 0.25 * (pulls - bends[:, :-2] - bends[:, 2:])
            self.bends = np.pad(bends, ((0, 0), (1, 1)), "reflect", reflect_type="odd")

    def at(self, rows: Integers | int, times: Reals) -> Places:
        """Rows and times broadcast."""
        last = self.values.shape[1] - 1
        before = (times * last).astype(int).clip(0, last - 1)
        gone = times * last - before
        first, second = (
            share * self.values[rows, at] + (share**3 - share) / 6 * self.bends[rows, at]
            for at, share in ((before, 1 - gone), (before + 1, gone))
        )
        return np.asarray(first + second)


def b_spline_weights(count: int, places: Reals) -> Reals:
    """(count, places): each control point's share in a clamped cubic B-spline, from 0 to 1."""
    knots = np.pad(np.linspace(0, 1, count - 2), 3, "edge")[:, None]
    span = 3 + np.minimum((places * (count - 3)).astype(int), count - 4)
    weights = (np.arange(len(knots) - 1)[:, None] == span).astype(float)
    for degree in (1, 2, 3):
        rising = (places - knots[:-degree]) / np.maximum(knots[degree:] - knots[:-degree], 1e-9)
        weights = (rising * weights)[:-1] + ((1 - rising) * weights)[1:]
    return weights
