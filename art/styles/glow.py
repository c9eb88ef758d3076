"""Trails of light on a dark ground."""

from typing import Literal

from ..draw import Ground, Layer, Scene, param
from .shared.skeleton.assembly import Skeleton
from .shared.trails import TrailStyle


class Glow(TrailStyle):
    name: Literal["glow"]
    bloom: float = param("The strength of the halo round bright areas.", 0, 1)
    skeleton: Skeleton

    @property
    def on(self) -> Ground:
        return "night"

    def layers(self, scene: Scene) -> list[Layer]:
        return self.skeleton.over(lambda: self.exposed(scene, "light", 1.85, self.bloom), scene, self.on)


STYLE = Glow
