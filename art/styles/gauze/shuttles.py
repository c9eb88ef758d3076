"""Shuttles: swinging individuals that steer a thread. Points are complex numbers."""

import numpy as np
from scipy.interpolate import BSpline, CubicSpline
from scipy.signal import hilbert

from ...draw import Places, Reals, Tracks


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

    def pull(self, first: int, count: int, swings: float, lag: float, s: Reals, r: Reals) -> Places:
        """How `count` shuttles move each place `r` of a thread, at each moment `s` of so many swings.

        Each is turned to follow the last by `lag` on average, so that a fold runs on between them.
        """
        members = (first + 5 * np.arange(count)) % len(self.rounds)
        # The middle of the window, as the rounds are untrue at its ends.
        times = 0.5 + (s - 0.5) * min(swings / self.swings, 0.9)
        path = CubicSpline(self.moments, self.rounds[members].T)
        swing, usual = path(times), path(np.linspace(times[0], times[-1], 64))
        leads = np.angle((usual[:, 1:] * usual[:, :-1].conj()).sum(axis=0))
        held = swing * np.exp(-1j * np.append(0, leads + lag).cumsum())
        knots = np.pad(np.linspace(0, 1, count - 2), 3, "edge")
        return np.asarray(held @ BSpline.design_matrix(r, knots, 3).toarray().T)

    def track(self, shuttle: int, swings: Reals) -> Places:
        """Where a shuttle is, so many swings from the middle of the window."""
        times = (0.5 + swings / self.swings).clip(0, 1)
        return np.asarray(CubicSpline(self.moments, self.rounds[shuttle % len(self.rounds)])(times))
