"""What the colony decides: its knots of neighbours are pores, and its farthest travellers are spines."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....draw import Doubles, Flags, Places, Reals, Recording, is_symmetric, lot
from .pores import fused, spaced

BEARINGS = np.exp(2j * np.pi * np.arange(720) / 720)
_SAMPLE = 2400
_YOUTH = 0.17
"""The share of its life at which a colony lays down its shell."""


@dataclass(frozen=True)
class Outline:
    """A closed curve round the centre, with a radius for each of `BEARINGS`."""

    radii: Doubles

    def __call__(self, places: Places) -> Doubles:
        return np.interp(np.angle(places), np.angle(BEARINGS), self.radii, period=2 * np.pi)


@dataclass(frozen=True)
class ColonySample:
    """A sample of those who live from the colony's youth to its end, and where they are at both times."""

    young: Places
    old: Places
    chances: Doubles
    fold: int

    @classmethod
    def of(cls, recording: Recording) -> "ColonySample":
        young, old = recording.frame(int(_YOUTH * len(recording))), recording.frame(len(recording) - 1)
        ids, *rows = np.intersect1d(young.ids, old.ids, return_indices=True)
        chances = lot(recording, ids, "skeleton")
        kept = _least(chances, _SAMPLE)
        places = np.stack(
            [one.positions[at[kept], :2] @ (1, 1j) for one, at in zip((young, old), rows, strict=True)]
        )
        if kept.any():
            places -= places.mean(axis=1, keepdims=True)
            places /= max(np.quantile(np.abs(places[1]), 0.99), 1e-12)
            places /= np.maximum(np.abs(places), 1)  # Or a straggler's spine would leave the sheet.
        fold = dict(recording.recipe).get("start", {}).get("fold", 1) if is_symmetric(recording) else 1
        return cls(places[0], places[1], chances[kept], fold)

    def outline(self) -> Outline:
        """Of the young colony, with a mean radius of 1."""
        return Outline(self._young_reach / self._young_reach.mean())

    @cached_property
    def _young_reach(self) -> Doubles:
        return _reach(self.young)

    def pores(self, count: int) -> Places:
        """About so many, in the unit disc. They are smallest where the young colony was densest."""
        places = self.young / Outline(self._young_reach)(self.young)
        inside = np.tanh(1.15 * np.abs(places) ** 1.3) / np.tanh(1.15 * np.abs(places).max() ** 1.3)
        return spaced(
            (0.98 * inside * np.exp(1j * np.angle(places)))[_least(self.chances, count)], 10, self.fold
        )

    def spines(self, count: int) -> tuple[Places, Places]:
        """The bearing on which each sets out, and its tip. Those that lie close together fuse."""
        chosen = _least(0.2 * self.chances + np.abs(1 - np.abs(self.old)).round(4), count)
        tips, starts = fused(self.old[chosen], 0.24, self.young[chosen])
        return np.exp(1j * np.angle(starts)), tips

    def needles(self, count: int, beyond: float) -> tuple[Places, Places]:
        """Like `spines`, but any that end beyond a radius."""
        chosen = _least(self.chances + (np.abs(self.old) < beyond), count) & (np.abs(self.old) >= beyond)
        return np.exp(1j * np.angle(self.young[chosen])), self.old[chosen]


def _least(scores: Reals, count: int) -> Flags:
    """Symmetric copies share a score, and are taken together."""
    return scores <= np.sort(scores)[:count].max(initial=-np.inf)


def _reach(places: Places) -> Doubles:
    """On each bearing, a mean of the radii near it in which the greatest count most."""
    radii = np.abs(places) + 1e-9
    ways, powers = np.exp(1j * np.angle(places)), np.stack([radii**7, radii], axis=1)
    bearings, ways = (np.stack([one.real, one.imag]) for one in (40 * BEARINGS[: len(BEARINGS) // 2], ways))
    near = np.exp(bearings.T @ ways)
    sums = np.vstack([near @ powers, np.reciprocal(near, out=near) @ powers])  # The opposite bearings.
    return np.asarray((sums[:, 0] / sums[:, 1]) ** (1 / 6))
