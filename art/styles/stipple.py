"""An engraver's stipple: separate dots, as many as the trails are dense. Vector in PDF and SVG."""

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
    param,
    per_species,
)

f32 = np.float32
_MOST_TRAILS, _MOST_CELLS = 60_000, 2000


class Stipple(EncodedStyle, GroundedStyle):
    name: Literal["stipple"]
    pitch: float = param("The distance between dots where they are closest.", 5e-4, 0.05, "canvas units")
    weight: PerSpecies = param("The largest dot's width, as a share of the pitch.", 0.1, 2)
    recency: float = param("How much more the end of the window counts than its start.", 0, 8)

    def layers(self, scene: Scene) -> list[Layer]:
        """The canvas is a lattice of cells. A cell that trails cross has one dot, at their mean place."""
        tracks = follow(scene.recording, scene.frames, scene.camera, _MOST_TRAILS, smoothing=2)
        colours, shade, width, opacity = self.appearance(scene, tracks)
        track = np.repeat(np.arange(len(tracks.ids)), np.diff(tracks.starts))
        frame = tracks.first[track] + np.arange(len(track)) - tracks.starts[track]
        weights = ((frame + 1) / tracks.frame_count) ** self.recency * tracks.in_depth(scene.camera)[1]

        # Each trail is sampled a different part of the way through its steps, so that none line up.
        ahead = tracks.points[np.minimum(np.arange(len(track)) + 1, tracks.ends[track])]
        points = (
            tracks.points
            + (ahead - tracks.points) * lot(scene.recording, tracks.ids, "stipple.phase")[track, None]
        )
        rect = scene.camera.frame
        corner, size = np.array(rect[:2]), np.array([rect.width, rect.height])
        points = (points - corner) % size if scene.camera.period else points - corner
        inside = np.flatnonzero(((points >= 0) & (points < size)).all(axis=1))
        points, weights = points[inside], weights[inside]
        columns, rows = np.clip(np.round(size / [self.pitch, self.pitch * 0.866]), 1, _MOST_CELLS).astype(int)
        row = (points[:, 1] * (rows / size[1])).astype(np.int64)
        cell = row * (columns + 1) + (points[:, 0] * (columns / size[0]) + row % 2 / 2).astype(np.int64)

        density = np.bincount(cell, weights, 1)
        marked = np.flatnonzero(density > 0)
        if not len(marked):
            return []
        centres = (
            np.stack([np.bincount(cell, weights * axis)[marked] for axis in points.T], axis=1)
            / density[marked, None]
        )
        dark = np.quantile(density[marked], 0.9)
        tone = 1 - np.exp(-1.6 * scene.exposure * (density[marked] / dark) ** 0.75)
        # Each cell takes the appearance of one visitor, chosen fairly by weight.
        order = np.argsort(cell, kind="stable")
        running = np.cumsum(weights[order])
        ends = running[np.searchsorted(cell[order], marked, side="right") - 1]
        chosen = np.searchsorted(running, ends - density[marked] * (marked * 0.6180339887 % 1))
        visitor = inside[order[np.minimum(chosen, len(order) - 1)]]
        largest = self.pitch * per_species(self.weight, scene.recording, tracks.ids[track[visitor]]) / 2
        radius = (np.sqrt(np.maximum(tone, 0.03)) * largest * width[visitor]).astype(f32)
        dots = Dots((centres + corner).astype(f32), radius, opacity[visitor], shade[visitor], colours)
        return [Layer("paint", (dots,))]


STYLE = Stipple
