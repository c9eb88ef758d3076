"""Habits of growth: the ways in which one colony can be modelled in paint."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ...draw import Floats, Places, Reals, SeededRandom, bilinear, eased, signed_distance
from ..shared.colonies.density_grid import DensityGrid, usual
from ..shared.colonies.regions import patch_sizes, without_holes
from ..shared.colonies.tents import tents
from ..shared.colonies.veins import Veins

f32 = np.float32
Habit = Literal["coral", "fern", "mould", "down", "fan", "bead"]
_SKIN, _PINHOLE = f32(0.002), 0.0036
"""In canvas units: how far inside a branch's tent its outline lies, and the width of a gap that is filled."""


class Colony:
    """One colony, on a grid of its own. `sides` and `ripeness` are for each sighting."""

    def __init__(
        self,
        grid: DensityGrid,
        veins: Veins,
        sides: Floats,
        ripeness: Floats,
        heart: complex,
        random: SeededRandom,
    ) -> None:
        self.grid, self.veins, self.sides, self.heart, self.random = grid, veins, sides, heart, random
        self.radius = max(
            1.5 * float(np.abs(grid.points[:, 0] + 1j * grid.points[:, 1] - np.complex128(heart)).mean()),
            0.004,
        )
        self._ripeness = ripeness

    @cached_property
    def offsets(self) -> Places:
        """Of each cell from the heart, as x + iy."""
        x, y = self.grid.axes
        return (x + 1j * y - self.heart).astype(np.complex64)

    @cached_property
    def growth(self) -> tuple[Floats, Floats]:
        """When the front passed each cell, from 0 to 1, and how densely it was trodden."""
        age, trodden = self.grid.least(self._ripeness, 0.0035)
        return np.where(trodden > 1e-4, age, f32(1)), trodden / f32(usual(trodden, 0.6))

    def within(self, softness: float) -> Floats:
        """How far inside its outline each cell lies, in canvas units. Outside, it is below 0."""
        lived = self.grid.blur(np.minimum(self.growth[1], 0.5), softness) > 0.16
        cells = signed_distance(without_holes(lived))
        return self.grid.blur((cells / self.grid.per_unit).astype(f32), 0.001)

    def ripeness(self, within: Floats) -> Floats:
        """0 at the heart and 1 all round the outline, even where a neighbour has stopped it short."""
        age = self.growth[0] + f32(1e-3)
        return age / (age + np.maximum(within, 0) / f32(self.radius))

    def sectors(self, softness: float) -> Floats:
        """1 and 0 in turn, on the ground of its founders' families."""
        grid, votes = self.grid, self.grid.count(self.sides)
        return grid.beyond(grid.blur(votes, softness) + f32(0.02) * grid.blur(votes, 0.012), f32(0))

    def zones(self, ripeness: Reals, count: float) -> Floats:
        """About so many unequal bands, from -1 to 1: the good and bad days of its growth."""
        days = np.linspace(0, 1, 400)
        return np.interp(ripeness, days, self.random.noise("zones", days * count, octaves=3)[0]).astype(f32)

    def fibres(self, width: float) -> Floats:
        """Noise that is drawn out along the radii, about `width` across at the rim."""
        around = max(round(2 * np.pi * self.radius / width), 3)
        rows = self.random.many(f"fibres.{width}", 12 * around, -1, 1).reshape(12, around).astype(f32)
        out, turn = (
            np.abs(self.offsets) * f32(6 / self.radius),
            np.angle(self.offsets) * f32(around / 2 / np.pi),
        )
        return bilinear(rows, out, turn, wraps=True)


class Modelling(NamedTuple):
    """Grids on the colony's grid."""

    body: Floats
    """Above 1 within the outline."""
    tone: Floats
    """From 0 for the deepest of its colours to 1 for white."""
    light: Floats
    """Toward white at 1, and toward shadow at -1."""
    opacity: Floats | np.float32 = f32(1)
    warmth: Floats | np.float32 = f32(0)
    """The share that is painted in warm colours, even if the colony's own are cool."""


