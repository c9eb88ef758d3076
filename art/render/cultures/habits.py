"""Habits of growth: the ways in which one colony can be modelled in paint."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ...marks import Floats
from ...seeds import uniform
from ..isolines import Isolines
from .ranges import tents
from .survey import Survey
from .veins import Veins

f32 = np.float32
Habit = Literal["coral", "fern", "rings", "petals", "sectors", "dome"]
_BEARINGS = 720
_SKIN, _PINHOLE = f32(0.002), 0.0035
"""In canvas units: how far inside a branch's tent its outline lies, and the width of a gap that is filled."""


class Colony:
    """One colony, on a survey of its own."""

    def __init__(self, survey: Survey, veins: Veins, sides: Floats, heart: complex, rank: int) -> None:
        self.survey, self.veins, self.sides, self.heart, self.rank = survey, veins, sides, heart, rank
        radii, turns = self._polar(*survey.points.T)
        reach = np.zeros(_BEARINGS)
        np.maximum.at(reach, (turns * _BEARINGS).astype(np.intp) % _BEARINGS, radii)
        self.radius = max(float(reach[reach > 0].mean()) if reach.any() else 0, 0.004)
        self._reach = np.maximum(reach, 0.3 * self.radius) + 0.003

    def _polar(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        x, y = x - f32(self.heart.real), y - f32(self.heart.imag)
        return np.sqrt(x * x + y * y), (np.arctan2(y, x) / f32(2 * np.pi) + f32(0.5)).astype(f32)

    @cached_property
    def bearings(self) -> tuple[Floats, Floats]:
        """Each cell's distance from the heart, and its angle in turns."""
        return self._polar(*self.survey.axes)

    def ripeness(self, lobes: float) -> Floats:
        """0 at the heart, and 1 on an outline that is smoothed over `lobes` canvas units."""
        radii, turns = self.bearings
        bins = lobes / (2 * np.pi * self.radius) * _BEARINGS
        reach = ndimage.maximum_filter1d(self._reach, int(1.5 * bins) | 1, mode="wrap")
        fine, broad = (ndimage.gaussian_filter1d(reach, spread, mode="wrap") for spread in (bins, bins + 50))
        edge, bulk = (_round_about(values, turns) for values in (fine, broad))
        # The heart is round, and rings take on the outline as they near it.
        share = np.minimum(radii / edge, 1)
        inner = f32(broad.mean()) * (1 - share) + bulk * share
        return radii / (inner + (edge - inner) * share)

    def lots(self, name: str, count: int) -> NDArray[np.float64]:
        return uniform(self.survey.scene.recording.recipe.seed, f"habits.{name}", np.arange(count), self.rank)


class Form(NamedTuple):
    """Grids on the colony's survey."""

    body: Floats
    """Above 1 within the outline."""
    hue: Floats
    """The place along its ramp, from 0 at the heart to 1 at the rim."""
    light: Floats
    """Toward white at 1, and toward shadow at -1."""
    seams: list[Isolines]
    veins: float = 0
    """How strongly its lines of descent show."""
    other: Floats | None = None
    """The share that is painted from a second ramp."""


def _round_about(values: NDArray[Any], turns: Floats) -> Floats:
    return np.interp(turns * len(values), np.arange(len(values) + 1), np.append(values, values[0])).astype(
        f32
    )


def _lit(survey: Survey, heights: Floats) -> Floats:
    """From the upper left."""
    down, across = survey.slopes(heights)
    return f32(0.7) * (down + across) / np.sqrt(1 + down * down + across * across)


def _branches(colony: Colony, widths: Floats) -> Floats:
    """How far inside its veins each cell lies, when they have these half widths."""
    survey, veins = colony.survey, colony.veins
    rise = tents(survey.to_grid(veins.points), veins.ends, widths * f32(survey.per_unit), *survey.shape)
    boss = f32(0.003 + 0.045 * colony.radius) - colony.bearings[0]  # It fills the ring of founders.
    inside = np.maximum(rise / f32(survey.per_unit), boss)
    gaps = ndimage.label(inside < 1.1 * _SKIN)[0]
    pinhole = np.bincount(gaps.ravel()) < (_PINHOLE * survey.per_unit) ** 2
    return np.where(pinhole[gaps], np.maximum(inside, 1.3 * _SKIN), inside)


def coral(colony: Colony) -> Form:
    """Round branches, which thicken with all that descends from them."""
    load = colony.veins.load
    widths = np.where(load > 0.006, _SKIN + np.minimum(0.0014 + 0.0026 * load ** f32(0.33), 0.008), 0)
    inside = colony.survey.blur(_branches(colony, widths.astype(f32)), 0.0006)
    heights = np.sqrt(np.maximum(inside - 0.9 * _SKIN, 0) * f32(0.003))
    crest = np.clip((inside - _SKIN) / f32(0.007), 0, 1)
    hue = colony.ripeness(0.06) * (1 - f32(0.3) * crest)
    return Form(inside / _SKIN, f32(0.12) + f32(0.88) * hue, f32(0.8) * _lit(colony.survey, heights), [], 0.3)


def fern(colony: Colony) -> Form:
    """Every line of descent as a twig, and twigs lit together as fronds."""
    load = colony.veins.load
    widths = _SKIN + np.minimum(f32(0.0004) + f32(0.05) * load, f32(0.0022))
    inside = colony.survey.blur(_branches(colony, widths), 0.0005)
    fronds = colony.survey.blur(np.minimum(inside, _SKIN), 0.005)
    # Each frond ripens toward its own edge.
    hue = f32(0.07) + f32(0.8) * colony.ripeness(0.06) + f32(0.4) * (1 - fronds / _SKIN)
    light = _lit(colony.survey, f32(0.45) * inside + f32(4) * fronds)
    return Form(inside / _SKIN, hue, f32(0.45) * light + f32(0.06), [], 0.3)


def rings(colony: Colony) -> Form:
    """Bands of unequal width, as in an agate."""
    survey, ripeness = colony.survey, colony.ripeness(0.005)
    count = 3 + int(42 * colony.radius)
    edges = np.append(0, np.cumsum(0.18 + colony.lots("bands", count) ** 2))
    bands = np.interp(ripeness, edges / edges[-1] * 1.01, np.arange(count + 1)).clip(0.001, count - 0.001)
    band, part = _stepped(survey, bands.astype(f32))
    own = np.interp(band, np.arange(count), 0.3 * colony.lots("hues", count) - 0.17)
    hue = f32(0.75) * ripeness + f32(0.3) * part + own
    light = _lit(survey, survey.blur(np.sin(part * f32(np.pi)), 0.001) * f32(0.0022))
    seams = [survey.isolines(bands.astype(f32), 1 - ripeness)]
    return Form(2 - ripeness, hue.astype(f32), f32(0.4) * light, seams, 0.35)


def petals(colony: Colony) -> Form:
    """Scalloped tiers, each lapping the next."""
    survey, ripeness, turns = colony.survey, colony.ripeness(0.025), colony.bearings[1]
    count = 2 + int(17 * colony.radius)
    hue, light, covered = np.zeros_like(ripeness), np.zeros_like(ripeness), np.full_like(ripeness, -1)
    seams, lobes = [], 9 + int(50 * colony.radius)
    for tier in range(count + 1):
        outer = ((tier + 0.55) / (count + 0.55)) ** 1.2
        widths = np.cumsum(0.7 + colony.lots(f"petals.{tier}", int(lobes * (0.45 + 0.55 * outer))))
        staggered = (turns + f32(0.382 * tier)) % 1
        around = np.interp(staggered * widths[-1], np.append(0, widths), np.arange(len(widths) + 1))
        across = (2 * (around % 1) - 1).astype(f32)
        notch = f32(0.33 - 0.18 * outer) * (1 - np.sqrt(1 - f32(0.96) * across * across))
        within = (f32(outer) * (1 - notch) - ripeness) * f32(colony.radius)
        reached = survey.beyond(within, f32(0)) if tier < count else f32(1)
        fresh = np.maximum(reached - survey.beyond(covered, f32(0)), 0)
        tip = np.clip(1 - within * f32(count / colony.radius / 1.2), 0, 1)
        hue += fresh * (f32(0.7 * outer) + f32(0.3) * tip * tip)
        shadow = np.exp(np.minimum(covered, 0) * f32(4 * count / colony.radius)) if tier else 0
        light += fresh * (f32(0.13) * across - f32(0.5) * shadow)
        if tier < count:
            seams.append(survey.isolines(np.clip(1 + within, 0.5, 1.5), -covered))
        covered = np.maximum(covered, within)
    return Form(1 + covered, hue, light, seams, 0.35)


def sectors(colony: Colony) -> Form:
    """Each family's ground in one of two colours, in turn."""
    survey, ripeness = colony.survey, colony.ripeness(0.004)
    votes = survey.count(colony.sides)
    lead = survey.blur(votes, 0.003) + f32(0.02) * survey.blur(votes, 0.012)
    seams = [survey.isolines(np.clip(1 + lead, 0.5, 1.5), 1 - ripeness, 60)]
    light = _lit(
        survey, survey.blur(np.tanh(np.abs(lead) / (np.abs(lead).mean() + f32(1e-9))), 0.002) * f32(0.003)
    )
    return Form(
        2 - ripeness,
        f32(0.05) + f32(0.85) * ripeness,
        f32(0.5) * light,
        seams,
        0.8,
        other=survey.beyond(lead, f32(0)),
    )


def dome(colony: Colony) -> Form:
    """A wet bead, with a ring or two."""
    ripeness = colony.ripeness(0.6 * colony.radius)
    lit = _lit(colony.survey, np.sqrt(np.maximum(1.1 - ripeness * ripeness, 0)) * f32(colony.radius))
    gleam = np.exp(-np.square((ripeness - 0.55) / 0.16)) * np.clip(lit / 0.5, 0, 1) ** 6
    bands = np.minimum(ripeness, 0.999) * (1 + int(colony.radius / 0.0075))
    hue = f32(0.15) + f32(0.5) * ripeness + f32(0.3) * _stepped(colony.survey, bands)[1] ** 2
    seams = [colony.survey.isolines(bands, 1 - ripeness)]
    return Form(2 - ripeness, hue, f32(0.25) * lit + f32(0.25) * gleam, seams, 0.7)


def _stepped(survey: Survey, bands: Floats) -> tuple[Floats, Floats]:
    """The whole and fractional parts, with steps that are one cell wide."""
    band = survey.whole(bands)
    return band, np.clip(bands - band, 0, 1)


FORMS: dict[Habit, Callable[[Colony], Form]] = {
    "coral": coral,
    "fern": fern,
    "rings": rings,
    "petals": petals,
    "sectors": sectors,
    "dome": dome,
}
