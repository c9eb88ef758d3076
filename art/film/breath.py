"""The loop for a style that moves of itself: the still, swaying or pulsing where it stands."""

from ..draw.camera import Camera
from ..draw.style import BreathingStyle, Look, Scene
from ..recording import Recording
from .motion import Motion
from .takes import Layers, by_role


class Breath:
    tempo = 0.0

    def __init__(
        self, recording: Recording, frames: range, look: Look, motion: Motion, camera: Camera
    ) -> None:
        assert isinstance(look.style, BreathingStyle)
        scene = Scene(recording, frames, camera, look.palette, 2**look.view.exposure)
        self.moments = look.style.moments(scene, motion.seconds)

    def layers(self, phase: float, camera: Camera) -> Layers:
        return by_role(self.moments(phase % 1))
