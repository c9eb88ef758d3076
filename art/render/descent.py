"""A recording's family tree as threads that branch and spread like a pressed seaweed.

A thread is one line of first parents: from a last descendant, back to where it leaves a longer thread.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import helper, kernel
from ..recording import NOBODY, Recording
from ..seeds import uniform
from .tracks import lot

MOMENTS = 480
"""The layout is worked out at this many even times."""
_INERTIA = 0.93


class Habit(NamedTuple):
    """The manner of growth; the style lineage describes each."""

    spread: float
    parting: float
    meander: float
    curl: float


@dataclass(frozen=True)
class Descent:
    """Threads, each after the one it leaves. Times are counted in moments, from step 0 to the last frame."""

    start: NDArray[np.float64]
    end: NDArray[np.float64]
    tip: NDArray[np.int64]
    """The id of its last individual."""
    place: NDArray[np.complex64]
    """(moments, threads): where each is. The root is at 0, and a thread grows about 1 in a moment."""
    heirs: NDArray[np.float32]
    """(moments, threads): how many threads are still to come from it, itself included."""
    bearer: NDArray[np.int32]
    """(moments, threads): the individual that carries it then."""


_latest: dict[Any, Descent] = {}
"""A film asks for the same tree in every frame."""


def trace(recording: Recording, most: int, habit: Habit) -> Descent:
    """The whole run's tree, with at most `most` threads."""
    key = (recording.fingerprint, most, habit)
    if (descent := _latest.get(key)) is None:
        _latest.clear()
        descent = _latest[key] = _trace(recording, most, habit)
    return descent


def _trace(recording: Recording, most: int, habit: Habit) -> Descent:
    traits = recording.individuals
    parent, birth = np.array(traits["parents"][:, 0]), traits["birth"]
    per_step = (MOMENTS - 1) / max(recording.recipe.last_step, 1)
    born = birth * per_step
    died = np.where(traits["death"] == NOBODY, MOMENTS - 1, traits["death"] * per_step)
    childless = np.ones(len(parent), bool)
    childless[parent[parent != NOBODY]] = False
    tips = np.flatnonzero(childless)
    if len(tips) > most:
        tips = tips[np.argsort(lot(recording, tips, "lineage.sample"), kind="stable")[:most]]
    tips = tips[np.argsort(-died[tips], kind="stable")]
    first, stem = _follow_back(tips, parent)

    order = np.argsort(first, kind="stable")  # Ids rise with time, so a stem comes before its branches.
    place = np.append(np.argsort(order, kind="stable"), len(order))  # Founders' threads stem from one more.
    tips, start, stem = tips[order], born[first[order]], place[stem[order]]
    end = np.maximum(died[tips], start + 1e-3)
    lots = np.column_stack(
        [lot(recording, tips, f"lineage.{name}") for name in ("side", "gap", "pace", "curl")]
    )
    offset, heirs, side = _lay_out(start, end, stem, lots, habit.parting)
    _soften(offset)
    offset *= habit.spread * MOMENTS / max(float(np.ptp(offset)), 1.0)
    phase, turns = uniform(recording.recipe.seed, "lineage.bends", [0, 1])
    bends = habit.meander * np.sin(2 * np.pi * (phase + (0.8 + 0.6 * turns) * np.linspace(0, 1, MOMENTS)))
    course = _grow(offset, heirs, start, end, stem, side, lots, bends, habit.curl)
    return Descent(start, end, tips, course, heirs, _bearers(tips, parent, born, start))


@kernel
def _follow_back(tips: Any, parent: Any) -> Any:
    """For each tip in turn, the earliest ancestor that no thread has yet, and the thread it then meets."""
    owner = np.full(len(parent), NOBODY, np.int32)
    first, stem = np.empty(len(tips), np.int64), np.empty(len(tips), np.int64)
    for thread in range(len(tips)):
        one = tips[thread]
        while one != NOBODY and owner[one] == NOBODY:
            owner[one], first[thread] = thread, one
            one = parent[one]
        stem[thread] = NOBODY if one == NOBODY else owner[one]
    return first, stem


