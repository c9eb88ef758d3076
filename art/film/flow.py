"""The loop for unfolding pieces: everyone runs their course again and again, each on their own clock.

Clocks are spread evenly round the loop, so every instant holds as many starts and ends as any other.
Neighbours keep nearly the same time, so sheets and organs unfold together, in waves from the centre.
"""

from dataclasses import replace

import numpy as np

from ..draw.camera import Camera
from ..draw.look import StyleLayer
from .blending import Layers
from .clocks import clocks_for
from .motion import FilmPlan, usual_step
from .sampler import Sampler, Timing, lifespans_of

_TAIL = 0.45
"""The share of the loop for which a trail lasts."""


class Flow:
    def __init__(self, plan: FilmPlan, layer: StyleLayer) -> None:
        recording, frames, motion, trails = plan.recording, plan.frames, plan.motion, plan.trails
        span = max(len(frames) - 1, 1)
        tail = _TAIL if motion.tail is None else min(motion.tail / motion.seconds, 0.8)
        trail = max(round(span * tail / (1 - tail)), 1) if trails else 0
        spans = lifespans_of(recording, frames, 0, round(span * tail) if trails else 1)
        life = np.maximum(spans.leaves - spans.enters, 0) + 2
        whole = np.ones_like(life)
        spans = replace(spans, early=whole, late=whole, rise=0.15 * life, fall=0.1 * life)
        present = np.flatnonzero(spans.enters <= spans.leaves)
        self.start, self.cycle = frames[0] - 1, span + trail + 2
        pace, shutter = usual_step(recording, frames), plan.shutter * self.cycle / motion.seconds
        self.sampler = Sampler(Timing(recording, spans, trail, len(present), pace, shutter), layer)
        self.clocks = clocks_for(recording, frames, trail / self.cycle)

    def layers(self, phase: float, camera: Camera) -> Layers:
        return self.sampler.at(self.start, camera, (phase + self.clocks) % 1 * self.cycle)
