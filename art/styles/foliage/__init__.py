"""An etched garden: each trail is the stem of a plant, and together they make the mask that they began in."""

from typing import Literal

import numpy as np

from ...draw.palette import Ground
from ...draw.randomness import SeededRandom
from ...draw.style import Scene, Style
from ...marks import Layer
from ...params import param
from ..shared.flower_colours import LEAD, LEAF, POLLEN, dyes_of
from ..shared.translucent import coarseness_for, spline
from ..shared.whole_trails import Courses, courses_of, evenly
from .etching import Etching, Hatch
from .gilding import gilded, stopped_out
from .initial import NO_INITIAL, Initial
from .plants import FLOWERS, LEAVES, PlantName
from .plot import Plot
from .stand import Stand
from .sun_print import bleached, coat
from .ways import WAYS, Way

_MOST_WILD = 160
_SWAY = 0.7
"""How far a loop's breeze turns a leaf, in radians."""
_THIN = 0.055
"""Strokes less than twice this thick would be overgrown."""
_LETTERS = {"paper": (LEAD, 0.05), "night": (POLLEN, 0.71), "sun": (LEAF, 0.85)}
"""The dye and light of a solid letter."""


class Foliage(Style):
    name: Literal["foliage"]
    ground: Literal["paper", "night", "sun"] = param(
        "The palette's paper or night, or a `sun` print: white plants on a brushed coat of the first colour."
    )
    way: Way = param(
        "A `text=` or `mask=` start is `grown` of sprigs, `gilt` in a "
        "thicket, left as a `clearing`, or solid and `twined` with vines. Any other start grows `wild`."
    )
    plants: list[PlantName] = param("What each species grows as.", min_length=1, max_length=40)
    stems: int = param("The most trails that are drawn; more individuals are sampled.", 1, 3000)
    leaf: float = param("The length of a leaf.", 0.02, 0.2, "canvas units")

    @property
    def on(self) -> Ground:
        return "night" if self.ground == "night" else "paper"

    def layers(self, scene: Scene) -> list[Layer]:
        dice, paper = SeededRandom(scene.recording.recipe.seed, "foliage"), self.ground == "paper"
        initial = Initial.of(scene.recording, scene.camera)
        way = self.way if initial else "wild"
        courses = courses_of(scene, min(self.stems, _MOST_WILD) if way == "wild" else self.stems)
        plot = self._plot(scene, courses, initial or NO_INITIAL, dice)
        sprigs, dyes = WAYS[way](plot).swayed(), dyes_of(scene.palette, paper)
        coarseness = coarseness_for(scene)
        etching = Etching(
            bleached(dyes) if self.ground == "sun" else dyes, paper, scene.exposure, coarseness, dice
        )
        hatches: list[Hatch] = []
        if way == "twined":
            hatches += gilded(plot.initial, *_LETTERS[self.ground], coarseness, dice)
        elif way == "clearing" and plot.stroke < _THIN:
            hatches.append(stopped_out(plot.initial, coarseness))
        for kind in np.unique(sprigs.kind):
            own = SeededRandom(dice.seed, f"foliage.{kind}")
            stand = Stand(sprigs.where(sprigs.kind == kind), plot.initial.depth_at, courses.grown, own)
            for growth in (LEAVES | FLOWERS)[self.plants[kind]](stand):
                hatches += etching.hatches(growth)
        layers = (
            [Layer("ink", (coat(scene.camera.frame, scene.palette.colours[0], dice),))]
            if self.ground == "sun"
            else []
        )
        return [
            *layers,
            Layer(
                "ink" if paper else "light", tuple(etching.marks([one for one in hatches if len(one.points)]))
            ),
        ]

    def _plot(self, scene: Scene, courses: Courses, initial: Initial, dice: SeededRandom) -> Plot:
        ids, trails, _, stirred = courses
        flat = scene.camera.project(np.concatenate(trails))[:, :2].reshape(len(ids), -1, 2).astype(float)
        # One that never moved points up.
        curves, lengths = evenly(np.hstack([flat[:, :1] + (0, 1e-4), flat]), 100)
        kinds, plants = scene.recording.individuals["species"][ids] % len(self.plants), list[str](self.plants)
        smooth = curves @ (1, 1j) @ spline(100, 24) @ spline(24, 100)  # A jostled trail would kink its stem.
        paper, frame = self.ground == "paper", scene.camera.frame
        return Plot(smooth, lengths, kinds, _SWAY * stirred, plants, self.leaf, paper, initial, frame, dice)


STYLE = Foliage
