"""Which seamless design suits a work."""

from typing import Literal

import numpy as np

from ..draw.camera import Camera
from ..draw.excerpt import Excerpt
from ..draw.style import BreathingStyle, Look, Scene
from ..draw.tracks import is_symmetric
from ..recording import Recording
from ..styles.shared.trails import TrailStyle
from .takes import cast_of


def design_for(
    recording: Recording, frames: range, look: Look, camera: Camera, trails: bool
) -> Literal["flow", "tide", "growth", "breath"]:
    if isinstance(look.style, BreathingStyle):
        return "breath"
    if trails and not _follows_individuals(recording, frames, look, camera):
        return "growth"
    if trails and recording.recipe.events:  # They shape this stretch, and no later one is like it.
        return "flow"
    first, last = recording.steps[[frames[0], frames[-1]]]
    # A world that wraps soon forgets its start. So does one with walls, unless trails or symmetry show it.
    boundary = recording.world.boundary
    remembers = boundary == "open" or ((trails or is_symmetric(recording)) and boundary != "periodic")
    return "flow" if 4 * first <= last and remembers else "tide"


def _follows_individuals(recording: Recording, frames: range, look: Look, camera: Camera) -> bool:
    """Whether the style draws each individual's track, and not a map of them all. A short trial tells."""
    if isinstance(look.style, TrailStyle):
        return True
    if look.style.ARRANGES:
        return False
    counts = np.diff(recording.columns["ends"], prepend=0)[frames[0] : frames[-1] + 1]
    trial = Excerpt(recording, cast_of(recording, frames, 1), frames[counts.argmax()] + np.arange(-2.0, 1))
    look.style.layers(Scene(trial, range(len(trial)), camera, look.palette, 1))
    return trial.followed
