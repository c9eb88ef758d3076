"""Trails as pen strokes, drawn by cairo."""

from typing import Literal

import numpy as np

from ..draw import (
    Dots,
    EncodedStyle,
    Flags,
    GroundedStyle,
    Integers,
    Layer,
    Paths,
    PerSpecies,
    Scene,
    Tracks,
    follow,
    lot,
    param,
    paths_through,
    per_species,
)

_SHADES_ALIKE, _WIDTHS_ALIKE, _OPACITIES_ALIKE = 8, 0.1, 0.04
"""Encodings change along a trail in steps of this many rows, this share and this much."""


class Lines(EncodedStyle, GroundedStyle):
    name: Literal["lines"]
    strokes: int = param("The most trails that are drawn; more individuals are sampled.", 1, 200_000)
    pen: PerSpecies = param("The usual width of a stroke.", 1e-5, 0.02, "canvas units")
    smoothing: int = param("Passes of smoothing along each trail.", 0, 50)
    tips: float = param("The radius of the dot that ends each stroke; 0 for none.", 0, 20, "stroke widths")

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, scene.frames, scene.camera, self.strokes, self.smoothing)
        colours, shade, width, opacity = self.appearance(scene, tracks)
        rank, lengths = lot(scene.recording, tracks.ids, "lines.pen"), np.diff(tracks.starts)
        pen = per_species(self.pen, scene.recording, tracks.ids) * scene.exposure
        pen = (pen * (0.6 + 0.6 * rank + 1.4 * rank**12)).astype(np.float32)
        wider, fainter = tracks.in_depth(scene.camera)
        widths = pen.repeat(lengths) * width * wider
        strokes = paths_through(tracks.points, tracks.starts, widths, opacity * fainter, colours, shade)
        changes = np.zeros(len(shade), bool)
        if self.quantities:
            for step in (
                shade // _SHADES_ALIKE,
                np.log(width + 0.05) // _WIDTHS_ALIKE,
                opacity // _OPACITIES_ALIKE,
            ):
                changes[1:] |= step[1:] != step[:-1]
        marks: list[Paths | Dots] = [_cut(strokes, self._order(scene, tracks), changes)]
        if self.tips:
            ends = tracks.ends
            radius = strokes.width[ends] * np.float32(self.tips)
            marks.append(Dots(tracks.points[ends], radius, strokes.opacity[ends], shade[ends], colours))
        return [Layer("paint", tuple(marks))]

    def _order(self, scene: Scene, tracks: Tracks) -> Integers:
        """A palette's first colour, its boldest, lies on top. Where colours change, chance decides."""
        if self.colour_by in (None, "species"):
            return np.argsort(-scene.palette_colours(self.on, tracks.ids)[1], kind="stable")
        return np.argsort(lot(scene.recording, tracks.ids, "lines.order"), kind="stable")


def _cut(paths: Paths, order: Integers, changes: Flags) -> Paths:
    """The paths in this order, each cut at the points where it `changes`. cairo draws a path all alike."""
    lengths = np.diff(paths.starts)[order]
    starts = np.concatenate([[0], np.cumsum(lengths)])
    at = np.arange(starts[-1]) + (paths.starts[order] - starts[:-1]).repeat(lengths)
    cut = changes[at]
    cut[starts[:-1]] = cut[starts[1:] - 1] = False
    place = np.concatenate([[0], np.cumsum(1 + cut)])  # A cut's point ends one stroke and begins the next.
    starts, at = np.union1d(place[starts], place[:-1][cut] + 1), at.repeat(1 + cut)
    each = paths.width[at], paths.opacity[at], paths.shade[at]
    return Paths(paths.points[at], starts, *each, paths.colours, spliced=bool(cut.any()))


STYLE = Lines