@kernel
def _bearers(tips: Any, parent: Any, born: Any, start: Any) -> Any:
    bearer = np.empty((MOMENTS, len(tips)), np.int32)
    for thread in range(len(tips)):
        one = tips[thread]
        for moment in range(MOMENTS - 1, -1, -1):
            while born[one] > max(moment, start[thread]):
                one = parent[one]
            bearer[moment, thread] = one
    return bearer


@helper
def _eased(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


@kernel
def _lay_out(start: Any, end: Any, stem: Any, lots: Any, parting: float) -> Any:
    """Each thread takes room beside its stem, gently, and gives it up gently after it ends."""
    count = len(start)
    offset, heirs = np.zeros((MOMENTS, count), np.float32), np.ones((MOMENTS, count), np.float32)
    family, last = np.ones(count + 1), np.zeros((count + 1, 2))
    side = np.empty(count, np.int64)
    for k in range(count - 1, -1, -1):
        family[stem[k]] += family[k]
        # Small branches fall on either side by lot, and large ones keep their stem in balance.
        side[k] = last[stem[k], 0] - last[stem[k], 1] > family[k] * 6 * (lots[k, 0] - 0.5)
        last[stem[k], side[k]] += family[k]
    for moment in range(MOMENTS):
        reach, living, apart = np.zeros((count + 1, 2)), np.zeros(count + 1), np.zeros(count + 1)
        own = np.zeros(count)
        for k in range(count - 1, -1, -1):  # Later branches lie nearer their stem.
            age, span = moment - start[k], end[k] - start[k]
            if age <= 0:
                if stem[k] < count:
                    heirs[moment, stem[k]] += family[k]
                continue
            own[k] = _eased(age / min(max(1.5 * span, 12.0), 60.0)) * _eased(1 - (moment - end[k]) / 40)
            living[k] += own[k]
            gap = own[k] + parting * living[k] ** 0.9 * _eased(age / 150) * (0.2 + 1.6 * lots[k, 1] ** 2)
            away = reach[stem[k], side[k]] + gap + reach[k, 1 - side[k]]
            reach[stem[k], side[k]] = away + reach[k, side[k]]
            apart[k] = away * (2 * side[k] - 1)
            living[stem[k]] += living[k]
        middle = (reach[count, 1] - reach[count, 0]) / 2
        apart[count] = -middle
        for k in range(count):
            apart[k] += apart[stem[k]]
            offset[moment, k] = apart[k]
    return offset, heirs, side


@kernel
def _soften(offset: Any) -> None:
    """Smooth along time, forward and back, so that a boom or a famine is a swell and not a kink."""
    for _ in range(2):
        for moment in range(1, MOMENTS):
            offset[moment] += (offset[moment - 1] - offset[moment]) * np.float32(_INERTIA)
        for moment in range(MOMENTS - 2, -1, -1):
            offset[moment] += (offset[moment + 1] - offset[moment]) * np.float32(_INERTIA)


@kernel
def _grow(
    offset: Any, heirs: Any, start: Any, end: Any, stem: Any, side: Any, lots: Any, bends: Any, curl: float
) -> Any:
    """Threads grow from their stems along the layout's slopes, and curl outward as their families end."""
    count = len(start)
    place = np.zeros((MOMENTS, count), np.complex64)
    turn, pace = np.zeros(count), np.ones(count)
    for moment in range(1, MOMENTS):
        sloped = min(moment, MOMENTS - 40)  # Smoothing flattens the last slopes.
        for k in range(count):
            if moment <= start[k]:
                if stem[k] < count:
                    place[moment, k], turn[k], pace[k] = place[moment, stem[k]], turn[stem[k]], pace[stem[k]]
            elif moment <= end[k] + 1:
                age, span = moment - start[k], end[k] - start[k]
                lightness = heirs[moment, k] ** -0.5
                turn[k] += curl * (2 * side[k] - 1) * (0.3 + lots[k, 3]) * lightness / (span + 12)
                if age < 30:
                    pace[k] += (lots[k, 2] - 0.5) * 0.012
                slope = np.arctan(offset[sloped, k] - offset[sloped - 1, k])
                place[moment, k] = place[moment - 1, k] + pace[k] * np.exp(
                    1j * (slope + turn[k] + bends[moment])
                )
            else:
                place[moment, k] = place[moment - 1, k]
    return place