def _lit(grid: DensityGrid, heights: Reals) -> Floats:
    """From the upper left."""
    down, across = grid.slopes(heights)
    return f32(0.7) * (down + across) / np.sqrt(1 + down * down + across * across)


def _ridges(colony: Colony, widths: Reals) -> Floats:
    """How far inside its veins each cell lies, when they have these half widths."""
    grid, veins = colony.grid, colony.veins
    crests = (widths * grid.per_unit).astype(f32)
    return tents(grid.to_grid(veins.points), veins.ends, crests, *grid.shape) / f32(grid.per_unit)


def _branches(colony: Colony, widths: Reals) -> Floats:
    boss = f32(0.003 + 0.035 * colony.radius) - np.abs(colony.offsets)  # It fills the ring of founders.
    inside = np.maximum(_ridges(colony, widths), boss)
    gaps = inside < 1.1 * _SKIN
    pinhole = gaps & (patch_sizes(gaps) < (_PINHOLE * colony.grid.per_unit) ** 2)
    return colony.grid.blur(np.where(pinhole, np.maximum(inside, 1.3 * _SKIN), inside), 0.0005)


def coral(colony: Colony) -> Modelling:
    """Round, glassy branches, which thicken with all that descends from them."""
    load = colony.veins.load
    inside = _branches(colony, (load > 0.004) * (_SKIN + np.minimum(0.0006 + 0.0021 * load**0.33, 0.0045)))
    heights = np.sqrt(np.maximum(inside - 0.9 * _SKIN, 0) * f32(0.003))
    crest = np.clip((inside - _SKIN) / f32(0.005), 0, 1)
    tone = (
        f32(0.2)
        + f32(0.8) * colony.growth[0]
        - f32(0.6) * crest
        + f32(0.22) * colony.zones(colony.growth[0], 9)
    )
    return Modelling(inside / _SKIN, tone, f32(0.3) * _lit(colony.grid, heights))


def fern(colony: Colony) -> Modelling:
    """Every line of descent as a twig. Paint gathers at the edge of each frond."""
    inside = _branches(colony, _SKIN + np.minimum(0.0004 + 0.035 * colony.veins.load, 0.0018))
    fronds = colony.grid.blur(np.minimum(inside, _SKIN), 0.005)
    tone = (
        f32(0.6) * colony.growth[0]
        + f32(1) * (1 - fronds / _SKIN)
        - f32(0.1)
        + f32(0.22) * colony.zones(colony.growth[0], 9)
    )
    light = _lit(colony.grid, f32(0.4) * inside + f32(5) * fronds)
    return Modelling(inside / _SKIN, tone, f32(0.4) * light)


def mould(colony: Colony) -> Modelling:
    """Velvet, zoned by its days of growth, creased along its great veins, and fading to a white fringe."""
    grid, random, within = colony.grid, colony.random, colony.within(0.005) + f32(0.007)
    nap = f32(0.6) * colony.fibres(0.003) + f32(0.5) * colony.fibres(0.011)
    ripeness = colony.ripeness(within) + nap * f32(0.004 / (0.03 + colony.radius))
    zone = np.tanh(2.5 * colony.zones(ripeness, 4 + 45 * colony.radius))
    fringe = eased((ripeness - f32(random("fringe", 0.66, 0.8))) / f32(0.2))
    tone = (
        f32(random("tone", 0.12, 0.4))
        + f32(0.3) * ripeness
        + f32(random("zoned", 0.06, 0.2)) * zone
        + f32(0.5) * fringe
    )
    tone += f32(0.2) * colony.sectors(0.004) * ripeness * (1 - fringe)
    ring = np.abs(ripeness + f32(0.05) * zone - f32(random("ring", -0.05, 0.3)))
    gilt = eased((f32(0.17) - ring) / f32(0.16)) * (random("gilt", 0, 1) < 0.5)
    tone += f32(0.15) * gilt
    great = np.sqrt(colony.veins.load / f32(random("creases", 1, 3) * max(colony.radius, 0.15)))
    creases = _ridges(colony, np.clip(0.016 * (great - 0.5), 0, 0.014))
    creases *= creases / f32(0.014) * eased(ripeness * 4 - f32(0.4))
    heights = grid.blur(f32(0.0015) * zone - f32(0.6) * creases, 0.001) + f32(0.02) * np.tanh(
        within / f32(0.04)
    )
    light = f32(0.3) * _lit(grid, heights) - creases * f32(16)
    return Modelling(1 + within / _SKIN, tone, light, eased(within / f32(0.014) + f32(0.25) * nap), gilt)


