"""Shuttles: swinging individuals that hold a thread between them. Points are complex numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import BSpline, CubicSpline
from scipy.signal import hilbert

from ..tracks import Tracks

_TEAMS = ((1, 0.95, 0.9), (0.31, 1.05, 1.6))
"""Pace, weight, and the lag from one shuttle to the next. One team pleats a cloth, and one billows it."""


class Shuttles:
    """Each one's swing about the others is made a round of about unit size, so that every one can pleat."""

    def __init__(self, tracks: Tracks) -> None:
        self.moments = np.linspace(0, 1, max(tracks.frame_count, 2))
        paths = np.split(tracks.points @ (1, 1j), tracks.starts[1:-1])
        orbits = np.array([np.interp(self.moments, np.linspace(0, 1, len(path)), path) for path in paths])
        orbits -= orbits.mean(axis=0)
        orbits -= orbits.mean(axis=1, keepdims=True)
        longest = np.exp(0.5j * np.angle((orbits**2).sum(axis=1, keepdims=True)))
        rounds = hilbert((orbits / longest).real)
        rounds /= rounds.std(axis=1, keepdims=True) + 1e-9
        self.swings = max(np.diff(rounds).std() * len(self.moments) / (2 * np.pi), 1e-3)
        """About how many there are in the whole window."""
        self.rounds = 1.3 * rounds / np.hypot(0.8, np.abs(rounds))  # A wild swing would leave a knob.

    def pull(self, first: int, count: int, swings: float, s: NDArray[Any], r: NDArray[Any]) -> NDArray[Any]:
        """How `count` shuttles move each place `r` of a thread, at each moment `s` of so many swings."""
        degree = min(count - 1, 3)
        knots = np.pad(np.linspace(0, 1, count - degree + 1), degree, "edge")
        held = np.zeros((len(s), count), complex)
        for team, (pace, weight, lag) in enumerate(_TEAMS):
            members = (first + 3 * np.arange(count) + 11 * team) % len(self.rounds)
            # The middle of the window, as the rounds are untrue at its ends.
            times = 0.5 + (s - 0.5) * pace * min(swings / self.swings, 0.9)
            swing = CubicSpline(self.moments, self.rounds[members].T)(times)
            # Each is turned to follow the last on average, so that a fold runs on between them.
            leads = np.angle((swing[:, 1:] * swing[:, :-1].conj()).sum(axis=0))
            held += weight * swing * np.exp(-1j * np.append(0, leads + lag).cumsum())
        return np.asarray(held @ BSpline.design_matrix(r, knots, degree).toarray().T)
