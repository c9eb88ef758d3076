"""Drawing one layer of a look at any moment of its recording."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Doubles, Integers
from ..draw.camera import Camera
from ..draw.easing import eased
from ..draw.look import StyleLayer
from ..draw.style import FilmMoment, Scene
from ..draw.tracks import lot
from ..marks import Layer, Paths
from ..recording import Recording
from .blending import Layers, by_role
from .resampling import Lifespans, ResampledRecording, lifetimes

_AT_ONCE = 1e-9
_WIDER_PEN = np.float32(2.4)
MOST_ROWS = 4_000_000


@dataclass(frozen=True)
class Timing:
    """All that stays the same from frame to frame, and from layer to layer."""

    recording: Recording
    spans: Lifespans
    trail: int
    """The recorded frames that a whole trail spans."""
    crowd: int
    """The usual head count."""
    pace: float
    """The usual step, in world units."""
    shutter: float
    """The recorded frames that pass while the shutter is open."""


class Sampler:
    def __init__(self, timing: Timing, layer: StyleLayer) -> None:
        self.timing, self.layer = timing, layer
        recording, spans = timing.recording, timing.spans
        self.source = layer.selected(recording)
        self.frames = range(int(spans.enters.min()), int(spans.leaves.max()) + 1)
        chosen, seen = layer.chosen_in(recording), spans.enters <= spans.leaves
        self.spans = replace(spans, enters=np.where(chosen, spans.enters, np.inf))
        self.share = float(chosen[seen].mean())
        self.kept: dict[str, tuple[object, object]] = {}

    def at(
        self, time: float, camera: Camera, leads: Doubles | None = None, chances: Integers | None = None
    ) -> Layers:
        """The moment `time`, with trails that fade to nothing.

        By id, `leads` sets each one's clock ahead, and `chances` says whose random numbers it takes.
        """
        times = self._own(time - np.arange(self.timing.trail, -1, -1.0))
        age = np.linspace(0, 1, len(times)) if len(times) > 1 else np.ones(1)
        layers = self._drawn(
            times, camera, self.timing.crowd, self.timing.pace, eased(age / 0.45), leads, chances
        )
        if len(times) > 1 and all(layer.medium == "paint" for layer in layers.values()):
            return {role: _bolder(layer) for role, layer in layers.items()}
        return layers

    def still(self, times: Doubles, camera: Camera) -> Layers:
        """A window of time as a still would show it, with no fading."""
        spans, times = self.timing.spans, self._own(times)
        crowd = int((spans.enters <= spans.leaves).sum()) if len(times) > 1 else self.timing.crowd
        return self._drawn(times, camera, crowd)

    def _own(self, times: Doubles) -> Doubles:
        own = self.layer.stretch(range(len(times)))
        return times[own[0] if self.layer.style.draws_history else own[-1] : own.stop]

    def _drawn(
        self,
        times: Doubles,
        camera: Camera,
        crowd: int,
        pace: float = 0,
        weights: Doubles | None = None,
        leads: Doubles | None = None,
        chances: Integers | None = None,
    ) -> Layers:
        layer, timing = self.layer, self.timing
        resampled = ResampledRecording(
            timing.recording, self.spans, times, weights, leads, max(round(crowd * self.share), 1)
        )
        if chances is not None:
            resampled.individuals = resampled.individuals | {"chances": chances}
        time = float(times[-1]) if leads is None else None
        moment = FilmMoment(
            self.source, self.frames, time, timing.shutter, pace, times if leads is None else None, self.kept
        )
        frames, ground = range(len(times)), layer.style.on
        scene = Scene(resampled, frames, camera, layer.palette, layer.exposure, moment, ground)
        return by_role(layer.draw(scene.viewed()))


def _bolder(layer: Layer) -> Layer:
    """No meter makes up for the ink that a pen's fading strokes lose, so a wider line does."""
    marks = (
        replace(mark, width=_WIDER_PEN * mark.width) if isinstance(mark, Paths) else mark
        for mark in layer.marks
    )
    return replace(layer, marks=tuple(marks))


def lifespans_of(recording: Recording, frames: range, fading: float, span: int = 1) -> Lifespans:
    """Everyone seen in these frames. Those who are born or die there do so over `fading` frames.

    If a trail of `span` frames would be too large, they are a fair sample.
    """
    everyone = np.arange(len(recording.individuals["species"]))
    columns = recording.columns
    enters, leaves = lifetimes(columns["ends"], columns["ids"], len(everyone), frames[0], frames[-1])
    rows = recording.rows(frames[0], frames[-1])
    if (size := (rows.stop - rows.start) * min(span / len(frames), 1)) > MOST_ROWS:
        absent = lot(recording, everyone, "tracks.sample") > MOST_ROWS / size
        enters[absent], leaves[absent] = np.inf, -np.inf
    born, dies = enters > frames[0], leaves < frames[-1]
    # Births and deaths are spread between the frames, or they would all show in the same instant.
    early = np.where(born, lot(recording, everyone, "film.birth"), 0) + 1e-6
    late = np.where(dies, lot(recording, everyone, "film.death"), 0) + 1e-6
    return Lifespans(
        enters, leaves, early, late, np.where(born, fading, _AT_ONCE), np.where(dies, fading, _AT_ONCE)
    )
