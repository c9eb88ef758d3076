"""Pen strokes of unequal length, so that a bundle frays into single threads at both ends."""

from typing import Literal

import numpy as np

from ...params import param
from ..style import Scene
from ..tracks import Tracks, lot
from .lines import PenStyle


class Strands(PenStyle):
    name: Literal["strands"]
    fray: float = param("Each end of a stroke is cut short by up to this.", 0, 0.45, "shares of its length")

    def tracks(self, scene: Scene) -> Tracks:
        tracks = super().tracks(scene)
        lengths = np.diff(tracks.starts)
        lots = np.array([lot(scene.recording, tracks.ids, f"lines.{end}") for end in ("head", "tail")])
        # Middling cuts are the commonest, so that the cuts neither begin nor stop at a visible line.
        head, tail = (self.fray * np.arccos(1 - 2 * lots) / np.pi * (lengths - 1)).astype(np.int32)
        left = lengths - head - tail
        starts = np.concatenate([[0], np.cumsum(left)])
        kept = np.arange(starts[-1]) + (tracks.starts[:-1] + head - starts[:-1]).repeat(left)
        depth, presence = (None if one is None else one[kept] for one in (tracks.depth, tracks.presence))
        return Tracks(
            tracks.ids, tracks.first + head, starts, tracks.points[kept], tracks.frame_count, depth, presence
        )


STYLE = Strands
