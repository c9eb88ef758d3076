"""One moment as glass beads, one for each individual, each as large as its neighbours allow."""

from typing import Literal

import numpy as np

from ...draw import (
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
from .glass import glass_beads

_SWELLINGS = 5


class Beads(EncodedStyle, GroundedStyle):
    name: Literal["beads"]
    beads: int = param("The most beads that are drawn; more individuals are sampled.", 1, 100_000)
    largest: PerSpecies = param("The radius of a bead that has room.", 1e-3, 0.25, "canvas units")
    smallest: PerSpecies = param(
        "Crowded beads overlap rather than shrink below this.", 0, 0.25, "canvas units"
    )

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, self.shown(scene.frames), scene.camera, self.beads)
        colours, shade, width, opacity = self.appearance(scene, tracks)
        largest, smallest = (
            per_species(key, scene.recording, tracks.ids) for key in (self.largest, self.smallest)
        )
        apart, others = nearest(tracks.points, 8, 2 * largest.max(), scene.camera.period)
        radii = np.zeros(len(shade))
        for _ in range(_SWELLINGS):  # Each takes half of the gap that is left to its neighbours.
            radii = np.minimum(radii + (apart - radii[others] - radii[:, None]).min(axis=1) / 2, largest)
        radii = np.maximum(radii, smallest) * width * np.sqrt(np.prod(tracks.in_depth(scene.camera), axis=0))
        tone = scene.exposure * (0.85 + 0.3 * lot(scene.recording, tracks.ids, "beads.tone"))
        return [Layer("solid", (glass_beads(tracks.points, radii, colours[shade] * tone[:, None], opacity),))]


STYLE = Beads
