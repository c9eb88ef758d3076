"""Under a stiff law, particles leap to and fro with every step. A film of them shows every other frame."""

import numpy as np

from ..draw.derived import DerivedRecording
from ..recipe import digest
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


class _EveryOther(DerivedRecording):
    """Its recipe simulates just these frames, so the run can be carried on."""

    def __init__(self, source: Recording, first: int) -> None:
        recipe, kept = source.recipe, slice(first, None, 2)
        self.steps, self.world, self.individuals = source.steps[kept], source.world, source.individuals
        timing = {"warmup": int(self.steps[0]), "steps": int(np.ptp(self.steps)), "every": 2 * recipe.every}
        self.recipe, self.fingerprint = recipe.model_copy(update=timing), digest([source.fingerprint, first])
        counts = np.diff(source.columns["ends"], prepend=0)
        rows = np.flatnonzero((np.arange(len(source)) % 2 == first).repeat(counts))
        self.copy_rows(source, rows)
        self.columns = {}
        for name, data in source.columns.items():
            by_row = name in ("ids", "positions", "wraps") or name.startswith("channel.")
            self.columns[name] = data if name.startswith("individual.") else data[rows if by_row else kept]
        self.columns["ends"], self.census = np.cumsum(counts[kept]), self.group("census")
        for data in self.columns.values():
            data.flags.writeable = False  # As on disk, so that kernels need no second version.
