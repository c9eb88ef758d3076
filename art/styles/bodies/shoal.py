"""Which creatures get a body, and the lines that those bodies follow. Places are complex numbers."""

from typing import NamedTuple

import numpy as np

from ...draw import Amounts, Flags, Places, Reals, Rect, running_mean

_STEP, _LONGEST = 0.01, 2.4
"""Between the joints of a spine, and its whole length."""
_BACK = np.arange(0, _LONGEST, _STEP)


class Spine(NamedTuple):
    """The way that a creature came, back from where it is."""

    places: Places
    across: Places
    """It turns more slowly than the way does, so whatever trails beside it never folds."""

    def place(self, back: Amounts, aside: Amounts = 0) -> Places:
        return np.asarray(np.interp(back, _BACK, self.places) + aside * np.interp(back, _BACK, self.across))


def spine_of(wake: Places, radius: float) -> Spine:
    """`wake` runs back from the creature. Past its end the spine runs on."""
    angles = _supple(_bearings(wake[None])[0], radius)
    ways, slow = np.exp(1j * angles), np.exp(1j * _smoothed(angles, 2.2 * radius))
    across = 1j * np.exp(1j * np.angle(ways + (slow - ways) * np.tanh(_BACK / (5 * radius)) ** 2))
    return Spine(wake[0] + _walked(angles), across)


def _bearings(wakes: Places) -> Reals:
    """For each row, the way that it leads at each joint. Steps that go nowhere are passed over."""
    steps = np.diff(wakes, append=wakes[:, -1:])
    steps[~steps.any(axis=1), 0] = 1j
    steps = np.take_along_axis(steps, np.argsort(steps == 0, kind="stable"), 1)
    rows = zip(
        np.abs(steps).cumsum(axis=1), np.unwrap(np.angle(steps)), (steps != 0).sum(axis=1), strict=True
    )
    return np.array([np.interp(_BACK, gone[:count], angles[:count]) for gone, angles, count in rows])


def _supple(angles: Reals, radius: float) -> Reals:
    """A body cannot follow every kink: its head hardly bends, and its tail no tighter than its size."""
    angles = _smoothed(angles, 0.5 * radius)
    most = _STEP / radius * (0.12 + 0.6 * np.tanh(_BACK / (3 * radius)) ** 2)
    bends = most * np.tanh(np.diff(angles, prepend=angles[..., :1]) / most)
    return _smoothed(angles[..., :1] + np.cumsum(bends, axis=-1), 0.3 * radius)


def _smoothed(angles: Reals, reach: float) -> Reals:
    return running_mean(angles, int(2 * reach / _STEP + 0.37))


def _walked(angles: Reals) -> Places:
    ways = np.exp(1j * angles)
    return (np.cumsum(ways, axis=-1) - ways) * _STEP


class BodyChooser:
    """It chooses, one at a time, the creature whose body would lie best on the sheet. None is moved."""

    def __init__(self, wakes: list[Places], frame: Rect, way: complex) -> None:
        self.frame, self.free = frame, np.ones(len(wakes), bool)
        joints = np.arange(max(map(len, wakes)))
        even = np.array([wake.take(joints, mode="clip") for wake in wakes])
        self.heads, self.bearings, self.swum = even[:, :1], _bearings(even), np.abs(np.diff(even)).sum(axis=1)
        self.way = way
        """The first should swim about this way, and the rest should go with it."""
        self.centres, self.radii = np.zeros(0, complex), np.zeros(0)

    def choose(self, allowed: Flags, radius: float, leads: bool) -> int | None:
        """For a head of this radius. One that would be cramped gets no place."""
        along, length = np.linspace(0, 1, 14), 6 * radius
        back = 0.6 * radius + along * min(length, _LONGEST - 0.7)
        joints = (back / _STEP + 0.37).astype(int)
        bodies = self.heads + _walked(_supple(self.bearings, radius)[:, : joints[-1] + 1])[:, joints]
        girth = radius * (0.6 + 0.65 * np.exp(-5 * along))
        inside = np.minimum(self.frame.right - np.abs(bodies.real), self.frame.bottom - np.abs(bodies.imag))
        gaps = np.abs(bodies[..., None] - self.centres) - self.radii - girth[:, None]
        crowding = (-gaps.min(axis=2, initial=1) / radius).clip(0, 1)
        cramped = crowding[:, : 4 if leads else 7].mean(axis=1) + (
            (min(1.15 * radius, 0.26) + 0.08 - inside[:, 0]) / radius
        ).clip(0)
        seen = (inside / 0.1).clip(0, 1)
        turns = np.angle(np.diff(bodies)[:, 1:] / (np.diff(bodies)[:, :-1] + 1e-12))
        merit = 2.6 * seen.mean(axis=1) - 4 * cramped - 3 * crowding[:, :8].mean(axis=1)
        merit += 0.5 * np.minimum(self.swum / length, 1) + 0.7 * np.minimum(
            np.abs(turns * seen[:, 2:]).sum(axis=1), 1.8
        )
        ways = np.exp(1j * np.angle(bodies[:, 0] - bodies[:, 1]))
        along_with = (ways * np.conj(self.way)).real
        merit += np.minimum(along_with, 0.8 if self.free.all() else 0.95)
        if leads:  # With those before it, it should balance on the middle.
            weights = seen * girth * (1 - 0.6 * along)
            moment = (bodies * weights).sum(axis=1) + (self.centres * self.radii).sum()
            merit -= 7 * np.abs(moment) / (weights.sum(axis=1) + self.radii.sum() + 1e-9)
        merit -= 4 * self.free.all() * (0.1 - (bodies[:, 0] * np.conj(self.way)).real).clip(0)
        merit += 8 * gaps[:, :4].min(axis=2, initial=0.16).clip(0).mean(axis=1)
        fits = (
            allowed
            & self.free
            & ((cramped < 0.2) & (seen[:, :8].min(axis=1) > 0.3) & (along_with > 0.65) | self.free.all())
        )
        fits &= gaps[:, :2].min(axis=(1, 2), initial=1) > -0.15 * radius  # No head touches another body.
        if not fits.any():
            return None
        best = int(np.argmax(np.where(fits, merit, -np.inf)))
        self.way = ways[best] if self.free.all() else self.way
        self.free[best], shown = False, inside[best] > 0
        self.centres, self.radii = np.r_[self.centres, bodies[best, shown]], np.r_[self.radii, girth[shown]]
        return best
