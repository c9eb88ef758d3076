"""An etched garden: each trail is the stem of a plant, and together they make the mask that they began in."""

from typing import Literal

import numpy as np

from ...draw import Ground, Layer, Scene, SeededRandom, Style, param
from ..shared.flower_colours import LEAD, LEAF, POLLEN, dyes_of
from ..shared.splines import spline
from ..shared.translucent import coarseness_for, in_one_mark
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
        random, paper, camera = (
            SeededRandom(scene.recording.recipe.seed, "foliage"),
            self.ground == "paper",
            scene.camera,
        )
        view, coarseness = (camera.frame, camera.scale, *camera.centre, camera.lens), coarseness_for(scene)
        letter = scene.once("letter", lambda: StartMask.of(scene.recording, camera), view)
        way = self.way if letter else "wild"
        whole = whole_trails(scene, min(self.stems, _MOST_WILD) if way == "wild" else self.stems)
        garden = scene.once("garden", lambda: self._garden(scene, whole, letter or NO_MASK, random), view)
        sprigs = scene.once("sprigs", lambda: WAYS[way](garden), view).swayed(_SWAY * whole.stirred)
        hatches = [*scene.once("gilding", lambda: self._letter(garden, way, coarseness), view)]
        dyes = dyes_of(scene.palette, paper)
        etching = Etching(bleached(dyes) if self.ground == "sun" else dyes, paper, scene, random)
        for kind in np.unique(sprigs.kind):
            own = SeededRandom(random.seed, f"foliage.{kind}")
            planting = Planting(sprigs.where(sprigs.kind == kind), garden.letter.depth_at, whole.grown, own)
            for growth in (LEAVES | FLOWERS)[self.plants[kind]](planting):
                hatches += etching.hatches(growth)
        lines = [*etching.marks([one for one in hatches if len(one.points)])]
        plants = Layer("ink" if paper else "light", (in_one_mark(lines),) if lines else ())
        if self.ground != "sun":
            return [plants]
        ground = scene.once(
            "coat", lambda: coat(camera.frame, scene.palette.colours[0], random), camera.frame
        )
        return [Layer("ink", (ground,)), plants]

    def _letter(self, garden: Garden, way: Way, coarseness: float) -> list[Hatch]:
        if way == "twined":
            return [*gilded(garden.letter, *_LETTERS[self.ground], coarseness, garden.random)]
        return [stopped_out(garden.letter, coarseness)] if way == "clearing" and garden.stroke < _THIN else []

    def _garden(self, scene: Scene, whole: WholeTrails, letter: StartMask, random: SeededRandom) -> Garden:
        ids, trails, *_ = whole
        flat = scene.camera.project(np.concatenate(trails))[:, :2].reshape(len(ids), -1, 2).astype(float)
        # One that never moved points up.
        curves, lengths = evenly(np.hstack([flat[:, :1] + (0, 1e-4), flat]), 100)
        kinds, plants = scene.recording.individuals["species"][ids] % len(self.plants), list[str](self.plants)
        # A jostled trail would kink its stem.
        smooth = np.asarray(curves @ (1, 1j) @ spline(100, 24) @ spline(24, 100), complex)
        paper, frame = self.ground == "paper", scene.camera.frame
        return Garden(smooth, lengths, kinds, plants, self.leaf, paper, letter, frame, random)


STYLE = Foliage
