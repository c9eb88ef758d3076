"""Grains let fall along each trail at an even rate: slow motion heaps up, and fast motion is a veil."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..draw import (
    Cost,
    Dots,
    EncodedStyle,
    Floats,
    GroundedStyle,
    Ints,
    Layer,
    Longs,
    PerSpecies,
    Scene,
    cost_of_dots,
    follow,
    kernel,
    lot,
    metered,
    param,
    per_species,
    stream_key,
    uniform_in_kernel,
)

f32 = np.float32
_MOST_TRAILS = 60_000
_CHANCES = ("when", "far", "way", "size")
_USUAL = 0.9
"""A factor on `grain` that gives the radius of a grain of mean area."""


class Sand(EncodedStyle, GroundedStyle):
    name: Literal["sand"]
    grains: int = param("About how many grains fall.", 1, 20_000_000)
    grain: PerSpecies = param("The usual radius of a grain.", 1e-5, 0.01, "canvas units")
    scatter: float = param("How far the oldest grains have blown from their trail.", 0, 0.1, "canvas units")
    recency: float = param("How much more thickly grains fall toward the end.", 0, 8)

    def least_cost(self) -> Cost:
        one_size = self.width_by is None and type(self.grain) is float
        return cost_of_dots("ink", self.grains, _USUAL * self.grain if one_size else 0)

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, scene.frames, scene.camera, _MOST_TRAILS, smoothing=2)
        colours, shade, width, opacity = self.appearance(scene, tracks)
        steps = np.diff(tracks.starts) - 1
        sizes = per_species(self.grain, scene.recording, tracks.ids).astype(f32)
        mean_size = np.sqrt(np.mean((sizes.repeat(steps + 1) * width) ** 2))
        cost_of_dots("ink", self.grains, _USUAL * float(mean_size)).check("The style sand")
        counts = np.ceil((steps + 1) * (self.grains / len(tracks.points))).astype(int)
        looseness = (0.3 + 1.4 * lot(scene.recording, tracks.ids, "sand.loose") ** 2).astype(f32)
        keys = np.array([stream_key(scene.recording.recipe.seed, f"sand.{name}") for name in _CHANCES])
        wider, fainter = tracks.in_depth(scene.camera)
        centres, growth, before = _fallen(
            tracks.points,
            tracks.starts,
            tracks.ids,
            counts,
            f32(self.scatter) * looseness,
            f32(1 / (1 + self.recency)),
            keys,
        )
        usual, opacity = sizes.repeat(steps + 1) * width * wider, opacity * fainter / wider
        dots = Dots(centres, usual.take(before) * growth, opacity.take(before), shade.take(before), colours)
        layer = Layer("ink", (dots,)) if self.ground == "paper" else Layer("light", (dots,))
        return [metered(layer, scene, 1.7 * scene.exposure, 0.4)]


@kernel
def _fallen(
    points: Floats,
    starts: Longs,
    ids: Ints,
    counts: Longs,
    scatter: Floats,
    power: np.float32,
    keys: NDArray[np.uint64],
) -> tuple[Floats, Floats, Longs]:
    """For each grain: its place, a factor on its size, and the point of its track that it fell after."""
    total, grain = counts.sum(), 0
    centres, growth, before = np.empty((total, 2), f32), np.empty(total, f32), np.empty(total, np.int64)
    chances = np.empty(len(keys), f32)
    for track in range(len(ids)):
        last = starts[track + 1] - 1
        for number in range(counts[track]):
            for key in range(len(keys)):
                chances[key] = uniform_in_kernel(keys[key], np.uint64(ids[track]), np.uint64(number))
            share = chances[0] ** power
            along = share * f32(last - starts[track])
            here, gone = starts[track] + int(along), along - np.floor(along)
            blown = scatter[track] * (f32(1.08) - share) * -np.log1p(f32(-0.999) * chances[1])
            bearing, size = chances[2] * f32(2 * np.pi), chances[3] * chances[3]
            for axis, way in enumerate((np.cos(bearing), np.sin(bearing))):
                step = points[min(here + 1, last), axis] - points[here, axis]
                centres[grain, axis] = points[here, axis] + step * gone + blown * way
            growth[grain], before[grain] = f32(0.7) + f32(0.9) * size * size, here
            grain += 1
    return centres, growth, before


STYLE = Sand
