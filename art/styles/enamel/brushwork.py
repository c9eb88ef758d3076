"""The fine marks that are laid over a colony's paint, and stay sharp at any size."""

import numpy as np

from ...arrays import Floats
from ...draw.randomness import SeededRandom
from ...marks import Dots, Paths
from ..shared.colonies.engraving import lines_through
from ..shared.colonies.gouache import inked
from ..shared.colonies.survey import Survey
from .habits import Colony, Form

f32 = np.float32
_SILT = 250_000
"""The most grains on a plate."""
_SPORES, _HYPHAE = 800_000, 26_000
"""How many there are to each square canvas unit of a mould, and to each unit of its rim."""


def veins(colony: Colony, strength: Floats, nib: float, ink: Floats) -> Paths:
    """Its lines of descent, which thicken with their progeny."""
    lines = colony.veins
    sway = (lines.load / f32(0.03)) ** f32(0.3)
    opacity = colony.survey.at(strength, lines.points) * np.minimum(0.25 + 0.4 * sway, 1.4)
    width = f32(nib) * np.clip(sway, 0.7, 5)
    return Paths(lines.points, lines.starts, width, opacity, np.zeros(len(sway), np.int32), ink[None])


def spores(colony: Colony, strength: Floats, nib: float, ink: Floats, name: str) -> Dots:
    """Dust, shaken from where its cells have lived."""
    count, dice, points = (
        round(_SPORES * np.pi * min(colony.radius, 0.4) ** 2),
        colony.dice,
        colony.veins.points,
    )
    points = points if len(points) else colony.survey.points
    sources = points[dice.many(f"{name}.sources", count, 0, len(points)).astype(int)]
    places = (sources + dice.many(f"{name}.drift", 2 * count, -0.005, 0.005).reshape(count, 2)).astype(f32)
    places = places[dice.many(f"{name}.kept", count) < colony.survey.at(strength, places)]
    radii = (nib * (0.55 + 0.9 * dice.many(f"{name}.sizes", len(places)) ** 3)).astype(f32)
    return Dots(places, radii, np.full_like(radii, 0.7), np.zeros(len(radii), np.int32), ink[None])


def silt(survey: Survey, strength: Floats, nib: float, ink: Floats) -> Dots:
    """Grains of pigment that have settled in the medium."""
    dice, rect = SeededRandom(survey.scene.recording.recipe.seed, "brushwork"), survey.rect
    places = np.stack([dice.many(f"silt.{n}", _SILT, rect[n], rect[n + 2]) for n in range(2)], axis=1).astype(
        f32
    )
    places = places[dice.many("silt.kept", _SILT) < survey.at(strength, places)]
    radii = (nib * (0.5 + 1.6 * dice.many("silt.sizes", len(places)) ** 8)).astype(f32)
    return Dots(places, radii, np.full_like(radii, 0.4), np.zeros(len(radii), np.int32), ink[None])


def hyphae(colony: Colony, form: Form, nib: float, ink: Floats) -> Paths:
    """PathBuilder that reach out from its fringe."""
    survey, dice = colony.survey, colony.dice
    rim = np.argwhere((form.body > 2) & (form.body < 12) & (survey.depth > 0))[:, ::-1].astype(f32)
    count = round(_HYPHAE * len(rim) / survey.per_unit**2 / 0.02)
    roots = survey.to_canvas(rim[dice.many("roots", count, 0, len(rim)).astype(int)]) @ (1, 1j)
    turns = np.angle(roots - colony.heart)[:, None] + dice.many("bends", 4 * count, -0.45, 0.45).reshape(
        count, 4
    ).cumsum(1)
    lengths = (0.5 + dice.many("lengths", count) ** 3) * min(0.001 + 0.014 * colony.radius, 0.0035)
    hairs = lines_through(roots[:, None] + (np.exp(1j * turns) * lengths[:, None]).cumsum(axis=1))
    shown = survey.at(survey.depth, hairs.points) > 0.003
    return inked(hairs, nib * np.resize([1, 1, 0.8, 0.4], 4 * count), 0.3 * shown, ink)
