"""Threads between neighbours: drawn moment after moment, they weave membranes."""

from typing import Literal

import numpy as np

from ..draw import (
    Dots,
    Doubles,
    Encoded,
    EncodedStyle,
    Floats,
    GroundedStyle,
    Integers,
    Layer,
    Longs,
    Medium,
    Paths,
    PerSpecies,
    Scene,
    Tracks,
    follow,
    kernel,
    lot,
    metered,
    nearest,
    param,
    per_species,
)

f32 = np.float32
_MOST_THREADS = 1_000_000


class Threads(EncodedStyle, GroundedStyle):
    name: Literal["threads"]
    knots: int = param("The most individuals that are joined; more are sampled.", 1, 500_000)
    neighbours: int = param("How many of its nearest each is joined to.", 1, 24)
    span: float = param("The longest thread. Threads fade as they near it.", 1e-4, 0.5, "canvas units")
    thread: PerSpecies = param("The width of a thread.", 1e-5, 0.02, "canvas units")
    history: float = param(
        "The weight of the membrane that the threads swept out, beside the last net.", 0, 4
    )
    knot: PerSpecies = param("The radius of the dot at each individual; 0 for none.", 0, 0.02, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, scene.frames, scene.camera, self.knots, smoothing=2)
        colours, shade, width, opacity = appearance = self.appearance(scene, tracks)
        alive = np.flatnonzero(tracks.first + np.diff(tracks.starts) == tracks.frame_count)
        if not len(alive):
            return []
        ends = tracks.ends[alive]
        tips = tracks.points[ends]
        _, others = nearest(tips, self.neighbours, self.span, scene.camera.period)
        rows, columns = np.nonzero(others >= 0)
        pairs = np.stack([alive[rows], alive[others[rows, columns]]], axis=1)

        medium: Medium = "ink" if self.ground == "paper" else "light"
        wider, fainter = tracks.in_depth(scene.camera, ends)
        size = per_species(self.knot, scene.recording, tracks.ids[alive]) * width[ends]
        size *= 0.6 + 0.8 * lot(scene.recording, tracks.ids[alive], "threads.knot") ** 3
        knots = Dots(tips, (size * wider).astype(f32), 2 * opacity[ends] * fainter, shade[ends], colours)
        net = self._threads(scene, tracks, pairs, np.zeros(1, int), appearance)
        layers = [metered(Layer(medium, (net, knots)), scene, 0.8 * scene.exposure, 0.5)]
        if self.history and tracks.frame_count > 1:
            moments = min(tracks.frame_count, max(_MOST_THREADS // max(len(pairs), 1), 2))
            ago = np.unique(np.linspace(0, tracks.frame_count - 1, moments).round().astype(int))
            swept = Layer(medium, (self._threads(scene, tracks, pairs, ago, appearance),))
            layers.insert(0, metered(swept, scene, 0.6 * self.history * scene.exposure, 0.3))
        return layers

    def _threads(
        self,
        scene: Scene,
        tracks: Tracks,
        pairs: Integers,
        ago: Integers,
        appearance: Encoded,
    ) -> Paths:
        """Each pair's thread as it was `ago` frames before the last, in its first end's colour."""
        period, fading = scene.camera.period or (0, 0), (1 - ago / tracks.frame_count) ** 1.5
        at, points, weight = _taut(
            tracks.points, tracks.starts, pairs, ago, fading, np.array(period, float), f32(self.span)
        )
        wider, fainter = tracks.in_depth(scene.camera, at)
        usual = (
            per_species(self.thread, scene.recording, tracks.ids).astype(f32).repeat(np.diff(tracks.starts))
        )
        return Paths(
            points,
            np.arange(0, len(at) + 1, 2),
            usual[at] * appearance.width[at] * wider,
            weight * appearance.opacity[at] * fainter,
            appearance.shade[at[::2]].repeat(2),
            appearance.colours,
        )


@kernel
def _taut(
    points: Floats,
    starts: Longs,
    pairs: Longs,
    ago: Longs,
    fading: Doubles,
    period: Doubles,
    span: np.float32,
) -> tuple[Longs, Floats, Floats]:
    """Both ends of each thread that is short enough: their points' numbers, their places, and its weight."""
    most, count = 2 * len(pairs) * len(ago), 0
    at, ends, weight = np.empty(most, np.int64), np.empty((most, 2), f32), np.empty(most, f32)
    for pair in range(len(pairs)):
        one, other = pairs[pair, 0], pairs[pair, 1]
        for moment in range(len(ago)):
            a, b = starts[one + 1] - 1 - ago[moment], starts[other + 1] - 1 - ago[moment]
            if a < starts[one] or b < starts[other]:
                break
            squared = f32(0)
            for axis in range(2):
                offset = points[b, axis] - points[a, axis]
                if period[axis]:
                    offset = f32(offset - period[axis] * np.rint(offset / period[axis]))
                ends[count, axis], ends[count + 1, axis] = points[a, axis], points[a, axis] + offset
                squared += offset * offset
            slack = f32(1) - np.sqrt(squared) / span
            if slack > 0:
                at[count], at[count + 1] = a, b
                weight[count] = weight[count + 1] = min(2.5 * slack, 1.0) * fading[moment]
                count += 2
    return at[:count], ends[:count], weight[:count]


STYLE = Threads
