"""The loop for a style that moves of itself: the still, swaying or pulsing where it stands."""

from ..draw.camera import Camera
from ..draw.look import StyleLayer
from ..draw.style import BreathingStyle
from .blending import Layers, by_role
from .motion import FilmPlan


class Breath:
    def __init__(self, plan: FilmPlan, layer: StyleLayer, camera: Camera) -> None:
        assert isinstance(layer.style, BreathingStyle)
        scene = layer.scene(plan.recording, plan.frames, camera)
        self.cycles = max(round(plan.motion.seconds / layer.style.CYCLE), 1)
        seconds = plan.motion.seconds / self.cycles
        self.moments = layer.style.moments(scene, seconds) if layer.has_subject(scene) else None

    def layers(self, phase: float, camera: Camera) -> Layers:
        return by_role(self.moments(self.cycles * phase % 1)) if self.moments else {}
