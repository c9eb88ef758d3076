"""Colonies modelled in glossy, opaque colour, on a tinted medium in a glass dish."""

from collections.abc import Iterator
from typing import ClassVar, Literal

import numpy as np

from ...marks import Floats, Layer, Mark, Paths
from ...params import param
from ..colour import to_oklab
from ..cultures.colonies import colonies_of
from ..cultures.gouache import along, coat, inked, roles, stir, toned
from ..cultures.habits import FORMS, Colony, Form, Habit
from ..cultures.survey import Survey
from ..cultures.veins import grow
from ..palette import Ground, Palette
from ..style import Scene, Style

f32 = np.float32
_CELLS = 1600
_MOST_COLONIES = 120
_GLASS = 0.004
"""A third of the thickness of the dish's wall, in canvas units."""
_BEAD = 0.026
"""A colony of smaller radius is a dome, whatever its habit."""
_DARK, _WHITE, _RUST, _GOLD, _DEEP, _PALE, _UMBER = range(7)
"""The colonies' pots of paint."""
_GLOW, _BODY, _SHADOW, _GLEAM, _TABLE = range(5)
"""The dish's."""
_RAMPS = {
    "warm": ((0, 0.33, 0.72, 1.05), (_UMBER, _RUST, _GOLD, _WHITE)),
    "cool": ((0, 0.3, 0.7, 1.05), (_DARK, _DEEP, _PALE, _WHITE)),
    "ivory": ((0, 0.3, 0.8), (_RUST, _GOLD, _WHITE)),
    "both": ((-0.1, 0.2, 0.42, 0.58, 0.78, 1), (_DARK, _DEEP, _PALE, _WHITE, _GOLD, _RUST)),
    "flame": ((-0.1, 0.2, 0.4, 0.56, 0.76, 1.05), (_UMBER, _RUST, _GOLD, _WHITE, _PALE, _DEEP)),
    "sun": ((-0.1, 0.22, 0.45, 0.62, 0.92), (_DARK, _DEEP, _PALE, _WHITE, _GOLD)),
    "pearl": ((-0.1, 0.2, 0.45, 0.68, 1.05), (_UMBER, _RUST, _GOLD, _WHITE, _PALE)),
    "rose": ((0, 0.25, 0.55, 0.9, 1.6), (_RUST, _WHITE, _GOLD, _RUST, _UMBER)),
    "delft": ((0, 0.18, 0.32, 0.5, 0.78, 1.25), (_RUST, _GOLD, _WHITE, _PALE, _DEEP, _DARK)),
}
"""From heart to rim: places, and the pot at each."""
_TURNS = {
    "dark": ("flame", "both", "ivory", "sun", "warm"),
    "vivid": ("sun", "pearl", "both", "ivory", "sun"),
    "clear": ("both", "delft", "rose", "delft", "both"),
}
"""The ramps that colonies take in turn, on each medium."""


