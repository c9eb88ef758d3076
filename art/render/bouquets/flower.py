"""One flower on its stem, built on simulated ribs. Space is the canvas, with z away from the eye."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from ...params import Params, param
from ...seeds import uniform
from .blades import Array, Cut, at, blades, lengths_of, tubes
from .daylight import Sheets, unit
from .dyes import Dyes, Marking, marked, ramp
from .greenery import Greenery
from .nesting import nested
from .ribs import Ribs

_DISC = 200
"""So many stamens make a disc."""
_QUILL = 0.1
"""Narrower petals weave past each other, and are not nested."""
_SEPAL, _SEPALS = Cut(width=0.62, point=1, cup=0.3, ruffle=0.3), 7
BUD = 0.5
"""A flower that is less open than this is a bud, and shows its sepals."""


class Habit(Params):
    petal: Cut
    inner: float = param("The length of the innermost petal.", 0.05, 2, "shares of the outermost")
    tiers: float = param("How far the innermost petals are still folded, as in the bud.", 0, 1)
    stamens: float = param("The length of a stamen.", 0.02, 2, "shares of the outermost petal")
    marking: Marking = param(
        "`blush` dyes a petal's tip, `picotee` its rim, `flame` its middle and `velvet` all of it. "
        "`dawn`, `eye` and `snow` dye less and less of it, from the foot."
    )
    leaf: Cut
    leaves: int = param("The most leaves that a stem has.", 0, 12)


@dataclass(frozen=True)
class Flower:
    habit: Habit
    ribs: Ribs
    dyes: Dyes
    seed: str
    number: int
    opened: float

    def grow(
        self, centre: Array, width: float, lean: float, tilt: float, greenery: Greenery | None
    ) -> Iterator[Sheets]:
        """With its head in a box this wide about `centre`. Angles are in radians."""
        axis = np.array([np.sin(lean) * np.cos(tilt), -np.cos(lean) * np.cos(tilt), -np.sin(tilt)])
        level, spin = np.array([np.cos(lean), np.sin(lean), 0]), 7 * self.chance(np.arange(1), "spin").item()
        first = level * np.cos(spin) + np.cross(axis, level) * np.sin(spin)
        turn = np.array([first, np.cross(axis, first), axis])
        curves = self._curves()
        low, high = (curves @ turn).min(axis=(0, 1)), (curves @ turn).max(axis=(0, 1))
        size = width / max((high - low)[:2].max(), 1.15)
        heart = centre - size * (low + high) / 2
        shown = self.ribs.grown[:, None] * np.linspace(0, 1, curves.shape[1])
        curves, stamen = size * at(curves, shown[..., None])[:, :, 0], self.ribs.stamen
        head = [self._stamens(curves[stamen], size)] if stamen.any() else []
        if not stamen.all():
            head += self._petals(curves[~stamen], size)
        head.append(self._base(size))
        for part in head:
            yield part._replace(points=heart + part.points @ turn)
        if greenery:
            yield from greenery.stem(heart, axis, size, self.habit.leaves)

    def chance(self, which: Array, name: str) -> Array:
        return uniform(self.seed, f"petals.{name}", which, self.number)[:, None, None]

    def _curves(self) -> Array:
        """The ribs at their own lengths, folded back toward the bud."""
        habit, (ids, feet, curves, stamen, rank, _) = self.habit, self.ribs
        filament = habit.stamens * self.opened**2 * (0.8 + 0.35 * rank**2)
        length = np.where(stamen, filament, habit.inner + (1 - habit.inner) * rank**0.8)
        folded = 1 - self.opened * (1 - habit.tiers * np.where(stamen, 0.75, 1 - rank))
        x, y, z = np.moveaxis(curves, 2, 0)
        bud = (0.35 + 0.75 * (rank * ~stamen)[:, None]) * (1 - np.linspace(0, 1, curves.shape[1]) ** 0.9)
        slant, around = np.arctan2(np.hypot(x, y), z), np.arctan2(y, x)
        slant += (bud - slant) * folded[:, None]
        far = (
            np.linalg.norm(curves, axis=2) * length[:, None] * (0.95 + 0.1 * self.chance(ids, "length")[:, 0])
        )
        directions = np.stack(
            [np.cos(around) * np.sin(slant), np.sin(around) * np.sin(slant), np.cos(slant)], 2
        )
        return feet[:, None] * (0.04 + 0.07 * min(stamen.sum() / 100, 1)) + directions * far[..., None]

    def _base(self, size: float) -> Sheets:
        """It stops the hole between the petals' feet."""
        turns = np.linspace(0, np.pi, 16)
        axis = np.linspace((0, 0, -0.03 * size), (0, 0, 0.05 * size), 4)[None]
        ball = tubes(axis, (1 - np.cos(turns)) / 2, 0.055 * size * np.sin(turns)[None], 16)
        return ball.dyed(0.8 * self.dyes.deep, 0, 0)

    def _petals(self, curves: Array, size: float) -> Iterator[Sheets]:
        ribs, dyes, cut, petal = self.ribs, self.dyes, self.habit.petal, ~self.ribs.stamen
        sideways = unit(np.cross((0, 0, 1), ribs.curves[petal, 8] + ribs.feet[petal] + 1e-6))
        chance, rank = partial(self.chance, ribs.ids[petal]), ribs.rank[petal, None, None]
        swept = blades(curves, sideways, cut, chance, size, 0.12)
        if cut.width > _QUILL:
            below = np.array([0, 0, 0.1 * size])
            swept = swept._replace(points=nested(swept.points + below) - below)
        waves = (
            np.sin(k * (1 + 6 * cut.width) * swept.across + 7 * chance(f"streak{k}")) for k in (1.7, 2.9, 4.3)
        )
        streak = np.mean(list(waves), axis=0)
        along = (swept.along + 0.05 * streak + 0.1 * (chance("dye") - 0.5)).clip(0)
        colours = marked(self.habit.marking, dyes, along, swept.across, swept.rim, streak, rank)
        if petal.all():  # A darker heart gives the eye somewhere to rest, and white would be grey in it.
            depth = np.maximum(
                0.7 * (1 - rank) ** 3, (1.6 * min(cut.width, 0.6) * (0.85 - along)).clip(0, 1) ** 0.7
            )
            colours += (
                (0.3 * dyes.deep + 0.7 * dyes.vivid - colours)
                * depth[..., None]
                * ((colours[..., :1] - 0.5) / 0.2).clip(0, 1)
            )
        yield swept.dyed(colours, 0.6, 0.1)
        if self.opened < BUD:
            out = np.exp(2j * np.pi * np.arange(_SEPALS) / _SEPALS)[:, None]
            outer = curves[-5:, : curves.shape[1] // 2 + 1]
            flat = out * (1.12 * np.hypot(outer[..., 0], outer[..., 1]).max(axis=0) + 0.015 * size)
            sepals = np.stack(
                np.broadcast_arrays(flat.real, flat.imag, outer[..., 2].min(axis=0) - 0.05 * size), 2
            )
            sideways = np.c_[-out.imag, out.real, np.zeros(_SEPALS)]
            swept = blades(sepals, sideways, _SEPAL, partial(self.chance, np.arange(_SEPALS)), size / 2, 0.1)
            yield swept.dyed(ramp(swept.along, dyes.leaf, np.add(dyes.leaf, (0.12, 0, 0.02))), 0.4, 0.1)

    def _stamens(self, curves: Array, size: float) -> Sheets:
        habit, dyes, rank = self.habit, self.dyes, self.ribs.rank[self.ribs.stamen, None, None]
        length, few = lengths_of(curves)[:, None] + 1e-9, len(curves) < 30
        girth = np.minimum(size * min(0.16 * habit.stamens**0.5 / len(curves) ** 0.3, 0.015), length / 6)
        rings = 20 if few else 9
        head = np.linspace(0, np.pi, rings)
        neck = 1 - np.minimum(girth * (9 if few else 3 + 4 * habit.stamens) / length, 0.6)
        shares = np.hstack([neck * np.linspace(0, 0.98, rings), neck + (1 - neck) * (1 - np.cos(head)) / 2])
        radii = girth * np.append(np.linspace(0.5, 0.25, rings), np.maximum(np.sin(head), 0.25 * (head < 1)))
        swept = tubes(curves, shares, radii, 20 if few else 9)
        stalk = ramp(swept.along, dyes.deep, dyes.deep if habit.marking in ("eye", "velvet") else dyes.pale)
        ripe = np.add(dyes.pollen, (-0.1, 0.05, 0))
        tip = ramp(rank * (not few), ripe, dyes.pollen, np.add(dyes.pollen, (0.06, 0, -0.03)))
        if len(curves) >= _DISC:  # Its florets open from the rim inward.
            tip = np.where(rank[..., None] < 0.45, ramp(rank, 0.8 * dyes.deep, dyes.vivid, dyes.warm), tip)
        return swept.dyed(np.where((np.arange(2 * rings) < rings)[:, None, None], stalk, tip), 0.3, 0.05)
