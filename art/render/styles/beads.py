"""One moment as beadwork: each individual is a bead, pressed into shape by its neighbours."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...marks import Layer, Paths
from ...params import param
from ..meter import metered
from ..nearby import adjoining, nearest
from ..style import GroundedStyle, Scene
from ..tracks import follow, lot

f32 = np.float32
_SPOKES = 24
_TURNS = np.linspace(0, 2 * np.pi, _SPOKES + 1)
_DIRECTIONS = np.stack([np.cos(_TURNS), np.sin(_TURNS)], axis=1).astype(f32)
_TO_THE_LIGHT = np.array([-0.24, -0.33])
_OVERLAP = 2.2
"""Rings are this much wider than their spacing, so that no ground shows between them."""
_SQUARENESS = 9
"""The power of the norm that rounds a bead's corners."""


class Beads(GroundedStyle):
    name: Literal["beads"]
    beads: int = param("The most beads that are drawn; more individuals are sampled.", 1, 100_000)
    largest: float = param("The radius of a bead that has room.", 1e-3, 0.25, "canvas units")
    gap: float = param("The gap between large beads.", 0, 0.02, "canvas units")
    pitch: float = param("The distance between the rings that shade a bead.", 5e-4, 0.05, "canvas units")

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, self.shown(scene.frames), scene.camera, self.beads)
        colours, shade = scene.colours(self.on, tracks.ids)
        spokes = self._spokes(tracks.points, scene.camera.period)
        outlines = spokes[..., None] * _DIRECTIONS
        middles = (outlines * spokes[..., None])[:, 1:].sum(axis=1) / spokes[:, 1:].sum(axis=1)[:, None] / 1.5
        size = np.sqrt((spokes * spokes).mean(axis=1))

        counts = np.ceil(size / self.pitch).astype(int) + 2
        bead = np.repeat(np.arange(len(size)), counts)
        height = (
            (np.arange(len(bead)) - (np.cumsum(counts) - counts)[bead] + 0.8) / (counts[bead] + 0.3)
        ).astype(f32)
        # The rings close in on a highlight, off centre, which rounds each bead.
        peaks = (middles + spokes.min(axis=1)[:, None] * _TO_THE_LIGHT).astype(f32)[bead, None]
        points = tracks.points[bead, None] + peaks + (outlines[bead] - peaks) * (1 - height)[:, None, None]
        tone = 0.55 + lot(scene.recording, tracks.ids, "beads.tone") ** 2
        shading = 1.1 - height if self.ground == "paper" else 0.25 + 2.4 * height**2
        width, depth = (
            (_OVERLAP * size / counts)[bead],
            (tone * tracks.in_depth(scene.camera)[1])[bead] * shading,
        )
        rings = Paths(
            points.reshape(-1, 2).astype(f32),
            np.arange(len(bead) + 1) * (_SPOKES + 1),
            width.astype(f32).repeat(_SPOKES + 1),
            depth.astype(f32).repeat(_SPOKES + 1),
            shade[bead].repeat(_SPOKES + 1),
            colours,
        )
        layer = Layer("ink" if self.ground == "paper" else "light", (rings,))
        return [metered(layer, scene.camera, 2.2 * scene.exposure, 0)]

    def _spokes(self, points: NDArray[Any], period: tuple[float, float] | None) -> NDArray[np.float32]:
        """How far each bead reaches in each direction. One that has cleared a space round it fills that."""
        room = 0.8 * nearest(points, 3, self.largest, period)[0].clip(0, self.largest).mean(axis=1)
        bead, other, offsets = adjoining(points, 2 * self.largest, period)
        apart = np.hypot(*offsets.T)
        border = np.clip(
            (apart**2 + room[bead] ** 2 - room[other] ** 2) / (2 * apart), 0.12 * apart, 0.88 * apart
        )
        border = np.maximum(border - self.gap / 2, 0.9 * border)
        reach = np.minimum(1.5 * room + self.gap + 1e-4, self.largest)
        pressure = (
            np.maximum((offsets * (reach[bead] / apart / border)[:, None]) @ _DIRECTIONS.T, 0) ** _SQUARENESS
        )
        total = np.stack([np.bincount(bead, column, len(points)) for column in pressure.T], axis=1)
        return (reach[:, None] * (1 + total) ** (-1 / _SQUARENESS)).astype(f32)


STYLE = Beads
