"""A take: one recording, made for a film and played straight through, which all layers that move draw."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Doubles, Integers
from ..draw.camera import Camera
from ..draw.look import StyleLayer
from ..draw.tracks import lot
from ..recording import Recording
from .blending import Layers
from .closing import ClosedPaths
from .exchange import Exchange
from .motion import FilmPlan, usual_step
from .sampler import MOST_ROWS, Sampler, Timing, lifespans_of
from .splicing import SplicedRecording, repeated
from .tracking import fitted

_TAIL = 1.0
"""Seconds. A longer trail smears a body that travels."""
_FADING = 0.3
"""The seconds in which one is born or dies."""


@dataclass(frozen=True)
class Take:
    design: str
    recording: Recording
    camera: Camera
    frames: range
    """Those that are played. In a loop, the one after the last is the first again."""
    seconds: float
    """How long they play."""
    laps: int
    """How many times the film plays them."""
    heirs: Integers
    """By id, the one that each carries on as in the next lap."""
    remark: str = ""
    """What to tell of it."""
    fittings: Doubles | None = None
    """How the camera is moved and zoomed, for each frame that is played."""

    def between(self, values: Doubles, phase: float) -> Doubles:
        """`values` has a row for each frame that is played."""
        shares = np.arange(len(values)) / len(values)
        return np.array([np.interp(phase * self.laps, shares, column, period=1) for column in values.T])


def spliced_take(
    design: str,
    plan: FilmPlan,
    recording: Recording,
    camera: Camera,
    stretch: range,
    seconds: float,
    paths: list[ClosedPaths],
    exchange: Exchange | None = None,
) -> Take:
    """Before the stretch it holds as much of the past as any trail or still needs."""
    tempo = len(stretch) / seconds
    spare = int(_FADING * tempo) + 3
    frames = range(-max(len(plan.frames), round(plan.tail(_TAIL) * tempo)) - spare, len(stretch) + spare)
    spliced = SplicedRecording(recording, stretch, frames, paths, exchange)
    if following := camera.following:
        camera = replace(
            camera, following=replace(following, poses=repeated(following.poses, stretch, frames))
        )
    heirs = np.arange(len(spliced.individuals["species"]))
    for one in paths:
        heirs[one.match.ids] = one.match.ids[one.match.successor]
    played = range(-frames.start, len(stretch) - frames.start)
    return Take(design, spliced, camera, played, seconds, round(plan.motion.seconds / seconds), heirs)


class Playback:
    """One layer of a take that loops."""

    def __init__(self, take: Take, plan: FilmPlan, layer: StyleLayer) -> None:
        recording, frames, style = take.recording, take.frames, layer.style
        self.take = take
        tempo, everything = len(frames) / take.seconds, range(len(recording))
        rows = recording.rows(frames[0], frames[-1])
        present = recording.columns.get("channel.presence")
        crowd = (rows.stop - rows.start if present is None else float(present[rows].sum())) / len(frames)
        # A portrait with a wake draws it over as long a time as the still does.
        portrays = plan.motion.tail is None and len(style.shown(range(9))) == 1
        trail = len(plan.frames) - 1 if portrays else round(plan.tail(_TAIL) * tempo)
        most = int(MOST_ROWS * len(recording) / len(recording.columns["ids"])) - 2
        trail = max(min(trail, most), 1) * (style.draws_history or plan.trails)
        spans = lifespans_of(recording, everything, max(_FADING * tempo, 0.5), trail + 1)
        pace = usual_step(recording, frames)
        timing = Timing(recording, spans, trail, max(round(crowd), 1), pace, plan.shutter * tempo)
        self.sampler = Sampler(timing, layer)
        self.inherits: Doubles = lot(recording, np.arange(len(spans.enters)), "film.heir")

    def layers(self, phase: float, camera: Camera) -> Layers:
        """Each takes on its heir's chances at a time of its own, or all their marks would change at once."""
        take, share = self.take, phase * self.take.laps % 1
        if take.fittings is not None:
            camera = fitted(camera, take.between(take.fittings, phase))
        chances = take.recording.individuals["chances"]
        chances = np.where(self.inherits < share, chances[take.heirs], chances)
        return self.sampler.at(take.frames[0] + share * len(take.frames), camera, chances=chances)
