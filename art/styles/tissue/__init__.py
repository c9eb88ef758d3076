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
_KEPT = 2
"""A followed body, and the rest of its world."""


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
        if (body := self._body(scene)) is None:
            return []
        particles = body.particles
        pen = self.line * min(max((particles.core / 0.13) ** 0.35, 0.6), 1.25)
        return _FINISHES[self.finish](scene, body, TissueInks.of(scene, len(particles.pulls)), pen)

    def _body(self, scene: Scene) -> BodyParts | None:
        """A still's is kept with its camera, since no colour or finish changes it."""
        kept = {} if scene.film else scene.camera.memo.setdefault("tissue", {})
        key = (scene.recording.fingerprint, scene.frames, self.bonds, self.wake, self.fringe)
        if key not in kept:
            if len(kept) >= _KEPT:
                kept.clear()
            particles = Particles.of(scene.viewed("world"))
            found = len(particles.species) > 0
            kept[key] = BodyParts.of(particles, self.bonds, self.wake, self.fringe) if found else None
        return kept[key]


STYLE = TissueStyle
