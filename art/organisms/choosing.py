"""Picking one organism, by its rank or its name."""

from weakref import WeakKeyDictionary

from ..errors import PetriError
from ..recording import Recording
from .finding import ENDURANCE_RATIO, find
from .organism import Organism, Organisms

_FOUND = WeakKeyDictionary[Recording, dict[int, Organisms]]()


def choose(recording: Recording, frames: range, which: int | str) -> Organism:
    """`which` is `finest`, a rank from 1, or a name. It agrees with `find`, but may lack the history."""
    last = _in_frame(recording, frames[-1])
    if isinstance(which, str) and which != "finest":
        return next((one for one in last if one.name == which), None) or find(recording, frames).named(which)
    if not last:
        raise PetriError(
            f"view.follow found no organism at step {recording.steps[frames[-1]]}: nothing holds together. "
            "Try another seed, a longer warmup or more attraction in the matrix, or set view.follow=null."
        )
    rank = 1 if isinstance(which, str) else which
    if rank > len(last):
        raise PetriError(f"view.follow cannot be {rank}: the organisms here are numbered 1 to {len(last)}.")
    if rank == 1 and (len(last) == 1 or last[0].fineness > ENDURANCE_RATIO * last[1].fineness):
        return last[0]
    return find(recording, frames)[rank - 1]


def _in_frame(recording: Recording, frame: int) -> Organisms:
    """Remembered, since a plate chooses many from one frame."""
    found = _FOUND.setdefault(recording, {})
    if frame not in found:
        found[frame] = find(recording, range(frame, frame + 1))
    return found[frame]
