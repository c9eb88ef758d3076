"""Following bodies from one examined frame to the next, by who is in them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..arrays import Doubles, Integers
from ..recording import NOBODY, Recording
from .bodies import Bodies, bodies_in
from .clumps import DUST
from .lattice import grouped, means
from .motion import displacement
from .scales import Scales

_KIN = 0.3
"""The least share of a body that counts as a part of it."""


@dataclass(eq=False)
class Life:
    """One body through time."""

    frames: list[int] = field(default_factory=list)
    path: list[Doubles] = field(default_factory=list)
    """Its centre in each of the frames, without jumps at the edges."""
    kept: list[float] = field(default_factory=list)
    """For each frame but the first, the share of its members, old and new, that are in both."""
    split_from: "Life | None" = None
    merged_into: "Life | None" = None


@dataclass(frozen=True)
class Endings:
    """The lives that are last seen in one frame, by their body's label there."""

    frame: int
    bodies: Bodies
    lives: dict[int, Life]


def follow_bodies(recording: Recording, frames: Sequence[int], scales: Scales) -> Iterator[Endings]:
    """A body lives on in the one that takes most of it, if it is also that one's largest part."""
    before: Endings | None = None
    size = np.array(recording.world.size)
    for frame in frames:
        bodies = bodies_in(recording, frame, scales)
        lives = {label: Life() for label in range(bodies.count)}
        inside = bodies.body != DUST
        centres = means(bodies.body[inside], bodies.positions[inside], bodies.count)
        if before is not None:
            _inherit(recording, before, bodies, lives)
            yield before
            if recording.world.boundary == "periodic":
                back = np.nan_to_num(displacement(recording, frame, before.frame)[inside])
                origins = centres + means(bodies.body[inside], back, bodies.count)
                for label, life in lives.items():
                    if life.path:
                        centres[label] += size * np.rint((life.path[-1] - origins[label]) / size)
        for label, life in lives.items():
            life.frames.append(frame)
            life.path.append(centres[label])
        before = Endings(frame, bodies, lives)
    if before is not None:
        yield before


def _inherit(recording: Recording, before: Endings, bodies: Bodies, lives: dict[int, Life]) -> None:
    """Move the lives that go on from `before` to `lives`, and note splits and mergers."""
    old, new = _former_bodies(recording, before, bodies.ids), bodies.body
    old_sizes = np.bincount(before.bodies.body + 1)[1:]
    new_sizes = np.bincount(new + 1)[1:]
    both = (old != DUST) & (new != DUST)
    old, new = old[both], new[both]
    pair, first = grouped(old, new)
    shared = np.bincount(pair)
    heir: dict[int, tuple[int, int]] = {}
    source: dict[int, tuple[int, int]] = {}
    for index in np.argsort(-shared, kind="stable").tolist():
        one, other, number = int(old[first[index]]), int(new[first[index]]), int(shared[index])
        heir.setdefault(one, (other, number))
        source.setdefault(other, (one, number))
    former = dict(before.lives)
    for other, (one, number) in source.items():
        if heir[one][0] == other and number >= _KIN * min(old_sizes[one], new_sizes[other]):
            lives[other] = before.lives.pop(one)
            lives[other].kept.append(min(number / max(old_sizes[one], new_sizes[other]), 1))
        elif number >= _KIN * new_sizes[other]:
            lives[other].split_from = former[one]
    for one, life in before.lives.items():
        if one in heir and heir[one][1] >= _KIN * old_sizes[one]:
            life.merged_into = lives[heir[one][0]]


def _former_bodies(recording: Recording, before: Endings, ids: Integers) -> Integers:
    """The body that each individual was in. One born since then takes its forebear's."""
    births, parents = recording.individuals["birth"], recording.individuals["parents"]
    ids, step = ids.astype(np.intp), recording.steps[before.frame]
    while len(young := np.flatnonzero((ids != NOBODY) & (births[ids] > step))):
        ids[young] = parents[ids[young], 0]
    if not len(before.bodies.ids):
        return np.full(len(ids), DUST)
    rows = np.searchsorted(before.bodies.ids, ids).clip(max=len(before.bodies.ids) - 1)
    return np.where(before.bodies.ids[rows] == ids, before.bodies.body[rows], DUST)
