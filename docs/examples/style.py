"""A style as a class: petri still --plugin style.py piece=hunt.yaml style=web style.links=5"""

import numpy as np

from art.draw import Dots, GroundedStyle, Layer, Paths, Scene, follow, nearest, param


class Web(GroundedStyle):
    """Each individual is tied to its nearest neighbours."""

    links: int = param("How many neighbours each is tied to.", 1, 24, default=8)
    reach: float = param("The longest tie.", 0.001, 0.5, "canvas units", default=0.08)
    width: float = param("The width of a tie.", 0.0001, 0.01, "canvas units", default=0.0007)

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def layers(self, scene: Scene) -> list[Layer]:
        tracks = follow(scene.recording, self.shown(scene.frames), scene.camera, most=20_000)
        colours, shade = scene.colours(self.on, tracks.ids)
        points, period = tracks.points, scene.camera.period
        wider, fainter = (np.broadcast_to(factor, len(points)) for factor in tracks.in_depth(scene.camera))
        gaps, others = nearest(points, self.links, self.reach, period)
        one, link = np.nonzero(others >= 0)
        ways = points[others[one, link]] - points[one]
        ways -= np.round(ways / period) * period if period else 0  # The short way round a torus.
        ends = np.stack([points[one], points[one] + ways], axis=1).reshape(-1, 2)
        opacity = ((1 - gaps[one, link] / self.reach) * fainter[one] * 0.6 * scene.exposure).clip(0, 1)
        starts, widths = np.arange(0, len(ends) + 1, 2), np.full(len(ends), self.width)
        ties = Paths(ends, starts, widths, opacity.repeat(2), shade[one].repeat(2), colours)
        return [Layer("paint", (ties, Dots(points, 2 * self.width * wider, fainter, shade, colours)))]
