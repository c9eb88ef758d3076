"""The particles that are portrayed, with their recent paths. Places are x + iy on the canvas."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ...draw import Doubles, Flags, Integers, Places, Reals, Rect, Scene, Tracks, eased, follow, lot, nearest
from ...organisms import pulls_at, scales_of
from .lengths import Lengths

MOMENTS = 32
AGES = np.linspace(0, 1, MOMENTS) ** 1.4
"""The earlier places that each particle keeps, as shares of the time window: most near the present."""
_MOST_PARTICLES = 60_000
_CONTEXT = 3.5
"""In cores: nothing further away than this changes how a particle is drawn."""
_SIDES = 6


@dataclass(frozen=True)
class Particles:
    """Arrays have a row for each particle. Where the world wraps, copies of some lie beyond the frame."""

    past: Places
    """(particles, MOMENTS): now first, and then ever further back."""
    species: Integers
    depth: Doubles
    """In canvas units; 0 in 2D."""
    presence: Doubles
    """Below 1 while a film fades it in or out."""
    clearness: Doubles
    """Below 1 in the fog at the back of a 3D body."""
    chance: Doubles
    """A random number that it keeps, and shares with its symmetric copies."""
    real: Flags
    """False for a copy."""
    neighbours: Integers
    """(particles, 6): the nearest, or -1."""
    gap: Doubles
    """Its usual distance from its own kind. Alone among others, it has half the way to them."""
    packed: Doubles
    """From 0 for dust to 1 in an organ."""

    lengths: Lengths
    pulls: Doubles
    """How each two species attract each other, as a multiple of the usual strength."""
    tile: Rect | None
    """The frame, if the world repeats beyond it."""
    followed: bool

    @cached_property
    def places(self) -> Places:
        return self.past[:, 0].astype(complex)

    @property
    def core(self) -> float:
        return self.lengths.core

    @property
    def cell(self) -> float:
        return self.lengths.cell

    @property
    def strength(self) -> Doubles:
        """A factor on the marks that a particle makes alone."""
        return self.presence * self.clearness * self.real

    def share_at(self, places: Places) -> Doubles:
        """1, but across the edges of a world that repeats it falls to 0, so that the repeats add up to 1."""
        across, down = self.shares_along(places.real, places.imag)
        return across * down

    def shares_along(self, x: Reals, y: Reals) -> tuple[Doubles, Doubles]:
        """The two factors of `share_at`."""
        if self.tile is None:
            return np.ones(x.shape), np.ones(y.shape)
        left, top, right, bottom = self.tile
        sides = (x - left, right - x, y - top, bottom - y)
        one, two, three, four = (np.clip(0.5 + side / (0.5 * self.core), 0, 1) for side in sides)
        return one * two, three * four

    @classmethod
    def of(cls, scene: Scene) -> Self:
        camera, source, frame = scene.camera, scene.source, scene.camera.frame
        scales = scales_of(source)
        lengths = Lengths.of(scene, scales)
        tracks = follow(scene.recording, scene.frames, camera, _MOST_PARTICLES, smoothing=1)
        alive = np.flatnonzero(tracks.first + np.diff(tracks.starts) == tracks.frame_count)
        past = _past(tracks, alive)
        rows, shifts, real = _in_view(past[:, 0], frame, camera.period, _CONTEXT * lengths.core)
        past = past[rows] + shifts[:, None].astype(np.complex64)
        ids, ends = tracks.ids[alive[rows]], tracks.ends[alive[rows]]
        species = scene.recording.individuals["species"][ids].astype(np.int64)
        depth, clearness = np.zeros(len(ids)), np.ones(len(ids))
        if camera.lens and tracks.depth is not None:
            depth = tracks.depth[ends] * camera.lens.radius * camera.scale + depth
            clearness -= camera.lens.fog * 0.85 * eased((tracks.depth[ends] + 0.7) / 1.4)
        presence = np.ones(len(ids)) if tracks.presence is None else tracks.presence[ends].astype(float)

        loosest, points = lengths.loosest, np.column_stack([past[:, 0].real, past[:, 0].imag, depth])
        distances, neighbours = nearest(points, _SIDES, 2 * loosest, None)
        room = distances[:, :3].clip(0, 2 * loosest).mean(axis=1)
        apart = np.column_stack([points, species * 5 * loosest])
        own_kind = nearest(apart, 5, 4 * loosest, None)[0].clip(0, 4 * loosest).mean(axis=1) / 1.05
        alone = eased(own_kind / np.maximum(room, 0.06 * lengths.core) - 1.4)
        gap = own_kind + (0.5 * room - own_kind) * alone
        packed = eased(3 - 2 * room / loosest)

        moment = scene.source_frames[-1] if scene.time is None else int(scene.time)
        pulls = pulls_at(source, int(source.steps[min(moment, len(source) - 1)]), scales).strength
        pulls = (pulls + pulls.T) / (2 * np.sqrt(np.mean(pulls**2)) or 1)
        chance, tile = lot(scene.recording, ids, "tissue.chance"), frame if camera.period else None
        return cls(
            past, species, depth, presence, clearness, chance, real, neighbours, gap, packed,
            lengths, pulls, tile, camera.following is not None,
        )  # fmt: skip


def _past(tracks: Tracks, chosen: Integers) -> Places:
    back = AGES * (tracks.frame_count - 1)
    at = np.maximum(tracks.ends[chosen, None] - back, tracks.starts[chosen, None])
    places, before = tracks.points.view(np.complex64)[:, 0], at.astype(np.int64)
    after = np.minimum(before + 1, tracks.ends[chosen, None])
    return places[before] + (places[after] - places[before]) * (at - before).astype(np.float32)


def _in_view(
    places: Places, frame: Rect, period: tuple[float, float] | None, context: float
) -> tuple[Integers, Places, Flags]:
    """The rows that are needed, how far each is moved, and whether it is the real one."""
    if period is None:
        rows = np.flatnonzero(_within(places, frame.grown(0.5 + context)))
        return rows, np.zeros(len(rows), complex), np.ones(len(rows), bool)
    across, down = period
    home = (places.real - frame.left) // across * across + 1j * ((places.imag - frame.top) // down * down)
    steps = np.array([x * across + 1j * y * down for x in (0, -1, 1) for y in (0, -1, 1)])
    shifts = steps[:, None] - home
    copy, rows = np.nonzero(_within(places + shifts, frame.grown(context)))
    return rows, shifts[copy, rows], copy == 0


def _within(places: Places, rect: Rect) -> Flags:
    x, y = places.real, places.imag
    return (x >= rect.left) & (x <= rect.right) & (y >= rect.top) & (y <= rect.bottom)
