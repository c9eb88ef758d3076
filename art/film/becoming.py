"""The film of becoming: from the run's very first step, warm-up and all, to the still."""

import numpy as np

from ..draw.camera import Camera
from ..draw.easing import eased
from ..draw.look import StyleLayer
from ..marks import Rect
from ..recording import Recording
from .blending import Layers
from .motion import FilmPlan, Simulate, usual_step
from .sampler import Sampler, Timing, lifespans_of
from .straight import BUILT
from .tracking import fitted, fittings

_STOPS = 32
_EVENNESS = 0.7
"""The share of the film that is dealt out by how much happens, and not by the clock."""


def from_the_start(recording: Recording, frames: range, simulate: Simulate) -> tuple[Recording, range]:
    """The same run with its warm-up recorded too, and where these frames lie in that."""
    recipe = recording.recipe
    earlier, warmup = divmod(recipe.warmup, recipe.every)
    if earlier:
        steps = recipe.steps + earlier * recipe.every
        recording = simulate(recipe.model_copy(update={"warmup": warmup, "steps": steps}))
    return recording, range(frames.start + earlier, frames.stop + earlier)


class Becoming:
    def __init__(self, plan: FilmPlan, layer: StyleLayer, camera: Camera, room: Rect) -> None:
        """The plan has the run from its start, and the still's frames. The subject is kept in `room`."""
        recording, self.window, whole = plan.recording, len(plan.frames), range(plan.frames.stop)
        tempo = len(whole) / plan.motion.seconds
        spans = lifespans_of(recording, whole, max(0.3 * tempo, 0.5), self.window if plan.trails else 1)
        crowd = max(len(recording.frame(whole[-1]).ids), 1)
        pace = usual_step(recording, whole)
        self.sampler = Sampler(Timing(recording, spans, 0, crowd, pace, plan.shutter * tempo), layer)
        # A cloud collapses in its first few steps, which are slowed so that it can be watched.
        self.stops = np.linspace(0, 1, _STOPS) ** 2 * whole[-1]
        paces = [usual_step(recording, range(at, min(at + 2, whole.stop))) for at in self.stops.astype(int)]
        done = np.cumsum(np.diff(self.stops, prepend=0) * paces)
        self.shares = _EVENNESS * done / max(done[-1], 1e-30) + (1 - _EVENNESS) * self.stops / max(
            whole[-1], 1
        )
        # The camera follows, and gives way to the still's in the last third.
        following = 1 - eased(np.linspace(-2, 1, len(whole)))
        self.fittings = (
            fittings(recording, whole, camera, room, 0.2 * tempo, loops=False) * following[:, None]
        )

    def layers(self, phase: float, camera: Camera) -> Layers:
        """It sets out gently, and slows to a stop."""
        share = min(max(phase / BUILT, 0), 1)
        share = 0.35 * (1 - (1 - share) ** 2) + 0.65 * eased(share)
        near = np.linspace(-1, 1, 9) * min(share, 1 - share, 0.03)  # Their mean has no sudden change of pace.
        time = float(np.interp(share + near, self.shares, self.stops).mean())
        fitting = np.array([np.interp(time, np.arange(len(one)), one) for one in self.fittings.T])
        times = np.linspace(max(time - self.window + 1, 0), time, self.window)
        return self.sampler.still(times, fitted(camera, fitting))
