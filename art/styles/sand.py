"""Grains let fall along each trail at an even rate: slow motion heaps up, and fast motion is a veil."""

from typing import Literal

import numpy as np

from ..draw import (
    Cost,
    Dots,
    EncodedStyle,
    Floats,
    GroundedStyle,
    Layer,
    PerSpecies,
    Scene,
    cost_of_dots,
    follow,
    lot,
    metered,
    param,
    per_species,
    uniform,
)

f32 = np.float32
_MOST_TRAILS = 60_000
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
        track = np.repeat(np.arange(len(steps), dtype=np.int32), counts)
        number = np.arange(len(track)) - (np.cumsum(counts) - counts)[track]

        def chance(name: str) -> Floats:
            return uniform(scene.recording.recipe.seed, f"sand.{name}", tracks.ids[track], number).astype(f32)

        share = chance("when") ** f32(1 / (1 + self.recency))
        along = share * steps[track].astype(f32)
        before = tracks.starts[track] + along.astype(np.int64)
        after = np.minimum(before + 1, tracks.ends[track])
        centres = (
            tracks.points[before] + (tracks.points[after] - tracks.points[before]) * (along % 1)[:, None]
        )
        looseness = (0.3 + 1.4 * lot(scene.recording, tracks.ids, "sand.loose") ** 2).astype(f32)
        blown = (
            f32(self.scatter)
            * looseness[track]
            * (f32(1.08) - share)
            * -np.log1p(-f32(0.999) * chance("far"))
        )
        bearing = chance("way") * f32(2 * np.pi)
        centres += np.stack([blown * np.cos(bearing), blown * np.sin(bearing)], axis=1)

        wider, fainter = tracks.in_depth(scene.camera, before)
        usual = sizes[track] * width[before]
        radius = usual * (f32(0.7) + f32(0.9) * chance("size") ** 4) * wider
        dots = Dots(centres, radius, opacity[before] * fainter / wider, shade[before], colours)
        layer = Layer("ink", (dots,)) if self.ground == "paper" else Layer("light", (dots,))
        return [metered(layer, scene, 1.7 * scene.exposure, 0.4)]


STYLE = Sand