class Enamel(Style):
    COATS: ClassVar = True

    name: Literal["enamel"]
    medium: Literal["dark", "vivid", "clear"] = param("The colour of the agar.")
    table: Ground = param("Which of the palette's grounds the dish stands on.")
    habits: list[Habit] = param(
        "How the colonies of each species are modelled, in order.", min_length=1, max_length=64
    )
    turn: int = param("Which ramp of colour the greatest colonies take; the rest follow round.", 0, 1000)
    nib: float = param("The width of outlines, and of the finest veins.", 1e-5, 0.005, "canvas units")

    @property
    def on(self) -> Ground:
        return "paper"

    def layers(self, scene: Scene) -> list[Layer]:
        survey, paper = Survey(scene, self.on, _CELLS), scene.palette.ground(self.on)
        pots, agar = self._pots(scene.palette)
        paint = np.zeros((*survey.shape, len(pots)), f32)
        dark, bright = list[Mark](), list[Mark]()
        for colony, habit, ramp in self._colonies(survey):
            form, part = FORMS[habit](colony), colony.survey
            within = part.depth - f32(_GLASS)
            cover = part.beyond(form.body, f32(1)) * np.clip(within * f32(part.per_unit), 0, 1)
            mix, warmth = _mixed(form, ramp)
            paint[part.window] += (mix - paint[part.window]) * cover[..., None]
            outline = part.isolines(np.clip(form.body, 0.01, 1.99), within)
            dark += [inked(outline, 1.2 * self.nib, 0.9, pots[_DARK])]
            dark += [self._veins(colony, form.veins * cover, warmth, pots)] if form.veins else []
            for seams in form.seams:
                shown = part.at(within, seams.points) > 0
                bright += [inked(seams, 1.6 * self.nib, 0.9 * shown, pots[_WHITE])]
        if survey.walled:
            walls = np.clip(1 + (f32(_GLASS) - survey.depth) / f32(3 * _GLASS), 0.5, 2.5)
            dark += [inked(survey.isolines(walls, survey.depth + 1), 2 * self.nib, 0.8, pots[_DARK])]
        dish = self._dish(survey, paint.sum(axis=2))
        washes = coat(survey, dish, agar, paper), coat(survey, paint, pots, paper)
        return [Layer("ink", washes), Layer("ink", tuple(dark)), Layer("light", tuple(bright))]

    def _colonies(self, survey: Survey) -> Iterator[tuple[Colony, Habit, str]]:
        """The greatest first, each with its habit and ramp."""
        colonies, veins = colonies_of(survey), grow(survey, 3, 0.0015)
        species, ramps = survey.scene.recording.individuals["species"], _TURNS[self.medium]
        for rank in range(min(int(colonies.rank.max()) + 1, _MOST_COLONIES)):
            chosen = colonies.rank == rank
            part = survey.part(chosen, 0.02)
            colony = Colony(part, veins.of(chosen), colonies.side[chosen], colonies.heart[rank], rank)
            kind, small = int(species[part.ids[0]]), colony.radius < _BEAD
            turn = self.turn + rank
            yield colony, "dome" if small else self.habits[kind % len(self.habits)], ramps[turn % len(ramps)]

    def _veins(self, colony: Colony, strength: Floats, warmth: Floats, pots: Floats) -> Paths:
        veins = colony.veins
        sway = (veins.load / f32(0.03)) ** f32(0.3)
        width = f32(self.nib) * np.clip(sway, 0.7, 6)
        opacity = colony.survey.at(strength, veins.points) * np.minimum(0.25 + 0.4 * sway, 1.4)
        shade = (colony.survey.at(warmth, veins.points) > 0.5).astype(np.int32)
        return Paths(veins.points, veins.starts, width, opacity, shade, pots[[_DARK, _UMBER]])

    def _dish(self, survey: Survey, cover: Floats) -> Floats:
        """The medium and its glass, lit from the upper left, wherever colonies do not `cover` them."""
        (x, y), depth, per_unit = survey.axes, survey.depth, f32(survey.per_unit)
        from_lamp = np.sqrt((x + f32(0.08)) ** 2 + (y + f32(0.1)) ** 2) / f32(0.62)
        mix = along(from_lamp, (0.1, 0.75, 1.5), (_GLOW, _BODY, _SHADOW), _TABLE + 1)
        stir(mix, _GLOW, f32(0.9) * survey.blur(cover, 0.014))
        stir(mix, _SHADOW, f32(0.6) * np.roll(survey.blur(cover, 0.0028), round(0.003 * per_unit), (0, 1)))
        if survey.walled:
            facing = -(x + y) / np.sqrt(2 * (x * x + y * y) + f32(1e-9))
            stir(mix, _SHADOW, (f32(0.3) + f32(0.15) * facing) * np.exp(-np.abs(depth) / f32(0.018)))
            glass = np.clip((f32(_GLASS) - depth) * per_unit + f32(0.5), 0, 1)
            gleam = np.exp(-np.square((depth + f32(_GLASS / 2)) / f32(0.9 * _GLASS)))
            stir(mix, _GLEAM, glass * (f32(0.42) + gleam * (f32(0.18) + f32(0.35) * np.square(facing**2))))
            past = -depth - f32(2 * _GLASS)
            outside = np.clip(past * per_unit + f32(0.5), 0, 1)
            stir(mix, _TABLE, outside)
            cast = np.exp(-np.maximum(past, 0) / (f32(0.008) - f32(0.005) * facing))
            stir(mix, _SHADOW, outside * f32(0.3) * cast)
        mix *= np.maximum(1 - cover, 0)[..., None]
        return mix

    def _pots(self, palette: Palette) -> tuple[Floats, Floats]:
        """For the colonies, and for the dish."""
        paper, (dark, lead, cool, rust, gold) = palette.ground("paper"), roles(palette)
        white = toned(paper, 0.96)
        pots = [
            toned(dark, 0.22),
            white,
            toned(rust, np.clip(to_oklab(rust)[0], 0.52, 0.64)),
            toned(gold, 0.8, 1.2),
            toned(cool, 0.5),
            toned(cool, 0.76),
            toned(rust, 0.27, 1.3),
        ]
        agar = {
            "dark": [toned(dark, 0.37), toned(dark, 0.28), toned(dark, 0.12)],
            "vivid": [toned(lead, 0.48), toned(lead, 0.35), toned(lead, 0.17)],
            "clear": [white, toned(cool, 0.87, 0.55), toned(dark, 0.4, 0.6)],
        }[self.medium]
        return np.array(pots), np.array([*agar, white, palette.ground(self.table)])


def _mixed(form: Form, ramp: str) -> tuple[Floats, Floats]:
    """The shares of the pots in each cell, and how warm its colour is."""
    mix = along(form.hue, *_RAMPS[ramp], _UMBER + 1)
    if form.other is not None:
        second = "warm" if ramp in ("delft", "flame", "pearl") else "cool"
        mix += (along(form.hue, *_RAMPS[second], _UMBER + 1) - mix) * form.other[..., None]
    # A cool shadow would turn warm paint to mud.
    warmth = mix[..., [_RUST, _GOLD, _UMBER]].sum(axis=2) + f32(0.6) * mix[..., _WHITE]
    stir(mix, _WHITE, np.clip(form.light, 0, 1))
    stir(mix, _DARK, np.clip(-form.light, 0, 1) * (1 - warmth))
    stir(mix, _UMBER, np.clip(-form.light, 0, 1) * warmth)
    return mix, warmth


STYLE = Enamel
