"""A plot: all the trails, the letter that they began in, and the gardener's cuts that make sprigs of them."""

from dataclasses import dataclass

import numpy as np

from ...draw import Amounts, Flags, Integers, Places, Reals, Rect, SeededRandom
from ..shared.flower_colours import LEAF, MOSS
from .sprigs import Sprigs, along, bowed
from .start_mask import StartMask

JOINTS = 40
_USUAL_STROKE = 0.08


@dataclass(frozen=True)
class Garden:
    trails: Places
    """Evenly spaced points along each."""
    lengths: Reals
    kinds: Integers
    """For each trail, its row of `plants`."""
    plants: list[str]
    leaf: float
    paper: bool
    letter: StartMask
    frame: Rect
    random: SeededRandom

    @property
    def stroke(self) -> float:
        """Half the thickness of the letter's strokes."""
        return float(np.clip(self.letter.depth.max(), 0.02, 0.1))

    @property
    def small_leaf(self) -> float:
        """The length of a leaf beside the letter. It is less for the thin strokes of a word."""
        return self.leaf * (self.stroke / _USUAL_STROKE) ** 0.6

    def chances(self, name: str, low: float = 0, high: float = 1) -> Reals:
        return self.random.many(name, len(self.trails), low, high)

    def some(self, name: str, count: float) -> Flags:
        return self.chances(name) < count / len(self.trails)

    def last(self, within: Flags) -> Reals:
        """How far along each trail it is last `within`, which has a value for each of their points."""
        return self.lengths * (within * np.linspace(0, 1, within.shape[1])).max(axis=1)

    def margin_at(self, places: Places) -> Reals:
        """How far inside the sheet places lie, if its corners are well rounded."""
        across, down = places.real / self.frame.width * 2, places.imag / self.frame.height * 2
        return (1 - (across**4 + down**4) ** 0.25) / 2

    def sprigs(self, first: Amounts, last: Amounts, size: Amounts, side: float, curl: float = 1) -> Sprigs:
        """The stretch of each trail between two distances along it. Its tip nods by up to `curl` radians."""
        first, last = (np.clip(end / self.lengths, 0, 1) for end in (first, last))
        shares = np.linspace(np.minimum(first, last - 0.01).clip(0), last.clip(0.01), JOINTS, axis=1)
        stems = bowed(along(self.trails, shares), self.chances("curl", -curl, curl))
        depths, green = self.chances("depth", 0.1, 0.3)[:, None], np.where(self.kinds % 2, MOSS, LEAF)
        each = np.broadcast_arrays(size, 0.8, 1.0, side, 0.0, self.kinds, green, np.arange(len(stems)), 0.0)
        return Sprigs(stems, depths.repeat(JOINTS, axis=1), *each)

    def apart(self, sprigs: Sprigs, closeness: float) -> Flags:
        """Which sprigs have room to themselves, if the largest choose first. At 1 they just touch."""
        joints, radii = sprigs.stems[:, 6::8].astype("c8"), (0.55 * closeness * sprigs.size).astype("f4")
        touched, chosen = np.zeros(joints.shape, bool), np.zeros(len(joints), bool)
        for one in np.argsort(-sprigs.size, kind="stable"):
            if np.count_nonzero(touched[one]) < 2:
                gaps = np.abs(joints[one, :, None, None] - joints).min(axis=0) - radii[one]
                touched |= gaps < radii[:, None]
                chosen[one] = True
        return chosen

    def opened(self, sprigs: Sprigs, flowering: Flags, room: Reals, largest: float, count: int) -> Sprigs:
        """With flowers, large and small, at tips that have `room`. They gather in drifts, in the light."""
        tips = sprigs.stems[:, -1]
        waves = 6 * np.exp(1j * self.random.many("drift", 3, 0, 7))
        drift = np.cos((waves * tips[:, None]).real + self.random.many("phase", 3, 0, 7)).sum(axis=1)
        liking = 0.5 * drift + self.random.many("liking", len(tips))
        room, bloom, depths = np.where(flowering, room, 0.0), np.zeros(len(tips)), sprigs.depths.copy()
        for rank in range(count):
            radius = largest * (1 + rank) ** -0.36
            if (room >= radius).any():
                best = np.where(room >= radius, liking, -np.inf).argmax()
                bloom[best], depths[best, -1] = radius, -0.5 - 0.02 * rank
                room = np.minimum(room, np.abs(tips - tips[best]) / 0.72 - radius)
        return sprigs.having(
            bloom=bloom,
            depths=depths,
            light=np.where(bloom > 0, 0.88, sprigs.light),
            strength=np.where(bloom > 0, 1, sprigs.strength),
        )
