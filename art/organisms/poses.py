"""Where one organism is in every frame, and which way it faces."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Flags, Integers
from ..recording import NOBODY, Recording
from .lattice import lengths, means, shortest, unit
from .organism import Organism

_NEAR = 1.6
"""Members further off than this many radii have left, and no longer steer."""
_MEMBERS = 0.03
"""How much members count beside the layout of species. They circulate, so they only settle what it leaves."""
_SMOOTHING = 4
"""Steps."""


@dataclass(frozen=True)
class Poses:
    """A row for each frame."""

    centres: Doubles
    """Without jumps at the edges."""
    axes: Doubles
    """As `Organism.axes`."""

    def at(self, times: Doubles) -> "Poses":
        """Between frames."""
        times = np.clip(times, 0, len(self.centres) - 1)
        before = times.astype(np.intp)
        after, share = np.minimum(before + 1, len(self.centres) - 1), (times - before)[:, None]
        centres = self.centres[before] + (self.centres[after] - self.centres[before]) * share
        axes = self.axes[before] + (self.axes[after] - self.axes[before]) * share[:, None]
        return Poses(centres, _nearest_rotation(axes))


def members_through_time(recording: Recording, one: Organism) -> Flags:
    """By id: its members, their forebears, and the offspring that they have later."""
    parents, births = recording.individuals["parents"][:, 0], recording.individuals["birth"]
    kin = np.zeros(len(parents), bool)
    kin[one.members] = True
    if is_own_image(recording, one):
        kin = np.isin(recording.individuals["orbit"], recording.individuals["orbit"][one.members])
    young = np.flatnonzero((births > recording.steps[one.frame]) & (parents != NOBODY))
    while len(born := young[kin[parents[young]] & ~kin[young]]):
        kin[born] = True
    elders = one.members
    while len(elders := np.unique(parents[elders][parents[elders] != NOBODY])):
        elders = elders[~kin[elders]]
        kin[elders] = True
    return kin


def is_own_image(recording: Recording, one: Organism) -> bool:
    """Whether the run keeps a symmetry, and this body holds its own symmetric copies."""
    orbits = recording.individuals.get("orbit")
    if orbits is None or recording.recipe.start.get("symmetry") != "keep":
        return False
    copies = np.bincount(orbits)[np.unique(orbits[one.members])]
    return bool(copies.min() > 1 and one.count > 0.9 * copies.sum())


def poses_of(recording: Recording, one: Organism) -> Poses:
    """In its own frame, `one.frame`, it stands as in its portrait. From there it is followed both ways."""
    kin, dimensions = members_through_time(recording, one), len(recording.world.size)
    centres, axes = np.empty((len(recording), dimensions)), np.empty((len(recording), dimensions, dimensions))
    for frames in (range(one.frame, len(recording)), range(one.frame, -1, -1)):
        follower = _Follower(recording, one, kin)
        for frame in frames:
            follower.move_to(frame)
            centres[frame], axes[frame] = follower.centre, follower.axes
    deviation = _SMOOTHING / recording.recipe.every
    steady = _nearest_rotation(_smoothed(axes, deviation))
    return Poses(_smoothed(centres, deviation), axes[one.frame] @ steady[one.frame].T @ steady)


class _Follower:
    """It turns with the layout of the body's species, and keeps a mirrored run's mirror upright."""

    def __init__(self, recording: Recording, one: Organism, kin: Flags) -> None:
        self.recording, self.kin, self.centre, self.axes = recording, kin, one.centre, one.axes
        world, start = recording.world, recording.recipe.start
        self.period = np.array(world.size) if world.boundary == "periodic" else None
        self.offsets = np.zeros((len(kin), len(world.size)))
        self.offsets[one.members] = one.positions - one.centre
        self.reach = _NEAR * max(float(lengths(self.offsets).max()), 1e-30)
        self.species = recording.individuals["species"].astype(np.intp)
        self.count = int(self.species.max()) + 1
        self.layout = means(self.species[one.members], self.offsets[one.members], self.count) @ one.axes.T
        self.mirrored = bool(start.get("mirror")) and is_own_image(recording, one)
        self.first = True

    def move_to(self, frame: int) -> None:
        rows = self.recording.rows(frame, frame)
        ids = self.recording.columns["ids"][rows]
        own = np.flatnonzero(self.kin[ids])
        if not len(own):
            return
        ids, positions = ids[own], self.recording.columns["positions"][rows].take(own, 0)
        before = self.offsets.take(ids, 0)
        now = before + shortest(positions - self.centre - before, self.period)
        far = np.square(np.square(np.square(lengths(before) / self.reach)))
        weights = 1 / (1 + far)
        shift = weights @ now / weights.sum()
        now -= shift
        if not self.first:
            wanted = self.layout.take(self.species[ids], 0) + _MEMBERS * before @ self.axes.T
            turned = _nearest_rotation(
                wanted.T @ (now * weights[:, None]) + 1e-12 * self.reach**2 * self.axes
            )
        else:
            turned = self.axes
        self.axes = self._upright(turned, ids, now) if self.mirrored else turned
        self.centre, self.offsets[ids], self.first = self.centre + shift, now, False

    def _upright(self, axes: Doubles, ids: Integers, offsets: Doubles) -> Doubles:
        """An orbit's first member and its first mirror image face each other across the mirror."""
        orbits = self.recording.individuals["orbit"][ids]
        firsts = np.flatnonzero(np.diff(orbits, prepend=-1))
        fold = int(self.recording.recipe.start["fold"])  # type: ignore[arg-type]
        across = offsets[(firsts + fold).clip(max=len(ids) - 1)] - offsets[firsts]
        right = unit((across * np.sign(across @ across[lengths(across).argmax()])[:, None]).sum(axis=0))
        if not right.any():
            return axes
        if self.first:  # The head is the end that was nearer to the top.
            down = np.array([-right[1], right[0]]) if len(right) == 2 else axes[1]
            right *= -1 if down @ axes[1] < 0 else 1
        elif right @ self.axes[0] < 0:
            right = -right
        if len(right) == 2:
            return np.array([right, [-right[1], right[0]]])
        down = unit(axes[1] - right * (axes[1] @ right) + 1e-9 * np.cross([0, 0, 1], right))
        return np.array([right, down, np.cross(right, down)])


def _nearest_rotation(matrices: Doubles) -> Doubles:
    left, _, right = np.linalg.svd(matrices)
    left[..., -1] *= np.sign(np.linalg.det(left @ right))[..., None]
    return np.asarray(left @ right)


def _smoothed(values: Doubles, deviation: float) -> Doubles:
    """Along time. What one blur takes off a steady curve, the second puts back."""
    once = _blurred(values, deviation)
    return once + _blurred(values - once, deviation)


def _blurred(values: Doubles, deviation: float) -> Doubles:
    """The ends stay where they are."""
    reach = min(int(3 * deviation), len(values) - 1)
    weights = np.exp(-0.5 * np.square(np.arange(-reach, reach + 1) / deviation))
    padded = np.pad(values, [(reach, reach)] + [(0, 0)] * (values.ndim - 1), "reflect", reflect_type="odd")
    return np.lib.stride_tricks.sliding_window_view(padded, len(weights), axis=0) @ (weights / weights.sum())
