"""Trails as pen strokes, drawn by cairo."""

from typing import Literal

import numpy as np

from ..draw.style import GroundedStyle, Scene
from ..draw.tracks import follow, lot
from ..marks import Dots, Layer, Paths
from ..params import param


class Lines(GroundedStyle):
    name: Literal["lines"]
    strokes: int = param("The most trails that are drawn; more individuals are sampled.", 1, 200_000)
    pen: float = param("The usual width of a stroke.", 1e-5, 0.02, "canvas units")
    smoothing: int = param("Passes of smoothing along each trail.", 0, 50)
    tips: float = param("The radius of the dot that ends each stroke; 0 for none.", 0, 20, "stroke widths")

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, scene.frames, scene.camera, self.strokes, self.smoothing)
        colours, shade = scene.colours(self.on, tracks.ids)
        rank = lot(scene.recording, tracks.ids, "lines.pen")
        pen = (self.pen * scene.exposure * (0.6 + 0.6 * rank + 1.4 * rank**12)).astype(np.float32)
        lengths = np.diff(tracks.starts)
        wider, fainter = tracks.in_depth(scene.camera)
        width, opacity = pen.repeat(lengths) * wider, np.ones(len(tracks.points), np.float32) * fainter
        # The first colour is a palette's boldest, so the pens go in reverse and it lies on top.
        order = np.argsort(-shade.repeat(lengths), kind="stable")
        starts = np.concatenate([[0], np.cumsum(lengths[np.argsort(-shade, kind="stable")])])
        marks: list[Paths | Dots] = [
            Paths(
                tracks.points[order],
                starts,
                width[order],
                opacity[order],
                shade.repeat(lengths)[order],
                colours,
            )
        ]
        if self.tips:
            tips = tracks.points[tracks.ends]
            marks.append(
                Dots(tips, width[tracks.ends] * np.float32(self.tips), opacity[tracks.ends], shade, colours)
            )
        return [Layer("paint", tuple(marks))]


STYLE = Lines
