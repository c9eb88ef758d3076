"""Shuttles: swinging individuals that steer a thread. Points are complex numbers."""

import numpy as np

from ...draw import Places, Reals, Tracks
from .curves import CubicSplines, analytic, b_spline_weights


class Shuttles:
    """Each one's swing about the others is made a round of about unit size, so that every one can pleat."""

    def __init__(self, tracks: Tracks) -> None:
        moments = np.linspace(0, 1, max(tracks.frame_count, 2))
        paths = np.split(tracks.points @ (1, 1j), tracks.starts[1:-1])
        orbits = np.array([np.interp(moments, np.linspace(0, 1, len(path)), path) for path in paths])
        orbits -= orbits.mean(axis=0)
        orbits -= orbits.mean(axis=1, keepdims=True)
        longest = np.exp(0.5j * np.angle((orbits**2).sum(axis=1, keepdims=True)))
        rounds = analytic((orbits / longest).real)
        rounds /= rounds.std(axis=1, keepdims=True) + 1e-9
        self.swings = max(np.diff(rounds).std() * len(moments) / (2 * np.pi), 1e-3)
        """About how many there are in the whole window."""
        self.count = len(rounds)
        self.rounds = CubicSplines(
            1.3 * rounds / np.hypot(0.8, np.abs(rounds))
        )  # A wild swing would leave a knob.

    def pull(self, first: int, count: int, swings: float, lag: float, s: Reals, r: Reals) -> Places:
        """How `count` shuttles move each place `r` of a thread, at each moment `s` of so many swings.

        Each is turned to follow the last by `lag` on average, so that a fold runs on between them.
        """
        members = (first + 5 * np.arange(count)) % self.count
        # The middle of the window, as the rounds are untrue at its ends.
        times = 0.5 + (s - 0.5) * min(swings / self.swings, 0.9)
        swing, usual = (
            self.rounds.at(members, at[:, None]) for at in (times, np.linspace(times[0], times[-1], 64))
        )
        leads = np.angle((usual[:, 1:] * usual[:, :-1].conj()).sum(axis=0))
        held = swing * np.exp(-1j * np.append(0, leads + lag).cumsum())
        return np.asarray(held @ b_spline_weights(count, r))

    def track(self, shuttle: int, swings: Reals) -> Places:
        """Where a shuttle is, so many swings from the middle of the window."""
        times = (0.5 + swings / self.swings).clip(0, 1)
        return self.rounds.at(shuttle % self.count, times)
