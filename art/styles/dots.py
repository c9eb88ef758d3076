"""One moment, the end of the time window, with a dot for each individual."""

from typing import Literal

import numpy as np

from ..draw import (
    Dots,
    EncodedStyle,
    GroundedStyle,
    Layer,
    PerSpecies,
    Scene,
    follow,
    lot,
    nearest,
    param,
    per_species,
)


class DotStyle(EncodedStyle, GroundedStyle):
    name: Literal["dots"]
    dots: int = param("The most dots that are drawn; more individuals are sampled.", 1, 2_000_000)
    dot: PerSpecies = param(
        "The largest radius of a dot. Crowded dots are smaller.", 1e-5, 0.1, "canvas units"
    )
    variety: float = param("How far chance varies the size of dots.", 0, 1)

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, self.shown(scene.frames), scene.camera, self.dots)
        colours, shade, width, opacity = self.appearance(scene, tracks)
        largest = per_species(self.dot, scene.recording, tracks.ids)
        gaps = nearest(tracks.points, 3, 4 * largest.max(), scene.camera.period)[0].clip(
            0, 4 * largest[:, None]
        )
        room = np.clip(0.5 * gaps.mean(axis=1), largest / 4, largest) * width
        radius = room * (1 - self.variety * 0.6 * lot(scene.recording, tracks.ids, "dots.size"))
        radius = (radius * np.sqrt(scene.exposure)).astype(np.float32)
        order = np.argsort(-radius, kind="stable")  # Small dots lie on top, so that none is hidden.
        wider, fainter = tracks.in_depth(scene.camera)
        if tracks.depth is not None:
            order = np.argsort(-tracks.depth, kind="stable")
        opacity = opacity * fainter / np.maximum(wider, 1)
        dots = Dots(tracks.points[order], (radius * wider)[order], opacity[order], shade[order], colours)
        return [Layer("paint", (dots,))]


STYLE = DotStyle
