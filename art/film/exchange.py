"""Who shows in each frame of a run, if each is to show for about one loop. Bodies swell and shrink whole."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Doubles, Flags, Floats, Integers, Numbers
from ..draw.easing import eased
from ..draw.unrolling import unwrapped
from ..organisms import DUST, bodies_in
from ..organisms.lattice import means
from ..recording import Recording
from .closing import rows_of

_SWELLING_SHARE = 0.25
"""A smaller part of a body fades where it is."""


@dataclass(frozen=True)
class Sighting:
    """The bodies in one frame. Arrays have a row for each id."""

    frame: int
    alive: Flags
    body: Integers
    places: Floats
    """With each body whole."""

    @classmethod
    def of(cls, recording: Recording, frame: int, bound: bool) -> "Sighting":
        """Unless individuals are `bound` into bodies, each is on its own."""
        count, now = len(recording.individuals["species"]), recording.frame(frame)
        alive, body = np.zeros(count, bool), np.full(count, DUST, np.int32)
        places = np.zeros((count, len(recording.world.size)), np.float32)
        alive[now.ids], places[now.ids] = True, now.positions
        if bound:
            found = bodies_in(recording, frame)
            body[found.ids], places[found.ids] = found.body, found.positions
        return cls(frame, alive, body, places)

    @cached_property
    def sizes(self) -> Integers:
        return np.bincount(self.body[self.body != DUST])


@dataclass(frozen=True)
class Passage:
    """A stretch of the run in which everyone comes into sight, or in which everyone goes out of it."""

    sightings: list[Sighting]
    shown: Flags
    """(sightings, ids)."""

    def at(self, recording: Recording, frame: int, rows: Integers) -> tuple[Doubles, Doubles]:
        """For these rows of a frame: how much each shows, and how far it is drawn into its body's middle."""
        ids, moves = recording.columns["ids"][rows], np.zeros((len(rows), len(recording.world.size)))
        at = np.interp(frame, [one.frame for one in self.sightings], np.arange(len(self.sightings)))
        if (index := int(at)) == at:
            return self.shown[index, ids].astype(float), moves
        shares = self.shown[index, ids].astype(float)
        for whole, gone, share in ((index, index + 1, 1 - at % 1), (index + 1, index, at % 1)):
            seen, changing = self.sightings[whole], self.shown[whole, ids] & ~self.shown[gone, ids]
            shares[changing] = eased(share)
            own = np.flatnonzero(changing & (seen.body[ids] != DUST))
            body = seen.body[ids[own]]
            since = unwrapped(recording, rows[own]) - unwrapped(
                recording, rows_of(recording, seen.frame, ids[own])
            )
            places, count = seen.places[ids[own]] + since, len(seen.sizes)
            swells = np.bincount(body, minlength=count) >= _SWELLING_SHARE * seen.sizes
            # Its area keeps pace with its presence, so it is never denser than it was.
            inward = (1 - np.sqrt(eased(share))) * swells[body, None]
            moves[own] = (means(body, places, count)[body] - places) * inward
        return shares, moves


@dataclass(frozen=True)
class Exchange:
    recording: Recording
    """With only those who are exchanged in sight."""
    origin_rows: Integers
    """For each of its rows, that of the whole recording."""
    coming: Passage
    going: Passage
    """One loop later."""

    @property
    def frames(self) -> range:
        return range(self.coming.sightings[0].frame, self.going.sightings[-1].frame + 1)

    def at(self, frame: int) -> tuple[Integers, Doubles, Doubles]:
        """A frame's rows in the whole recording, how much each shows, and how far each is moved."""
        everyone, (first, last) = self.recording.rows(frame, frame), self._in_sight
        ids = self.recording.columns["ids"][everyone]
        rows = everyone.start + np.flatnonzero((first[ids] <= frame) & (frame <= last[ids]))
        (come, swelling), (left, shrinking) = (
            one.at(self.recording, frame, rows) for one in (self.coming, self.going)
        )
        return self.origin_rows[rows], come * left, swelling + shrinking

    @cached_property
    def _in_sight(self) -> tuple[Integers, Integers]:
        """By id, the last frame before it first shows, and the first after it last does."""
        early, late = (np.array([one.frame for one in part.sightings]) for part in (self.coming, self.going))
        return early[self.coming.shown.argmax(axis=0) - 1], late[-self.going.shown[::-1].argmax(axis=0)]

    def field(self, values: Numbers, times: Integers) -> Numbers:
        """At these frames of the run. A grid is blended, and a list of places is exchanged one by one."""
        first, last = self.frames[0], self.coming.sightings[-1].frame
        loop = self.going.sightings[0].frame - first
        young = first + (times - first) % loop
        share = ((young - first) / min(last - first, loop)).clip(max=1).reshape(-1, *[1] * (values.ndim - 1))
        new, old = values[young], values[np.minimum(young + loop, self.frames[-1])]
        if values.ndim == 3 and values.shape[2] <= 3:
            return np.where(share > (np.arange(values.shape[1]) * 0.618034 % 1)[:, None], new, old)
        return (new * share + old * (1 - share)).astype(values.dtype)
