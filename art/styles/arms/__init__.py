"""The creatures as MyLifeEngine describes them: a head and four arms, among food, births and deaths."""

from typing import Literal

import numpy as np

from ...draw import GroundedStyle, Layer, Mark, PetriError, Scene, param, to_oklab
from .bodies import CreatureBodies, Inks
from .herd import Herd
from .sizes import MEMORY, arm_lengths
from .water import food, tracks


class ArmStyle(GroundedStyle):
    LOOPS = ("tide",)

    name: Literal["arms"]
    size: float = param("The length of the largest one's arms.", 0.002, 0.3, "canvas units")
    hierarchy: float = param("How fast the rest get smaller; at 0 all are alike, given room.", 0, 2)
    trail: int = param("How long a track lasts; 0 for none.", 0, 5000, "steps")
    husks: int = param("How long the dead take to fade.", 1, 5000, "steps")
    food: float = param("The radius of a morsel; 0 for none.", 0, 0.01, "canvas units")

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def layers(self, scene: Scene) -> list[Layer]:
        if "arms" not in scene.source.individuals:
            raise PetriError("The style arms draws creatures. Try piece=grazers, or style=dots here.")
        if scene.time is None:
            raise PetriError(
                "The style arms shows one moment, and a flow has none. Use film=tide or film=run."
            )
        now, every, inks = scene.time, scene.source.recipe.every, self._inks(scene)
        herd = Herd(scene, now, max(self.trail, self.husks + MEMORY) / every)
        length = arm_lengths(herd, self.size, self.hierarchy, scene.camera.frame)
        remains = np.clip(1 - (now - herd.moment) * every / self.husks, 0, 1)
        faint: list[Mark] = [tracks(herd, self.trail / every, length, inks, scene.exposure)]
        opaque: list[Mark] = [CreatureBodies(herd, length, remains, inks).paint.paths()]
        if self.food:
            drift, morsels = food(scene, now, self.food, inks)
            faint, opaque = [drift, *faint], [morsels, *opaque]
        return [Layer("ink" if self.on == "paper" else "light", tuple(faint)), Layer("paint", tuple(opaque))]

    def _inks(self, scene: Scene) -> Inks:
        """Lines, eat and damage take the first three colours, and reproduce the most unlike of the rest."""
        line, eat, damage, *rest = to_oklab(scene.palette.on(self.on, max(4, len(scene.palette.colours))))
        reproduce = max(rest, key=lambda one: min(np.hypot(*(one - other)[1:]) for other in (eat, damage)))
        return Inks(to_oklab(scene.palette.ground(self.on)), line, np.array([damage, eat, reproduce]))


STYLE = ArmStyle
