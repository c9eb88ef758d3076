"""Under a stiff law, particles leap to and fro with every step. A film of them shows every other frame."""

import numpy as np

from ..draw.selection import SomeFrames
from ..recording import Recording
from .motion import usual_step

_JITTERY = 1.25
"""Two frames take the usual particle no further than so many times one frame does. If smooth, it is 2."""


def steadied(recording: Recording, frames: range) -> tuple[Recording, range]:
    """The recording and where these frames lie in it. The last of them is always kept."""
    late = frames[len(frames) // 2 :]
    if len(late) < 4 or round(2 * usual_step(recording, late, 2) / usual_step(recording, late), 2) > _JITTERY:
        return recording, frames
    first = frames[-1] % 2
    return _EveryOther(recording, first), range((frames[0] - first + 1) // 2, frames[-1] // 2 + 1)


class _EveryOther(SomeFrames):
    """Its recipe simulates just these frames, so the run can be carried on."""

    def __init__(self, source: Recording, first: int) -> None:
        super().__init__(source, range(first, len(source), 2))
        timing = {
            "warmup": int(self.steps[0]),
            "steps": int(np.ptp(self.steps)),
            "every": 2 * source.recipe.every,
        }
        self.recipe = source.recipe.model_copy(update=timing)
