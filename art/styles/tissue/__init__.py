"""Bodies as an anatomist would draw them: organs, what binds them, a skin and a wake."""

from typing import Literal

from ...draw import Ground, Layer, Scene, Style, param
from .body_parts import BodyParts
from .dark_field import dark_field
from .inks import TissueInks
from .line import line
from .lithograph import lithograph
from .particles import Particles

_FINISHES = {"dark_field": dark_field, "lithograph": lithograph, "line": line}


class TissueStyle(Style):
    name: Literal["tissue"]
    finish: Literal["dark_field", "lithograph", "line"] = param(
        "Light on the night ground, colour on paper, or line and stipple in one ink."
    )
    line: float = param("The width of an organ's outline.", 1e-4, 0.01, "canvas units")
    bonds: float = param("The strength of the fibres between organs that attract each other.", 0, 4)
    wake: float = param("The longest that a wake is drawn.", 0, 100, "cores")
    fringe: float = param("How far the tips of organs are carried on into open water.", 0, 5, "cores")

    @property
    def on(self) -> Ground:
        return "night" if self.finish == "dark_field" else "paper"

    @property
    def draws_history(self) -> bool:
        return True

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def layers(self, scene: Scene) -> list[Layer]:
        particles = Particles.of(scene.viewed("world"))
        if not len(particles.species):
            return []
        body = BodyParts.of(particles, self.bonds, self.wake, self.fringe)
        pen = self.line * min(max((particles.core / 0.13) ** 0.35, 0.6), 1.25)
        return _FINISHES[self.finish](scene, body, TissueInks.of(scene, len(particles.pulls)), pen)


STYLE = TissueStyle
