"""Foam: the individuals that a boat has churned, the strands that they are drawn into, and their spray."""

import numpy as np

from ...draw import (
    Amounts,
    Dots,
    Doubles,
    Floats,
    Paths,
    Places,
    Reals,
    Spots,
    eased,
    gaussian_blur,
    points_of,
    running_mean,
)
from .blocks import BlockInks
from .boats import BoatCourse
from .cuts import Cuts
from .sea_grid import SeaGrid
from .water import Water, smoothed

f32 = np.float32
_JOINTS, _STRIDE = 46, 0.0025
"""Of a strand, each way from its individual."""
_CANDIDATES = 14_000
"""Of all the individuals, about so many may carry a strand if they are in a wake."""
_INWARD = 0.2
"""In radians, how far strands turn from the flow toward the eye of an eddy."""
_SPIN = 0.00045
"""From about this much spin, strands follow the flow and not the bands."""


class Foam:
    def __init__(self, sheet: SeaGrid, boats: list[BoatCourse], chances: Reals) -> None:
        """`chances` has three rows of random numbers, with a column for each individual."""
        self.sheet, water, self.chances = sheet, sheet.water, chances
        churn, self._side = churned(water, boats)
        reach = water.mean(np.sqrt(churn), 6)
        self._near = water.read(reach, water.places).clip(0)
        self.milk = sheet.about(churn, 1).clip(0)
        """From 0 to 1 over the sheet, how white the water is."""
        self.stirred = eased(sheet.about(np.sqrt(churn), 6) / 0.09 - 0.5)
        """Where strands take the place of waves."""
        self.trail = eased(4.5 * sheet.about(churn, 12))
        """The dark water that they are set in."""

    def strands(self, tone: Reals, share: Reals, inks: BlockInks, spacing: float) -> list[Paths]:
        water, outlook, (rank, whim, _) = self.sheet.water, self.sheet.outlook, self.chances
        some = np.flatnonzero((self._near > 0.03) & (rank * len(rank) < _CANDIDATES))
        some = some[np.argsort(rank[some], kind="stable")]
        starts = water.places[some]
        curves = _followed(water, self._grain(), starts, _STRIDE / outlook.nearness(starts))
        cuts = Cuts.along(outlook.seen(curves), water.frame, spacing)
        milk = np.pad(cuts.read(self.milk).reshape(-1, curves.shape[1]), ((0, 0), (7, 7)), "symmetric")
        milk = running_mean(milk, 7)[:, 7:-7].ravel().clip(0)
        whim = whim[some][cuts.lines.level] ** 2
        tone = cuts.read(tone) + 0.04 + 1.3 * milk**1.2 + whim * (0.16 + 0.8 * milk)
        return inks.lights(cuts, tone, 0.88 * cuts.read(share * self.stirred))

    def spray(self, surf: Reals, colour: Floats) -> Dots:
        """Drops, on individuals of the first species who are in a wake or under a breaking crest."""
        water, outlook = self.sheet.water, self.sheet.outlook
        seen, thrown = outlook.seen(water.places), np.maximum(self._near, 0.5 * self.sheet.over(surf))
        radii = 0.0018 * np.sqrt(thrown * outlook.nearness(water.places)) * self.chances[2] ** 6
        shown = (water.species == 0) & (radii > 0.00025) & (water.within(seen) > radii)
        centres, radii = points_of(seen)[shown].astype(f32), radii[shown].astype(f32)
        return Dots(centres, radii, np.ones_like(radii), np.zeros(len(radii), np.int32), colour[None])

    def _grain(self) -> Places:
        """Along the bands that a wake is drawn into, or round an eddy. Squared, so that opposites agree."""
        water = self.sheet.water
        (down, across), flow = np.gradient(water.mean(self._side, 2)), water.mean(water.moves, 2)
        curl = np.gradient(flow.imag, axis=1) - np.gradient(flow.real, axis=0)
        bands, spin = (
            smoothed(np.asarray(-((across + 1j * down) ** 2)), 4, 2.5),
            gaussian_blur(curl / _SPIN, 4, reach=2.5),
        )
        whirl = flow / (np.abs(flow) + 1e-4) * spin * np.exp(1j * _INWARD * np.tanh(spin))
        return smoothed(bands / (np.abs(bands) + 1e-12) + whirl**2, 1)


def churned(water: Water, boats: list[BoatCourse]) -> tuple[Doubles, Doubles]:
    """For each individual: how closely a boat has passed it, up to 1; and on which side, from -1 to 1."""
    churn, side = np.zeros((2, len(water.places)))
    for step, places in water.history() if boats else ():
        for boat in boats:
            stern, heading, speed = boat.at(step)
            passed = max(speed * water.run.recipe.every / boat.radius, 0.8)
            near = np.flatnonzero(np.abs(places - stern) < (3 + passed) * boat.radius)
            offset = (places[near] - stern) / heading / boat.radius
            # The trail widens as the boat leaves it behind, and is whitest in three streaks.
            behind = np.abs(water.places[near] - boat.course[-1]) / boat.radius
            along = np.maximum(offset.real, -offset.real - passed).clip(0)
            across = offset.imag / (0.1 + 1.7 * np.tanh(behind / 7.5))
            streaks = eased((1.15 - np.hypot(3 * along / passed, across)) / 0.3) * (
                0.1 + 0.9 * np.cos(3.9 * across) ** 4
            )
            churn[near] = np.maximum(churn[near], streaks)
            abreast = (along < 0.3) & (np.abs(across) < 3)
            side[near[abreast]] = np.sin(across[abreast] * np.pi / 3)
    # What has gone round the edge of the world would turn up far from any wake.
    return churn * eased(np.minimum(water.within(water.began), water.within(water.places)) / 0.04), side


def _followed(water: Water, grain: Places, starts: Places, strides: Amounts) -> Places:
    """A curve through each start, by the midpoint rule."""

    def heading(places: Places, like: Spots) -> Places:
        way = np.exp(0.5j * np.angle(water.read(grain, places)))
        return np.where((way * np.conj(like)).real < 0, -way, way)

    curves, way = [np.stack([starts, starts])], heading(starts, 1) * np.array([[-1], [1]])
    for _ in range(_JOINTS):
        way = heading(curves[-1] + way * strides / 2, way)
        curves.append(curves[-1] + way * strides)
    back, forth = np.stack(curves, axis=-1)
    return np.hstack([back[:, :0:-1], forth])
