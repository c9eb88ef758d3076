"""What a film does with its recording, and the measures of a recording that settle what is left open."""

from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np

from ..draw.camera import Camera
from ..params import Params, param
from ..recording import Recording
from ..render.placement import FitName, fit_param
from .blending import Layers

Form = Literal["loop", "flow", "tide", "growth", "ripple", "run", "buildup"]
Move = Literal["auto", "none", "drift", "zoom", "sway", "orbit"]


class Motion(Params):
    seconds: float = param("The length of the film.", 0.01, 3600, "seconds")
    film: Form = param(
        "`loop` picks the seamless design that suits the work: `flow`, `tide`, `growth` or `ripple`. "
        "`run` is a plain film, and `buildup` ends on the still."
    )
    tempo: float | None = param(
        "How fast a tide plays; unless told, at an easy pace.", 0.01, 10_000, "recorded frames a second"
    )
    tail: float | None = param(
        "How long a trail takes to fade; unless told, what suits the design.", 0, 600, "seconds"
    )
    shutter: float = param("Motion blur: how long the shutter is open.", 0, 1, "shares of a frame")
    move: Move = param("The camera's move, which closes on itself. `auto` is `sway` in 3D, or else `none`.")
    travel: float = param("A factor on the reach of a drift, zoom or sway.", 0, 5)
    fit: FitName = fit_param()


@dataclass(frozen=True)
class FilmPlan:
    """What every design starts from."""

    recording: Recording
    frames: range
    motion: Motion
    trails: bool
    """Whether any layer that moves draws a stretch of time."""
    shutter: float
    """The seconds for which the shutter is open."""


class FilmDesign(Protocol):
    """A way to film one layer of a look."""

    def layers(self, phase: float, camera: Camera) -> Layers:
        """The picture at this share of the film."""


def usual_step(recording: Recording, frames: range) -> float:
    """The mean distance that an individual goes from one frame to the next, in world units."""
    steps = []
    for index in np.unique(np.linspace(frames[0], frames[-1], 16, endpoint=False).astype(int)):
        pair = recording.frame(index), recording.frame(min(index + 1, frames[-1]))
        _, *rows = np.intersect1d(pair[0].ids, pair[1].ids, assume_unique=True, return_indices=True)
        before, after = (
            (frame.positions + (0 if frame.wraps is None else frame.wraps * recording.world.size))[chosen]
            for frame, chosen in zip(pair, rows, strict=True)
        )
        steps.append(np.linalg.norm(after - before, axis=1))
    moves = np.concatenate(steps)
    return max(float(moves.mean()) if len(moves) else 0, 1e-9)
