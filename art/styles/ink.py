"""Trails of absorbing ink on paper."""

from typing import Literal

from ..draw import Ground, Layer, Scene
from .shared.skeleton.assembly import Skeleton
from .shared.trails import TrailStyle


class Ink(TrailStyle):
    name: Literal["ink"]
    skeleton: Skeleton

    @property
    def on(self) -> Ground:
        return "paper"

    def layers(self, scene: Scene) -> list[Layer]:
        return self.skeleton.over(lambda: self.exposed(scene, "ink", 2.1), scene, self.on)


STYLE = Ink
