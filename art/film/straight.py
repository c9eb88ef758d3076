"""The films that have an end: the plain run, and the build-up to the still."""

import numpy as np

from ..draw.camera import Camera
from ..draw.look import StyleLayer
from .blending import Layers
from .motion import FilmPlan, usual_step
from .sampler import Sampler, Timing, lifespans_of

_TAIL = 0.35
"""The share of a run for which a trail lasts."""
BUILT = 0.85
"""The share of a build-up after which it rests on the still."""


class PlainRun:
    def __init__(self, plan: FilmPlan, layer: StyleLayer) -> None:
        recording, frames, motion, trails = plan.recording, plan.frames, plan.motion, plan.trails
        self.start, self.span = frames[0], len(frames) - 1
        tempo = self.span / motion.seconds
        tail = _TAIL if motion.tail is None else min(motion.tail / motion.seconds, 1)
        trail = max(round(tail * self.span), 1) if trails else 0
        spans = lifespans_of(recording, frames, max(0.3 * tempo, 0.5), len(frames) if trails else 1)
        seen = (spans.leaves - np.maximum(spans.enters - trail, frames[0]) + 1).clip(0)
        crowd = max(int(seen.sum() / len(frames)), 1)
        pace = usual_step(recording, frames)
        self.sampler = Sampler(Timing(recording, spans, trail, crowd, pace, plan.shutter * tempo), layer)

    def layers(self, phase: float, camera: Camera) -> Layers:
        return self.sampler.at(self.start + min(max(phase, 0), 1) * self.span, camera)


class BuildUp(PlainRun):
    def layers(self, phase: float, camera: Camera) -> Layers:
        """The still of a window that grows, and slows to a stop."""
        share = min(max(phase / BUILT, 0), 1)
        grown = max(1 - (1 - share) ** 1.6, 1e-3)
        return self.sampler.still(self.start + np.linspace(0, grown * self.span, self.span + 1), camera)
