"""The films that have an end: the plain run, and the build-up to the still."""

import numpy as np

from ..draw.camera import Camera
from ..draw.excerpt import Excerpt
from ..draw.style import Look
from ..recording import Recording
from .motion import Motion, usual_step
from .takes import Layers, Stage, cast_of

_TAIL = 0.35
"""The share of a run for which a trail lasts."""
BUILT = 0.85
"""The share of a build-up after which it rests on the still."""


class Run:
    def __init__(self, recording: Recording, frames: range, look: Look, motion: Motion, trails: bool) -> None:
        self.start, self.span = frames[0], len(frames) - 1
        self.tempo = self.span / motion.seconds
        tail = _TAIL if motion.tail is None else min(motion.tail / motion.seconds, 1)
        trail = max(round(tail * self.span), 1) if trails else 0
        cast = cast_of(recording, frames, max(0.3 * self.tempo, 0.5), len(frames) if trails else 1)
        seen = (cast.leaves - np.maximum(cast.enters - trail, frames[0]) + 1).clip(0)
        crowd = max(int(seen.sum() / len(frames)), 1)
        self.stage = Stage(recording, look, cast, trail, crowd, usual_step(recording, frames))

    def layers(self, phase: float, camera: Camera) -> Layers:
        return self.stage.take(self.start + min(max(phase, 0), 1) * self.span, camera)


class BuildUp(Run):
    def layers(self, phase: float, camera: Camera) -> Layers:
        """The still of a window that grows, and slows to a stop."""
        stage, share = self.stage, min(max(phase / BUILT, 0), 1)
        grown = max(1 - (1 - share) ** 1.6, 1e-3)
        times = self.start + np.linspace(0, grown * self.span, self.span + 1)
        if not stage.trail:
            times = times[-1:]
        crowd = int((stage.cast.enters <= stage.cast.leaves).sum()) if stage.trail else stage.crowd
        return stage.drawn(Excerpt(stage.recording, stage.cast, times, crowd=crowd), camera)
