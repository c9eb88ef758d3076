"""The loop for a world that goes about its life: it is renewed place by place.

Two stretches of the run play side by side, one loop apart. A slow front crosses the picture, and behind it
the earlier stretch takes over from the later. Every place is passed once in a loop, so the front is
never more anywhere, at any instant, and on both sides of it organisms are whole.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..arrays import Floats
from ..draw.camera import Camera
from ..draw.easing import eased_in_kernel
from ..draw.look import StyleLayer
from ..jit import helper, kernel
from ..recording import Recording
from .blending import Layers, joined
from .front import arrivals
from .motion import FilmPlan, easy_tempo, usual_step
from .sampler import Sampler, Timing, lifespans_of

BAND = 0.16
"""The share of the loop that the front takes to pass a place."""
_TAIL = 3.0


class Tide:
    def __init__(
        self,
        plan: FilmPlan,
        layer: StyleLayer,
        camera: Camera,
        longer: Callable[[int], Recording],
        aim_at: Callable[[Recording, range], Camera],
    ) -> None:
        """`longer` gives the same run with at least so many frames."""
        recording, frames, motion, trails = plan.recording, plan.frames, plan.motion, plan.trails
        pace = usual_step(recording, frames)
        tail = plan.tail(_TAIL) * trails
        self.tempo = easy_tempo(plan, camera, (2 + BAND) * motion.seconds + tail)
        self.period = self.tempo * motion.seconds
        trail = max(min(round(tail * self.tempo), len(frames) - 1), 1) if trails else 0
        length = int((2 + BAND) * self.period) + trail + 1
        first = max(frames[0], frames[-1] - length)
        stretch = range(first, first + length + 1)
        recording = longer(stretch.stop)
        self.start, self.camera = first + trail, aim_at(recording, stretch)
        spans = lifespans_of(recording, stretch, max(0.3 * self.tempo, 0.5), trail + 1)
        seen = (np.minimum(spans.leaves, first + length) - np.maximum(spans.enters - trail, first) + 1).clip(
            0
        )
        crowd = max(int(seen.sum() / length), 1)
        self.sampler = Sampler(Timing(recording, spans, trail, crowd, pace, plan.shutter * self.tempo), layer)
        self.arrival = arrivals(recording, stretch, self.camera)

    def layers(self, phase: float, camera: Camera) -> Layers:
        ages = [age for age in phase % 1 + np.arange(3) if 0 < age < 2 + BAND]
        return joined(
            (
                self.sampler.at(self.start + age * self.period, camera),
                partial(
                    _shares, self.arrival, tuple(map(float, camera.frame)), camera.period is not None, age
                ),
            )
            for age in ages
        )


@helper
def _cells(share: float, count: int, wraps: bool) -> tuple[int, int, float]:
    at = share * count - 0.5
    low = int(np.floor(at))
    if wraps:
        return low % count, (low + 1) % count, at - low
    return min(max(low, 0), count - 1), min(max(low + 1, 0), count - 1), at - low


@kernel
def _shares(arrival: Floats, frame: tuple[float, ...], wraps: bool, age: float, points: Floats) -> Floats:
    """How much of the stretch of this age shows at each point. Those one loop apart add up to 1."""
    shares = np.empty(len(points), np.float32)
    for i in range(len(points)):
        left, right, x = _cells((points[i, 0] - frame[0]) / (frame[2] - frame[0]), arrival.shape[1], wraps)
        top, bottom, y = _cells((points[i, 1] - frame[1]) / (frame[3] - frame[1]), arrival.shape[0], wraps)
        upper = arrival[top, left] * (1 - x) + arrival[top, right] * x
        lower = arrival[bottom, left] * (1 - x) + arrival[bottom, right] * x
        since = age - upper * (1 - y) - lower * y
        shares[i] = eased_in_kernel(since / BAND) - eased_in_kernel((since - 1) / BAND)
    return shares
