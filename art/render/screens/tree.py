"""Descent grown as a bough. Places are complex numbers on the canvas.

A limb is a thread of descent. The largest families that leave it are its branches, in the order of their
births and longer the larger they are. Each takes the way that has most room.
"""

import heapq
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline

from ...marks import Rect
from ...seeds import uniform
from .descent import Descent

STEP = 0.004
"""Between the joints of a limb."""
_TIP = 0.0005
"""The radius of a twig's end."""
_CELL, _BEYOND, _ELBOW_ROOM = 0.008, 0.12, 0.09
"""The map of the room that is left: its cell, its reach past the frame, and the most room that counts."""
_TRIES = 12


class Habit(NamedTuple):
    """A manner of growth."""

    forking: float
    """The usual angle of a branch, in radians."""
    crook: float
    """How far a limb swerves at each fork."""
    droop: float
    """How far twigs hang; below 0 they rise."""
    level: float
    """How far they spread sideways, in tiers."""
    spacing: float
    """The least between forks."""
    shoots: float
    """The usual length of a last twig."""


class Limb(NamedTuple):
    thread: int
    places: NDArray[np.complex128]
    radius: NDArray[np.float64]
    time: NDArray[np.float64]
    """The step at which growth reaches each joint."""
    spray: int
    """The number of the branch off a main bough that it is part of, or 0 for a main bough."""

    @property
    def far(self) -> bool:
        """Whether it grows away from us."""
        return self.spray % 3 == 2


class Room:
    """How far each part of the canvas is from the nearest limb."""

    def __init__(self, frame: Rect) -> None:
        self.area = frame.grown(_BEYOND)
        x, y = (np.arange(low, high, _CELL) for low, high in (self.area[::2], self.area[1::2]))
        self.places = x + 1j * y[:, None]
        self.free = np.full(self.places.shape, _ELBOW_ROOM)
        self.spray = np.zeros(self.places.shape, int)
        """Of the nearest limb."""

    def cells(self, places: Any) -> tuple[Any, Any]:
        at = (places - self.places[0, 0]) / _CELL
        rows, columns = self.free.shape
        return np.rint(at.imag).astype(int).clip(0, rows - 1), np.rint(at.real).astype(int).clip(
            0, columns - 1
        )

    def reserve(self, centre: complex, radius: float) -> None:
        self.free = np.minimum(self.free, np.abs(self.places - centre) - radius)

    def take(self, limb: Limb) -> None:
        (top, bottom), (left, right) = (
            (max(at.min() - 12, 0), at.max() + 13) for at in self.cells(limb.places)
        )
        near = np.s_[top:bottom, left:right]
        gaps = np.abs(self.places[near][..., None] - limb.places[::-2]) - limb.radius[::-2]
        self.spray[near][gaps.min(axis=-1) < self.free[near]] = limb.spray
        self.free[near] = np.minimum(self.free[near], gaps.min(axis=-1))


