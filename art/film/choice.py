"""Which design films each layer of a look."""

from collections.abc import Sequence

from ..draw.style import Style
from ..draw.tracks import is_symmetric
from ..errors import PetriError
from ..recording import Recording
from .motion import Motion

_MOVING = ("flow", "tide")


def designs_for(styles: Sequence[Style], recording: Recording, frames: range, motion: Motion) -> list[str]:
    """All layers that move share one design, so that bodies stay at the tips of their trails."""
    asked = "tide" if motion.film == "loop" and motion.tempo else motion.film
    if motion.tempo and asked != "tide":
        raise PetriError(f"film={asked} fits view.window into seconds=, so it takes no tempo=. Leave it out.")
    if asked == "growth":  # A picture that only changes shape has no growth to trace.
        return ["ripple" if "ripple" in one.LOOPS and asked not in one.LOOPS else asked for one in styles]
    if asked != "loop":
        return [asked] * len(styles)
    moving = [style for style in styles if style.LOOPS[0] in _MOVING]
    best = _better(recording, frames, any(style.draws_history for style in moving))
    shared = max(_MOVING, key=lambda design: (sum(design in style.LOOPS for style in moving), design == best))
    return [shared if style.LOOPS[0] in _MOVING else style.LOOPS[0] for style in styles]


def _better(recording: Recording, frames: range, trails: bool) -> str:
    if trails and recording.recipe.events:  # They shape this stretch, and no later one is like it.
        return "flow"
    first, last = recording.steps[[frames[0], frames[-1]]]
    # A world that wraps soon forgets its start. So does one with walls, unless trails or symmetry show it.
    boundary = recording.world.boundary
    remembers = boundary == "open" or ((trails or is_symmetric(recording)) and boundary != "periodic")
    return "flow" if 4 * first <= last and remembers else "tide"
