"""Inks and lights only add up. A veil holds back a layer where nearer marks lie, so that they hide it."""

import numpy as np
from scipy import ndimage

from ..marks import Floats, Paths, Rect

CELLS = 900
"""To the canvas unit."""


def cover(paths: Paths, frame: Rect, softness: float) -> Floats:
    """The density that the paths lay on each cell of the frame, blurred over `softness` canvas units."""
    shape = round(frame.height * CELLS), round(frame.width * CELLS)
    steps = np.diff(paths.points, axis=0, append=paths.points[-1:])
    steps[paths.starts[1:] - 1] = 0
    samples = int(np.clip(0.006 / softness, 1, 8))
    ink = np.hypot(*steps.T) * paths.width * paths.opacity * CELLS**2 / samples
    total = np.zeros(shape[0] * shape[1])
    for share in (np.arange(samples) + 0.5) / samples:
        x, y = ((paths.points + share * steps - frame[:2]) * CELLS).astype(np.intp).T
        total += np.bincount(np.ravel_multi_index((y, x), shape, mode="clip"), ink, len(total))
    return np.asarray(ndimage.gaussian_filter(total.reshape(shape).astype(np.float32), softness * CELLS))
