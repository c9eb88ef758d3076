"""What a film does with its recording, and the measures of a recording that settle what is left open."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal, Protocol

import numpy as np
from pydantic import Field

from ..draw.camera import Camera
from ..params import Params, param
from ..recipe import Recipe
from ..recording import Recording
from ..render.placement import FitName, fit_param
from .blending import Layers

Form = Literal[
    "loop", "cycle", "morph", "handover", "flow", "tide", "growth", "ripple", "run", "buildup", "becoming",
    "metamorphosis",
]  # fmt: skip
Design = Literal["auto", "cycle", "morph", "handover", "by_style"]
Move = Literal["auto", "none", "drift", "zoom", "sway", "orbit"]
Matrix = list[list[Annotated[float, Field(ge=-1000, le=1000)]]]
Simulate = Callable[[Recipe], Recording]
MOST_BEINGS = 48
_EASY_PACE = 0.05
"""Canvas units a second."""
_TEMPOS = (3, 60)
_MOST_LONGER = 4
"""Unless a tempo is given, a run with no events is made at most this many times as long."""


class Motion(Params):
    seconds: float = param("The length of the film.", 0.01, 3600, "seconds")
    film: Form = param(
        "`loop` picks the seamless design that suits the work, and any design can be named. `run` is a plain "
        "film, `buildup` and `becoming` end on the still, and `metamorphosis` turns one being into others."
    )
    design: Design = param(
        "What `film=loop` chose, which a file remembers for its reprints. `auto` chooses afresh. Files of "
        "0.1.0 have `by_style`: a `flow`, `tide`, `growth` or `breath`, whatever lives in the run.",
        before="by_style",
    )
    tempo: float | None = param(
        "How fast a loop plays; unless told, at an easy pace.", 0.01, 10_000, "recorded frames a second"
    )
    tail: float | None = param(
        "How long a trail takes to fade; unless told, what suits the design.", 0, 600, "seconds"
    )
    shutter: float = param("Motion blur: how long the shutter is open.", 0, 1, "shares of a frame")
    move: Move = param("The camera's move, which closes on itself. `auto` is `sway` in 3D, or else `none`.")
    travel: float = param("A factor on the reach of a drift, zoom or sway.", 0, 5)
    variety: float = param("How much a cycle's strokes are made to differ.", 0, 1, before=0.0)
    dust: float = param("A factor on the motes that a swimmer passes.", 0, 10, before=0.0)
    fit: FitName = fit_param()
    transparent: bool = param("Whether to leave out the ground.", before=False)
    through: list[str] | None = param(
        "The seeds whose matrices a metamorphosis glides through; unless told, the next two.",
        before=None,
        min_length=1,
        max_length=MOST_BEINGS,
    )
    matrices: list[Matrix] | None = param(
        "Those matrices themselves, which a file remembers.", before=None, max_length=MOST_BEINGS
    )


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

    def tail(self, usual: float) -> float:
        """The seconds that a trail lasts."""
        return usual if self.motion.tail is None else self.motion.tail


class FilmDesign(Protocol):
    """A way to film one layer of a look."""

    def layers(self, phase: float, camera: Camera) -> Layers:
        """The picture at this share of the film."""


def usual_step(recording: Recording, frames: range, over: int = 1) -> float:
    """The mean distance that an individual goes in a frame, in world units, measured `over` so many."""
    steps = []
    for index in np.unique(
        np.linspace(frames[0], max(frames[-1] - over + 1, frames[0]), 16, endpoint=False).astype(int)
    ):
        pair = recording.frame(index), recording.frame(min(index + over, frames[-1]))
        _, *rows = np.intersect1d(pair[0].ids, pair[1].ids, assume_unique=True, return_indices=True)
        before, after = (
            (frame.positions + (0 if frame.wraps is None else frame.wraps * recording.world.size))[chosen]
            for frame, chosen in zip(pair, rows, strict=True)
        )
        steps.append(np.linalg.norm(after - before, axis=1))
    moves = np.concatenate(steps)
    return max(float(moves.mean()) / over if len(moves) else 0, 1e-9)


def easy_tempo(plan: FilmPlan, camera: Camera, needed: float, over: int = 1) -> float:
    """Recorded frames a second, for a design that plays `needed` seconds of the run."""
    recording, frames = plan.recording, plan.frames
    easy = float(np.clip(_EASY_PACE / (usual_step(recording, frames, over) * camera.scale), *_TEMPOS))
    most = len(frames) if recording.recipe.events else _MOST_LONGER * max(len(recording), 50)
    return plan.motion.tempo or min(easy, most / needed)