class Grower:
    def __init__(self, descent: Descent, habit: Habit, reach: float, frame: Rect, seed: str) -> None:
        self.descent, self.habit, self.reach, self.seed = descent, habit, reach, seed
        self.family, self.frame, self.room = descent.families(), frame, Room(frame)
        self.limbs: list[Limb] = []
        self.waiting: list[tuple[float, int, complex, complex, float, int]] = []

    def grow(self, courses: list[NDArray[np.complex128]], girth: float) -> list[Limb]:
        """The first thread follows the first course, and its largest families the others."""
        clans = np.flatnonzero(self.descent.stem == 0)
        self.leaders = [
            0,
            *clans[np.argsort(-self.family[clans], kind="stable")][: len(courses) - 1].tolist(),
        ]
        for thread, course in zip(self.leaders, courses, strict=False):
            places, stout = self._along(thread, course), girth * (0.75 if thread else 1)
            for limb in self.limbs:  # A bough that starts near an earlier one springs from it.
                joint = np.abs(limb.places - course[0]).argmin()
                if abs(limb.places[joint] - course[0]) < 0.1:
                    places = self._along(thread, np.r_[limb.places[joint], course[1:]])
                    stout = 0.7 * limb.radius[joint]
            self._add(thread, places, stout, 0)
        while self.waiting:  # The longest have the first choice of room.
            length, thread, start, heading, radius, spray = heapq.heappop(self.waiting)
            places = self._way(thread, start, heading, -length, radius, spray)
            if len(places) > 5:
                self._add(
                    thread, places, min(0.68 * radius, 0.0012 + 0.048 * (STEP * len(places)) ** 1.45), spray
                )
        return self.limbs

    def _lots(self, name: str, thread: int, *shape: int) -> NDArray[np.float64]:
        """From -1 to 1."""
        return 2 * uniform(self.seed, f"lineage.{name}", thread, np.arange(np.prod(shape)).reshape(shape)) - 1

    def _forks(self, thread: int, joints: int) -> NDArray[Any]:
        """The joints of a limb at which branches may leave."""
        apart = max(self.habit.spacing, min(0.16 * joints * STEP, 0.105)) / STEP
        at = np.cumsum(apart * (1 + 0.5 * self._lots("forks", thread, int(joints / apart) + 2)))
        return at[at < joints - 0.5 * apart].astype(int)

    def _swerves(self, thread: int, joints: int) -> NDArray[Any]:
        """Each joint's angle to the limb's course. It zigzags, away from each branch."""
        forks = self._forks(thread, joints)
        sizes = (-1) ** (np.arange(len(forks) + 1) + thread) * (
            0.6 + 0.6 * self._lots("swerve", thread, len(forks) + 1)
        )
        return np.asarray(self.habit.crook * sizes[np.searchsorted(forks, np.arange(joints))])

    def _along(self, thread: int, course: NDArray[np.complex128]) -> NDArray[np.complex128]:
        gone = np.r_[0, np.cumsum(np.abs(np.diff(course)) + 1e-6)]
        places = CubicSpline(gone, course, bc_type="natural")(np.arange(0, gone[-1] + 8 * STEP, STEP))
        aside = np.cumsum(1j * np.gradient(places) * _eased(self._swerves(thread, len(places)), 7))
        aside -= _eased(aside, 45)  # However it zigzags, it keeps to its course.
        return np.asarray(places + 1.5 * (aside - aside[0]))

    def _way(
        self, thread: int, start: complex, heading: complex, length: float, radius: float, spray: int
    ) -> Any:
        """The roomiest of several ways, up to where it would run into another limb."""
        habit, joints = self.habit, int(length / STEP)
        turn, bend = self._lots("way", thread, 2, _TRIES, 1)
        along = np.linspace(0, 1, joints)
        side = (-1) ** np.arange(_TRIES)[:, None]
        ways = heading * np.exp(
            1j * side * habit.forking * (1 + 0.45 * turn) * np.minimum(0.6 + 3 * along, 1)
        )
        ways = ways * np.exp(0.6j * bend * along)
        slender = min(0.2 / length, 1)
        ways += 1j * habit.droop * along**1.5 * slender + habit.level * np.sqrt(along) * np.tanh(
            3 * ways[:, :1].real
        )
        swerves = _eased(self._swerves(thread, joints), 2) * (1 - along * min(max(habit.droop, 0) / 2, 1))
        places = start + STEP * (np.cumsum(np.exp(1j * (np.angle(ways) + swerves)), axis=1) - ways[:, :1])
        free = self.room.free[self.room.cells(places)]
        clear = (free > 0.2 * habit.spacing) | (along * length < 1.6 * radius + 0.6 * habit.spacing)
        if self.descent.stem[thread] not in self.leaders:  # Twigs leave a gap between one spray and the next.
            nearest = self.room.spray[self.room.cells(places)]
            clear &= (
                (nearest == 0) | (nearest == spray) | (free > min(1.25 * habit.spacing, 0.9 * _ELBOW_ROOM))
            )
        clear = np.logical_and.accumulate(clear, axis=1)
        edge = np.minimum(self.frame.right - np.abs(places.real), self.frame.bottom - np.abs(places.imag))
        best = np.argmax((clear * (0.02 + free) * np.clip(0.7 + 5 * edge, 0.1, 1)).sum(axis=1))
        kept = clear[best].sum()
        if free[best, kept - 1 :: -1][: kept // 2 + 1].max() < 0.42 * habit.spacing + 0.002:
            kept = 0
        return places[best, : kept if kept == joints else int(0.8 * kept)]

    def _add(self, thread: int, places: NDArray[np.complex128], girth: float, spray: int) -> None:
        descent, joints = self.descent, len(places)
        forks = self._forks(thread, joints)
        branches = np.setdiff1d(np.flatnonzero(descent.stem == thread), self.leaders)
        branches = np.sort(branches[np.argsort(-self.family[branches], kind="stable")[: len(forks)]])
        forks = forks[np.linspace(0, len(forks) - 1, len(branches)).round().astype(int)]
        left = np.linspace(1, 0, joints)
        times = np.r_[descent.start[thread], descent.start[branches], descent.end[thread]]
        time = np.interp(np.arange(joints), np.r_[0, forks, joints - 1], times)
        limb = Limb(
            thread, places, _TIP + max(girth - _TIP, 0) * left ** (0.8 + min(14 * girth, 0.65)), time, spray
        )
        self.limbs.append(limb)
        self.room.take(limb)
        if joints * STEP < 1.2 * self.habit.shoots:
            return
        trunk = not thread or places[0].imag > self.frame.bottom
        lots = self._lots("length", thread, len(branches))
        for branch, fork, lot in zip(branches.tolist(), forks.tolist(), lots.tolist(), strict=True):
            vigour = (self.family[branch] / self.family[branches].max()) ** 0.25
            length = min(joints * STEP * (0.2 + 0.55 * left[fork]), self.reach) * vigour
            length = max(length, self.habit.shoots * (0.9 + 0.5 * lot))
            heading = np.exp(1j * np.angle(places[fork] - places[max(fork - 3, 0)]))
            # Old wood has lost its twigs, and none comes in from a fork that cannot be seen.
            seen = (
                max(abs(places[fork].real) - self.frame.right, abs(places[fork].imag) - self.frame.bottom) < 0
            )
            if seen and length > 5.5 * limb.radius[fork] and (not trunk or fork > 0.27 * joints):
                own = spray or 30 * self.leaders.index(thread) + 1 + int(np.searchsorted(branches, branch))
                heapq.heappush(self.waiting, (-length, branch, places[fork], heading, limb.radius[fork], own))


def _eased(values: NDArray[Any], reach: int) -> NDArray[Any]:
    window = np.hanning(2 * reach + 3)[1:-1]
    return np.convolve(np.pad(values, reach, "edge"), window / window.sum(), "valid")