def down(colony: Colony) -> Modelling:
    """A thin mycelium, through which the medium shows. Its veins make most of it."""
    within = colony.within(0.004)
    ripeness = colony.ripeness(within)
    zone = np.tanh(2 * colony.zones(ripeness + f32(0.02) * colony.fibres(0.005), 3 + 25 * colony.radius))
    thickness = (
        f32(0.42) + f32(0.25) * zone + f32(0.6) * ripeness**4 + np.exp(-np.square(ripeness / f32(0.13)))
    )
    opacity = np.minimum(thickness, 1) * eased(within / f32(0.008) + f32(0.5))
    return Modelling(2 + within / _SKIN, f32(0.55) + f32(0.38) * ripeness, np.zeros_like(within), opacity)


def fan(colony: Colony) -> Modelling:
    """A wet film, pleated along its veins. Its families are pale and deep in turn."""
    grid, within = colony.grid, colony.within(0.002)
    ripeness = colony.ripeness(within)
    pleats = _ridges(colony, np.minimum(0.016 * np.sqrt(colony.veins.load), 0.012))
    tone = f32(0.2) + f32(0.5) * ripeness + f32(0.3) * np.exp(-np.abs(within) / f32(0.004)) - f32(12) * pleats
    tone += f32(0.22) * colony.sectors(0.003) + f32(0.13) * colony.zones(ripeness, 5 + 50 * colony.radius)
    return Modelling(1 + within / _SKIN, tone, f32(0.25) * _lit(grid, grid.blur(pleats, 0.0008)))


def beads(grid: DensityGrid, hearts: Places, radii: Floats, random: SeededRandom) -> Modelling:
    """Many small, round colonies at once, each with a ring or two. They merge where they touch."""
    x, y = grid.axes
    swell, tones = np.zeros(grid.shape, f32), np.zeros(grid.shape, f32)
    wobble = 1 + f32(0.12) * random.noise("wobble", x / 0.009, y[:, 0] / 0.009, 2)
    for heart, radius, tone in zip(hearts, radii, random.many("tones", len(radii), 0.4, 0.85), strict=True):
        window = rows, columns = tuple(
            slice(*np.searchsorted(axis.ravel(), [at - 2 * radius, at + 2 * radius]))
            for axis, at in ((y, heart.imag), (x, heart.real))
        )
        out = np.hypot(x[columns] - heart.real, y[rows] - heart.imag) / radius * np.sqrt(wobble[window])
        near = np.square(np.square(np.maximum(2 - out * out, 0)))
        ring = (out * (1.02 + round(radius / 0.009))) % 1
        swell[window] += near
        tones[window] += near * (tone + 0.3 * np.minimum(out, 1) - 0.22 * ring**3)
    light = _lit(grid, f32(0.002) * np.tanh(swell / 3, out=grid.zeros(), where=swell > 0))
    return Modelling(np.minimum(swell, 2), grid.blur(tones / (swell + f32(1e-9)), 0.0003), f32(0.25) * light)


MODELLINGS: dict[str, Callable[[Colony], Modelling]] = {
    form.__name__: form for form in (coral, fern, mould, down, fan)
}
