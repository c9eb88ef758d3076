"""An etched garden: each trail is the stem of a plant, and together they make the mask that they began in."""

from typing import Literal

import numpy as np

from ...draw import Ground, Layer, Scene, SeededRandom, Style, param
from ..shared.flower_colours import LEAD, LEAF, POLLEN, dyes_of
from ..shared.translucent import coarseness_for, spline
from ..shared.whole_trails import WholeTrails, evenly, whole_trails
from .etching import Etching, Hatch
from .garden import Garden
from .gilding import gilded, stopped_out
from .planting import Planting
from .plants import FLOWERS, LEAVES, PlantName
from .start_mask import NO_MASK, StartMask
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
        random, paper = SeededRandom(scene.recording.recipe.seed, "foliage"), self.ground == "paper"
        letter = StartMask.of(scene.recording, scene.camera)
        way = self.way if letter else "wild"
        whole = whole_trails(scene, min(self.stems, _MOST_WILD) if way == "wild" else self.stems)
        garden = self._garden(scene, whole, letter or NO_MASK, random)
        sprigs, dyes = WAYS[way](garden).swayed(), dyes_of(scene.palette, paper)
        coarseness = coarseness_for(scene)
        etching = Etching(
            bleached(dyes) if self.ground == "sun" else dyes, paper, scene.exposure, coarseness, random
        )
        hatches: list[Hatch] = []
        if way == "twined":
            hatches += gilded(garden.letter, *_LETTERS[self.ground], coarseness, random)
        elif way == "clearing" and garden.stroke < _THIN:
            hatches.append(stopped_out(garden.letter, coarseness))
        for kind in np.unique(sprigs.kind):
            own = SeededRandom(random.seed, f"foliage.{kind}")
            planting = Planting(sprigs.where(sprigs.kind == kind), garden.letter.depth_at, whole.grown, own)
            for growth in (LEAVES | FLOWERS)[self.plants[kind]](planting):
                hatches += etching.hatches(growth)
        layers = (
            [Layer("ink", (coat(scene.camera.frame, scene.palette.colours[0], random),))]
            if self.ground == "sun"
            else []
        )
        return [
            *layers,
            Layer(
                "ink" if paper else "light", tuple(etching.marks([one for one in hatches if len(one.points)]))
            ),
        ]

    def _garden(self, scene: Scene, whole: WholeTrails, letter: StartMask, random: SeededRandom) -> Garden:
        ids, trails, _, stirred = whole
        flat = scene.camera.project(np.concatenate(trails))[:, :2].reshape(len(ids), -1, 2).astype(float)
        # One that never moved points up.
        curves, lengths = evenly(np.hstack([flat[:, :1] + (0, 1e-4), flat]), 100)
        kinds, plants = scene.recording.individuals["species"][ids] % len(self.plants), list[str](self.plants)
        # A jostled trail would kink its stem.
        smooth = np.asarray(curves @ (1, 1j) @ spline(100, 24) @ spline(24, 100), complex)
        paper, frame = self.ground == "paper", scene.camera.frame
        return Garden(
            smooth, lengths, kinds, _SWAY * stirred, plants, self.leaf, paper, letter, frame, random
        )


STYLE = Foliage
