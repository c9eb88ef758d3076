"""Which design films each layer of a look."""

from collections.abc import Sequence

from ..draw.style import Style
from ..draw.tracks import is_symmetric
from ..errors import PetriError
from ..recording import Recording
from .living import LIVING, beat_of
from .motion import Motion
from .renewal import has_bodies, sighting_of

_MOVING = ("flow", "tide")
_IN_BODIES = 0.25
"""A world has organisms to keep whole if they hold this share of its particles."""


def designs_for(
    styles: Sequence[Style], recording: Recording, frames: range, motion: Motion, followed: bool
) -> list[str]:
    """All layers that move share one design, so that bodies stay at the tips of their trails."""
    asked: str = motion.film
    moving = [style for style in styles if style.LOOPS[0] in _MOVING]
    if asked == "loop" and moving:
        design = _by_life(recording, frames, followed) if motion.design == "auto" else motion.design
        if design != "by_style":
            return [design if style.LOOPS[0] in _MOVING else style.LOOPS[0] for style in styles]
    asked = "tide" if asked == "loop" and motion.tempo else asked
    if motion.tempo and asked not in ("tide", "metamorphosis", *LIVING):
        raise PetriError(f"film={asked} fits view.window into seconds=, so it takes no tempo=. Leave it out.")
    if asked == "growth":  # A picture that only changes shape has no growth to trace.
        return ["ripple" if "ripple" in one.LOOPS and asked not in one.LOOPS else asked for one in styles]
    if asked != "loop":
        return [asked] * len(styles)
    best = _better(recording, frames, any(style.draws_history for style in moving))
    shared = max(_MOVING, key=lambda design: (sum(design in style.LOOPS for style in moving), design == best))
    return [shared if style.LOOPS[0] in _MOVING else style.LOOPS[0] for style in styles]


def _by_life(recording: Recording, frames: range, followed: bool) -> str:
    """What keeps the run's organisms whole, whatever draws them; `by_style` if it has none to keep."""
    steady = _better(recording, frames, False) == "tide" and not (
        recording.recipe.events and _unfolds(recording, frames)
    )
    if not has_bodies(recording):
        grids = [data for data in recording.group("field").values() if data.ndim != 3 or data.shape[2] > 3]
        return "handover" if steady and not grids else "by_style"
    if followed:
        return "cycle"
    if not (beat_of(recording) or (steady and recording.world.boundary != "open")):
        return "by_style"
    seen = sighting_of(recording, frames[-1])
    return "cycle" if seen.sizes.sum() >= _IN_BODIES * seen.alive.sum() > 0 else "by_style"


def _unfolds(recording: Recording, frames: range) -> bool:
    """Whether the frames begin near the start of the run."""
    first, last = recording.steps[[frames[0], frames[-1]]]
    return bool(4 * first <= last)


def _better(recording: Recording, frames: range, trails: bool) -> str:
    if trails and recording.recipe.events:  # They shape this stretch, and no later one is like it.
        return "flow"
    # A world that wraps soon forgets its start. So does one with walls, unless trails or symmetry show it.
    boundary = recording.world.boundary
    remembers = boundary == "open" or ((trails or is_symmetric(recording)) and boundary != "periodic")
    return "flow" if _unfolds(recording, frames) and remembers else "tide"
